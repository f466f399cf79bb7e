"""Choose a race, a class, an alignment and a kit in the builder."""

from dataclasses import replace

import htpy as h

from tableside.core import words
from tableside.core.modifiers import changes_in
from tableside.core.words import signed
from tableside.lionheart import creation, points, scores, weapons
from tableside.lionheart.character import ABILITIES, ALIGNMENTS, Alignment, Character, Outcome
from tableside.lionheart.classes import suggested
from tableside.lionheart.edits import equipment
from tableside.lionheart.facts.class_table import ClassRules
from tableside.lionheart.facts.terms import Ability
from tableside.lionheart.stand_ins import basics, common_arms

from ...parts.library import keep_entry, shelf
from ...runtime import Scene, Tap, Typed, adjusting_move, character_dialog, move, on
from ...widgets import button, dialogs, grid, group, panel, stand_in
from .. import class_suggestions
from . import forms

_ELSEWHERE = "typed, or from the library"


def race_panel(draft: Character) -> h.Element:
    """Draw the choice of race."""
    name = draft.race.name if draft.race else ""
    fixed = [
        button(
            race.name,
            on(choose_race, race=race.name),
            note=forms.adjustments(race),
            pressed=race == draft.race,
        )
        for race in basics.RACES.values()
    ]
    is_versatile = draft.race and name in basics.VERSATILE_RACES
    changes = changes_in(draft.race.modifiers if draft.race and is_versatile else (), ABILITIES)
    wanted = creation.most_wanted(draft)
    favoured = next((ability for ability in ABILITIES if ability in changes), wanted)
    versatile = [
        button(
            race,
            on(choose_race, race=race, ability=favoured),
            note=f"{signed(basics.VERSATILE_BONUS)} to one score",
            pressed=race == name,
        )
        for race in basics.VERSATILE_RACES
    ]
    typed = (
        bool(draft.race)
        and draft.race != basics.RACES.get(name)
        and name not in basics.VERSATILE_RACES
    )
    bonus = bool(is_versatile) and group(
        "The bonus goes to",
        [button(a, on(choose_race, race=name, ability=a), pressed=a in changes) for a in ABILITIES],
    )
    other = button(
        name if typed else "Another race…", on(race_form), note=_ELSEWHERE, pressed=typed
    )
    return panel(
        "Race",
        h.div(".options")[versatile, fixed, other],
        bonus,
        stand_in("These races follow Pathfinder. A race never changes the LP maximum."),
    )


def class_panel(draft: Character) -> h.Element:
    """Draw the choice of class."""
    chosen = draft.levels[0].class_ if draft.levels else None
    listed = [
        button(
            name,
            on(choose_class, name),
            note=f"{class_.rules.about} · d{class_.hit_die}" if class_.rules else "",
            pressed=class_ == chosen,
        )
        for name, class_ in class_suggestions.starter_classes().items()
    ]
    typed = chosen if chosen not in basics.CLASSES.values() else None
    other = button(
        typed.name if typed else "Another class…",
        on(class_form),
        note=_ELSEWHERE,
        pressed=bool(typed),
    )
    return panel(
        "Class",
        h.div(".options.callings")[listed, other],
        stand_in("The classes follow Pathfinder. The die gives HP at each level."),
    )


def alignment_panel(draft: Character) -> h.Element:
    """Draw the choice of alignment, with the LP that each regains."""
    maximum = scores.lp_maximum(draft).value
    options = [
        button(
            alignment.capitalize(),
            on(align, alignment=alignment),
            note=f"{points.daily_regain(maximum, alignment)} LP each morning" if draft.dice else "",
            pressed=alignment == draft.alignment,
        )
        for alignment in ALIGNMENTS
    ]
    return panel("Alignment", h.div(".options.starts")[options])


