"""One fight, played by the forecast's tactics on chances that are already worked out."""

from bisect import bisect
from collections.abc import Callable
from operator import attrgetter

from tableside.core.fighters import Casting, Price

from .pairings import Attack, DamageSpread, Kind, Spell

MOST_ROUNDS = 50
MOST_CAUGHT = 3
ROUNDS_TO_RECHARGE = 3

_HP, _PLACE, _INITIATIVE = attrgetter("hp"), attrgetter("place"), attrgetter("initiative")


class Body:
    """One combatant, as the fight in progress has left them."""

    __slots__ = (
        "bonus", "cushion", "dead", "dies_at", "fell", "friends", "hp", "initiative", "is_hero",
        "kind", "lucky_in", "magic", "maximum", "others", "outset", "place", "points", "pools",
        "ready_in", "regrows", "stopped",
    )  # fmt: skip

    friends: "Side"
    others: "Side"

    def __init__(
        self, kind: Kind, place: int, maximum: int, outset: tuple[int, int, bool], is_hero: bool
    ) -> None:
        """`outset` is their HP, what is lost before those, and whether they are dead."""
        self.kind, self.place, self.maximum, self.outset = kind, place, maximum, outset
        self.is_hero, self.bonus = is_hero, kind.fighter.initiative
        self.dies_at, self.regrows = kind.fighter.dies_at, any(kind.fighter.regrowth[:2])
        self.pools = dict(kind.fighter.pools)
        self.start(0, lucky=False)

    def start(self, face: int, lucky: bool) -> None:
        fighter = self.kind.fighter
        self.hp, self.cushion, self.dead = self.outset
        self.initiative = face + self.bonus
        self.stopped = fighter.regrowth.is_stopped
        self.points = fighter.luck.points if lucky and self.is_hero else 0
        self.magic = self.lucky_in = self.ready_in = 0
        self.fell = False
        if self.pools:
            self.pools.update(fighter.pools)

    def can_pay(self, price: Price) -> bool:
        for pool, amount in price:  # noqa: SIM110  # a generator would take twice as long
            if self.pools[pool] < amount:
                return False
        return True

    def pay(self, price: Price) -> None:
        for pool, amount in price:
            self.pools[pool] -= amount

    def hurt(self, amount: int, stops: bool) -> None:
        if self.cushion:
            cushioned = min(amount, self.cushion)
            self.cushion, amount = self.cushion - cushioned, amount - cushioned
        self.stopped |= stops
        was, self.hp = self.hp, self.hp - amount
        if self.hp > 0:
            return
        if was > 0:
            self.fell = True
            self.friends.fall(self)
        if self.dies_at is not None and self.hp <= self.dies_at:
            self.dead |= self.stopped or not self.kind.fighter.regrowth.until_stopped

    def heal(self, amount: int) -> None:
        was, self.hp = self.hp, min(self.maximum, self.hp + amount)
        if was <= 0 < self.hp:
            self.friends.rise(self)
        self.friends.weakest = None

    def regrow(self) -> None:
        always, until_stopped, _ = self.kind.fighter.regrowth
        if not self.dead and self.hp < self.maximum:
            self.heal(always if self.stopped else always + until_stopped)
        self.stopped = False


class Side:
    __slots__ = ("bodies", "fallen", "standing", "weakest")

    def __init__(self, bodies: list[Body]) -> None:
        self.bodies = bodies
        self.start()

    def start(self) -> None:
        self.standing = [body for body in self.bodies if body.hp > 0 and not body.dead]
        self.fallen = [body for body in self.bodies if body.hp <= 0]
        self.weakest: Body | None = None  # of those standing, for as long as that is known

    def fall(self, body: Body) -> None:
        self.standing.remove(body)
        self.fallen.append(body)
        self.weakest = None

    def rise(self, body: Body) -> None:
        self.fallen.remove(body)
        self.standing.append(body)
        self.standing.sort(key=_PLACE)


