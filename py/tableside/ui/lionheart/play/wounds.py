"""Take damage, heal, and cheat death."""

import htpy as h
from markupsafe import Markup

from tableside.core.refusal import why_not
from tableside.core.words import number
from tableside.lionheart import points, rolls, scores
from tableside.lionheart.at_table import tally
from tableside.lionheart.character import Character, Outcome
from tableside.lionheart.sheet import health
from tableside.table import companions

from ...runtime import (
    Control,
    Scene,
    Tap,
    Typed,
    action,
    adjustment,
    character_dialog,
    dialog,
    move,
    on,
)
from ...widgets import (
    Form,
    Number,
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
)
from . import roll_card
from .hits import HitForm

_SOMEONE_ELSE = "elsewhere"


def buttons(character: Character) -> tuple[Markup, Markup]:
    """Draw the buttons for damage and healing."""
    who = character.id
    return button("Damage", on(damage_form).about(who)), button("Heal", on(heal_form).about(who))


def rescue(character: Character) -> Control | None:
    """Return the control that offers to cheat a character's death, if that can be done."""
    return on(cheat_form).about(character.id) if points.can_be_spared(character) else None


def stabilise_button(character: Character) -> h.Node:
    """Draw the button that rolls to stabilise, for someone who is dying."""
    if health.condition(character) != "dying":
        return None
    control = on(called_form) if character.copy else on(roll_card.attempt, roll_card.STABILISE)
    control = control.about(character.id)
    if why_not(rolls.stabilise_test, character):
        return button("Roll to stabilise", control, why_not="Already rolled this round")
    chance = rolls.options_before(character, rolls.stabilise_test(character))[0].chance
    return button("Roll to stabilise", control, "primary", note=f"{percent(chance or 0)} chance")


def _called(typed: Typed) -> Number:
    return Number(typed, "The total that they call", called="The total", placeholder="roll")


@character_dialog
def called_form(character: Character, scene: Scene) -> h.Node:
    """Ask for the total with which a copy's player rolled to stabilise."""
    total = _called(scene.typed)
    dc = rolls.stabilise_test(character).dc
    return dialogs.frame(
        scene,
        f"{character.name} rolls to stabilise",
        h.p(".hint")[f"At {health.state_of(character)}, against DC {dc}."],
        total,
        also=button("Natural 20", on(stabilise_copy, natural_20=True)),
        submit=("Roll for them" if total.is_blank else "Enter it", on(stabilise_copy)),
    )


@move
def stabilise_copy(character: Character, tap: Tap, natural_20: bool = False) -> Outcome:
    """Record a copy's roll to stabilise, or roll it if no total is typed."""
    if natural_20:
        return tally.stabilise(character, None)
    if (total := _called(tap.typed).optional) is not None:
        return tally.stabilise(character, total)
    return rolls.roll(character, rolls.stabilise_test(character), tap.dice)


@move
def stabilised(character: Character, tap: Tap) -> Outcome:
    """Record that a friend has stabilised a character, from another device."""
    return health.stabilise(character)


def dying_notice(character: Character) -> h.Node:
    """Draw the notice that a character is dying or dead, with what can be done."""
    state = health.condition(character)
    if state not in ("dying", "dead"):
        return None
    dc, limit = character.house_rules.stabilise_dc, number(health.death_threshold(character))
    return notice(
        f"{character.name} is {state}.",
        f"Death comes at {limit} HP. A DC {dc} Con check stabilises; failing costs 1 HP.",
        stabilise_button(character),
        state == "dying" and button("Stabilised by a friend", on(stabilised)),
        button("Cheat death", on(cheat_form), "primary" if state == "dead" else ""),
        urgent=True,
    )


@character_dialog
def damage_form(character: Character, scene: Scene) -> h.Node:
    """Draw the form for damage."""
    return HitForm(scene.typed, character).dialog(scene, lambda key: on(damage, key))


@move
def damage(character: Character, tap: Tap, key: int | None) -> Outcome:
    """Take the damage that is tapped or typed."""
    return HitForm(tap.typed, character, key).taken(tap.dice)


def _as_temporary(typed: Typed) -> Tick:
    return Tick(typed, "As temporary HP")


