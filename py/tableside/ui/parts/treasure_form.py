"""Ask for a treasure, for an encounter and for Give."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import htpy as h

from tableside.core import limits
from tableside.core.coins import METALS
from tableside.core.game import game
from tableside.core.words import folded
from tableside.library import catalogue
from tableside.table.treasure import Treasure

from ..games import views
from ..runtime import Control, Scene, Tap, adjustment, on
from ..widgets import Form, Hidden, Number, Stepper, Text, button, stand_in
from .library import shelf

_ITEM, _NEW = "treasure ", "Item"


class TreasureForm(Form):
    """Ask for coins and items.

    Each count is a field named after its item. A name that is only typed counts as one.
    """

    def __init__(self, scene: Scene, saved: Treasure, games: Sequence[str]) -> None:
        self.scene, self.saved, self.games, typed = scene, saved, games, scene.typed
        self.coins = {
            coin: Number(typed, f"{metal} ({coin})", saved.coins.get(coin))
            for coin, metal in METALS.items()
        }
        self.coinless = [name for name in games if not game(name).has_coins]
        is_typed = any(field.is_touched for field in self.coins.values())
        usual = is_typed or bool(saved.coins) or len(self.coinless) < len(games)
        self.shows_coins = Hidden(typed, "shows coins", int(usual))
        prompt = "Type a name" if saved else "Type a name, or pick one"
        self.new = Text(typed, _NEW, placeholder=prompt)
        added = (name.removeprefix(_ITEM) for name in typed if name.startswith(_ITEM))
        self.counts = {
            name: Stepper(typed, name, saved.items.get(name, 0), name=_ITEM + name)
            for name in (*saved.items, *added)
        }

    def spelt(self, name: str) -> str:
        """Return an item's name as the form already spells it, if it has that item."""
        return next((known for known in self.counts if folded(known) == folded(name)), name)

    @property
    def treasure(self) -> Treasure:
        """Return the treasure that is entered."""
        coins = {coin: field.or_zero for coin, field in self.coins.items() if field.or_zero}
        items = {name: count.or_zero for name, count in self.counts.items() if count.or_zero}
        typed = {} if self.new.is_blank else {self.spelt(self.new.value): 1}
        return Treasure(coins=coins, items=items) + Treasure(items=typed)

    def draw(self, beside: Callable[[str], h.Node] = lambda name: None) -> h.Node:
        lines = [h.li[count, beside(name)] for name, count in self.counts.items()]
        if not self.new.is_blank and (name := self.spelt(self.new.value)) not in self.counts:
            lines.append(h.li[h.strong[name], beside(name)])
        # What is there already comes first. What is added goes last, so that it moves no pick.
        there, added = lines[: len(self.saved.items)], lines[len(self.saved.items) :]
        return h.div(".treasure")[
            self._purse(),
            bool(there) and h.ul(".list.finds")[there],
            h.div(".entry")[self.new, button("Add item", self._adding(self.new.value), "", "plus")],
            not (self.saved and self.new.is_blank)
            and shelf.picker(
                self.scene,
                self._offered(),
                lambda pack, entry: shelf.pick(pack, entry, self._adding(entry.name)),
                name=self.new,
                otherwise=self._as_typed(),
            ),
            bool(added) and h.ul(".list.finds")[added],
        ]

    def _as_typed(self) -> h.Node:
        """Offer what a name such as "+1 rapier" stands for, with the figures that it will have."""
        for name in self.games:
            if item := game(name).item_called(self.new.value):
                return button(item.name, self._adding(item.name), note=catalogue.about(name, item))
        return None

    def _offered(self) -> "list[shelf.Found]":
        """Return one pick for each name. At a mixed table it gives each game's numbers."""
        namesakes: dict[str, dict[str, shelf.Found]] = {}
        for name in self.games:
            for pack, entry in shelf.offered(self.scene, name, "item"):
                namesakes.setdefault(folded(entry.name), {}).setdefault(name, (pack, entry))
        picks = []
        for by_game in namesakes.values():
            pack, entry = next(iter(by_game.values()))
            if len(self.games) > 1:
                facts = (
                    f"{views(name).title}: {e.about}" for name, (_, e) in by_game.items() if e.about
                )
                entry = replace(entry, about="; ".join(facts)[:500])
            picks.append((pack, entry))
        return picks

    def _purse(self) -> h.Node:
        """Draw the fields for coins, or the button that shows them."""
        if not self.shows_coins.value:
            return button("Add coins", self.shows_coins.filled_with(1), "plain", "plus")
        is_used = len(self.coinless) == len(self.games) or any(
            not field.is_blank for field in self.coins.values()
        )
        return [
            h.div(".denominations")[[*self.coins.values()]],
            is_used and [stand_in(f"{views(name).title} has no coins.") for name in self.coinless],
        ]

    def _adding(self, name: str) -> Control:
        """Return the control that adds one of an item."""
        name = self.spelt(name)
        return on(add, name, self.saved.items.get(name, 0))


@adjustment
def add(tap: Tap, name: str, saved: int) -> None:
    """Add one to an item's count in the form, and empty the field for a new name."""
    limits.Text(80, required=True)("An item’s name", name)
    count = Number(tap.typed, name, saved, name=_ITEM + name)
    tap.session.front.update({count.name: str(count.or_zero + 1), _NEW: ""})
