"""Spending LP away from the dice, and the new day that brings them back."""

import htpy as h

from tableside.core.refusal import why_not
from tableside.lionheart import points
from tableside.lionheart.character import Character, Outcome
from tableside.table import spoken

from ...runtime import Control, Scene, Tap, dialog, move, on
from ...widgets import button, dialogs, group, row
from . import rolling, wounds


@dialog
def menu(scene: Scene) -> h.Node:
    character = scene.character(Character)

    def offer(label: str, cost: int, control: Control, refusal: str) -> h.Node:
        short = "Not while dead" if character.dead and "dead" in refusal else refusal
        return button(label, control, note=f"{cost} LP", why_not=short)

    actions = [
        offer(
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
        group(
            "Ask the GM for a hint",
            offer(
                "The GM has one",
                points.HINT_COST,
                on(hint, given=True),
                why_not(points.hint, character, given=True),
            ),
            button("The GM has none", on(hint, given=False), note="free"),
        ),
        group(
            "Cheat death",
            offer(
                "For yourself",
                points.CHEAT_DEATH_COST,
                on(wounds.cheat_form),
                why_not(points.cheat_death, character),
            ),
            offer(
                "For an ally",
                points.CHEAT_DEATH_COST,
                on(wounds.ally_form),
                why_not(points.cheat_death_for, character, ""),
            ),
        ),
        row(rolling.used_round(character, scene)),
    )


@move
def extra_action(character: Character, tap: Tap, action: str) -> Outcome:
    return points.extra_action(character, action)


@move
def hint(character: Character, tap: Tap, given: bool) -> Outcome:
    return points.hint(character, given=given)


def beyond_lp(character: Character) -> list[str]:
    """What a new day restores besides LP."""
    return points.to_restore(character)[bool(points.regained(character)) :]


@dialog
def morning(scene: Scene) -> h.Node:
    character = scene.character(Character)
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
    return spoken.telling(points.new_day(character), "start a new day")
