"""How a rule says no."""

from collections.abc import Callable
from typing import ParamSpec

P = ParamSpec("P")


class Refusal(ValueError):
    """An action that the rules or limits forbid. The message is written for a player."""


def why_not(rule: Callable[P, object], *arguments: P.args, **options: P.kwargs) -> str:
    """The reason a rule is refused, or "". Rules are pure, so trying costs nothing."""
    try:
        rule(*arguments, **options)
    except Refusal as refusal:
        return str(refusal)
    return ""
