"""Draw the tab that a LiMa character is played from."""

from dataclasses import replace

import htpy as h
from markupsafe import Markup

from tableside.core.damage import without_labels
from tableside.core.keyed import Reference
from tableside.core.refusal import why_not
from tableside.core.trackers import named
from tableside.core.words import number, plural, signed
from tableside.lima import gear, rolls, stats, tasks
from tableside.lima.character import STAT_NAMES, STATS, Character, Item, Outcome, Power, Stat
from tableside.lima.damage import RESISTANCES
from tableside.lima.formulas import FORMULAS

from ..parts.powers import card
from ..parts.sheet import effects, play_layout, trackers, view_cache
from ..runtime import Scene, Tap, Typed, character_dialog, move, on
from ..widgets import Stepper, button, dialogs, numbers, panel, stand_in
from . import explain, last_roll, recovery, sp_ledger, task_rolls
from .gauges import encumbrance, hp_gauge, pe_gauge, sp_gauge

_PASSING = ("last_roll", "earlier_rolls", "damage", "round", "ledger")
"""What changes from tap to tap. Only the pools and the last roll show it."""


def tab(character: Character, scene: Scene) -> h.Node:
    """Draw the Play tab."""
    lasting = view_cache.reusable(character, hide=_PASSING)
    main = [
        _pools(character),
        encumbrance(lasting),
        task_rolls.next_roll(character, scene.typed),
        _abilities(lasting, task_rolls.NextRoll(scene.typed).stat.value),
    ]
    return play_layout.layout(
        scene, main, scores=_stats(lasting), dock=last_roll.dock(character), foot=_foot(lasting)
    )


@view_cache.section
def _abilities(character: Character, swapped: Stat | None) -> h.Node:
    """Draw the attacks, parries, spells and skills, rolled with the `swapped` stat if any."""
    weapons = [item for item in character.items if item.weapon and item.carried]
    usable = [item for item in weapons if not why_not(gear.wield, character, item.key)]
    fists = _tile(
        character, gear.UNARMED, Reference("unarmed"), _dice(character, gear.UNARMED), swapped
    )
    parries = [
        _tile(
            character,
            "Parry",
            Reference.to("parry", item.key),
            item.name if len(usable) > 1 else "",
        )
        for item in usable
    ]
    powers = [_power(character, power, swapped) for power in character.powers]
    skills = [
        _tile(character, s.name, Reference.to("skill", s.key), f"level {s.level}", swapped)
        for s in character.skills
    ]
    return [
        h.section(".weapons.arms", aria_label="Attacks")[
            [_weapon(character, item, swapped) for item in weapons], not usable and fists
        ],
        h.section(".guarding", aria_label="Dodge and parry")[
            _tile(character, "Dodge", Reference("dodge")), parries
        ],
        bool(powers)
        and panel("Spells and abilities", h.div(".tiles.spells")[powers], style="bare"),
        not (skills or weapons)
        and h.p(".hint")["Weapons from Gear, and skills and spells from Buy, appear here."],
        effects.section(character),
        trackers.section(character),
        bool(skills or usable)
        and panel("Skills", h.div(".skills")[skills, bool(usable) and fists], style="bare"),
    ]


@view_cache.section
def _foot(character: Character) -> h.Node:
    """Draw the defences, the movement, and the buttons that add effects and trackers."""
    return [
        panel("Against a hit", h.div(".facts")[_defenses(character)], style="bare"),
        panel(
            "Movement and rest",
            h.div(".facts")[_movement(character)],
            tools=button("Sleep", on(recovery.sleep_form), "plain", "moon"),
            style="bare",
        ),
        h.div(class_="row adding")[effects.add_button(), trackers.add_button()],
    ]


def _pools(character: Character) -> Markup:
    """Draw HP, PE and a hero's SP, with their buttons."""
    pools = [
        numbers.pool(
            hp_gauge(character, "Hit points (HP)"),
            on(explain.number, key="HP"),
            "life",
            *recovery.wound_buttons(character),
        ),
        numbers.pool(
            pe_gauge(character, "Potential energy (PE)"),
            on(explain.number, key="PE"),
            "energy",
            button("Spend PE", on(recovery.pe_form, "Spend")),
            button("Regain PE", on(recovery.pe_form, "Regain")),
        ),
    ]
    if not character.is_npc:
        sp, award = (
            sp_gauge(character, "Skill points (SP)"),
            button("Award SP", on(sp_ledger.award_form)),
        )
        trade = [] if character.copy else [recovery.trade_button(character)]
        pools.append(numbers.pool(sp, on(sp_ledger.explain), "luck", award, *trade))
    return numbers.pools(*pools)


