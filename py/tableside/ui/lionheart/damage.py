"""Ask for the damage of a weapon."""

from tableside.lionheart.facts.damage_types import WEAPON, damage_type
from tableside.lionheart.facts.kept_attack import LEAST_DAMAGE

from ..widgets import damage


class Damage(damage.Damage):
    """Ask for damage as a stat block has it."""

    least, plain = LEAST_DAMAGE, "weapon damage"
    example, advice = "1d8+5/19-20 plus 1d6 fire", "As a stat block has it."

    def type_called(self, label: str) -> str:
        return self.plain if damage_type(label) == WEAPON else label
