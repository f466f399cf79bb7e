"""Build a Lionheart character: the six dice, and what they trade off."""

import htpy as h

from tableside.core.refusal import Refusal, why_not
from tableside.core.words import plural, signed
from tableside.lionheart import creation, points, scores
from tableside.lionheart.character import (
    ABILITIES,
    ABILITY_DICE,
    ABILITY_NAMES,
    Character,
    HouseRules,
    Outcome,
)
from tableside.lionheart.classes import suggested
from tableside.lionheart.facts.terms import Ability
from tableside.lionheart.sheet import common_effects

from ...parts.characters import character_menu, house_rules
from ...parts.sheet import autosave
from ...runtime import Scene, Tap, Typed, action, adjusting_move, move, on, quiet_move
from ...widgets import Hidden, button, numbers, panel, percent, row, stand_in
from ...widgets.dice import die
from .. import class_suggestions
from . import origins, sheets


@action
def begin(tap: Tap) -> None:
    """Make a blank hero, and open the builder."""
    rules = house_rules.defaults(tap, "lionheart", HouseRules)
    draft = Character(name=autosave.UNNAMED, building=True, house_rules=rules)
    tap.create(Outcome(draft, "A new Lionheart character is begun."))


def screen(draft: Character, scene: Scene) -> h.Node:
    """Draw the builder: its steps, and the hero so far."""
    return [
        h.header(".title")[h.h1["A new Lionheart hero"], character_menu.menu_button(draft)],
        h.div(".steps")[sheets.choice(draft), _steps(draft, scene)],
        h.aside(".summary", aria_label="So far")[
            autosave.name_field(scene.typed, draft),
            _bargain(draft),
            button(
                "Finish", on(finish), "primary", "check", why_not=why_not(creation.finish, draft)
            ),
        ],
    ]


def _steps(draft: Character, scene: Scene) -> h.Node:
    """Draw the steps that the chosen kind of sheet needs."""
    dice, alignment = _abilities(draft, scene), origins.alignment_panel(draft)
    if draft.chapter_only:
        return [dice, alignment, sheets.hit_die_panel(draft)]
    race, start = origins.race_panel(draft), origins.start_panel(draft)
    kit = not (start and draft.takes_start and not draft.items) and origins.kit_panel(draft)
    return [origins.class_panel(draft), dice, race, alignment, start, kit]


def _picked(typed: Typed) -> Hidden:
    """Return the field that holds which die was tapped."""
    return Hidden(typed, "die", 0)


def _in_hand(draft: Character, scene: Scene) -> int | None:
    """Return the index of the die that was tapped, or else of the highest not yet placed."""
    if (picked := _picked(scene.typed)).is_touched:
        return picked.value
    free = [
        index for index, holder in enumerate(creation.abilities_by_die(draft)) if holder is None
    ]
    return max(free, key=draft.dice.__getitem__, default=None)


def _abilities(draft: Character, scene: Scene) -> h.Element:
    """Draw the step in which the six dice are rolled and placed."""
    if not draft.dice:
        return panel(
            "Roll six dice",
            h.p[
                f"Each die plus {creation.HERO_BASE} is a score. Whatever the dice hold back, you "
                "get as lionheart points."
            ],
            h.div(".shapes")[[die(sides) for sides in ABILITY_DICE]],
            row(button("Roll the dice", on(roll_dice), "primary", "dices")),
        )
    held, holders = _in_hand(draft, scene), creation.abilities_by_die(draft)
    dice = [
        h.button(
            ".plain",
            _picked(scene.typed).filled_with(index).attributes,
            type="button",
            aria_pressed=str(index == held).lower(),
        )[die(sides, face), h.small[holders[index] or f"= {face + creation.HERO_BASE}"]]
        for index, (sides, face) in enumerate(zip(ABILITY_DICE, draft.dice, strict=True))
    ]
    slots = []
    for ability in ABILITIES:
        placed = ability in draft.base
        note = f"modifier {signed(scores.modifier(draft, ability))}" if placed else "tap to place"
        value = str(scores.score(draft, ability).value) if placed else "–"
        slots.append(
            numbers.tile(ABILITY_NAMES[ability], value, on(assign, ability=ability), note=note)
        )
    advice = (
        "To swap two, tap a die and then an ability."
        if held is None
        else "Tap an ability to give it the marked die, or tap another die."
    )
    return panel(
        "Place your dice",
        h.div(".shapes")[dice],
        bool(order := creation.suggested_order(draft))
        and row(
            button("Place as suggested", on(place), "", "sparkles", note=", then ".join(order[:3]))
        ),
        h.p(".hint")[advice],
        h.div(".tiles")[slots],
        (too_low := suggested.shortfall(draft)) and h.p(".refusal")[too_low],
        stand_in("The six abilities and their modifiers follow Pathfinder."),
        tools=button("Roll again", on(roll_dice), "plain", "rotate-ccw"),
    )


def _bargain(draft: Character) -> h.Node:
    """Draw how the dice split between scores and LP, and how rare that is."""
    if not draft.dice:
        return h.p(".hint.extra")["Low dice are repaid in luck that you can spend."]
    maximum, scored = (
        scores.lp_maximum(draft).value,
        sum(face + creation.HERO_BASE for face in draft.dice),
    )
    at_most, at_least = creation.rarity(draft.dice)
    rarity = (
        f"{percent(at_most)} of heroes roll this low or lower."
        if at_most < at_least
        else f"{percent(at_least)} of heroes roll this high or higher."
    )
    placed = len(draft.base) == len(ABILITIES)
    return [
        numbers.gauge("LP maximum", maximum, None, "luck"),
        h.div(".extra")[
            h.meter(".bargain", value=scored, max=scored + maximum, aria_hidden="true"),
            h.p[
                f"{scored} points of scores + {maximum} LP = {scored + maximum}, as for every hero."
            ],
            h.p[rarity],
            maximum < points.CHEAT_DEATH_COST
            and h.p[f"Too few to cheat death, which costs {points.CHEAT_DEATH_COST}."],
            placed
            and bool(draft.levels)
            and numbers.gauge("Hit points (HP)", scores.hp(draft), None, "life"),
            placed
            and stand_in(
                "Intelligence gives "
                f"{plural(scores.extra_languages(draft).value, 'extra language')}."
            ),
        ],
    ]


@quiet_move
def roll_dice(draft: Character, tap: Tap) -> Outcome:
    """Roll the six dice."""
    tap.forget(_picked(tap.typed).name)
    return creation.roll_dice(draft, tap.dice)


@adjusting_move
def assign(draft: Character, tap: Tap, ability: Ability) -> Outcome:
    """Give an ability the die in hand."""
    if (held := _in_hand(draft, tap)) is None:
        raise Refusal("Tap a die first, then the ability to move it to.")
    tap.forget(_picked(tap.typed).name)
    return creation.assign(draft, held, ability)


@adjusting_move
def place(draft: Character, tap: Tap) -> Outcome:
    """Place the dice as the class suggests."""
    tap.forget(_picked(tap.typed).name)
    return creation.place_as_suggested(draft)


@move
def finish(draft: Character, tap: Tap) -> Outcome:
    """Finish the hero, with the class's start if that was chosen."""
    return common_effects.with_rage_ready(suggested.finish(draft, class_suggestions.library(tap)))
