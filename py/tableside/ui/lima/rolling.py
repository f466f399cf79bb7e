"""Rolling a task, and rerolling any one die of it."""

from functools import lru_cache

import htpy as h
from markupsafe import Markup

from tableside.core.refusal import why_not
from tableside.core.words import number, signed
from tableside.lima import rolls, tasks
from tableside.lima.character import STATS, Character, LastRoll, Outcome

from ..controls import action, dialog, on, roll
from ..form import Form
from ..scene import Scene, Tap
from ..sheet import results
from ..widgets import badge, button, dialogs, fields, numbers, percent, stand_in
from ..widgets.dice import thrown

_STATS = {"": "As usual"} | {stat: stat for stat in STATS}


def next_roll(character: Character, form: Form) -> Markup:
    typed = (form.setdefault(name, "") for name in ("dc", "boost", "stat"))
    return _next_roll(*typed, character.is_npc)


@lru_cache(maxsize=8)
def _next_roll(dc: str, boost: str, stat: str, is_npc: bool) -> Markup:
    form = Form(dc=dc, boost=boost, stat=stat)
    return Markup(
        h.div(".next-roll")[
            fields.number(form, "DC", "dc", placeholder="none"),
            not is_npc and fields.stepper(form, "SP boost", "boost", ""),
            fields.select(form, "Stat", "stat", _STATS),
        ]
    )


def task_of(character: Character, form: Form) -> tasks.Task:
    kind, _, key = form["task"].partition(" ")
    swapped = form.choice("stat", STATS) if form.get("stat") else None
    match kind:
        case "stat":
            return tasks.stat_check(character, Form(stat=key).choice("stat", STATS))
        case "dodge":
            return tasks.dodge(character)
        case "parry":
            return tasks.parry(character, int(key))
        case _:
            rule = {"skill": tasks.skill_check, "strike": tasks.strike, "cast": tasks.cast}[kind]
            return rule(character, int(key), swapped)


@action
def attempt(tap: Tap) -> None:
    character, form = tap.character(Character), tap.form
    boost, dc = form.or_zero("boost", "The boost"), form.optional("dc", "The DC")
    tap.apply(rolls.attempt(character, task_of(character, form), tap.dice, boost, dc))
    tap.hush_on_sheet()
    tap.session.fields.update(dc="", boost="", stat="")


@dialog
def explain(scene: Scene) -> h.Node:
    task = task_of(scene.character(Character), scene.form)
    given = scene.form["task"].startswith(("dodge", "parry"))
    return numbers.explanation(
        scene,
        task.name,
        "rolls",
        numbers.breakdown(task.bonus._replace(working=""), signed(task.bonus.value)),
        task.bonus.working and h.p[f"{task.bonus.working} = DC {number(task.dc or 0)}."],
        not given and stand_in("The roll is d20 + skill level + the stat’s skill bonus."),
    )


@roll
def roll_damage(character: Character, tap: Tap) -> Outcome:
    return rolls.roll_damage(character, tap.form["source"], tap.dice)


@dialog
def explain_damage(scene: Scene) -> h.Node:
    name, text, parts = rolls.damage_of(scene.character(Character), scene.form["source"])
    bonus = [h.p[f"{part}. It is added once, to the physical part."] for part in parts]
    return numbers.explanation(scene, f"{name} damage", "load", h.p[f"Dice: {text}"], bonus)


def dock(character: Character) -> h.Element:
    if (last := character.last_roll) is None:
        return results.waiting(
            "Tap a stat, weapon, skill or spell to roll it. Each SP of boost adds +1 to a skill, "
            "up to its level. Afterwards, SP can reroll any one die."
        )
    refusal = why_not(rolls.pay_for_reroll, character, len(last.faces) - 1)
    dice = [
        thrown(die)
        if refusal or die.rerolled
        else h.button(on(reroll_form, die=index).attributes, type="button", class_="plain")[
            thrown(die)
        ]
        for index, die in enumerate(last.roll.dice)
    ]
    earned = rolls.natural_twenties(character, last.roll.dice)
    verdict = [
        bool(earned) and badge(f"Natural 20: +{earned} SP", "best"),
        results.verdict(last.total, last.dc),
        last.is_damage and [badge(f"{amount} {kind}") for kind, amount in last.by_type.items()],
    ]
    working = [last.text if last.is_damage else "", numbers.working(last.parts)]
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
                on(roll_damage, source=last.source),
                "primary",
                after=f" for {last.name}",
            ),
            not last.is_damage
            and button("Set DC" if last.dc is None else "Change DC", on(dc_form)),
        ],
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
        on(reroll, die=index),
    )


@dialog
def reroll_form(scene: Scene) -> h.Node:
    character, index = scene.character(Character), scene.form.whole("die")
    rolls.pay_for_reroll(character, index)
    last = rolls.last_roll(character)
    return dialogs.frame(
        scene,
        f"Reroll the {last.faces[index]}?",
        h.div(".thrown")[thrown(last.roll.dice[index])],
        h.p[f"The new face stands, even if it is worse. {character.name} has {character.sp} SP."],
        h.div(".spends")[_reroll_option(last, index)],
    )


@roll
def reroll(character: Character, tap: Tap) -> Outcome:
    return rolls.reroll(character, tap.form.whole("die"), tap.dice)


@dialog
def dc_form(scene: Scene) -> h.Node:
    character = scene.character(Character)
    last = rolls.last_roll(character)
    named = None if last.dc is None else last.dc + tasks.easing(character, last.source)
    return results.dc_dialog(scene, named, set_dc)


@roll
def set_dc(character: Character, tap: Tap) -> Outcome:
    return rolls.set_dc(character, tap.form.optional("dc", "The DC"))
