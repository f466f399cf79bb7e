"""Attacking from the battle screen, and the card that leads from the roll to the damage."""

from functools import lru_cache

import htpy as h
from markupsafe import Markup

from tableside.commit import spoken
from tableside.core.character import Character
from tableside.core.combat import AttackOnOffer, Stroke
from tableside.core.game import combat_of
from tableside.core.refusal import Refusal, why_not
from tableside.core.words import listed, number, signed
from tableside.table import blows
from tableside.table.open_rolls import Blow
from tableside.table.party import Party

from ...runtime import Scene, Tap, Typed, action, on
from ...widgets import Number, Stepper, Tick, badge, button
from ...widgets.calls import Rulings
from ...widgets.dice import die
from . import offers
from .focus import Focus

_OF_THE_CARD = "attack"
_MOST_WAITING = 3


def buttons(character: Character, target: str) -> Markup:
    return _buttons(character.id, tuple(combat_of(character).attacks(character)), target)


@lru_cache(maxsize=200)
def _buttons(id: str, attacks: tuple[AttackOnOffer, ...], target: str) -> Markup:
    tiles = [
        h.div(".tile")[
            button(
                f"{made.name} {made.bonuses}".strip(),
                on(attack, made.key, target).about(id).early(),
                "",
                "sword",
                note=made.damage,
                why_not=made.why_not,
            ),
            made.several
            and button(
                "Once",
                on(attack, made.key, target, full=False).about(id).early(),
                "once",
                after=f" with {made.name}",
            ),
        ]
        for made in attacks
    ]
    return Markup(h.div(".strikes")[tiles]) if tiles else Markup()


class _Taking:
    def __init__(self, typed: Typed, party: Party) -> None:
        blow = blows.current(party)
        target = party.characters.get(blow.at)
        self.protection = combat_of(target).bypassable(target) if target else ""
        calls = combat_of(target).calls(target) if target else ()
        self.rulings = Rulings(typed, calls, f"{_OF_THE_CARD} ruling", blow.called)
        self.softened = Stepper(
            typed,
            "Each parry takes off",
            blow.softened_by,
            name=f"{_OF_THE_CARD} parry",
            called="What a parry takes off",
        )
        self.bypasses = Tick(
            typed, f"Bypasses {self.protection}", blow.bypasses, name=f"{_OF_THE_CARD} bypasses"
        )

    def applied(self, party: Party) -> Party:
        return blows.apply(
            party,
            softened_by=self.softened.or_zero,
            bypasses=self.bypasses.value,
            called=self.rulings.value,
        )


def card(scene: Scene, party: Party, aimed: Focus) -> h.Node:
    if party.table.blow is None or why_not(blows.current, party):
        return None
    blow = blows.current(party)
    riders = dict.fromkeys(stroke.rider for stroke in blow.hits if stroke.rider)
    whom = f" attacks {party.name(blow.at)}" if blow.at else " attacks"
    return h.section(class_=["blow felt", party.characters[blow.by].game], aria_label="The attack")[
        _offers(party, blow),
        h.header[
            h.h2[party.name(blow.by), whom],
            button("Put the attack away", on(put_away), "plain icon", "x"),
        ],
        h.ol(tabindex=0, aria_label="Its rolls")[[_stroke(blow, s) for s in blow.strokes]],
        bool(riders) and h.p(".hint")[f"A hit also brings {listed(riders)}."],
        h.div(".row")[_next_step(scene.typed, party, blow, aimed)],
    ]


def _offers(party: Party, blow: Blow) -> h.Node:
    """Draw them at the top of the card, where no button of the step before has been."""
    rows = [offers.row(party, c) for c in party.among(blow.followed) if blow.at]
    return any(rows) and h.div(".spends")[rows]


