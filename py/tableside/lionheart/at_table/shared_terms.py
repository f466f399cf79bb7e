"""Put Lionheart's rolls in the terms that every game shares."""

from collections.abc import Collection

from tableside.core.combat import AttackRoll, AttackRolls
from tableside.core.damage import Amounts
from tableside.core.results import Thrown

from .. import attacking, rolls
from ..character import Character
from ..facts.damage_types import WEAPON, own_qualities
from ..facts.kept_attack import KeptAttackRoll
from ..facts.weapon_qualities import label_for


def shared_damage(amounts: Amounts, qualities: Collection[str] = ()) -> Amounts:
    """Return damage under the shared names for its types, with none below 0.

    A weapon's is named for its `qualities`. A game that knows none of them takes it as physical.
    """
    label = label_for(qualities)
    return {label if kind == WEAPON else kind: max(0, n) for kind, n in amounts.items()}


def spell_damage(thrown: Thrown) -> Amounts:
    """Return a spell's damage by type.

    Dice that name no type are not a weapon's, so no reduction comes off them.
    """
    amounts = rolls.damage_types(thrown) or {"other": rolls.damage_dealt(thrown)}
    return shared_damage(amounts, own_qualities(thrown.text))


def attack_rolls(character: Character) -> AttackRolls:
    """Return each roll of the last attack in the shared terms."""
    made = attacking.last_attack(character)
    return tuple(_attack_roll(swing, made.name) for swing in made.swings)


def _attack_roll(swing: KeptAttackRoll, name: str) -> AttackRoll:
    """Convert one roll. With no AC to confirm it against, a critical is an ordinary hit."""
    d20 = swing.d20
    times = swing.times if d20 is None or d20.dc is not None else min(1, swing.times)
    return AttackRoll(
        name=swing.name or name,
        face=d20.natural if d20 else 0,
        total=d20.total if d20 else 0,
        missed=not times,
        critical=times > 1,
        damage=shared_damage(swing.damage_at(times), swing.qualities),
        rider=swing.rider,
    )
