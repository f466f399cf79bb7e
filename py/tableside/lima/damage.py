"""Name the types of damage, and work out what gets through a character's defenses."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache

from tableside import dice
from tableside.core.explained import Part, total
from tableside.core.hits import ReducedDamage, reduced
from tableside.core.limits import Between
from tableside.core.refusal import Refusal
from tableside.core.words import folded
from tableside.dice.tree import Operation, pools, walk

RESISTANCES = (
    "ice",
    "earth",
    "electric",
    "fire",
    "dark",
    "light",
    "cosmic",
    "nature",
    "psychic",
    "super force",
)
TYPES = ("physical", *RESISTANCES, "illusion")
MAX_DAMAGE_DICE = 100
_OTHER_NAMES = {"cold": "ice", "electricity": "electric", "lightning": "electric"}
_BARE_TYPE = re.compile(rf"\[[^\]]*\]?| ?(?<![a-z])({'|'.join(TYPES)})\b", re.IGNORECASE)

Amounts = Mapping[str, int] | Iterable[tuple[str, int]]


def damage_taken(
    hit: Amounts,
    *,
    armor: int = 0,
    defense: int = 0,
    magic_defense: int = 0,
    resistances: Amounts = (),
    parried: int = 0,
    magic_defense_once: bool = False,
) -> ReducedDamage:
    """Reduce a hit. Parts of one type are added first, and each type stops at 0."""
    Between(0, 1_000_000)("What a parry takes off", parried)
    resisted = _summed(resistances)
    steps = {}
    for kind, amount in _summed(hit).items():
        if kind == "physical":
            guards = {"Parry": parried, "Armour": armor, "Defense": defense}
        else:
            guards = {"Magic defense": 0 if magic_defense_once else magic_defense}
            if kind in RESISTANCES:
                guards[f"{kind.capitalize()} resistance"] = resisted.get(kind, 0)
        steps[kind] = reduced([Part(kind.capitalize(), amount)], guards)
    magical = sum(step.value for kind, step in steps.items() if kind != "physical")
    if magic_defense_once and (stopped := min(magical, magic_defense)):
        steps["once a hit"] = total([Part("Magic defense, once a hit", -stopped)])
    return ReducedDamage(sum(step.value for step in steps.values()), steps)


def damage_type(name: str) -> str:
    """Return the game's own name for a type of damage, or refuse one that it lacks."""
    kind = folded(name.replace("_", " ")) or "physical"
    kind = _OTHER_NAMES.get(kind, kind)
    if kind not in TYPES:
        raise Refusal(f"“{name}” is not a type of damage. The types are {', '.join(TYPES)}.")
    return kind


def with_labels(text: str) -> str:
    """Turn damage as the rule book writes it, "1d4 + 3 fire", into dice notation."""
    return _BARE_TYPE.sub(lambda found: f"[{found[1]}]" if found[1] else found[0], text)


def damage_by_type(roll: dice.Roll, bonus: int) -> dict[str, int]:
    """Split a roll by type of damage. `bonus` is physical, and no type goes below 0."""
    amounts = {"physical": bonus} if bonus else {}
    for label, amount in dice.label_totals(roll).items():
        amounts[damage_type(label)] = amounts.get(damage_type(label), 0) + amount
    return {kind: max(0, amount) for kind, amount in amounts.items()}


@lru_cache(maxsize=256)
def check_damage_dice(text: str) -> None:
    """Refuse damage that cannot be split by type, or whose rerolls cannot be weighed quickly."""
    if not text:
        return
    term = dice.parse(text)
    if any(isinstance(t, Operation) and t.symbol == "/" and pools(t.right) for t in walk(term)):
        raise Refusal("Damage cannot be divided by dice.")
    thrown = pools(term)
    if max([sum(p.size for p in thrown), *(p.sides for p in thrown)]) > MAX_DAMAGE_DICE:
        raise Refusal(f"Damage can use {MAX_DAMAGE_DICE} dice of up to {MAX_DAMAGE_DICE} sides.")
    try:
        damage_by_type(dice.replay(text, lambda count, _: [1] * count), 0)
    except dice.DiceError as error:
        raise Refusal(str(error)) from error


def check_healing_dice(text: str) -> None:
    """Refuse healing dice that could not be rolled as damage."""
    try:
        check_damage_dice(text)
    except Refusal as refusal:
        raise Refusal(f"Healing is rolled as damage is. {refusal}") from refusal


def _summed(amounts: Amounts) -> dict[str, int]:
    sums: dict[str, int] = {}
    for name, amount in amounts.items() if isinstance(amounts, Mapping) else amounts:
        kind = damage_type(name)
        Between(0, 1_000_000)(f"The amount for {kind}", amount)
        sums[kind] = sums.get(kind, 0) + amount
    return sums