def _stroke(blow: Blow, stroke: Stroke) -> h.Element:
    lands, dealt = blow.lands(stroke), sum((stroke.whole or {}).values())
    if not lands:
        verdict = badge("Miss" if stroke.missed else "Dodged")
    elif stroke.is_answered:
        verdict = badge("Parried")
    elif blow.at and blow.stage != "rolled":
        verdict = badge("Critical", "best") if stroke.critical else badge("Hit", "bad")
    else:
        verdict = Markup()
    against = "" if stroke.answer is None else f"vs {number(stroke.answer)} · "
    amount = f" {dealt} damage" if stroke.is_answered else f" for {dealt}"
    return h.li(class_={"missed": not lands})[
        bool(stroke.face) and [die(20, stroke.face), h.b[number(stroke.total)]],
        h.span[h.small[against, stroke.name], " ", verdict, lands and dealt > 0 and amount],
    ]


def _next_step(typed: Typed, party: Party, blow: Blow, aimed: Focus) -> h.Node:
    roll = button("Roll damage", on(land), "primary")
    if not blow.at:
        target = aimed.target if aimed.chosen == blow.by and blow.followed else ""
        return [
            button(f"Against {party.name(target)}", on(aim, target), "primary", "crosshair")
            if target
            else h.p(".hint")["Choose a target to check it and apply it."],
            blow.lacks_damage and roll,
        ]
    defender = party.characters[blow.at]
    if blows.needs_an_ac(party):
        return [_ac(typed, defender), button("Check the attack", on(meet), "primary")]
    if guards := blows.guards(party):
        whose, calls = f"{defender.name}: ", _calls(typed, party).values()
        are_called = bool(calls) and not any(field.is_blank for field in calls)
        return [
            [*calls],
            [
                button(
                    g.name if are_called else f"{g.name} {signed(g.bonus)}",
                    on(guard, g.key),
                    "primary",
                    before=whose,
                )
                for g in guards
            ],
            button("No defense", on(land)),
            h.p(".hint")[f"{defender.name} must meet the attack’s total."],
        ]
    if blow.stage == "taken":
        lead = "Applied."
        if defender.copy:
            lead = f"Tell {defender.name}: {spoken.hits(defender, blow.damage) or 'no damage'}."
        return h.p[h.b[lead], f" {defender.name} is at {defender.vitals()}."]
    if blow.lacks_damage:
        return roll
    return _offer(typed, party, blow) if blow.is_owed else h.p[f"No damage to {defender.name}."]


def _ac(typed: Typed, target: Character) -> Number:
    """It stays for the next attack on them."""
    return Number(typed, f"{target.name}’s AC", name=f"AC of {target.id}", called="The AC")


def _calls(typed: Typed, party: Party) -> dict[int, Number]:
    """A copy's player rolls their own defence, unless these are left empty."""
    blow = blows.current(party)
    strokes = blows.to_answer(blow) if any(c.copy for c in party.among([blow.at])) else []
    return {
        index: Number(
            typed,
            f"Called against {number(blow.strokes[index].total)}",
            name=f"{_OF_THE_CARD} call {index}",
            called="The total",
            placeholder="roll",
        )
        for index in strokes
    }


def _offer(typed: Typed, party: Party, blow: Blow) -> h.Node:
    before = party.characters[blow.at]
    form, note, refused = _Taking(typed, party), "", ""
    try:
        after = form.applied(party).characters[blow.at]
        lost = after.damage - before.damage
        note = f"{after.name} {'regains' if lost < 0 else 'loses'} {abs(lost)}, to {after.vitals()}"
    except Refusal as refusal:
        refused = str(refusal)
    is_parried = blow.is_parried
    label = f"Apply {blow.dealt} damage" + ", parried" * (is_parried and bool(form.softened.so_far))
    label += " instead" * bool(blow.wound)
    return [
        is_parried and form.softened,
        form.protection and form.bypasses,
        form.rulings,
        [
            button(f"Add {extra.name}", on(add, extra.key), "", "plus", note=extra.dice)
            for extra in blows.extras(party)
        ],
        button(label, on(apply), "primary", note=note, why_not=refused),
    ]


