"""Attack from the battle screen, with a card that leads from the roll to the damage."""

import htpy as h
from markupsafe import Markup

from tableside.commit import spoken
from tableside.core.character import Character
from tableside.core.combat import AttackRoll, Protections
from tableside.core.game import game_of
from tableside.core.refusal import Refusal, why_not
from tableside.core.words import listed, number, signed
from tableside.table import attacks
from tableside.table.open_rolls import Attack
from tableside.table.party import Party

from ...games import views
from ...parts import offers
from ...parts.powers.card import rider_button
from ...parts.sheet import extras
from ...runtime import Scene, Tap, Typed, action, on
from ...widgets import Number, Stepper, Tick, badge, button
from ...widgets.calls import Rulings
from ...widgets.dice import die
from .focus import Focus

_OF_THE_CARD = "attack"
_MOST_WAITING = 3


def buttons(character: Character, target: str) -> Markup:
    """Draw a button for each attack that a character can make on `target`."""
    id, is_down = character.id, game_of(character).is_down(character)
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
        for made in game_of(character).attacks(character)
        if not (is_down and made.why_not)  # their row already says why
    ]
    return Markup(h.div(".strikes")[tiles]) if tiles else Markup()


class _Taking:
    """Ask what bears on the damage taken: a parry, protection, and the GM's calls."""

    def __init__(self, typed: Typed, party: Party) -> None:
        attack = attacks.current(party)
        target = party.characters.get(attack.at)
        self.protection, calls, _ = game_of(target).protections(target) if target else Protections()
        self.rulings = Rulings(typed, calls, f"{_OF_THE_CARD} ruling", attack.called)
        self.softened = Stepper(
            typed,
            "Each parry takes off",
            attack.softened_by,
            name=f"{_OF_THE_CARD} parry",
            called="What a parry takes off",
        )
        self.bypasses = Tick(
            typed, f"Bypasses {self.protection}", attack.bypasses, name=f"{_OF_THE_CARD} bypasses"
        )

    def applied(self, party: Party) -> Party:
        """Return the party once the damage is applied."""
        return attacks.apply(
            party,
            softened_by=self.softened.or_zero,
            bypasses=self.bypasses.value,
            called=self.rulings.value,
        )


def card(scene: Scene, party: Party, aimed: Focus) -> h.Node:
    """Draw the attack in hand: its rolls, and its next step."""
    if party.table.blow is None or why_not(attacks.current, party):
        return None
    attack = attacks.current(party)
    powers = [rider_button(power, attack.at, attack.by) for power in attacks.riders(party)]
    riders = dict.fromkeys(roll.rider for roll in attack.hits if roll.rider)
    switches = extras.switches(attacks.extras(party), lambda key: on(switch_extra, key))
    whom = f" attacks {party.name(attack.at)}" if attack.at else " attacks"
    return h.section(
        class_=["blow felt", party.characters[attack.by].game], aria_label="The attack"
    )[
        _offers(party, attack),
        h.header[
            h.h2[party.name(attack.by), whom],
            button("Put the attack away", on(put_away), "plain icon", "x"),
        ],
        h.ol(tabindex=0, aria_label="Its rolls")[[_attack_roll(attack, s) for s in attack.strokes]],
        bool(riders) and not powers and h.p(".hint")[f"A hit also brings {listed(riders)}."],
        scene.store.is_in_trial and _idea(party.characters[attack.by]),
        bool(switches) and h.div(".row")[switches],
        h.div(".row")[_next_step(scene.typed, party, attack, aimed)],
        bool(powers) and h.div(".row")[powers],
    ]


def _idea(attacker: Character) -> h.Node:
    """Tell a newcomer the game's own idea, when one of its heroes attacks."""
    return not attacker.is_npc and h.p(".idea")[views(attacker.game).idea]


def _offers(party: Party, attack: Attack) -> h.Node:
    """Draw the spends on offer, at the top of the card, where no earlier button has been."""
    rows = [offers.row(party, c) for c in party.among(attack.followed) if attack.at]
    return any(rows) and h.div(".spends")[rows]


