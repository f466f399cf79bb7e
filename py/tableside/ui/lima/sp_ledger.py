"""Draw the SP ledger, and give the awards that fill it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate

import htpy as h

from tableside.commit import evenings
from tableside.core.explained import Part, total
from tableside.core.refusal import Refusal
from tableside.core.words import listed, signed
from tableside.lima import ledger
from tableside.lima.character import Character, Outcome
from tableside.storage.documents import TONIGHT
from tableside.table import awards
from tableside.table.costs import GRADES, Grade
from tableside.table.evenings.tonight import Tonight
from tableside.table.party import Party

from ..runtime import Scene, Tap, Typed, action, adjustment, character_dialog, dialog, move, on
from ..widgets import (
    Amount,
    Form,
    Hidden,
    Reason,
    Select,
    Stepper,
    Text,
    Tick,
    button,
    dialogs,
    group,
    link,
    numbers,
    panel,
    row,
    table,
)
from . import reference

PAGE = 60
_OWN = "own"
_DICE = {award.deed: award.dice for award in ledger.AWARDS}
_ENCOUNTERS = {award.deed: award for award in ledger.AWARDS if award.used}
_GRADES = dict(zip(_ENCOUNTERS, GRADES, strict=True))
_DEEDS = {grade: deed for deed, grade in _GRADES.items()}
_MAKING_UP = "making up"


def tab(character: Character, scene: Scene) -> h.Node:
    """Draw the Ledger tab."""
    shown = Hidden(scene.typed, "most", PAGE)
    most = shown.value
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
        len(lines) > most and button("Show earlier", shown.filled_with(most * 3)),
    )


class _Award(Form):
    """Ask for an award: to the character whose sheet or card it came from, or else to the table."""

    def __init__(self, scene: Scene, *, for_the_short: bool = False) -> None:
        typed, party = scene.typed, scene.store.party()
        deeds = {award.deed: f"{award.deed} ({award.span})" for award in ledger.AWARDS}
        self.deed = Select(
            typed, "For", deeds | {_OWN: "Something else…"}, _OWN if for_the_short else None
        )
        self.own_reason = Text(
            typed, "Reason", "The evening’s play" if for_the_short else "", called="The reason"
        )
        self.dice = _DICE.get(self.deed.value, "")
        self.sp = Amount(
            typed,
            "SP, or dice to roll",
            called="The award",
            placeholder=self.dice and f"roll {self.dice}",
        )
        heroes = [c for c in party.seated if isinstance(c, Character) and not c.is_npc]
        offered = [] if scene.who else heroes
        # A shortfall is made up in the evening being closed, which may be an earlier day's.
        earned = party.table.awarded if for_the_short else evenings.awarded_tonight(scene.store)
        when = "so far" if for_the_short else "tonight"
        short = {c.id for c in offered if earned.get(c.id, 0) < ledger.EVENING_GUIDE[0]}
        usual = short if for_the_short and short else {c.id for c in offered}
        self.ticks = [
            Tick(
                typed,
                f"{c.name} ({earned.get(c.id, 0)} {when})",
                c.id in usual,
                name=f"for {c.id}",
            )
            for c in offered
        ]
        ticked = [c for c, tick in zip(offered, self.ticks, strict=True) if tick.value]
        self.earners = [scene.character(Character)] if scene.who else ticked

    @property
    def amount(self) -> str:
        """Return the SP that are typed, or else the deed's dice."""
        return self.dice if self.dice and self.sp.is_blank else self.sp.value

    @property
    def reason(self) -> str:
        """Return the deed, or the reason that is typed."""
        return self.own_reason.required[:200] if self.deed.value == _OWN else self.deed.value

    def draw(self) -> h.Node:
        names = listed(character.name for character in self.earners)
        return [
            bool(self.ticks) and group("To", self.ticks),
            self.deed,
            "encounter" in self.deed.value and h.p(".hint")[reference.encounter_sizes()],
            self.deed.value == _OWN and self.own_reason,
            self.sp,
            names
            and (self.dice or not self.sp.is_blank)
            and dialogs.preview(lambda: f"{self.amount} SP to {names}."),
        ]


@dialog
def award_form(scene: Scene) -> h.Node:
    """Draw the form for an award."""
    return dialogs.frame(
        scene,
        "Award SP",
        _Award(scene),
        h.p(".hint")[
            "An evening of 4–8 hours averages {}–{} SP each.".format(*ledger.EVENING_GUIDE)
        ],
        submit=("Award", on(award)),
        game="lima",
    )


@action
def award(tap: Tap) -> None:
    """Give the award. One for an encounter also settles a battle that is not yet paid for."""
    form = _Award(tap)
    ids = [character.id for character in form.earners]
    party = awards.award(tap.store.party(*ids), ids, form.amount, form.reason, tap.dice)
    is_for_all = {*party.table.unrewarded} <= {*ids}
    if party.table.unrewarded and is_for_all and form.reason in _ENCOUNTERS:
        _pay_for_battle(tap, party, form.reason)
    else:
        tap.commit(party, _told(party))


def battle_award(earners: Sequence[Character], grade: Grade | None, cost: str) -> h.Node:
    """Draw a button for each size of encounter, which rolls its award for all who fought."""
    ids = tuple(character.id for character in earners)
    return [
        h.p[h.b["SP for the encounter"], h.small[cost or " by the resources that it used up"]],
        [
            button(
                f"{deed.split()[0]} {a.dice}",
                on(award_battle, deed, ids),
                "primary" if _GRADES[deed] == grade else "",
                note=a.used,
            )
            for deed, a in _ENCOUNTERS.items()
        ],
    ]


