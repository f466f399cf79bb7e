"""What a button or a form holds in the HTML: the name of a handler, and its arguments."""

import json
from typing import NamedTuple


class Control(NamedTuple):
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
        """From the attributes `data-do` and `data-with`."""
        arguments = json.loads(data or "{}")
        who = arguments.pop("who", "")
        return cls(name, tuple((key, _frozen(value)) for key, value in arguments.items()), who)

    @property
    def data(self) -> str | None:
        arguments = dict(self.arguments) | ({"who": self.who} if self.who else {})
        return json.dumps(arguments) if arguments else None

    @property
    def attributes(self) -> dict[str, str | None]:
        return {
            "data-do": self.name,
            "data-with": self.data,
            "data-repeats": "" if self.repeats else None,
            "data-costs": "" if self.costs else None,
            "data-early": "" if self.is_early and not self.costs else None,
        }

    def about(self, id: str) -> "Control":
        return Control(self.name, self.arguments, id, self.repeats, self.costs, self.is_early)

    def repeating(self) -> "Control":
        return Control(self.name, self.arguments, self.who, True, self.costs, self.is_early)

    def costing(self, points: int = 1) -> "Control":
        return Control(self.name, self.arguments, self.who, self.repeats, points > 0, self.is_early)

    def early(self, is_free: bool = True) -> "Control":
        """Mark a roll that costs no points, so that it can be the first tap of a start."""
        return Control(self.name, self.arguments, self.who, self.repeats, self.costs, is_free)


def _frozen(value: object) -> object:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value
