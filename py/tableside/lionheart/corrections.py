"""Put right a fact that was entered wrongly. The reason goes in the log."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import cast

from tableside.core.consequences import with_falls
from tableside.core.game import Figures
from tableside.core.limits import Between, positive
from tableside.core.paper import keep_typed_totals
from tableside.core.refusal import Refusal
from tableside.core.words import listed

from . import levels, scores
from .character import ABILITIES, ABILITY_NAMES, MAX_LEVEL, Character, Class, Level, Outcome, Race
from .edits import class_features, paper
from .facts.terms import Ability
from .sheet import health
from .stand_ins import basics
from .targets import TARGETS


def career(character: Character) -> list[tuple[Class, int]]:
    """Return each class with its number of levels, in the order taken."""
    return list(Counter(level.class_ for level in character.levels).items())


def correct_scores(
    character: Character, shown: Mapping[Ability, int], initial_int: int | None, reason: str
) -> Outcome:
    """Set scores as the sheet shows them. The dice, and so the LP that they gave, stay."""
    Between(1, 999, "A score")("", shown)
    was = {ability: scores.score(character, ability).value for ability in shown}
    after = paper.standing(replace(character, paper_int=initial_int), cast(Figures, shown))
    changes = [_change(ABILITY_NAMES[a], was[a], score) for a, score in shown.items()]
    if initial_int != character.paper_int:
        first, now = (scores.initial_intelligence(c).value for c in (character, after))
        changes.append(_change("initial Intelligence", first, now))
    return _told(character, _with_typed_totals(character, after), changes, reason)


def correct_race(character: Character, race: Race | None, reason: str) -> Outcome:
    """Replace a character's race. Typed totals other than the scores stand."""
    TARGETS.refuse_strays(race)
    after = _with_typed_totals(
        character, keep_typed_totals(character, replace(character, race=race))
    )
    return _told(character, after, [_change("race", _race(character.race), _race(race))], reason)


def take_race(character: Character, race: Race) -> Outcome:
    """Give a race to someone who has had none. That is a choice, and so needs no reason."""
    TARGETS.refuse_strays(race)
    after = _with_typed_totals(
        character, keep_typed_totals(character, replace(character, race=race))
    )
    after = health.settle(_with_lp_following(character, after))
    return with_falls(character, Outcome(after, f"{character.name}’s race is {race.name}."))


def correct_classes(
    character: Character, classes: Sequence[tuple[Class, int]], reason: str
) -> Outcome:
    """Replace each entry of the `career` in turn. Further entries add levels, as from paper."""
    for _, count in classes:
        Between(0, MAX_LEVEL)("The levels in a class", count)
    Between(1, MAX_LEVEL)("The level", sum(count for _, count in classes))
    rows = {class_: row for row, (class_, _) in enumerate(career(character))}
    wanted = Counter({row: count for row, (_, count) in enumerate(classes)})
    kept, standing = [], []
    for index, level in enumerate(character.levels):
        if stays := wanted[row := rows[level.class_]]:
            wanted[row] -= 1
            kept.append(_in_class(level, classes[row][0]))
        if stays or level.copied or not index:
            standing.append(level)
    # A level gained in play moved the typed totals, so it takes that back as it goes.
    lower = replace(character, levels=tuple(standing))
    unknown = Level(class_=basics.UNCLASSED, face=1, copied=True)
    kept += [_in_class(unknown, classes[row][0]) for row in wanted.elements()]
    if not character.class_rules:  # a correction brings no rules to a sheet that has none
        kept = [replace(level, class_=replace(level.class_, rules=None)) for level in kept]
    after = replace(lower, levels=_renumbered(kept, character.levels))
    change = _change("classes", _career(character), _career(after))
    return _told(character, _with_typed_totals(lower, after), [change], reason)


def correct_level(
    character: Character, number: int, face: int, advance: Ability | None, reason: str
) -> Outcome:
    """Set a level's hit die and its advance. A suggested change to LP follows the new face."""
    if not 2 <= number <= character.level or character.levels[number - 1].copied:
        raise Refusal("Only a level with a rolled hit die can be corrected in this way.")
    if advance and number not in levels.ADVANCE_LEVELS:
        raise Refusal(f"Level {number} brings no advance.")
    old = character.levels[number - 1]
    sides = old.hit_die
    Between(1, sides)(f"The face of a d{sides}", face)
    new = replace(old, face=face, advance=advance)
    suggesting = character.has_lp and character.house_rules.hit_die_luck
    if suggesting and old.luck == basics.hit_die_luck(old.face, sides):
        new = replace(new, luck=basics.hit_die_luck(face, sides))
    taken = (*character.levels[: number - 1], new, *character.levels[number:])
    changes = [
        _change(f"level {number}’s hit die", old.face, face),
        _change(f"level {number}’s advance", old.advance or "none", advance or "none"),
    ]
    corrected = _told(character, replace(character, levels=taken), changes, reason)
    if face != old.face:  # no rule could repeat that for a copy's owner
        return corrected
    return corrected.with_events(levels.gift(corrected.character, number, character))


