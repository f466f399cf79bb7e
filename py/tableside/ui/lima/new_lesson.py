"""Learning a skill, a spell or an ability, typed or from the library."""

from dataclasses import replace

import htpy as h

from tableside.content.pack import Entry, Pack
from tableside.core.refusal import Refusal
from tableside.core.words import folded
from tableside.lima import buying, gear, learning
from tableside.lima.character import Character, Outcome, Power
from tableside.lima.learning import Lesson

from ..parts import shelf
from ..runtime import Scene, Tap, Typed, dialog, move, on
from ..widgets import Form, Stepper, dialogs, grid
from .lesson_forms import Kind, PowerForm, blank, form_of, price_field


class _Learning(Form):
    def __init__(self, typed: Typed, character: Character, kind: Kind) -> None:
        if kind == "spell" and not character.skills:
            raise Refusal("A spell belongs to a skill. Learn the skill first.")
        self.character = character
        self.what = form_of(typed, character, blank(character, kind))
        self.level = Stepper(typed, "Level", 1)
        self.price = price_field(typed, character, "SP a level", "Stand-in price")

    def learnt(self, name: str) -> Outcome:
        return self._learn(self.character, self.what.lesson(name))

    def _learn(self, character: Character, lesson: Lesson) -> Outcome:
        lesson = replace(lesson, level=self.level.value)
        learnt, told = learning.learn(character, lesson, self.price.value)
        armed, used = (
            (learnt, "") if isinstance(lesson, Power) else gear.take_up(learnt, lesson.name)
        )
        return Outcome(armed, told).also(used)

    def taken(self, lesson: Lesson, entry: Entry) -> Outcome:
        """From the library, at the level and price in the form, and under any skill chosen."""
        if isinstance(lesson, Power) and isinstance(self.what, PowerForm):
            is_chosen = self.what.skill.is_touched or (lesson.kind == "spell" and not entry.under)
            lesson = (
                replace(lesson, skill=self.what.skill.value)
                if is_chosen
                else learning.placed(self.character, lesson, entry.under)
            )
        return self._learn(shelf.equipped(self.character, entry), lesson)

    def picks(self, scene: Scene, kind: Kind) -> h.Node:
        """What is not yet known, with that of known skills first."""
        skills = {folded(skill.name) for skill in self.character.skills}
        known = skills if kind == "skill" else {folded(p.name) for p in self.character.powers}
        is_chosen = isinstance(self.what, PowerForm) and self.what.skill.is_touched

        def lacks(entry: Entry) -> bool:
            return bool(entry.under) and not is_chosen and folded(entry.under) not in skills

        def pick(pack: Pack, entry: Entry) -> h.Node:
            control = on(take, kind, pack.id, entry.name)
            return shelf.pick(pack, entry, control, f"Needs {entry.under}" * lacks(entry))

        found = [
            hit for hit in shelf.offered(scene, "lima", kind) if folded(hit[1].name) not in known
        ]
        found.sort(key=lambda hit: lacks(hit[1]))
        return shelf.picker(scene, found, pick, name=self.what.name)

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
