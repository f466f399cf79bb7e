"""Draw the last attack: each swing, its damage, and the spends that would change it."""

import htpy as h

from tableside.core.refusal import why_not
from tableside.core.results import faces_of
from tableside.core.spends import that_matter
from tableside.core.words import capital, number, plural
from tableside.lionheart import after_roll, attacking, points
from tableside.lionheart.at_table import powers
from tableside.lionheart.character import Character, Outcome
from tableside.lionheart.facts.damage_types import WEAPON
from tableside.lionheart.facts.kept_attack import KeptAttack, KeptAttackRoll, WhichD20
from tableside.lionheart.facts.kept_d20 import D20
from tableside.lionheart.sheet import attack_words

from ...parts.powers.card import rider_button
from ...parts.sheet import spends
from ...parts.sheet.extras import switches as extra_switches
from ...runtime import Scene, Tap, Typed, character_dialog, on, quiet_move
from ...widgets import Number, badge, button, dialogs, numbers, pads, row
from ...widgets.dice import die
from . import roll_card
from .next_roll import NextRoll

_MOST_OFFERED = 3
_COMMON_ACS = range(10, 30)


def card(character: Character, attack: KeptAttack, scene: Scene) -> h.Node:
    """Draw the last attack, for the dock."""
    ac = "touch AC" if attack.is_touch else "AC"
    against = f"Set {ac}" if attack.ac is None else f"{capital(ac)} {number(attack.ac)}"
    switches = extra_switches(
        attacking.extras_on_offer(character), lambda key: on(switch_extra, key)
    )
    hit_with = {swing.name or attack.name for swing in attack.swings if swing.times}
    riders = [rider_button(power) for power in powers.riders(character) if power.weapon in hit_with]
    return h.div(class_="attack")[
        h.header[
            h.h2["Full attack" if attack.swings[0].name else capital(attack.name)],
            attack.is_rolled
            and button(against, on(ac_form), "primary" if attack.ac is None else "", "shield"),
        ],
        h.ol(class_="swings")[[_swing(attack, index) for index in range(len(attack.swings))]],
        _sum(attack),
        bool(attack.riders) and h.p(class_="hint")[f"On a hit: {'; '.join(attack.riders)}"],
        character.has_lp and attack.is_rolled and _spends(character, attack),
        row(switches, riders, roll_card.ways_to_spend_again(character, scene)),
    ]


def _swing(attack: KeptAttack, index: int) -> h.Element:
    """Draw one swing, and any roll to confirm it."""
    swing, judged = attack.swings[index], attack.ac is not None
    weapon = bool(swing.name) and h.small[f"{swing.name} "]
    if swing.d20 is None:
        return h.li(class_="hit")[
            h.button(on(details, index).attributes, type="button")[
                weapon, h.em["No roll"], " ", h.small[_dealt(swing, True)]
            ]
        ]
    confirmation = swing.confirmation if swing.threatens else None
    return h.li(class_=swing.verdict if judged or swing.verdict == "miss" else "open")[
        h.button(on(details, index).attributes, type="button")[
            h.span(class_="unseen")[f"Swing {index + 1} "],
            weapon,
            _landed(swing.d20),
            " ",
            h.em[_verdict(swing, swing.d20, judged)],
            " ",
            h.small[_dealt(swing, judged)],
        ],
        confirmation is not None
        and h.button(on(details, index, True).attributes, type="button", class_="confirming")[
            h.small["Confirm", h.span(class_="unseen")[f" swing {index + 1}"]],
            " ",
            _landed(confirmation),
        ],
    ]


def _landed(d20: D20) -> h.Element:
    """Draw a d20, and its total."""
    return h.span(class_=["landed", {"bought": d20.took_a_use}])[
        die(20, d20.natural), " ", h.b[number(d20.total)]
    ]


def _verdict(swing: KeptAttackRoll, d20: D20, judged: bool) -> str:
    """Say how a swing came out, or with no AC what it would hit."""
    if d20.by_the_die is False:
        return "Natural 1"
    if not judged:
        return (
            "Threat"
            if swing.verdict == "critical"
            else f"{'Touch' if swing.touch else 'Hits'} AC {number(d20.total)}"
        )
    if swing.verdict == "miss":
        return f"Missed by {(d20.dc or 0) - d20.total}"
    return f"Critical ×{swing.times}" if swing.verdict == "critical" else "Hit"


def _dealt(swing: KeptAttackRoll, judged: bool) -> str:
    """Say how much damage a swing deals."""
    if not (dealt := sum(swing.damage.values())):
        return ""
    if swing.verdict == "critical" and not judged:
        return f"{sum(swing.damage_at(1).values())}, or {dealt} if confirmed"
    return f"{dealt} damage"