class Fight:
    """It can be played again and again. `random` gives a number from 0 up to 1."""

    def __init__(self, ours: list[Body], theirs: list[Body]) -> None:
        self.ours, self.theirs, self.everyone = Side(ours), Side(theirs), [*ours, *theirs]
        for side, other in (self.ours, self.theirs), (self.theirs, self.ours):
            for body in side.bodies:
                body.friends, body.others = side, other
        self.round = 0

    @property
    def is_won(self) -> bool:
        return bool(self.ours.standing) and not self.theirs.standing

    def play(self, random: Callable[[], float], *, lucky: bool) -> None:
        self.random, self.round = random, 0
        for body in self.everyone:
            body.start(int(random() * 20), lucky)
        ours, theirs = self.ours, self.theirs
        ours.start()
        theirs.start()
        order = sorted(self.everyone, key=_INITIATIVE, reverse=True)  # a tie keeps its order
        while ours.standing and theirs.standing and self.round < MOST_ROUNDS:
            self.round += 1
            for body in order:
                if body.regrows:
                    body.regrow()
                if body.hp > 0 and not body.dead:
                    if not (body.kind.cures and self._cure(body)):
                        self._act(body)
                    if not body.others.standing:
                        return

    def _cure(self, healer: Body) -> bool:
        """The fallen friend who is nearest to standing gets the best healing there is."""
        if fallen := [body for body in healer.friends.fallen if not body.dead]:
            for casting, healing in healer.kind.cures:
                if healer.can_pay(casting.price):
                    if self._cast(healer, casting):
                        patient = max(sorted(fallen, key=_PLACE), key=_HP)
                        patient.heal(self._drawn(healing)[0])
                    return True
        return False

    def _act(self, actor: Body) -> None:
        others = actor.others
        if others is self.ours:
            target = others.standing[int(self.random() * len(others.standing))]
        elif (known := others.weakest) is None:
            target = others.weakest = min(others.standing, key=_HP)
        else:
            target = known
        best: Attack | Spell | None = None
        for option in actor.kind.against[target.kind].aimed:
            if isinstance(option, Spell):
                is_possible = actor.can_pay(option.casting.price)
            else:
                is_possible = not option.prices or any(map(actor.can_pay, option.prices))
            if is_possible:
                best = option
                break
        if actor.kind.areas and self._blast(actor, target, best.mean if best else 0):
            return
        if isinstance(best, Attack):
            self._attack(actor, best, target)
        elif best and self._cast(actor, best.casting):
            target.hurt(*self._drawn(best.full))

    def _attack(self, actor: Body, attack: Attack, target: Body) -> None:
        random, may_buy = self.random, actor.points and actor.lucky_in < self.round
        cheapest: tuple[int, float, DamageSpread, DamageSpread] | None = None
        for faces, price, hit, critical_hit in attack.tries:
            if price:
                if not actor.can_pay(price):
                    continue
                actor.pay(price)
            avoided, critical, bought = faces[int(random() * 20)]
            if avoided and (answer := random()) < avoided:
                for cost, still_avoided, then_critical in bought if may_buy else ():
                    if answer >= still_avoided and cost <= actor.points:
                        if cheapest is None or cost < cheapest[0]:
                            cheapest = cost, then_critical, hit, critical_hit
                        break
                continue
            steps, taken, _ = critical_hit if critical and random() < critical else hit
            amount, stops = taken[bisect(steps, random())]
            if not (target.points and avoided and self._dodges_again(target, amount, avoided)):
                target.hurt(amount, stops)
        if cheapest:
            cost, critical, hit, critical_hit = cheapest
            actor.points, actor.lucky_in = actor.points - cost, self.round
            target.hurt(*self._drawn(critical_hit if random() < critical else hit))

    def _blast(self, actor: Body, target: Body, to_beat: float) -> bool:
        """Uses the best area, if it would do more than `to_beat`."""
        kind, caught, chosen = actor.kind, None, None
        for index, casting in enumerate(kind.areas):
            is_ready = not casting.recharges or actor.ready_in <= self.round
            if is_ready and actor.can_pay(casting.price):
                caught = caught or self._caught(target)
                spells = [kind.against[body.kind].areas[index] for body in caught]
                if (mean := sum([spell.mean for spell in spells])) > to_beat + 1e-9:
                    to_beat, chosen = mean, spells
        if not (chosen and caught):
            return False
        if self._cast(actor, chosen[0].casting):
            outcome = bisect(chosen[0].full.steps, self.random())  # one roll for all
            for body, spell in zip(caught, chosen, strict=True):
                has_saved = self._saves(body, spell, spell.full.taken[outcome][0])
                if wounds := spell.saved if has_saved else spell.full:
                    body.hurt(*wounds.taken[outcome])
            target.friends.weakest = None
        return True

    def _caught(self, target: Body) -> list[Body]:
        """The target, and whoever would have been the next two."""
        standing = target.friends.standing
        if len(standing) <= MOST_CAUGHT:
            return standing[:]
        if target.friends is self.theirs:
            return sorted(standing, key=_HP)[:MOST_CAUGHT]
        caught = [target]
        while len(caught) < MOST_CAUGHT:
            if (body := standing[int(self.random() * len(standing))]) not in caught:
                caught.append(body)
        return caught

    def _saves(self, body: Body, spell: Spell, at_stake: int) -> bool:
        if (roll := self.random()) < spell.saves:
            return True
        if body.points and body.lucky_in < self.round:
            for cost, saves in spell.bought:
                if roll < saves and cost <= body.points:
                    body.points, body.lucky_in = body.points - cost, self.round
                    return True
        return bool(body.points and spell.saves) and self._dodges_again(body, at_stake, spell.saves)

    def _dodges_again(self, body: Body, at_stake: int, chance: float) -> bool:
        cost = body.kind.fighter.luck.reroll
        if not (0 < cost <= body.points and 0 < body.hp <= at_stake - body.cushion):
            return False
        body.points -= cost
        return self.random() < chance

    def _cast(self, caster: Body, casting: Casting) -> bool:
        """Pays for it, and tells whether it works."""
        caster.pay(casting.price)
        caster.magic += casting.magic
        if casting.recharges:
            caster.ready_in = self.round + ROUNDS_TO_RECHARGE
        return casting.works == 1 or self.random() < casting.works

    def _drawn(self, wounds: DamageSpread) -> tuple[int, bool]:
        return wounds.taken[bisect(wounds.steps, self.random())]
