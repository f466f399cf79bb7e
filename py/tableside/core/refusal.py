"""How a rule says no."""

from collections.abc import Callable


class Refusal(ValueError):
    """An action that the rules or limits forbid. The message is written for a player."""


def why_not(attempt: Callable[[], object]) -> str:
    """The reason `attempt` is refused, or "". Rules are pure, so trying costs nothing."""
    try:
        attempt()
    except Refusal as refusal:
        return str(refusal)
    return ""
