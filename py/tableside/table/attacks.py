"""Run an attack at the table: its rolls, the target's answer, and damage that is taken once."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from tableside.core.character import Character, Outcome
from tableside.core.combat import ArmourClasses, ExtraOnOffer, Guard
from tableside.core.game import game_of
from tableside.core.limits import Between
from tableside.core.powers import Power
from tableside.core.refusal import Refusal
from tableside.core.results import thrown_by
from tableside.core.rolls import kept
from tableside.core.words import number
from tableside.dice import Roller

from .open_rolls import Attack
from .party import Party
from .player_view import name_in_log

MOST_OWED = 100


def current(party: Party) -> Attack:
    """Return the attack on show, or refuse if there is none or someone in it has left."""
    attack, present = party.table.blow, {character.id for character in party.seated}
    if attack is None or not {attack.by, attack.at or attack.by} <= present:
        raise Refusal("Roll an attack first.")
    return attack


def roll_attack(
    party: Party, by: str, key: str, at: str, roller: Roller, *, full: bool = True
) -> Party:
    """Roll the attack `key` of the character `by`, against any target `at`.

    With `full`, roll every attack roll of a full attack, and not only the first.
    """
    attacker, target = _seated(party, by), _target(party, by, at) if at else None
    rules = game_of(attacker)
    made = next((offer for offer in rules.attacks(attacker) if offer.key == key), None)
    if made is None:
        raise Refusal("That weapon is no longer at hand.")
    party = party.with_attack_shelved()
    if len(owed(party)) >= MOST_OWED:
        raise Refusal(f"{MOST_OWED} attacks are waiting. Apply or drop some first.")
    armour = _armour(target, attacker, key) if target else None
    outcomes, rolls = rules.roll_attack(
        attacker, key, full, armour, thrown_by(attacker.name, roller)
    )
    attack = Attack(by=by, at=at, key=key, name=made.name, strokes=rolls, followed=(by,))
    if target:
        name = name_in_log(party, attacker, at)
        outcomes = [o.also(f"The target is {name}.") for o in outcomes]
    party = party.after_at_table(*outcomes).with_attack(attack)
    is_settled = armour or not any(roll.face and not roll.missed for roll in rolls)
    return land(party, roller) if at and (is_settled or not _awaits_its_target(party)) else party


def _awaits_its_target(party: Party) -> bool:
    """Tell whether the target has still to meet the attack, with a roll or an AC from paper."""
    return bool(guards(party)) or needs_an_ac(party)


def owed(party: Party) -> dict[int, Attack]:
    """Return the earlier attacks whose damage is not yet applied, by index in `Table.earlier`."""
    return {
        index: attack
        for index, attack in enumerate(party.table.earlier)
        if attack.is_owed and attack.by in party.characters and attack.at in party.characters
    }


def recall(party: Party, index: int) -> Party:
    """Put one of the `owed` attacks on show again."""
    attack = _owed_at(party, index)
    return drop(party, index).with_attack_shelved().with_attack(attack)


def drop(party: Party, index: int) -> Party:
    """Forget one of the `owed` attacks."""
    _owed_at(party, index)
    earlier = party.table.earlier
    return party._replace(
        table=replace(party.table, earlier=earlier[:index] + earlier[index + 1 :])
    )


def put_away(party: Party) -> Party:
    """Take the attack off the screen, and drop any of its damage that was not applied."""
    attack = party.table.blow
    return party.with_attack(None) if attack and attack.is_owed else party.with_attack_shelved()


def aim(party: Party, at: str, roller: Roller) -> Party:
    """Give a target to an attack that was rolled with none."""
    attack = current(party)
    if attack.at or attack.by not in attack.followed:
        raise Refusal("That attack is over. Roll another.")
    target = _target(party, attack.by, at)
    if (armour := _armour(target, party.characters[attack.by], attack.key)) is None:
        party = party.with_attack(replace(attack, at=at, stage="rolled"))
        return party if _awaits_its_target(party) else land(party, roller)
    return _against(party, replace(attack, at=at), armour, roller)


def needs_an_ac(party: Party) -> bool:
    """Tell whether the attack waits for the AC of a target who keeps it on paper."""
    attack = current(party)
    return (
        bool(attack.at and attack.hits)
        and attack.stage == "rolled"
        and party.characters[attack.at].is_brief
    )


def needs_only_touch(party: Party) -> bool:
    """Tell whether the AC to ask for is a touch AC, since the ordinary one is known."""
    attack = current(party)
    is_known = not party.characters[attack.at].keeps_on_paper("ac")
    return is_known and _touches(party.characters[attack.by], attack.key)


def meet(party: Party, ac: int, roller: Roller) -> Party:
    """Judge the attack against an AC that the target's player has called out."""
    attack = current(party)
    if not needs_an_ac(party) or attack.by not in attack.followed:
        raise Refusal("That attack is over. Roll another.")
    target = party.characters[attack.at]
    known = _known(target, party.characters[attack.by], attack.key)
    full = known.full if known and needs_only_touch(party) else ac
    return _against(party, attack, ArmourClasses(full, ac), roller)


