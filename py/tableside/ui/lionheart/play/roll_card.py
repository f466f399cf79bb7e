"""Roll a d20, with the stakes before it and the spends still open after it."""

from collections.abc import Callable

import htpy as h

from tableside.core.damage import without_labels
from tableside.core.keyed import Reference
from tableside.core.refusal import why_not
from tableside.core.results import INITIATIVE
from tableside.core.words import capital, number, signed
from tableside.lionheart import after_roll, points, rolls
from tableside.lionheart.character import ABILITIES, Character, Outcome
from tableside.lionheart.facts.kept_d20 import D20
from tableside.lionheart.facts.terms import SAVES

from ...parts.sheet import results, rounds, spends
from ...runtime import (
    Control,
    Scene,
    Tap,
    Typed,
    action,
    adjusting_move,
    character_dialog,
    move,
    on,
    quiet_move,
)
from ...widgets import Form, Tick, badge, button, dialogs, numbers, row
from ...widgets.dice import die, thrown
from .next_roll import NextRoll

STABILISE = Reference("stabilise")
_PLAIN = "d20"
MANOEUVRE = Reference("manoeuvre")


def plain_d20(bonus: int) -> Reference:
    """Return the reference to a d20 with just this bonus."""
    return Reference.to(_PLAIN, bonus)


def _test(character: Character, what: Reference, dc: int | None) -> rolls.Test:
    """Return the test that `what` names.

    That is a check, an ability, a save, initiative, a plain d20, MANOEUVRE or STABILISE.
    """
    if what.kind == _PLAIN:
        return rolls.plain_test(int(what.removeprefix(_PLAIN)), dc)
    if what == STABILISE:
        return rolls.stabilise_test(character)
    if what == MANOEUVRE:
        return rolls.manoeuvre_test(character, dc)
    if what == INITIATIVE:
        return rolls.initiative_test(character)
    for save in SAVES:
        if what == save:
            return rolls.save_test(character, save, dc)
    for ability in ABILITIES:
        if what.kind == ability:
            return rolls.ability_test(character, ability, dc)
    return rolls.check_test(character, what.key, dc)


@action
def attempt(tap: Tap, what: Reference) -> None:
    """Roll the test that a tile names, or first show its odds."""
    roll_or_show_odds(tap, what)


def roll_or_show_odds(tap: Tap, what: Reference) -> None:
    """Roll at once, unless a DC gives the player odds to see first."""
    character = tap.character(Character)
    form = NextRoll(tap.typed, character)
    test = _test(character, what, form.dc.optional)
    # The odds to stabilise are already on the sheet, so they are asked about only for a choice.
    has_a_choice = bool(test.cases) or not why_not(rolls.afford_before, character, 1)
    if test.dc is not None and (has_a_choice or not test.to_stabilise):
        rolls.afford_before(character, 0)
        tap.open(on(stakes, what, test.dc))
    else:
        _roll(tap, character, test, form.before.value)


def _roll(tap: Tap, character: Character, test: rolls.Test, before: int) -> None:
    """Roll a test with `before` LP spent first, and clear the fields for the next."""
    tap.commit(rolls.roll(character, test, tap.dice, before), quietly=True)
    NextRoll(tap.typed, character).clear(tap)


class _Stakes(Form):
    """Ask which cases hold for a roll."""

    def __init__(self, typed: Typed, test: rolls.Test) -> None:
        self.cases = {case: Tick(typed, capital(case), name=f"case {case}") for case in test.cases}
        self.test = test.in_cases([case for case, tick in self.cases.items() if tick.value])

    def draw(self) -> h.Node:
        return [
            h.p(".hint")[" · ".join(filter(None, ["d20", numbers.working(self.test.parts)]))],
            row(*self.cases.values()),
        ]


@character_dialog
def stakes(character: Character, scene: Scene, what: Reference, dc: int) -> h.Node:
    """Draw a roll's odds against its DC, before it is made."""
    form = _Stakes(scene.typed, _test(character, what, dc))
    title = f"{form.test.name} against DC {number(dc)}"
    choices = spends_before(character, form.test, lambda lp: on(take_stakes, what, dc, lp))
    return dialogs.frame(scene, title, form, choices)


def spends_before(
    character: Character, test: rolls.Test, control: Callable[[int], Control]
) -> h.Element:
    """Draw the odds of a roll with each number of LP that could be spent on it first."""
    choices = [
        results.option(
            f"Spend {option.cost} LP for {signed(option.cost)}" if option.cost else "Roll as it is",
            option.refusal or (f"{character.lp - option.cost} LP left" if character.has_lp else ""),
            option.chance,
            control(option.cost),
            off=bool(option.refusal),
        )
        for option in rolls.options_before(character, test)
        if points.are_spent_here(character) or not option.cost
    ]
    return h.div(".spends")[choices]


