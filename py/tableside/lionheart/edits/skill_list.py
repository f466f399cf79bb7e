"""Edit the player's own skills, and any further saves."""

from dataclasses import replace

from tableside.core import events, keyed
from tableside.core.limits import Between
from tableside.core.paper import keep_typed_totals
from tableside.core.refusal import Refusal
from tableside.core.words import folded, plural

from .. import scores
from ..character import MAX_LEVEL, Character, Check, Outcome
from ..facts.terms import SAVES, figure
from . import paper

_SAVES = {name: save for save in SAVES for name in (save.lower(), save.lower()[:4])} | {
    "ref": "Reflex"
}


def put_check(character: Character, check: Check, ranks: int, total: int | None = None) -> Outcome:
    """Add or edit a check.

    `total` is its whole bonus, as typed. The budget of skill ranks is a stand-in, so passing it
    only warns.
    """
    Between(0, MAX_LEVEL)("Ranks", ranks)
    keyed.refuse_twin(character.checks, check)
    old = keyed.edited(character.checks, check.key, replace(check, ranks=()))
    if not check.key and (save := _SAVES.get(folded(check.name).removesuffix(" save"))):
        raise Refusal(f"{save} is already on the sheet. Type its total under the AC card.")
    held = len(old.ranks) if old.kind == "skill" else 0
    if check.kind == "skill" and ranks > max(character.level, held):
        raise Refusal(f"Ranks in one skill cannot pass the level, {character.level}.")
    check = replace(check, ranks=(check.ranks + (character.level,) * ranks)[:ranks])
    if total is not None:  # a total that is typed beside its ranks counts just those
        check = replace(check, counted_at=0 if ranks else None)
    after = character.with_entry("checks", check).retarget_modifiers(old.name, check.name)
    after = keep_counted_totals(character, after)
    typed = {} if total is None else {figure("check", check.key or after.checks[-1].key): total}
    after = paper.standing(after, typed)
    verb = "now has" if check.key else "adds"
    told = f"{character.name} {verb} {check.name} at {plural(ranks, 'rank')}."
    over = -scores.unspent_ranks(after) if check.kind == "skill" else 0
    warning = f"That is {plural(over, 'skill rank')} over the stand-in budget."
    return Outcome(after, told, (events.Retyped(tuple(typed)),)).also(warning if over > 0 else "")


def fill(character: Character, skill: Check) -> Outcome:
    """Give a skill all the ranks that it can take. A full one gives back this level's."""
    check = keyed.named(character.checks, skill.name) or skill
    room = min(character.level - len(check.ranks), scores.unspent_ranks(character))
    if room > 0:
        return put_check(character, check, len(check.ranks) + room)
    if (earlier := sum(learnt < character.level for learnt in check.ranks)) < len(check.ranks):
        return put_check(character, check, earlier)
    raise Refusal(f"{check.name} can take no more ranks now.")


def keep_counted_totals(before: Character, after: Character) -> Character:
    """Return `after` with no typed total moved by ranks that it counts already."""
    after = keep_typed_totals(before, after)
    counting = {
        figure("check", check.key)
        for check in after.checks
        if check.counted_at == after.level
        and (old := keyed.get(before.checks, check.key))
        and old.ranks != check.ranks
    }
    if not counting:
        return after
    totals = counting & paper.typed(after).keys()
    return paper.standing(after, {n: v for n, v in paper.typed(before).items() if n in totals})


def remove_check(character: Character, key: int) -> Outcome:
    """Remove the skill or save with this key."""
    check = keyed.find(character.checks, key)
    return Outcome(
        character.without_entry("checks", key), f"{character.name} removes {check.name}."
    )
