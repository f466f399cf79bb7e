"""What a game says about copies of its characters."""

from collections.abc import Callable, Mapping
from typing import Any, Generic, NamedTuple

from .character import C, Outcome
from .copies import Kind, Slip


class CopyRules(NamedTuple, Generic[C]):
    takes: Mapping[Kind, Callable[[C, Slip], Outcome[C]]]
    """The rule behind each kind of slip that the game has."""
    item: type[Any]
    gain: Callable[[C, Any], Outcome[C]]
    figures: Callable[[C], Mapping[str, object]]
    """The numbers that a GM wants to hear have changed."""
