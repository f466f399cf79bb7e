"""Look up the sheet's totals by name."""

from collections.abc import Callable
from functools import partial
from typing import cast

from tableside.core.character import derived
from tableside.core.explained import Explained
from tableside.core.refusal import Refusal
from tableside.core.words import folded, number, signed

from .. import scores
from ..character import Character
from ..facts.terms import STATISTICS, Statistic
from ..stand_ins import progress
from . import check_bonuses, defence

_TOTALS: dict[Statistic, tuple[str, Callable[[Character], Explained]]] = {
    "ac": ("Armour class", defence.armour_class),
    "touch": ("Touch AC", lambda character: defence.armour_class(character, "touch")),
    "flat-footed": ("Flat-footed AC", lambda c: defence.armour_class(c, "flat-footed")),
    "hp": ("Maximum HP", scores.hp_maximum),
    "initiative": ("Initiative", check_bonuses.initiative_bonus),
    "speed": ("Speed", defence.speed),
    "base attack": ("Base attack", progress.base_attack),
    "fortitude": ("Fortitude", partial(defence.save, name="Fortitude")),
    "reflex": ("Reflex", partial(defence.save, name="Reflex")),
    "will": ("Will", partial(defence.save, name="Will")),
    "cmb": ("CMB", defence.cmb),
    "cmd": ("CMD", defence.cmd),
}
LABELS = {name: label for name, (label, _) in _TOTALS.items()}
_BONUSES = ("fortitude", "reflex", "will", "initiative", "base attack", "cmb")


def statistic(character: Character, name: str) -> Explained:
    """Return one of `STATISTICS`, with its parts. "hp" is the maximum."""
    if folded(name) not in STATISTICS:
        raise Refusal(f"“{name[:40]}” is not on the sheet. Ask for {', '.join(STATISTICS)}.")
    if not character.finished:
        raise Refusal(f"Finish making {character.name} first.")
    return _statistic(character, cast(Statistic, folded(name)))


@derived
def _statistic(character: Character, name: Statistic) -> Explained:
    return _TOTALS[name][1](character)


def shown(character: Character, name: Statistic) -> str:
    """Return a total as the sheet writes it, such as "+4" or "30 ft"."""
    value = statistic(character, name).value
    if name == "speed":
        return f"{number(value)} ft"
    return signed(value) if name in _BONUSES else number(value)
