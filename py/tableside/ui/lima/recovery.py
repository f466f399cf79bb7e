"""Heal, spend and regain PE, and sleep."""

from typing import Literal

import htpy as h
from markupsafe import Markup

from tableside.core.refusal import why_not
from tableside.lima import pools
from tableside.lima.character import Character, Outcome

from ..runtime import Scene, Tap, Typed, character_dialog, move, on
from ..widgets import Form, Stepper, Tick, button, dialogs, pads, row
from . import hits


def wound_buttons(character: Character) -> tuple[Markup, Markup]:
    """Draw the buttons for a hit and for healing."""
    who = character.id
    hit = button("Take a hit", on(hits.hit_form).about(who))
    return hit, button("Heal", on(heal_form).about(who))


@character_dialog
def heal_form(character: Character, scene: Scene) -> h.Node:
    """Draw the form for healing."""
    pad = pads.AmountPad(scene.typed, "Healing")
    title, state = f"Heal {character.name}", pools.state_of(character)
    return pad.dialog(scene, title, state, "Heal", lambda key: on(heal, key))


@move
def heal(character: Character, tap: Tap, key: int | None) -> Outcome:
    """Heal by the amount that is tapped or typed."""
    return tap.by_amount(pools.heal, character, pads.AmountPad(tap.typed, "Healing").amount(key))


@character_dialog
def pe_form(character: Character, scene: Scene, verb: Literal["Spend", "Regain"]) -> h.Node:
    """Draw the form for spending or regaining PE."""
    state, pad = f"{pools.pe(character)} PE", pads.AmountPad(scene.typed, "PE")
    return pad.dialog(
        scene, f"{verb} PE", state, verb, lambda key: on(change_pe, verb, key), step=5
    )


@move
def change_pe(
    character: Character, tap: Tap, verb: Literal["Spend", "Regain"], key: int | None
) -> Outcome:
    """Spend or regain the PE that are tapped or typed."""
    rule = pools.spend_pe if verb == "Spend" else pools.regain_pe
    return tap.by_amount(rule, character, pads.AmountPad(tap.typed, "PE").amount(key))


def trade_button(character: Character) -> Markup:
    """Draw the button that turns SP into PE."""
    waste, refusal = pools.wasted_pe(character), why_not(pools.turn_sp_into_pe, character)
    return button(
        f"+{pools.PE_FOR_SP} PE",
        on(trade).repeating().costing(),
        note=f"{pools.SP_FOR_PE} SP" + (f", wastes {waste}" if waste else ""),
        why_not=refusal
        and (f"Needs {pools.SP_FOR_PE} SP" if character.pe_spent else "PE are full"),
    )


@move
def trade(character: Character, tap: Tap) -> Outcome:
    """Turn SP into PE."""
    return pools.turn_sp_into_pe(character)


class _Sleep(Form):
    """Ask how long a character sleeps, and whether a new day begins."""

    def __init__(self, typed: Typed, character: Character) -> None:
        night = pools.HOURS_OF_SLEEP
        self.character = character
        self.hours = Stepper(
            typed, "Hours", night, hint=f"Only each full {night} hours restores anything."
        )
        self.new_day = Tick(
            typed, "A new day begins, for effects and trackers", (self.hours.so_far or 0) >= night
        )

    def slept(self) -> Outcome:
        """Have the character sleep."""
        return pools.sleep(self.character, self.hours.value, new_day=self.new_day.value)

    def draw(self) -> h.Node:
        return [self.hours, row(self.new_day), dialogs.preview(lambda: self.slept().told)]


@character_dialog
def sleep_form(character: Character, scene: Scene) -> h.Node:
    """Draw the form for sleep."""
    form = _Sleep(scene.typed, character)
    return dialogs.frame(scene, "Sleep", form, submit=("Sleep", on(sleep)))


@move
def sleep(character: Character, tap: Tap) -> Outcome:
    """Sleep for the hours that are entered."""
    return _Sleep(tap.typed, character).slept()
