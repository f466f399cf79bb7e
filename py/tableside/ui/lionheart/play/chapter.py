"""Draw the sheet that holds only the chapter's own rules: scores, HP, luck and a d20."""

import htpy as h

from tableside.core.keyed import Reference
from tableside.core.refusal import why_not
from tableside.core.words import number, signed
from tableside.lionheart import levels, points, scores
from tableside.lionheart.character import ABILITIES, ABILITY_NAMES, Character

from ...parts.sheet import effects
from ...runtime import Control, Scene, Tap, Typed, action, on
from ...widgets import Stepper, button
from ...widgets.dice import die
from ..build import level_up
from . import changes, explain, luck, roll_card, wounds
from .gauges import hp_gauge, lp_gauge
from .next_roll import NextRoll

_MOST_GEMS = 40


def tab(character: Character, scene: Scene) -> h.Node:
    """Draw the Play tab of a hero with only scores, HP and luck."""
    return [
        wounds.dying_notice(character),
        h.div(class_="chapter")[
            h.section(class_="reserves", aria_label="Hit points and luck")[
                _life(character), _luck(character)
            ],
            h.section(class_="banners", aria_label="Scores")[_scores(character)],
            changes.section(character),
            points.are_spent_here(character) and _spends(character),
            h.div(class_="felt cast")[_result(character, scene), _next_roll(character, scene)],
        ],
    ]


def _life(character: Character) -> h.Element:
    """Draw HP, with the buttons for damage and healing."""
    gauge = hp_gauge(character, "Hit points (HP)")
    return h.div[
        _explained(gauge, on(explain.hp)), h.div(class_="pool life")[wounds.buttons(character)]
    ]


def _luck(character: Character) -> h.Element:
    """Draw LP as gems, with the buttons for a new day and a level."""
    maximum = scores.lp_maximum(character).value
    gems = (
        maximum <= _MOST_GEMS
        and h.span(class_="gems", aria_hidden="true")[
            [h.i(class_={"spent": n >= character.lp}) for n in range(maximum)]
        ]
    )
    gauge = [lp_gauge(character, "Lionheart points (LP)"), gems]
    keys = h.div(class_="pool luck")[luck.new_day_button(character), _level(character)]
    return h.div[_explained(gauge, on(explain.lp)), keys]


def _explained(shown: h.Node, control: Control) -> h.Element:
    return h.button(control.attributes, type="button", class_="plain")[shown]


def _level(character: Character) -> h.Node:
    """Draw one button, for whichever step of a level comes next."""
    if pending := levels.pending_advances(character):
        return button("Advance", on(level_up.advance_form), "primary", note=f"level {pending[0]}")
    if character.levels_granted:
        return button("Level up", on(level_up.level_form), "primary", note="granted")
    return button("Level up", on(level_up.level_form), note=f"to {character.level + 1}")


def _scores(character: Character) -> h.Node:
    """Draw a banner for each score."""
    changed = effects.changed_targets(character)
    return [
        h.div(class_=["banner", {"changed": ability in changed}])[
            h.button(on(roll_card.attempt, Reference(ability)).early().attributes, type="button")[
                h.span(class_="name", data_short=ability)[h.span[ABILITY_NAMES[ability]]],
                " ",
                h.b[signed(scores.ability_bonus(character, ability).value)],
            ],
            button(
                number(scores.score(character, ability).value),
                on(explain.ability, ability),
                "plain",
                before=f"Explain {ABILITY_NAMES[ability]} ",
            ),
        ]
        for ability in ABILITIES
    ]


def _spends(character: Character) -> h.Element:
    """Draw the ways to spend LP away from the dice."""

    def offer(label: str, cost: int, control: Control, refusal: str, after: str = "") -> h.Node:
        """There is no room for the reason, so a tap gives it."""
        return button(label, control, note=f"{cost} LP", off=bool(refusal), after=after)

    actions = [
        offer(
            name.capitalize(),
            cost,
            on(luck.extra_action, action=name).costing(),
            why_not(points.extra_action, character, name),
            " for an extra action",
        )
        for name, cost in points.EXTRA_ACTIONS.items()
    ]
    hint, death = points.HINT_COST, points.CHEAT_DEATH_COST
    favours = [
        offer("Hint", hint, on(luck.hint_form), why_not(points.afford, character, hint)),
        offer("Cheat death", death, on(luck.death_form), why_not(points.afford, character, death)),
    ]
    return h.div(class_="boons")[
        h.section[h.h2["An extra action"], h.div[actions]],
        h.section[h.h2["Fortune"], h.div[favours]],
    ]


def _result(character: Character, scene: Scene) -> h.Element:
    """Draw the last roll, or how to make one."""
    if character.last_d20:
        return roll_card.dock(character, scene)
    return h.aside(class_="dock idle", aria_label="Last roll")[
        die(20),
        h.p["Tap a score, or roll with any bonus. Luck can bend the die before or after."],
        roll_card.ways_to_spend_again(character, scene),
    ]


def _bonus(typed: Typed) -> Stepper:
    return Stepper(typed, "Bonus", 0, called="The bonus")


def _next_roll(character: Character, scene: Scene) -> h.Element:
    """Draw the fields and the button for a plain d20."""
    form = NextRoll(scene.typed, character)
    return h.div(class_="throw")[
        form.luck(),
        _bonus(scene.typed),
        form.dc,
        button("Roll d20", on(roll), "primary", "dices"),
    ]


@action
def roll(tap: Tap) -> None:
    """Roll a d20 with the bonus that is typed."""
    roll_card.roll_or_show_odds(tap, roll_card.plain_d20(_bonus(tap.typed).or_zero))
