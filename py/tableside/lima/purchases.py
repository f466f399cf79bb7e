"""Make a character, and pay for stats and resistances."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from tableside.core import paper
from tableside.core.character import Role
from tableside.core.consequences import changed
from tableside.core.limits import Between
from tableside.core.modifiers import changes_in
from tableside.core.refusal import Refusal
from tableside.core.words import listed

from . import gear, ledger, pools, stats
from .character import (
    MAX_STAT,
    STARTING_STAT,
    STATS,
    Character,
    HouseRules,
    LedgerLine,
    Outcome,
    Power,
    Race,
    Skill,
    Stat,
)
from .formulas import FORMULAS
from .targets import TARGETS

STARTING_SP = 250
STAT_PRICE = 10
TYPICAL_STAT = 7


class Threshold(NamedTuple):
    """Describe the next rise in the numbers that a stat moves only every few points."""

    points: int
    price: int
    gains: tuple[str, ...]


def begin(name: str, house_rules: HouseRules) -> Character:
    """Return a new draft, with the starting stats and SP."""
    return Character(
        name=name,
        stage="creating",
        stats=dict.fromkeys(STATS, STARTING_STAT),
        ledger=(LedgerLine(STARTING_SP, "Starting skill points"),),
        house_rules=house_rules,
    )


def from_paper(
    name: str,
    scores: Mapping[Stat, int],
    sp: int,
    house_rules: HouseRules,
    *,
    race: Race | None = None,
    includes_race: bool = False,
    hp: int | None = None,
    pe: int | None = None,
) -> Outcome:
    """Start copying a character in. Until it is finished, everything is free."""
    if race and includes_race:
        added = changes_in(race.modifiers, STATS)
        scores = {stat: score - added.get(stat, 0) for stat, score in scores.items()}
    _refuse_low(min(scores.values(), default=STARTING_STAT))
    Between(0, 1_000_000)("Unspent SP", sp)
    TARGETS.refuse_strays(race)
    opening = (LedgerLine(sp, "Unspent on the paper sheet"),)
    made = Character(
        name=name,
        stage="copying",
        from_paper=True,
        stats=scores,
        race=race,
        ledger=opening,
        house_rules=house_rules,
    )
    # Gear that is yet to be copied may raise a maximum, so none is too high.
    typed = {pool: now for pool, now in (("HP", hp), ("PE", pe)) if now is not None}
    made = pools.with_current(made, typed)
    return Outcome(made, f"{name} is copied from paper.")


def npc(name: str, role: Role, scores: Mapping[Stat, int], house_rules: HouseRules) -> Outcome:
    """Make an NPC with these stats."""
    made = Character(name=name, role=role, stats=scores, house_rules=house_rules)
    return Outcome(made, f"{name} appears.")


def set_starting_sp(character: Character, sp: int) -> Outcome:
    """Change the SP that a draft starts with, to no less than is already spent."""
    refuse_if_locked(character)
    Between(0, 1_000_000)("Starting SP", sp)
    first, *rest = character.ledger or (LedgerLine(0, "Starting skill points"),)
    if sp < (spent := first.amount - character.sp):
        raise Refusal(f"{spent} SP are already spent. Take something back first.")
    after = replace(character, ledger=(replace(first, amount=sp), *rest))
    return Outcome(after, f"{character.name} starts with {sp} SP.")


def start_again(draft: Character) -> Character:
    """Return a draft with every purchase taken back and no gear. Its name and race stay."""
    if draft.stage != "creating":
        raise Refusal(f"{draft.name} is past choosing a starting point.")
    new = begin(draft.name, draft.house_rules)
    for bought in ("powers", "items", "skills", "trackers"):
        draft = draft.with_entries(bought, ())
    opening = draft.ledger[:1]
    return replace(draft, stats=new.stats, resistances={}, unarmed=new.unarmed, ledger=opening)


def choose_race(character: Character, race: Race | None) -> Outcome:
    """Give a character a race, or for None take it away."""
    told = f"{character.name}’s race is {race.name if race else 'cleared'}."
    TARGETS.refuse_strays(race)
    return changed(character, replace(character, race=race), told)


def finish(character: Character) -> Outcome:
    """End creation or copying, so that the character can be played."""
    if character.finished:
        raise Refusal(f"{character.name} is already finished.")
    told = f"{character.name} sets out with {character.sp} SP in hand."
    maximums = {pool: stats.number(character, pool).value for pool in character.kept_pools}
    after = replace(character, stage="playing")
    return Outcome(after, told).also(paper.left_out(character, maximums))


def is_free(character: Character) -> bool:
    """Tell whether purchases cost nothing, as for an NPC or while copying from paper."""
    return character.is_npc or character.is_being_copied


def is_locked(character: Character) -> bool:
    """Tell whether purchases can no longer be taken back."""
    return character.finished and not character.is_npc


def refuse_if_locked(character: Character) -> None:
    """Refuse if purchases can no longer be taken back."""
    if is_locked(character):
        raise Refusal("Creation is finished, so only undo or a correction takes a purchase back.")


def pay(character: Character, price: int, reason: str, bought: str, level: int) -> Outcome:
    """Pay for raising something to `level`. `bought` is its stat, resistance or reference."""
    Between(0, 9999)("A price", price)
    if is_free(character):
        return Outcome(character, f"{character.name} has {reason}.")
    paid = ledger.enter(character, LedgerLine(-price, reason, bought, level=level))
    return Outcome(paid, f"{character.name} buys {reason} for {price} SP.")


def refund(character: Character, reason: str, bought: str) -> Outcome:
    """Strike the last such purchase from the ledger."""
    refuse_if_locked(character)
    lines = list(character.ledger)
    if matches := [index for index, line in enumerate(lines) if line.bought == bought]:
        del lines[matches[-1]]
    return Outcome(
        replace(character, ledger=tuple(lines)), f"{character.name} takes back {reason}."
    )


def bought(character: Character, target: str) -> int:
    """Return a stat or resistance as bought, without race or effects."""
    return character.stats[target] if target in STATS else character.resistances.get(target, 0)


def price_of(character: Character, target: str) -> int:
    """Return the SP that one point of a stat or resistance costs this character."""
    if is_free(character):
        return 0
    return STAT_PRICE if target in STATS else character.house_rules.resistance_price


def buy(character: Character, target: str) -> Outcome:
    """Buy one point of a stat or resistance."""
    points = bought(character, target) + 1
    raised = _at(character, target, points)
    return pay(raised, price_of(character, target), _named(target, points), target, points)


def take_back(character: Character, target: str) -> Outcome:
    """Take back one point of a stat or resistance, and the SP that were paid for it."""
    refuse_if_locked(character)
    points = bought(character, target)
    lowered = _at(character, target, points - 1)
    if target == "INT" and not character.is_being_copied:  # a paper sheet is copied as it stands
        _refuse_too_little_int(lowered)
    return refund(lowered, _named(target, points), target)


def correct_points(
    character: Character, shown: Mapping[str, int], reason: str, *, repay: bool = True
) -> Outcome:
    """Set stats and resistances as the sheet shows them. `repay` returns the SP of any that go."""
    was = {target: stats.score(character, target).value for target in shown}
    if not (wrong := {target: now for target, now in shown.items() if now != was[target]}):
        raise Refusal("Change what is wrong first.")
    after = character
    for target, now in wrong.items():
        while gap := now - stats.score(after, target).value:  # more than once from below a floor
            after = _at(after, target, bought(after, target) + gap)
    after = pools.with_current(after, pools.current_to_keep(character))
    what = listed(f"{_named(target, was[target])} → {now}" for target, now in wrong.items())
    return record_correction(after, {t: bought(after, t) for t in wrong}, what, reason, repay=repay)


def record_correction(
    character: Character, levels: Mapping[str, int], what: str, reason: str, *, repay: bool
) -> Outcome:
    """Record a correction to `levels`, and with `repay` return the SP of what goes.

    Each such purchase is closed, so that none is repaid twice. One that was repaid, and which
    this correction brings back, is paid for again.
    """
    lines, paid = [], 0
    owned = {(line.bought, line.level) for line in character.ledger}
    for line in reversed(character.ledger):
        if line.bought in levels and line.level > levels[line.bought]:
            line = replace(line, bought="", repaid=line.bought if repay else "")
            paid -= line.amount if repay else 0
        elif line.repaid in levels and line.level <= levels[line.repaid]:
            is_owed = repay and (line.repaid, line.level) not in owned
            owned.add((line.repaid, line.level))
            line = replace(line, bought=line.repaid if is_owed else "", repaid="")
            paid += line.amount if is_owed else 0
        lines.append(line)
    after = replace(character, ledger=tuple(reversed(lines)))
    if paid:
        why = f"Correction, {what}"[:200] + f": {reason}"[:300]
        after = ledger.enter(after, LedgerLine(paid, why))
    back = (
        f", and gets {paid} SP back" if paid > 0 else f", and pays {-paid} SP again" if paid else ""
    )
    return Outcome(after, f"{character.name} is corrected, {what}{back}.").because(reason)


def points_to_threshold(character: Character, key: str) -> int:
    """Return how many more points of its stat bring a derived number's formula to its next rise."""
    formula = FORMULAS[key]
    return formula.over - stats.score(character, formula.stat).value % formula.over


