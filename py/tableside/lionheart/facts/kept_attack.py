"""Keep an attack: each swing's dice, and the verdict and damage that follow from them."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Literal, NamedTuple, Self

from tableside.core.damage import Critical
from tableside.core.explained import Part, total
from tableside.core.limits import Checked, DiceText, Most, Name, OptionalName, Sentence
from tableside.core.refusal import Refusal
from tableside.core.results import Highlight, Result, Thrown
from tableside.core.words import plural

from . import damage_types
from .kept_d20 import D20
from .terms import MOST_SWINGS

LEAST_DAMAGE = 1

Verdict = Literal["miss", "hit", "critical"]


class WhichD20(NamedTuple):
    """Name one d20 of an attack: a swing's own, counted from 0, or its confirmation."""

    swing: int = 0
    confirming: bool = False


def lands(d20: D20) -> bool:
    """Tell whether a d20 hits. With no AC to go by, anything but a natural 1 may have."""
    return d20.succeeds if d20.dc is not None else d20.by_the_die is not False


def damage_of_a_hit(
    own: tuple[str, int] | None, extras: Iterable[Mapping[str, int]]
) -> dict[str, int]:
    """Add up a hit by type, from the type and total of its weapon's own damage and any extras."""
    amounts: Counter[str] = Counter()
    if own:
        amounts[own[0]] = max(LEAST_DAMAGE, own[1])
    for extra in extras:
        amounts += Counter(extra)
    return dict(amounts)


@dataclass(frozen=True, kw_only=True)
class KeptAttackRoll(Checked):
    """Hold one swing. Dice once thrown are kept, even while the target's AC makes it a miss."""

    d20: D20 | None
    """None if it hits with no attack roll."""
    name: OptionalName = ""
    """Its weapon, in a routine of several."""
    touch: bool = False
    rider: Sentence = ""
    qualities: Annotated[tuple[str, ...], Most(10)] = ()
    """What its weapon is, such as magic and slashing."""
    confirmation: D20 | None = None
    critical: Critical = field(default=Critical())
    dice: DiceText = ""
    extra: DiceText = ""
    damage_parts: Annotated[tuple[Part, ...], Most(100_000)] = ()
    throws: Annotated[tuple[Thrown, ...], Most(9)] = ()
    extra_throw: Thrown | None = None
    added_throws: Annotated[tuple[Thrown, ...], Most(1000)] = ()
    """One for each damage part with dice that has counted, under its label."""

    @property
    def unthrown(self) -> list[Part]:
        """Return the parts of the damage whose dice count, and are still to be thrown."""
        return [part for part in self._adding if not self._throw_for(part)]

    @property
    def extra_throws(self) -> list[Thrown]:
        """Return the throws that count once, even on a critical."""
        return [*filter(None, [self.extra_throw, *map(self._throw_for, self._adding)])]

    @property
    def _adding(self) -> list[Part]:
        return [part for part in self.damage_parts if part.dice and part.counted]

    def _throw_for(self, part: Part) -> Thrown | None:
        sought = part.label, part.dice
        return next((t for t in self.added_throws if (t.name, t.text) == sought), None)

    @property
    def threatens(self) -> bool:
        """Tell whether it hits with a face that may be a critical."""
        return self.d20 is not None and lands(self.d20) and self.d20.natural >= self.critical.threat

    @property
    def verdict(self) -> Verdict:
        """Return whether it is a miss, a hit or a confirmed critical."""
        if self.threatens and self.confirmation and lands(self.confirmation):
            return "critical"
        return "hit" if self.d20 is None or lands(self.d20) else "miss"

    @property
    def times(self) -> int:
        """Return how many times its damage counts."""
        return {"miss": 0, "hit": 1, "critical": self.critical.multiplier}[self.verdict]

    @property
    def damage(self) -> dict[str, int]:
        """Return the damage by type, as the verdict stands."""
        return self.damage_at(self.times)

    def damage_at(self, times: int) -> dict[str, int]:
        """Return the damage by type if it counted so many times: 1 for an ordinary hit."""
        own = None
        if throws := self.throws[:times]:
            bonus = total(self.damage_parts).value
            kind = damage_types.own_type(throws[0].text)
            own = kind, sum(throw.total + bonus for throw in throws)
        extras = self.extra_throws if times else ()
        return damage_of_a_hit(own, (damage_types.by_type(throw.roll) for throw in extras))