def _touches(attacker: Character, key: str) -> bool:
    """Tell whether any of the attack `key` is rolled against touch AC."""
    return any(a.touches for a in game_of(attacker).attacks(attacker) if a.key == key)


def _armour(target: Character, attacker: Character, key: str) -> ArmourClasses | None:
    """Return the totals that the attack `key` must meet, unless the target's are on paper."""
    if target.keeps_on_paper("touch" if _touches(attacker, key) else "ac"):
        return None
    return _known(target, attacker, key)


def _known(target: Character, attacker: Character, key: str) -> ArmourClasses | None:
    """Return the totals that this device has for a target, against the attack `key`."""
    is_ranged = any(a.is_ranged for a in game_of(attacker).attacks(attacker) if a.key == key)
    return game_of(target).armour_against(target, is_ranged=is_ranged)


def _against(party: Party, attack: Attack, armour: ArmourClasses, roller: Roller) -> Party:
    attacker = party.characters[attack.by]
    theirs = thrown_by(attacker.name, roller)
    outcome, rolls = game_of(attacker).judge_attack(attacker, attack.strokes, armour, theirs)
    return land(party.after_at_table(outcome).with_attack(replace(attack, strokes=rolls)), roller)


def guards(party: Party) -> Sequence[Guard]:
    """Return the rolls, such as a dodge, that the target can still make against the attack."""
    attack = current(party)
    if not attack.at or attack.stage != "rolled" or not attack.hits:
        return ()
    target = party.characters[attack.at]
    return game_of(target).guards(target)


def to_answer(attack: Attack) -> list[int]:
    """Return the indexes of the attack rolls that could hit."""
    return [index for index, roll in enumerate(attack.strokes) if roll.face and not roll.missed]


def guard(party: Party, key: str, roller: Roller, called: Mapping[int, int] = {}) -> Party:
    """Roll the target's guard `key` against each attack roll that could hit, then roll damage.

    `called` has the totals that their player has rolled elsewhere, by index of the attack roll.
    """
    attack, chosen = current(party), next((g for g in guards(party) if g.key == key), None)
    if chosen is None:
        raise Refusal("That attack cannot be met in that way now.")
    rolls, followed = list(attack.strokes), attack.followed
    for index in to_answer(attack):
        target, roll = party.characters[attack.at], rolls[index]
        if (total := called.get(index)) is not None:
            told = f"{target.name} calls {number(total)} for {chosen.name}."
            party, followed = party.after_at_table(Outcome(target, told)), attack.followed
        else:
            theirs = thrown_by(target.name, roller)
            rolled = game_of(target).roll_guard(target, key, roll.total, theirs)
            party = party.after_at_table(rolled)
            total, followed = kept(rolled.character.last_roll).total, (*attack.followed, attack.at)
        rolls[index] = replace(roll, answer=total)
    answered = replace(attack, strokes=tuple(rolls), softens=chosen.softens, followed=followed)
    return land(party.with_attack(answered), roller)


def react(party: Party, id: str, key: str, roller: Roller) -> Party:
    """Roll a save, dodge or parry by itself, as against a player who rolls on paper."""
    character = _seated(party, id)
    rolled = game_of(character).roll_guard(character, key, None, roller)
    return party.after_at_table(rolled)