def _attack_roll(attack: Attack, roll: AttackRoll) -> h.Element:
    """Draw one roll of the attack, with its verdict and its damage."""
    lands, dealt = attack.lands(roll), sum((roll.damage or {}).values())
    if not lands:
        verdict = badge("Miss" if roll.missed else "Dodged")
    elif roll.is_answered:
        verdict = badge("Parried")
    elif attack.at and attack.stage != "rolled":
        verdict = badge("Critical", "best") if roll.critical else badge("Hit", "bad")
    else:
        verdict = Markup()
    against = "" if roll.answer is None else f"vs {number(roll.answer)} · "
    amount = f" {dealt} damage" if roll.is_answered else f" for {dealt}"
    return h.li(class_={"missed": not lands})[
        bool(roll.face) and [die(20, roll.face), h.b[number(roll.total)]],
        h.span[h.small[against, roll.name], " ", verdict, lands and dealt > 0 and amount],
    ]


def _next_step(typed: Typed, party: Party, attack: Attack, aimed: Focus) -> h.Node:
    """Draw whatever comes next: a target, an AC, a defence, the damage, or the result."""
    roll = button("Roll damage", on(land), "primary")
    if not attack.at:
        target = aimed.target if aimed.chosen == attack.by and attack.followed else ""
        return [
            button(f"Against {party.name(target)}", on(aim, target), "primary", "crosshair")
            if target
            else h.p(".hint")["Choose a target to check it and apply it."],
            attack.lacks_damage and roll,
        ]
    defender = party.characters[attack.at]
    if attacks.needs_an_ac(party):
        return [_ac(typed, party), button("Check the attack", on(check_ac), "primary")]
    if guards := attacks.guards(party):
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
    if attack.stage == "taken":
        lead = "Applied."
        if defender.copy:
            lead = f"Tell {defender.name}: {spoken.hits(defender, attack.damage) or 'no damage'}."
        return h.p[h.b[lead], f" {defender.name} is at {game_of(defender).vitals(defender)}."]
    if attack.lacks_damage:
        return roll
    return _offer(typed, party, attack) if attack.is_owed else h.p[f"No damage to {defender.name}."]


def _ac(typed: Typed, party: Party) -> Number:
    """Return the field for the target's AC, which stays for the next such attack on them."""
    attack = attacks.current(party)
    target = party.characters[attack.at]
    what = "touch AC" if attacks.needs_only_touch(party) else "AC"
    return Number(typed, f"{target.name}’s {what}", name=f"{what} of {target.id}", called="The AC")


def _calls(typed: Typed, party: Party) -> dict[int, Number]:
    """Return fields for the defence that a copy's player calls. Empty ones are rolled."""
    attack = attacks.current(party)
    rolls = attacks.to_answer(attack) if any(c.copy for c in party.among([attack.at])) else []
    return {
        index: Number(
            typed,
            f"Called against {number(attack.strokes[index].total)}",
            name=f"{_OF_THE_CARD} call {index}",
            called="The total",
            placeholder="roll",
        )
        for index in rolls
    }


def _offer(typed: Typed, party: Party, attack: Attack) -> h.Node:
    """Draw the button that applies the damage, with whatever can still change it."""
    before = party.characters[attack.at]
    form, note, refused = _Taking(typed, party), "", ""
    try:
        after = form.applied(party).characters[attack.at]
        lost = after.damage - before.damage
        vitals = game_of(after).vitals(after)
        note = f"{after.name} {'regains' if lost < 0 else 'loses'} {abs(lost)}, to {vitals}"
    except Refusal as refusal:
        refused = str(refusal)
    is_parried = attack.is_parried
    passes = h.p(".hint")[f"The weapon passes {form.protection}."]
    bypass: h.Node = passes if attacks.is_bypassing(party, attack) else form.bypasses
    label = f"Apply {attack.dealt} damage" + (
        ", parried" if is_parried and bool(form.softened.so_far) else ""
    )
    label += " instead" if attack.wound else ""
    return [
        is_parried and form.softened,
        form.protection and bypass,
        form.rulings,
        button(label, on(apply), "primary", note=note, why_not=refused),
    ]


def _save_quietly(tap: Tap, party: Party, otherwise: str = "") -> None:
    """Save with no toast, since the card shows what happened."""
    tap.commit(party, None if any(outcome.told for outcome in party.outcomes) else otherwise)
    tap.hide_toast()


