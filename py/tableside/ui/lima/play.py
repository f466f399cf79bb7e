"""The tab that a LiMa character is played from."""

from dataclasses import replace

import htpy as h
from markupsafe import Markup

from tableside.core.keyed import Reference
from tableside.core.refusal import why_not
from tableside.core.words import number, plural, signed
from tableside.lima import gear, rolls, stats, tasks
from tableside.lima.character import STAT_NAMES, STATS, Character, Item, Outcome, Power
from tableside.lima.damage import RESISTANCES

from ..parts import effects
from ..runtime import (
    Scene,
    Tap,
    Typed,
    dialog,
    move,
    on,
)
from ..widgets import (
    Stepper,
    button,
    dialogs,
    numbers,
    panel,
    stand_in,
)
from . import earning, explain, hits, recovery, rolling
from .gauges import encumbrance, hp_gauge, pe_gauge, sp_gauge


def wound_buttons(character: Character) -> tuple[Markup, Markup]:
    who = character.id
    hit = button("Take a hit", on(hits.hit_form).about(who))
    return hit, button("Heal", on(recovery.heal_form).about(who))


def tab(character: Character, scene: Scene) -> h.Node:
    skills = [
        _tile(
            skill.name,
            Reference.to("skill", skill.key),
            tasks.skill_check(character, skill.key),
            f"level {skill.level}",
        )
        for skill in character.skills
    ]
    return h.div(class_="play")[
        h.div[
            encumbrance(character),
            _pools(character),
            rolling.next_roll(character, scene.typed),
            h.div(class_="scores")[_stats(character)],
            h.div(class_="tiles")[
                fighting(character),
                skills,
            ],
            not (skills and any(item.weapon and item.carried for item in character.items))
            and h.p(class_="hint")[
                "Weapons from Gear, and skills and spells from Buy, appear here."
            ],
            panel(
                "Defense and movement",
                h.div(class_="facts")[_facts(character)],
                tools=button("Sleep", on(recovery.sleep_form), "plain", "moon"),
            ),
            effects.section(character),
            effects.add_button(),
        ],
        rolling.dock(character),
    ]


def fighting(character: Character) -> h.Node:
    return [
        [_weapon(character, item) for item in character.items if item.weapon and item.carried],
        _tile("Dodge", Reference("dodge"), tasks.dodge(character)),
        [_power(character, power) for power in character.powers],
    ]


def _pools(character: Character) -> h.Element:
    sp = sp_gauge(character, "Skill points (SP)")
    return h.div(class_="pools")[
        numbers.pool(
            hp_gauge(character, "Hit points (HP)"),
            on(explain.number, key="HP"),
            *wound_buttons(character),
        ),
        numbers.pool(
            pe_gauge(character, "Potential energy (PE)"),
            on(explain.number, key="PE"),
            button("Spend", on(recovery.pe_form, "Spend")),
            button("Regain", on(recovery.pe_form, "Regain")),
        ),
        not character.is_npc
        and numbers.pool(
            sp,
            on(earning.explain),
            button("Award", on(earning.award_form)),
            recovery.trade_button(character),
        ),
    ]


def _stats(character: Character) -> list[Markup]:
    changed = {m.target for effect in character.effects if effect.active for m in effect.supplies}
    return [
        numbers.score(
            STAT_NAMES[stat],
            stats.score(character, stat).value,
            tasks.stat_check(character, stat).bonus.value,
            on(rolling.attempt, Reference(stat)),
            on(explain.score, target=stat),
            stat in changed,
        )
        for stat in STATS
    ]


def _tile(
    name: str, reference: Reference, task: tasks.Task, note: str = "", refusal: str = ""
) -> Markup:
    rolls_it, explains_it = on(rolling.attempt, task=reference), on(rolling.explain, task=reference)
    return numbers.tile(name, signed(task.bonus.value), rolls_it, explains_it, note, refusal)


def _damage(character: Character, source: Reference) -> Markup:
    name, text, parts = rolls.damage_of(character, source)
    bonus = sum(part.amount for part in parts if part.counted)
    note = f"{name}: {text}" + (f", {signed(bonus)}" if bonus else "")
    return numbers.tile(
        "Damage",
        "",
        on(rolling.roll_damage, source=source),
        on(rolling.explain_damage, source=source),
        note,
    )


def _weapon(character: Character, item: Item) -> h.Node:
    strike = Reference.to("strike", item.key)
    if refusal := why_not(gear.wield, character, item.key):
        return numbers.tile(item.name, "", on(rolling.attempt, task=strike), why_not=refusal)
    return [
        _tile("Strike", strike, tasks.strike(character, item.key), item.name),
        _damage(character, Reference.to("item", item.key)),
        _tile(
            "Parry", Reference.to("parry", item.key), tasks.parry(character, item.key), item.name
        ),
    ]


def _power(character: Character, power: Power) -> h.Node:
    task = tasks.cast(character, power.key)
    note = f"{power.cost} PE" + ("" if task.dc is None else f" · DC {number(task.dc)}")
    refusal = why_not(rolls.pay_for, character, task)
    return [
        _tile(power.name, Reference.to("cast", power.key), task, note, refusal),
        power.damage and _damage(character, Reference(task.source)),
    ]


def _facts(character: Character) -> list[Markup]:
    facts = [numbers.fact("Armour", gear.armour(character).value, "", on(explain.armour))]
    for key in ("DEF", "MGD"):
        facts.append(
            numbers.fact(
                f"{stats.FORMULAS[key].name} ({key})",
                stats.number(character, key).value,
                "",
                on(explain.number, key=key),
            )
        )
    for kind in RESISTANCES:
        if value := stats.score(character, kind).value:
            facts.append(numbers.fact(f"Resists {kind}", value, "", on(explain.score, target=kind)))
    for key in ("SPD", "RUN"):
        feet = gear.movement(character, key).value
        unit = f"ft · {plural(stats.squares(feet), 'square')}"
        facts.append(
            numbers.fact(stats.FORMULAS[key].name, feet, unit, on(explain.number, key=key))
        )
    return [*facts, numbers.fact("Attacks a round", character.attacks, "", on(attacks_form))]


def _attacks(typed: Typed, character: Character) -> Stepper:
    return Stepper(typed, "Attacks", character.attacks)


@dialog
def attacks_form(scene: Scene) -> h.Node:
    return dialogs.frame(
        scene,
        "Attacks a round",
        _attacks(scene.typed, scene.character(Character)),
        stand_in("LiMa ties this to Agility but gives no formula, so it is typed."),
        submit=("Save", on(set_attacks)),
    )


@move
def set_attacks(character: Character, tap: Tap) -> Outcome:
    attacks = _attacks(tap.typed, character).value
    return Outcome(
        replace(character, attacks=attacks), f"{character.name}’s attacks a round: {attacks}."
    )