def land(party: Party, roller: Roller) -> Party:
    """Let the attack stand as it is, and roll any damage that its hits lack."""
    attack = _untaken(party)
    rolls, followed = [], attack.followed
    for roll in attack.strokes:
        if attack.lands(roll) and roll.damage is None:
            attacker = party.characters[attack.by]
            theirs = thrown_by(attacker.name, roller)
            rolled, amounts = game_of(attacker).roll_damage(attacker, attack.key, theirs)
            party = party.after_at_table(rolled)
            roll = replace(roll, damage=amounts)
            followed = tuple(dict.fromkeys([*followed, attack.by]))
        rolls.append(roll)
    return party.with_attack(
        replace(attack, strokes=tuple(rolls), stage="judged", followed=followed)
    )


def extras(party: Party) -> Sequence[ExtraOnOffer]:
    """Return what the attack may gain, while it is the attacker's last roll and is not applied."""
    attack = current(party)
    if attack.stage == "taken" or attack.by not in attack.followed:
        return ()
    attacker = party.characters[attack.by]
    return game_of(attacker).extras(attacker)


def switch_extra(party: Party, key: str, roller: Roller) -> Party:
    """Add one of `extras` to the attack, or take it off."""
    attack = _untaken(party)
    if all(extra.key != key for extra in extras(party)):
        raise Refusal("No hit is left to add that to.")
    attacker = party.characters[attack.by]
    rules = game_of(attacker)
    outcome = rules.switch_extra(attacker, key, thrown_by(attacker.name, roller))
    rolls = rules.amend_attack(outcome.character, attack.strokes)
    return party.with_attack(replace(attack, strokes=rolls)).after_at_table(outcome)


def is_bypassing(party: Party, attack: Attack) -> bool:
    """Tell whether every hit passes the target's damage reduction by what its weapon is."""
    target = party.characters[attack.at]
    return all(game_of(target).is_bypassed_by(target, amounts) for amounts, _ in attack.damage)


def riders(party: Party) -> list[Power]:
    """Return the powers, such as a grab or a poison, that the attack's hits have yet to use."""
    attack = current(party)
    if not attack.at or attack.stage == "rolled" or party.characters[attack.at].is_dead:
        return []
    attacker, weapons = party.characters[attack.by], [roll.name for roll in attack.hits]
    return [
        power
        for power in game_of(attacker).powers(attacker)
        if power.weapon and weapons.count(power.weapon) > attack.riders_used.count(power.key)
    ]


def with_rider_used(party: Party, by: str, power: Power) -> Party:
    """Note that one hit of the attack on show has used a power, if it is one of its riders."""
    attack = party.table.blow
    if not (power.weapon and attack and attack.by == by):
        return party
    return party.with_attack(replace(attack, riders_used=(*attack.riders_used, power.key)))


def apply(
    party: Party, *, softened_by: int = 0, bypasses: bool = False, called: tuple[str, ...] = ()
) -> Party:
    """Deal the damage to the target, or the change in it since they took it.

    `softened_by` is what a parry takes off, `bypasses` ignores damage reduction, and `called` has
    the GM's answers to the target's `Combat.calls`.
    """
    attack = _untaken(party)
    if attack.stage != "judged" or attack.lacks_damage or not attack.is_owed:
        raise Refusal("That attack has no damage to apply.")
    Between(0, 1_000_000)("What a parry takes off", softened_by)
    attack = replace(attack, softened_by=softened_by, bypasses=bypasses, called=called)
    attack, hurt = attack.taken_by(party.characters[attack.at])
    return party.with_attack(attack).after_at_table(hurt)


def _owed_at(party: Party, index: int) -> Attack:
    if (attack := owed(party).get(index)) is None:
        raise Refusal("That attack is no longer waiting.")
    return attack


def _untaken(party: Party) -> Attack:
    if (attack := current(party)).stage == "taken":
        raise Refusal("That damage is already applied.")
    return attack


def _seated(party: Party, id: str) -> Character:
    if id not in party.table.seated or id not in party.characters:
        raise Refusal(f"{party.name(id)} is not at the table.")
    return party.characters[id]


def _target(party: Party, by: str, at: str) -> Character:
    if at == by:
        raise Refusal("Choose someone else as the target.")
    return _seated(party, at)