def _sum(attack: KeptAttack) -> h.Element:
    """Draw the damage of the whole attack."""
    if not attack.hits:
        return h.p(class_="dealt none")["No hit"]
    if attack.is_judged:
        how = f"from {plural(attack.hits, 'hit')}"
    elif any(swing.verdict == "critical" for swing in attack.swings):
        how = "at best"
    else:
        how = "if it hits" if attack.hits == 1 else "if they all hit"
    if not (damage := attack.damage):
        return h.p(class_="dealt none")["No damage" if attack.riders else "No damage dice"]
    types = [badge(f"{amount} {kind}") for kind, amount in damage.items()]
    return h.p(class_="dealt")[
        h.strong(class_="total")[attack.total],
        " ",
        h.span[h.b["damage"], " ", h.small[how], " ", [*damage] != [WEAPON] and h.span[types]],
    ]


def _spends(character: Character, attack: KeptAttack) -> h.Node:
    """Draw the spends that would change the attack, or say why none is offered."""
    if offered := that_matter(after_roll.offers(character)):
        return spends.remedies(offered[:_MOST_OFFERED])
    if refusal := why_not(after_roll.afford_any, character):
        return h.p(class_="hint")[refusal]
    if attack.ac is None:
        return h.p(class_="hint")["Luck (LP) can turn a miss. Set the foe’s AC to see how."]
    return None


@character_dialog
def details(character: Character, scene: Scene, index: int, confirming: bool = False) -> h.Node:
    """Draw one d20 of the attack: its working, its damage, and every spend on it."""
    place = WhichD20(index, confirming)
    attack = attacking.last_attack(character)
    if index < len(attack.swings) and attack.swings[index].d20 is None:
        return dialogs.frame(
            scene, attack.name, h.p["It hits with no attack roll."], _working(attack.swings[index])
        )
    d20, swing = after_roll.d20_at(character, place), attack.swings[index]
    return dialogs.frame(
        scene,
        f"{attack.name}: {attack_words.named(attack, *place)}",
        roll_card.headline(d20, "touch AC" if swing.touch else "AC"),
        _working(swing),
        points.are_spent_here(character) and spends.menu(after_roll.offers_on(character, place)),
    )


def _working(swing: KeptAttackRoll) -> h.Node:
    """Draw how a swing's damage adds up."""
    thrown = [
        *swing.throws[: swing.times],
        *(swing.extra_throws if swing.times else []),
    ]
    working = [f"{throw.name} {throw.text}: {faces_of(throw.roll)}".lstrip() for throw in thrown]
    flat = [part for part in swing.damage_parts if part.amount or not part.dice]
    each = " each time" if swing.times > 1 else ""
    return (
        bool(working)
        and h.p(class_="working")[
            f"Damage {sum(swing.damage.values())}: {' · '.join(working)}",
            bool(flat) and f" · {numbers.working(flat)}{each}",
        ]
    )


@quiet_move
def switch_extra(character: Character, tap: Tap, key: str) -> Outcome:
    """Add a sneak attack or the like to the attack, or take it off."""
    return attacking.switch_extra(character, key, tap.dice)


def _other_ac(typed: Typed, character: Character) -> Number:
    """Return the field for an AC that has no key."""
    ac = attacking.last_attack(character).ac
    return Number(typed, "Another AC", ac, called="The AC", placeholder="unknown")


def _touch_ac(typed: Typed, character: Character) -> Number:
    """Return the field for the touch AC, where an attack meets both."""
    attack = attacking.last_attack(character)
    ac = None if attack.touch_ac == attack.ac else attack.touch_ac
    return Number(typed, "Touch AC", ac, placeholder="the same")


@character_dialog
def ac_form(character: Character, scene: Scene) -> h.Node:
    """Ask for the foe's AC."""
    attack = attacking.last_attack(character)
    is_mixed = not attack.is_touch and any(swing.touch for swing in attack.swings)
    return dialogs.frame(
        scene,
        "The foe’s touch AC" if attack.is_touch else "The foe’s AC",
        is_mixed and _touch_ac(scene.typed, character),
        pads.number_keys(_COMMON_ACS, lambda ac: on(set_ac, ac)),
        _other_ac(scene.typed, character),
        submit=("Set the AC", on(set_ac, None)),
    )


@quiet_move
def set_ac(character: Character, tap: Tap, key: int | None) -> Outcome:
    """Judge the attack against an AC. The next attack goes by it too, unless it is a touch AC."""
    ac = _other_ac(tap.typed, character).optional if key is None else key
    if attacking.last_attack(character).is_touch:
        return attacking.set_ac(character, ac, tap.dice)
    touch_ac = None if ac is None else _touch_ac(tap.typed, character).optional
    outcome = attacking.set_ac(character, ac, tap.dice, touch_ac)
    tap.session.fields[NextRoll({}, character).ac.name] = Number.written(ac)
    return outcome
