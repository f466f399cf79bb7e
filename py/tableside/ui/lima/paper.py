"""Copy a LiMa character from paper."""

import htpy as h

from tableside.core.modifiers import from_changes
from tableside.lima import purchases
from tableside.lima.character import (
    STARTING_STAT,
    STAT_NAMES,
    STATS,
    HouseRules,
    Outcome,
    Race,
    Stat,
)

from ..parts.characters import house_rules
from ..parts.from_paper import questions
from ..parts.sheet.modifiers import ScoreChanges
from ..runtime import Scene, Tap, Typed, action, dialog, on
from ..widgets import Form, Number, Slashed, Text, dialogs, grid, group


def stat_fields(typed: Typed) -> questions.Scores[Stat]:
    """Return a field for each stat."""
    return questions.Scores(typed, {stat: STAT_NAMES[stat] for stat in STATS}, STARTING_STAT)


class _Paper(Form):
    """Ask for what a paper sheet says."""

    def __init__(self, typed: Typed) -> None:
        self.name, self.race = Text(typed, "Name"), Text(typed, "Race", placeholder="none")
        self.stats = stat_fields(typed)
        self.changes = ScoreChanges(typed, STATS, {})
        self.includes_race = questions.includes_race(typed, "stats")
        self.hp = Slashed(typed, "Current HP", placeholder="all")
        self.pe = Slashed(typed, "Current PE", placeholder="all")
        self.sp = Number(typed, "Unspent SP", placeholder="0")

    def copied(self, rules: HouseRules) -> Outcome:
        """Make the character that the form describes."""
        return purchases.from_paper(
            self.name.value,
            self.stats.value,
            self.sp.or_zero,
            rules,
            race=None
            if self.race.is_blank
            else Race(self.race.value, modifiers=from_changes(self.changes.value)),
            includes_race=self.includes_race.value,
            hp=self.hp.optional,
            pe=self.pe.optional,
        ).also(self.stats.skipped)

    def draw(self) -> h.Node:
        return [
            grid(self.name, self.race),
            self.stats,
            self.stats.skipped and h.p(".hint")[self.stats.skipped],
            not self.race.is_blank
            and [group("What the race changes", self.changes), self.includes_race],
            grid(self.hp, self.pe, self.sp),
        ]


@dialog
def copy_form(scene: Scene) -> h.Node:
    """Draw the form for copying a character from paper."""
    return dialogs.frame(
        scene,
        "Copy a LiMa character",
        _Paper(scene.typed),
        h.p(".hint")["Skills, spells, resistances and gear come next, at no cost."],
        submit=("Continue", on(copy)),
        style="wide",
        game="lima",
    )


@action
def copy(tap: Tap) -> None:
    """Make the character, and open the builder for the rest."""
    tap.create(_Paper(tap.typed).copied(house_rules.defaults(tap, "lima", HouseRules)))