def correct_maximums(character: Character, hp: int, lp: int, reason: str) -> Outcome:
    """Set maximum HP and LP by hand."""
    positive("Maximum HP", hp)
    Between(0, 999 if character.has_lp else 0)("Maximum LP", lp)
    is_wrong = hp != scores.hp_maximum(character).value
    after = paper.standing(character, {"hp": hp} if is_wrong else {})
    if lp != scores.lp_maximum(after).value:
        after = paper.standing(after, {"lp": lp})
    return _told(character, after, [], reason)


def _in_class(level: Level, class_: Class) -> Level:
    level = replace(level, class_=class_, own_die=level.own_die if class_ == level.class_ else 0)
    face = level.hit_die // 2 + 1 if level.copied else min(level.face, level.hit_die)
    return replace(level, face=face)


def _renumbered(kept: list[Level], old: tuple[Level, ...]) -> tuple[Level, ...]:
    """Return the kept levels with each advance at its old number, whatever class is there."""
    first, *rest = kept
    taken = [Level(class_=first.class_, face=first.hit_die, own_die=first.own_die)]
    for number, level in enumerate(rest, 2):
        was = old[number - 1] if number <= len(old) else level
        in_the_scores = was.copied and number in levels.ADVANCE_LEVELS
        taken.append(replace(level, advance=was.advance, copied=level.copied or in_the_scores))
    return tuple(taken)


def _with_typed_totals(before: Character, after: Character) -> Character:
    """Return `after` with the typed totals of `before`, other than the scores."""
    after = class_features.update(before, after)
    return paper.standing(
        after, {n: v for n, v in paper.typed(before).items() if n not in ABILITIES}
    )


def _with_lp_following(before: Character, after: Character) -> Character:
    """Raise current LP with the maximum. One that falls only clamps them."""
    was, now = (scores.lp_maximum(c).value for c in (before, after))
    return replace(after, lp=min(now, before.lp + max(0, now - was)))


def _told(before: Character, after: Character, changes: list[str], reason: str) -> Outcome:
    was, now = (scores.lp_maximum(c).value for c in (before, after))
    after = class_features.update(before, after)
    if (left := paper.hp_to_keep(before)) is not None:  # a correction neither heals nor wounds
        after = paper.with_hp(after, left)
    after = health.settle(_with_lp_following(before, after))
    hp = _change("maximum HP", *(scores.hp_maximum(c).value for c in (before, after)))
    if not (changes := [c for c in [*changes, hp, _change("maximum LP", was, now)] if c]):
        raise Refusal("Change what is wrong first.")
    state = "" if health.condition(after) == "fine" else f" Now {health.state_of(after)}."
    corrected = Outcome(after, f"{before.name} is corrected, {listed(changes)}.{state}")
    return with_falls(before, corrected.because(reason), is_correction=True)


def _change(what: str, was: object, now: object) -> str:
    return "" if was == now else f"{what} {was} → {now}"


def _race(race: Race | None) -> str:
    if race is None:
        return "none"
    words = sorted(map(TARGETS.written, race.supplies))
    build = [race.size, f"{race.speed} ft"]
    if not race.slowed_by_armour:
        build.append("unslowed by armour")
    return f"{race.name} ({', '.join([*words, *build])})"


def _career(character: Character) -> str:
    return " / ".join(
        f"{class_.name} {count}{_typed(class_)}" for class_, count in career(character)
    )


def _typed(class_: Class) -> str:
    details = [f"d{class_.hit_die}", f"{class_.ranks} ranks"]
    details += [f"{class_.pace} base attack"]
    details += [f"good {listed(class_.good_saves)}"] if class_.good_saves else []
    details += [f"{class_.style} spells by {class_.casts_by}"] if class_.casts_by else []
    return "" if class_ in basics.CLASSES.values() else f" ({', '.join(details)})"
