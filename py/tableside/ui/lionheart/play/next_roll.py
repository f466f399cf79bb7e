"""Ask what is known before a roll: its DC or the target's AC, and LP to be spent first."""

from functools import lru_cache

import htpy as h
from markupsafe import Markup

from tableside.core.refusal import why_not
from tableside.core.words import signed
from tableside.lionheart import points, rolls
from tableside.lionheart.character import Character

from ...parts.sheet import play_layout
from ...runtime import Tap, Typed, adjustment, on
from ...widgets import Fold, Hidden, Number, button

_LP_FIRST = "LP first"


class NextRoll:
    """Hold the DC, the AC and the LP for the next roll.

    A DC and LP are for one roll. The AC stays, since the same foe is usually attacked again.
    """

    def __init__(self, typed: Typed, character: Character) -> None:
        self.character = character
        self.dc = Number(typed, "DC", placeholder="none", called="The DC")
        self.ac = Number(typed, "Foe’s AC", placeholder="?", called="The AC")
        self.terms = Fold(typed, play_layout.TERMS, [self.ac, self.dc])
        # A bonus is chosen for these circumstances, so it lapses once LP are used or a round ends.
        circumstances = f"{character.round} {character.round_use} {character.lp}"
        self.before = Hidden(typed, f"{_LP_FIRST} {circumstances}", 0)

    def clear(self, tap: Tap) -> None:
        """Forget the DC and the LP, once they have been used."""
        armed = [name for name in tap.session.fields if name.startswith(_LP_FIRST)]
        tap.forget(self.dc.name, *armed)

    def draw(self, *, is_armed: bool) -> h.Node:
        """Draw the fields. Only someone who `is_armed` is asked for an AC."""
        return h.div(class_="next-roll")[
            self.luck(),
            play_layout.terms_switch("DC or AC" if is_armed else "DC", self.terms),
            self.terms.is_open and h.div(class_="terms")[self.dc, is_armed and self.ac],
        ]

    def luck(self) -> h.Node:
        """Draw the choice of LP to spend before the roll."""
        bonuses = range(1, rolls.MOST_BEFORE + 1)
        barred = tuple(bool(why_not(rolls.afford_before, self.character, n)) for n in bonuses)
        return points.are_spent_here(self.character) and _bonuses(self.before.value, barred)


@lru_cache
def _bonuses(armed: int, barred: tuple[bool, ...]) -> Markup:
    """Draw a chip for each bonus. A second tap on one takes it back."""
    chips = [
        button(
            signed(n),
            on(choose_lp, before=0 if n == armed else n),
            pressed=n == armed,
            off=off,
            after=f" for {n} LP first",
        )
        for n, off in enumerate(barred, 1)
    ]
    label = h.span["LP on the next roll"]
    return Markup(
        h.div(".luck-first.luck", role="group", aria_label="LP before the roll")[label, chips]
    )


@adjustment
def choose_lp(tap: Tap, before: int) -> None:
    """Choose how many LP go on the next roll."""
    character = tap.character(Character)
    if before:
        rolls.afford_before(character, before)
    tap.session.fields[NextRoll(tap.typed, character).before.name] = str(before)
