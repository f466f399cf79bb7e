"""Draw the journal: a campaign's evenings by date, and the GM's standing notes."""

from dataclasses import replace

import htpy as h

from tableside.commit import evenings
from tableside.storage.documents import JOURNAL
from tableside.table.evenings.journal import Evening

from ...parts.characters import campaigns
from ...runtime import Scene, Tap, adjustment, on
from ...widgets import Hidden, Prose, Search, button, empty, link, row
from ...widgets.search import matcher
from . import end_evening, pages

_NOTES = "notes"
_PAGE = 20


def screen(scene: Scene) -> h.Node:
    """Draw the list of evenings, one evening, or the standing notes, as the route says."""
    if not (id := scene.segment(1)):
        return _listing(scene)
    if id == _NOTES:
        back = link("Journal", "#/journal", "plain", "chevron-left")
        return h.div(".journal")[row(back), h.h1["Standing notes"], _notes(scene)]
    if evening := scene.store.read(JOURNAL).get(id):
        return pages.screen(evening)
    return empty(
        "No such evening", "It is not in this campaign’s journal.", link("Journal", "#/journal")
    )


def _listing(scene: Scene) -> h.Node:
    """Draw the evenings, the latest first, with a search."""
    journal, search = scene.store.read(JOURNAL), Search(scene.typed, "Search the journal")
    most, matches = Hidden(scene.typed, "evenings shown", _PAGE), matcher(search.value)
    found = [e for e in reversed(journal.evenings) if search.is_blank or matches(e.text)]
    lines = [_line(evening) for evening in found[: most.value]]
    if not search.is_blank and matches(journal.notes):
        lines.insert(0, h.li[h.a(href=f"#/journal/{_NOTES}")[h.h2["Standing notes"]]])
    return h.div(".journal")[
        h.header[
            h.h1["Journal"],
            row(
                campaigns.switch_button(scene),
                evenings.has_news(scene.store)
                and button("End the evening", on(end_evening.form), "", "moon"),
                link("Standing notes", f"#/journal/{_NOTES}", "", "notebook-pen"),
            ),
        ],
        bool(journal.evenings or journal.notes) and search,
        h.ol(".evenings")[lines]
        if lines
        else h.p(".hint")[
            "Each evening at the table is kept here when it ends. The players’ screen shows none."
            if search.is_blank
            else "Nothing in the journal matches."
        ],
        len(found) > most.value and row(button("Show earlier", most.filled_with(most.value * 3))),
    ]


def _line(evening: Evening) -> h.Element:
    """Draw an evening in brief, as a link."""
    return h.li[
        h.a(href=f"#/journal/{evening.id}")[
            h.h2[evening.title or evening.date],
            evening.title and h.p(".dateline")[evening.date],
            h.p[evening.gist],
        ]
    ]


def _notes(scene: Scene) -> Prose:
    """Return the field for the standing notes."""
    saved = scene.store.read(JOURNAL).notes
    return Prose(scene.typed, "Names, places and plans", saved, rows=18, saves=on(write))


@adjustment
def write(tap: Tap) -> None:
    """Save the standing notes as they are typed."""
    notes = _notes(tap)
    journal = replace(tap.store.read(JOURNAL), notes=notes.value, notes_written=tap.store.now())
    tap.commit(
        told="Wrote in the standing notes.", values=[(JOURNAL, journal)], run="standing notes"
    )
    tap.forget(notes.name)
