"""Play the forecast's tactics slowly through the table's own rules, with none of its code."""

import random
from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from tableside.core.character import Character
from tableside.core.combat import AttackOnOffer
from tableside.core.game import game_of
from tableside.core.powers import Power
from tableside.core.refusal import why_not
from tableside.lima import rolls as lima_rolls
from tableside.lionheart import after_roll, rolls
from tableside.lionheart.facts.kept_attack import WhichD20
from tableside.table import attacks, battle, costs, powers
from tableside.table.casts import Target
from tableside.table.party import Party, Table

Option = AttackOnOffer | Power
_TRIALS = 120


class Played(NamedTuple):
    """Hold the result of one fight."""

    wins: bool
    anyone_falls: bool
    rounds: int
    hp_used: float
    magic: dict[str, float]


def _is_forecast(power: Power) -> bool:
    """Tell whether a power is ready, and is of a kind that the forecast plays."""
    return not (power.why_not or power.weapon or power.key.startswith("item"))


def _hp(character: Character) -> int:
    return game_of(character).hp(character)[0]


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
        self.means: dict[Hashable, float] = {}

    def dice(self, count: int, sides: int) -> list[int]:
        """Throw seeded dice."""
        return self.source.choices(range(1, sides + 1), k=count)

    def play(self) -> Played:
        """Play one fight, until a side is down or 50 rounds have passed."""
        party = battle.join(self.outset, dict.fromkeys(self.outset.characters), self.dice)
        self.ready: dict[str, int] = {}
        standing, has_fallen = [hero.id for hero in self.heroes if _hp(hero) > 0], False
        while (now := battle.current(party)).round <= 50:
            party = self._turn(party._replace(outcomes=()), now.turn, now.round)
            has_fallen |= any(_hp(hero) <= 0 for hero in party.among(standing))
            if not (self._up(party, self.ours) and self._up(party, self.theirs)):
                break
            party = battle.next_turn(party)
        ends = [(costs.reserves(c), costs.reserves(party.characters[c.id])) for c in self.heroes]
        magic: dict[str, list[tuple[int, int, int]]] = {}
        for hero, (was, end) in zip(self.heroes, ends, strict=True):
            pools = magic.setdefault(game_of(hero).magic, [])
            pools.append((was.magic, end.magic, was.most_magic))
        return Played(
            not self._up(party, self.theirs),
            has_fallen,
            min(50, now.round),
            costs.share((was.hp, end.hp, was.most_hp) for was, end in ends).fraction,
            {name: costs.share(pools).fraction for name, pools in magic.items()},
        )

    def _up(self, party: Party, ids: list[str]) -> list[Character]:
        return [character for character in party.among(ids) if _hp(character) > 0]

    def _turn(self, party: Party, id: str, round: int) -> Party:
        actor = party.characters[id]
        if _hp(actor) <= 0:
            return party
        friends, others = (self.ours, self.theirs) if id in self.ours else (self.theirs, self.ours)
        spells = [s for s in game_of(actor).powers(actor) if _is_forecast(s)]
        fallen = [c for c in party.among(friends) if _hp(c) <= 0 and not c.is_dead]
        if fallen and (cures := [spell for spell in spells if spell.healing and not spell.damage]):
            cure = max(cures, key=lambda spell: self._healing(id, spell))
            return powers.use(party, cure, [Target(id=max(fallen, key=_hp).id)], self.dice, id)
        standing = self._up(party, others)
        if id in self.ours:
            caught = [c.id for c in sorted(standing, key=_hp)[:3]]
        else:
            caught = [c.id for c in self.source.sample(standing, min(3, len(standing)))]
        options: list[Option] = [a for a in game_of(actor).attacks(actor) if not a.why_not]
        options += [
            s for s in spells if s.damage and (s.is_magic or self.ready.get(id, 0) <= round)
        ]

        def reached(option: Option) -> list[str]:
            is_area = isinstance(option, Power) and option.dc is not None
            return caught if is_area else caught[:1]

        def worth(option: Option) -> float:
            return sum(self._damage(id, option, at) for at in reached(option))

        if not options or not worth(best := max(options, key=worth)):
            return party
        if isinstance(best, Power) and not best.is_magic:
            self.ready[id] = round + 3
        return self._use(party, id, best, reached(best), self.lucky)

    def _use(self, party: Party, by: str, option: Option, at: list[str], lucky: bool) -> Party:
        if isinstance(option, AttackOnOffer):
            return self._attack(party, by, option, at[0], lucky)
        is_area, before = option.dc is not None, party
        party = powers.use(party, option, [Target(id=id) for id in at], self.dice, by)
        cast = party.table.casts[-1]
        if cast.rolled is None:
            return party
        saved = [target.id for target in cast.targets if target.verdict == "saved"]
        hero: Any
        for hero in party.among(at) if lucky and is_area else ():
            if hero.role != "player" or hero.id in saved:
                continue
            if hero.game == "lima":
                party = self._dodge_again(party, before, hero.id)
                continue
            for bonus in rolls.AFTER_COSTS:
                if not why_not(after_roll.afford, hero, bonus):
                    party = party.after(after_roll.spend(hero, bonus, self.dice))
                    break
        return party

    def _attack(self, party: Party, by: str, attack: AttackOnOffer, at: str, lucky: bool) -> Party:
        before, party = party, attacks.roll_attack(party, by, attack.key, at, self.dice)
        if guards := attacks.guards(party):
            party = attacks.guard(party, guards[0].key, self.dice)
        attacker = party.characters[by]
        if lucky and attacker.role == "player" and attacker.game == "lionheart":
            party = self._turn_a_miss(party, attacker)
        if attacks.current(party).is_owed:
            party = attacks.apply(party)
        target = party.characters[at]
        if lucky and guards and target.role == "player":
            party = self._dodge_again(party, before, at)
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

    def _damage(self, by: str, option: Option, at: str) -> float:
        def trial() -> int:
            was = self.outset.characters[at]
            now = self._use(self._well(by), by, option, [at], lucky=False).characters[at]
            cushioned = game_of(was).temporary_hp(was) - game_of(now).temporary_hp(now)
            return now.damage - was.damage + cushioned

        names = self.outset.name(by), self.outset.name(at)
        return self._mean((*names, option.key), trial)

    def _healing(self, by: str, spell: Power) -> float:
        def trial() -> int:
            rolled = powers.use(self._well(by), spell, [], self.dice, by).table.casts[-1].rolled
            return rolled.healing if rolled else 0

        return self._mean((by, spell.key), trial)

    def _well(self, id: str) -> Party:
        well = replace(self.outset.characters[id], damage=0)
        return self.outset._replace(characters={**self.outset.characters, id: well})

    def _mean(self, key: Hashable, trial: Callable[[], int]) -> float:
        if key not in self.means:
            self.means[key] = sum(trial() for _ in range(_TRIALS)) / _TRIALS
        return self.means[key]