@action
def take_stakes(tap: Tap, what: Reference, dc: int, before: int) -> None:
    """Roll the test, with `before` LP spent on it first."""
    character = tap.character(Character)
    _roll(tap, character, _Stakes(tap.typed, _test(character, what, dc)).test, before)


def dock(character: Character, scene: Scene) -> h.Element:
    """Draw the last roll, with whatever can still change it."""
    if damage := character.last_damage:
        dice = [thrown(one) for one in damage.roll.dice]
        dealt, types = rolls.damage_dealt(damage), rolls.damage_types(damage)
        least = f"at least {dealt}" if dealt > damage.total else ""
        working = " · ".join(
            filter(None, [without_labels(damage.text), numbers.working(damage.parts), least])
        )
        split = [badge(f"{amount} {kind}") for kind, amount in types.items()]
        return results.dock(
            results.headline(damage.name, dice, dealt, working, split),
            results.earlier(character),
        )
    if (d20 := character.last_d20) is None:
        return results.WAITING
    return results.dock(
        headline(d20),
        _spends(character, d20),
        h.div(class_="row")[
            not d20.to_stabilise and results.cases(d20, _switching),
            not d20.to_stabilise
            and button("Set DC" if d20.dc is None else "Change DC", on(dc_form)),
            not why_not(rolls.refundable, character)
            and button("GM: peaceful?", on(refund_form), note="may return the LP"),
            ways_to_spend_again(character, scene),
        ],
        results.earlier(character),
    )


def headline(d20: D20, against: str = "DC") -> h.Element:
    """Draw a d20 with its total, its verdict and its working."""
    dice = [die(20, d20.face, "dropped" if d20.face < d20.natural else "")]
    if d20.second_face:
        dice.append(die(20, d20.second_face, "dropped" if d20.second_face <= d20.face else ""))
    natural = {20: badge("Natural 20", "best"), 1: badge("Natural 1", "bad")}.get(d20.natural)
    working = numbers.working(d20.parts) + (f" · LP {signed(d20.bonus)}" if d20.bonus else "")
    settled = d20.by_the_die is not None
    verdict = results.verdict(d20.total, d20.dc, d20.succeeds, against, by_the_die=settled)
    return results.headline(d20.name, dice, d20.total, working, [natural, verdict])


def _spends(character: Character, d20: D20) -> h.Node:
    """Draw the spends that are open on a d20, or say why none is."""
    if not character.has_lp:
        return None
    offered = after_roll.offers(character)
    if not (legal := [spend for spend in offered if not spend.refusal]):
        return h.p(class_="hint")[offered[0].refusal]
    return spends.menu(legal, needless=d20.succeeds)


def ways_to_spend_again(character: Character, scene: Scene) -> h.Node:
    """Draw the ways on, once this round's use of LP is gone."""
    return (
        character.round_use == "used"
        and not character.copy
        and [
            rounds.next_round_button(character, scene),
            button("GM: allow another use", on(override).about(character.id)),
        ]
    )


@adjusting_move
def override(character: Character, tap: Tap) -> Outcome:
    """Allow another use of LP this round."""
    return points.override(character)


def _switching(case: str) -> Control:
    return on(switch_case, case)


@quiet_move
def switch_case(character: Character, tap: Tap, case: str) -> Outcome:
    """Switch whether a case, such as "against fear", holds for the last roll."""
    return rolls.switch_case(character, case, tap.dice)


@character_dialog
def dc_form(character: Character, scene: Scene) -> h.Node:
    """Ask for the last roll's DC."""
    form = results.LateDc(scene.typed, rolls.last_roll(character).dc)
    return form.dialog(scene, lambda key: on(set_dc, key))


@quiet_move
def set_dc(character: Character, tap: Tap, key: int | None) -> Outcome:
    """Judge the last roll against a DC."""
    dc = results.LateDc(tap.typed, rolls.last_roll(character).dc).dc(key)
    return rolls.set_dc(character, dc, tap.dice)


@character_dialog
def refund_form(character: Character, scene: Scene) -> h.Node:
    """Offer the GM the secret d4 that may return the LP of a peaceful roll."""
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
    """Roll the GM's secret d4."""
    return rolls.secret_d4(character, tap.dice)
