"""The form that makes LiMa NPCs."""

import htpy as h

from tableside.core.character import Role
from tableside.lima import buying
from tableside.lima.character import HouseRules, Outcome

from .. import games
from ..parts import house_rules
from ..runtime import Tap, Typed
from .paper import stat_fields


class NpcForm(games.NpcForm):
    def __init__(self, typed: Typed) -> None:
        self.stats = stat_fields(typed)

    def make(self, tap: Tap, name: str, role: Role) -> Outcome:
        rules = house_rules.defaults(tap, "lima", HouseRules)
        return buying.npc(name, role, self.stats.value, rules)

    def draw(self) -> h.Node:
        return self.stats
