"""Rolling a task, and rerolling any one die of it."""

from functools import lru_cache

import htpy as h
from markupsafe import Markup

from tableside.core import keyed
from tableside.core.explained import total
from tableside.core.keyed import Reference
from tableside.core.refusal import why_not
from tableside.core.words import number, signed
from tableside.lima import gear, rolls, tasks
from tableside.lima.character import STATS, Character, LastRoll, Outcome, Power, Stat

from ..parts import effects, results
from ..runtime import Scene, Tap, Typed, action, dialog, move, on, quiet_move
from ..widgets import Number, Select, Stepper, badge, button, dialogs, numbers, percent, stand_in
from ..widgets.dice import thrown

_STATS: dict[Stat | None, str] = {None: "As usual", **{stat: stat for stat in STATS}}


class NextRoll:
    def __init__(self, typed: Typed) -> None:
        self.dc = Number(typed, "DC", placeholder="none", called="The DC")
        self.boost = Stepper(typed, "SP boost", called="The boost")
        self.stat = Select(typed, "Stat", _STATS)
        self.names = (self.dc.name, self.boost.name, self.stat.name)


def next_roll(character: Character, typed: Typed) -> Markup:
    return _next_roll(tuple(typed.items()), character.is_npc)


@lru_cache(maxsize=8)
def _next_roll(typed: tuple[tuple[str, str], ...], is_npc: bool) -> Markup:
    form = NextRoll(dict(typed))
    return Markup(h.div(".next-roll")[form.dc, not is_npc and form.boost, form.stat])


def task_of(character: Character, task: Reference, swapped: Stat | None = None) -> tasks.Task:
    """`task` is a stat, "dodge", "unarmed", or a skill, strike, parry or cast with its key."""
    for stat in STATS:
        if task.kind == stat:
            return tasks.stat_check(character, stat)
    if task.kind == "dodge":
        return tasks.dodge(character)
    if task.kind == "unarmed":
        return tasks.unarmed(character, swapped)
    if task.kind == "parry":
        return tasks.parry(character, task.key)
    rule = {"skill": tasks.skill_check, "strike": tasks.strike, "cast": tasks.cast}[task.kind]
    return rule(character, task.key, swapped)


@action
def attempt(tap: Tap, task: Reference) -> None:
    character, form = tap.character(Character), NextRoll(tap.typed)
    tried, boost = task_of(character, task, form.stat.value), form.boost.or_zero
    turn = effects.present_turn(tap, character)
    tap.apply(
        rolls.attempt(character, tried, tap.dice, boost, form.dc.optional, turn), quietly=True
    )
    tap.forget(*form.names)


@dialog
def explain(scene: Scene, task: Reference) -> h.Node:
    from . import lessons, unarmed  # the Play tab seldom edits

    character = scene.character(Character)
    tried = task_of(character, task, NextRoll(scene.session.fields).stat.value)
    power = tasks.power_of(character, tried.source)
    return numbers.explanation(
        scene,
        tried.name,
        "rolls",
        power is not None and _about(character, power),
        numbers.breakdown(tried.bonus._replace(working=""), signed(tried.bonus.value)),
        tried.bonus.working and h.p[f"{tried.bonus.working} = DC {number(tried.dc or 0)}."],
        task.kind not in ("dodge", "parry")
        and stand_in("The roll is d20 + skill level + the stat’s skill bonus."),
        tried.source == gear.UNARMED
        and stand_in(f"Its damage dice are {character.unarmed.damage}. LiMa gives none."),
        also=[
            power is not None
            and button("Edit", on(lessons.edit, Reference(tried.source)), "", "pencil"),
            tried.source == gear.UNARMED
            and button("Change its dice or skill", on(unarmed.edit), "", "pencil"),
        ],
    )


def _about(character: Character, power: Power) -> h.Node:
    facts = {"Range": power.range, "Duration": power.duration, "Spends one of": power.uses}
    known = [f"{name}: {fact}" for name, fact in facts.items() if fact]
    return [
        bool(known) and h.p(".hint")[" · ".join(known)],
        power.description and h.p(".prose")[power.description],
        effects.started_by_casting(character, power.effect),
    ]


@quiet_move
def roll_healing(character: Character, tap: Tap, source: Reference) -> Outcome:
    return rolls.roll_healing(character, source, tap.dice)


@move
def take_healing(character: Character, tap: Tap) -> Outcome:
    return rolls.take_healing(character)


@quiet_move
def roll_damage(character: Character, tap: Tap, source: Reference) -> Outcome:
    return rolls.roll_damage(character, source, tap.dice)


@quiet_move
def switch_case(character: Character, tap: Tap, case: str) -> Outcome:
    return rolls.switch_case(character, case)


