"""Buy stats and resistances and choose a race, at creation and afterwards."""

from dataclasses import replace
from typing import Any

import htpy as h

from tableside.core import items
from tableside.core.game import Kind
from tableside.core.refusal import why_not
from tableside.core.words import listed
from tableside.library.pack import Entry
from tableside.lima import gear, purchases, starting_points, stats
from tableside.lima.character import STAT_NAMES, STATS, Character, HouseRules, Outcome, Race, Stat
from tableside.lima.damage import RESISTANCES
from tableside.lima.formulas import FORMULAS
from tableside.lima.targets import TARGETS
from tableside.storage import packs

from ..parts.characters import character_menu, house_rules
from ..parts.library import keep_entry, shelf
from ..parts.sheet import autosave
from ..parts.sheet.modifiers import ScoresAndModifiers
from ..runtime import Scene, Tap, Typed, action, adjusting_move, character_dialog, move, on
from ..widgets import (
    Form,
    Number,
    Reason,
    Text,
    button,
    dialogs,
    numbers,
    panel,
    remove_button,
    row,
    stand_in,
)
from . import corrections, explain, lessons
from .gauges import encumbrance
from .gear import section as gear_section


@action
def begin(tap: Tap) -> None:
    """Make a blank hero, and open the builder."""
    draft = purchases.begin(autosave.UNNAMED, house_rules.defaults(tap, "lima", HouseRules))
    tap.create(Outcome(draft, "A new LiMa character is begun."))


def builder(draft: Character, scene: Scene) -> h.Node:
    """Draw the builder: what can be bought, and the SP that are left."""
    copying = draft.stage == "copying"
    advice = (
        "Add what the paper shows. Nothing costs SP until you finish."
        if copying
        else f"Stats come first, and {purchases.TYPICAL_STAT} in each is typical. "
        "Until you finish, "
        "anything can be taken back. SP left over can be spent in play."
    )
    return [
        h.header(".title")[
            h.h1["Copying from paper" if copying else "A new LiMa hero"],
            character_menu.menu_button(draft),
        ],
        h.div(".steps")[
            not copying and _starting_points(draft),
            stats_and_skills(draft),
            gear_section(draft, _load(draft)),
        ],
        h.aside(".summary", aria_label="So far")[
            autosave.name_field(scene.typed, draft),
            numbers.gauge("Skill points (SP)", draft.sp, None, "luck"),
            h.div(".extra")[h.p(".hint")[advice]],
            button("Finish", on(finish), "primary", "check"),
        ],
    ]


def _starting_points(draft: Character) -> h.Element:
    """Draw a button for each starting point."""
    options = [
        button(name, on(begin_as, name), note=start.about)
        for name, start in starting_points.starts().items()
    ]
    return panel(
        "A starting point, if you want one",
        h.div(".options.starts")[options],
        stand_in("Each is bought with your SP, in place of all below, and can then be changed."),
    )


@move
def begin_as(draft: Character, tap: Tap, name: str) -> Outcome:
    """Buy a starting point, in place of all that was bought so far."""
    starter = packs.starter("lima")

    def fetch(kind: Kind, called: str) -> tuple[Any, Entry]:
        entry = packs.find(tap.store, "lima", kind, starter.id, called)[1]
        return packs.copied(starter, entry), entry

    return starting_points.begin_as(draft, name, fetch)


def _load(draft: Character) -> str:
    return f"Gear: {items.pounds(items.load(draft))} of {stats.number(draft, 'CARRY').value} lb"


def stats_and_skills(character: Character) -> h.Node:
    """Draw all that can be bought by itself: stats, skills, resistances and a race."""
    race = character.race
    return [
        panel(
            "Stats",
            encumbrance(character),
            h.p(".hint")["An arrow shows what one more point would make a number."],
            h.div(".stats")[[_stat(character, stat) for stat in STATS]],
            tools=button(
                "Correct stats", on(corrections.points_form, of="stats"), "plain", "pencil"
            )
            if character.finished
            else button("Change starting SP", on(starting_form), "plain", "pencil"),
        ),
        lessons.section(character),
        panel(
            "Resistances",
            h.ul(".list.paired")[[_resistance(character, kind) for kind in RESISTANCES]],
            tools=button("House rules", on(house_rules.edit), "plain", "settings"),
        ),
        panel(
            "Race",
            row(
                button(
                    race.name if race else "Add a race",
                    on(race_form),
                    "",
                    "pencil",
                    note=TARGETS.described(character, race) if race else "",
                )
            ),
            stand_in("LiMa gives no races. Type a name and its adjustments; it costs no SP."),
        ),
    ]


