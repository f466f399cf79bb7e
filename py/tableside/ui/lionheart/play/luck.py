"""Spend LP away from the dice, and start the new day that brings them back."""

import htpy as h
from markupsafe import Markup

from tableside.core.clock import refuse_in_battle
from tableside.core.refusal import why_not
from tableside.core.words import signed
from tableside.lionheart import points
from tableside.lionheart.character import Character, Outcome

from ...runtime import Control, Scene, Tap, character_dialog, move, on
from ...widgets import button, dialogs, group, row
from . import roll_card, wounds


def _offer(character: Character, label: str, cost: int, control: Control, refusal: str) -> Markup:
    """Draw a button that spends LP, with its cost or its refusal."""
    short = "Not while dead" if character.dead and "dead" in refusal else refusal
    return button(label, control.costing(), note=f"{cost} LP", why_not=short)


def _hints(character: Character) -> h.Node:
    """Draw the buttons for whether the GM has a hint."""
    refusal = why_not(points.hint, character, given=True)
    return [
        _offer(character, "The GM has one", points.HINT_COST, on(hint, given=True), refusal),
        button("The GM has none", on(hint, given=False), note="free"),
    ]


def _rescues(character: Character) -> h.Node:
    """Draw the buttons that cheat death, for oneself or an ally."""
    cost, own = points.CHEAT_DEATH_COST, why_not(points.cheat_death, character)
    other = why_not(points.cheat_death_for, character, "")
    return [
        _offer(character, "For yourself", cost, on(wounds.cheat_form), own),
        _offer(character, "For an ally", cost, on(wounds.ally_form), other),
    ]


@character_dialog
def menu(character: Character, scene: Scene) -> h.Node:
    """Draw every way to spend LP away from the dice."""
    actions = [
        _offer(
            character,
            name.capitalize(),
            cost,
            on(extra_action, action=name),
            why_not(points.extra_action, character, name),
        )
        for name, cost in points.EXTRA_ACTIONS.items()
    ]
    return dialogs.frame(
        scene,
        f"Spend LP: {character.lp} left",
        group("An extra action", actions),
        group("Ask the GM for a hint", _hints(character)),
        group("Cheat death", _rescues(character)),
        row(roll_card.ways_to_spend_again(character, scene)),
    )


@character_dialog
def hint_form(character: Character, scene: Scene) -> h.Node:
    """Ask whether the GM has a hint."""
    onward = roll_card.ways_to_spend_again(character, scene)
    return dialogs.frame(scene, "Ask the GM for a hint", row(_hints(character)), row(onward))


@character_dialog
def death_form(character: Character, scene: Scene) -> h.Node:
    """Ask whose death is cheated."""
    onward = roll_card.ways_to_spend_again(character, scene)
    return dialogs.frame(scene, "Cheat death", row(_rescues(character)), row(onward))


@move
def extra_action(character: Character, tap: Tap, action: str) -> Outcome:
    """Spend LP on an extra action."""
    return points.extra_action(character, action)


@move
def hint(character: Character, tap: Tap, given: bool) -> Outcome:
    """Pay for a hint if one is `given`, or else log that there was none."""
    return points.hint(character, given=given)


def new_day_button(character: Character) -> Markup:
    """Draw the button for a new day.

    With only LP to regain it takes one tap. Anything more is listed first.
    """
    if why_not(refuse_in_battle, character):
        return button("New day", on(new_day), why_not="after the battle")
    regained = points.lp_to_regain(character)
    note = f"{signed(regained)} LP" if regained else ""
    if not _beyond_lp(character):
        return button("New day", on(new_day), note=note)
    return button(
        "New day", on(new_day_form), note=f"{note} and more" if note else "see what returns"
    )


def _beyond_lp(character: Character) -> list[str]:
    """Return what a new day restores besides LP."""
    return points.to_restore(character)[bool(points.lp_to_regain(character)) :]


@character_dialog
def new_day_form(character: Character, scene: Scene) -> h.Node:
    """List what a new day restores, before it is started."""
    restored = [h.li[h.span[words]] for words in points.to_restore(character)]
    return dialogs.frame(
        scene,
        "A new day restores",
        h.ul(".breakdown")[restored or h.li["Nothing: all is full."]],
        bool(character.temporary_hp) and h.p["Temporary HP end."],
        submit=("Start the day", on(new_day)),
    )


@move
def new_day(character: Character, tap: Tap) -> Outcome:
    """Start a new day."""
    return points.new_day(character)
