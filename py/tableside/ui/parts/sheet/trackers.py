"""Draw a sheet's trackers, the form for one, and the field by which something spends one."""

from dataclasses import replace
from functools import lru_cache

import htpy as h
from markupsafe import Markup

from tableside.core import keyed, trackers
from tableside.core.character import Character, Outcome
from tableside.core.entries import Tracker
from tableside.core.game import game_of
from tableside.core.refusal import why_not

from ...runtime import Scene, Tap, Typed, adjusting_move, character_dialog, move, on
from ...widgets import (
    Code,
    Form,
    Question,
    Select,
    Stepper,
    Text,
    button,
    dialogs,
    grid,
    panel,
    remove_button,
)
from . import modifiers, view_cache

_BLANK = Tracker(name="New", maximum=1, left=1)
_RESTORED = {True: "By a new day", False: "Never"}


@view_cache.section
def section(character: Character) -> h.Node:
    """Draw the list of trackers."""
    rows = [_row(tracker) for tracker in character.trackers]
    return bool(rows) and panel("Trackers", h.ul(class_="list paired")[rows], style="bare trackers")


def add_button() -> Markup:
    """Draw the button that adds a tracker."""
    return button("Add tracker", on(edit), "plain", "plus")


@lru_cache(maxsize=200)
def _row(tracker: Tracker) -> Markup:
    """Draw a tracker, with buttons to use one and to regain one."""
    name, key = tracker.name, tracker.key
    fewer, more = on(spend, key).repeating(), on(regain, key).repeating()
    return Markup(
        h.li(class_={"off": not tracker.left})[
            button(name, on(edit, key), "plain grow", note="each day" if tracker.daily else ""),
            button(f"Use one: {name}", fewer, "icon", "minus", off=not tracker.left),
            h.b(".count")[tracker.left, h.small[f" of {tracker.maximum}"]],
            button(
                f"Regain one: {name}", more, "icon", "plus", off=tracker.left == tracker.maximum
            ),
        ]
    )


class _Uses(Select[str]):
    """Ask for a tracker, if there is any to choose."""

    def draw(self) -> h.Node:
        return len(self.options) > 1 and super().draw()


def uses_field(
    typed: Typed, character: Character, saved: str, label: str = "Spends one of"
) -> Select[str]:
    """Return a field for the name of a tracker, or "". It takes no room if there is none."""
    names = {tracker.name: tracker.name for tracker in character.trackers}
    used = trackers.named(character, saved)
    return _Uses(typed, label, {"": "Nothing"} | names, used.name if used else "")


class _TrackerForm(Form):
    """Ask for a tracker."""

    def __init__(self, typed: Typed, character: Character, key: int) -> None:
        self.saved = saved = keyed.edited(character.trackers, key, _BLANK)
        self.name = Text(
            typed, "What it counts", saved.name if key else "", placeholder="Arrows, wand charges"
        )
        self.character, self.grows = character, bool(game_of(character).targets.words)
        self.formula = Code(typed, "Or a formula", saved.formula, placeholder="3 + Cha")
        self.level_of = modifiers.LevelOf(typed, character, saved.level_of, self.formula.text, "")
        most = saved.maximum if key else None
        if not (self.formula.is_blank or why_not(self._by_formula)):
            most = self._by_formula().maximum
        self.maximum = Stepper(typed, "How many when full", most)
        # What is spent stays spent when the maximum changes.
        left = max(0, (self.maximum.so_far or 0) - (saved.maximum - saved.left))
        self.left = Stepper(typed, "Left now", None if self.maximum.is_blank else left)
        usual = saved.daily if key else trackers.is_usually_daily(self.name.value)
        self.daily = Question(typed, "When is it restored?", _RESTORED, usual)

    def _by_formula(self) -> Tracker:
        """Return the tracker with the maximum that the typed formula gives."""
        tracker = replace(self.saved, formula=self.formula.value, level_of=self.level_of.value)
        return trackers.recompute(self.character, tracker)

    def tracker(self) -> Tracker:
        """Return the tracker. A number typed over what the formula gives takes its place."""
        followed = self._by_formula()
        return replace(
            followed,
            formula=followed.formula if followed.maximum == self.maximum.value else "",
            name=self.name.required,
            maximum=self.maximum.value,
            left=self.left.value,
            daily=self.daily.answer,
        )

    def draw(self) -> h.Node:
        hint = "A weapon, a spell or an effect can then spend it: choose it as you edit them."
        return [
            self.name,
            grid(self.maximum, self.left, self.grows and [self.formula, self.level_of]),
            self.daily,
            h.p(".hint")[hint],
        ]


@character_dialog
def edit(character: Character, scene: Scene, key: int = 0) -> h.Node:
    """Draw the form for a tracker, or with no `key` for a new one."""
    form = _TrackerForm(scene.typed, character, key)
    return dialogs.frame(
        scene,
        f"Edit {form.saved.name}" if key else "Add a tracker",
        form,
        also=bool(key) and remove_button(on(remove, key)),
        submit=("Save" if key else "Add", on(save, key)),
    )


@move
def save(character: Character, tap: Tap, key: int) -> Outcome[Character]:
    """Save the tracker that is entered."""
    return trackers.put(character, _TrackerForm(tap.typed, character, key).tracker())


@move
def remove(character: Character, tap: Tap, key: int) -> Outcome[Character]:
    """Remove a tracker."""
    return trackers.remove(character, key)


@adjusting_move
def spend(character: Character, tap: Tap, key: int) -> Outcome[Character]:
    """Use one from a tracker."""
    return trackers.spend(character, key)


@adjusting_move
def regain(character: Character, tap: Tap, key: int) -> Outcome[Character]:
    """Give one back to a tracker."""
    return trackers.regain(character, key)
