"""Read damage as stat blocks write it, with dice, types and a critical, and describe a hit."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, NamedTuple

from tableside import dice

from .limits import Between, Checked, DiceText
from .refusal import Refusal

_LABEL = re.compile(r"\[[^\[\]]*\]")
# The rest are compiled when first used, as they would add 1% to every start.
_RANGE = r"([2-9]|1[0-9]) ?[-–—−] ?20(?![0-9d])"
_TIMES = r"[x×] ?([2-9])(?![0-9d])"
_THREAT = rf"(?i) ?/ ?(?:{_RANGE}|20(?= ?/? ?[x×]))(?: ?/? ?{_TIMES})?"
_MULTIPLIER = rf"(?i) ?/ ?{_TIMES}"
# The same after a comma or a space, or in brackets, where no dice notation could be meant.
_SET_APART = (
    rf"(?i)(?<=[\w\]])(?: ?\((?P<bracketed>(?:{_RANGE}|{_TIMES})[^()]*)\)"
    rf"| ?[,;] ?(?={_RANGE}|{_TIMES})| (?={_RANGE}))"
)


_LOOSE_TYPE = (
    r"(?i)(d[0-9%][0-9a-z!]*)( ?[-+−] ?)([0-9]+) (?!plus\b|x ?[0-9])([a-z]+(?: (?!plus\b)[a-z]+)?)"
    r"(?= ?(?:$|[-+−/,(]|plus\b))"
)


@dataclass(frozen=True)
class Critical(Checked):
    """Hold the lowest d20 face that threatens, and how many times a critical deals damage."""

    threat: Annotated[int, Between(2, 20, "The threat range")] = 20
    multiplier: Annotated[int, Between(2, 9, "The critical multiplier")] = 2

    def __str__(self) -> str:
        threat = f"{self.threat}–20/" if self.threat < 20 else ""
        return f"{threat}×{self.multiplier}"


@dataclass(frozen=True, kw_only=True)
class Damaging(Checked):
    """Hold damage dice. A critical that is written among them moves to its own field."""

    damage: DiceText = ""
    critical: Critical | None = None

    def __post_init__(self) -> None:
        damage, critical = without_critical(self.damage)
        if critical:
            object.__setattr__(self, "damage", damage)
            object.__setattr__(self, "critical", critical)
        super().__post_init__()

    @property
    def written_damage(self) -> str:
        """Return the damage with its critical, in a form that reads back the same."""
        return f"{self.damage} /{self.critical}" if self.critical else self.damage


def spans(damage: str) -> dict[str, tuple[int, int]]:
    """Return the lowest and highest total of each type of damage. Untyped damage is under ""."""
    low = dice.roll(damage, lambda count, _: [1] * count)
    high = low._replace(dice=tuple(die._replace(face=die.sides) for die in low.dice))
    highest = dice.label_totals(high)
    return {kind: (least, highest[kind]) for kind, least in dice.label_totals(low).items()}


@lru_cache(maxsize=1024)
def without_critical(text: str) -> tuple[str, Critical | None]:
    """Split damage text into the dice alone and any critical written among them."""
    if len(text) > dice.notation.MAX_LENGTH:
        return text, None
    text = " ".join(text.split())
    if not re.search("20|[xX×]", text):
        return text, None
    labels, rest = iter(_LABEL.findall(text)), _LABEL.sub("[]", text)  # a label is never read
    rest = re.sub(_SET_APART, lambda found: f"/{found['bracketed'] or ''}", rest)
    threat, rest = re.search(_THREAT, rest), re.sub(_THREAT, "", rest)
    multiplier, rest = re.search(_MULTIPLIER, rest), re.sub(_MULTIPLIER, "", rest)
    if times := re.search(r"(?i)(?<![a-z])x ?([0-9]+)", rest):
        raise Refusal(f"For a critical write /x{times[1]}. To multiply, write *{times[1]}.")
    if not (threat or multiplier):
        return text, None
    if not rest.strip():
        raise Refusal("A critical needs damage before it, such as 1d8 + 5/19-20.")
    rest = _LABEL.sub(lambda _: next(labels), rest)
    rest = re.sub(r"\] ?\[", " ", rest)  # the critical's own label joins the one before it
    lowest, factor = threat.groups() if threat else (None, None)
    return rest.strip(), Critical(
        int(lowest or 20), int(multiplier[1] if multiplier else factor or 2)
    )


def without_labels(text: str) -> str:
    """Remove the brackets round damage types, as players write them."""
    return re.sub(r" ?\[([^\]]*)\]", r" \1", text)


def written_as_one(text: str) -> str:
    """Write a spell's dice. A type that is the only one covers them all, so it goes last."""
    if found := re.fullmatch(r"([^\[\]]*?) ?\[([^\]]*)\]([+-][0-9]+)", text):
        return f"{found[1]}{found[3]} {found[2]}"
    return without_labels(text)


def of_one_type(amounts: Mapping[str, int]) -> dict[str, int]:
    """Return a spell's damage by type. If it names only one type, that covers all its dice."""
    named = [kind for kind in amounts if kind]
    return {named[0]: sum(amounts.values())} if len(named) == 1 else dict(amounts)


class Doubt(NamedTuple):
    """Hold both readings of damage such as "2d6+3 fire": all of it is fire, or just the 3."""

    type: str
    number: str
    all_of_it: str
    only_the_number: str


def doubt_in(text: str) -> Doubt | None:
    """Return both readings of damage such as "2d6+3 fire", or None if it has only one."""
    if not (found := re.search(_LOOSE_TYPE, text)):
        return None
    before, after = text[: found.start()], text[found.end() :]
    thrown, added, number, kind = found.groups()
    alone = f"{added}{number}[{kind}]{after}"
    return Doubt(kind, number, f"{before}{thrown}[{kind}]{alone}", f"{before}{thrown}{alone}")


def covered(text: str) -> str:
    """Rewrite dice text that names just one type, so that the type covers all of it."""
    kinds = [*spans(text)] if text else []
    if len(kinds) != 2 or "" not in kinds:
        return text
    kind = max(kinds)
    bare = re.sub(rf"(?i) ?(?:\[{re.escape(kind)}\]|\b{re.escape(kind)}\b)", "", text)
    return f"({bare})[{kind}]"


Amounts = Mapping[str, int]
"""Damage by type. Every game calls a weapon's "physical"."""


class Taking(NamedTuple):
    """Describe how a hit arrives. A game heeds the parts that it has a rule for."""

    halved: bool = False
    softened_by: int = 0
    bypasses: bool = False  # the target's `bypassable` protection
    area: bool = False
    called: tuple[str, ...] = ()  # the answers to the target's `calls`
    ignores_defenses: bool = False


Dealt = tuple[Amounts, Taking]