@dialog
def explain_damage(scene: Scene, source: Reference) -> h.Node:
    name, text, parts = rolls.damage_of(scene.character(Character), source)
    added = total(parts)._replace(working="Added once, to the physical part")
    bonus = bool(parts) and numbers.breakdown(added, signed(added.value))
    return numbers.explanation(scene, f"{name} damage", "load", h.p[f"Dice: {text}"], bonus)


def dock(character: Character) -> h.Element:
    if (last := character.last_roll) is None:
        return results.waiting(
            "Tap a stat, weapon, skill or spell to roll it. Each SP of boost adds +1 to a skill, "
            "up to its level. SP can reroll a die too."
        )
    refusal = why_not(rolls.pay_for_reroll, character, len(last.faces) - 1)
    dice = [
        thrown(die)
        if refusal or die.rerolled
        else h.button(on(reroll_form, index).attributes, type="button", class_="plain")[thrown(die)]
        for index, die in enumerate(last.roll.dice)
    ]
    earned = rolls.natural_twenties(character, last.roll.dice)
    started, power = (
        keyed.get(character.effects, last.started),
        tasks.power_of(character, last.source),
    )
    is_amount = last.is_damage or last.is_healing
    verdict = [
        bool(earned) and badge(f"Natural 20: +{earned} SP", "best"),
        results.verdict(last.total, last.dc, last.succeeds),
        started is not None and badge(f"{started.name} is on"),
        last.is_damage and [badge(f"{amount} {kind}") for kind, amount in last.by_type.items()],
    ]
    working = [last.text if is_amount else "", numbers.working(last.parts)]
    if last.dc is not None and (easing := tasks.easing(character, last.source)):
        working.append(f"magic defense took {easing} off the DC")
    if last.reroll:
        working.append(f"rerolled a {last.faces[last.reroll[0]]}")
    has_damage = not why_not(rolls.damage_of, character, last.source)
    return results.dock(
        results.headline(last.name, dice, last.total, " · ".join(filter(None, working)), verdict),
        not character.is_npc and _offer(last, refusal),
        h.div(class_="row")[
            has_damage
            and button(
                "Damage",
                on(roll_damage, Reference(last.source)),
                "primary",
                after=f" for {last.name}",
            ),
            bool(power and power.healing)
            and button(
                "Healing",
                on(roll_healing, Reference(last.source)),
                "primary",
                after=f" for {last.name}",
            ),
            last.is_healing
            and not last.taken
            and button(
                "Take it yourself",
                on(take_healing),
                "primary",
                why_not=why_not(rolls.take_healing, character),
            ),
            results.cases(last, lambda case: on(switch_case, case)),
            not is_amount and button("Set DC" if last.dc is None else "Change DC", on(dc_form)),
        ],
        results.earlier(character),
    )


def _offer(last: LastRoll, refusal: str) -> h.Node:
    if refusal or len(last.faces) != 1:
        return h.p(class_="hint")[refusal or f"Tap a die to reroll it for {rolls.REROLL_COST} SP."]
    return h.div(class_="spends")[_reroll_option(last, 0)]


def _reroll_option(last: LastRoll, index: int) -> Markup:
    chances = rolls.reroll_chances(last, index)
    note = f"{percent(chances['better'])} better, {percent(chances['worse'])} worse"
    if last.dc is not None:
        note = f"to meet DC {number(last.dc)}; {note}"
    return results.option(
        f"{rolls.REROLL_COST} SP: reroll",
        note,
        chances.get("meets", chances["better"]),
        on(reroll, index),
    )


@dialog
def reroll_form(scene: Scene, index: int) -> h.Node:
    character = scene.character(Character)
    rolls.pay_for_reroll(character, index)
    last = rolls.last_roll(character)
    return dialogs.frame(
        scene,
        f"Reroll the {last.faces[index]}?",
        h.div(".thrown")[thrown(last.roll.dice[index])],
        h.p[f"The new face stands, even if it is worse. {character.name} has {character.sp} SP."],
        h.div(".spends")[_reroll_option(last, index)],
    )


@quiet_move
def reroll(character: Character, tap: Tap, index: int) -> Outcome:
    return rolls.reroll(character, index, tap.dice)


def _late_dc(typed: Typed, character: Character) -> results.LateDc:
    last = rolls.last_roll(character)
    named = None if last.dc is None else last.dc + tasks.easing(character, last.source)
    return results.LateDc(typed, named)


@dialog
def dc_form(scene: Scene) -> h.Node:
    form = _late_dc(scene.typed, scene.character(Character))
    return form.dialog(scene, lambda key: on(set_dc, key))


@quiet_move
def set_dc(character: Character, tap: Tap, key: int | None) -> Outcome:
    return rolls.set_dc(character, _late_dc(tap.typed, character).dc(key))
