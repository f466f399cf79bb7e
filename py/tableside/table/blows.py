"""An attack at the table: its roll, the target's answer, and damage that is taken once."""

from collections.abc import Sequence
from dataclasses import replace

from tableside.core.character import Character
from tableside.core.combat import Guard, Taking
from tableside.core.game import combat_of
from tableside.core.refusal import Refusal
from tableside.core.rolls import kept
from tableside.dice import Roller

from ._records import Blow as Blow
from ._rollers import thrown_by
from .party import Party


def current(party: Party) -> Blow:
    """The last attack, if everyone in it is still at the table."""
    blow, present = party.table.blow, {character.id for character in party.seated}
    if blow is None or not {blow.by, blow.at or blow.by} <= present:
        raise Refusal("Roll an attack first.")
    return blow


def attack(party: Party, by: str, key: str, at: str, roller: Roller, *, full: bool = True) -> Party:
    """Rolls one of a character's attacks, against the armour of the target `at` if there is one."""
    attacker, target = _seated(party, by), _target(party, by, at) if at else None
    combat = combat_of(attacker)
    made = next((attack for attack in combat.attacks(attacker) if attack.key == key), None)
    if made is None:
        raise Refusal("That weapon is no longer at hand.")
    armour = combat_of(target).armour(target) if target else None
    outcomes, strokes = combat.attack(attacker, key, full, armour, thrown_by(attacker.name, roller))
    blow = Blow(by=by, at=at, key=key, name=made.name, strokes=strokes, followed=(by,))
    if target:
        outcomes = [o.also(f"The target is {target.name}.") for o in outcomes]
    party = party.witnessing(*outcomes).with_blow(blow)
    is_settled = armour or not any(stroke.face and not stroke.missed for stroke in strokes)
    return land(party, roller) if at and is_settled else party


def unapplied(party: Party) -> str:
    """Words for damage that the next attack would take off the screen."""
    blow = party.table.blow
    if not (blow and blow.is_owed and blow.dealt and blow.at in party.table.seated):
        return ""
    whose, whom = party.name(blow.by), party.name(blow.at)
    return f"{whose}’s {blow.dealt} damage to {whom} was never applied."


def aim(party: Party, at: str, roller: Roller) -> Party:
    """Gives a target to an attack that was rolled with none."""
    blow = current(party)
    if blow.at or blow.by not in blow.followed:
        raise Refusal("That attack is over. Roll another.")
    attacker, target = party.characters[blow.by], _target(party, blow.by, at)
    if (armour := combat_of(target).armour(target)) is None:
        return party.with_blow(replace(blow, at=at, stage="rolled"))
    theirs = thrown_by(attacker.name, roller)
    outcome, strokes = combat_of(attacker).aim(attacker, blow.strokes, armour, theirs)
    return land(party.witnessing(outcome).with_blow(replace(blow, at=at, strokes=strokes)), roller)


def guards(party: Party) -> Sequence[Guard]:
    """What the target can still roll against the attack."""
    blow = current(party)
    if not blow.at or blow.stage != "rolled" or not blow.hits:
        return ()
    target = party.characters[blow.at]
    return combat_of(target).guards(target)


def guard(party: Party, key: str, roller: Roller) -> Party:
    """The target rolls against each stroke that could hit, and what lands rolls its damage."""
    blow, chosen = current(party), next((g for g in guards(party) if g.key == key), None)
    if chosen is None:
        raise Refusal("That attack cannot be met in that way now.")
    strokes = []
    for stroke in blow.strokes:
        if stroke.face and not stroke.missed:
            target = party.characters[blow.at]
            theirs = thrown_by(target.name, roller)
            rolled = combat_of(target).react(target, key, stroke.total, theirs)
            party = party.witnessing(rolled)
            stroke = replace(stroke, answer=kept(rolled.character.last_roll).total)
        strokes.append(stroke)
    followed = (*blow.followed, blow.at)
    answered = replace(blow, strokes=tuple(strokes), softens=chosen.softens, followed=followed)
    return land(party.with_blow(answered), roller)


def react(party: Party, id: str, key: str, roller: Roller) -> Party:
    """A save, dodge or parry by itself, as against a player who rolls on paper."""
    character = _seated(party, id)
    return party.witnessing(combat_of(character).react(character, key, None, roller))


def land(party: Party, roller: Roller) -> Party:
    """Lets the attack stand as it is, and rolls any damage that its hits lack."""
    blow = _untaken(party)
    strokes, followed = [], blow.followed
    for stroke in blow.strokes:
        if blow.lands(stroke) and stroke.damage is None:
            attacker = party.characters[blow.by]
            theirs = thrown_by(attacker.name, roller)
            rolled, amounts = combat_of(attacker).damage(attacker, blow.key, theirs)
            party, stroke = party.witnessing(rolled), replace(stroke, damage=amounts)
            followed = tuple(dict.fromkeys([*followed, blow.by]))
        strokes.append(stroke)
    return party.with_blow(replace(blow, strokes=tuple(strokes), stage="judged", followed=followed))


def apply(party: Party, *, softened_by: int = 0, bypasses: bool = False) -> Party:
    """The target takes each hit by itself, so their defences come off each."""
    blow = _untaken(party)
    if not blow.at or blow.stage != "judged" or blow.lacks_damage or not blow.dealt:
        raise Refusal("That attack has no damage to apply.")
    party = party.with_blow(replace(blow, stage="taken", followed=()))
    for stroke in blow.hits:
        if stroke.damage and any(stroke.damage.values()):
            target = party.characters[blow.at]
            how = Taking(softened_by=softened_by * stroke.is_answered, bypasses=bypasses)
            party = party.witnessing(combat_of(target).take(target, stroke.damage, how))
    return party


def _untaken(party: Party) -> Blow:
    if (blow := current(party)).stage == "taken":
        raise Refusal("That damage is already applied.")
    return blow


def _seated(party: Party, id: str) -> Character:
    if id not in party.table.seated or id not in party.characters:
        raise Refusal(f"{party.name(id)} is not at the table.")
    return party.characters[id]


def _target(party: Party, by: str, at: str) -> Character:
    if at == by:
        raise Refusal("Choose someone else as the target.")
    return _seated(party, at)
