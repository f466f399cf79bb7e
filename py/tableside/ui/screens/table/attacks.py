"""Attacking from the battle screen, and the card that leads from the roll to the damage."""

from functools import lru_cache

import htpy as h
from markupsafe import Markup

from tableside.core.character import Character
from tableside.core.combat import Attack, Stroke
from tableside.core.game import combat_of
from tableside.core.refusal import Refusal, why_not
from tableside.core.words import listed, number, signed
from tableside.table import blows
from tableside.table.blows import Blow
from tableside.table.party import Party

from ...games import views
from ...runtime import Scene, Tap, Typed, action, on
from ...widgets import Stepper, Tick, badge, button, stand_in
from ...widgets.dice import die
from .focus import Focus


def buttons(character: Character, target: str) -> Markup:
    return _buttons(character.id, tuple(combat_of(character).attacks(character)), target)


@lru_cache(maxsize=200)
def _buttons(id: str, attacks: tuple[Attack, ...], target: str) -> Markup:
    tiles = [
        h.div(".tile")[
            button(
                f"{made.name} {made.bonuses}".strip(),
                on(attack, made.key, target).about(id),
                "",
                "sword",
                note=made.damage,
                why_not=made.why_not,
            ),
            made.several
            and button(
                "Once",
                on(attack, made.key, target, full=False).about(id),
                "once",
                after=f" with {made.name}",
            ),
        ]
        for made in attacks
    ]
    return Markup(h.div(".strikes")[tiles]) if tiles else Markup()


class _Taking:
    def __init__(self, typed: Typed, protection: str = "") -> None:
        self.softened = Stepper(typed, "Each parry takes off", 0, called="What a parry takes off")
        self.bypasses = Tick(typed, f"Bypasses {protection}", name="bypasses")

    def applied(self, party: Party) -> Party:
        return blows.apply(party, softened_by=self.softened.or_zero, bypasses=self.bypasses.value)


def card(scene: Scene, party: Party, aimed: Focus) -> h.Node:
    if party.table.blow is None or why_not(blows.current, party):
        return None
    blow = blows.current(party)
    riders = dict.fromkeys(stroke.rider for stroke in blow.hits if stroke.rider)
    whom = f" attacks {party.name(blow.at)}" if blow.at else " attacks"
    return h.section(class_=["blow felt", party.characters[blow.by].game], aria_label="The attack")[
        h.header[
            h.h2[party.name(blow.by), whom],
            button("Put the attack away", on(put_away), "plain icon", "x"),
        ],
        h.ol(tabindex=0, aria_label="Its rolls")[[_stroke(blow, s) for s in blow.strokes]],
        bool(riders) and h.p(".hint")[f"A hit also brings {listed(riders)}."],
        _remedies(party, blow),
        h.div(".row")[_next_step(scene.typed, party, blow, aimed)],
    ]


def _remedies(party: Party, blow: Blow) -> h.Node:
    """A copy's points are its owner's to spend."""
    offers = [views(c.game).remedy(c) for c in party.among(blow.followed) if blow.at and not c.copy]
    return any(offers) and h.div(".spends")[offers]


def _stroke(blow: Blow, stroke: Stroke) -> h.Element:
    lands, dealt = blow.lands(stroke), sum((stroke.damage or {}).values())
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
    if guards := blows.guards(party):
        whose = f"{defender.name}: "
        return [
            [
                button(f"{g.name} {signed(g.bonus)}", on(guard, g.key), "primary", before=whose)
                for g in guards
            ],
            button("No defence", on(land)),
            stand_in(f"{defender.name} must meet the attack’s total."),
        ]
    if blow.stage == "taken":
        return h.p[h.b["Applied."], f" {defender.name} is at {defender.vitals()}."]
    if blow.lacks_damage:
        return roll
    return _offer(typed, party, blow) if blow.dealt else h.p[f"No damage to {defender.name}."]


def _offer(typed: Typed, party: Party, blow: Blow) -> h.Node:
    before = party.characters[blow.at]
    protection = combat_of(before).bypassable(before)
    form, note, refused = _Taking(typed, protection), "", ""
    try:
        after = form.applied(party).characters[blow.at]
        note = f"{after.name} loses {after.damage - before.damage}, to {after.vitals()}"
    except Refusal as refusal:
        refused = str(refusal)
    is_parried = any(stroke.is_answered for stroke in blow.hits)
    label = f"Apply {blow.dealt} damage" + ", parried" * (is_parried and bool(form.softened.so_far))
    return [
        is_parried and form.softened,
        protection and form.bypasses,
        button(label, on(apply), "primary", note=note, why_not=refused),
    ]


def save(tap: Tap, party: Party, otherwise: str = "") -> None:
    tap.save_party(" ".join(filter(None, (o.told for o in party.outcomes))) or otherwise, party)


def _save_quietly(tap: Tap, party: Party, otherwise: str = "") -> None:
    """The card shows what happened."""
    save(tap, party, otherwise)
    tap.hide_toast()


@action
def attack(tap: Tap, key: str, at: str, full: bool = True) -> None:
    before = tap.library.party()
    _save_quietly(tap, blows.attack(before, tap.who, key, at, tap.dice, full=full))
    if lost := blows.unapplied(before):
        tap.warn(f"{lost} Undo brings it back.")
    form = _Taking(tap.typed)
    tap.forget(form.softened.name, form.bypasses.name)


@action
def aim(tap: Tap, at: str) -> None:
    party = blows.aim(tap.library.party(), at, tap.dice)
    _save_quietly(tap, party, f"The attack is at {party.name(at)}.")


@action
def guard(tap: Tap, key: str) -> None:
    _save_quietly(tap, blows.guard(tap.library.party(), key, tap.dice))


@action
def land(tap: Tap) -> None:
    _save_quietly(tap, blows.land(tap.library.party(), tap.dice), "The attack lands.")


@action
def apply(tap: Tap) -> None:
    before = tap.library.party()
    after = _Taking(tap.typed).applied(before)
    _save_quietly(tap, after)
    offer_rescue(tap, before, after)


def offer_rescue(tap: Tap, before: Party, after: Party) -> None:
    for id in dict.fromkeys(outcome.character.id for outcome in after.outcomes):
        hurt = after.characters[id]
        if rescue := views(hurt.game).rescue(before.characters[id], hurt):
            tap.open(rescue)
            return


@action
def put_away(tap: Tap) -> None:
    _save_quietly(tap, tap.library.party().with_blow(None), "The attack is put away.")
