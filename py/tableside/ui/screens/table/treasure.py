"""Offer the treasure that waits to be shared, and give it out."""

from collections.abc import Iterator
from dataclasses import replace

import htpy as h

from tableside.commit import evenings
from tableside.core.character import Character, Outcome
from tableside.core.game import GAMES, game_of
from tableside.core.refusal import Refusal
from tableside.core.words import listed
from tableside.library import catalogue
from tableside.storage import packs
from tableside.storage.documents import ENCOUNTERS, TONIGHT
from tableside.table import encounters
from tableside.table.evenings.tonight import Tonight
from tableside.table.treasure import Shares, Treasure, share_out

from ...parts.library import shelf
from ...parts.treasure_form import TreasureForm
from ...runtime import Scene, Tap, action, dialog, on
from ...widgets import Form, Select, Tick, button, dialogs, group, row

FRESH, SPOILS = 0, -1
"""What is given, where it is not the treasure of the encounter with that key."""

_ALL, _NO_ONE = "*", "-"


class _Gift(Form):
    """Ask for a treasure, who shares its coins, and who takes each item."""

    def __init__(self, scene: Scene, source: int) -> None:
        self.scene, self.party = scene, scene.store.party()
        self.heroes = [c for c in self.party.seated if not c.is_npc]
        self.names = {c.id: c.name for c in self.heroes}
        self.names |= {guest.id: guest.name for guest in self.party.table.guests}
        if not self.names:
            raise Refusal("Seat a hero first.")
        dead = {c.id for c in self.heroes if c.is_dead}
        self.ticks = {
            id: Tick(scene.typed, name, id not in dead, name=f"shares {id}")
            for id, name in self.names.items()
        }
        self.sharers = [id for id, tick in self.ticks.items() if tick.value]
        games = [name for name in GAMES if any(c.game == name for c in self.heroes)]
        self.source, self.hoard = source, _treasure(scene, source)
        self.fields = TreasureForm(scene, self.hoard, games or GAMES)

    def taker(self, name: str) -> Select[str]:
        """Return the field for who takes an item.

        Unless the GM says, items go round the table, to those whose game knows them.
        """
        able = [c.id for c in self.heroes if c.id in self.sharers and self._is_known(c, name)]
        able = able or self.sharers or [*self.names]
        usual = able[[*self.fields.counts, name].index(name) % len(able)]
        options = self.names | {_ALL: "Everyone in turn", _NO_ONE: "No one yet"}
        return Select(self.scene.typed, f"{name} goes to", options, usual)

    def _entry(self, hero: Character, name: str) -> "shelf.Found | None":
        """Find an item in the library of a hero's game."""
        return packs.named(self.scene.store, hero.game, "item", name)

    def _is_known(self, hero: Character, name: str) -> bool:
        return bool(self._entry(hero, name) or game_of(hero).item_called(name))

    def _supply(self, hero: Character, name: str) -> Outcome[Character] | None:
        """Give a hero the library's item of that name, or return None if there is none."""
        if (found := self._entry(hero, name)) is None:
            return None
        return catalogue.take(hero, packs.copied(*found).as_treasure(), found[1])

    def _mismatches(self) -> Iterator[str]:
        """Warn of each item that goes to a hero whose game lacks it."""
        for name in self.fields.counts:
            lacking = [c for c in self.heroes if not self._is_known(c, name)]
            ids = self._takers(name) if len(lacking) < len(self.heroes) else []
            if who := listed(c.name for c in lacking if c.id in ids):
                yield f"{name} is from the other game. For {who} it is only a name."

    def _takers(self, name: str) -> list[str]:
        """Return the ids of those who take an item."""
        chosen = self.taker(name).value
        return {_ALL: self.sharers, _NO_ONE: []}.get(chosen, [chosen])

    def shares(self) -> Shares:
        """Return who gets what. Whatever the GM took out of the form is left too."""
        treasure = self.fields.treasure
        takers = {name: self._takers(name) for name in treasure.items}
        party, told, left = share_out(self.party, treasure, self.sharers, takers, self._supply)
        if self.source == SPOILS and not told and not treasure - self.hoard:
            raise Refusal("Nothing would change hands. Choose a taker, or untick some sharers.")
        return Shares(party, told, left + (self.hoard - treasure))

    def draw(self) -> h.Node:
        return h.div(".columns")[
            h.div[self.fields.draw(self.taker)],
            h.div[
                group("Shared among", [*self.ticks.values()]),
                dialogs.preview(lambda: _news(self.shares())),
                bool(self.fields.counts)
                and h.p(".hint")["An item is only carried, until its owner puts it on under Gear."],
                [h.p(".hint")[words] for words in self._mismatches()],
            ],
        ]


