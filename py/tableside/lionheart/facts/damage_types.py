"""Name the types of damage, and take a weapon's dice apart by them."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from tableside import dice
from tableside.core.refusal import Refusal
from tableside.core.words import folded, signed
from tableside.dice.roller import total_of
from tableside.dice.tree import Labelled, Operation, Pool, Term, pools, walk

from .weapon_qualities import qualities_in

WEAPON = "weapon"
ENERGIES = ("acid", "cold", "electricity", "fire", "sonic")
TYPES = (WEAPON, *ENERGIES, "other")
_OF_A_WEAPON = ("", "physical", "precision", "sneak")
_OTHER_NAMES = {"ice": "cold", "electric": "electricity", "lightning": "electricity"}


class _Addend(NamedTuple):
    label: str
    sign: int
    term: Term


@lru_cache(maxsize=256)
def damage_type(name: str) -> str:
    """Return the type that damage reduction and resistances go by."""
    kind = folded(name).removesuffix(" attack")
    return WEAPON if kind in _OF_A_WEAPON or qualities_in(kind) else _OTHER_NAMES.get(kind, kind)


def refuse_misspelt(names: Iterable[str]) -> None:
    """Refuse a near miss, such as "frie", which no resistance would meet. "Force" is no miss."""
    for name in names:
        if damage_type(name) not in TYPES:
            from difflib import get_close_matches  # slow to load, and seldom needed

            for meant in get_close_matches(folded(name), ENERGIES, 1, 0.75):
                raise Refusal(f"“{name}” is not a type of damage. Did you mean {meant}?")


@lru_cache(maxsize=1024)
def own_and_extra(damage: str, extra: str = "") -> tuple[str, str]:
    """Return the dice that a critical multiplies, and those of another type, which it does not."""
    addends = _addends_of(damage)
    first = addends[0].label if addends else ""
    if damage_type(first) != WEAPON and any(pools(a.term) for a in addends if not a.label):
        first = ""  # dice with no type are the weapon's, wherever they are written
    others = [
        addend
        for addend in addends
        if addend.label not in ("", first)
        and (pools(addend.term) or damage_type(addend.label) in ENERGIES)
    ]
    if not others:
        return damage, extra
    own = [addend for addend in addends if addend not in others]
    return _sum(own), _sum([*others, *_addends_of(extra)])


def without_flat(damage: str) -> tuple[str, int | None]:
    """Return a weapon's own dice, and the sum of any plain numbers that were added to them."""
    addends = _opened(damage)
    numbers = [(a.sign, bare) for a in addends if isinstance(bare := _bare(a.term), int)]
    rest = [addend for addend in addends if not isinstance(_bare(addend.term), int)]
    if not (rest and numbers):
        return damage, None
    return _sum(rest), sum(sign * number for sign, number in numbers)


def as_printed(damage: str) -> tuple[str, int | None, str]:
    """Split damage as it is printed into its own dice, any whole bonus, and extra dice."""
    own, extra = own_and_extra(damage)
    return *without_flat(own), extra


def own_type(damage: str) -> str:
    """Return the type of the first dice in some damage."""
    return damage_type(_addends_of(damage)[0].label)


def own_qualities(damage: str) -> frozenset[str]:
    """Return the qualities that the first dice name, as "1d8 slashing" does."""
    return qualities_in(_addends_of(damage)[0].label) if damage else frozenset()


def by_type(roll: dice.Roll) -> dict[str, int]:
    """Split a roll's total by type of damage."""
    amounts: dict[str, int] = {}
    for label, sign, term in _addends_of(roll.text):
        kind = damage_type(label)
        amounts[kind] = amounts.get(kind, 0) + sign * total_of(term, roll.dice)
    return amounts


@lru_cache(maxsize=1024)
def written(damage: str, bonus: int, extra: str = "", times: int = 1) -> str:
    """Write damage as a sheet does: "1d12+7", or "3d12+21 + 1d6 fire" for a critical."""
    terms, flat, label = [], bonus, ""
    for name, sign, term in _opened(damage):
        label = label or name
        if isinstance(bare := _bare(term), int):
            flat += sign * bare
        elif isinstance(bare, Pool) and not bare.selections:
            terms.append(_signed(sign, _text(bare._replace(size=bare.size * times))))
        else:
            terms += [_signed(sign, _text(bare))] * times
    terms += [signed(flat * times)] if damage and (flat or not terms) else []
    words = f"{''.join(terms)} {label}".strip()
    for name, sign, term in _addends_of(extra):
        words += f" {_signed(sign, ' ')}{_text(_bare(term))} {name}".rstrip()
    return words.lstrip("+ ")


def _opened(text: str) -> list[_Addend]:
    """Split damage into what is added, taking "(2d6+3) fire" apart too."""
    addends = _addends_of(text)
    if len(addends) == 1 and isinstance(whole := addends[0].term, Labelled):
        inner = _addends(whole.term, addends[0].sign)
        return [_Addend(whole.label, a.sign, Labelled(whole.label, a.term)) for a in inner]
    return addends


def _addends_of(text: str) -> list[_Addend]:
    return list(_addends(dice.parse(text), 1)) if text else []


def _addends(term: Term, sign: int) -> Iterator[_Addend]:
    if isinstance(term, Operation) and term.symbol in "+-":
        yield from _addends(term.left, sign)
        yield from _addends(term.right, sign if term.symbol == "+" else -sign)
    else:
        label = next((folded(t.label) for t in walk(term) if isinstance(t, Labelled)), "")
        yield _Addend(label, sign, term)


def _sum(addends: list[_Addend]) -> str:
    return "".join(_signed(sign, _text(term)) for _, sign, term in addends).removeprefix("+")


def _signed(sign: int, text: str) -> str:
    return ("+" if sign > 0 else "−") + text


def _bare(term: Term) -> Term:
    return _bare(term.term) if isinstance(term, Labelled) else term


def _text(term: Term) -> str:
    if isinstance(term, int):
        return str(term)
    if isinstance(term, Labelled):
        return f"{_text(term.term)}[{term.label}]"
    if isinstance(term, Operation):
        return f"({_text(term.left)}{term.symbol}{_text(term.right)})"
    reroll = "" if term.reroll is None else f"ro{term.reroll}"
    kept = "".join(f"{'dk'[keep]}{'lh'[high]}{count}" for keep, high, count in term.selections)
    explodes = "!" if term.explodes else ""
    return f"{term.size}d{term.sides}{reroll}{explodes}{kept}"
