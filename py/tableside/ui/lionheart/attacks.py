"""A weapon's tile, the odds before it is swung, and where its numbers come from."""

from functools import lru_cache

import htpy as h
from markupsafe import Markup

from tableside.core import trackers
from tableside.core.keyed import Reference
from tableside.core.refusal import why_not
from tableside.core.words import capital, signed
from tableside.lionheart import attack_options, attacking, gear, rolls, weapons
from tableside.lionheart.character import Character, Outcome
from tableside.lionheart.weapons import Attack

from ..parts import results
from ..runtime import Scene, Tap, Typed, action, dialog, move, on
from ..widgets import Form, Number, Radios, Tick, button, dialogs, grid, numbers, percent, row
from ..widgets.basics import ROOM_FOR_A_FULL_SHEET
from .next_roll import NextRoll


def bonuses(attack: Attack) -> str:
    return "/".join(map(signed, attack.bonuses))


def facts(attack: Attack) -> list[str]:
    grip = attack.grip if attack.grip in ("two hands", "off hand") else ""
    ranged = "ranged" if attack.reach == "ranged" else ""
    return [*filter(None, [attack.damage, str(attack.critical), grip, ranged])]


def section(character: Character, ac: int | None) -> h.Node:
    tiles = [
        _tile(attack.name, attack.reference, bonuses(attack), _note(character, attack, ac))
        for attack in weapons.attacks(character)
    ]
    return bool(tiles) and h.section(class_="weapons", aria_label="Attacks")[tiles]


def _note(character: Character, attack: Attack, ac: int | None) -> str:
    words = facts(attack)
    if tracker := trackers.named(character, attack.uses):
        words.append(f"{tracker.name} {tracker.left}")
    if ac is not None:
        chances = (attack_options.chance_to_hit(bonus, ac) for bonus in attack.bonuses)
        words.append(f"hits {'/'.join(map(percent, chances))}")
    return " · ".join(words)


@lru_cache(maxsize=ROOM_FOR_A_FULL_SHEET)
def _tile(name: str, reference: Reference, bonuses: str, note: str) -> Markup:
    first, *further = bonuses.split("/")
    return Markup(
        h.div(class_="tile weapon")[
            h.button(on(swing, reference, full=True).attributes, type="button")[
                h.span[name], " ", h.b[bonuses], " ", h.small[note]
            ],
            bool(further)
            and button("Once", on(swing, reference), "plain", note=first, after=f" with {name}"),
            button(f"Explain {name}", on(explain, reference), "plain icon", "info"),
        ]
    )


@action
def swing(tap: Tap, weapon: Reference, full: bool = False) -> None:
    """Rolls at once, unless a DC asks for the odds, or LP could go on any of several swings."""
    character = tap.character(Character)
    form, attack = NextRoll(tap.typed, character), weapons.find(character, weapon)
    before = form.before.value
    several = len(attacking.steps_of(character, attack, full)) > 1
    if form.dc.optional is not None or (before and several):
        tap.open(on(stakes, weapon, full))
        return
    rolled = attacking.roll(
        character, attack, tap.dice, full=full, ac=form.ac.optional, before=before
    )
    tap.apply(rolled, quietly=True)
    form.clear(tap)


class _Stakes(Form):
    def __init__(self, scene: Scene, weapon: Reference, full: bool) -> None:
        typed: Typed = scene.typed
        self.character = character = scene.character(Character)
        self.next = NextRoll(scene.session.fields, character)
        attack = weapons.find(character, weapon)
        known = self.next.ac if self.next.dc.is_blank else self.next.dc
        self.ac = Number(typed, "Foe’s AC", known.so_far, called="The AC")
        self.cases = {c: Tick(typed, capital(c), name=f"case {c}") for c in attack.cases}
        self.attack = attack.in_cases([case for case, tick in self.cases.items() if tick.value])
        self.full = Tick(typed, "Full attack", full)
        made = self.attack.bonuses[: len(attacking.steps_of(character, attack, self.full.value))]
        swings = {index: f"Swing {index + 1}: {signed(n)}" for index, n in enumerate(made)}
        self.on = Radios(typed, "LP go on", swings)

    def draw(self) -> h.Node:
        return [
            grid(self.ac),
            row(len(self.attack.steps) > 1 and self.full, list(self.cases.values())),
            self.character.has_lp and len(self.on.options) > 1 and self.on,
        ]


@dialog
def stakes(scene: Scene, weapon: Reference, full: bool = True) -> h.Node:
    form = _Stakes(scene, weapon, full)
    character = form.character
    choices = [
        results.option(
            f"Spend {option.cost} LP for {signed(option.cost)}" if option.cost else "Roll as it is",
            option.refusal or f"{character.lp - option.cost} LP left" * character.has_lp,
            option.chance,
            on(take_stakes, weapon, full, option.cost),
            off=bool(option.refusal),
        )
        for option in attack_options.before(character, form.attack, form.ac.so_far, form.on.value)
        if character.has_lp or not option.cost
    ]
    return dialogs.frame(scene, form.attack.name, form, h.div(".spends")[choices])


@action
def take_stakes(tap: Tap, weapon: Reference, full: bool, before: int) -> None:
    form = _Stakes(tap, weapon, full)
    rolled = attacking.roll(
        form.character,
        form.attack,
        tap.dice,
        full=form.full.value,
        ac=form.ac.optional,
        before=before,
        on=form.on.value,
    )
    tap.apply(rolled, quietly=True)
    form.next.clear(tap)
    tap.session.fields[form.next.ac.name] = form.ac.text


@dialog
def explain(scene: Scene, weapon: Reference) -> h.Node:
    from . import checks, item_form

    character = scene.character(Character)
    attack, is_typed = weapons.find(character, weapon), weapon.kind == "check"
    edit = on(checks.edit, weapon.key) if is_typed else on(item_form.edit, weapon.key)
    dealt = attack.damage_bonus._replace(working="Damage")
    refusal = why_not(rolls.afford_before, character, 0)
    return numbers.explanation(
        scene,
        attack.name,
        "attacks",
        row(button("Weigh the odds", on(stakes, weapon), "", "dices", why_not=refusal)),
        numbers.breakdown(attack.bonus._replace(working="To hit"), bonuses(attack)),
        attack.damage
        and [
            numbers.breakdown(dealt, attack.damage),
            h.p[f"Critical: {attack.critical}, for {attack.critical_damage}."],
        ],
        is_typed
        and row(
            button(
                "Make it a weapon",
                on(from_check, weapon.key),
                note="same numbers, and its damage then follows Strength",
            )
        ),
        also=button("Edit", edit, "", "pencil"),
    )


@move
def from_check(character: Character, tap: Tap, key: int) -> Outcome:
    return gear.from_check(character, key)
