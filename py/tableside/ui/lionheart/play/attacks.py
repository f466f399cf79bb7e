"""Draw a weapon's tile, the odds before it is swung, and where its numbers come from."""

from functools import lru_cache

import htpy as h
from markupsafe import Markup

from tableside.core import trackers
from tableside.core.keyed import Reference
from tableside.core.refusal import Refusal, why_not
from tableside.core.results import chance_to_meet
from tableside.core.words import capital, signed
from tableside.lionheart import attacking, points, rolls, weapons
from tableside.lionheart.character import Character
from tableside.lionheart.weapons import Attack

from ...parts.sheet import view_cache
from ...runtime import Scene, Tap, Typed, action, character_dialog, dialog, on
from ...widgets import Form, Number, Radios, Tick, button, dialogs, grid, numbers, percent, row
from ..attack_facts import bonuses, critical, facts
from ..gear import item_form
from . import roll_card
from .next_roll import NextRoll


@view_cache.section
def section(character: Character, ac: int | None) -> h.Node:
    """Draw a tile for each attack, with its chances if the `ac` is known."""
    tiles = []
    for routine in weapons.routines(character):
        alone = routine.attacks
        if len(routine.attacks) > 1:
            each = " · ".join(f"{attack.name} {bonuses(attack)}" for attack in routine.attacks)
            tiles.append(_routine_tile(routine.reference, each))
            is_pair = routine.reference.kind == "pair"  # whose weapons have routines of their own
            alone = () if is_pair else tuple(weapons.find(character, a.reference) for a in alone)
        tiles += [_tile(a.name, a.reference, bonuses(a), _note(character, a, ac)) for a in alone]
    return bool(tiles) and h.section(class_="weapons", aria_label="Attacks")[tiles]


def _note(character: Character, attack: Attack, ac: int | None) -> str:
    """Return the small print of an attack's tile."""
    # A creature's grip is only its share of Strength: a bite is not held in two hands.
    words = facts(attack._replace(grip="none") if character.is_npc else attack)
    if tracker := trackers.named(character, attack.uses):
        words.append(f"{tracker.name} {tracker.left}")
    if ac is not None and attack.bonuses:
        chances = (chance_to_meet(bonus, ac, decisive=True) for bonus in attack.bonuses)
        words.append(f"hits {'/'.join(map(percent, chances))}")
    return " · ".join(words)


def _routine_tile(reference: Reference, note: str) -> Markup:
    """Draw the tile for a full attack with several weapons."""
    return Markup(
        h.div(class_="tile weapon")[
            h.button(on(swing, reference, full=True).early().attributes, type="button")[
                h.span["Full attack"], " ", h.small[note]
            ]
        ]
    )


@lru_cache(maxsize=200)
def _tile(name: str, reference: Reference, bonuses: str, note: str) -> Markup:
    """Draw the tile for one weapon."""
    first, *further = bonuses.split("/")
    return Markup(
        h.div(class_="tile weapon")[
            h.button(on(swing, reference, full=True).early().attributes, type="button")[
                h.span[capital(name)], " ", h.b[bonuses], " ", h.small[note]
            ],
            bool(further)
            and button(
                "Once", on(swing, reference).early(), "plain", note=first, after=f" with {name}"
            ),
            button(f"Explain {name}", on(explain, reference), "plain icon", "info"),
        ]
    )


@action
def swing(tap: Tap, weapon: Reference, full: bool = False) -> None:
    """Roll an attack, or first open its odds if there is a DC or a choice of swing for LP."""
    character = tap.character(Character)
    form, routine = NextRoll(tap.typed, character), weapons.find_routine(character, weapon)
    planned = attacking.plan(character, routine, full)
    is_rolled = any(attack.bonuses for attack, _ in planned)
    before = form.before.value if is_rolled else 0
    if is_rolled and (form.dc.optional is not None or (before and len(planned) > 1)):
        tap.open(on(stakes, weapon, full))
        return
    rolled = attacking.roll_routine(
        character, routine, tap.dice, full=full, ac=form.ac.optional, before=before
    )
    tap.commit(rolled, quietly=True)
    form.clear(tap)


class _Stakes(Form):
    """Ask for the AC, the cases that hold, and the swing that LP go on."""

    def __init__(self, scene: Scene, weapon: Reference, full: bool) -> None:
        typed: Typed = scene.typed
        self.character = character = scene.character(Character)
        self.next = NextRoll(scene.session.fields, character)
        routine = weapons.find_routine(character, weapon)
        known = self.next.ac if self.next.dc.is_blank else self.next.dc
        self.ac = Number(typed, "Foe’s AC", known.so_far, called="The AC")
        self.cases = {c: Tick(typed, capital(c), name=f"case {c}") for c in routine.cases}
        self.routine = routine.in_cases([case for case, tick in self.cases.items() if tick.value])
        self.full = Tick(typed, "Full attack", full)
        self.planned = attacking.plan(character, self.routine, self.full.value)
        swings = {
            index: f"Swing {index + 1}: "
            + (f"{attack.name} " if len(routine.attacks) > 1 else "")
            + signed(attack.bonus.value + step)
            for index, (attack, step) in enumerate(self.planned)
            if attack.bonuses
        }
        if not swings:
            raise Refusal(f"{capital(routine.name)} hits with no attack roll.")
        self.on = Radios(typed, "LP go on", swings)

    def draw(self) -> h.Node:
        several = sum(len(attack.steps) for attack in self.routine.attacks) > 1
        return [
            grid(self.ac),
            row(several and self.full, list(self.cases.values())),
            points.are_spent_here(self.character) and len(self.on.options) > 1 and self.on,
        ]


@dialog
def stakes(scene: Scene, weapon: Reference, full: bool = True) -> h.Node:
    """Draw an attack's odds, with each number of LP that could be spent first."""
    form = _Stakes(scene, weapon, full)
    character = form.character
    test = attacking.swing_test(*form.planned[form.on.value], form.ac.so_far)
    choices = roll_card.spends_before(character, test, lambda lp: on(take_stakes, weapon, full, lp))
    return dialogs.frame(scene, form.routine.name, form, choices)


@action
def take_stakes(tap: Tap, weapon: Reference, full: bool, before: int) -> None:
    """Roll the attack, with `before` LP spent on it first."""
    form = _Stakes(tap, weapon, full)
    rolled = attacking.roll_routine(
        form.character,
        form.routine,
        tap.dice,
        full=form.full.value,
        ac=form.ac.optional,
        before=before,
        on=form.on.value,
    )
    tap.commit(rolled, quietly=True)
    form.next.clear(tap)
    tap.session.fields[form.next.ac.name] = form.ac.text


@character_dialog
def explain(character: Character, scene: Scene, weapon: Reference) -> h.Node:
    """Explain an attack's bonus and damage."""
    attack = weapons.find(character, weapon)
    dealt = attack.damage_bonus._replace(working="Damage")
    refusal = why_not(rolls.afford_before, character, 0)
    return numbers.explanation(
        scene,
        attack.name,
        "attacks",
        [
            row(button("Weigh the odds", on(stakes, weapon), "", "dices", why_not=refusal)),
            numbers.breakdown(attack.bonus._replace(working="To hit"), bonuses(attack)),
        ]
        if attack.bonuses
        else h.p["It hits with no attack roll."],
        attack.damage
        and [
            numbers.breakdown(dealt, attack.damage),
            critical(attack) and h.p[f"Critical: {attack.critical}, for {attack.critical_damage}."],
        ],
        attack.rider and h.p[f"On a hit: {attack.rider}"],
        also=button("Edit", on(item_form.edit, weapon.key), "", "pencil"),
    )
