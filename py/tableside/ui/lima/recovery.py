"""Healing, spending and regaining PE, and sleep."""

import htpy as h
from markupsafe import Markup

from tableside.core.refusal import why_not
from tableside.lima import pools
from tableside.lima.character import Character, Outcome

from ..controls import dialog, move, on
from ..form import Form
from ..scene import Scene, Tap
from ..widgets import button, dialogs, fields, pads, row


@dialog
def heal_form(scene: Scene) -> h.Node:
    character = scene.character(Character)
    return pads.amount_dialog(
        scene, f"Heal {character.name}", pools.state_of(character), "Heal", heal
    )


@move
def heal(character: Character, tap: Tap) -> Outcome:
    return tap.by_amount(pools.heal, character, "Healing")


@dialog
def spend_form(scene: Scene) -> h.Node:
    state = f"{pools.pe(scene.character(Character))} PE"
    return pads.amount_dialog(scene, "Spend PE", state, "Spend", spend, step=5)


@move
def spend(character: Character, tap: Tap) -> Outcome:
    return tap.by_amount(pools.spend_pe, character, "PE")


@dialog
def regain_form(scene: Scene) -> h.Node:
    state = f"{pools.pe(scene.character(Character))} PE"
    return pads.amount_dialog(scene, "Regain PE", state, "Regain", regain, step=5)


@move
def regain(character: Character, tap: Tap) -> Outcome:
    return tap.by_amount(pools.regain_pe, character, "PE")


def trade_button(character: Character) -> Markup:
    waste, refusal = pools.wasted_pe(character), why_not(pools.turn_sp_into_pe, character)
    return button(
        f"+{pools.PE_FOR_SP} PE",
        on(trade).repeating(),
        note=f"{pools.SP_FOR_PE} SP" + (f", wastes {waste}" if waste else ""),
        why_not=refusal
        and (f"Needs {pools.SP_FOR_PE} SP" if character.pe_spent else "PE are full"),
    )


@move
def trade(character: Character, tap: Tap) -> Outcome:
    return pools.turn_sp_into_pe(character)


@dialog
def sleep_form(scene: Scene) -> h.Node:
    character, form = scene.character(Character), scene.form
    return dialogs.frame(
        scene,
        "Sleep",
        fields.stepper(
            form,
            "Hours",
            "hours",
            pools.HOURS_OF_SLEEP,
            hint=f"Only each full {pools.HOURS_OF_SLEEP} hours restores anything.",
        ),
        row(fields.tick(form, "A new day begins, for effects", _day(form), _day(form) == "night")),
        dialogs.preview(lambda: _slept(character, form).told),
        submit=("Sleep", on(sleep)),
    )


def _day(form: Form) -> str:
    """A night and a nap each have their own tick, as only a night usually ends in a morning."""
    return "night" if (form.peek("hours") or 0) >= pools.HOURS_OF_SLEEP else "nap"


def _slept(character: Character, form: Form) -> Outcome:
    return pools.sleep(character, form.whole("hours"), new_day=form.flag(_day(form)))


@move
def sleep(character: Character, tap: Tap) -> Outcome:
    return _slept(character, tap.form)