@dataclass(frozen=True, kw_only=True)
class KeptAttack(Result):
    """Hold an attack or a full attack, which is one roll as far as LP go."""

    name: Name
    reference: OptionalName = ""
    swings: Annotated[tuple[KeptAttackRoll, ...], Most(MOST_SWINGS)]

    def check(self) -> None:
        """Refuse an attack with no swing."""
        if not self.swings:
            raise Refusal("An attack needs a swing.")

    @property
    def highlights(self) -> list[Highlight]:
        """Return what is worth remembering of each d20."""
        return [highlight for d20 in self.d20s.values() for highlight in d20.highlights]

    @property
    def ac(self) -> int | None:
        """Return the target's AC, or its touch AC if every roll is a touch attack."""
        rolled = (s.d20 for s in self.swings if s.touch == self.is_touch)
        return next((d20.dc for d20 in rolled if d20), None)

    @property
    def touch_ac(self) -> int | None:
        """Return the AC that its touch attacks must meet, if it has any and that is known."""
        return next((s.d20.dc for s in self.swings if s.d20 and s.touch), None)

    @property
    def is_touch(self) -> bool:
        """Tell whether it has attack rolls, and all are touch attacks."""
        return {swing.touch for swing in self.swings if swing.d20} == {True}

    @property
    def is_rolled(self) -> bool:
        """Tell whether any swing has an attack roll."""
        return any(swing.d20 for swing in self.swings)

    @property
    def is_judged(self) -> bool:
        """Tell whether it is known which swings hit."""
        return self.ac is not None or not self.is_rolled

    @property
    def riders(self) -> list[str]:
        """Return what the hits do besides damage."""
        return list(dict.fromkeys(s.rider for s in self.swings if s.rider and s.times))

    @property
    def hits(self) -> int:
        """Count the swings that do not miss."""
        return sum(swing.verdict != "miss" for swing in self.swings)

    @property
    def damage(self) -> dict[str, int]:
        """Return the damage by type. With no AC, this is if every swing that can hit does."""
        return dict(sum((Counter(swing.damage) for swing in self.swings), Counter()))

    @property
    def total(self) -> int:
        """Return the damage of all types."""
        return sum(self.damage.values())

    @property
    def judgement(self) -> str:
        """Return the words that follow the total, such as "damage from 2 hits"."""
        how = f"from {plural(self.hits, 'hit')}" if self.is_judged else "at best"
        return f"damage {how}"

    @property
    def d20s(self) -> dict[WhichD20, D20]:
        """Return every d20 that counts as things stand."""
        found = {}
        for index, swing in enumerate(self.swings):
            if swing.d20:
                found[WhichD20(index)] = swing.d20
            if swing.threatens and swing.confirmation:
                found[WhichD20(index, confirming=True)] = swing.confirmation
        return found

    def with_d20(self, which: WhichD20, d20: D20) -> Self:
        """Return this attack with one of its d20s replaced."""
        swings, old = list(self.swings), self.swings[which.swing]
        swings[which.swing] = (
            replace(old, confirmation=d20) if which.confirming else replace(old, d20=d20)
        )
        return replace(self, swings=tuple(swings))

    @property
    def took_a_use(self) -> bool:
        """Tell whether LP were spent on any of its d20s."""
        d20s = (d20 for swing in self.swings for d20 in (swing.d20, swing.confirmation))
        return any(d20 and d20.took_a_use for d20 in d20s)

    @property
    def cases(self) -> dict[str, bool]:
        """Return each case that a modifier names, and whether the player has said that it holds."""
        parts = [part for s in self.swings if s.d20 for part in s.d20.parts]
        parts += [part for s in self.swings for part in s.damage_parts]
        return D20(face=1, parts=tuple(parts)).cases
