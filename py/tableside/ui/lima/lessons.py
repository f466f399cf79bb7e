"""Buying and editing skills, spells and abilities."""

from dataclasses import replace

import htpy as h

from tableside.core.refusal import Refusal, why_not
from tableside.lima import buying, learning, stats
from tableside.lima.character import STATS, Character, Outcome, Power, Skill
from tableside.lima.learning import Lesson

from ..controls import dialog, move, on, step
from ..form import Form
from ..scene import Scene, Tap
from ..widgets import button, dialogs, fields, notice, panel, row, stand_in
from . import corrections, damage


def warnings(character: Character) -> h.Node:
    return [notice("Beyond Intelligence.", text) for text in learning.warnings(character)]


def section(character: Character) -> h.Element:
    most, highest = (stats.number(character, key).value for key in ("KNO", "LVL"))
    ordered: list[Lesson] = []
    for skill in character.skills:
        ordered += [skill, *(power for power in character.powers if power.skill == skill.key)]
    ordered += [power for power in character.powers if not power.skill]
    return panel(
        "Skills, spells and abilities",
        warnings(character),
        h.p(".hint")[f"{learning.known(character)} of {most} known, up to level {highest}."],
        h.ul(".list")[[_line(character, lesson) for lesson in ordered]],
        row(
            button("Learn a skill", on(edit, kind="skill"), "", "plus"),
            button(
                "Learn a spell",
                on(edit, kind="spell"),
                "",
                "plus",
                why_not="" if character.skills else "Learn its skill first",
            ),
            button("Learn an ability", on(edit, kind="ability"), "", "plus"),
        ),
        stand_in(
            f"LiMa gives no price. {character.house_rules.level_price} SP a level is filled in, "
            "and you can change it."
        ),
    )


def _line(character: Character, lesson: Lesson) -> h.Element:
    reference, price = learning.reference(lesson), character.house_rules.level_price
    note = (
        f"skill · {lesson.stat}"
        if isinstance(lesson, Skill)
        else f"{lesson.kind} · {lesson.cost} PE"
    )
    fewer = button(
        f"Take back {lesson.name}", on(take_back, lesson=reference).repeating(), "icon", "minus"
    )
    return h.li(class_={"under": isinstance(lesson, Power) and lesson.skill})[
        button(lesson.name, on(edit, lesson=reference), "plain grow", note=note),
        h.b[lesson.level],
        not buying.is_locked(character) and fewer,
        button(
            "+1" if buying.is_free(character) else f"+1 for {price} SP",
            on(improve, lesson=reference, price=price).repeating()
            if buying.is_free(character)
            else on(price_form, lesson=reference, price=price),
            why_not=why_not(learning.improve, character, lesson, 0),
            before=f"Improve {lesson.name}: ",
        ),
    ]


@dialog
def price_form(scene: Scene) -> h.Node:
    character, form = scene.character(Character), scene.form
    lesson = learning.find(character, form["lesson"])
    return dialogs.frame(
        scene,
        f"{lesson.name} {lesson.level + 1}",
        fields.stepper(form, "Price in SP", "price"),
        dialogs.preview(lambda: learning.improve(character, lesson, form.whole("price")).told),
        submit=("Buy", on(improve)),
    )


@move
def improve(character: Character, tap: Tap) -> Outcome:
    return learning.improve(
        character, learning.find(character, tap.form["lesson"]), tap.form.whole("price")
    )


@step
def take_back(character: Character, tap: Tap) -> Outcome:
    return learning.take_back(character, learning.find(character, tap.form["lesson"]))


def _edited(character: Character, form: Form) -> Lesson:
    if "lesson" in form:
        return learning.find(character, form["lesson"])
    if form["kind"] == "skill":
        return Skill(name="New", stat="STR")
    if form["kind"] == "ability":
        return Power(name="New", kind="ability")
    if not character.skills:
        raise Refusal("A spell belongs to a skill. Learn the skill first.")
    return Power(name="New", skill=character.skills[-1].key)


@dialog
def edit(scene: Scene) -> h.Node:
    character, form = scene.character(Character), scene.form
    lesson = _edited(character, form)
    name = fields.text(form, "Name", "name", lesson.name if lesson.key else "")
    details = (
        fields.radios(form, "Its stat", "stat", STATS, lesson.stat)
        if isinstance(lesson, Skill)
        else _power_fields(character, form, lesson)
    )
    if lesson.key:
        correct = on(corrections.lesson_form, lesson=form["lesson"])
        return dialogs.frame(
            scene,
            f"Edit {lesson.name}",
            name,
            details,
            also=button("Correct or remove", correct, "plain", "pencil"),
            submit=("Save", on(save)),
        )
    price = fields.stepper(
        form, "SP a level", "price", character.house_rules.level_price, hint="Stand-in price"
    )
    return dialogs.frame(
        scene,
        f"Learn {'an' if form['kind'] == 'ability' else 'a'} {form['kind']}",
        name,
        details,
        fields.grid(
            fields.stepper(form, "Level", "level", 1), not buying.is_free(character) and price
        ),
        dialogs.preview(lambda: _foreseen(character, form)),
        submit=("Learn", on(save)),
    )


def _foreseen(character: Character, form: Form) -> str:
    """The price and any refusal show before there is a name."""
    if form.text("name"):
        return _saved(character, form).told
    cost = character.sp - _saved(character, Form(form, name="…")).character.sp
    return f"This costs {cost} SP." if cost else "This is free."


def _power_fields(character: Character, form: Form, power: Power) -> h.Node:
    skills = {"0": "No skill"} if power.kind == "ability" else {}
    skills |= {str(skill.key): f"{skill.name} {skill.level}" for skill in character.skills}
    numbers = fields.grid(
        fields.select(form, "Under the skill", "skill", skills, power.skill),
        fields.number(form, "PE cost", "cost", power.cost or "", placeholder="0"),
        fields.number(
            form, "Cast DC" if power.kind == "spell" else "DC", "dc", power.dc, placeholder="none"
        ),
    )
    return [numbers, damage.field(form, "Damage, if any", power)]


def _saved(character: Character, form: Form) -> Outcome:
    lesson = replace(_edited(character, form), name=form.text("name"))
    if isinstance(lesson, Skill):
        lesson = replace(lesson, stat=form.choice("stat", STATS))
    else:
        cost, dc = form.or_zero("cost", "The PE cost"), form.optional("dc", "The DC")
        lesson = replace(
            lesson,
            skill=form.whole("skill"),
            cost=cost,
            dc=dc,
            damage=damage.read(form),
            critical=None,
        )
    if lesson.key:
        return learning.edit(character, lesson)
    return learning.learn(
        character, replace(lesson, level=form.whole("level")), form.whole("price", "The price")
    )


@move
def save(character: Character, tap: Tap) -> Outcome:
    return _saved(character, tap.form)
