"""What the shared screens need from each game's views."""

from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from typing import Any, NamedTuple

import htpy as h

from tableside.core.character import Character, Outcome, Role

from .controls import Action, View
from .form import Form
from .scene import Scene, Tap

SheetView = Callable[[Any, Scene], h.Node]


class Topic(NamedTuple):
    """A section of the rules reference.

    A paragraph that starts "Ruling:", "Stand-in:" or "House rule:" is marked as one.
    """

    slug: str
    title: str
    paragraphs: Sequence[str]
    table: Sequence[Sequence[str]] = ()


class GameViews(NamedTuple):
    title: str
    blurb: str
    credit: str
    topics: Callable[[], Sequence[Topic]]
    samples: Callable[[], Sequence[Character]]

    begin: Action
    copy_from_paper: View
    builder: SheetView
    tabs: Mapping[str, SheetView]
    """The sheet's own tabs by title. The first is the one that opens."""
    printout: Callable[[Any], h.Node]
    summary: Callable[[Any], str]
    gauges: Callable[[Any], h.Node]
    effect_fields: Callable[[Form, Any], h.Node]
    house_rule_fields: Callable[[Form, Any], h.Node]
    read_house_rules: Callable[[Form], object]

    defenses: Callable[[Any], Sequence[str]]
    card_buttons: Callable[[Any], h.Node]
    gm_calls: Callable[[Any], h.Node]
    damage_types: Sequence[str]
    npc_fields: Callable[[Form], h.Node]
    make_npc: Callable[[Tap, str, Role], Outcome[Character]]
    table_tools: Callable[[], h.Node] = tuple
    card_note: Callable[[int], str] = str
    """Words for what a character has been awarded this evening."""


def views(game: str) -> GameViews:
    found: GameViews = import_module(f"{__package__}.{game}.views").VIEWS
    return found
