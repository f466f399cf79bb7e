"""Read the Melee and Ranged entries: "bite +8 (1d8+4), 2 claws +8 (1d6+4) or spear +9 (1d8)"."""

import re
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from tableside.core.refusal import Refusal

from ..facts.possessions import Weapon
from ..facts.terms import MOST_SWINGS, Aim, Reach
from .clean_text import BRACKETS, NUMBER, SIGNED, masked, value
from .damage import is_misread, read_damage
from .labels import SIZE
from .printed import Grasp, Printed, PrintedAttack, Reader, grasp

_MOST_ATTACKS = 50
_HOW = r"(?: ?\b(?:melee|ranged|incorporeal|touch|attack)\b){0,4}"
_FURTHER = rf"(?: ?/ ?{NUMBER}|[-+][0-9]{{1,2}}(?![0-9d])){{0,{MOST_SWINGS - 1}}}"
# A weapon's own "+1" is followed by its name, and an attack bonus is not.
_FIGURES = re.compile(
    rf"(?:(?P<bonuses>(?<![0-9/])(?:{SIGNED}|(?<=[a-z] )[0-9]{{1,2}}(?=/| ?\()){_FURTHER})/?"
    rf"(?P<how>{_HOW})(?= ?(?:[(,;.]|$|(?:or|and|plus)\b))|(?={BRACKETS}))"
    rf"(?P<brackets>(?: ?{BRACKETS}){{0,3}})"
)
_JOINT = re.compile(r"(?:[,;.] ?| ?\b(?:and|or|OR)\b ?| ){1,4}")
_SEPARATOR = re.compile(r"[,;] ?(?:(?:and|or) )?| (?:and|or) ")
_UNCLOSED = re.compile(rf"\([^()]{{1,80}}?(?=(?:,| or| and) [^(),]{{1,40}}{SIGNED} \(|$)")
_BARE_DAMAGE = re.compile(r",? ([0-9]{1,2}d[0-9][^,;]{0,60}?)(?=[,;]| or | and |$)")
_BONUSES = re.compile(rf"{SIGNED}{_FURTHER}")
_COUNT_AFTER = re.compile(r" (?:x ?([2-9])|\(x?([2-9])\))$")
_COUNTS = {"two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8}
_COUNT = re.compile(rf"(?ai)([1-9][0-9]?|{'|'.join(_COUNTS)})x? (?!(?:ft|foot|lb|handed|bladed)\b)")
_TOUCH = re.compile(r"(?i)(?<!ghost )\btouch(?:es)?\b|^incorporeal\b")
_CROWD = re.compile(r"(?i)\b(?:swarm|troop)")


class _Written(NamedTuple):
    """Hold one attack, in its parts."""

    is_another_routine: bool
    name: str
    bonuses: list[int]
    how: str
    brackets: list[str]
    stray: str
    """Words before its name that belong to no attack."""
    end: int


def _attacks(reach: Reach, printed: Printed, text: str) -> Grasp:
    text = _closed(text)
    routine = max((attack.weapon.routine for attack in printed.attacks), default=0) + 1
    left_over, end, has_riders, misread = "", 0, False, len(printed.misread)
    for written in _written(text):
        if len(printed.attacks) >= _MOST_ATTACKS:
            break
        routine += written.is_another_routine
        try:
            attack = _attack(written, reach, routine)
        except Refusal:  # a figure past the sheet's limits
            break
        printed.attacks.append(attack)
        weapon = attack.weapon
        if is_misread(weapon.damage or weapon.extra, weapon.rider) and (
            weapon.rider or weapon.aim == "ac"
        ):
            printed.misread.append(attack.name)
        has_riders |= bool(attack.weapon.rider)
        left_over, end = left_over + written.stray, written.end
    if grasp(left_over + text[end:]) == "unread" or len(printed.misread) > misread:
        return "unread"
    return "noted" if has_riders else "read"


def _closed(text: str) -> str:
    """Supply the brackets that a misprint left out."""
    if "(" not in text:
        return _BARE_DAMAGE.sub(r" (\1)", text)
    if text.count("(") != text.count(")") + 1:
        return text
    return _UNCLOSED.sub(r"\g<0>)", text, count=1)


def _written(text: str) -> Iterator[_Written]:
    hidden, end = masked(text), 0
    for found in _FIGURES.finditer(hidden):
        brackets = [
            text[b.start() + 1 : b.end() - 1].strip()
            for b in re.compile(BRACKETS).finditer(hidden, *found.span("brackets"))
        ]
        has_dice = bool(brackets and re.match(r"[0-9]+d[0-9]", brackets[0]))
        between = text[end : found.start()]
        if not found["bonuses"] and not has_dice and not _CROWD.search(between[-20:]):
            continue  # the brackets are part of a name: "longbow (+2 Str) +8"
        joint, stray, name = _parted(between if end else f", {between}")
        is_joined = joint.strip(" .") or (has_dice and found["bonuses"])
        if not is_joined or len(name) > 90:
            return
        figures = found["bonuses"] or ""
        if not figures and (inner := list(_BONUSES.finditer(masked(name)))):
            figures = inner[-1][0]  # out of its place: "+5 bite (1d6)", "whip +5 nonlethal (1d3)"
            name = f"{name[: inner[-1].start()].strip()} {name[inner[-1].end() :].strip()}"
        bonuses = [value(bonus) for bonus in re.findall(NUMBER, figures)]
        end = found.end()
        is_another = "or" in joint.lower() or ";" in joint
        yield _Written(
            is_another, name.strip(" ,:"), bonuses, found["how"] or "", brackets, stray, end
        )


def _parted(between: str) -> tuple[str, str, str]:
    """Return what joins two attacks, any stray words, and the second one's name."""
    joint = found[0] if (found := _JOINT.match(between)) else ""
    rest = between[len(joint) :]
    separators = list(_SEPARATOR.finditer(masked(rest)))
    if joint.strip():  # in "bite or claw +5" and "+1 keen, holy sword +9" the name runs on
        separators = [s for s in separators if rest[: s.start()].endswith(")")]
    if not separators:
        return joint, "", rest
    last = separators[-1]
    return joint + last[0], rest[: last.start()], rest[last.end() :]


def _attack(written: _Written, reach: Reach, routine: int) -> PrintedAttack:
    name, count = _counted(written.name)
    # "2 claws +8/+8" already lists both.
    is_listed = len(written.bonuses) >= count and len({*written.bonuses[:count]}) == 1
    inside = sorted(written.brackets, key=lambda words: not re.match("[0-9]+d", words))
    damage = read_damage(", ".join(inside))
    first, *further = written.bonuses * (1 if is_listed else count) or [0]
    is_level = all(bonus == first for bonus in further)
    enhancement = re.match(rf"(?:(?:{SIZE}) )?\+([1-9])\b", name)
    weapon = Weapon(
        damage=damage.dice,
        critical=damage.critical,
        extra=damage.extra,
        rider=damage.rider,
        reach="ranged" if "ranged" in written.how else reach,
        aim=_aim(written),
        grip="none" if damage.is_energy else "one hand",
        enhancement=int(enhancement[1]) if enhancement else 0,
        swings=(len(further) + 1 if written.bonuses else count) if is_level else 0,
        further=() if is_level else tuple(bonus - first for bonus in further),
        # A rend has no roll either, but it is not dealt on every full attack.
        routine=routine if written.bonuses or _CROWD.search(name) else 0,
    )
    return PrintedAttack(name[:80] or written.how.strip() or "attack", weapon, first, damage.bonus)


def _counted(name: str) -> tuple[str, int]:
    if before := _COUNT.match(name):
        return name[before.end() :], _COUNTS.get(before[1].lower()) or int(before[1])
    if after := _COUNT_AFTER.search(name):
        return name[: after.start()], int(after[1] or after[2])
    return name, 1


def _aim(written: _Written) -> Aim:
    if not written.bonuses:
        return "automatic"
    in_brackets = any(re.match(r"(?:melee |ranged )?touch\b", b) for b in written.brackets)
    return "touch" if in_brackets or "touch" in written.how or _TOUCH.search(written.name) else "ac"


READERS: dict[str, Reader] = {
    "melee": partial(_attacks, "melee"),
    "ranged": partial(_attacks, "ranged"),
    "attack": partial(_attacks, "melee"),
    "full_attack": partial(_attacks, "melee"),
}
