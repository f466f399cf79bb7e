"""Damage, healing, and cheating death."""

import htpy as h
from markupsafe import Markup

from tableside.core.refusal import why_not
from tableside.core.words import number
from tableside.lionheart import health, options, points, rolls, scores
from tableside.lionheart.character import Character, Outcome
from tableside.table import companions

from ..runtime import Scene, Tap, Typed, action, dialog, move, on
from ..widgets import (
    Form,
    Radios,
    Stepper,
    Text,
    Tick,
    button,
    dialogs,
    notice,
    pads,
    percent,
    row,
    stand_in,
)
from . import rolling
from .hits import HitForm

_SOMEONE_ELSE = "elsewhere"


def buttons(character: Character) -> tuple[Markup, Markup]:
    who = character.id
    return button("Damage", on(damage_form).about(who)), button("Heal", on(heal_form).about(who))


def can_be_spared(character: Character) -> bool:
    return character.has_lp or character.role in points.FRIENDS


def stabilise_button(character: Character) -> h.Node:
    if health.condition(character) != "dying":
        return None
    control = on(rolling.attempt, rolling.STABILISE).about(character.id)
    if why_not(rolls.stabilise_test, character):
        return button("Roll to stabilise", control, why_not="Already rolled this round")
    chance = options.before(character, rolls.stabilise_test(character))[0].chance
    return button("Roll to stabilise", control, "primary", note=f"{percent(chance or 0)} chance")


def crisis(character: Character) -> h.Node:
    state = health.condition(character)
    if state not in ("dying", "dead"):
        return None
    dc, limit = character.house_rules.stabilise_dc, number(health.death_threshold(character))
    return notice(
        f"{character.name} is {state}.",
        stand_in(f"Death comes at {limit} HP. A DC {dc} Con check stabilises; failing costs 1 HP."),
        stabilise_button(character),
        button("Cheat death", on(cheat_form), "primary" if state == "dead" else ""),
        urgent=True,
    )


@dialog
def damage_form(scene: Scene) -> h.Node:
    character = scene.character(Character)
    return HitForm(scene.typed, character).dialog(scene, lambda key: on(damage, key))


@action
def damage(tap: Tap, key: int | None) -> None:
    character = tap.character(Character)
    outcome = HitForm(tap.typed, character).taken(key, tap.dice)
    tap.apply(outcome)
    if outcome.character.dead and not character.dead and can_be_spared(character):
        tap.open(on(cheat_form))


def _as_temporary(typed: Typed) -> Tick:
    return Tick(typed, "As temporary HP")


@dialog
def heal_form(scene: Scene) -> h.Node:
    character = scene.character(Character)
    return pads.AmountPad(scene.typed, "Healing").dialog(
        scene,
        f"Heal {character.name}",
        h.span(".row")[h.span(".grow")[health.state_of(character)], _as_temporary(scene.typed)],
        "Heal",
        lambda key: on(heal, key),
    )


@move
def heal(character: Character, tap: Tap, key: int | None) -> Outcome:
    rule = health.set_temporary_hp if _as_temporary(tap.typed).value else health.heal
    return tap.by_amount(rule, character, pads.AmountPad(tap.typed, "Healing").amount(key))


@dialog
def cheat_form(scene: Scene) -> h.Node:
    """Offers to save this character: with their own LP or, for an NPC, a friend's."""
    character = scene.character(Character)
    friends = _others(scene) if character.role in points.FRIENDS else []
    payers = [character, *(friend for friend in friends if friend.role != "enemy")]
    offers = [
        row(
            button(
                f"{payer.name} spends {points.CHEAT_DEATH_COST} LP",
                on(cheat, payer=payer.id),
                "primary grow",
                note=f"has {payer.lp}",
                why_not=why_not(_cheated, payer, character, None),
            ),
            rolling.override_button(payer),
        )
        for payer in payers
        if payer.has_lp
    ]
    return dialogs.frame(
        scene,
        "Cheat death?",
        h.p[
            f"{character.name} is at {health.state_of(character)}. Cheating death leaves them "
            "alive and stable."
        ],
        not character.dead
        and notice("They are not dead.", "This is for a death that the GM declares."),
        offers or h.p["No one at the table has lionheart points to spend."],
        _afterwards(scene.typed, character),
    )


def _afterwards(typed: Typed, character: Character) -> Stepper:
    usual = points.spared_hp(character)
    return Stepper(typed, "HP afterwards, if the GM says", usual, called="HP afterwards")


def _others(scene: Scene) -> list[Character]:
    """Those at the table, and a companion and its owner wherever they are."""
    character, everyone = scene.character(Character), scene.library.characters()
    owner = [c for c in everyone if c.id == character.owner]
    others = {
        c.id: c for c in [*owner, *companions.at_hand(character, scene.library.party(), everyone)]
    }
    return [c for c in others.values() if isinstance(c, Character) and c.finished]


def _cheated(payer: Character, saved: Character, hp: int | None) -> tuple[Outcome, ...]:
    return (
        (points.cheat_death(payer, hp),)
        if payer.id == saved.id
        else points.rescue(payer, saved, hp)
    )


def _save(tap: Tap, outcomes: tuple[Outcome, ...]) -> None:
    party = tap.library.party(*(character.id for character, _ in outcomes))
    tap.save_party(" ".join(told for _, told in outcomes), party.after(*outcomes))


@action
def cheat(tap: Tap, payer: str) -> None:
    saved = tap.character(Character)
    outcomes = _cheated(
        tap.character(Character, payer), saved, _afterwards(tap.typed, saved).optional
    )
    _save(tap, outcomes)
    tap.session.feel("spared")


class _Ally(Form):
    def __init__(self, scene: Scene) -> None:
        friends = {
            c.id: f"{c.name} ({health.state_of(c)})"
            for c in sorted(_others(scene), key=scores.hp)
            if c.role in points.FRIENDS
        }
        self.who = Radios(
            scene.typed, "For", friends | {_SOMEONE_ELSE: "Someone with no sheet here"}
        )
        self.name = Text(scene.typed, "Their name")

    def draw(self) -> h.Node:
        return [
            len(self.who.options) > 1 and self.who,
            self.who.value == _SOMEONE_ELSE and self.name,
        ]


@dialog
def ally_form(scene: Scene) -> h.Node:
    return dialogs.frame(
        scene,
        "Cheat death for an ally",
        h.p(".hint")[
            "For a companion or an allied NPC who would die, never another player character or "
            "an enemy. It leaves them stable below 0 HP."
        ],
        _Ally(scene),
        submit=(f"Spend {points.CHEAT_DEATH_COST} LP", on(save_ally)),
    )


@action
def save_ally(tap: Tap) -> None:
    payer, form = tap.character(Character), _Ally(tap)
    if form.who.value == _SOMEONE_ELSE:
        tap.apply(points.cheat_death_for(payer, form.name.required[:80]))
    else:
        outcomes = points.rescue(payer, tap.character(Character, form.who.value))
        _save(tap, outcomes)
    tap.session.feel("spared")
