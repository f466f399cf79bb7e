"""Describe what a button or a form does, in a way that HTML can hold."""

import json
from typing import NamedTuple


class Control(NamedTuple):
    """Name a handler, and the arguments that a tap gives it. `on` makes one."""

    name: str
    arguments: tuple[tuple[str, object], ...] = ()
    who: str = ""
    """The character that it is about, if not the one whose sheet or dialog holds it."""
    repeats: bool = False
    """Whether every quick tap counts. On any other control, a double tap acts once."""
    costs: bool = False
    """Whether a tap spends points. One that arrives under the finger then waits a moment."""
    is_early: bool = False
    """Whether the last sheet takes a tap on it before Python is up, to be answered then."""

    @classmethod
    def read(cls, name: str, data: str | None) -> "Control":
        """Rebuild a control from the attributes `data-do` and `data-with`."""
        arguments = json.loads(data or "{}")
        who = arguments.pop("who", "")
        return cls(name, tuple((key, _frozen(value)) for key, value in arguments.items()), who)

    @property
    def data(self) -> str | None:
        """Return the arguments as JSON, or None if there are none."""
        arguments = dict(self.arguments) | ({"who": self.who} if self.who else {})
        return json.dumps(arguments) if arguments else None

    @property
    def attributes(self) -> dict[str, str | None]:
        """Return the HTML attributes that make an element this control."""
        return {
            "data-do": self.name,
            "data-with": self.data,
            "data-repeats": "" if self.repeats else None,
            "data-costs": "" if self.costs else None,
            "data-early": "" if self.is_early and not self.costs else None,
        }

    def about(self, id: str) -> "Control":
        """Return this control, acting on the character with that id."""
        return Control(self.name, self.arguments, id, self.repeats, self.costs, self.is_early)

    def repeating(self) -> "Control":
        """Return this control, marked so that every quick tap counts."""
        return Control(self.name, self.arguments, self.who, True, self.costs, self.is_early)

    def costing(self, points: int = 1) -> "Control":
        """Return this control, marked as spending points if `points` is above 0."""
        return Control(self.name, self.arguments, self.who, self.repeats, points > 0, self.is_early)

    def early(self, is_free: bool = True) -> "Control":
        """Mark a roll that costs no points, so that it can be the first tap of a start."""
        return Control(self.name, self.arguments, self.who, self.repeats, self.costs, is_free)


def _frozen(value: object) -> object:
    """Turn JSON's lists back into tuples, so that a control can be hashed."""
    return tuple(map(_frozen, value)) if isinstance(value, list) else value