@action
def award_battle(tap: Tap, deed: str, ids: tuple[str, ...]) -> None:
    """Roll an encounter's award, and give it to all who fought."""
    party = tap.store.party()
    if not party.table.unrewarded:
        raise Refusal("That encounter’s award is no longer on offer.")
    _pay_for_battle(tap, awards.award(party, ids, _DICE[deed], deed, tap.dice), deed)


def _pay_for_battle(tap: Tap, party: Party, deed: str) -> None:
    """Save a battle's award. The one that the GM chose is the fight's grade."""

    def graded(tonight: Tonight) -> Tonight:
        paid = replace(tonight, shows_cost=False)
        return paid.graded(_GRADES[deed]) if tonight.shows_cost else paid

    tap.commit(awards.settle(party), _told(party), tonight=graded)


def _told(party: Party) -> str:
    """Say in one sentence or two who got an award."""
    first, *others = party.outcomes
    if others:
        names = listed(outcome.character.name for outcome in others)
        first = first.also(f"So {'does' if len(others) == 1 else 'do'} {names}.")
    return first.told


def evening_awards(scene: Scene) -> h.Node:
    """Draw each hero's SP against an evening's usual, with the awards at hand."""
    party, (least, most) = scene.store.party(), ledger.EVENING_GUIDE
    heroes = [c for c in party.seated if isinstance(c, Character) and not c.is_npc]
    earned = [(c.name, party.table.awarded.get(c.id, 0)) for c in heroes]
    lines = [
        h.li[
            h.span(".grow")[name, sp < least and h.small[f" {least - sp} short"]],
            h.meter(value=sp, max=most, aria_hidden="true"),
            h.b[sp],
        ]
        for name, sp in earned
    ]
    is_open = Hidden(scene.typed, _MAKING_UP, 0)
    return h.section(".dues.lima")[
        h.h3[f"The evening’s SP, of the usual {least}–{most}"],
        h.ul(".list")[lines],
        _unpaid(scene),
        [_Award(scene, for_the_short=True), button("Award", on(award_shortfall), "", "award")]
        if is_open.value
        else button("Award more SP", is_open.filled_with(1), "", "award"),
    ]


def _unpaid(scene: Scene) -> h.Node:
    """Draw a button for each of tonight's fights that is not yet paid for."""
    tonight = scene.store.read(TONIGHT)
    fights = {place: tonight.fights[place] for place in awards.unpaid(scene.store.party(), tonight)}
    return [
        button(
            f"Award {_DICE[_DEEDS[fight.grade]]} for {fight.name}",
            on(pay_late, place),
            "primary",
            "award",
            note=f"This {fight.grade} fight is not yet paid for",
        )
        for place, fight in fights.items()
    ]


@adjustment
def pay_late(tap: Tap, place: int) -> None:
    """Give the award for one of tonight's earlier fights."""
    party, tonight = tap.store.party(), tap.store.read(TONIGHT)
    if not (ids := awards.unpaid(party, tonight).get(place)):
        raise Refusal("That encounter’s award is no longer on offer.")
    deed, is_last = _DEEDS[tonight.fights[place].grade], place == len(tonight.fights) - 1
    party = awards.award(party, ids, _DICE[deed], deed, tap.dice)
    party = awards.settle(party) if is_last else party
    tap.commit(party, _told(party), tonight=lambda t: t.with_unrewarded(place, ()), is_closing=True)


def refuse_unpaid(scene: Scene) -> None:
    """Refuse to end the evening while an award is typed and not given."""
    if not _Award(scene).sp.is_blank:
        raise Refusal("An award is typed and not yet given. Tap Award, or clear it.")


@adjustment
def award_shortfall(tap: Tap) -> None:
    """Give an award as the evening ends, to make up what it fell short by."""
    form = _Award(tap, for_the_short=True)
    ids = [character.id for character in form.earners]
    party = awards.award(tap.store.party(), ids, form.amount, form.reason, tap.dice)
    tap.commit(party, _told(party), is_closing=True)
    for field in (form.sp, *form.ticks):
        tap.session.front.pop(field.name, None)


class _Balance(Form):
    """Ask for the right balance of SP, and a reason."""

    def __init__(self, typed: Typed, character: Character) -> None:
        self.balance, self.reason = Stepper(typed, "Balance", character.sp), Reason(typed, "ledger")

    def draw(self) -> h.Node:
        return [self.balance, self.reason]


@character_dialog
def correction(character: Character, scene: Scene) -> h.Node:
    """Draw the form that corrects the balance of SP."""
    form = _Balance(scene.typed, character)
    return dialogs.frame(scene, "Correct SP", form, submit=("Correct", on(correct)))


@move
def correct(character: Character, tap: Tap) -> Outcome:
    """Correct the balance of SP."""
    form = _Balance(tap.typed, character)
    return ledger.correct_sp(character, form.balance.value, form.reason.required)


@character_dialog
def explain(character: Character, scene: Scene) -> h.Node:
    """Explain the balance of SP."""
    earned = sum(line.amount for line in character.ledger if line.amount > 0)
    return numbers.explanation(
        scene,
        "Skill points (SP)",
        "unused-sp",
        numbers.breakdown(total([Part("Earned", earned), Part("Spent", character.sp - earned)])),
        also=link("See the ledger", f"#/character/{character.id}/ledger"),
    )


def evening_total(awarded: int) -> str:
    """Say how tonight's SP compare with an evening's usual."""
    return "{} SP tonight, of the usual {}–{}".format(awarded, *ledger.EVENING_GUIDE)
