"""Ask for an encounter's checks and its trap. Neither takes any room until it is added."""

from collections.abc import Sequence
from dataclasses import replace

import htpy as h

from tableside.core.entries import Effect
from tableside.core.game import game
from tableside.core.powers import ATTACKS, SAVES, Aim, Reach, Test
from tableside.core.refusal import Refusal
from tableside.core.words import folded
from tableside.storage import packs
from tableside.table.scenes import Check, Trap

from ...parts.library import shelf
from ...runtime import Scene
from ...widgets import Amount, Code, Form, Hidden, Number, Select, Stepper, Text, button, grid

_TESTS: dict[Test, str] = {
    "half": "A save for half",
    "negates": "A save to avoid it",
    "partial": "A save against its effect",
    "attack": "An attack",
    "touch": "A touch attack",
    "none": "None",
}
_REACHES: dict[Reach, str] = {"one": "One hero", "several": "The party"}


class ChecksForm(Form):
    """Ask for checks and their DCs. A row that is left empty is no check."""

    def __init__(self, scene: Scene, saved: Sequence[Check]) -> None:
        self.scene, typed = scene, scene.typed
        self.count = Hidden(typed, "checks", len(saved))
        rows = [*saved, *[None] * (self.count.value - len(saved))]
        self.rows = [
            (
                Text(typed, "Check", row and row.name, name=f"check {n}", placeholder="Perception"),
                Number(typed, "DC", row and row.dc, name=f"check {n} dc", called="A check’s DC"),
            )
            for n, row in enumerate(rows)
        ]

    @property
    def checks(self) -> tuple[Check, ...]:
        """Return the checks that are entered."""
        if nameless := [dc for name, dc in self.rows if name.is_blank and not dc.is_blank]:
            raise Refusal(f"Name the check with DC {nameless[0].value}, or empty its DC.")
        named = ((name, dc) for name, dc in self.rows if not name.is_blank)
        return tuple(Check(name=name.value, dc=dc.optional) for name, dc in named)

    def adder(self) -> h.Node:
        """Draw the button that adds a row."""
        return button("Add a check", self.count.filled_with(len(self.rows) + 1), "plain")

    def draw(self) -> h.Node:
        return [h.div(".check")[row] for row in self.rows]


class TrapForm(Form):
    """Ask for a trap, with the saves and the effects of the game called `playing`."""

    def __init__(self, scene: Scene, saved: Trap | None, playing: str) -> None:
        self.scene, self.saved, self.playing, typed = scene, saved, playing, scene.typed
        self.aim = aim = saved.aim if saved else Aim(test="half")
        self.is_shown = Hidden(typed, "has trap", int(saved is not None))
        self.name = Text(typed, "Its name", saved and saved.name, placeholder="Spiked pit")
        self.reach = Select(typed, "It catches", _REACHES, aim.reach)
        self.test = Select(typed, "Its roll", _TESTS, aim.test)
        self.bonus = Stepper(typed, "Attack bonus", saved and saved.bonus)
        self.save = Select(typed, "Save", game(playing).saves, aim.save, name="trap save")
        self.dc = Number(typed, "Save DC", saved and saved.dc, called="The trap’s DC")
        self.damage = Amount(typed, "Damage", saved and saved.damage, placeholder="2d6 fire")
        self.rounds = Code(typed, "For rounds", aim.rounds, placeholder="as usual")

    def _effect_field(self) -> Select[str]:
        """Return the field for its effect: the one that it has, or one of the library's."""
        kept = self.saved.effect.name if self.saved and self.saved.effect else ""
        offered = [entry.name for _, entry in shelf.offered(self.scene, self.playing, "effect")]
        names = {name: name for name in sorted([*offered, kept], key=folded)}
        return Select(self.scene.typed, "Effect", names | {"": "None"}, kept)

    def _effect(self) -> Effect | None:
        """Return the effect that is chosen, as a copy that no longer needs the library."""
        if not (name := self._effect_field().value):
            return None
        if self.saved and self.saved.effect and self.saved.effect.name == name:
            return self.saved.effect
        offered = shelf.offered(self.scene, self.playing, "effect")
        effect: Effect = packs.copied(*next(hit for hit in offered if hit[1].name == name))
        return effect

    @property
    def trap(self) -> Trap | None:
        """Return the trap that is entered, or None if there is none or it was left empty."""
        if not self.is_shown.value:
            return None
        effect, test = self._effect(), self.test.value
        if not effect and all(f.is_blank for f in (self.name, self.bonus, self.dc, self.damage)):
            return None
        aim = replace(
            self.aim,
            reach=self.reach.value,
            test=test,
            save=self.save.value if test in SAVES else "",
            rounds=self.rounds.value if effect else "",
        )
        return Trap(
            name=self.name.value or "Trap",
            game=self.playing,
            aim=aim,
            bonus=self.bonus.or_zero if test in ATTACKS else 0,
            dc=self.dc.optional if test in SAVES else None,
            damage="" if self.damage.is_blank else self.damage.value,
            effect=effect,
        )

    def adder(self) -> h.Node:
        """Draw the button that adds the trap, if there is none yet."""
        return not self.is_shown.value and button(
            "Add a trap", self.is_shown.filled_with(1), "plain"
        )

    def draw(self) -> h.Node:
        if not self.is_shown.value:
            return None
        effect, test = self._effect_field(), self.test.value
        remove = button("Remove the trap", self.is_shown.filled_with(0), "plain icon", "trash")
        return [
            h.div(".headed")[h.h3["Trap"], remove],
            grid(
                [self.name, self.reach, self.test],
                [test in ATTACKS and self.bonus, test in SAVES and [self.save, self.dc]],
                [self.damage, effect, effect.value and self.rounds],
            ),
        ]
