"""Buying and editing skills, spells and abilities."""

from dataclasses import replace
from typing import Literal

import htpy as h

from tableside.content.pack import Entry, Pack
from tableside.core.keyed import Reference
from tableside.core.refusal import Refusal, why_not
from tableside.core.words import folded
from tableside.lima import buying, learning, stats
from tableside.lima.character import STATS, Character, Outcome, Power, Skill
from tableside.lima.learning import Lesson

from ..parts import shelf
from ..parts.effect_forms import CastEffect
from ..parts.trackers import uses_field
from ..runtime import (
    Scene,
    Tap,
    Typed,
    adjusting_move,
    dialog,
    move,
    on,
)
from ..widgets import (
    Code,
    Form,
    Number,
    Prose,
    Radios,
    Select,
    Stepper,
    Text,
    button,
    dialogs,
    grid,
    notice,
    panel,
    row,
    stand_in,
)
from . import corrections
from .damage import Damage

Kind = Literal["skill", "spell", "ability"]


def section(character: Character) -> h.Element:
    most, highest = (stats.number(character, key).value for key in ("KNO", "LVL"))
    return panel(
        "Skills, spells and abilities",
        [notice("Beyond Intelligence.", text) for text in learning.warnings(character)],
        h.p(".hint")[f"{learning.known(character)} of {most} known, up to level {highest}."],
        h.ul(".list")[[_line(character, lesson) for lesson in learning.in_order(character)]],
        row(
            button("Learn a skill", on(learn_form, "skill"), "", "plus"),
            button(
                "Learn a spell",
                on(learn_form, "spell"),
                "",
                "plus",
                why_not="" if character.skills else "Learn its skill first",
            ),
            button("Learn an ability", on(learn_form, "ability"), "", "plus"),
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
            on(improve, reference).repeating()
            if buying.is_free(character)
            else on(price_form, reference),
            why_not=why_not(learning.afford_level, character, lesson, 0),
            before=f"Improve {lesson.name}: ",
        ),
    ]


def _price(
    typed: Typed, character: Character, label: str = "Price in SP", hint: str = ""
) -> Stepper:
    return Stepper(typed, label, character.house_rules.level_price, called="The price", hint=hint)


@dialog
def price_form(scene: Scene, lesson: Reference) -> h.Node:
    character = scene.character(Character)
    known, price = learning.find(character, lesson), _price(scene.typed, character)
    return dialogs.frame(
        scene,
        f"{known.name} {known.level + 1}",
        price,
        dialogs.preview(lambda: learning.improve(character, known, price.value).told),
        submit=("Buy", on(improve, lesson)),
    )


@move
def improve(character: Character, tap: Tap, lesson: Reference) -> Outcome:
    price = _price(tap.typed, character).value
    return learning.improve(character, learning.find(character, lesson), price)


@adjusting_move
def take_back(character: Character, tap: Tap, lesson: Reference) -> Outcome:
    return learning.take_back(character, learning.find(character, lesson))


class _SkillForm(Form):
    def __init__(self, typed: Typed, saved: Skill) -> None:
        self.saved = saved
        self.name = Text(typed, "Name", saved.name if saved.key else "")
        self.stat = Radios(typed, "Its stat", STATS, saved.stat)

    def lesson(self, name: str) -> Lesson:
        return replace(self.saved, name=name, stat=self.stat.value)

    def draw(self) -> h.Node:
        return self.stat

    def details(self) -> h.Node:
        return None


class _PowerForm(Form):
    def __init__(self, typed: Typed, character: Character, saved: Power) -> None:
        skills = {skill.key: f"{skill.name} {skill.level}" for skill in character.skills}
        if saved.kind == "ability" or not skills:
            skills = {0: "No skill"} | skills
        self.saved = saved
        self.name = Text(typed, "Name", saved.name if saved.key else "")
        self.skill = Select(typed, "Under the skill", skills, saved.skill)
        self.cost = Number(
            typed, "PE cost", saved.cost or None, placeholder="0", called="The PE cost"
        )
        label = "Cast DC" if saved.kind == "spell" else "DC"
        self.dc = Number(typed, label, saved.dc, placeholder="none", called="The DC")
        self.damage = Damage(typed, "Damage, if any", saved)
        self.healing = Code(typed, "Healing, if any", saved.healing, placeholder="2d4 + 1")
        self.range = Text(typed, "Range", saved.range, placeholder="30 ft")
        self.duration = Text(typed, "Duration", saved.duration, placeholder="instant")
        self.description = Prose(typed, "Description", saved.description, rows=2)
        self.uses = uses_field(typed, character, saved.uses)
        self.effect = CastEffect(typed, character, saved.effect)

    def lesson(self, name: str) -> Lesson:
        return replace(
            self.saved,
            name=name,
            skill=self.skill.value,
            cost=self.cost.or_zero,
            dc=self.dc.optional,
            damage=self.damage.read.damage,
            critical=self.damage.read.critical,
            healing=self.healing.value,
            range=self.range.value,
            duration=self.duration.value,
            description=self.description.value,
            uses=self.uses.value,
            effect=self.effect.effect(self.saved.name, name),
        )

    def draw(self) -> h.Node:
        return [grid(self.skill, self.cost, self.dc), self.damage]

    def details(self) -> h.Node:
        return [
            grid(self.range, self.duration, self.healing, self.uses),
            self.description,
            self.effect,
        ]


