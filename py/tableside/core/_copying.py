"""What a game says about copies of its characters."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from .character import C, Outcome
from .copies import Kind, Slip, Thing

T = TypeVar("T")


class Codec(Protocol):
    """The save format, in which a slip carries an item or a level."""

    def to_data(self, value: object) -> Thing: ...
    def from_data(self, data: Any, kind: type[T], path: str) -> T: ...


class CopyRules(NamedTuple, Generic[C]):
    given: Callable[[C, C, Codec], Iterable[Slip]]
    """The slips, other than for items, that a copy's before and after amount to."""
    takes: Mapping[Kind, Callable[[C, Slip, Codec], Outcome[C]]]
    """The rule behind each of those kinds."""
    item: type[Any]
    put: Callable[[C, Any], Outcome[C]]
    record: Callable[[C], object]
    """What no fight changes, so that a GM who changed it meant it to last."""
    figures: Callable[[C], Mapping[str, object]]
    """The numbers that a GM wants to hear have changed."""
