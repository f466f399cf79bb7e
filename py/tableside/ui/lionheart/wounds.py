"""Damage, healing, and cheating death."""

import htpy as h
from markupsafe import Markup

from tableside.core.refusal import why_not
from tableside.core.words import number
from tableside.lionheart import health, options, points, rolls, scores
from tableside.lionheart.character import Character, Outcome

from ..controls import action, dialog, move, on
from ..scene import Scene, Tap
from ..widgets import button, dialogs, fields, notice, pads, percent, row, stand_in
from . import rolling

_SOMEONE_ELSE = "elsewhere"


def buttons(character: Character) -> tuple[Markup, Markup]:
    who = character.id
    return button("Damage", on(damage_form, who=who)), button("Heal", on(heal_form, who=who))


def can_be_spared(character: Character) -> bool:
    return character.has_lp or character.role in points.FRIENDS


def stabilise_button(character: Character) -> h.Node:
    if health.condition(character) != "dying":
        return None
    control = on(rolling.attempt, stabilise=1, who=character.id)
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
    return pads.amount_dialog(
        scene, f"Damage to {character.name}", health.state_of(character), "Take damage", damage
    )


@action
def damage(tap: Tap) -> None:
    character = tap.character(Character)
    outcome = tap.by_amount(health.take_damage, character, "Damage")
    tap.apply(outcome)
    if outcome.character.dead and not character.dead and can_be_spared(character):
        tap.open(on(cheat_form))


@dialog
def heal_form(scene: Scene) -> h.Node:
    character = scene.character(Character)
    return pads.amount_dialog(
        scene, f"Heal {character.name}", health.state_of(character), "Heal", heal
    )


@move
def heal(character: Character, tap: Tap) -> Outcome:
    return tap.by_amount(health.heal, character, "Healing")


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
        fields.stepper(
            scene.form, "HP afterwards, if the GM says", "hp", number(points.spared_hp(character))
        ),
    )


def _others(scene: Scene) -> list[Character]:
    seated = scene.library.party().seated
    return [c for c in seated if isinstance(c, Character) and c.id != scene.who]


def _cheated(payer: Character, saved: Character, hp: int | None) -> tuple[Outcome, ...]:
    return (
        (points.cheat_death(payer, hp),)
        if payer.id == saved.id
        else points.rescue(payer, saved, hp)
    )


@action
def cheat(tap: Tap) -> None:
    payer = tap.library.character(tap.form["payer"])
    assert isinstance(payer, Character)
    outcomes = _cheated(payer, tap.character(Character), tap.form.optional("hp", "HP afterwards"))
    tap.save(" ".join(outcome.told for outcome in outcomes), outcomes)


@dialog
def ally_form(scene: Scene) -> h.Node:
    friends = {
        c.id: f"{c.name} ({health.state_of(c)})"
        for c in sorted(_others(scene), key=scores.hp)
        if c.role in points.FRIENDS
    }
    chooser = fields.radios(
        scene.form, "For", "ally", friends | {_SOMEONE_ELSE: "Someone with no sheet here"}
    )
    return dialogs.frame(
        scene,
        "Cheat death for an ally",
        h.p(".hint")[
            "For a companion or an allied NPC who would die, never another player character or "
            "an enemy. It leaves them stable below 0 HP."
        ],
        bool(friends) and chooser,
        scene.form["ally"] == _SOMEONE_ELSE and fields.text(scene.form, "Their name", "name"),
        submit=(f"Spend {points.CHEAT_DEATH_COST} LP", on(save_ally)),
    )


@action
def save_ally(tap: Tap) -> None:
    payer = tap.character(Character)
    if tap.form["ally"] == _SOMEONE_ELSE:
        tap.apply(points.cheat_death_for(payer, tap.form.required("name", "Their name")[:80]))
        return
    ally = tap.library.character(tap.form["ally"])
    assert isinstance(ally, Character)
    outcomes = points.rescue(payer, ally)
    tap.save(" ".join(outcome.told for outcome in outcomes), outcomes)
