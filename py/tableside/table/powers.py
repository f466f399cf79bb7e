"""Use a power on its targets: pay, test each, and land damage, healing and effects.

This is the one rule for spells, class powers, items, special attacks and traps. A sheet with no
table runs it on a party of one.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from tableside import dice
from tableside.core import conditions, effects, events, formulas
from tableside.core.character import Character, Outcome
from tableside.core.combat import AttackRoll
from tableside.core.damage import Amounts, of_one_type
from tableside.core.entries import Effect
from tableside.core.game import game_of
from tableside.core.powers import Power, PowerRoll, Terms
from tableside.core.refusal import Refusal
from tableside.core.results import called, thrown_by, thrown_for
from tableside.core.rolls import kept
from tableside.core.words import plural
from tableside.dice import Roller

from . import aim
from .casts import Cast, Target, with_save
from .group import refuse_if_on_paper
from .open_rolls import can_spend
from .party import Party

_LONGEST_EFFECT = 9999
_AS_USUAL = Terms()


def find(character: Character, key: str) -> Power:
    """Return the character's power with this key, or refuse."""
    for power in game_of(character).powers(character):
        if power.key == key:
            return power
    raise Refusal("That is no longer ready to use.")


def use(
    party: Party,
    power: Power,
    targets: Sequence[Target],
    roller: Roller,
    by: str = "",
    terms: Terms = _AS_USUAL,
) -> Party:
    """Use a power of the character `by`, or one that has no owner, such as a trap.

    A character's power may have no targets, if it is for someone who is not on this device. What
    came of it is the last of `Table.casts`.
    """
    user = party.characters[by] if by else None
    cast = Cast(
        by=by,
        power=replace(power, text=""),
        targets=_reached(party, power, user, targets),
        turn=party.table.battle.turn if party.table.battle else "",
    )
    _refuse_if_hopeless(party, cast)
    if user is None:
        return _resolved(party, cast, roller, terms)
    paid = game_of(user).pay_for_power(user, power, terms, thrown_by(user.name, roller))
    party, own_rolls = _after(party, cast, paid), paid.of(events.Rolled)
    if own_rolls and can_spend(user):
        cast = replace(cast, followed=(by,))
    if own_rolls and own_rolls[-1].roll.fails:
        return party.with_cast(cast)
    return _resolved(party, cast, roller, terms)


def land_if_rescued(party: Party, by: str, roller: Roller) -> Party:
    """Finish a power whose user's roll for it had failed, if that roll now succeeds."""
    casts = party.table.casts
    failed = next((cast for cast in casts if cast.rolled is None and by in cast.followed), None)
    if failed is None or kept(party.characters[by].last_roll).fails:
        return party
    table = replace(party.table, casts=tuple(cast for cast in casts if cast is not failed))
    still_here = tuple(target for target in failed.targets if target.id in party.characters)
    return _resolved(party._replace(table=table), replace(failed, targets=still_here), roller)


def _reached(
    party: Party, power: Power, user: Character | None, targets: Sequence[Target]
) -> tuple[Target, ...]:
    """Return the targets with all that is known of them before any die is rolled."""
    present = [target for target in targets if target.id in party.characters]
    taken = {c.id for c in aim.within_hit_dice(power, party.among(t.id for t in present))}
    reached = []
    for target in present:
        character, effect = party.characters[target.id], target.effect or power.effect
        is_immune = target.is_immune or (effect is not None and aim.is_immune(character, effect))
        if is_immune and not (power.damage or power.healing):
            target = replace(target, verdict="immune")
        elif target.id not in taken:
            target = replace(target, verdict="too strong")
        if aim.heals(power, user, character):
            target = replace(target, gets="healing")
        reached.append(replace(target, is_immune=is_immune))
    if user and power.effect:
        # An effect that is paid for by the round runs on its user, ticked or not.
        is_kept_up = power.effect.uses and power.aim.side == "friends"
        if power.aim.effect_on_user or (is_kept_up and all(t.id != user.id for t in reached)):
            reached.append(Target(id=user.id, gets="effect"))
    return tuple(reached)


def _is_tested(target: Target) -> bool:
    return target.gets == "all" and target.verdict == "roll"


