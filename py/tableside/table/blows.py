"""An attack at the table: its roll, the target's answer, and damage that is taken once."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from tableside.core.character import Character, Outcome
from tableside.core.combat import ArmourClasses, ExtraOnOffer, Guard
from tableside.core.game import combat_of
from tableside.core.limits import Between
from tableside.core.refusal import Refusal
from tableside.core.rolls import kept
from tableside.core.thrown import thrown_by
from tableside.core.words import number
from tableside.dice import Roller

from .open_rolls import Blow
from .party import Party
from .player_view import name_in_log

MOST_OWED = 100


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
    party = party.shelving()
    if len(owed(party)) >= MOST_OWED:
        raise Refusal(f"{MOST_OWED} attacks are waiting. Apply or drop some first.")
    armour = _armour(target) if target else None
    outcomes, strokes = combat.attack(attacker, key, full, armour, thrown_by(attacker.name, roller))
    blow = Blow(by=by, at=at, key=key, name=made.name, strokes=strokes, followed=(by,))
    if target:
        name = name_in_log(party, attacker, at)
        outcomes = [o.also(f"The target is {name}.") for o in outcomes]
    party = party.witnessing(*outcomes).with_blow(blow)
    is_settled = armour or not any(stroke.face and not stroke.missed for stroke in strokes)
    return land(party, roller) if at and is_settled else party


def owed(party: Party) -> dict[int, Blow]:
    """The earlier attacks whose damage has not been applied, by their places among the earlier."""
    return {
        index: blow
        for index, blow in enumerate(party.table.earlier)
        if blow.is_owed and blow.by in party.characters and blow.at in party.characters
    }


def recall(party: Party, index: int) -> Party:
    """Puts one of the `owed` attacks on show again."""
    blow = _owed_at(party, index)
    return drop(party, index).shelving().with_blow(blow)


def drop(party: Party, index: int) -> Party:
    """Forgets one of the `owed` attacks."""
    _owed_at(party, index)
    earlier = party.table.earlier
    return party._replace(
        table=replace(party.table, earlier=earlier[:index] + earlier[index + 1 :])
    )


def put_away(party: Party) -> Party:
    """Damage that is put away unapplied is not wanted."""
    blow = party.table.blow
    return party.with_blow(None) if blow and blow.is_owed else party.shelving()


def aim(party: Party, at: str, roller: Roller) -> Party:
    """Gives a target to an attack that was rolled with none."""
    blow = current(party)
    if blow.at or blow.by not in blow.followed:
        raise Refusal("That attack is over. Roll another.")
    if (armour := _armour(_target(party, blow.by, at))) is None:
        return party.with_blow(replace(blow, at=at, stage="rolled"))
    return _against(party, replace(blow, at=at), armour, roller)


def needs_an_ac(party: Party) -> bool:
    """Whether the attack waits for the AC of a target who keeps it on paper."""
    blow = current(party)
    return (
        bool(blow.at and blow.hits)
        and blow.stage == "rolled"
        and party.characters[blow.at].is_brief
    )


def meet(party: Party, ac: int, roller: Roller) -> Party:
    blow = current(party)
    if not needs_an_ac(party) or blow.by not in blow.followed:
        raise Refusal("That attack is over. Roll another.")
    return _against(party, blow, ArmourClasses(ac, ac), roller)


def _armour(target: Character) -> ArmourClasses | None:
    return None if target.is_brief else combat_of(target).armour(target)


def _against(party: Party, blow: Blow, armour: ArmourClasses, roller: Roller) -> Party:
    attacker = party.characters[blow.by]
    theirs = thrown_by(attacker.name, roller)
    outcome, strokes = combat_of(attacker).aim(attacker, blow.strokes, armour, theirs)
    return land(party.witnessing(outcome).with_blow(replace(blow, strokes=strokes)), roller)


def guards(party: Party) -> Sequence[Guard]:
    """What the target can still roll against the attack."""
    blow = current(party)
    if not blow.at or blow.stage != "rolled" or not blow.hits:
        return ()
    target = party.characters[blow.at]
    return combat_of(target).guards(target)


def to_answer(blow: Blow) -> list[int]:
    """The places of the strokes that could hit."""
    return [index for index, stroke in enumerate(blow.strokes) if stroke.face and not stroke.missed]


def guard(party: Party, key: str, roller: Roller, called: Mapping[int, int] = {}) -> Party:
    """The target rolls against each stroke that could hit, and what lands rolls its damage.

    `called` has the totals that their player has rolled elsewhere, by the place of the stroke.
    """
    blow, chosen = current(party), next((g for g in guards(party) if g.key == key), None)
    if chosen is None:
        raise Refusal("That attack cannot be met in that way now.")
    strokes, followed = list(blow.strokes), blow.followed
    for index in to_answer(blow):
        target, stroke = party.characters[blow.at], strokes[index]
        if (total := called.get(index)) is not None:
            told = f"{target.name} calls {number(total)} for {chosen.name}."
            party, followed = party.witnessing(Outcome(target, told)), blow.followed
        else:
            theirs = thrown_by(target.name, roller)
            rolled = combat_of(target).react(target, key, stroke.total, theirs)
            party = party.witnessing(rolled)
            total, followed = kept(rolled.character.last_roll).total, (*blow.followed, blow.at)
        strokes[index] = replace(stroke, answer=total)
    answered = replace(blow, strokes=tuple(strokes), softens=chosen.softens, followed=followed)
    return land(party.with_blow(answered), roller)


def react(party: Party, id: str, key: str, roller: Roller) -> Party:
    """A save, dodge or parry by itself, as against a player who rolls on paper."""
    character = _seated(party, id)
    rolled = combat_of(character).react(character, key, None, roller)
    return party.witnessing(rolled)


def land(party: Party, roller: Roller) -> Party:
    """Lets the attack stand as it is, and rolls any damage that its hits lack."""
    blow = _untaken(party)
    strokes, followed = [], blow.followed
    for stroke in blow.strokes:
        if blow.lands(stroke) and stroke.damage is None:
            attacker = party.characters[blow.by]
            theirs = thrown_by(attacker.name, roller)
            rolled, amounts = combat_of(attacker).damage(attacker, blow.key, theirs)
            party = party.witnessing(rolled)
            stroke = replace(stroke, damage=amounts)
            followed = tuple(dict.fromkeys([*followed, blow.by]))
        strokes.append(stroke)
    return party.with_blow(replace(blow, strokes=tuple(strokes), stage="judged", followed=followed))


def extras(party: Party) -> list[ExtraOnOffer]:
    """The attacker's dice that one of the hits has yet to add."""
    blow = current(party)
    attacker = party.characters[blow.by]
    offered = combat_of(attacker).extras(attacker) if blow.stage == "judged" else ()
    return [extra for extra in offered if any(extra.key not in s.extras for s in blow.hits)]


