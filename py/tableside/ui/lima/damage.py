"""Ask for the damage of a weapon, spell or ability."""

from tableside.lima.damage import damage_type, with_labels

from ..widgets import damage


class Damage(damage.Damage):
    """Ask for damage, with LiMa's types."""

    least, plain = 0, "physical"
    example, advice = "1d6 + 2 fire", "With no type, it is physical."

    def notation(self, text: str) -> str:
        return with_labels(text)

    def type_called(self, label: str) -> str:
        return damage_type(label)
