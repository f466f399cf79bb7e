"""List, improve and edit the skills, spells and abilities that are known."""

import htpy as h

from tableside.core.keyed import Reference
from tableside.core.refusal import why_not
from tableside.lima import lessons, purchases, stats
from tableside.lima.character import Character, Outcome, Power, Skill
from tableside.lima.lessons import Lesson

from ..parts.library import keep_entry
from ..runtime import Scene, Tap, adjusting_move, character_dialog, move, on
from ..widgets import button, dialogs, notice, panel, row, stand_in
from . import corrections
from .lesson_forms import form_of, price_field
from .new_lesson import learn_form


def section(character: Character) -> h.Element:
    """Draw the list of skills, spells and abilities."""
    most, highest = (stats.number(character, key).value for key in ("KNO", "LVL"))
    return panel(
        "Skills, spells and abilities",
        [notice("Beyond Intelligence.", text) for text in lessons.warnings(character)],
        h.p(".hint")[f"{lessons.count_known(character)} of {most} known, up to level {highest}."],
        h.ul(".list.lessons")[[_line(character, lesson) for lesson in lessons.in_order(character)]],
        learn_buttons(character),
        stand_in(
            f"LiMa gives no price. {character.house_rules.level_price} SP a level is filled in, "
            "and you can change it. A skill’s level adds to its rolls and its spells’. "
            "A spell’s own level adds to no number: what it does is for the DM."
        ),
    )


def learn_buttons(character: Character) -> h.Element:
    """Draw the buttons that learn a skill, a spell or an ability."""
    return row(
        button("Learn a skill", on(learn_form, "skill"), "", "plus"),
        button(
            "Learn a spell",
            on(learn_form, "spell"),
            "",
            "plus",
            why_not="" if character.skills else "Learn its skill first",
        ),
        button("Learn an ability", on(learn_form, "ability"), "", "plus"),
    )


def _line(character: Character, lesson: Lesson) -> h.Element:
    """Draw a skill, spell or ability, with the button that improves it."""
    reference, price = lessons.reference(lesson), character.house_rules.level_price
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
        not purchases.is_locked(character) and fewer,
        button(
            "+1" if purchases.is_free(character) else f"+1 for {price} SP",
            on(improve, reference).repeating()
            if purchases.is_free(character)
            else on(price_form, reference),
            why_not=why_not(lessons.afford_level, character, lesson, 0),
            before=f"Improve {lesson.name}: ",
        ),
    ]


@character_dialog
def price_form(character: Character, scene: Scene, lesson: Reference) -> h.Node:
    """Ask for the price of the next level, and say what it gives."""
    known, price = lessons.find(character, lesson), price_field(scene.typed, character)
    return dialogs.frame(
        scene,
        f"{known.name} {known.level + 1}",
        h.p[f"This level gives {lessons.next_level_gives(known)}."],
        price,
        dialogs.preview(lambda: lessons.improve(character, known, price.value).told),
        submit=("Buy", on(improve, lesson).costing()),
    )


@move
def improve(character: Character, tap: Tap, lesson: Reference) -> Outcome:
    """Buy the next level of a skill, spell or ability."""
    price = price_field(tap.typed, character).value
    return lessons.improve(character, lessons.find(character, lesson), price)


@adjusting_move
def take_back(character: Character, tap: Tap, lesson: Reference) -> Outcome:
    """Take back a level of a skill, spell or ability."""
    return lessons.take_back(character, lessons.find(character, lesson))


@character_dialog
def edit(character: Character, scene: Scene, lesson: Reference) -> h.Node:
    """Draw the form for a skill, spell or ability that is known."""
    saved = lessons.find(character, lesson)
    form = form_of(scene.typed, character, saved)
    return keep_entry.form_dialog(
        scene,
        "skill" if isinstance(saved, Skill) else saved.kind,
        saved,
        form.name,
        [form, form.details()],
        title=saved.name,
        also=button("Correct or remove", on(corrections.lesson_form, lesson), "plain", "pencil"),
        submit=("Save", on(save, lesson)),
    )


@move
def save(character: Character, tap: Tap, lesson: Reference) -> Outcome:
    """Save the changes to a skill, spell or ability."""
    form = form_of(tap.typed, character, lessons.find(character, lesson))
    return lessons.edit(character, form.lesson(form.name.value))
