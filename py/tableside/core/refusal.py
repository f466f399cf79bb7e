"""Let a rule refuse an action, and let a button ask why."""

from collections.abc import Callable
from typing import ParamSpec

P = ParamSpec("P")


class Refusal(ValueError):
    """Signal an action that the rules or limits forbid. The message is written for a player."""


def why_not(rule: Callable[P, object], *arguments: P.args, **options: P.kwargs) -> str:
    """Try a rule, and return why it refuses, or "". Rules are pure, so trying changes nothing."""
    try:
        rule(*arguments, **options)
    except Refusal as refusal:
        return str(refusal)
    return ""