@view_cache.section
def _stats(character: Character) -> list[Markup]:
    """Draw the stats."""
    changed = effects.changed_targets(character)
    return [
        numbers.score(
            STAT_NAMES[stat],
            stats.score(character, stat).value,
            tasks.stat_check(character, stat).bonus.value,
            on(task_rolls.attempt, Reference(stat)).early(),
            on(explain.score, target=stat),
            stat in changed,
        )
        for stat in STATS
    ]


def _tile(
    character: Character, name: str, task: Reference, note: str = "", swapped: Stat | None = None
) -> Markup:
    """Draw the tile that rolls a task."""
    tried = task_rolls.task_of(character, task, swapped)
    notes = [note, f"DC {number(tried.dc)}" if tried.dc is not None else ""]
    if tracker := named(character, tried.uses):
        notes.append(f"{tracker.left} left")
    return numbers.tile(
        name,
        signed(tried.bonus.value),
        on(card.begin, tried.source)
        if task.kind == "cast"
        else on(task_rolls.attempt, task=task).early(),
        on(task_rolls.explain, task=task),
        " · ".join(filter(None, [*notes, swapped and f"with {swapped}"])),
        why_not(rolls.afford, character, tried),
    )


def _dice(character: Character, source: str) -> str:
    """Write the damage of a weapon or a power, with its bonus."""
    _, text, parts = rolls.damage_of(character, source)
    bonus = sum(part.amount for part in parts if part.counted)
    return without_labels(text) + (f" {signed(bonus)}" if bonus else "")


def _weapon(character: Character, item: Item, swapped: Stat | None) -> h.Node:
    """Draw a weapon's tile, or why it cannot be used."""
    strike = Reference.to("strike", item.key)
    if refusal := why_not(gear.wield, character, item.key):
        return numbers.tile(item.name, "", on(task_rolls.attempt, task=strike), why_not=refusal)
    dice = _dice(character, Reference.to("item", item.key))
    return _tile(character, item.name, strike, dice, swapped)


def _power(character: Character, power: Power, swapped: Stat | None) -> h.Node:
    """Draw the tile of a spell or an ability."""
    facts = [
        f"{power.cost} PE" if power.cost else "",
        power.damage and _dice(character, Reference.to("power", power.key)),
        power.healing and f"heals {power.healing}",
    ]
    cast = Reference.to("cast", power.key)
    return _tile(character, power.name, cast, " · ".join(filter(None, facts)), swapped)


def _defenses(character: Character) -> list[Markup]:
    """Draw the armour, the defenses and any resistances."""
    facts = [numbers.fact("Armour", gear.armour(character).value, "", on(explain.armour))]
    for key in ("DEF", "MGD"):
        facts.append(
            numbers.fact(
                f"{FORMULAS[key].name} ({key})",
                stats.number(character, key).value,
                "",
                on(explain.number, key=key),
            )
        )
    for kind in RESISTANCES:
        if value := stats.score(character, kind).value:
            facts.append(numbers.fact(f"Resists {kind}", value, "", on(explain.score, target=kind)))
    return facts


def _movement(character: Character) -> list[Markup]:
    """Draw the speeds, and the attacks a round."""
    facts = []
    for key in ("SPD", "RUN"):
        feet = gear.movement(character, key).value
        unit = f"ft · {plural(stats.squares(feet), 'square')}"
        facts.append(numbers.fact(FORMULAS[key].name, feet, unit, on(explain.number, key=key)))
    return [*facts, numbers.fact("Attacks a round", character.attacks, "", on(attacks_form))]


def _attacks(typed: Typed, character: Character) -> Stepper:
    return Stepper(typed, "Attacks", character.attacks)


@character_dialog
def attacks_form(character: Character, scene: Scene) -> h.Node:
    """Ask how many attacks a character makes in a round."""
    return dialogs.frame(
        scene,
        "Attacks a round",
        _attacks(scene.typed, character),
        stand_in("LiMa ties this to Agility but gives no formula, so it is typed."),
        submit=("Save", on(set_attacks)),
    )


@move
def set_attacks(character: Character, tap: Tap) -> Outcome:
    """Set how many attacks a character makes in a round."""
    attacks = _attacks(tap.typed, character).value
    return Outcome(
        replace(character, attacks=attacks), f"{character.name}’s attacks a round: {attacks}."
    )
