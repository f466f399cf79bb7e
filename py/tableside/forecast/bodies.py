"""Keep each combatant and each side as the fight in progress has left them."""

from collections.abc import Hashable
from dataclasses import dataclass
from operator import attrgetter

from tableside.core.character import Character
from tableside.core.fighters import Price
from tableside.core.game import game_of
from tableside.core.hits import absorbed_by
from tableside.table import costs

from .kinds import Condition, Family, Kind, can_change, condition

PLACE = attrgetter("place")


@dataclass(slots=True, eq=False)
class Running:
    """Hold a condition that someone has now."""

    condition: Condition
    bearer: "Body"
    left: int = 0  # of a poison's saves, if they are counted
    made: int = 0  # saves in a row


class Body:
    """Hold one combatant. For a hero it is also the `costs.Toll` that grades the fight."""

    __slots__ = (
        "cannot_be_killed", "cushion", "damage", "deaths", "falls", "family", "friends",
        "has_a_cure", "has_cheated_death", "hp", "initiative", "is_dead", "is_hero", "is_stopped",
        "is_watched", "kind", "lucky_in", "magic", "most_hp", "most_magic", "others", "outset",
        "passing", "place", "points", "pools", "ready_in", "running", "smitten", "timers",
    )  # fmt: skip

    friends: "Side"
    others: "Side"

    def __init__(self, character: Character, family: Family, place: int, is_hero: bool) -> None:
        rules, rested = game_of(character), costs.Tally.of(character)
        self.family, self.place, self.is_hero = family, place, is_hero
        self.most_hp, self.most_magic = rested.most_hp, rested.most_magic + rested.most_uses
        hp = family.base.maximum - character.damage  # the conditions in `passing` may yet move it
        self.outset = hp, rules.temporary_hp(character), rules.settle(character).is_dead
        self.passing = [condition(effect) for effect in character.effects if can_change(effect)]
        self.has_a_cure = any(casting.healing for casting in family.base.castings)
        self.has_cheated_death = self.cannot_be_killed = False
        self.pools: dict[Hashable, int] = dict(family.pools)
        self.running: dict[str, Running] = {}
        self.ready_in: dict[str, int] = {}
        """The round in which each power that recharges is back."""
        self.timers: list[tuple[int, Running]] = []
        """The conditions that end as one of their turns begins, each with its round."""
        self.reset(0, lucky=False)

    def reset(self, face: int, lucky: bool) -> None:
        """Put them back as they were before the fight, with this face on their initiative die."""
        family = self.family
        self.kind = family.base
        self.hp, self.cushion, self.is_dead = self.outset
        self.initiative = face + family.initiative
        self.points = family.luck.points if lucky and self.is_hero else 0
        self.damage = self.magic = self.lucky_in = self.falls = self.deaths = 0
        self.is_stopped = False
        self.is_watched = False  # true once they have had a condition that `needs_watching`
        self.smitten: tuple[Body, Running] | None = None
        if self.pools:
            self.pools.update(family.pools)
        if self.running or self.timers or self.ready_in:
            self.running, self.timers, self.ready_in = {}, [], {}

    def resume(self) -> None:
        """Give them the conditions that they had as the forecast began."""
        for had in self.passing:
            effect = had.effect
            if effect.recharges:
                self.ready_in[effect.recharges] = effect.left + 1
            elif effect.left or not effect.stops_regeneration:
                running = self.start(had, self, effect.left if had.rounds else 0, 1)
                running.made = had.repeat.made if had.repeat else 0

    @property
    def hp_share(self) -> float:
        """Return the part of their maximum HP that the fight has cost."""
        return costs.part_used(self.damage, self.most_hp)

    @property
    def magic_share(self) -> float:
        """Return the part of their magic and daily uses that the fight has cost."""
        return costs.part_used(self.magic, self.most_magic)

    def can_pay(self, price: Price) -> bool:
        """Tell whether enough is left in each pool."""
        for pool, amount in price:  # noqa: SIM110  # a generator would take twice as long
            if self.pools[pool] < amount:
                return False
        return True

    def pay(self, price: Price) -> None:
        """Take a price from their pools, and count it as magic that the fight has cost."""
        for pool, amount in price:
            self.pools[pool] -= amount
            self.magic += amount * self.family.weights.get(pool, 0)

    def hurt(self, amount: int, stops_regeneration: bool) -> None:
        """Take damage that their defences have already reduced."""
        if stops_regeneration and self.family.stopper:
            self.start(self.family.stopper, self)
        if not amount:
            return
        if self.cushion:
            absorbed = absorbed_by(self.cushion, amount)
            self.cushion, amount = self.cushion - absorbed, amount - absorbed
        if (hp := self.hp) > amount:
            self.damage += amount
            self.hp = hp - amount
        else:
            self.damage += max(0, hp)
            self._move_to(hp - amount)
        if self.is_watched:
            for running in [r for r in self.running.values() if r.condition.effect.ends_on_damage]:
                self.end(running)

    def heal(self, amount: int) -> None:
        """Regain HP, up to their maximum."""
        self._move_to(min(self.kind.maximum, self.hp + amount))

    def start(self, started: Condition, by: "Body", rounds: int = 0, round: int = 0) -> Running:
        """Start a condition in this `round`, on the turn of `by`, in place of any of its name."""
        if old := self.running.get(started.name):
            if old.condition is started and not rounds:
                return old
            self.end(old)
        running = self.running[started.name] = Running(started, self)
        if started.loss:
            running.left = rounds
        elif rounds:
            by.timers.append((round + rounds, running))
        self.is_stopped |= started.effect.stops_actions
        self.is_watched |= started.needs_watching
        if started.numbers:
            self.become(self.kind.gaining(started))
        return running

    def end(self, running: Running) -> None:
        """End a condition, unless it is over already."""
        ended = running.condition
        if self.running.get(ended.name) is running:
            del self.running[ended.name]
            if ended.effect.stops_actions:
                others = self.running.values()
                self.is_stopped = any(other.condition.effect.stops_actions for other in others)
            if ended.numbers:
                self.become(self.kind.losing(ended))

    def become(self, kind: Kind) -> None:
        """Change to another kind. Their HP move with their maximum."""
        gain, self.kind = kind.maximum - self.kind.maximum, kind
        if gain or self.hp <= 0:
            self._move_to(self.hp + gain)

    def _move_to(self, hp: int) -> None:
        was, self.hp = self.hp, hp
        self.friends.weakest = None
        if self.is_dead:
            return
        if hp <= 0 < was:
            self.falls += 1
            self.friends.fall(self)
        elif was <= 0 < hp:
            self.friends.rise(self)
        if hp <= 0 and self.kind.dies_at is not None and hp <= self.kind.dies_at:
            self.is_dead, self.deaths = True, 1


class Side:
    """Hold those who fight together."""

    __slots__ = ("bodies", "fallen", "standing", "weakest")

    def __init__(self, bodies: list[Body]) -> None:
        self.bodies = bodies
        self.reset()

    def reset(self) -> None:
        """Sort them into the standing and the fallen, as a fight begins."""
        self.standing = [body for body in self.bodies if body.hp > 0 and not body.is_dead]
        self.fallen = [body for body in self.bodies if body.hp <= 0]
        self.weakest: Body | None = None  # of those standing, for as long as that is known

    def fall(self, body: Body) -> None:
        """Move one of them to the fallen."""
        self.standing.remove(body)
        self.fallen.append(body)

    def rise(self, body: Body) -> None:
        """Put one of them back in their place among the standing."""
        self.fallen.remove(body)
        self.standing.append(body)
        self.standing.sort(key=PLACE)
