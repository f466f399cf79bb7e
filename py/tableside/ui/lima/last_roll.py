"""Draw the last roll, and what can still change it: a reroll, a case or a DC."""

import htpy as h
from markupsafe import Markup

from tableside.core.damage import without_labels
from tableside.core.keyed import Reference
from tableside.core.refusal import why_not
from tableside.core.words import number
from tableside.lima import rolls, tasks
from tableside.lima.character import Character, LastRoll

from ..parts.powers import result
from ..parts.sheet import results
from ..runtime import Scene, Tap, Typed, action, character_dialog, on
from ..widgets import badge, button, dialogs, numbers, percent
from ..widgets.dice import thrown
from .task_rolls import roll_damage


def dock(character: Character) -> h.Element:
    """Draw the last roll, with what can follow it."""
    if (last := character.last_roll) is None:
        return results.WAITING
    refusal = why_not(rolls.pay_for_reroll, character, len(last.faces) - 1)
    dice = [
        thrown(die)
        if refusal or die.rerolled
        else h.button(on(reroll_form, index).attributes, type="button", class_="plain")[thrown(die)]
        for index, die in enumerate(last.roll.dice)
    ]
    earned = rolls.natural_twenties(character, last.roll.dice)
    is_amount = last.is_damage or last.is_healing
    verdict = [
        bool(earned) and badge(f"Natural 20: +{earned} SP", "best"),
        results.verdict(last.total, last.dc, last.succeeds),
        last.is_damage and [badge(f"{amount} {kind}") for kind, amount in last.by_type.items()],
    ]
    working = [without_labels(last.text) if is_amount else "", numbers.working(last.parts)]
    if last.dc is not None and last.eased:
        working.append(f"magic defense took {last.eased} off the DC")
    if last.reroll:
        working.append(f"rerolled the {last.faces[last.reroll[0]]}")
    has_failed = last.dc is not None and not last.succeeds
    is_strike = not tasks.power_of(character, last.source)  # a power's dice roll with its cast
    has_damage = is_strike and not (has_failed or why_not(rolls.damage_of, character, last.source))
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
            results.cases(last, lambda case: on(switch_case, case)),
            not is_amount and button("Set DC" if last.dc is None else "Change DC", on(dc_form)),
        ],
        results.earlier(character),
    )


def _offer(last: LastRoll, refusal: str) -> h.Node:
    """Offer a reroll, or say how to choose one or why there is none."""
    if refusal or len(last.faces) != 1:
        return h.p(class_="hint")[refusal or f"Tap a die to reroll it for {rolls.REROLL_COST} SP."]
    return h.div(class_=["spends", {"needless": last.succeeds}])[_reroll_option(last, 0)]


def _reroll_option(last: LastRoll, index: int) -> Markup:
    """Draw the button that rerolls one die, with its chances."""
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


@character_dialog
def reroll_form(character: Character, scene: Scene, index: int) -> h.Node:
    """Ask whether to reroll one die."""
    rolls.pay_for_reroll(character, index)
    last = rolls.last_roll(character)
    return dialogs.frame(
        scene,
        f"Reroll the {last.faces[index]}?",
        h.div(".thrown")[thrown(last.roll.dice[index])],
        h.p[f"The new face stands, even if it is worse. {character.name} has {character.sp} SP."],
        h.div(".spends")[_reroll_option(last, index)],
    )


@action
def reroll(tap: Tap, index: int) -> None:
    """Reroll one die of the last roll."""
    result.commit_amended(tap, rolls.reroll(tap.character(Character), index, tap.dice))


def _late_dc(typed: Typed, character: Character) -> results.LateDc:
    """Return the form for the last roll's DC, as it was before any magic defense eased it."""
    last = rolls.last_roll(character)
    named = None if last.dc is None else last.dc + last.eased
    return results.LateDc(typed, named)


@character_dialog
def dc_form(character: Character, scene: Scene) -> h.Node:
    """Ask for the last roll's DC."""
    form = _late_dc(scene.typed, character)
    return form.dialog(scene, lambda key: on(set_dc, key))


@action
def set_dc(tap: Tap, key: int | None) -> None:
    """Give the last roll a DC."""
    character = tap.character(Character)
    dc = _late_dc(tap.typed, character).dc(key)
    result.commit_amended(tap, rolls.set_dc(character, dc, tap.dice))


@action
def switch_case(tap: Tap, case: str) -> None:
    """Say that a case holds for the last roll, or that it does not."""
    result.commit_amended(tap, rolls.switch_case(tap.character(Character), case, tap.dice))
