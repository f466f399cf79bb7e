"""The tab that a LiMa character is played from."""

from dataclasses import replace

import htpy as h
from markupsafe import Markup

from tableside.core.refusal import why_not
from tableside.core.words import number, plural, signed
from tableside.lima import gear, pools, rolls, stats, tasks
from tableside.lima.character import STAT_NAMES, STATS, Character, Item, Outcome, Power
from tableside.lima.damage import RESISTANCES

from ..controls import dialog, move, on
from ..scene import Scene, Tap
from ..sheet import effects
from ..widgets import button, dialogs, fields, numbers, panel, stand_in
from . import earning, explain, hits, lessons, pack, recovery, rolling


def hp_gauge(character: Character, name: str = "HP") -> Markup:
    state = "down" if pools.is_down(character) else ""
    return numbers.gauge(
        name, pools.hp(character), stats.number(character, "HP").value, "life", state
    )


def pe_gauge(character: Character, name: str = "PE") -> Markup:
    return numbers.gauge(name, pools.pe(character), stats.number(character, "PE").value, "energy")


def wound_buttons(character: Character) -> tuple[Markup, Markup]:
    who = character.id
    hit = button("Take a hit", on(hits.hit_form, who=who))
    return hit, button("Heal", on(recovery.heal_form, who=who))


def tab(character: Character, scene: Scene) -> h.Node:
    skills = [
        _tile(
            skill.name,
            f"skill {skill.key}",
            tasks.skill_check(character, skill.key),
            f"level {skill.level}",
        )
        for skill in character.skills
    ]
    return h.div(class_="play")[
        h.div[
            pack.encumbrance(character),
            lessons.warnings(character),
            _pools(character),
            rolling.next_roll(character, scene.form),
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
        ],
        rolling.dock(character),
    ]


def fighting(character: Character) -> h.Node:
    return [
        [_weapon(character, item) for item in character.items if item.weapon and item.carried],
        _tile("Dodge", "dodge", tasks.dodge(character)),
        [_power(character, power) for power in character.powers],
    ]


def _pools(character: Character) -> h.Element:
    sp = numbers.gauge("Skill points (SP)", character.sp, None, "luck")
    return h.div(class_="pools")[
        numbers.pool(
            hp_gauge(character, "Hit points (HP)"),
            on(explain.number, key="HP"),
            *wound_buttons(character),
        ),
        numbers.pool(
            pe_gauge(character, "Potential energy (PE)"),
            on(explain.number, key="PE"),
            button("Spend", on(recovery.spend_form)),
            button("Regain", on(recovery.regain_form)),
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
    changed = {stat for effect in character.effects if effect.active for stat in effect.changes}
    return [
        numbers.score(
            STAT_NAMES[stat],
            stats.score(character, stat).value,
            stats.number(character, stats.SKILL_BONUS[stat]).value,
            on(rolling.attempt, task=f"stat {stat}"),
            on(explain.score, target=stat),
            stat in changed,
        )
        for stat in STATS
    ]


def _tile(name: str, reference: str, task: tasks.Task, note: str = "", refusal: str = "") -> Markup:
    rolls_it, explains_it = on(rolling.attempt, task=reference), on(rolling.explain, task=reference)
    return numbers.tile(name, signed(task.bonus.value), rolls_it, explains_it, note, refusal)


def _damage(character: Character, source: str) -> Markup:
    name, text, parts = rolls.damage_of(character, source)
    bonus = sum(part.amount for part in parts)
    note = f"{name}: {text}" + (f", {signed(bonus)}" if bonus else "")
    return numbers.tile(
        "Damage",
        "",
        on(rolling.roll_damage, source=source),
        on(rolling.explain_damage, source=source),
        note,
    )


def _weapon(character: Character, item: Item) -> h.Node:
    strike = f"strike {item.key}"
    if refusal := why_not(gear.wield, character, item.key):
        return numbers.tile(item.name, "", on(rolling.attempt, task=strike), why_not=refusal)
    return [
        _tile("Strike", strike, tasks.strike(character, item.key), item.name),
        _damage(character, f"item {item.key}"),
        _tile("Parry", f"parry {item.key}", tasks.parry(character, item.key), item.name),
    ]


def _power(character: Character, power: Power) -> h.Node:
    task = tasks.cast(character, power.key)
    note = f"{power.cost} PE" + ("" if task.dc is None else f" · DC {number(task.dc)}")
    refusal = why_not(rolls.pay_for, character, task)
    return [
        _tile(power.name, f"cast {power.key}", task, note, refusal),
        power.damage and _damage(character, task.source),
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


@dialog
def attacks_form(scene: Scene) -> h.Node:
    return dialogs.frame(
        scene,
        "Attacks a round",
        fields.stepper(scene.form, "Attacks", "attacks", scene.character(Character).attacks),
        stand_in("LiMa ties this to Agility but gives no formula, so it is typed."),
        submit=("Save", on(set_attacks)),
    )


@move
def set_attacks(character: Character, tap: Tap) -> Outcome:
    attacks = tap.form.whole("attacks")
    return Outcome(
        replace(character, attacks=attacks), f"{character.name}’s attacks a round: {attacks}."
    )
