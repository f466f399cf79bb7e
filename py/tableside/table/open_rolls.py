"""Keep attacks for as long as points can still change what they dealt."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Literal, Self

from tableside.core import events
from tableside.core.character import Character, Outcome
from tableside.core.combat import AttackRoll, DamageTaken
from tableside.core.damage import Amounts, Dealt, Taking
from tableside.core.game import game_of
from tableside.core.limits import Checked, Count, Id, Most, OptionalName, Text
from tableside.core.refusal import Refusal
from tableside.core.rolls import kept

from . import damage_taken

Characters = Mapping[str, Character]
Outcomes = list[Outcome[Character]]
Called = Annotated[tuple[str, ...], Most(10)]
"""The GM's answers to a target's `Protections.calls`."""


@dataclass(frozen=True, kw_only=True)
class OpenRoll(Checked, ABC):
    """Keep a roll made at the table while a spend of points can still change its result."""

    followed: Annotated[tuple[str, ...], Most(1000)] = ()
    """Those whose last roll is part of it, and can still be changed by their points."""

    is_late: bool = False
    """Whether the battle that it was rolled in has ended."""

    def without(self, id: str) -> Self:
        """Stop following the last roll of the character with this id."""
        followed = tuple(other for other in self.followed if other != id)
        return self if followed == self.followed else replace(self, followed=followed)

    def dated(self, outcome: Outcome[Character]) -> Outcome[Character]:
        """Mark damage from this roll as part of the last battle, if that is over."""
        return outcome.with_events(events.LateDamage()) if self.is_late else outcome

    @abstractmethod
    def amended_by(self, roller: Character, characters: Characters) -> tuple[Self, Outcomes]:
        """Return this after `roller` has changed their roll, and the outcomes for its targets."""


@dataclass(frozen=True, kw_only=True)
class Attack(OpenRoll):
    """Record an attack by one character at another: its attack rolls, and the damage taken."""

    by: Id
    at: Id = ""
    key: OptionalName = ""  # of the attacker's `Attack`
    name: Annotated[str, Text(500)]
    strokes: Annotated[tuple[AttackRoll, ...], Most(100)]
    stage: Literal["rolled", "judged", "taken"] = "rolled"
    softens: bool = False  # as the `Guard` that answered it does
    softened_by: Count = 0
    bypasses: bool = False
    called: Called = ()
    riders_used: Annotated[tuple[str, ...], Most(1000)] = ()
    """The key of a power that its hits offer, once for each time that it has been used."""
    wound: DamageTaken | None = None
    """What its target has taken. If it is not "taken", that has yet to be put right."""

    def check(self) -> None:
        """Refuse an attack with no attack roll."""
        if not self.strokes:
            raise Refusal("An attack needs a stroke.")

    def lands(self, roll: AttackRoll) -> bool:
        """Tell whether an attack roll deals damage, having neither missed nor been avoided."""
        return not roll.missed and (self.softens or not roll.is_answered)

    @property
    def hits(self) -> list[AttackRoll]:
        """Return the attack rolls that land."""
        return [roll for roll in self.strokes if self.lands(roll)]

    @property
    def lacks_damage(self) -> bool:
        """Tell whether any hit has yet to roll its damage."""
        return any(roll.damage is None for roll in self.hits)

    @property
    def dealt(self) -> int:
        """Return the total damage of the hits, before any defence."""
        return sum(sum(roll.damage.values()) for roll in self.hits if roll.damage)

    @property
    def is_parried(self) -> bool:
        """Tell whether the target's roll has softened any hit."""
        return any(roll.is_answered for roll in self.hits)

    @property
    def is_owed(self) -> bool:
        """Tell whether it has damage, or a change in damage, still to apply to its target."""
        has_effect = self.dealt or self.lacks_damage or self.wound
        return bool(self.at) and self.stage != "taken" and bool(has_effect)

    def taken_by(self, target: Character) -> tuple[Self, Outcome[Character]]:
        """Apply the damage to `target`. Return this attack as taken, and their outcome."""
        if self.wound:
            outcome, wound = damage_taken.amend(target, self.wound, self.damage, self.name)
        else:
            outcome, wound = damage_taken.inflict(target, self.damage)
        return replace(self, stage="taken", wound=wound), self.dated(outcome)

    def amended_by(self, roller: Character, characters: Characters) -> tuple[Self, Outcomes]:
        """Follow a changed roll, and amend applied damage unless that needs dice or the GM."""
        attack = replace(self, strokes=self._rolls_after(roller))
        if self.stage != "taken" or attack._landing == self._landing:
            return attack, []
        needs_a_word = attack.is_parried and not self.is_parried
        if attack.lacks_damage or needs_a_word or self.at not in characters:
            return replace(attack, stage="judged"), []
        attack, outcome = attack.taken_by(characters[self.at])
        return attack, [outcome]

    @property
    def _landing(self) -> list[tuple[Amounts | None, bool]]:
        return [(roll.damage, roll.is_answered) for roll in self.hits]

    @property
    def damage(self) -> list[Dealt]:
        """Return each hit's damage by type, with how it arrives."""
        how = Taking(bypasses=self.bypasses, called=self.called)
        return [
            (amounts, how._replace(softened_by=self.softened_by * parried))
            for amounts, parried in self._landing
            if amounts and any(amounts.values())
        ]

    def _rolls_after(self, roller: Character) -> tuple[AttackRoll, ...]:
        if roller.id == self.by:
            return game_of(roller).amend_attack(roller, self.strokes)
        rolls, total = list(self.strokes), kept(roller.last_roll).total
        if answered := [index for index, roll in enumerate(rolls) if roll.answer is not None]:
            rolls[answered[-1]] = replace(rolls[answered[-1]], answer=total)
        return tuple(rolls)


def can_spend(character: Character) -> bool:
    """Tell whether a character spends points on this device, which a copy does not."""
    return not character.copy and game_of(character).has_points(character)