def _news(shares: Shares) -> str:
    """Say who gets what, and what is kept for later."""
    return (
        f"{shares.told} Kept for later: {shares.left.told}.".strip() if shares.left else shares.told
    )


def _treasure(scene: Scene, source: int) -> Treasure:
    """Return the spoils that wait, an encounter's treasure, or an empty one."""
    if source == SPOILS:
        if not (spoils := scene.store.read(TONIGHT).spoils):
            raise Refusal("That treasure has been given.")
        return spoils
    return scene.store.read(ENCOUNTERS).find(source).treasure if source else Treasure()


def offer(spoils: Treasure) -> h.Element:
    """Draw the offer to share out a battle's treasure."""
    return h.section(".spoils.found", aria_label="Treasure")[
        h.p[h.b["Treasure"], h.small[f" {spoils.told}"]],
        button("Share it out", on(form, SPOILS), "primary", "backpack"),
        button("Keep the treasure for later", on(put_away), "plain icon", "x"),
    ]


@dialog
def form(scene: Scene, source: int = FRESH) -> h.Node:
    """Draw the form that gives treasure."""
    gift = _Gift(scene, source)
    staged = set() if source or gift.party.table.battle else {*gift.party.table.staged.values()}
    unfought = [
        button(f"Treasure of {e.name}", on(form, e.key), "plain", "map")
        for e in (scene.store.read(ENCOUNTERS).each if staged else ())
        if e.name in staged and e.treasure
    ]
    spoils = scene.store.read(TONIGHT).spoils
    waiting = source == FRESH and bool(spoils)
    return dialogs.frame(
        scene,
        "Give treasure",
        row(
            waiting
            and button("Treasure that waits", on(form, SPOILS), "", "backpack", note=spoils.told),
            unfought,
        ),
        gift,
        also=source == SPOILS and button("Leave it behind", on(leave), "danger", "trash"),
        submit=("Give", on(give, source)),
        style="wide",
    )


@action
def give(tap: Tap, source: int) -> None:
    """Share out the treasure, and keep what is left for later."""
    party, told, left = shares = _Gift(tap, source).shares()
    also: evenings.Values = []
    if source > 0:  # it was won without a fight
        saved = tap.store.read(ENCOUNTERS)
        names = [saved.find(source).name]
        party = encounters.unstage(party, names)
        also.append((ENCOUNTERS, saved.with_played(names)))

    def change(tonight: Tonight) -> Tonight:
        tonight = tonight.with_spoils_left(left) if source == SPOILS else tonight.with_spoils(left)
        return tonight.with_given(told) if told else tonight

    tap.commit(party, _news(shares), tonight=change, values=also)


@action
def put_away(tap: Tap) -> None:
    """Put away the offer of treasure, which then waits under Give."""
    told = "The treasure waits under Give."
    tap.commit(tap.store.party(), told, tonight=lambda t: replace(t, spoils_put_away=True))


@action
def leave(tap: Tap) -> None:
    """Leave behind the treasure that waits."""
    told = f"Left behind: {_treasure(tap, SPOILS).told}."
    tap.commit(tap.store.party(), told, tonight=lambda t: t.with_spoils_left(Treasure()))
