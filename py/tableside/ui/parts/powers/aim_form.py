"""Ask whom a power reaches and how it is tested, in any form that edits one."""

from collections.abc import Sequence
from dataclasses import replace

import htpy as h

from tableside.core.powers import SAVES, Aim, Energy, Reach, Side, Test

from ...runtime import Typed
from ...widgets import Code, Fold, Form, Number, Select, Tick, button, grid, row

_WHOM: dict[str, tuple[Reach, Side, str]] = {
    "user": ("user", "friends", "Its user"),
    "friend": ("one", "friends", "One friend"),
    "friends": ("several", "friends", "Several friends"),
    "foe": ("one", "foes", "One foe"),
    "foes": ("several", "foes", "Several foes"),
}
_TESTS: dict[Test, str] = {
    "none": "None",
    "half": "A save for half",
    "negates": "A save avoids it",
    "partial": "A save avoids its effect",
    "touch": "A touch attack",
    "attack": "An attack against AC",
    "manoeuvre": "A manoeuvre against CMD",
}
_ENERGIES: dict[Energy, str] = {
    "none": "As anyone else",
    "positive": "Harmed, as the living heal",
    "negative": "Healed, as the living are harmed",
}


class AimForm(Form):
    """Hold a power's aim behind one button, which says what it is now.

    `usual` is the aim that it has while it has none `saved`. A game with no `saves` has no tests.
    """

    def __init__(
        self, typed: Typed, saved: Aim | None, usual: Aim, saves: Sequence[str] = (), id: str = ""
    ) -> None:
        self.saved, self.has_tests = saved, bool(saves)
        self.like = like = saved or usual
        whom = next((k for k, v in _WHOM.items() if v[:2] == (like.reach, like.side)), "user")
        words = {key: option[2] for key, option in _WHOM.items()}
        self.whom = Select(typed, "It reaches", words, whom, name=f"{id} reach")
        self.test = Select(typed, "Its test", _TESTS, like.test, name=f"{id} test")
        named = {"": "Ask each time", **{save: save for save in saves}}
        self.save = Select(typed, "Which save", named, like.save, name=f"{id} save")
        self.is_melee = Tick(typed, "By hand, not at range", like.is_melee, name=f"{id} melee")
        self.on_user = Tick(
            typed, "Its effect starts on its user", like.effect_on_user, name=f"{id} on user"
        )
        self.rays = Code(typed, "Attacks", like.rays, name=f"{id} rays", placeholder="1")
        self.energy = Select(typed, "The undead are", _ENERGIES, like.energy, name=f"{id} energy")
        self.hit_dice = Number(
            typed, "Most Hit Dice", like.most_hit_dice or None, name=f"{id} hd", placeholder="any"
        )
        self.rounds = Code(
            typed, "Effect’s rounds", like.rounds, name=f"{id} rounds", placeholder="as it says"
        )
        self.recharge = Code(
            typed, "Rounds to recharge", like.recharge, name=f"{id} recharge", placeholder="none"
        )
        self.fold = Fold(
            typed,
            f"{id} aim",
            [
                *(self.whom, self.test, self.save, self.is_melee, self.on_user, self.rays),
                *(self.energy, self.hit_dice, self.rounds, self.recharge),
            ],
        )

    @property
    def value(self) -> Aim | None:
        """Return the aim, or the saved one if none of its fields was touched."""
        if not any(field.is_touched for field in self.fold.fields):
            return self.saved
        reach, side, _ = _WHOM[self.whom.value]
        aim = replace(
            self.like,
            reach=reach,
            side=side,
            test=self.test.value,
            energy=self.energy.value,
            most_hit_dice=self.hit_dice.or_zero,
            rounds=self.rounds.value,
            recharge=self.recharge.value,
            effect_on_user=self.on_user.value,
        )
        return replace(
            aim,
            save=self.save.value if aim.has_save else "",
            is_melee=aim.is_attack and self.is_melee.value,
            rays=self.rays.value if aim.is_attack else "",
        )

    def draw(self) -> h.Node:
        """Draw the button, or once it is tapped the fields that bear on the chosen test."""
        test, reaches = self.test.value, self.whom.options[self.whom.value]
        if not self.fold.is_open:
            label = "Reach and test" if self.has_tests else "Reach"
            note = reaches if test == "none" else f"{reaches}. {_TESTS[test]}"
            return row(button(label, self.fold.switch(), "", "crosshair", note=note))
        on_user = self.whom.value != "user" and self.on_user
        if not self.has_tests:
            return [grid(self.whom), row(on_user)]
        is_ray = test in ("touch", "attack")
        return [
            grid(self.whom, self.test, test in SAVES and self.save, is_ray and self.rays),
            grid(self.energy, self.hit_dice, self.rounds, self.recharge),
            row(is_ray and self.is_melee, on_user),
        ]
