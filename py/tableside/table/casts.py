"""Keep a power that has been used, so that what it did to each target can follow a spend."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal, NamedTuple, Self

from tableside.core import conditions, effects, events, keyed
from tableside.core.character import Character, Outcome
from tableside.core.combat import AttackRoll, DamageTaken
from tableside.core.consequences import changed, with_falls
from tableside.core.damage import Dealt, Taking
from tableside.core.entries import Effect
from tableside.core.game import game_of
from tableside.core.limits import Between, Checked, Count, Id, Most, OptionalName
from tableside.core.powers import Power, PowerRoll
from tableside.core.rolls import kept
from tableside.dice import Roller

from . import aim, damage_taken
from .open_rolls import Called, Characters, OpenRoll, Outcomes

Verdict = Literal["roll", "saved", "failed", "resisted", "immune", "too strong"]
"""How a target has met a power. It is "roll" until that is known, and "failed" if it lands."""
Total = Annotated[int | None, Between(-1_000_000, 1_000_000)]


@dataclass(frozen=True, kw_only=True)
class Target(Checked):
    """Hold one whom a power is aimed at: what the GM has said of them, and what came of it."""

    id: Id
    verdict: Verdict = "roll"
    total: Total = None
    """Their save, which their player may have called. For a hero on paper it can be their AC."""
    save: OptionalName = ""  # in place of the one that the power names
    rulings: Called = ()
    effect: Effect | None = None  # in place of the power's own

    gets: Literal["all", "healing", "effect"] = "all"
    face: Annotated[int, Between(0, 20)] = 0  # of their save, if it was rolled here
    has_rolled: bool = False  # so that their last roll is that save
    evades: bool = False  # their save avoids all that it would halve
    is_immune: bool = False  # to the effect, whatever the damage does
    attacks: Annotated[tuple[int, ...], Most(1000)] = ()
    """Which of the power's attack rolls are at them."""
    wound: DamageTaken | None = None
    healed: Count = 0
    started: Annotated[tuple[int, ...], Most(20)] = ()
    """The keys of the effects that it has started on them."""
    displaced: Annotated[tuple[Effect, ...], Most(20)] = ()
    """Those effects as they were before, if they were running."""
    ability_damage: Count = 0  # that came with the effect, as a poison's first does


class Share(NamedTuple):
    """Hold what a power does to one target."""

    hits: tuple[Dealt, ...] = ()
    healing: int = 0
    effect: Effect | None = None
    stabilises: bool = False


_NOTHING = Share()


