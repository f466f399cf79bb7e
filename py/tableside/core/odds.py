"""The odds of one d20 against a DC."""

from fractions import Fraction


def chance_to_meet(bonus: int, dc: int, decisive: bool) -> Fraction:
    """If `decisive`, a natural 20 always succeeds and a natural 1 never does."""
    fewest, most = (1, 19) if decisive else (0, 20)
    return Fraction(min(most, max(fewest, 21 + bonus - dc)), 20)
