"""Copy a Lionheart character from paper."""

import htpy as h

from tableside.core import keyed
from tableside.core.words import folded
from tableside.library.pack import Entry, Pack
from tableside.lionheart import creation
from tableside.lionheart.character import (
    ABILITIES,
    ALIGNMENTS,
    Character,
    HouseRules,
    Outcome,
    Race,
)
from tableside.lionheart.edits.paper import set_totals
from tableside.lionheart.facts.terms import Statistic
from tableside.lionheart.sheet import common_effects, totals
from tableside.lionheart.stand_ins.basics import CLASSES, RACES, race_called
from tableside.storage import packs

from ...parts.characters import house_rules
from ...parts.from_paper import questions
from ...parts.library import shelf
from ...parts.sheet.modifiers import ScoreChanges
from ...runtime import Scene, Tap, action, dialog, on
from ...widgets import Form, Number, Radios, Slashed, Text, dialogs, grid, group, stand_in
from .. import total_fields
from . import forms


class _Paper(Form):
    """Ask for what a paper sheet says."""

    def __init__(self, scene: Scene) -> None:
        typed = scene.typed
        self.name, self.race = Text(typed, "Name"), Text(typed, "Race")
        self.scores = forms.score_fields(typed)
        self.includes_race = questions.includes_race(typed, "scores")
        own = forms.own_entries(scene, "race")
        self.races = shelf.picker(scene, own, self._pick, name=self.race)
        named = (hit for hit in own if folded(hit[1].name) == folded(self.race.value))
        self.kept_race: Race | None = next((packs.copied(*hit) for hit in named), None)
        self.known_race = self.kept_race or keyed.named(RACES.values(), self.race.value)
        self.changes = ScoreChanges(typed, ABILITIES, {})
        self.career = forms.Career(
            typed, [(CLASSES["Fighter"], 1)], forms.own_entries(scene, "class")
        )
        self.hp = Number(typed, "Maximum HP", placeholder="average")
        self.current_hp = Slashed(typed, "Current HP", placeholder="all")
        self.lp = Number(typed, "Maximum LP")
        self.current_lp = Slashed(typed, "Current LP", placeholder="all")
        self.initial = Number(typed, "Initial Intelligence", placeholder="as now")
        self.totals: dict[Statistic, Number] = {
            name: total_fields.total(typed, name, placeholder="work it out")
            for name in totals.LABELS
            if name != "hp"
        }
        self.alignment = Radios(typed, "Alignment", ALIGNMENTS)

    def _pick(self, pack: Pack, entry: Entry) -> h.Node:
        return shelf.pick(pack, entry, self.race.filled_with(entry.name))

    def copied(self, rules: HouseRules) -> Outcome:
        """Make the character that the form describes."""
        changes = {} if self.includes_race.value else self.changes.value
        blank = Character(
            name=self.name.value,
            race=None
            if self.race.is_blank
            else self.known_race or race_called(self.race.value, changes),
            alignment=self.alignment.value,
            paper_int=self.initial.optional,
            house_rules=rules,
            building=True,
        )
        copied = creation.from_paper(
            blank,
            base=self.scores.value,
            classes=[(class_, levels) for class_, levels in self.career.value if levels],
            hp=_maximum(self.hp, self.current_hp).optional,
            lp=_maximum(self.lp, self.current_lp).value,
            includes_race=self.includes_race.value,
            current_hp=self.current_hp.optional,
            current_lp=self.current_lp.optional,
        )
        if typed := {name: f.value for name, f in self.totals.items() if not f.is_blank}:
            copied = copied.with_character(set_totals(copied.character, typed).character)
        return copied.also(self.scores.skipped)

    def draw(self) -> h.Node:
        changes: h.Node = not self.includes_race.value and self.changes
        if known := self.known_race:
            words = f"{known.name}: {forms.adjustments(known)}."
            changes = h.p(".hint")[words] if self.kept_race else stand_in(words)
        return [
            grid(self.name, self.race),
            self.races,
            self.scores,
            self.scores.skipped and h.p(".hint")[self.scores.skipped],
            not self.race.is_blank and [self.includes_race, changes],
            self.career,
            grid(self.hp, self.current_hp, self.lp, self.current_lp, self.initial),
            self.alignment,
            group("Totals, as the paper has them", h.div(".scores.grow")[[*self.totals.values()]]),
        ]


def _maximum(own: Number, current: Slashed) -> Number:
    """Return the field for a maximum, filled in from a current "34/40" if it was left blank."""
    return Number({}, own.label, current.rest[0]) if own.is_blank and current.rest else own


@dialog
def copy_form(scene: Scene) -> h.Node:
    """Draw the form for copying a character from paper."""
    return dialogs.frame(
        scene,
        "Copy a Lionheart character",
        _Paper(scene),
        h.p(".hint")["Weapons, skills and gear follow, on the sheet, in any order."],
        submit=("Copy in", on(copy)),
        style="wide",
        game="lionheart",
    )


@action
def copy(tap: Tap) -> None:
    """Make the character, and open their sheet."""
    rules = house_rules.defaults(tap, "lionheart", HouseRules)
    tap.create(common_effects.with_rage_ready(_Paper(tap).copied(rules)))