@dataclass(frozen=True, kw_only=True)
class Cast(OpenRoll):
    """Hold one use of a power, by the character `by` or by no one."""

    by: Id = ""
    power: Power
    targets: Annotated[tuple[Target, ...], Most(1000)] = ()
    rolled: PowerRoll | None = None
    """None while its user's roll for it stands as a failure. See `powers.land_if_rescued`."""
    turn: Id = ""  # from which its effect counts
    is_shown: bool = False  # its result is on show, so it is kept even if no spend can change it

    def attacks_on(self, target: Target) -> list[AttackRoll]:
        """Return the attack rolls at a target, each with the total of any roll that met it."""
        rolls = self.rolled.attacks if self.rolled else ()
        return [replace(rolls[i], answer=target.total) for i in target.attacks if i < len(rolls)]

    def share(self, target: Target) -> Share:
        """Return what the power does to a target, as the rolls now stand."""
        rolled, power = self.rolled, self.power
        if rolled is None or rolled.has_failed or target.verdict not in ("saved", "failed"):
            return Share()
        effect = target.effect or power.effect if self._gives_effect(target) else None
        if target.gets == "effect":
            return Share(effect=effect)
        if target.gets == "healing":
            return Share(healing=rolled.healing or sum(rolled.damage.values()), effect=effect)
        if target.attacks:
            landed = [r for r in self.attacks_on(target) if not (r.missed or r.is_answered)]
            hits = [(r.damage, Taking()) for r in landed if r.damage and any(r.damage.values())]
            lands = bool(landed)
        else:
            lands = target.verdict == "failed"
            hits = aim.damage_to(power, rolled, saved=not lands, evades=target.evades)
        ruled = tuple((amounts, how._replace(called=target.rulings)) for amounts, how in hits)
        return Share(
            ruled, effect=effect if lands else None, stabilises=lands and power.aim.stabilises
        )

    def _gives_effect(self, target: Target) -> bool:
        """Tell whether the effect is for this target. With both dice, it is for one side alone."""
        power = self.power
        if target.is_immune or (power.aim.effect_on_user and target.gets != "effect"):
            return False
        if power.damage and power.healing and target.gets != "effect":
            return (target.gets == "healing") == (power.aim.side == "friends")
        return True

    def landed(
        self, target: Target, character: Character, roller: Roller, was: Share = _NOTHING
    ) -> tuple[Target, Outcome[Character]]:
        """Give a target their share, or put right the one that it `was`."""
        now, done = self.share(target), Outcome(character)
        if now.hits != was.hits:
            if target.wound:
                done, wound = damage_taken.amend(character, target.wound, now.hits, self._cause)
            else:
                done, wound = damage_taken.inflict(character, now.hits)
            target = replace(target, wound=wound)
        if now.healing != was.healing:
            target, done = _with_healing(target, done, was.healing, now.healing)
        if now.stabilises and aim.is_dying(done.character):
            done = done.then(game_of(character).stabilise(done.character))
        if now.effect and not was.effect and not done.character.is_dead:
            target, done = self._with_effect(target, done, now.effect, roller)
        elif was.effect and not now.effect:
            target, done = _without_effect(target, done, was.effect)
        return target, self.dated(done)

    def _with_effect(
        self, target: Target, done: Outcome[Character], effect: Effect, roller: Roller
    ) -> tuple[Target, Outcome[Character]]:
        """Start an effect, and note what it takes to undo that."""
        character = game_of(done.character).supply_tracker(done.character, effect.uses)
        turn = self.turn if character.round else ""
        begun = conditions.inflict(character, effect, self.power.dc, roller, turn)
        keys = tuple(event.key for event in begun.of(events.EffectStarted))
        target = replace(
            target,
            started=keys,
            displaced=tuple(old for old in character.effects if old.key in keys),
            ability_damage=sum(event.amount for event in begun.of(events.AbilityDamaged)),
        )
        return target, done.then(begun)

    @property
    def _cause(self) -> str:
        return self.power.name if self.power.key else f"the {self.power.name.lower()}"

    def amended_by(self, roller: Character, characters: Characters) -> tuple[Self, Outcomes]:
        """Follow a change to one target's save, or to the last roll of the power's user."""
        if self.rolled is None:
            return self, []
        if any(target.id == roller.id and target.has_rolled for target in self.targets):
            now = replace(self, targets=tuple(_as_rolled(t, roller) for t in self.targets))
        else:
            now = replace(self, rolled=game_of(roller).amend_power(roller, self.rolled))
        characters, targets, outcomes = dict(characters), [], []
        for before, target in zip(self.targets, now.targets, strict=True):
            if target.id in characters and (was := self.share(before)) != now.share(target):
                target, outcome = now.landed(target, characters[target.id], _lowest, was)
                characters[target.id] = outcome.character
                outcomes.append(outcome)
            targets.append(target)
        return replace(now, targets=tuple(targets)), outcomes


def with_save(target: Target, saver: Character) -> Target:
    """Return a target whose save, or whose answer to an attack, is their last roll."""
    roll, (throw, *_) = kept(saver.last_roll), game_of(saver).throws(saver)
    verdict: Verdict = "saved" if roll.succeeds and not target.attacks else "failed"
    return replace(target, verdict=verdict, total=roll.total, face=throw.face, has_rolled=True)


def _as_rolled(target: Target, roller: Character) -> Target:
    return with_save(target, roller) if target.id == roller.id and target.has_rolled else target


def _with_healing(
    target: Target, done: Outcome[Character], was: int, now: int
) -> tuple[Target, Outcome[Character]]:
    """Heal a target by `now`, of which they have had `was`. What was wasted is not taken back."""
    character, rules = done.character, game_of(done.character)
    if now > was and aim.can_be_healed(character):
        healed = target.healed + min(now - was, character.damage)
        return replace(target, healed=healed), done.then(rules.heal(character, now - was))
    if now < target.healed:
        lost = target.healed - now
        after = rules.amend_wound(character, DamageTaken(), lost, ())
        told = f"{after.name} heals {lost} less: {rules.vitals(after)}."
        to_enter = events.WasHit(({"physical": lost}, Taking(ignores_defenses=True)))
        taken_back = with_falls(character, Outcome(after, told, (to_enter,)), is_correction=True)
        return replace(target, healed=now), done.then(taken_back)
    return target, done


def _lowest(count: int, sides: int) -> list[int]:
    """Stand in for a poison's first dice, which cannot be thrown as a save is changed."""
    return [1] * count


def _without_effect(
    target: Target, done: Outcome[Character], effect: Effect
) -> tuple[Target, Outcome[Character]]:
    """Take back the effects that a power started, and bring back any that they displaced."""
    for key in target.started:
        character = done.character
        if keyed.get(character.effects, key) is None:
            continue
        if old := keyed.get(target.displaced, key):
            restored = character.with_entry("effects", old)
            done = done.then(changed(character, restored, f"{old.name} is not renewed after all."))
        else:
            done = done.then(effects.end(character, key))
    if again := effect.repeat_save:
        back = -target.ability_damage
        done = done.then(conditions.damage_ability(done.character, again.ability, back))
    return replace(target, started=(), displaced=(), ability_damage=0), done