def start_panel(draft: Character) -> h.Node:
    """Draw the offer of the class's ready-made start, if it has one."""
    name, rules = next(iter(draft.class_rules.items()), ("", None))
    if rules is None or not rules.suggests.items:
        return None
    magic = ["spells"] if rules.slots and any(rules.slots[0]) else []
    brings = words.listed([*map(str.lower, rules.suggests.items), "skills", "feats", *magic])
    key = button(
        f"The {name.lower()}’s start",
        on(choose_start, not draft.takes_start),
        "",
        "backpack",
        note=f"{words.capital(brings)} that suit the class. Any of it can be changed later.",
        pressed=draft.takes_start,
    )
    too_low = suggested.shortfall(draft)
    return panel(
        "Ready to play, in one tap", h.div(".sheets")[key], too_low and h.p(".refusal")[too_low]
    )


@adjusting_move
def choose_start(draft: Character, tap: Tap, takes: bool) -> Outcome:
    """Take the class's ready-made start, or put it back."""
    return suggested.choose_start(draft, takes=takes)


def kit_panel(draft: Character) -> h.Element:
    """Draw the choice of weapon, armour and shield."""
    held = {item.name for item in draft.items}
    racks = {
        "Weapon": common_arms.WEAPONS,
        "Armour": common_arms.ARMOUR,
        "Shield": common_arms.SHIELDS,
    }
    groups = [
        h.fieldset[
            h.legend[title],
            h.div(".options")[
                [
                    button(
                        name,
                        on(choose_kit, name),
                        note=weapons.figures(draft, item),
                        pressed=name in held,
                    )
                    for name, item in rack.items()
                ]
            ],
        ]
        for title, rack in racks.items()
    ]
    return panel(
        "Weapon and armour, if any",
        groups,
        stand_in("The figures follow Pathfinder. More can be added on the sheet."),
    )


@adjusting_move
def choose_kit(draft: Character, tap: Tap, name: str) -> Outcome:
    """Choose a common weapon, armour or shield."""
    return equipment.choose(draft, common_arms.ALL[name])


@adjusting_move
def choose_race(draft: Character, tap: Tap, race: str, ability: Ability = "Str") -> Outcome:
    """Choose a listed race. `ability` takes the bonus of one that has a choice."""
    chosen = basics.RACES.get(race) or basics.versatile_race(race, ability)
    return creation.choose_race(draft, chosen)


@character_dialog
def race_form(character: Character, scene: Scene) -> h.Node:
    """Draw the form for a race that is not listed."""
    form = forms.race_form(scene, character)
    return dialogs.frame(
        scene,
        "Another race",
        shelf.picker(scene, forms.own_entries(scene, "race"), shelf.pick),
        form,
        keep_entry.row(scene, "race", 0, form.saved.origin),
        submit=("Choose", on(type_race)),
    )


@move
def type_race(draft: Character, tap: Tap) -> Outcome:
    """Choose the race that is typed."""
    return creation.choose_race(draft, forms.race_form(tap, draft).value)


@adjusting_move
def choose_class(draft: Character, tap: Tap, name: str) -> Outcome:
    """Choose a listed class."""
    return creation.choose_class(draft, class_suggestions.starter_classes()[name])


def typed_class(typed: Typed, draft: Character) -> forms.TypedClass:
    """Return the form for a class, filled in with the one chosen so far."""
    so_far = (
        draft.levels[-1].class_ if draft.levels else class_suggestions.starter_classes()["Fighter"]
    )
    return forms.TypedClass(typed, so_far)


@character_dialog
def class_form(character: Character, scene: Scene) -> h.Node:
    """Draw the form for a class that is not listed."""
    form = typed_class(scene.typed, character)
    return dialogs.frame(
        scene,
        "Another class",
        shelf.picker(scene, forms.own_entries(scene, "class"), shelf.pick),
        grid(form),
        keep_entry.row(scene, "class", 0),
        submit=("Choose", on(type_class)),
    )


@move
def type_class(draft: Character, tap: Tap) -> Outcome:
    """Choose the class that is typed."""
    class_ = typed_class(tap.typed, draft).value
    return creation.choose_class(draft, replace(class_, rules=class_.rules or ClassRules()))


@adjusting_move
def align(character: Character, tap: Tap, alignment: Alignment) -> Outcome:
    """Set a character's alignment."""
    return Outcome(replace(character, alignment=alignment), f"{character.name} is {alignment}.")
