"""Keep the totals that were typed from a paper sheet as the paper has them."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from . import events
from .character import C, Character, Outcome
from .entries import Effect
from .game import game_of

Totals = tuple[tuple[str, int], ...]


class Move(NamedTuple):
    """Describe a number on the sheet that has changed."""

    label: str
    was: str
    now: str


class Question(NamedTuple):
    """Ask whether typed totals already count something. It is plain data, for a button to carry."""

    name: str
    about: tuple[str, ...]
    """References to what was added."""
    if_counted: Totals
    if_new: Totals


def keep_typed_totals(before: C, after: C) -> C:
    """Return `after` with the typed totals of `before`, if they are still being copied.

    Only an effect that comes or goes moves a total meanwhile.
    """
    if not after.is_being_copied or _passing(before) != _passing(after):
        return after
    rules, copied = game_of(after), after.countable()
    off = tuple(str(reference) for reference, source in copied.items() if not source.in_force)
    after = replace(after, set_aside=off).with_counted(copied, is_counted=True)
    still_typed = {*rules.typed_totals(after), *after.kept_pools}
    return rules.match_totals(
        after, {n: v for n, v in rules.typed_totals(before).items() if n in still_typed}
    )


def question(before: C, outcome: Outcome[C]) -> Question | None:
    """Return what to ask after any change: None, unless an addition has moved a typed total.

    Until there is an answer, keep `counted(character, question)`, so that a question which is
    closed changes no typed total.
    """
    after = outcome.character
    if before.copy or not before.finished or after.is_being_copied:
        return None
    if not (added := after.added_since(before)) or _passing(before) != _passing(after):
        return None
    was, now = game_of(after).typed_totals(before), game_of(after).typed_totals(after)
    if added.keys() <= now.keys():  # ranks, which can be counted only in their own skill's total
        was = {name: value for name, value in was.items() if name in added}
    retyped = {name for event in outcome.of(events.Retyped) for name in event.totals}
    was = {name: value for name, value in was.items() if name not in retyped}
    if (kept := {name: was.get(name, value) for name, value in now.items()}) == now:
        return None
    names = [*dict.fromkeys(added.values())]
    name = names[0] if len(names) == 1 else "all that"
    return Question(name, tuple(added), tuple(kept.items()), tuple(now.items()))


def counted(character: C, asked: Question) -> C:
    """Return this character with the totals as they were typed, which is the default answer."""
    return _answered(character, asked, is_counted=True)


def count_as_new(character: C, asked: Question) -> Outcome[C]:
    """Let what was added move the typed totals."""
    after = _answered(character, asked, is_counted=False)
    return Outcome(after, f"{character.name}’s typed totals now count {asked.name} too.")


def current(character: Character, pool: str, now: int, maximum: int) -> int | None:
    """Return the HP or PE that a correction must keep, or None if they are simply full."""
    if now < maximum:
        return now
    kept = character.kept_pools.get(pool)
    return kept if kept is not None and kept >= maximum else None


def with_pool_remembered(character: C, pool: str, now: int, maximum: int) -> C:
    """Remember HP or PE that reach their maximum, so that raising it later heals nothing."""
    kept = {name: value for name, value in character.kept_pools.items() if name != pool}
    if now >= maximum:
        kept[pool] = now
    return character if kept == character.kept_pools else replace(character, kept_pools=kept)


def left_out(character: Character, maximums: Mapping[str, int]) -> str:
    """Say which of the typed HP and PE are still above their maximum as the copying ends."""
    return " ".join(
        f"The paper’s {kept} {pool} are more than the maximum, so the sheet has {maximums[pool]}."
        for pool, kept in character.kept_pools.items()
        if kept > maximums.get(pool, kept)
    )


def moves(before: C, after: C) -> list[Move]:
    """List each number on the sheet that differs."""
    was, now = game_of(after).sheet_figures(before), game_of(after).sheet_figures(after)
    return [Move(k, was[k], now[k]) for k in now if was.get(k, now[k]) != now[k]]


def _answered(character: C, asked: Question, *, is_counted: bool) -> C:
    unasked = tuple(reference for reference in character.set_aside if reference not in asked.about)
    after = replace(character, set_aside=unasked).with_counted(asked.about, is_counted=is_counted)
    totals = asked.if_counted if is_counted else asked.if_new
    return game_of(after).settle(game_of(after).match_totals(after, dict(totals)))


def _passing(character: Character) -> list[Effect]:
    return [effect for effect in character.effects if effect.active and effect.is_passing]
