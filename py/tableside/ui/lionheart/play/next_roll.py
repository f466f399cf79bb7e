"""What is known before a roll: its DC or the target's AC, and LP to be spent first."""

from functools import lru_cache

import htpy as h
from markupsafe import Markup

from tableside.core.refusal import why_not
from tableside.core.words import signed
from tableside.lionheart import rolls
from tableside.lionheart.character import Character

from ...runtime import Tap, Typed, adjustment, on
from ...widgets import Hidden, Number, button

_LP_FIRST = "LP first"


class NextRoll:
    """A DC and LP are for one roll. The AC stays, since the same foe is usually attacked again."""

    def __init__(self, typed: Typed, character: Character) -> None:
        self.character = character
        self.dc = Number(typed, "DC", placeholder="none", called="The DC")
        self.ac = Number(typed, "Foe’s AC", placeholder="?", called="The AC")
        # A bonus is chosen for these circumstances, so it lapses once LP are used or a round ends.
        circumstances = f"{character.round} {character.round_use} {character.lp}"
        self.before = Hidden(typed, f"{_LP_FIRST} {circumstances}", 0)

    def clear(self, tap: Tap) -> None:
        armed = [name for name in tap.session.fields if name.startswith(_LP_FIRST)]
        tap.forget(self.dc.name, *armed)

    def draw(self, *, is_armed: bool) -> h.Node:
        character = self.character
        refusals = tuple(
            why_not(rolls.afford_before, character, n) for n in range(rolls.MOST_BEFORE + 1)
        )
        return h.div(class_="next-roll brief")[
            is_armed and self.ac,
            self.dc,
            character.has_lp and _bonuses(self.before.value, refusals),
        ]


@lru_cache
def _bonuses(armed: int, refusals: tuple[str, ...]) -> Markup:
    chips = [
        button(
            signed(n) if n else "No LP",
            on(arm, before=n),
            note="" if n else "plain roll",
            pressed=n == armed,
            off=bool(n and refusal),
            after=f" for {n} LP first" if n else "",
        )
        for n, refusal in enumerate(refusals)
    ]
    label = h.span["Spend LP ", h.small["for a bonus"]]
    return Markup(h.div(".row", role="group", aria_label="LP before the roll")[label, chips])


@adjustment
def arm(tap: Tap, before: int) -> None:
    character = tap.character(Character)
    if before:
        rolls.afford_before(character, before)
    tap.session.fields[NextRoll(tap.typed, character).before.name] = str(before)
