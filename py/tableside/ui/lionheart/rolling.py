"""The roll: choosing the stakes before it, and the spends still open after it."""

from functools import lru_cache

import htpy as h
from markupsafe import Markup

from tableside.core.refusal import why_not
from tableside.core.words import number, signed
from tableside.lionheart import options, points, rolls
from tableside.lionheart.character import ABILITIES, D20, Character, Outcome

from ..controls import action, adjustment, dialog, move, on, roll, step
from ..form import Form
from ..scene import Scene, Tap
from ..sheet import results
from ..widgets import badge, button, dialogs, fields, numbers, percent
from ..widgets.dice import die, thrown


def _armed(character: Character, form: Form) -> int:
    """The bonus chosen for the next roll. It lapses once LP are used or the round moves on."""
    return (form.peek("before") or 0) if form.get("armed in") == _circumstances(character) else 0


def _circumstances(character: Character) -> str:
    return f"{character.round} {character.round_use} {character.lp}"


def next_roll(character: Character, form: Form) -> h.Element:
    armed = _armed(character, form)
    refusals = tuple(
        why_not(rolls.afford_before, character, n) for n in range(rolls.MOST_BEFORE + 1)
    )
    return h.div(class_="next-roll")[
        fields.number(form, "DC", "dc", placeholder="none"),
        character.has_lp and _bonuses(armed, refusals),
    ]


@lru_cache
def _bonuses(armed: int, refusals: tuple[str, ...]) -> Markup:
    chips = [
        button(
            signed(n) if n else "No LP",
            on(arm, before=n),
            pressed=n == armed,
            off=bool(n and refusal),
            after=f" for {n} LP first" if n else "",
        )
        for n, refusal in enumerate(refusals)
    ]
    return Markup(
        h.div(".row", role="group", aria_label="LP before the roll")[
            h.span["LP first"], chips, refusals[1] and h.small[refusals[1]]
        ]
    )


@adjustment
def arm(tap: Tap) -> None:
    character = tap.character(Character)
    if before := tap.form.whole("before"):
        rolls.afford_before(character, before)
    tap.session.fields.update({"before": str(before), "armed in": _circumstances(character)})


def _test(character: Character, form: Form) -> rolls.Test:
    if form.flag("stabilise"):
        return rolls.stabilise_test(character)
    dc = form.optional("dc", "The DC")
    if "ability" in form:
        return rolls.ability_test(character, form.choice("ability", ABILITIES), dc)
    return rolls.check_test(character, form.whole("check"), dc)


@action
def attempt(tap: Tap) -> None:
    """Rolls at once, unless a DC gives the player odds to see first."""
    character, weighed = tap.character(Character), tap.form.optional("weighed")
    test = _test(character, tap.form)
    # The odds to stabilise are already on the sheet, so they are asked about only to spend LP.
    has_a_choice = not test.to_stabilise or not why_not(rolls.afford_before, character, 1)
    if test.dc is not None and weighed is None and has_a_choice:
        rolls.afford_before(character, 0)
        tap.open(on(stakes, **tap.form))
        return
    before = _armed(character, tap.form) if weighed is None else weighed
    tap.apply(rolls.roll(character, test, tap.dice, before))
    tap.hush_on_sheet()
    tap.session.fields.update(dc="", before="")


@dialog
def stakes(scene: Scene) -> h.Node:
    character = scene.character(Character)
    test = _test(character, scene.form)
    choices = [
        results.option(
            f"Spend {option.cost} LP for {signed(option.cost)}" if option.cost else "Roll as it is",
            option.refusal or f"{character.lp - option.cost} LP left" * character.has_lp,
            option.chance,
            on(attempt, weighed=option.cost),
            off=bool(option.refusal),
        )
        for option in options.before(character, test)
        if character.has_lp or not option.cost
    ]
    return dialogs.frame(
        scene,
        f"{test.name} against DC {number(test.dc or 0)}",
        h.p(".hint")[f"d20 · {numbers.working(test.parts)}"],
        h.div(".spends")[choices],
    )


