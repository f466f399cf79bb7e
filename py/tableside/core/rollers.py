"""Says whose real dice are wanted, and what for."""

from collections.abc import Sequence

from tableside.dice import FacesNeeded, Roller


def thrown_by(name: str, roller: Roller) -> Roller:
    """For when several people roll in one action."""
    return _noting(roller, whose=name)


def thrown_for(purpose: str, roller: Roller) -> Roller:
    return _noting(roller, purpose=purpose)


def _noting(roller: Roller, *, whose: str = "", purpose: str = "") -> Roller:
    def throw(count: int, sides: int) -> Sequence[int]:
        try:
            return roller(count, sides)
        except FacesNeeded as need:
            need.whose, need.purpose = whose or need.whose, purpose or need.purpose
            raise

    return throw
