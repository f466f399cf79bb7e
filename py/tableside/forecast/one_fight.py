"""Play one fight, on chances and results that the table's rules have given."""

from bisect import bisect
from collections.abc import Callable
from operator import attrgetter

from tableside.core.fighters import Casting

from . import choices, options, spreads
from .bodies import Body, Running, Side
from .choices import HP, MOST_CAUGHT, Choice, NotWorkedOut
from .kinds import Condition, Wounds
from .options import SNEAKING, Option, Save, Strike
from .spreads import Work

MOST_ROUNDS = 50
_TURNS_IN_A_STEP = 100
_INITIATIVE = attrgetter("initiative")


class Fight:
    """Play one fight again and again."""

    def __init__(self, ours: list[Body], theirs: list[Body]) -> None:
        self.ours, self.theirs, self.everyone = Side(ours), Side(theirs), [*ours, *theirs]
        for side, other in (self.ours, self.theirs), (self.theirs, self.ours):
            for body in side.bodies:
                body.friends, body.others = side, other
        self.round = 0

    @property
    def is_lost(self) -> bool:
        """Tell whether none of the heroes' side is standing."""
        return not self.ours.standing

    @property
    def is_won(self) -> bool:
        """Tell whether every foe is down, and can be kept down."""
        if self.theirs.standing or self.is_lost:
            return False
        return not any(body.cannot_be_killed for body in self.theirs.bodies)

    def play(self, random: Callable[[], float], *, lucky: bool) -> Work[None]:
        """Play until a side is down. `random` gives a number from 0 up to 1."""
        self.random, self.round = random, 0
        ours, theirs, turns = self.ours, self.theirs, 0
        for body in self.everyone:
            body.reset(int(random() * 20), lucky)
        ours.reset()
        theirs.reset()
        for body in self.everyone:
            if body.passing:
                body.resume()
        order = sorted(self.everyone, key=_INITIATIVE, reverse=True)  # a tie keeps its order
        while ours.standing and theirs.standing and self.round < MOST_ROUNDS:
            self.round += 1
            for body in order:
                if body.timers or body.is_watched or body.kind.regained:
                    self._begin_turn(body)
                    if not (ours.standing and theirs.standing):
                        return
                if body.hp > 0 and not (body.is_dead or body.is_stopped):
                    target = self._target(body.others)
                    known = body.kind.against.get(target.kind)
                    if known and known.only and not (body.has_a_cure and body.friends.fallen):
                        self._attack(body, known.only, target)
                    elif not known or known.aimed or body.family.has_powers:
                        yield from self._act(body, target)
                    if body.is_watched:
                        self._end_turn(body)
                    if not body.others.standing:
                        return
                elif body.is_watched:
                    self._end_turn(body)
            if (turns := turns + len(order)) > _TURNS_IN_A_STEP:
                turns = 0
                yield

    def _begin_turn(self, body: Body) -> None:
        """End what is over, regain HP, and make the saves that conditions allow."""
        for last_round, running in body.timers:
            if last_round == self.round:
                running.bearer.end(running)
        if body.kind.regained and body.hp < body.kind.maximum and not body.is_dead:
            body.heal(body.kind.regained)
        for running in [*body.running.values()] if body.is_watched else ():
            if running.condition.repeat and not body.is_dead:
                self._save_again(body, running)

    def _end_turn(self, body: Body) -> None:
        if (stopper := body.family.stopper) and (running := body.running.get(stopper.name)):
            body.end(running)

    def _save_again(self, body: Body, running: Running) -> None:
        had = running.condition
        if had.repeat and had.dc is not None:
            has_saved = self._saves(body, options.save(body.kind, had.repeat.save, had.dc), 0)
            running.made = running.made + 1 if has_saved else 0
            if had.repeat.is_cured_by(running.made):
                body.end(running)
            elif not has_saved:
                self._drain(body, had)
        if running.left:
            running.left -= 1
            if not running.left:
                body.end(running)

    def _target(self, side: Side) -> Body:
        """Return the weakest foe, or a hero or ally at random."""
        if side is self.ours:
            return side.standing[int(self.random() * len(side.standing))]
        if side.weakest is None:
            side.weakest = min(side.standing, key=HP)
        return side.weakest

    def _caught(self, target: Body) -> list[Body]:
        """Return the target, and whoever would have been the next two."""
        rest = [body for body in target.friends.standing if body is not target]
        if target.friends is self.theirs:
            rest.sort(key=HP)
            return [target, *rest[: MOST_CAUGHT - 1]]
        caught = [target]
        while rest and len(caught) < MOST_CAUGHT:
            caught.append(rest.pop(int(self.random() * len(rest))))
        return caught

    def _act(self, actor: Body, target: Body) -> Work[None]:
        """Choose and act. No die is thrown while choosing, so a choice can be made again."""
        caught = self._caught(target) if actor.family.has_areas else [target]
        is_thrifty = actor.friends is self.ours
        while True:
            try:
                is_needed = actor.has_a_cure and actor.friends.fallen
                if is_needed and (cure := choices.cure(actor, self.round)):
                    return self._heal(actor, *cure)
                if actor.family.tactics:
                    choices.start_tactics(actor, target, self.round, is_thrifty)
                choice = choices.best(actor, caught, self.round, is_thrifty)
                break
            except NotWorkedOut as needed:
                work = needed.work
            yield from work
        if choice and (casting := choice[0][1].casting):
            self._use(actor, casting, choice)
        elif choice:
            self._attack(actor, choice[0][1], target)

    def _heal(self, healer: Body, cure: options.Cure, patients: list[Body]) -> None:
        if self._pay(healer, cure.casting):
            amount, _ = self._drawn(cure.healing)
            for patient in patients:
                patient.heal(amount)

    def _pay(self, user: Body, casting: Casting) -> bool:
        """Pay for a power, and tell whether it works."""
        user.pay(casting.price)
        if recharge := casting.power.aim.recharge:
            rounds = spreads.totals(recharge, 1).drawn(self.random())
            user.ready_in[casting.power.name] = self.round + rounds
        return casting.works == 1 or self.random() < casting.works

    def _use(self, user: Body, casting: Casting, choice: Choice) -> None:
        """Use a power. One roll of its dice serves for all whom it catches."""
        if not self._pay(user, casting):
            return
        damage, length = self.random(), self.random()
        for target, option in choice:
            if option.strikes:
                lands = self._attack(user, option, target)
            else:
                at_stake, _ = option.failed.taken[bisect(option.failed.steps, damage)]
                lands = not self._saves(target, option.save, at_stake)
                wounds = option.failed if lands else option.saved
                target.hurt(*wounds.taken[bisect(wounds.steps, damage)])
            if lands and option.condition and not target.is_dead:
                self._inflict(user, option.condition, target, length)
        choice[0][0].friends.weakest = None
        if user.is_watched:
            self._after_attacking(user)

    def _inflict(self, user: Body, started: Condition, target: Body, length: float) -> None:
        if not (started.repeat and started.repeat.is_once):
            rounds = started.rounds.drawn(length) if started.rounds else 0
            target.start(started, user, rounds, self.round).made = 0
        self._drain(target, started)

    def _drain(self, body: Body, cause: Condition) -> None:
        if cause.loss and cause.repeat:
            body.become(body.kind.drained(cause.repeat.ability, cause.loss.drawn(self.random())))

    def _attack(self, actor: Body, attack: Option, target: Body) -> bool:
        """Make every attack roll, then use what each hit offers. Tell whether any hit."""
        random, may_buy = self.random, actor.points and actor.lucky_in < self.round
        cheapest: tuple[int, float, Strike] | None = None
        riders: tuple[Option, ...] = ()
        has_hit = False
        for strike in attack.strikes:
            faces, price, wounds, sneaking, on_hit, _, _ = strike
            if price:
                if not actor.can_pay(price):
                    continue
                actor.pay(price)
            avoided, critical, bought = faces[int(random() * 20)]
            if avoided and (answer := random()) < avoided:
                for cost, still_avoided, then_critical in bought if may_buy else ():
                    if answer >= still_avoided and cost <= actor.points:
                        if cheapest is None or cost < cheapest[0]:
                            cheapest = cost, then_critical, strike
                        break
                continue
            if sneaking and self._sneaks(actor):
                wounds = sneaking
            steps, taken, _ = wounds[1] if critical and random() < critical else wounds[0]
            amount, stops = taken[bisect(steps, random())]
            if not (target.points and avoided and self._dodges_again(target, amount, avoided)):
                target.hurt(amount, stops)
                has_hit, riders = True, riders + on_hit
        if cheapest:
            cost, critical, strike = cheapest
            actor.points, actor.lucky_in = actor.points - cost, self.round
            wounds = strike.sneaking if strike.sneaking and self._sneaks(actor) else strike.wounds
            target.hurt(*self._drawn(wounds[1] if random() < critical else wounds[0]))
            has_hit, riders = True, riders + strike.riders
        for rider in riders:
            if rider.is_once_enough and rider.condition and rider.condition.name in target.running:
                continue
            if rider.casting and not target.is_dead and actor.can_pay(rider.casting.price):
                self._use(actor, rider.casting, [(target, rider)])
        if actor.is_watched:
            self._after_attacking(actor)
        return has_hit

    def _sneaks(self, actor: Body) -> bool:
        return len(actor.friends.standing) > 1 and self.random() < SNEAKING

    def _after_attacking(self, actor: Body) -> None:
        for running in [r for r in actor.running.values() if r.condition.effect.ends_on_attack]:
            actor.end(running)

    def _saves(self, body: Body, save: Save, at_stake: int) -> bool:
        if (roll := self.random()) < save.chance:
            return True
        if not body.points:
            return False
        if body.lucky_in < self.round:
            for cost, chance in save.bought:
                if roll < chance and cost <= body.points:
                    body.points, body.lucky_in = body.points - cost, self.round
                    return True
        is_worth_it = save.is_a_dodge and save.chance > 0
        return is_worth_it and self._dodges_again(body, at_stake, save.chance)

    def _dodges_again(self, body: Body, at_stake: int, chance: float) -> bool:
        cost = body.family.luck.reroll
        if not (0 < cost <= body.points and 0 < body.hp <= at_stake - body.cushion):
            return False
        body.points -= cost
        return self.random() < chance

    def _drawn(self, wounds: Wounds) -> tuple[int, bool]:
        return wounds.taken[bisect(wounds.steps, self.random())]
