"""Choose what a combatant does with their turn. All of it is a stand-in."""

from collections import Counter
from collections.abc import Sequence
from operator import attrgetter
from typing import cast

from tableside.table import aim

from . import options, pairings
from .bodies import PLACE, Body
from .kinds import Kind
from .options import Cure, Option
from .pairings import Pairing
from .spreads import Work

MOST_CAUGHT = 3
ROUNDS_WORTH_A_SPELL = 2
"""Heroes keep their magic if free attacks would end the fight in so many rounds."""
HP = attrgetter("hp")

Choice = list[tuple[Body, Option]]
"""One attack or power, as it meets each of its targets."""


class NotWorkedOut(Exception):  # it is no error
    """Ask for some work to be done, after which the choice can be made again."""

    def __init__(self, work: Work[object]) -> None:
        self.work = work


def pairing(actor: Kind, target: Kind) -> Pairing:
    """Return what an actor can do to a target, or ask for that to be worked out."""
    known: Pairing | None = actor.against.get(target)
    if known is None:
        raise NotWorkedOut(pairings.pair(actor, target))
    return known


def cure(healer: Body, round: int) -> tuple[Cure, list[Body]] | None:
    """Choose the best healing for the fallen friend who is nearest to standing, if there is any.

    An area also takes in the other fallen, and then the worst hurt.
    """
    fallen = sorted((b for b in healer.friends.fallen if not b.is_dead), key=PLACE)
    fallen.sort(key=HP, reverse=True)
    for patient in fallen:
        for best in _cures(healer, patient):
            power = best.casting.power
            if healer.can_pay(best.casting.price) and healer.ready_in.get(power.name, 0) <= round:
                if power.aim.reach == "one":
                    return best, [patient]
                hurt = [body for body in healer.friends.standing if body.hp < body.kind.maximum]
                needy = [*fallen, *sorted(hurt, key=HP)]
                healed = [
                    b for b in needy if any(c.casting is best.casting for c in _cures(healer, b))
                ]
                return best, healed[:MOST_CAUGHT]
    return None


def _cures(healer: Body, patient: Body) -> list[Cure]:
    known, question = healer.family.base.answers, patient.family

    def work() -> Work[None]:
        known[question] = yield from options.cures(healer.family.base, patient.family.base)

    if question not in known:
        raise NotWorkedOut(work())
    return cast(list[Cure], known[question])


def start_tactics(actor: Body, target: Body, round: int, is_thrifty: bool) -> None:
    """Start each effect that takes no action and would raise the damage, and end a stale smite."""
    if actor.smitten and actor.smitten[0] is not target:
        actor.end(actor.smitten[1])
        actor.smitten = None
    for tactic, started in pairing(actor.kind, target.kind).tactics:
        if started.name in actor.running or started.name in actor.ready_in:
            continue
        if tactic.price and (not actor.can_pay(tactic.price) or (is_thrifty and _is_easy(target))):
            continue
        actor.pay(tactic.price)
        running = actor.start(started, actor, tactic.rounds, round)
        if tactic.rounds:  # which are then all spent
            actor.ready_in[started.name] = 0
        if tactic.is_for_one_foe:
            actor.smitten = target, running


def best(actor: Body, caught: Sequence[Body], round: int, is_thrifty: bool) -> Choice:
    """Choose the option that is worth most, against the first of `caught` or an area on them all.

    One who `is_thrifty` spends nothing on foes whom free attacks would soon finish.
    """
    may_spend = not (is_thrifty and actor.family.has_powers and _is_easy(caught[0]))
    target, most = caught[0], 0.0
    choice: Choice = []
    for option in pairing(actor.kind, target.kind).aimed:
        if option.damage + option.hindrance > most and _can_use(actor, option, round, may_spend):
            worth = _worth(option, target)
            if worth > most + 1e-9:
                most, choice = worth, [(target, option)]
    if actor.family.has_areas:
        areas: dict[str, Choice] = {}
        for body in caught:
            for key, option in pairing(actor.kind, body.kind).areas.items():
                if key in areas:
                    areas[key].append((body, option))
                elif _can_use(actor, option, round, may_spend):
                    areas[key] = [(body, option)]
        for area in areas.values():
            if _worth_of_area(area) > most + 1e-9:
                taken = _within_hit_dice(area)
                if (worth := _worth_of_area(taken)) > most + 1e-9:
                    most, choice = worth, taken
    return choice


def _can_use(actor: Body, option: Option, round: int, may_spend: bool) -> bool:
    if casting := option.casting:
        if actor.ready_in and actor.ready_in.get(casting.power.name, 0) > round:
            return False
        return not casting.price or (may_spend and actor.can_pay(casting.price))
    return not option.prices or any(map(actor.can_pay, option.prices))


def _worth(option: Option, target: Body) -> float:
    """Return an option's worth. A condition adds none for one who has it, or who cannot act."""
    started = option.condition
    if started and (target.is_stopped or started.name in target.running):
        return option.damage
    return option.damage + option.hindrance


def _worth_of_area(area: Choice) -> float:
    return sum([_worth(option, body) for body, option in area])


def _within_hit_dice(area: Choice) -> Choice:
    casting = area[0][1].casting
    if not (casting and casting.power.aim.most_hit_dice):
        return area
    awake = [(body, option) for body, option in area if not body.is_stopped]
    taken = aim.within_hit_dice(casting.power, [body.kind.character for body, _ in awake])
    room, within = Counter(map(id, taken)), []  # those of one kind are one character
    for body, option in awake:
        if room[id(body.kind.character)]:
            room[id(body.kind.character)] -= 1
            within.append((body, option))
    return within


def _is_easy(target: Body) -> bool:
    """Tell whether free attacks like those on a target would soon finish their whole side."""
    foe, damage = target.family.base, 0.0
    for body in target.others.standing:
        if not body.is_stopped:
            damage += pairing(body.family.base, foe).free_damage
    return sum(map(HP, target.friends.standing)) <= ROUNDS_WORTH_A_SPELL * damage