@action
def attack(tap: Tap, key: str, at: str, full: bool = True) -> None:
    """Roll an attack on the target `at`, or on no one."""
    before = tap.store.party()
    _save_quietly(tap, attacks.roll_attack(before, tap.who, key, at, tap.dice, full=full))
    if (last := before.table.blow) and last.is_owed and last.at in before.table.seated:
        tap.say(f"{before.name(last.by)}’s attack on {before.name(last.at)} waits to be applied.")
    _start_afresh(tap)


def _start_afresh(tap: Tap) -> None:
    """Forget what was entered on the card for the last attack."""
    tap.forget(*(name for name in tap.session.fields if name.startswith(_OF_THE_CARD)))


@action
def aim(tap: Tap, at: str) -> None:
    """Give the attack in hand a target."""
    party = attacks.aim(tap.store.party(), at, tap.dice)
    _save_quietly(tap, party, f"The attack is at {party.name(at)}.")


@action
def check_ac(tap: Tap) -> None:
    """Check the attack against the AC that is typed."""
    party = tap.store.party()
    ac = _ac(tap.typed, party).value
    _save_quietly(tap, attacks.meet(party, ac, tap.dice))


@action
def guard(tap: Tap, key: str) -> None:
    """Roll the defender's dodge or parry, or take the totals that they call."""
    party = tap.store.party()
    totals = {index: field.optional for index, field in _calls(tap.typed, party).items()}
    called = {index: total for index, total in totals.items() if total is not None}
    _save_quietly(tap, attacks.guard(party, key, tap.dice, called))


@action
def land(tap: Tap) -> None:
    """Let the attack land, and roll its damage."""
    _save_quietly(tap, attacks.land(tap.store.party(), tap.dice), "The attack lands.")


@action
def switch_extra(tap: Tap, key: str) -> None:
    """Add a sneak attack or the like to the attack, or take it off."""
    _save_quietly(tap, attacks.switch_extra(tap.store.party(), key, tap.dice))


@action
def apply(tap: Tap) -> None:
    """Apply the attack's damage to its target."""
    party = tap.store.party()
    _save_quietly(tap, _Taking(tap.typed, party).applied(party))


@action
def put_away(tap: Tap) -> None:
    """Put the attack's card away."""
    _save_quietly(tap, attacks.put_away(tap.store.party()), "The attack is put away.")


def waiting(party: Party) -> h.Node:
    """List the earlier attacks whose damage is neither applied nor dropped, the oldest first."""
    owed = list(attacks.owed(party).items())
    lines = [_waiting(party, index, attack) for index, attack in owed[:_MOST_WAITING]]
    more = len(owed) - len(lines)
    return (
        bool(owed)
        and h.section(".waiting", aria_label="Damage not yet applied")[
            h.ul[lines], bool(more) and h.p(".hint")[f"And {more} more."]
        ]
    )


def _waiting(party: Party, index: int, attack: Attack) -> h.Element:
    """Draw an earlier attack, with buttons to apply it or drop it."""
    what = f"{party.name(attack.by)}’s attack on {party.name(attack.at)}"
    verb = f"Apply {attack.dealt}" if _is_plain(party, attack) else "Finish"
    return h.li[
        h.span[h.b["Not applied: "], what],
        button(verb, on(resume_earlier, index), "primary", after=f": {what}"),
        button(f"Drop {what}", on(drop, index), "plain icon", "x"),
    ]


def _is_plain(party: Party, attack: Attack) -> bool:
    """Tell whether an attack can be applied with nothing to roll or to ask."""
    target = party.characters[attack.at]
    protections = game_of(target).protections(target)
    is_reduced = protections.bypassable and not attacks.is_bypassing(party, attack)
    asks = attack.is_parried or attack.wound or is_reduced or protections.calls
    return attack.stage == "judged" and not (attack.lacks_damage or asks)


@action
def resume_earlier(tap: Tap, index: int) -> None:
    """Apply an earlier attack, or bring back its card if it needs more than a tap."""
    before = tap.store.party()
    party = attacks.recall(before, index)
    if _is_plain(party, attacks.current(party)):
        applied = attacks.apply(attacks.drop(before, index).with_attack(party.table.blow))
        tap.commit(applied.with_attack_shelved().with_attack(before.table.blow))
    else:
        _save_quietly(tap, party, "An earlier attack is taken up.")
        _start_afresh(tap)


@action
def drop(tap: Tap, index: int) -> None:
    """Drop an earlier attack, unapplied."""
    tap.commit(attacks.drop(tap.store.party(), index), "The attack is dropped.")