def _save_quietly(tap: Tap, party: Party, otherwise: str = "") -> None:
    """The card shows what happened."""
    tap.commit(party, None if any(outcome.told for outcome in party.outcomes) else otherwise)
    tap.hide_toast()


@action
def attack(tap: Tap, key: str, at: str, full: bool = True) -> None:
    before = tap.store.party()
    _save_quietly(tap, blows.attack(before, tap.who, key, at, tap.dice, full=full))
    if (last := before.table.blow) and last.is_owed and last.at in before.table.seated:
        tap.say(f"{before.name(last.by)}’s attack on {before.name(last.at)} waits to be applied.")
    _start_afresh(tap)


def _start_afresh(tap: Tap) -> None:
    """What was entered on the card was for the last attack."""
    tap.forget(*(name for name in tap.session.fields if name.startswith(_OF_THE_CARD)))


@action
def aim(tap: Tap, at: str) -> None:
    party = blows.aim(tap.store.party(), at, tap.dice)
    _save_quietly(tap, party, f"The attack is at {party.name(at)}.")


@action
def meet(tap: Tap) -> None:
    party = tap.store.party()
    ac = _ac(tap.typed, tap.character(Character, blows.current(party).at)).value
    _save_quietly(tap, blows.meet(party, ac, tap.dice))


@action
def guard(tap: Tap, key: str) -> None:
    party = tap.store.party()
    totals = {index: field.optional for index, field in _calls(tap.typed, party).items()}
    called = {index: total for index, total in totals.items() if total is not None}
    _save_quietly(tap, blows.guard(party, key, tap.dice, called))


@action
def land(tap: Tap) -> None:
    _save_quietly(tap, blows.land(tap.store.party(), tap.dice), "The attack lands.")


@action
def add(tap: Tap, key: int) -> None:
    _save_quietly(tap, blows.add(tap.store.party(), key, tap.dice))


@action
def apply(tap: Tap) -> None:
    party = tap.store.party()
    _save_quietly(tap, _Taking(tap.typed, party).applied(party))


@action
def put_away(tap: Tap) -> None:
    _save_quietly(tap, blows.put_away(tap.store.party()), "The attack is put away.")


def waiting(party: Party) -> h.Node:
    """Damage from earlier attacks that has been neither applied nor dropped, the oldest first."""
    owed = list(blows.owed(party).items())
    lines = [_waiting(party, index, blow) for index, blow in owed[:_MOST_WAITING]]
    more = len(owed) - len(lines)
    return (
        bool(owed)
        and h.section(".waiting", aria_label="Damage not yet applied")[
            h.ul[lines], bool(more) and h.p(".hint")[f"And {more} more."]
        ]
    )


def _waiting(party: Party, index: int, blow: Blow) -> h.Element:
    what = f"{party.name(blow.by)}’s attack on {party.name(blow.at)}"
    verb = f"Apply {blow.dealt}" if _is_plain(party, blow) else "Finish"
    return h.li[
        h.span[h.b["Not applied: "], what],
        button(verb, on(take_up, index), "primary", after=f": {what}"),
        button(f"Drop {what}", on(drop, index), "plain icon", "x"),
    ]


def _is_plain(party: Party, blow: Blow) -> bool:
    """Whether it can be applied with nothing to roll or to ask."""
    target = party.characters[blow.at]
    combat = combat_of(target)
    asks = blow.is_parried or blow.wound or combat.bypassable(target) or combat.calls(target)
    return blow.stage == "judged" and not (blow.lacks_damage or asks)


@action
def take_up(tap: Tap, index: int) -> None:
    before = tap.store.party()
    party = blows.recall(before, index)
    if _is_plain(party, blows.current(party)):
        applied = blows.apply(blows.drop(before, index).with_blow(party.table.blow))
        tap.commit(applied.shelving().with_blow(before.table.blow))
    else:
        _save_quietly(tap, party, "An earlier attack is taken up.")
        _start_afresh(tap)


@action
def drop(tap: Tap, index: int) -> None:
    tap.commit(blows.drop(tap.store.party(), index), "The attack is dropped.")
