"""Totals that were typed from a paper sheet, and keeping them as the paper has them."""

from collections.abc import Collection
from typing import NamedTuple

from .character import C, Character, Effect, Outcome
from .game import Figures, Paper, game_of


class Move(NamedTuple):
    label: str
    was: str
    now: str


def paper_of(character: C) -> Paper[C]:
    return game_of(character).paper()


def held(before: C, after: C) -> C:
    """While someone is being copied, only an effect that comes or goes moves a typed total."""
    if not after.is_being_copied or _passing(before) != _passing(after):
        return after
    paper = paper_of(after)
    still_typed = paper.typed(after)
    return paper.standing(after, {n: v for n, v in paper.typed(before).items() if n in still_typed})


def unsettled(before: C, after: C, retyped: Collection[str] = ()) -> Figures:
    """The typed totals as they were, if something that the paper may count has moved any."""
    if _passing(before) != _passing(after) and not after.is_being_copied:
        return {}
    was, now = paper_of(after).typed(before), paper_of(after).typed(after)
    was = {name: value for name, value in was.items() if name in now and name not in retyped}
    return was if any(now[name] != value for name, value in was.items()) else {}


def already_counted(character: C, name: str, figures: Figures) -> Outcome[C]:
    after = paper_of(character).standing(character, figures).settled()
    return Outcome(after, f"{character.name}’s typed totals already count {name}.")


def moves(before: C, after: C) -> list[Move]:
    was, now = paper_of(after).shown(before), paper_of(after).shown(after)
    return [Move(k, was[k], now[k]) for k in now if was.get(k, now[k]) != now[k]]


def _passing(character: Character) -> list[Effect]:
    return [effect for effect in character.effects if effect.active and effect.is_passing]
