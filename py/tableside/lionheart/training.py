"""The player's own skills, saves and attacks."""

from dataclasses import replace

from tableside.core import keyed
from tableside.core.limits import Between
from tableside.core.refusal import Refusal
from tableside.core.words import plural

from . import scores
from .character import MAX_LEVEL, Character, Check, Outcome


def put_check(character: Character, check: Check, ranks: int) -> Outcome:
    """Adds or edits a check. The budget of skill ranks is a stand-in, so passing it only warns."""
    Between(0, MAX_LEVEL)("Ranks", ranks)
    keyed.refuse_twin(character.checks, check)
    old = keyed.edited(character.checks, check.key, replace(check, ranks=()))
    held = len(old.ranks) if old.kind == "skill" else 0
    if check.kind == "skill" and ranks > max(character.level, held):
        raise Refusal(f"Ranks in one skill cannot pass the level, {character.level}.")
    if (ranks, check.kind) != (len(old.ranks), old.kind):
        check = replace(check, grown=0)  # the ranks now typed are the whole base bonus
    check = replace(check, ranks=(check.ranks + (character.level,) * ranks)[:ranks])
    changed = character.with_entry("checks", check).following_rename(old.name, check.name)
    verb = "now has" if check.key else "adds"
    told = f"{character.name} {verb} {check.name} at {plural(ranks, 'rank')}."
    over = -scores.unspent_ranks(changed) if check.kind == "skill" else 0
    warning = f"That is {plural(over, 'skill rank')} over the stand-in budget."
    return Outcome(changed, told).also(warning if over > 0 else "")


def matching_paper(character: Character, check: Check, ranks: int, total: int) -> Check:
    """A check whose bonus with so many ranks comes to the total typed."""
    placed = put_check(character, check, ranks).character
    now = scores.check_bonus(placed, keyed.edited(placed.checks, check.key, placed.checks[-1]))
    return replace(check, bonus=check.bonus + total - now.value)


def remove_check(character: Character, key: int) -> Outcome:
    check = keyed.find(character.checks, key)
    return Outcome(
        character.without_entry("checks", key), f"{character.name} removes {check.name}."
    )