@character_dialog
def heal_form(character: Character, scene: Scene) -> h.Node:
    """Draw the form for healing."""
    return pads.AmountPad(scene.typed, "Healing").dialog(
        scene,
        f"Heal {character.name}",
        h.span(".row")[h.span(".grow")[health.state_of(character)], _as_temporary(scene.typed)],
        "Heal",
        lambda key: on(heal, key),
    )


@move
def heal(character: Character, tap: Tap, key: int | None) -> Outcome:
    """Heal by the amount that is tapped or typed, or give it as temporary HP."""
    rule = health.set_temporary_hp if _as_temporary(tap.typed).value else health.heal
    return tap.by_amount(rule, character, pads.AmountPad(tap.typed, "Healing").amount(key))


def offers(character: Character, scene: Scene, *, in_place: bool = False) -> h.Node:
    """Draw the ways to save a character: with their own LP or, for an NPC, a friend's."""
    payers = points.who_may_pay(character, _others(scene, character))
    return [
        row(
            button(
                f"{payer.name} spends {points.CHEAT_DEATH_COST} LP",
                on(cheat_in_place if in_place else cheat, payer.id).about(character.id).costing(),
                "primary grow",
                note="on their own device" if payer.copy else f"of {payer.lp}, to cheat death",
                why_not=why_not(tally.cheat_death, payer, character, None),
                after=f" for {character.name}" if in_place and payer is not character else "",
            ),
            not payer.copy and roll_card.ways_to_spend_again(payer, scene),
        )
        for payer in payers
    ] or h.p["No one at the table has lionheart points to spend."]


@character_dialog
def cheat_form(character: Character, scene: Scene) -> h.Node:
    """Offer to cheat a character's death."""
    return dialogs.frame(
        scene,
        "Cheat death?",
        h.p[
            f"{character.name} is at {health.state_of(character)}. Cheating death leaves them "
            "alive and stable."
        ],
        not character.dead
        and notice("They are not dead.", "This is for a death that the GM declares."),
        offers(character, scene),
        _afterwards(scene.typed, character),
    )


def _afterwards(typed: Typed, character: Character) -> Stepper:
    """Return the field for the HP that cheating death leaves."""
    usual = points.spared_hp(character)
    return Stepper(typed, "HP afterwards, if the GM says", usual, called="HP afterwards")


def _others(scene: Scene, character: Character) -> list[Character]:
    """Return the Lionheart characters who are near enough to help, or to be helped."""
    near = companions.at_hand(character, scene.store.party(), scene.store.characters())
    return [other for other in near if isinstance(other, Character)]


def _save(tap: Tap, outcomes: tuple[Outcome, ...]) -> None:
    tap.commit(tap.store.party(*(outcome.character.id for outcome in outcomes)).after(*outcomes))


@action
def cheat(tap: Tap, payer: str) -> None:
    """Cheat a character's death, with `payer`'s LP."""
    _cheat(tap, payer)


@adjustment
def cheat_in_place(tap: Tap, payer: str) -> None:
    """Cheat a character's death, and leave the dialog open."""
    _cheat(tap, payer)


def _cheat(tap: Tap, payer: str) -> None:
    """Spend `payer`'s LP, and save both characters."""
    saved = tap.character(Character)
    outcomes = tally.cheat_death(
        tap.character(Character, payer), saved, _afterwards(tap.typed, saved).optional
    )
    _save(tap, outcomes)
    tap.session.feel("spared")


class _Ally(Form):
    """Ask which ally is to be saved."""

    def __init__(self, scene: Scene) -> None:
        friends = {
            c.id: f"{c.name} ({health.state_of(c)})"
            for c in sorted(_others(scene, scene.character(Character)), key=scores.hp)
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
    """Draw the form that cheats an ally's death."""
    return dialogs.frame(
        scene,
        "Cheat death for an ally",
        h.p(".hint")[
            "For a companion or an allied NPC who would die, never another player character or "
            "an enemy. It leaves them stable below 0 HP."
        ],
        _Ally(scene),
        submit=(f"Spend {points.CHEAT_DEATH_COST} LP", on(save_ally).costing()),
    )


@action
def save_ally(tap: Tap) -> None:
    """Cheat death for the ally who is chosen or named."""
    payer, form = tap.character(Character), _Ally(tap)
    if form.who.value == _SOMEONE_ELSE:
        tap.commit(points.cheat_death_for(payer, form.name.required[:80]))
    else:
        _save(tap, tally.cheat_death(payer, tap.character(Character, form.who.value), None))
    tap.session.feel("spared")
