"""Show one evening of the journal, to read, change, copy, save or print."""

from dataclasses import replace
from typing import Any

import htpy as h

from tableside.core.refusal import Refusal
from tableside.storage.documents import JOURNAL
from tableside.table.evenings import summaries
from tableside.table.evenings.journal import HEADINGS, Evening

from ...parts.sheet import print_layout
from ...parts.transfer import backups
from ...runtime import Scene, Tap, action, dialog, on
from ...widgets import Code, Form, Prose, Text, button, dialogs, grid, link, row


def sections(evening: Evening) -> list[h.Element]:
    """Draw an evening's lists, each under its heading."""
    return [
        h.section[h.h2[heading], h.ul[[h.li[line] for line in lines]]]
        for heading, lines in evening.sections
    ]


def screen(evening: Evening) -> h.Node:
    """Draw one evening."""
    return h.div(".journal")[
        row(
            link("Journal", "#/journal", "plain", "chevron-left"),
            button("Edit", on(edit, evening.id), "", "pencil"),
            button("Copy", on(copy, evening.id), "", "copy", after=" as Markdown"),
            button("Save as Markdown", on(download, evening.id), "", "download"),
            button("Print", on(print_layout.send), "", "printer"),
        ),
        h.article(".evening.panel")[
            h.div[
                evening.title and h.p(".dateline")[evening.date],
                h.h1[evening.title or evening.date],
            ],
            evening.words.strip() and h.p(".prose.told")[evening.words],
            sections(evening),
        ],
    ]


@action
def copy(tap: Tap, id: str) -> None:
    """Copy an evening to the clipboard, as Markdown."""
    tap.page.copy(
        summaries.markdown(tap.store.read(JOURNAL).find(id)), lambda done: on(copied, done)
    )


@action
def copied(tap: Tap, done: bool) -> None:
    """Report whether the evening was copied."""
    if not done:
        raise Refusal("The evening was not copied. Save it as Markdown instead.")
    tap.say("Copied as Markdown.")


@action
def download(tap: Tap, id: str) -> None:
    """Download an evening as Markdown."""
    evening = tap.store.read(JOURNAL).find(id)
    name = f"tableside-evening-{evening.day}.md"
    if backups.deliver_file(tap, name, summaries.markdown(evening)):
        tap.say(f"Downloading {name}.")


class _Page(Form):
    """Ask for everything that an evening's page says."""

    def __init__(self, scene: Scene, id: str) -> None:
        typed = scene.typed
        self.saved = saved = scene.store.read(JOURNAL).find(id)
        self.title, self.day = Text(typed, "Title", saved.title), Code(typed, "Date", saved.day)
        self.words = Prose(typed, "In your own words", saved.words, rows=12)
        self.lists = {
            name: Prose(typed, heading, getattr(saved, name), rows=3)
            for name, heading in HEADINGS.items()
        }

    def evening(self) -> Evening:
        """Return the evening as it is rewritten."""
        lists: dict[str, Any] = {name: field.value for name, field in self.lists.items()}
        return replace(
            self.saved, title=self.title.value, day=self.day.value, words=self.words.value, **lists
        )

    def draw(self) -> h.Node:
        return h.div(".columns")[
            h.div[grid(self.title, self.day), self.words], h.div[[*self.lists.values()]]
        ]


@dialog
def edit(scene: Scene, id: str) -> h.Node:
    """Draw the form for an evening."""
    return dialogs.frame(
        scene,
        "Edit the evening",
        _Page(scene, id),
        also=button("Delete", on(delete, id), "danger", "trash"),
        submit=("Save", on(save, id)),
        style="wide",
    )


@action
def save(tap: Tap, id: str) -> None:
    """Save an evening as it is rewritten."""
    evening = _Page(tap, id).evening()
    journal = tap.store.read(JOURNAL).with_evenings(evening)
    tap.commit(told=f"Rewrote {evening.date}.", values=[(JOURNAL, journal)])


@action
def delete(tap: Tap, id: str) -> None:
    """Delete an evening from the journal."""
    journal = tap.store.read(JOURNAL)
    tap.commit(told=f"Deleted {journal.find(id).date}.", values=[(JOURNAL, journal.without(id))])
    tap.page.go("#/journal")
