"""The player's own skills, saves and attacks."""

from dataclasses import replace

from tableside.core import keyed
from tableside.core.limits import Between
from tableside.core.refusal import Refusal
from tableside.core.words import plural

from . import scores
from .character import MAX_LEVEL, Character, Check, Outcome


def put_check(character: Character, check: Check, ranks: int) -> Outcome:
    """Adds or edits a check. Only a skill's ranks come out of the ranks that levels give."""
    Between(0, MAX_LEVEL)("Ranks", ranks)
    keyed.refuse_twin(character.checks, check)
    if check.kind == "skill" and ranks > character.level:
        raise Refusal(f"Ranks in one skill cannot pass the level, {character.level}.")
    check = replace(check, ranks=(check.ranks + (character.level,) * ranks)[:ranks])
    changed = replace(character, checks=keyed.put(character.checks, check))
    unspent = scores.unspent_ranks(character)
    if scores.unspent_ranks(changed) < min(0, unspent):
        raise Refusal(
            f"{character.name} has {plural(max(0, unspent), 'skill rank')} left to spend."
        )
    verb = "now has" if check.key else "adds"
    return Outcome(changed, f"{character.name} {verb} {check.name} at {plural(ranks, 'rank')}.")


def remove_check(character: Character, key: int) -> Outcome:
    check = keyed.find(character.checks, key)
    return Outcome(
        replace(character, checks=keyed.without(character.checks, key)),
        f"{character.name} removes {check.name}.",
    )
