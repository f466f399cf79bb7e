"""The sheet's totals by name, and typing one from paper."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import cast

from tableside.core.character import derived
from tableside.core.explained import Explained
from tableside.core.limits import Between
from tableside.core.refusal import Refusal
from tableside.core.words import folded, listed, number

from . import defence, progress, scores
from .character import Character, Check, Outcome
from .terms import STATISTICS, Save, Statistic

_TOTALS: dict[Statistic, tuple[str, Callable[[Character], Explained]]] = {
    "ac": ("Armour class", defence.armour_class),
    "touch": ("Touch AC", lambda character: defence.armour_class(character, "touch")),
    "flat-footed": ("Flat-footed AC", lambda c: defence.armour_class(c, "flat-footed")),
    "hp": ("Maximum HP", scores.hp_maximum),
    "initiative": ("Initiative", scores.initiative_bonus),
    "speed": ("Speed", defence.speed),
    "base attack": ("Base attack", progress.base_attack),
    "fortitude": ("Fortitude", partial(defence.save, name="Fortitude")),
    "reflex": ("Reflex", partial(defence.save, name="Reflex")),
    "will": ("Will", partial(defence.save, name="Will")),
    "cmb": ("CMB", defence.cmb),
    "cmd": ("CMD", defence.cmd),
}
LABELS = {name: label for name, (label, _) in _TOTALS.items()}


def statistic(character: Character, name: str) -> Explained:
    """One of `STATISTICS`, with its parts. "hp" is the maximum."""
    if folded(name) not in STATISTICS:
        raise Refusal(f"“{name[:40]}” is not on the sheet. Ask for {', '.join(STATISTICS)}.")
    if not character.finished:
        raise Refusal(f"Finish making {character.name} first.")
    return _statistic(character, cast(Statistic, folded(name)))


@derived
def _statistic(character: Character, name: Statistic) -> Explained:
    return _TOTALS[name][1](character)


def is_typed(character: Character, name: Statistic) -> bool:
    if name == "hp":
        return bool(character.paper_hp)
    return bool(character.paper.get(name) or _typed_save(character, name))


def set_totals(character: Character, typed: Mapping[Statistic, int]) -> Outcome:
    """Makes each total what the paper says. Later levels and effects still move it."""
    for name, value in typed.items():
        lowest, highest = {"hp": (1, 1_000_000), "speed": (0, 999)}.get(name, (-999, 999))
        Between(lowest, highest)(LABELS[name], value)
    changes = listed(f"{LABELS[name]} {number(value)}" for name, value in typed.items())
    if not changes:
        raise Refusal("Type a total first.")
    after = with_totals(character, typed).settled()
    return Outcome(after, f"{character.name} has {changes}, as typed.")


def with_totals(character: Character, typed: Mapping[Statistic, int]) -> Character:
    for name in (name for name in STATISTICS if name in typed):  # each after those it rests on
        if name == "flat-footed" and name not in character.paper:
            own = {**character.paper, name: character.paper.get("ac", 0)}
            character = replace(character, paper=own)
        # More than once from below a floor, or through a halving.
        while gap := typed[name] - statistic(character, name).value:
            character = _moved(character, name, gap)
    return character


def derive(character: Character, name: Statistic) -> Outcome:
    """Forgets what was typed, so that the total follows from the sheet alone."""
    after = replace(character, paper={n: gap for n, gap in character.paper.items() if n != name})
    if name == "hp":
        after = replace(after, paper_hp=0).settled()
    while check := _typed_save(after, name):
        after = after.without_entry("checks", check.key)
    value = number(statistic(after, name).value)
    return Outcome(after, f"{character.name}’s {LABELS[name]} is worked out again: {value}.")


def _typed_save(character: Character, name: Statistic) -> Check | None:
    return defence.typed_saves(character).get(cast(Save, name.capitalize()))


def _moved(character: Character, name: Statistic, by: int) -> Character:
    if name == "hp":
        return replace(character, paper_hp=character.paper_hp + by)
    if check := _typed_save(character, name):
        return character.with_entry("checks", replace(check, bonus=check.bonus + by))
    if name == "ac":
        name = defence.typed_as(character, name)
    return replace(character, paper={**character.paper, name: character.paper.get(name, 0) + by})
