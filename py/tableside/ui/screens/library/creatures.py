"""Seat the library's creatures at the table."""

from collections import Counter
from dataclasses import replace

import htpy as h

from tableside.core.character import Character, Role
from tableside.core.game import GAMES
from tableside.core.refusal import Refusal
from tableside.library.pack import Entry, Pack
from tableside.storage import documents, packs
from tableside.table import seats
from tableside.table.numbered_names import arrivals

from ...games import SIDES, titles
from ...parts.library import shelf
from ...runtime import Scene, Tap, action, dialog, on
from ...widgets import Radios, Stepper, Text, button, dialogs

_SHOWN = 12


def usual_game(scene: Scene) -> str:
    """Return the only game that is played on this device, or else the first."""
    played = {character.game for character in scene.store.characters()}
    return played.pop() if len(played) == 1 else GAMES[0]


class _Arrivals:
    """Ask which creature to add, how many, and on which side."""

    def __init__(self, scene: Scene, game: str, pack: str, name: str) -> None:
        typed = scene.typed
        if not game:
            seated = Counter(character.game for character in scene.store.party().seated)
            game = max(seated, key=seated.__getitem__, default="") or usual_game(scene)
        self.game = Radios(typed, "Game", titles(), game)
        self.chosen = Text(typed, f"{self.game.value} creature", name and f"{pack}/{name}")
        self.pack, _, self.name = self.chosen.text.partition("/")
        self.count = Stepper(typed, "How many", 1)
        self.side = Radios(typed, "Side", SIDES)

    def pick(self, pack: Pack, entry: Entry) -> h.Node:
        """Draw the button that chooses a creature."""
        key = f"{pack.id}/{entry.name}"
        choose = self.chosen.filled_with(key)
        return button(entry.name, choose, note=entry.about, pressed=key == self.chosen.text)


@dialog
def add_form(scene: Scene, game: str = "", pack: str = "", name: str = "") -> h.Node:
    """Draw the form that seats so many of the creature named, or of one picked here."""
    form = _Arrivals(scene, game, pack, name)
    found = [] if name else shelf.offered(scene, form.game.value, "creature")
    return dialogs.frame(
        scene,
        f"Add {name} to the table" if name else "Add from the library",
        h.div(".lasts")[form.count, form.side, not name and form.game],
        shelf.picker(scene, found, form.pick, shown=_SHOWN),
        submit=("Add" if name else f"Add {form.name}".strip(), on(add, game, pack, name)),
        style="" if name else "wide",
        game=form.game.value,
    )


@action
def add(tap: Tap, game: str, pack: str, name: str) -> None:
    """Seat as many of the creature as the form says."""
    form, store = _Arrivals(tap, game, pack, name), tap.store
    if not form.name:
        raise Refusal("Pick a creature first.")
    holder, entry = packs.find(store, form.game.value, "creature", form.pack, form.name)
    creature = model(tap, entry, form.side.value)
    party = seats.bring(store.party(), creature, form.count.value, holder.name, newcomers(tap))
    names = [outcome.character.name for outcome in party.outcomes]
    tap.commit(party, arrivals(names, "at the table"))


def model(scene: Scene, entry: Entry, side: Role = "enemy") -> Character:
    """Build an entry's creature on one side, with this campaign's house rules."""
    rules = scene.store.read(documents.house_rules(entry.game))
    creature: Character = replace(packs.built(entry), role=side, house_rules=rules)
    return creature


def newcomers(scene: Scene) -> seats.Newcomers:
    """Return what gives new creatures their ids, and names that are not in use."""
    return seats.Newcomers([c.name for c in scene.store.characters()], scene.store.new_id)