def next_threshold(character: Character, stat: Stat) -> Threshold:
    """Return the points and SP that bring the next rise in a number that a stat feeds."""
    gaps = {
        formula.name: points_to_threshold(character, key)
        for key, formula in FORMULAS.items()
        if formula.stat == stat and formula.over > 1
    }
    points = min(gaps.values())
    gains = tuple(name for name, gap in gaps.items() if gap == points)
    return Threshold(points, points * price_of(character, stat), gains)


def numbers_with_one_more(character: Character, stat: Stat) -> dict[str, int]:
    """Return what the numbers that follow from a stat would be with one more point of it."""
    raised = _at(character, stat, min(character.stats[stat] + 1, MAX_STAT))
    keys = [key for key, formula in FORMULAS.items() if formula.stat == stat]
    return {key: gear.under_load(raised, key).value for key in keys}


def _at(character: Character, target: str, points: int) -> Character:
    if target in STATS:
        if points < character.stats[target] and not character.is_npc:
            _refuse_low(points)
        after = replace(character, stats={**character.stats, target: points})
        typed = pools.current_to_keep(character) if character.is_being_copied else {}
        return pools.with_current(after, typed) if typed else after
    resistances = {**character.resistances, target: points}
    return replace(character, resistances={kind: n for kind, n in resistances.items() if n})


def _refuse_too_little_int(character: Character) -> None:
    lessons: list[Skill | Power] = [*character.skills, *character.powers]
    highest = max(lessons, key=lambda lesson: lesson.level, default=None)
    if highest and highest.level > stats.number(character, "LVL").value:
        needed = f"{highest.name} {highest.level}"
        raise Refusal(f"{needed} needs this much INT. Take back a level of it first.")
    if lessons and len(lessons) > stats.number(character, "KNO").value:
        raise Refusal(f"Knowing {len(lessons)} things needs this much INT. Take one back first.")


def _refuse_low(stat: int) -> None:
    if stat < STARTING_STAT:
        raise Refusal(f"A stat never goes below {STARTING_STAT}.")


def _named(target: str, points: int) -> str:
    return f"{target} {points}" if target in STATS else f"{target.capitalize()} resistance {points}"
