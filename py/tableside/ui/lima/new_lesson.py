"""Learn a skill, a spell or an ability, typed or from the library."""

from contextlib import suppress
from dataclasses import replace

import htpy as h

from tableside.core.refusal import Refusal
from tableside.core.words import folded
from tableside.library.pack import Entry, Pack
from tableside.lima import lessons, purchases
from tableside.lima.character import Character, Outcome, Power

from ..parts.library import keep_entry, shelf
from ..runtime import Scene, Tap, character_dialog, move, on
from ..widgets import Form, Stepper, dialogs, grid
from .lesson_forms import LessonKind, PowerForm, blank, form_of, price_field


class _Learning(Form):
    """Ask what is learnt, to which level, and at what price."""

    def __init__(
        self, scene: Scene, character: Character, kind: LessonKind, picked: str = ""
    ) -> None:
        if kind == "spell" and not character.skills:
            raise Refusal("A spell belongs to a skill. Learn the skill first.")
        self.character, typed, lesson, self.entry = shelf.start(scene, character, kind, 0, picked)
        if self.entry and isinstance(lesson, Power):
            with suppress(Refusal):  # until its skill is learnt, or another is chosen
                lesson = lessons.under_skill(character, lesson, self.entry.under)
        self.what = form_of(typed, self.character, lesson or blank(character, kind))
        self.level = Stepper(typed, "Level", 1)
        self.price = price_field(typed, character, "SP a level", "Stand-in price")

    @property
    def cost(self) -> int:
        """Return the price in SP, as far as it can be read."""
        if purchases.is_free(self.character):
            return 0
        return (self.level.so_far or 0) * (self.price.so_far or 0)

    def learnt(self, name: str) -> Outcome:
        """Have the character learn it, under `name`."""
        lesson = replace(self.what.lesson(name), level=self.level.value)
        if self.entry and isinstance(lesson, Power) and not self._has_chosen_a_skill():
            lesson = lessons.under_skill(self.character, lesson, self.entry.under)
        return lessons.learn(self.character, lesson, self.price.value)

    def _has_chosen_a_skill(self) -> bool:
        return isinstance(self.what, PowerForm) and self.what.skill.is_touched

    def picks(self, scene: Scene, kind: LessonKind) -> h.Node:
        """Draw what the library has and the character lacks, those under known skills first."""
        skills = {folded(skill.name) for skill in self.character.skills}
        known = skills if kind == "skill" else {folded(p.name) for p in self.character.powers}
        is_chosen = self._has_chosen_a_skill()

        price = "" if purchases.is_free(self.character) else f"{self.cost} SP"

        def lacks(entry: Entry) -> bool:
            return bool(entry.under) and not is_chosen and folded(entry.under) not in skills

        def pick(pack: Pack, entry: Entry) -> h.Node:
            control = on(learn, kind, shelf.pick_key(pack, entry)).costing(self.cost)
            return shelf.pick(
                pack, entry, control, f"Needs {entry.under}" if lacks(entry) else "", price
            )

        found = [
            hit for hit in shelf.offered(scene, "lima", kind) if folded(hit[1].name) not in known
        ]
        found.sort(key=lambda hit: lacks(hit[1]))
        return shelf.picker(scene, found, pick, name=self.what.name)

    def _foreseen(self) -> str:
        """Say what learning it would do. The price and any refusal show before it has a name."""
        if not self.what.name.is_blank:
            return self.learnt(self.what.name.value).told
        cost = self.character.sp - self.learnt("…").character.sp
        return f"This costs {cost} SP." if cost else "This is free."

    def draw(self) -> h.Node:
        price = not purchases.is_free(self.character) and self.price
        bought = [grid(self.level, price), dialogs.preview(self._foreseen)]
        return [self.what, bought, self.what.details()]


@character_dialog
def learn_form(character: Character, scene: Scene, kind: LessonKind) -> h.Node:
    """Draw the form for a new skill, spell or ability."""
    form = _Learning(scene, character, kind)
    title = f"Learn {'an' if kind == 'ability' else 'a'} {kind}"
    return keep_entry.form_dialog(
        scene,
        kind,
        form.what.saved,
        form.what.name,
        form,
        title=title,
        picks=form.picks(scene, kind),
        submit=("Learn", on(learn, kind).costing(form.cost)),
    )


@move
def learn(character: Character, tap: Tap, kind: LessonKind, picked: str = "") -> Outcome:
    """Learn what is entered or `picked`."""
    form = _Learning(tap, character, kind, picked)
    return form.learnt(form.what.name.value)