def blank(character: Character, kind: Kind) -> Lesson:
    if kind == "skill":
        return Skill(name="New", stat="STR")
    under = character.skills[-1].key if kind == "spell" and character.skills else 0
    return Power(name="New", kind=kind, skill=under)


def form_of(typed: Typed, character: Character, saved: Lesson) -> _SkillForm | _PowerForm:
    """It draws all but `name`, so that a dialog can put something under that."""
    if isinstance(saved, Skill):
        return _SkillForm(typed, saved)
    return _PowerForm(typed, character, saved)


@dialog
def edit(scene: Scene, lesson: Reference) -> h.Node:
    character = scene.character(Character)
    saved = learning.find(character, lesson)
    form = form_of(scene.typed, character, saved)
    return shelf.form_dialog(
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
    form = form_of(tap.typed, character, learning.find(character, lesson))
    return learning.edit(character, form.lesson(form.name.value))


class _Learning(Form):
    def __init__(self, typed: Typed, character: Character, kind: Kind) -> None:
        if kind == "spell" and not character.skills:
            raise Refusal("A spell belongs to a skill. Learn the skill first.")
        self.character = character
        self.what = form_of(typed, character, blank(character, kind))
        self.level = Stepper(typed, "Level", 1)
        self.price = _price(typed, character, "SP a level", "Stand-in price")

    def learnt(self, name: str) -> Outcome:
        lesson = replace(self.what.lesson(name), level=self.level.value)
        return learning.learn(self.character, lesson, self.price.value)

    def taken(self, lesson: Lesson, entry: Entry) -> Outcome:
        """From the library, at the level and price in the form, and under any skill chosen."""
        if isinstance(lesson, Power) and isinstance(self.what, _PowerForm):
            is_chosen = self.what.skill.is_touched or (lesson.kind == "spell" and not entry.under)
            lesson = (
                replace(lesson, skill=self.what.skill.value)
                if is_chosen
                else learning.placed(self.character, lesson, entry.under)
            )
        lesson = replace(lesson, level=self.level.value)
        return learning.learn(shelf.equipped(self.character, entry), lesson, self.price.value)

    def picks(self, scene: Scene, kind: Kind) -> h.Node:
        """What is not yet known, with that of known skills first."""
        skills = {folded(skill.name) for skill in self.character.skills}
        known = skills if kind == "skill" else {folded(p.name) for p in self.character.powers}
        is_chosen = isinstance(self.what, _PowerForm) and self.what.skill.is_touched

        def lacks(entry: Entry) -> bool:
            return bool(entry.under) and not is_chosen and folded(entry.under) not in skills

        def pick(pack: Pack, entry: Entry) -> h.Node:
            control = on(take, kind, pack.id, entry.name)
            return shelf.pick(pack, entry, control, f"Needs {entry.under}" * lacks(entry))

        found = [
            hit for hit in shelf.offered(scene, "lima", kind) if folded(hit[1].name) not in known
        ]
        found.sort(key=lambda hit: lacks(hit[1]))
        return shelf.picker(scene, found, pick, name=self.what.name) or False

    def _foreseen(self) -> str:
        """The price and any refusal show before there is a name."""
        if not self.what.name.is_blank:
            return self.learnt(self.what.name.value).told
        cost = self.character.sp - self.learnt("…").character.sp
        return f"This costs {cost} SP." if cost else "This is free."

    def draw(self) -> h.Node:
        price = not buying.is_free(self.character) and self.price
        bought = [grid(self.level, price), dialogs.preview(self._foreseen)]
        return [self.what, bought, self.what.details()]


@dialog
def learn_form(scene: Scene, kind: Kind) -> h.Node:
    form = _Learning(scene.typed, scene.character(Character), kind)
    title = f"Learn {'an' if kind == 'ability' else 'a'} {kind}"
    return shelf.form_dialog(
        scene,
        kind,
        form.what.saved,
        form.what.name,
        form,
        title=title,
        picks=form.picks(scene, kind),
        submit=("Learn", on(learn, kind)),
    )


@move
def take(character: Character, tap: Tap, kind: Kind, pack: str, name: str) -> Outcome:
    form = _Learning(tap.typed, character, kind)
    return form.taken(*shelf.copied(tap, character, kind, pack, name))


@move
def learn(character: Character, tap: Tap, kind: Kind) -> Outcome:
    form = _Learning(tap.typed, character, kind)
    return form.learnt(form.what.name.value)
