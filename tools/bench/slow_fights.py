"""Play the forecast's tactics slowly, with every roll and result made by the table's own rules.

Only the worth of each option comes from the forecast, so that both choose alike.
"""

import random
from collections.abc import Hashable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from tableside.core import due_saves, effects
from tableside.core.character import Character
from tableside.core.game import game_of
from tableside.core.powers import Power
from tableside.core.refusal import why_not
from tableside.forecast import kinds, options, pairings
from tableside.forecast.spreads import Work
from tableside.lima import rolls as lima_rolls
from tableside.lionheart import after_roll, rolls
from tableside.lionheart.facts.kept_attack import WhichD20
from tableside.table import aim, attacks, battle, costs, powers
from tableside.table.casts import Target
from tableside.table.party import Party, Table

T = TypeVar("T")


class Played(NamedTuple):
    """Hold the result of one fight."""

    wins: bool
    anyone_falls: bool
    rounds: int
    hp_used: float
    magic: dict[str, float]
    grade: costs.Grade


def finished(work: Work[T]) -> T:
    """Do some of the forecast's work with no pause."""
    while True:
        try:
            next(work)
        except StopIteration as done:
            result: T = done.value
            return result


def _hp(character: Character) -> int:
    return game_of(character).hp(character)[0]


def _standing(party: Party, ids: list[str]) -> list[Character]:
    return [c for c in party.among(ids) if _hp(c) > 0 and not c.is_dead]