def _trade(character: Character, target: str, name: str) -> h.Node:
    """Draw the buttons that buy a point, and take one back."""
    price = purchases.price_of(character, target)
    more = button(
        f"+1 for {price} SP" if price else "+1",
        on(buy, target=target).repeating().costing(price),
        why_not=why_not(purchases.buy, character, target) and "Not enough SP",
        before=f"Buy {name}: ",
    )
    can_lower = not purchases.is_locked(character)
    fewer = can_lower and button(
        f"Take back {name}",
        on(take_back, target=target).repeating(),
        "icon",
        "minus",
        why_not=why_not(purchases.take_back, character, target),
    )
    return [fewer, more]


def _stat(character: Character, stat: Stat) -> h.Element:
    """Draw a stat, with what follows from it and what one more point would do."""
    threshold = purchases.next_threshold(character, stat)
    price = f", {threshold.price} SP" if threshold.price else ""
    gains = listed(gain.lower() for gain in threshold.gains)
    with_one_more = purchases.numbers_with_one_more(character, stat)
    derived = [
        numbers.fact(
            formula.name,
            gear.under_load(character, key).value,
            formula.unit,
            on(explain.number, key=key),
            with_one_more[key],
        )
        for key, formula in FORMULAS.items()
        if formula.stat == stat
    ]
    return h.section(".stat")[
        h.div[
            h.h3[f"{STAT_NAMES[stat]} ({stat}) ", h.b[stats.score(character, stat).value]],
            row(_trade(character, stat, STAT_NAMES[stat])),
        ],
        h.div[
            h.div(".facts")[derived],
            h.p(".hint")[f"{threshold.points} more {stat}{price}: +1 {gains}"],
        ],
    ]


def _resistance(character: Character, kind: str) -> h.Element:
    return h.li[
        button(kind.capitalize(), on(explain.score, target=kind), "plain grow"),
        h.b[stats.score(character, kind).value],
        _trade(character, kind, f"{kind} resistance"),
    ]


@adjusting_move
def buy(character: Character, tap: Tap, target: str) -> Outcome:
    """Buy a point of a stat or a resistance."""
    return purchases.buy(character, target)


@adjusting_move
def take_back(character: Character, tap: Tap, target: str) -> Outcome:
    """Take back a point of a stat or a resistance."""
    return purchases.take_back(character, target)


@move
def finish(draft: Character, tap: Tap) -> Outcome:
    """Finish the hero."""
    return purchases.finish(draft)


def _starting(typed: Typed, draft: Character) -> Number:
    """Return the field for the SP that a hero starts with."""
    hint = f"Usually {purchases.STARTING_SP}. The DM may set another sum."
    return Number(typed, "Starting SP", draft.ledger[0].amount if draft.ledger else 0, hint=hint)


@character_dialog
def starting_form(character: Character, scene: Scene) -> h.Node:
    """Ask how many SP a hero starts with."""
    field = _starting(scene.typed, character)
    return dialogs.frame(scene, "Starting skill points", field, submit=("Save", on(set_starting)))


@move
def set_starting(draft: Character, tap: Tap) -> Outcome:
    """Set how many SP a hero starts with."""
    return purchases.set_starting_sp(draft, _starting(tap.typed, draft).value)


class RaceForm(Form):
    """Ask for a race's name and adjustments."""

    def __init__(self, typed: Typed, character: Character, model: Race | None = None) -> None:
        self.saved = model or character.race or Race("New")
        self.name = Text(typed, "Race", character.race and character.race.name, called="The race")
        self.modifiers = ScoresAndModifiers(typed, character, self.saved.modifiers)
        self.reason = Reason(typed)

    def race(self) -> Race:
        """Return the race that is entered."""
        return replace(self.saved, name=self.name.required, modifiers=self.modifiers.value)

    def draw(self) -> h.Node:
        return [self.name, self.modifiers]


def _race_form(scene: Scene, character: Character) -> RaceForm:
    return RaceForm(
        scene.typed, character, shelf.start(scene, character, "race", field="Race").thing
    )


@character_dialog
def race_form(character: Character, scene: Scene) -> h.Node:
    """Draw the form for a race."""
    form = _race_form(scene, character)
    return dialogs.frame(
        scene,
        "Race",
        shelf.picker(scene, shelf.offered(scene, "lima", "race"), shelf.pick),
        form,
        character.finished and form.reason,
        keep_entry.row(scene, "race", 0, form.saved.origin),
        also=bool(character.race) and remove_button(on(choose_race, none=True)),
        submit=("Save", on(choose_race)),
        style="wide",
    )


@move
def choose_race(character: Character, tap: Tap, none: bool = False) -> Outcome:
    """Give a character the race that is entered, or `none`."""
    form = _race_form(tap, character)
    if none:
        return purchases.choose_race(character, None).because(form.reason.value)
    return purchases.choose_race(character, form.race()).because(form.reason.value)
