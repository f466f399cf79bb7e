"""Give an earlier format's unchanged copies of starter spells and abilities their aim."""

from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from tableside.core.game import Build
from tableside.core.nested import rewritten
from tableside.library import starters

from .character import Power

T = TypeVar("T")


def with_aims(stored: T, build: Build) -> T:
    """Return a character or a library's thing, with today's aims for the copies within it."""
    return rewritten(stored, partial(_with_aim, build))


def _with_aim(build: Build, thing: Any) -> Any:
    if not isinstance(thing, Power) or thing.aim:
        return thing
    if (data := starters.in_pack_file("lima", thing.kind).get(thing.name)) is None:
        return thing
    today = build({**data, "name": thing.name}, Power, "power")
    return replace(thing, aim=today.aim) if _substance(thing) == _substance(today) else thing


def _substance(power: Power) -> tuple[object, ...]:
    """Return what a power does and to whom. Its level, cost and DC may move as it is trained."""
    return power.description, power.range, power.damage, power.healing, power.effect
