"""The SP ledger, and the awards that fill it."""

from itertools import accumulate

import htpy as h

from tableside.core.character import Character as AnyCharacter
from tableside.core.explained import Part, total
from tableside.core.words import listed, signed
from tableside.lima import ledger
from tableside.lima.character import Character, Outcome
from tableside.table import awards

from ..controls import action, dialog, move, on
from ..form import Form
from ..scene import Scene, Tap
from ..widgets import button, dialogs, fields, link, numbers, panel, row, table
from . import reference

PAGE = 60
_OWN = "own"
_DICE = {award.deed: award.dice for award in ledger.AWARDS}


def tab(character: Character, scene: Scene) -> h.Node:
    most = scene.form.peek("most") or PAGE
    balances = accumulate(line.amount for line in character.ledger)
    lines = list(zip(character.ledger, balances, strict=True))
    rows = [
        (line.reason, signed(line.amount), balance) for line, balance in lines[: -most - 1 : -1]
    ]
    if character.is_npc:
        return panel("Ledger", h.p["NPCs have no skill points: whatever they buy is free."])
    return panel(
        f"{character.sp} skill points",
        row(
            button("Award SP", on(award_form), "primary", "award"),
            button("Correct by hand", on(correction), "", "pencil"),
        ),
        table(("For", "SP", "Balance"), rows),
        len(lines) > most and button("Show earlier", on(fields.fill, most=most * 3)),
    )


def _earners(scene: Scene) -> list[AnyCharacter]:
    return [c for c in scene.library.party().seated if isinstance(c, Character) and not c.is_npc]


@dialog
def award_form(scene: Scene) -> h.Node:
    """For the character whose sheet or card it came from, or else for the table."""
    form, awarded = scene.form, scene.library.party().table.awarded
    deeds = {award.deed: f"{award.deed} ({award.span})" for award in ledger.AWARDS}
    chooser = fields.select(form, "For", "deed", deeds | {_OWN: "Something else…"})
    dice = _DICE.get(form["deed"], "")
    earners = [] if scene.who else _earners(scene)
    ticks = [
        fields.tick(form, f"{c.name} ({awarded.get(c.id, 0)} tonight)", f"for:{c.id}", default=True)
        for c in earners
    ]
    amount = fields.text(
        form, "SP, or dice to roll", "amount", placeholder=dice and f"roll {dice}", keys="text"
    )
    names = listed(c.name for c in earners if form.flag(f"for:{c.id}")) or (
        scene.who and scene.character(Character).name
    )
    return dialogs.frame(
        scene,
        "Award SP",
        bool(ticks) and fields.group("To", ticks),
        chooser,
        "encounter" in form["deed"] and h.p(".hint")[reference.encounter_sizes()],
        form["deed"] == _OWN and fields.text(form, "Reason", "reason"),
        amount,
        names
        and (form.text("amount") or dice)
        and dialogs.preview(lambda: f"{_amount(form)} SP to {names}."),
        h.p(".hint")[
            "An evening of 4–8 hours averages {}–{} SP each.".format(*ledger.EVENING_GUIDE)
        ],
        also=bool(awarded)
        and not scene.who
        and button("Start a new evening", on(new_evening), "plain"),
        submit=("Award", on(award)),
    )


def _amount(form: Form) -> str:
    usual = "" if form.text("amount") else _DICE.get(form["deed"], "")
    return usual or form.dice("amount", "The award")


@action
def award(tap: Tap) -> None:
    form = tap.form
    reason = form.required("reason", "The reason")[:200] if form["deed"] == _OWN else form["deed"]
    ids = [tap.who] if tap.who else form.ticked("for")
    party = awards.award(tap.library.party(*ids), ids, _amount(form), reason, tap.dice)
    first, *others = party.outcomes
    if others:
        names = listed(outcome.character.name for outcome in others)
        first = first.also(f"So {'does' if len(others) == 1 else 'do'} {names}.")
    tap.save_party(first.told, party)


@action
def new_evening(tap: Tap) -> None:
    tap.save_party("A new evening begins.", awards.new_evening(tap.library.party()))


@dialog
def correction(scene: Scene) -> h.Node:
    return dialogs.frame(
        scene,
        "Correct SP",
        fields.stepper(scene.form, "Balance", "balance", scene.character(Character).sp),
        fields.text(scene.form, "Reason, for the ledger", "reason"),
        submit=("Correct", on(correct)),
    )


@move
def correct(character: Character, tap: Tap) -> Outcome:
    return ledger.correct_sp(character, tap.form.whole("balance"), tap.form.reason())


@dialog
def explain(scene: Scene) -> h.Node:
    character = scene.character(Character)
    earned = sum(line.amount for line in character.ledger if line.amount > 0)
    return numbers.explanation(
        scene,
        "Skill points (SP)",
        "unused-sp",
        numbers.breakdown(total([Part("Earned", earned), Part("Spent", character.sp - earned)])),
        also=link("See the ledger", f"#/character/{character.id}/ledger"),
    )


def evening_total(awarded: int) -> str:
    return "{} SP tonight, of the usual {}–{}".format(awarded, *ledger.EVENING_GUIDE)