def dock(character: Character) -> h.Element:
    if damage := character.last_damage:
        dice = [thrown(one) for one in damage.roll.dice]
        dealt, types = rolls.damage_dealt(damage), rolls.damage_types(damage)
        working = damage.text + (f" · at least {dealt}" if dealt > damage.roll.total else "")
        split = [badge(f"{amount} {kind}") for kind, amount in types.items()]
        return results.dock(results.headline(damage.name, dice, dealt, working, split))
    if (d20 := character.last_roll) is None:
        return results.waiting(
            "Tap an ability, save, attack or skill to roll it. Give a DC first to see your odds."
        )
    attack = next((c for c in character.checks if c.key == d20.check_key and c.damage), None)
    return results.dock(
        _headline(d20),
        _spends(character, d20),
        h.div(class_="row")[
            attack is not None
            and button(f"Damage {attack.damage}", on(roll_damage, check=attack.key), "primary"),
            not d20.to_stabilise
            and button("Set DC" if d20.dc is None else "Change DC", on(dc_form)),
            not why_not(rolls.refundable, character)
            and button("GM: peaceful?", on(refund_form), note="may return the LP"),
            override_button(character),
        ],
    )


def _headline(d20: D20) -> h.Element:
    dice = [die(20, d20.face, "dropped" if d20.face < d20.natural else "")]
    if d20.second_face:
        dice.append(die(20, d20.second_face, "dropped" if d20.second_face <= d20.face else ""))
    natural = {20: badge("Natural 20", "best"), 1: badge("Natural 1", "bad")}.get(d20.natural)
    working = numbers.working(d20.parts) + (f" · LP {signed(d20.bonus)}" if d20.bonus else "")
    verdict = [natural, results.verdict(d20.total, d20.dc, d20.succeeds)]
    return results.headline(d20.name, dice, d20.total, working, verdict)


def _spends(character: Character, d20: D20) -> h.Node:
    if not character.has_lp:
        return None
    offered = options.after(character)
    if not (legal := [option for option in offered if not option.refusal]):
        return h.p(class_="hint")[offered[0].refusal]
    return h.div(class_=["spends", {"needless": d20.succeeds}])[
        [_spend(d20, option) for option in legal]
    ]


def _spend(d20: D20, option: options.Option) -> Markup:
    if option.bonus is None:
        note = (
            "keep the higher"
            if d20.dc is not None
            else f"{percent(options.chance_of_higher(d20))} to roll higher"
        )
        return results.option(f"{option.cost} LP: reroll", note, option.chance, on(reroll))
    note = f"makes it {number(d20.total + option.bonus)}"
    return results.option(
        f"{option.cost} LP: {signed(option.bonus)}",
        note,
        option.chance,
        on(add_after, bonus=option.bonus),
    )


def override_button(character: Character) -> h.Node:
    return character.round_use == "used" and button(
        "GM: allow another use", on(override, who=character.id)
    )


@step
def override(character: Character, tap: Tap) -> Outcome:
    return points.override(character)


@roll
def add_after(character: Character, tap: Tap) -> Outcome:
    return rolls.add_after(character, tap.form.whole("bonus"))


@roll
def reroll(character: Character, tap: Tap) -> Outcome:
    return rolls.reroll(character, tap.dice)


@roll
def roll_damage(character: Character, tap: Tap) -> Outcome:
    return rolls.roll_damage(character, tap.form.whole("check"), tap.dice)


@dialog
def dc_form(scene: Scene) -> h.Node:
    return results.dc_dialog(scene, rolls.last_roll(scene.character(Character)).dc, set_dc)


@roll
def set_dc(character: Character, tap: Tap) -> Outcome:
    return rolls.set_dc(character, tap.form.optional("dc", "The DC"))


@dialog
def refund_form(scene: Scene) -> h.Node:
    character = scene.character(Character)
    return dialogs.frame(
        scene,
        "The GM’s secret d4",
        h.p[
            f"If the points made {character.name}’s {rolls.last_roll(character).name} succeed, "
            "and it ended a conflict, prevented harm or persuaded someone to do good, the GM may "
            f"roll. A 1 returns {rolls.refundable(character)} LP. The die is never shown."
        ],
        submit=("Roll in secret", on(secret_d4)),
    )


@move
def secret_d4(character: Character, tap: Tap) -> Outcome:
    return rolls.secret_d4(character, tap.dice)
