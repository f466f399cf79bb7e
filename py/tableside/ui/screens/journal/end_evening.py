"""End the evening: what happened, what is owed, the code for the rewards, and the backup."""

from dataclasses import replace

import htpy as h

from tableside.commit import evenings
from tableside.core import rolls
from tableside.core.character import Character, Outcome
from tableside.core.game import GAMES, game_of
from tableside.core.words import listed
from tableside.storage.documents import JOURNAL, TONIGHT
from tableside.table import awards
from tableside.table.party import Party

from ...games import views
from ...parts.transfer import backups, rewards
from ...runtime import Scene, Tap, action, adjustment, dialog, on
from ...widgets import Form, Prose, Text, Tick, button, dialogs, group, link
from . import pages


class _Ending(Form):
    """Show the evening so far, and ask for its title, its story and any levels to grant."""

    def __init__(self, scene: Scene) -> None:
        self.scene, self.party, typed = scene, scene.store.party(), scene.typed
        self.title, self.words = _writing(scene)
        self.heroes = [c for c in self.party.seated if not c.is_npc]
        self.playing = [name for name in GAMES if any(c.game == name for c in self.heroes)]
        self.levels = [
            (c, Tick(typed, c.name, name=f"level {c.id}"))
            for c in self.heroes
            if game_of(c).grant_level and not c.is_dead
        ]

    @property
    def rising(self) -> list[Character]:
        """Return the heroes who are ticked for a level."""
        return [hero for hero, tick in self.levels if tick.value]

    def draw(self) -> h.Node:
        evening = evenings.so_far(self.scene.store)
        return h.div(".columns")[
            h.div[
                h.article(".evening")[
                    h.p(".dateline")[evening.date],
                    pages.sections(replace(evening, rewards=""))
                    or h.p(".hint")["No fight or treasure was recorded."],
                ],
            ],
            h.div[
                self.title,
                self.words,
                [views(name).evening_dues(self.scene) for name in self.playing],
                bool(self.levels) and group("Grant a level to", [t for _, t in self.levels]),
                bool(self.rising) and h.p(".hint")["Each player takes it with their own die."],
            ],
        ]


def _writing(scene: Scene) -> tuple[Text, Prose]:
    """Return the fields for the evening's title and story."""
    saved, typed = scene.store.read(TONIGHT), scene.typed
    title = Text(typed, "Title", saved.title, placeholder="If it has one", saves=on(write))
    return title, Prose(typed, "In your own words", saved.words, rows=4, saves=on(write))


@adjustment
def write(tap: Tap) -> None:
    """Save the title and story as they are typed, so that closing the dialog loses none."""
    title, words = _writing(tap)
    tonight = replace(evenings.to_close(tap.store), title=title.value, words=words.value)
    tap.commit(told="Wrote about the evening.", values=[(TONIGHT, tonight)], run="evening")


@dialog
def form(scene: Scene) -> h.Node:
    """Draw the dialog that ends the evening."""
    submit = ("End the evening", on(end))
    return dialogs.frame(scene, "The evening", _Ending(scene), submit=submit, style="wide")


@action
def end(tap: Tap) -> None:
    """Grant the levels, put the evening in the journal, and start a new one."""
    ending, store = _Ending(tap), tap.store
    for name in ending.playing:
        views(name).refuse_unpaid_dues(tap)
    grants = [grant(c) for c in ending.rising if (grant := game_of(c).grant_level)]
    levels = [f"A level for {listed(c.name for c in ending.rising)}."] if grants else []
    evening = evenings.so_far(store, store.new_id(), levels)
    evening = replace(evening, title=ending.title.value, words=ending.words.value)
    journal = store.read(JOURNAL)
    is_kept = bool(evening.sections or evening.title or evening.words.strip())
    party = _with_last_rolls_ended(store.party(*store.ids()).after(*grants))
    tap.commit(
        awards.new_evening(party),
        "The evening is over.",
        values=[
            (JOURNAL, journal.with_evenings(evening) if is_kept else journal),
            (TONIGHT, store.read(TONIGHT).ended(store.now())),
        ],
        is_closing=True,
    )
    tap.hide_toast()
    everyone = store.characters()
    store.update_outbox(lambda outbox: outbox.with_shown(everyone))
    tap.open(on(farewell, evening.id if is_kept else ""))


def _with_last_rolls_ended(party: Party) -> Party:
    """Close every roll that is kept here, so that next week opens on no offer to spend."""
    rollers = (c for c in party.characters.values() if c.last_roll and not c.copy)
    return party.after(*(Outcome(rolls.without_last_roll(c)) for c in rollers))


@dialog
def farewell(scene: Scene, id: str) -> h.Node:
    """Draw the code for any rewards that wait, or else offer a backup."""
    if rewards.shown(scene):
        return rewards.code_dialog(
            scene, also=button("Back up", on(backups.export), "", "download")
        )
    return dialogs.frame(
        scene,
        "Until next time",
        h.p["The evening is in the journal." if id else "There was nothing for the journal."],
        h.p(".hint")[backups.last_backup(scene), " Only a file is safe if the browser forgets."],
        also=id and link("Read it", f"#/journal/{id}", "", "book-open"),
        submit=("Back up", on(backups.export)),
    )
