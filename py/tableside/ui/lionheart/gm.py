"""Lionheart on the GM screen."""

import htpy as h

from tableside.core.character import Role
from tableside.core.refusal import why_not
from tableside.core.words import signed
from tableside.lionheart import creation, points, rolls, scores
from tableside.lionheart.character import ABILITIES, Character, Check, Outcome
from tableside.lionheart.stand_ins import UNCLASSED

from ..controls import on
from ..form import Form
from ..scene import Tap
from ..widgets import button, fields, row, stand_in
from . import choices, rolling, spending, wounds

_TYPED = "typed"


def defenses(character: Character) -> list[str]:
    saves = [
        f"{check.name} {signed(scores.check_bonus(character, check).value)}"
        for check in character.checks
        if check.kind == "save"
    ]
    return saves or [f"{a} {scores.score(character, a).value}" for a in ABILITIES]


def card_buttons(character: Character) -> h.Node:
    damage, heal = wounds.buttons(character)
    if character.dead and wounds.can_be_spared(character):
        return [button("Cheat death", on(wounds.cheat_form, who=character.id), "primary")]
    must_roll = bool(character.round) and not why_not(rolls.stabilise_test, character)
    return [damage, heal, must_roll and wounds.stabilise_button(character)]


def calls(character: Character) -> h.Node:
    attacks = [_attack(character, check) for check in character.checks if check.kind == "attack"]
    return [
        row(wounds.stabilise_button(character)),
        bool(attacks) and fields.group("Attack", attacks),
        character.has_lp
        and fields.group(
            "The GM’s calls",
            button(
                "Grant a hint",
                on(spending.hint, given=1),
                note=f"{points.HINT_COST} LP",
                why_not=why_not(points.hint, character, given=True),
            ),
            button("Decline a hint", on(spending.hint), note="free"),
            button(
                "Secret d4",
                on(rolling.refund_form),
                note="for a peaceful roll",
                why_not=why_not(rolls.refundable, character),
            ),
            button(
                "Allow another use",
                on(rolling.override),
                note="this round",
                why_not=why_not(points.override, character),
            ),
        ),
    ]


def _attack(character: Character, check: Check) -> h.Node:
    bonus = signed(scores.check_bonus(character, check).value)
    return [
        button(f"{check.name} {bonus}", on(rolling.attempt, check=check.key), "", "swords"),
        check.damage and button(f"Damage {check.damage}", on(rolling.roll_damage, check=check.key)),
    ]


def npc_fields(form: Form) -> h.Node:
    tiers = {
        tier: f"{tier.capitalize()} (dice + {base})" for tier, base in creation.NPC_TIERS.items()
    }
    chooser = fields.radios(form, "Scores", "tier", tiers | {_TYPED: "Type them"})
    return [
        chooser,
        form["tier"] == _TYPED and choices.score_fields(form),
        _is_hero(form) and row(fields.tick(form, "Grant lionheart points", "lp")),
        fields.grid(
            choices.class_fields(form, UNCLASSED),
            fields.number(form, "Level", "level", 1),
            fields.number(form, "Maximum HP", "hp", placeholder="average"),
            fields.number(form, "Attack bonus", "attack", placeholder="none"),
        ),
        choices.damage_field(form, "Its damage"),
        stand_in("Classes and hit points follow Pathfinder."),
    ]


def _is_hero(form: Form) -> bool:
    return creation.NPC_TIERS.get(form["tier"]) == creation.HERO_BASE


def make_npc(tap: Tap, name: str, role: Role) -> Outcome:
    npc, told = _unarmed_npc(tap, name, role)
    bonus, damage = tap.form.optional("attack", "The attack bonus"), tap.form.text("damage")
    if bonus is not None or damage:
        npc = creation.armed(npc, bonus, damage)
    return Outcome(npc, told)


def _unarmed_npc(tap: Tap, name: str, role: Role) -> Outcome:
    form = tap.form
    class_, level, hp = (
        choices.read_class(form),
        form.whole("level"),
        form.optional("hp", "Maximum HP"),
    )
    if form["tier"] == _TYPED:
        return creation.typed_npc(name, role, choices.read_scores(form), class_, level, hp)
    lp = _is_hero(form) and form.flag("lp")
    return creation.roll_npc(
        name, role, class_, level, hp, tier=form["tier"], grant_lp=lp, roller=tap.dice
    )
