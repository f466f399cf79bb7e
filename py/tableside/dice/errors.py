"""Define the errors that dice raise."""


class DiceError(ValueError):
    """Signal dice text or a face that cannot be used. The message is written for a player."""


class NotationError(DiceError):
    """Signal a mistake in `text`, at the index `position`."""

    def __init__(self, reason: str, text: str, position: int) -> None:
        place = f"character {position + 1} of" if position < len(text) else "the end of"
        super().__init__(f"{reason} See {place} “{text}”.")
        self.reason = reason
        self.text = text
        self.position = position


class FacesNeeded(DiceError):
    """Signal that the given faces ran out, with `count` dice of `sides` sides still to throw."""

    whose = ""
    """Who throws them, where several people are rolling."""
    purpose = ""
    """What they are thrown for."""

    def __init__(self, count: int, sides: int) -> None:
        super().__init__(f"Too few faces: {count}d{sides} still to roll.")
        self.count = count
        self.sides = sides


class TooMuchWork(DiceError):
    """Signal that the dice can be rolled, but their exact odds would take too long to count."""
