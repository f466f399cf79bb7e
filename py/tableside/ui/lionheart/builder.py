"""Building a Lionheart character: dice, abilities, race, class and alignment."""

from dataclasses import replace

import htpy as h

from tableside.core.effects import written
from tableside.core.refusal import Refusal, why_not
from tableside.core.words import plural, signed
from tableside.lionheart import creation, points, scores, stand_ins
from tableside.lionheart.character import (
    ABILITIES,
    ABILITY_DICE,
    ABILITY_NAMES,
    ALIGNMENTS,
    Character,
    Outcome,
    Race,
)

from .. import house_rules, managing
from ..controls import action, adjustment, dialog, move, on, roll, step
from ..scene import Scene, Tap
from ..sheet import effects, writing
from ..widgets import button, dialogs, fields, numbers, panel, percent, row, stand_in
from ..widgets.dice import die
from . import choices


@action
def begin(tap: Tap) -> None:
    rules = house_rules.defaults(tap, "lionheart")
    draft = Character(name=writing.UNNAMED, building=True, house_rules=rules)
    tap.create(Outcome(draft, "A new Lionheart character is begun."))


def screen(draft: Character, scene: Scene) -> h.Node:
    return [
        h.header(".title")[h.h1["A new Lionheart hero"], managing.menu_button(draft)],
        h.div(".steps")[_abilities(draft, scene), _race(draft), _class(draft), _alignment(draft)],
        h.aside(".summary", aria_label="So far")[
            writing.name_field(draft, scene),
            _bargain(draft),
            button(
                "Finish", on(finish), "primary", "check", why_not=why_not(creation.finish, draft)
            ),
        ],
    ]


def _in_hand(draft: Character, scene: Scene) -> int | None:
    """The die that was tapped, or else the highest one not yet placed."""
    if (picked := scene.form.peek("die")) is not None:
        return picked
    free = [index for index, holder in enumerate(creation.holders(draft)) if holder is None]
    return max(free, key=draft.dice.__getitem__, default=None)


def _abilities(draft: Character, scene: Scene) -> h.Element:
    if not draft.dice:
        return panel(
            "1 · Roll six dice",
            h.p[
                "Each die plus 9 is a score. Whatever the dice hold back, you get as lionheart "
                "points."
            ],
            h.div(".shapes")[[die(sides) for sides in ABILITY_DICE]],
            row(button("Roll the dice", on(roll_dice), "primary", "dices")),
        )
    held, holders = _in_hand(draft, scene), creation.holders(draft)
    dice = [
        h.button(
            ".plain",
            on(fields.fill, die=index).attributes,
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
        "1 · Place your dice",
        h.div(".shapes")[dice],
        h.p(".hint")[advice],
        h.div(".tiles")[slots],
        stand_in("The six abilities and their modifiers follow Pathfinder."),
        tools=button("Roll again", on(roll_dice), "plain", "rotate-ccw"),
    )


def _race(draft: Character) -> h.Element:
    name = draft.race.name if draft.race else ""
    fixed = [
        button(
            race.name,
            on(choose_race, race=race.name),
            note=written(race.changes),
            pressed=race == draft.race,
        )
        for race in stand_ins.RACES.values()
    ]
    versatile = [
        button(
            race,
            on(choose_race, race=race, ability="Str"),
            note=f"{signed(stand_ins.VERSATILE_BONUS)} to one score",
            pressed=race == name,
        )
        for race in stand_ins.VERSATILE_RACES
    ]
    typed = (
        bool(draft.race)
        and draft.race != stand_ins.RACES.get(name)
        and name not in stand_ins.VERSATILE_RACES
    )
    bonus = (
        draft.race is not None
        and name in stand_ins.VERSATILE_RACES
        and fields.group(
            "The bonus goes to",
            [
                button(a, on(choose_race, race=name, ability=a), pressed=a in draft.race.changes)
                for a in ABILITIES
            ],
        )
    )
    other = button(
        name if typed else "Another race…", on(race_form), note="type it in", pressed=typed
    )
    return panel(
        "2 · Race",
        h.div(".options")[versatile, fixed, other],
        bonus,
        stand_in("These races follow Pathfinder. A race never changes the LP maximum."),
    )


def _class(draft: Character) -> h.Element:
    chosen = draft.levels[0].class_ if draft.levels else None
    listed = [
        button(
            name,
            on(choose_class, **{"class": name}),
            note=choices.describe(class_),
            pressed=class_ == chosen,
        )
        for name, class_ in stand_ins.CLASSES.items()
    ]
    typed = chosen if chosen not in stand_ins.CLASSES.values() else None
    other = button(
        typed.name if typed else "Another class…",
        on(class_form),
        note="type it in",
        pressed=bool(typed),
    )
    return panel(
        "3 · Class",
        h.div(".options")[listed, other],
        stand_in("Hit dice and skill ranks follow Pathfinder."),
    )


def _alignment(draft: Character) -> h.Element:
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
    return panel("4 · Alignment", h.div(".options")[options])


def _bargain(draft: Character) -> h.Node:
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


@roll
def roll_dice(draft: Character, tap: Tap) -> Outcome:
    tap.session.fields.pop("die", None)
    return creation.roll_dice(draft, tap.dice)


@adjustment
def assign(tap: Tap) -> None:
    draft = tap.character(Character)
    if (held := _in_hand(draft, tap)) is None:
        raise Refusal("Tap a die first, then the ability to move it to.")
    tap.apply(creation.assign(draft, held, tap.form.choice("ability", ABILITIES)))
    tap.hush()
    tap.session.fields.pop("die", None)


@step
def choose_race(draft: Character, tap: Tap) -> Outcome:
    name = tap.form["race"]
    race = stand_ins.RACES.get(name) or stand_ins.versatile_race(
        name, tap.form.choice("ability", ABILITIES)
    )
    return creation.choose_race(draft, race)


@dialog
def race_form(scene: Scene) -> h.Node:
    race, form = scene.character(Character).race, scene.form
    return dialogs.frame(
        scene,
        "Another race",
        fields.text(form, "Race", "race", race.name if race else ""),
        effects.change_fields(form, ABILITIES, race.changes if race else {}),
        fields.stepper(form, "Extra HP, once", "hp", race.extra_hp if race else 0),
        submit=("Choose", on(type_race)),
    )


@move
def type_race(draft: Character, tap: Tap) -> Outcome:
    form = tap.form
    race = Race(
        form.required("race", "The race"),
        effects.read_changes(form),
        form.or_zero("hp", "Extra HP"),
    )
    return creation.choose_race(draft, race)


@dialog
def class_form(scene: Scene) -> h.Node:
    levels = scene.character(Character).levels
    typed = choices.typed_class_fields(
        scene.form, levels[0].class_ if levels else stand_ins.CLASSES["Fighter"]
    )
    return dialogs.frame(
        scene,
        "Another class",
        fields.grid(typed),
        submit=("Choose", on(choose_class, **{"class": choices.OTHER})),
    )


@roll
def choose_class(draft: Character, tap: Tap) -> Outcome:
    return creation.choose_class(draft, choices.read_class(tap.form))


@step
def align(character: Character, tap: Tap) -> Outcome:
    alignment = tap.form.choice("alignment", ALIGNMENTS)
    return Outcome(replace(character, alignment=alignment), f"{character.name} is {alignment}.")


@move
def finish(draft: Character, tap: Tap) -> Outcome:
    return creation.finish(draft)
