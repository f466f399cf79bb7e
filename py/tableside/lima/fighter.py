"""Describe a LiMa character as a forecast plays them. Every figure is the table's own."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import lru_cache, partial

from tableside import dice
from tableside.core import fighters, trackers
from tableside.core.damage import Amounts, Taking
from tableside.core.explained import total
from tableside.core.fighters import FACES, AttackProfile, Casting, Face, Harm, LeftOut, Luck, Price
from tableside.core.game import game_of
from tableside.core.hits import half_of
from tableside.core.keyed import Reference
from tableside.core.powers import Power
from tableside.core.results import chance_to_meet

from . import combat, pools, rolls, tasks
from .character import Character
from .damage import damage_by_type

_PE = "PE"


class Fighter(fighters.Fighter[Character]):
    """Answer a forecast's questions by LiMa's rules. The base class documents each."""

    def initiative(self) -> int:
        return tasks.initiative(self.character).bonus.value

    def attacks(self) -> dict[str, tuple[AttackProfile, ...]]:
        character, found = self.character, {}
        for attack in combat.attacks(character):
            if not attack.why_not:
                task = combat.strike_with(character, attack.key)
                faces, price = partial(_faces, task.bonus.value), self._price(task)
                roll = AttackProfile(faces, self._harm(task), None, price)
                found[attack.key] = (roll._replace(is_ranged=attack.is_ranged),) * character.attacks
        return found

    def castings(self) -> Sequence[Casting]:
        ready = game_of(self.character).powers(self.character)
        return [self._casting(power) for power in ready if not power.why_not]

    def pools(self) -> dict[Hashable, int]:
        return super().pools() | {_PE: pools.pe(self.character)}

    def weights(self) -> Mapping[Hashable, int]:
        return {_PE: 1}

    def suffers(self, amounts: Amounts, how: Taking) -> tuple[int, bool]:
        known = combat.own_types(amounts)
        hit = pools.reduce_hit(self.character, half_of(known) if how.halved else known)
        return hit.value, False

    def dodge(self) -> int | None:
        return None if self.character.helpless_from else tasks.dodge(self.character).bonus.value

    def luck(self) -> Luck:
        return Luck(self.character.sp, reroll=rolls.REROLL_COST)

    def score(self, ability: str) -> int | None:
        return next(
            (n for name, n in self.character.stats.items() if name == ability.upper()), None
        )

    def left_out(self) -> Iterator[LeftOut]:
        """Name a creature's powers whose result is only in words, since any may be an attack."""
        for casting in self.castings() if self.character.is_npc else ():
            power = casting.power
            if not (power.damage or power.healing or power.effect):
                yield LeftOut(power.name, is_a_threat=True)

    def _casting(self, power: Power) -> Casting:
        task = tasks.cast(self.character, Reference(power.key).key)
        works = 1 if task.dc is None else chance_to_meet(task.bonus.value, task.dc, False)
        return Casting(
            power,
            self._price(task),
            harm=self._harm(task) if power.damage else None,
            healing=Harm(((power.healing, 1),), _healed) if power.healing else None,
            works=float(works),
        )

    def _price(self, task: tasks.Task) -> Price:
        tracker = trackers.named(self.character, task.uses)
        return (*([(tracker.key, 1)] if tracker else []), *([(_PE, task.pe)] if task.pe else []))

    def _harm(self, task: tasks.Task) -> Harm:
        _, text, parts = rolls.damage_of(self.character, task.source)
        return Harm(((text, 1),), _dealt, total(parts).value)


def _dealt(bonus: int, result: str) -> Amounts:
    return damage_by_type(dice.replay(result, ()), bonus)


def _healed(_: None, result: str) -> Amounts:
    return {"other": max(0, dice.replay(result, ()).total)}


@lru_cache(maxsize=200)
def _faces(bonus: int, needed: int | None, bought: int) -> tuple[Face, ...]:
    """Return what each face of a strike does. The faces that land are the highest."""
    misses = 0 if needed is None else 20 * (1 - chance_to_meet(bonus, needed, decisive=False))
    return tuple(Face(face + bonus, face > int(misses)) for face in FACES)