class SlowTable:
    """Play seeded fights between two sides. If `lucky`, heroes spend points on their rolls."""

    def __init__(
        self, ours: Sequence[Character], theirs: Sequence[Character], seed: int, lucky: bool = False
    ) -> None:
        self.source, self.lucky = random.Random(seed), lucky
        self.ours = [f"h{n}" for n in range(len(ours))]
        self.theirs = [f"f{n}" for n in range(len(theirs))]
        seats = zip([*self.ours, *self.theirs], [*ours, *theirs], strict=True)
        everyone = {id: replace(character, id=id) for id, character in seats}
        self.outset = Party(Table(seated=tuple(everyone)), everyone)
        self.heroes = [c for c in self.outset.among(self.ours) if c.role == "player"]
        families = kinds.Families()
        self.families = {id: families.of(character) for id, character in everyone.items()}
        self.kinds: dict[Hashable, kinds.Kind] = {}

    def dice(self, count: int, sides: int) -> list[int]:
        """Throw seeded dice."""
        return self.source.choices(range(1, sides + 1), k=count)

    def play(self) -> Played:
        """Play one fight, until a side is down or 50 rounds have passed."""
        party = battle.join(self.outset, dict.fromkeys(self.outset.characters), self.dice)
        tallies = {hero.id: costs.Tally.of(hero) for hero in self.heroes}
        stood = [hero.id for hero in self.heroes if _hp(hero) > 0]
        while (now := battle.current(party)).round <= 50:
            party = self._turn(party, now.turn)
            if self._goes_on(party):
                party = battle.next_turn(party, self.dice)
            for outcome in party.outcomes:
                for event in outcome.events if outcome.character.id in tallies else ():
                    tallies[outcome.character.id] = tallies[outcome.character.id].after(event)
            party = party._replace(outcomes=())
            for hero in party.among(stood):
                if _hp(hero) == 0:  # they could still act at the table, but not in a forecast
                    tallies[hero.id] = replace(tallies[hero.id], falls=1)
            if not self._goes_on(party):
                break
        each, magic = tallies.values(), dict[str, list[float]]()
        for tally in each:
            if tally.has_magic:
                magic.setdefault(tally.magic_name, []).append(tally.magic_share)
        return Played(
            not _standing(party, self.theirs),
            any(tally.falls for tally in each),
            min(50, now.round),
            sum(tally.hp_share for tally in each) / len(each),
            {name: sum(shares) / len(shares) for name, shares in magic.items()},
            costs.grade_of(each),
        )

    def _goes_on(self, party: Party) -> bool:
        return bool(_standing(party, self.ours) and _standing(party, self.theirs))

    def _kind(self, character: Character) -> kinds.Kind:
        """Return the forecast's kind for someone, with the effects that they have gained."""
        kind = self.families[character.id].base
        gained = [e for e in character.effects if e.active and e not in kind.character.effects]
        key = (kind, *((e.name, e.modifiers) for e in gained))
        if key not in self.kinds:
            for effect in gained:
                kind = kind.gaining(kinds.condition(kinds.as_given(character, effect)))
            self.kinds[key] = kind
        return self.kinds[key]

    def _pairing(self, actor: Character, target: Character) -> pairings.Pairing:
        return finished(pairings.pair(self._kind(actor), self._kind(target)))

    def _turn(self, party: Party, id: str) -> Party:
        if due_saves.due(party.characters[id]):
            party = party.after(due_saves.roll_all(party.characters[id], self.dice))
        actor = party.characters[id]
        if _hp(actor) <= 0 or actor.is_dead or actor.why_stopped or not self._goes_on(party):
            return party
        friends, others = (self.ours, self.theirs) if id in self.ours else (self.theirs, self.ours)
        ready = {p.key: p for p in game_of(actor).powers(actor) if not p.why_not}
        if healed := self._heal(party, actor, party.among(friends), ready):
            return healed
        standing = _standing(party, others)
        if id in self.ours:
            caught = sorted(standing, key=_hp)[:3]
        else:
            caught = self.source.sample(standing, min(3, len(standing)))
        for tactic, _ in self._pairing(actor, caught[0]).tactics:
            is_on = any(e.active and e.key == tactic.effect.key for e in actor.effects)
            if not (is_on or tactic.power or why_not(effects.restart, actor, tactic.effect.key)):
                party = party.after(effects.restart(actor, tactic.effect.key, id))
                actor = party.characters[id]
        may_spend = id in self.theirs or not self._is_easy(party, caught[0])
        key, targets = self._best(actor, caught, ready, may_spend)
        if key in ready:
            return self._use(party, id, ready[key], targets)
        return self._attack(party, id, key, targets[0]) if key else party

    def _heal(
        self, party: Party, healer: Character, friends: list[Character], ready: dict[str, Power]
    ) -> Party | None:
        fallen = sorted(
            (c for c in friends if _hp(c) <= 0 and not c.is_dead), key=_hp, reverse=True
        )
        for patient in fallen if ready else ():
            for cure in finished(options.cures(self._kind(healer), self._kind(patient))):
                if power := ready.get(cure.casting.power.key):
                    hurt = sorted((c for c in friends if _hp(c) > 0 and c.damage), key=_hp)
                    several = [c for c in [*fallen, *hurt] if aim.heals(power, healer, c)][:3]
                    patients = several if power.aim.reach == "several" else [patient]
                    return self._use(party, healer.id, power, [c.id for c in patients])
        return None

    def _is_easy(self, party: Party, target: Character) -> bool:
        able = [self.families[c.id].base for c in _standing(party, self.ours) if not c.why_stopped]
        foe = self.families[target.id].base
        damage = sum(finished(pairings.pair(kind, foe)).free_damage for kind in able)
        return sum(map(_hp, _standing(party, self.theirs))) <= 2 * damage

    def _best(
        self, actor: Character, caught: list[Character], ready: dict[str, Power], may_spend: bool
    ) -> tuple[str, list[str]]:
        """Return the key of the attack or power that is worth most, and its targets' ids."""
        usable = {attack.key for attack in game_of(actor).attacks(actor) if not attack.why_not}
        offers = [(o, caught[0]) for o in self._pairing(actor, caught[0]).aimed]
        offers += [(o, c) for c in caught for o in self._pairing(actor, c).areas.values()]
        reached: dict[str, list[tuple[options.Option, Character]]] = {}
        for option, target in offers:
            if option.key in usable or (option.key in ready and (may_spend or not option.prices)):
                reached.setdefault(option.key, []).append((option, target))
        most, best = 0.0, ("", list[str]())
        for key, each in reached.items():
            if key in ready and ready[key].aim.most_hit_dice:
                awake = [target for _, target in each if not target.why_stopped]
                taken = [c.id for c in aim.within_hit_dice(ready[key], awake)]
                each = [(option, target) for option, target in each if target.id in taken]
            worth = sum(option.damage for option, _ in each)
            for option, target in each:
                had = {effect.name for effect in target.effects if effect.active}
                if not (option.condition and (target.why_stopped or option.condition.name in had)):
                    worth += option.hindrance
            if worth > most + 1e-9:
                most, best = worth, (key, [target.id for _, target in each])
        return best

    def _use(self, party: Party, by: str, power: Power, at: list[str]) -> Party:
        return powers.use(party, power, [Target(id=id) for id in at], self.dice, by)

    def _attack(self, party: Party, by: str, key: str, at: str) -> Party:
        before, party = party, attacks.roll_attack(party, by, key, at, self.dice)
        if guards := attacks.guards(party):
            party = attacks.guard(party, guards[0].key, self.dice)
        attacker = party.characters[by]
        if self.lucky and attacker.role == "player" and attacker.game == "lionheart":
            party = self._turn_a_miss(party, attacker)
        for extra in attacks.extras(party):
            friends = _standing(party, self.ours if by in self.ours else self.theirs)
            if extra.name.lower() == "sneak attack" and friends[1:] and self.source.random() < 0.5:
                party = attacks.switch_extra(party, extra.key, self.dice)
        if attacks.current(party).is_owed:
            party = attacks.apply(party)
        if self.lucky and guards and party.characters[at].role == "player":
            party = self._dodge_again(party, before, at)
        hits = [roll.name for roll in attacks.current(party).hits]
        for rider in attacks.riders(party):
            for _ in range(hits.count(rider.weapon)):
                party = self._use(party, by, rider, [at])
        return party

    def _turn_a_miss(self, party: Party, hero: Any) -> Party:
        attack = attacks.current(party)
        for bonus in rolls.AFTER_COSTS:
            for place in map(WhichD20, range(len(attack.strokes))):
                is_a_miss = not attack.lands(attack.strokes[place.swing])
                if is_a_miss and not why_not(after_roll.afford, hero, bonus, place):
                    after = party.after(after_roll.spend(hero, bonus, self.dice, place))
                    if len(attacks.current(after).hits) > len(attack.hits):
                        return after
        return party

    def _dodge_again(self, party: Party, before: Party, id: str) -> Party:
        hero: Any = party.characters[id]
        could_dodge = hero.last_roll.dc <= 20 + hero.last_roll.modifier
        if _hp(hero) <= 0 < _hp(before.characters[id]) and could_dodge and hero.sp >= 3:
            return party.after(lima_rolls.reroll(hero, 0, self.dice))
        return party
