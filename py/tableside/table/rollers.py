"""Says whose real dice are wanted, when several people roll in one action."""

from collections.abc import Sequence

from tableside.dice import FacesNeeded, Roller


def thrown_by(name: str, roller: Roller) -> Roller:
    def throw(count: int, sides: int) -> Sequence[int]:
        try:
            return roller(count, sides)
        except FacesNeeded as need:
            need.whose = name
            raise

    return throw
