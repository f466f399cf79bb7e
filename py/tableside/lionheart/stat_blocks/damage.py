"""Read what stands in an attack's brackets: "1d8+4/19-20 plus 1d6 cold and grab"."""

import re
from typing import NamedTuple

from tableside.core.damage import Critical

from ..facts.damage_types import ENERGIES, WEAPON, damage_type
from .clean_text import pieces, value

ENERGY = "|".join([*ENERGIES, "electric(?:al)?|lightning|force|(?:negative|positive)(?: energy)?"])
_TYPES = f"{ENERGY}|(?:un)?holy|divine|energy|nonlethal|bludgeoning|piercing|slashing|precision"
_DICE = r"(?:[1-9][0-9]?)?d ?[1-9][0-9]{0,2}"
_AMOUNT = re.compile(
    rf"(?i)(?P<dice>{_DICE}|[0-9]{{1,3}})(?![0-9d])"
    r"(?P<flat>(?: ?[-+] ?[0-9]{1,3}(?![0-9d])){0,3})"
    rf"(?: points? of)?(?: (?P<type>{_TYPES})\b)?(?: damage\b)?"
)
# After these, the dice are not damage to hit points.
_NOT_HP = re.compile(
    r"(?i) (?:points? of )?(?:(?:permanent|temporary) )?"
    r"(?:str(?:ength)?|dex(?:terity)?|con(?:stitution)?|int(?:elligence)?|wis(?:dom)?|cha(?:risma)?"
    r"|ability|bleed|(?:negative )?levels?|rounds?|minutes?|hours?|ft|feet|hp)\b|%|-f"
)
_THREAT = re.compile(
    r"(?:[/,;] ?| )(?:crit(?:ical)? )?(?:(1[0-9]|[2-9]) ?-{1,2} ?20|(?<=/)20)(?![0-9d])"
)
_TIMES = re.compile(r"(?i)(?:(?:[/,;] ?|(?<![a-z]) ?)x ?|/ ?)([2-9])(?![0-9d]|/day)")
_BETWEEN = r"[,;&]|\b(?:plus|and)\b|\+(?= ?(?:[0-9]*d[0-9]|[a-z]))"
_MOST_EXTRAS = 5
# A scanner reads 1 as l or I, 0 as O, 5 as S and 8 as B.
_SCANNED = re.compile(
    r"\b[0-9]?[lIOSB]{1,2}d[0-9lIOSB]{1,3}\b|\b[0-9]+d[0-9]?[lIOSB]|^[-+]? ?[lIOSB]\b"
)


class Dealt(NamedTuple):
    """Hold the damage of one attack, in its parts."""

    dice: str = ""
    bonus: int = 0
    critical: Critical | None = None
    extra: str = ""
    rider: str = ""
    is_energy: bool = False


def read_damage(text: str) -> Dealt:
    """Read an attack's damage.

    Whatever is not damage to hit points, on every hit, becomes the rider.
    """
    text, critical = _without_critical(text)
    first, *others = pieces(text, _BETWEEN) or [""]
    own = _AMOUNT.match(first)
    if not own or _NOT_HP.match(first, own.end()):
        own, others = None, [first, *others]
    extras: list[str] = []
    riders = [first[own.end() :].strip(" /.")] if own else []
    for piece, following in zip(others, [*others[1:], ""], strict=False):
        more = _AMOUNT.fullmatch(piece)
        is_a_choice = re.fullmatch(rf"(?:or )?(?:{_TYPES})(?: or .*)?", following)
        if more and not is_a_choice and len(extras) < _MOST_EXTRAS:
            extras.append(_typed(more, _dice(more) + (f"{n:+}" if (n := _flat(more)) else "")))
        else:
            riders.append(piece)
    rider = ", ".join(filter(None, riders)) if own or extras else text.strip()
    if not own:
        return Dealt(critical=critical, extra="+".join(extras), rider=rider)
    is_energy = energy(own["type"] or "") not in (WEAPON, "nonlethal")
    return Dealt(_typed(own, _dice(own)), _flat(own), critical, "+".join(extras), rider, is_energy)


def is_misread(dice: str, rider: str) -> bool:
    """Tell whether an attack seems to deal damage that it has no `dice` for."""
    if _SCANNED.search(rider):
        return True
    amount = _AMOUNT.match(rider)
    is_not_hp = amount and _NOT_HP.match(rider, amount.end())
    return not (dice or is_not_hp) and bool(re.match(r"$|\S*[0-9]", rider))


def first_dice(text: str) -> str:
    """Return the first dice in `text` that are damage to HP, with any added to them."""
    for found in re.finditer(rf"(?<![0-9A-Za-z]){_DICE}", text):
        damage = read_damage(re.split(r"[,;()]", text[found.start() :])[0])
        if damage.dice and not re.search(r"every $", text[: found.start()]):
            kind = "".join(re.findall(r"\[.*\]", damage.dice))
            flat = f"{damage.bonus:+}{kind}" if damage.bonus else ""
            return "+".join(filter(None, [damage.dice + flat, damage.extra]))
    return ""


def energy(name: str) -> str:
    """Return one spelling for each type, so that a resistance meets the damage that it is for."""
    return damage_type(name.lower().replace("electrical", "electric").removesuffix(" energy"))


def _without_critical(text: str) -> tuple[str, Critical | None]:
    if threat := _THREAT.search(text):
        text = f"{text[: threat.start()]} {text[threat.end() :].lstrip()}".replace(" /", "/")
    if times := _TIMES.search(text):
        text = text[: times.start()] + text[times.end() :]
    critical = Critical(int(threat[1] or 20) if threat else 20, int(times[1]) if times else 2)
    return text, critical if critical != Critical() else None


def _dice(amount: re.Match[str]) -> str:
    return amount["dice"].replace(" ", "").lower()


def _flat(amount: re.Match[str]) -> int:
    return sum(map(value, re.findall(r"[-+] ?[0-9]+", amount["flat"])))


def _typed(amount: re.Match[str], dice: str) -> str:
    kind = amount["type"] and energy(amount["type"])
    return (
        re.sub(r"(?<=[0-9])(?=[-+]|$)", f"[{kind}]", dice) if kind not in (None, WEAPON) else dice
    )