def _refuse_if_hopeless(party: Party, cast: Cast) -> None:
    """Refuse what could not be finished, before anything is paid or rolled."""
    power, tested = cast.power, [target for target in cast.targets if _is_tested(target)]
    if power.why_not:
        raise Refusal(power.why_not)
    if not (cast.by or cast.targets):
        raise Refusal("Choose at least one character.")
    if power.aim.is_attack and power.aim.rays and len(tested) > (rays := _rays(power)):
        raise Refusal(f"{power.name} has {plural(rays, 'ray')}. Choose no more targets than that.")
    patients = party.among(target.id for target in cast.targets if target.gets == "healing")
    only_heals = len(patients) == len(cast.targets) and not (power.effect or power.damage)
    if patients and only_heals and not any(map(aim.can_be_healed, patients)):
        game_of(patients[0]).heal(patients[0], 1)  # it refuses in the game's own words
    reached = party.among(target.id for target in cast.targets)
    only_stabilises = power.aim.stabilises and not (power.healing or power.effect or power.damage)
    if reached and only_stabilises and not any(map(aim.is_dying, reached)):
        game_of(reached[0]).stabilise(reached[0])  # it too refuses in the game's own words
    for target in (target for target in tested if target.total is None):
        character = party.characters[target.id]
        if power.aim.is_attack and aim.is_on_paper(power, character):
            raise Refusal(f"{character.name}’s sheet is on paper. Type the number to meet.")
        if power.aim.has_save and power.dc is not None and not _is_down(character):
            refuse_if_on_paper(character, target.save or aim.save_of(power, character))


def _is_down(character: Character) -> bool:
    return game_of(character).is_down(character)


def _rays(power: Power) -> int:
    return max(1, formulas.value(power.aim.rays, lambda word: 1)) if power.aim.rays else 1


def _after(party: Party, cast: Cast, *outcomes: Outcome[Character]) -> Party:
    """Apply outcomes. What someone does away from the table stays out of its log."""
    is_away = cast.by and cast.by not in party.table.seated
    return party.after(*outcomes) if is_away else party.after_at_table(*outcomes)


def _resolved(party: Party, cast: Cast, roller: Roller, terms: Terms = _AS_USUAL) -> Party:
    """Roll the dice of a power that is paid for, test each target, and land it."""
    cast, defences = _with_attacks_aimed(party, cast, terms)
    if user := party.characters.get(cast.by):
        theirs = thrown_by(user.name, roller)
        outcomes, rolled = game_of(user).roll_power(user, cast.power, defences, terms, theirs)
        party = _after(party, cast, *outcomes)
        if cast.power.aim.side == "foes":
            party = _after(party, cast, conditions.after_attacking(party.characters[cast.by]))
        if can_spend(user) and any(outcome.has(events.Rolled) for outcome in outcomes):
            cast = replace(cast, followed=(cast.by,))
    else:
        rolled = _roll_unowned(cast.power, defences, roller)
    cast = _with_effect_ready(party, replace(cast, rolled=rolled), roller)

    characters, targets, results = dict(party.characters), [], []
    for target in cast.targets:
        target, tested = _test(cast, target, characters[target.id], roller)
        target, landed = cast.landed(target, tested.character, roller)
        characters[target.id] = landed.character
        targets.append(target)
        results.append(tested.then(landed))
    if user:
        results.append(_recharging(characters[user.id], cast, roller))
    savers = [t.id for t in targets if t.has_rolled and can_spend(characters[t.id])]
    followed = tuple(dict.fromkeys([*cast.followed, *savers]))
    done = replace(cast, targets=tuple(targets), followed=followed)
    return _after(party, cast, *results).with_cast(done)


def _with_attacks_aimed(party: Party, cast: Cast, terms: Terms) -> tuple[Cast, list[int | None]]:
    """Share a power's attack rolls among its targets, and return the total that each must meet."""
    power = cast.power
    tested = [index for index, target in enumerate(cast.targets) if _is_tested(target)]
    if not power.aim.is_attack:
        return cast, []
    if not tested:
        is_for_someone_else = all(target.gets == "effect" for target in cast.targets)
        return cast, [terms.dc] * _rays(power) if is_for_someone_else else []
    count, targets = max(_rays(power), len(tested)), list(cast.targets)
    defences: list[int | None] = [None] * count
    for first, index in enumerate(tested):
        target, theirs = targets[index], range(first, count, len(tested))
        character = party.characters[target.id]
        is_typed = aim.is_on_paper(power, character)
        for roll in theirs:
            defences[roll] = target.total if is_typed else aim.defence(power, character)
        answer = target.total if defences[first] is None else None
        targets[index] = replace(target, attacks=tuple(theirs), total=answer)
    return replace(cast, targets=tuple(targets)), defences