def add(party: Party, key: int, roller: Roller) -> Party:
    """Adds one of `extras` to the first hit that lacks it."""
    blow = _untaken(party)
    if all(extra.key != key for extra in extras(party)):
        raise Refusal("No hit is left to add that to.")
    attacker, strokes = party.characters[blow.by], list(blow.strokes)
    at = next(i for i, s in enumerate(strokes) if blow.lands(s) and key not in s.extras)
    rolled, amounts = combat_of(attacker).extra(attacker, key, thrown_by(attacker.name, roller))
    added = dict(Counter(strokes[at].added) + Counter(amounts))
    strokes[at] = replace(strokes[at], extras=(*strokes[at].extras, key), added=added)
    return party.with_blow(replace(blow, strokes=tuple(strokes))).witnessing(rolled)


def apply(
    party: Party, *, softened_by: int = 0, bypasses: bool = False, called: tuple[str, ...] = ()
) -> Party:
    """The target takes the damage, or the change in it since they took it."""
    blow = _untaken(party)
    if blow.stage != "judged" or blow.lacks_damage or not blow.is_owed:
        raise Refusal("That attack has no damage to apply.")
    Between(0, 1_000_000)("What a parry takes off", softened_by)
    blow = replace(blow, softened_by=softened_by, bypasses=bypasses, called=called)
    blow, hurt = blow.taken_by(party.characters[blow.at])
    return party.with_blow(blow).witnessing(hurt)


def _owed_at(party: Party, index: int) -> Blow:
    if (blow := owed(party).get(index)) is None:
        raise Refusal("That attack is no longer waiting.")
    return blow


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
