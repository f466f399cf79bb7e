"""Buy and edit skills, spells and abilities ("lessons"), within what Intelligence allows."""

from dataclasses import replace

from tableside.core import keyed, trackers
from tableside.core.keyed import Reference
from tableside.core.refusal import Refusal
from tableside.core.words import listed

from . import gear, ledger, purchases, stats
from .character import Character, Outcome, Power, Skill
from .formulas import FORMULAS
from .targets import TARGETS

Lesson = Skill | Power


def count_known(character: Character) -> int:
    """Count a character's skills, spells and abilities."""
    return len(character.skills) + len(character.powers)


def in_order(character: Character) -> list[Lesson]:
    """Return each skill followed by its spells and abilities, and then those of no skill."""
    groups: dict[int, list[Lesson]] = {skill.key: [skill] for skill in character.skills}
    for power in character.powers:
        groups.setdefault(power.skill, []).append(power)
    return [lesson for group in groups.values() for lesson in group]


def learn(character: Character, lesson: Lesson, price: int) -> Outcome:
    """Buy something new up to its level, at `price` a level."""
    most = stats.number(character, "KNO").value
    if count_known(character) >= most and not _beyond_limits(character):
        needed = -(-(count_known(character) + 1) // FORMULAS["KNO"].times)
        raise Refusal(f"Knowing {count_known(character) + 1} things needs INT {needed}.")
    _refuse_level(character, lesson)
    character = _put(character, replace(lesson, key=0))
    learnt = character.skills[-1] if isinstance(lesson, Skill) else character.powers[-1]
    cost = 0 if purchases.is_free(character) else price * lesson.level
    if cost > character.sp:
        raise Refusal(f"Needs {cost} SP; {character.name} has {character.sp}.")
    for level in range(1, lesson.level + 1):
        character = _pay(character, replace(learnt, level=level), price).character
    paid = f" for {cost} SP" if cost else ""
    told = f"{character.name} learns {lesson.name} {lesson.level}{paid}."
    learning = Outcome(character, told)
    return (
        learning.then(gear.assign_awaited_skills(character))
        if isinstance(learnt, Skill)
        else learning
    )


def under_skill(character: Character, power: Power, skill: str) -> Power:
    """Return a power from elsewhere under the skill of that name.

    A spell with none takes the latest.
    """
    if own := keyed.named(character.skills, skill):
        return replace(power, skill=own.key)
    if skill:
        raise Refusal(f"{power.name} belongs to {skill}. Learn that skill first.")
    latest = character.skills[-1].key if power.kind == "spell" and character.skills else 0
    return replace(power, skill=latest)


def afford_level(character: Character, lesson: Lesson, price: int) -> None:
    """Refuse as `improve` would, at no cost however many buttons ask."""
    _refuse_level(character, replace(lesson, level=lesson.level + 1))
    if not purchases.is_free(character):
        ledger.afford(character, price)


def improve(character: Character, lesson: Lesson, price: int) -> Outcome:
    """Buy one more level of a skill, spell or ability."""
    raised = replace(lesson, level=lesson.level + 1)
    _refuse_level(character, raised)
    return _pay(_put(character, raised), raised, price)


def next_level_gives(lesson: Lesson) -> str:
    """Say what one more level would bring."""
    if isinstance(lesson, Skill):
        return (
            f"+1 on its rolls, a boost of up to +{lesson.level + 1}, "
            f"and spells and abilities up to level {lesson.level + 1}"
        )
    if lesson.skill:
        return "whatever the DM rules, since LiMa gives it no numbers and its skill makes the roll"
    return "+1 on its roll"


def take_back(character: Character, lesson: Lesson) -> Outcome:
    """Take back one level. Taking back the first forgets it."""
    purchases.refuse_if_locked(character)
    lowered = _at_level(character, lesson, lesson.level - 1)
    return purchases.refund(lowered, f"{lesson.name} {lesson.level}", reference(lesson))


def correct_level(
    character: Character, lesson: Lesson, level: int, reason: str, *, repay: bool = True
) -> Outcome:
    """Set a level by hand, where 0 forgets it. `repay` returns what was paid for any that go."""
    if level == lesson.level:
        raise Refusal("Change what is wrong first.")
    if level > lesson.level:
        _refuse_above_its_skill(character, replace(lesson, level=level))
    what = f"{lesson.name} {lesson.level} → {level or 'forgotten'}"
    after = _at_level(character, lesson, level)
    return purchases.record_correction(after, {reference(lesson): level}, what, reason, repay=repay)


def edit(character: Character, lesson: Lesson) -> Outcome:
    """Change anything but the level, which has to be bought."""
    old = find(character, reference(lesson))
    lesson = replace(lesson, level=old.level)
    if isinstance(lesson, Power) and isinstance(old, Power) and lesson.skill != old.skill:
        _refuse_level(character, lesson)
    edited = _put(character, lesson).retarget_modifiers(old.name, lesson.name)
    change = Outcome(edited, f"{character.name} changes {lesson.name}.")
    return change.then(gear.assign_awaited_skills(edited)) if isinstance(lesson, Skill) else change


def warnings(character: Character) -> list[str]:
    """List what is known beyond the present Intelligence. Nothing is deleted for it."""
    most, highest = (stats.number(character, key).value for key in ("KNO", "LVL"))
    lessons: list[Lesson] = [*character.skills, *character.powers]
    found = []
    if len(lessons) > most:
        found.append(f"{len(lessons)} things are known, but Intelligence now allows {most}.")
    if above := [lesson.name for lesson in lessons if lesson.level > highest]:
        found.append(f"Intelligence now allows level {highest}. Above it: {listed(above)}.")
    return found


def reference(lesson: Lesson) -> Reference:
    """Return the reference to a skill or a power, such as "skill 3"."""
    return Reference.to("skill" if isinstance(lesson, Skill) else "power", lesson.key)


def find(character: Character, reference: str) -> Lesson:
    """Return the skill or the power that a reference points to."""
    sought = Reference(reference)
    if sought.kind == "skill":
        return keyed.find(character.skills, sought.key)
    return keyed.find(character.powers, sought.key)


def _beyond_limits(character: Character) -> bool:
    """Tell whether INT sets no limit, since a paper sheet is copied as it stands."""
    return character.is_being_copied


def _at_level(character: Character, lesson: Lesson, level: int) -> Character:
    if isinstance(lesson, Skill):
        above = [p.name for p in character.powers if p.skill == lesson.key and p.level > level]
        if above:
            raise Refusal(f"First lower {listed(above)}, which cannot pass {lesson.name}.")
    return _put(character, replace(lesson, level=level)) if level else _forget(character, lesson)


def _refuse_above_its_skill(character: Character, lesson: Lesson) -> None:
    if isinstance(lesson, Power) and lesson.skill:
        skill = keyed.find(character.skills, lesson.skill)
        if lesson.level > skill.level:
            raise Refusal(f"Level {lesson.level} needs {skill.name} {lesson.level}.")


def _refuse_level(character: Character, lesson: Lesson) -> None:
    _refuse_above_its_skill(character, lesson)
    if lesson.level > stats.number(character, "LVL").value and not _beyond_limits(character):
        needed = lesson.level * FORMULAS["LVL"].over
        raise Refusal(f"Level {lesson.level} needs INT {needed}.")


def _pay(character: Character, lesson: Lesson, price: int) -> Outcome:
    return purchases.pay(
        character, price, f"{lesson.name} {lesson.level}", reference(lesson), lesson.level
    )


def _put(character: Character, lesson: Lesson) -> Character:
    if isinstance(lesson, Skill):
        keyed.refuse_twin(character.skills, lesson)
        return character.with_entry("skills", lesson)
    keyed.refuse_twin(character.powers, lesson)
    if lesson.kind == "spell" and not lesson.skill:
        raise Refusal("A spell belongs to a skill. Learn the skill first.")
    TARGETS.refuse_strays(lesson.effect)
    trackers.refuse_unknown(character, lesson.uses)
    return character.with_entry("powers", lesson)


def _forget(character: Character, lesson: Lesson) -> Character:
    if isinstance(lesson, Power):
        return character.without_entry("powers", lesson.key)
    return gear.unassign_skill(character, lesson).without_entry("skills", lesson.key)