def _roll_unowned(power: Power, defences: Sequence[int | None], roller: Roller) -> PowerRoll:
    """Roll the dice of a power that no one uses. Its attacks score no criticals."""
    healing = max(0, _total(power.healing, f"{power.name} healing", roller))
    if not defences:
        return PowerRoll(damage=_damage(power, roller), healing=healing)
    attacks = []
    for defence in defences:
        (face,) = thrown_for(f"{power.name}, to hit", roller)(1, 20)
        total = face + power.bonus
        missed = face == 1 or (face < 20 and defence is not None and total < defence)
        damage = {} if missed else _damage(power, roller)
        attacks.append(
            AttackRoll(name=power.name, face=face, total=total, missed=missed, damage=damage)
        )
    return PowerRoll(attacks=tuple(attacks), healing=healing)


def _damage(power: Power, roller: Roller) -> Amounts:
    """Roll damage by type. Dice with no type are a weapon's only if they needed an attack roll."""
    if not power.damage:
        return {}
    roll = dice.roll(power.damage, thrown_for(f"{power.name} damage", roller))
    untyped = "physical" if power.aim.is_attack else "other"
    amounts: Counter[str] = Counter()
    for label, amount in of_one_type(dice.label_totals(roll)).items():
        amounts[label or untyped] += max(0, amount)
    return dict(amounts)


def _total(text: str, purpose: str, roller: Roller) -> int:
    return dice.roll(text, thrown_for(purpose, roller)).total if text else 0


def _with_effect_ready(party: Party, cast: Cast, roller: Roller) -> Cast:
    """Give a power's effect its length, and for others the strength of its user."""
    power, user = cast.power, party.characters.get(cast.by)
    if (effect := power.effect) is None:
        return cast
    if power.aim.rounds:
        text = formulas.filled(power.aim.rounds, lambda word: 1)
        rounds = max(1, min(_total(text, f"Rounds of {effect.name}", roller), _LONGEST_EFFECT))
        effect = replace(effect, lasts="rounds", left=rounds, elapsed=0)
    if user is None:
        return replace(cast, power=replace(power, effect=effect))
    is_shared = {target.id for target in cast.targets} > {user.id}
    own = replace(effect, is_cast=True, kept_up_by=user.id if effect.uses and is_shared else "")
    is_seen = own.is_seen or user.role != "enemy"
    given = replace(own, modifiers=effects.as_given(user, own), uses="", is_seen=is_seen)
    targets = tuple(replace(t, effect=own) if t.id == user.id else t for t in cast.targets)
    return replace(cast, power=replace(power, effect=given), targets=targets)


def _test(
    cast: Cast, target: Target, character: Character, roller: Roller
) -> tuple[Target, Outcome[Character]]:
    """Settle how one target meets a power. Those who are down roll nothing."""
    power, rules, untested = cast.power, game_of(character), Outcome(character)
    save, dc = target.save or aim.save_of(power, character), power.dc
    if power.aim.test == "half" and target.gets == "all" and rules.evades(character, save):
        target = replace(target, evades=True)
    if target.verdict != "roll":
        return target, untested.also(_UNTOUCHED.get(target.verdict, "").format(character.name))
    if target.attacks:  # whoever has no armour class meets the best of them with a roll
        is_met = not character.is_brief and aim.defence(power, character) is None
        totals = [roll.total for roll in cast.attacks_on(target) if not roll.missed]
        dc = max(totals) if is_met and totals and not character.helpless_from else None
    elif not (power.aim.has_save and target.gets == "all"):
        dc = None
    if dc is not None and target.total is not None:
        roll = called("", target.total, dc)
        has_saved = roll.succeeds and not target.attacks
        target = replace(target, verdict="saved" if has_saved else "failed")
        return target, untested.also(f"{character.name} calls {roll.outcome}.")
    if dc is None or _is_down(character):
        return replace(target, verdict="failed"), untested
    rolled = rules.roll_check(character, save, dc, thrown_by(character.name, roller))
    return with_save(target, rolled.character), rolled


_UNTOUCHED = {
    "resisted": "{} resists the spell.",
    "immune": "{} is immune.",
    "too strong": "{} has too many Hit Dice to be taken.",
}


def _recharging(user: Character, cast: Cast, roller: Roller) -> Outcome[Character]:
    """Start the wait until a power is back. Out of battle, no rounds are counted."""
    power = cast.power
    if not (power.aim.recharge and user.round):
        return Outcome(user)
    rolled = _total(power.aim.recharge, f"{power.name}, to recharge", thrown_by(user.name, roller))
    rounds = max(1, min(rolled, _LONGEST_EFFECT))
    name = f"{power.name[:60]} recharging"
    wait = Effect(name=name, lasts="rounds", left=rounds, recharges=power.name, is_cast=True)
    started = effects.start(user, wait, cast.turn)
    return started.retold(f"{power.name} is back in {plural(rounds, 'round')}.")
