"""Draw a sheet's effects as switches, and add, edit and remove them."""

from functools import lru_cache

import htpy as h
from markupsafe import Markup

from tableside.core import effects
from tableside.core.character import Character, Outcome
from tableside.core.entries import Effect
from tableside.core.game import game_of
from tableside.library import catalogue
from tableside.storage.documents import TABLE
from tableside.table import battle

from ...runtime import Scene, Tap, character_dialog, move, on
from ...widgets import button, panel
from ..library import keep_entry, shelf
from . import effect_forms, view_cache

_MOST_IN_A_NARROW_DIALOG = 20


@view_cache.section
def section(character: Character) -> h.Node:
    """Draw the list of effects."""
    targets = game_of(character).targets
    rows = [
        _row(e.key, e.name, e.active, targets.described(character, e), effects.time_left(e))
        for e in effects.switches(character)
    ]
    return bool(rows) and panel("Effects", h.ul(class_="list paired")[rows], style="bare effects")


def changed_targets(character: Character) -> set[str]:
    """Return the targets that an effect is changing, for the sheet to mark."""
    return {m.target for effect in character.effects if effect.active for m in effect.supplies}


def add_button() -> Markup:
    """Draw the button that adds an effect."""
    return button("Add effect", on(edit), "plain", "plus")


def present_turn(scene: Scene, character: Character) -> str:
    """Return whose turn an effect that starts now would count its rounds from."""
    return scene.store.read(TABLE).turn_for(character.id)


def describe_effect(character: Character, effect: Effect | None) -> str:
    """Say what a spell's effect changes, and for how long."""
    if effect is None:
        return ""
    details = [game_of(character).targets.described(character, effect), effects.time_left(effect)]
    return " · ".join(filter(None, details))


def started_by_casting(character: Character, effect: Effect | None) -> h.Node:
    """Draw a sentence about the effect that a spell starts, if it has one."""
    return (
        effect is not None
        and h.p[f"Casting starts {effect.name}: {describe_effect(character, effect)}."]
    )


@lru_cache(maxsize=200)
def _row(key: int, name: str, active: bool, *details: str) -> Markup:
    """Draw an effect, with its switch."""
    return Markup(
        h.li(class_={"off": not active})[
            button(name, on(edit, key), "plain grow", note=" · ".join(filter(None, details))),
            button(
                "On" if active else "Off",
                on(switch, key),
                "toggle",
                pressed=active,
                before=f"{name}: ",
            ),
        ]
    )


def _form(start: "shelf.Start[Character]", key: int) -> "effect_forms.EffectForm":
    """Return the form for an effect, filled in from the sheet or the library."""
    model = start.thing and (effects.own(start.character, start.thing.name) or start.thing)
    return effect_forms.EffectForm(start.typed, start.character, key, model)


@character_dialog
def edit(character: Character, scene: Scene, key: int = 0) -> h.Node:
    """Draw the form for an effect, or with no `key` for a new one."""
    form = _form(shelf.start(scene, character, "effect", key), key)
    found = [] if key else shelf.offered(scene, character.game, "effect")
    picks = shelf.effect_picker(scene, found, form.name, lambda picked: on(save, 0, picked))
    return keep_entry.form_dialog(
        scene,
        "effect",
        form.saved,
        form.name,
        form,
        title="Add an effect",
        picks=picks,
        submit=("Save" if key else "Add", on(save, key)),
        remove=on(remove, key),
        also=bool(form.saved.elapsed)
        and not character.must_cast(form.saved)
        and button("Start again", on(restart, key), "", "rotate-ccw"),
        style="wide" if len(found) > _MOST_IN_A_NARROW_DIALOG else "",
    )


@move
def save(character: Character, tap: Tap, key: int, picked: str = "") -> Outcome[Character]:
    """Save the effect that is entered, or start the one that was `picked`."""
    start = shelf.start(tap, character, "effect", key, picked)
    effect = _form(start, key).effect()
    if start.entry:
        turn = present_turn(tap, character)
        return catalogue.start(start.character, effect, turn)
    return battle.put_effect(tap.store.read(TABLE), character, effect)


@move
def switch(character: Character, tap: Tap, key: int) -> Outcome[Character]:
    """Switch an effect on or off."""
    return battle.switch_effect(tap.store.read(TABLE), character, key)


@move
def restart(character: Character, tap: Tap, key: int) -> Outcome[Character]:
    """Start an effect again, with its full duration."""
    return effects.restart(character, key, present_turn(tap, character))


@move
def remove(character: Character, tap: Tap, key: int) -> Outcome[Character]:
    """Remove an effect."""
    return effects.remove(character, key)
