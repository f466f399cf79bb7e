"""Supply faces, from the system's secure source or from real dice on the table."""

from collections.abc import Callable, Iterable, Sequence

from .errors import DiceError, FacesNeeded

Roller = Callable[[int, int], Sequence[int]]
"""Throws `count` dice of `sides` sides and returns their faces."""


def secure(count: int, sides: int) -> list[int]:
    """Throw dice with the operating system's randomness. This is a Roller."""
    from random import SystemRandom  # costs start-up time in the browser

    source = SystemRandom()
    return [source.randint(1, sides) for _ in range(count)]


class Given:
    """Hand out known faces in order, as a Roller, then turn to `otherwise` if there is one.

    A d10 and percentile dice show their highest face as 0.
    """

    def __init__(self, faces: Iterable[int], otherwise: Roller | None = None) -> None:
        self.unused = list(faces)
        self._otherwise = otherwise

    def __call__(self, count: int, sides: int) -> list[int]:
        faces, self.unused = self.unused[:count], self.unused[count:]
        if sides in (10, 100):
            faces = [sides if face == 0 and type(face) is int else face for face in faces]
        for face in faces:
            check_face(face, sides)
        if missing := count - len(faces):
            if self._otherwise is None:
                raise FacesNeeded(missing, sides)
            faces += self._otherwise(missing, sides)
        return faces


def check_face(face: int, sides: int) -> None:
    """Raise DiceError unless a die of `sides` sides can show `face`."""
    if type(face) is not int or not 1 <= face <= sides:
        raise DiceError(f"A d{sides} cannot show {face!r}: its faces run from 1 to {sides}.")
