"""Ask for modifiers: a stepper for each score, and a row for anything else."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace

import htpy as h

from tableside.core.character import Character
from tableside.core.game import game_of
from tableside.core.modifiers import Modifier, from_changes
from tableside.core.words import capital

from ...games import views
from ...runtime import Typed
from ...widgets import Code, Form, Hidden, Select, Stepper, Text, button, grid, row

_OTHER = "another kind"
_GONE = "removed"


class ScoreChanges(Form):
    """Ask for a change to each score."""

    def __init__(self, typed: Typed, scores: Iterable[str], saved: Mapping[str, int]) -> None:
        self.saved = saved
        self.steppers = {
            score: Stepper(
                typed,
                capital(score),
                saved.get(score, 0),
                name=f"change {score}",
                called=f"The change to {score}",
            )
            for score in scores
        }

    @property
    def value(self) -> dict[str, int]:
        """Return the changes that are not 0, by score."""
        changes = {**self.saved, **{score: s.or_zero for score, s in self.steppers.items()}}
        return {score: amount for score, amount in changes.items() if amount}

    def draw(self) -> h.Node:
        return grid(list(self.steppers.values()))


class KindField(Form):
    """Ask for the kind of a bonus: one of the usual ones, or any that is typed."""

    def __init__(
        self, typed: Typed, label: str, usual: Sequence[str], saved: str, name: str
    ) -> None:
        kinds = {"": "No kind"} | {kind: capital(kind) for kind in (*usual, saved) if kind}
        self.chosen = Select(typed, label, kinds | {_OTHER: "Another kind…"}, saved, name=name)
        self.other = Text(typed, "Its name", name=f"{name} typed")
        self.matters = bool(usual)

    @property
    def value(self) -> str:
        """Return the kind, or "" for none."""
        return self.other.value if self.chosen.value == _OTHER else self.chosen.value

    def draw(self) -> h.Node:
        return self.matters and [self.chosen, self.chosen.value == _OTHER and self.other]


class LevelOf(Select[str]):
    """Ask which level a formula means, but only of someone with several classes."""

    def __init__(
        self, typed: Typed, character: Character, saved: str, formula: str, id: str
    ) -> None:
        classes = views(character.game).names_of(character, "class") if formula else ()
        options = {"": "All levels"} | {name: name for name in (*classes, saved) if name}
        super().__init__(typed, "Its level is", options, saved, name=f"level of {id}")
        self.matters = len(classes) > 1 and "level" in formula.lower()

    def draw(self) -> h.Node:
        return self.matters and super().draw()


class _Row(Form):
    """Ask for one modifier."""

    def __init__(
        self, typed: Typed, character: Character, saved: Modifier, number: int, id: str
    ) -> None:
        game, targets = views(character.game), game_of(character).targets.by_name
        labels = {name: capital(target.label) for name, target in targets.items()}
        labels.setdefault(saved.target, saved.target)
        self.saved, self.number = saved, number
        self.target = Select(typed, "On", labels, saved.target, name=f"on {id}")
        self.kind = KindField(typed, "Kind", game.modifier_kinds, saved.kind, f"kind {id}")
        aim = targets.get(self.target.value)
        self.dice = Code(typed, "Extra dice", saved.dice, name=f"dice {id}", placeholder="2d6")
        self.formula = Code(
            typed,
            "Plus a formula",
            saved.formula,
            name=f"formula {id}",
            placeholder="level/2 + Cha",
        )
        self.takes_dice, self.grows = bool(aim and aim.takes_dice), bool(aim and aim.takes_formulas)
        is_bare = not id.startswith("new") or (self.dice.is_blank and self.formula.is_blank)
        self.amount = Stepper(typed, "Amount", saved.amount if is_bare else 0, name=f"amount {id}")
        self.level_of = LevelOf(
            typed, character, saved.level_of, self.dice.text + self.formula.text, id
        )
        self.only, self.case = None, None
        if aim and aim.one:
            own = saved.only if saved.target == self.target.value else ""
            names = {name: name for name in (*game.names_of(character, aim.one), own) if name}
            self.only = Select(typed, "Which", {"": "All"} | names, own, name=f"only {id}")
        if aim and aim.has_cases:
            self.case = Text(
                typed,
                "Only in this case",
                saved.case,
                name=f"case {id}",
                placeholder="against fear",
            )

    @property
    def value(self) -> Modifier:
        """Return the modifier that is entered."""
        return replace(
            self.saved,
            target=self.target.value,
            amount=self.amount.or_zero,
            kind=self.kind.value,
            only=self.only.value if self.only else "",
            case=self.case.value if self.case else "",
            dice=self.dice.value if self.takes_dice else "",
            formula=self.formula.value if self.grows else "",
            level_of=self.level_of.value,
        )

    def draw(self) -> h.Node:
        growth = [self.takes_dice and self.dice, self.grows and self.formula, self.level_of]
        return h.div(".modifier", role="group", aria_label=f"Modifier {self.number}")[
            grid(self.amount, self.target, self.kind, self.only, self.case, growth),
            button(
                f"Remove modifier {self.number}", self.amount.filled_with(_GONE), "plain icon", "x"
            ),
        ]


class Modifiers(Form):
    """Ask for any number of modifiers, a row each."""

    def __init__(self, typed: Typed, character: Character, saved: Sequence[Modifier]) -> None:
        self.added = Hidden(typed, "modifiers added", 0)
        blank = Modifier(next(iter(game_of(character).targets.by_name)), 1)
        listed = {**_by_content(saved), **{f"new {n}": blank for n in range(self.added.value)}}
        rows = (
            _Row(typed, character, modifier, number, id)
            for number, (id, modifier) in enumerate(listed.items(), 1)
        )
        self.rows = [row for row in rows if row.amount.text != _GONE]
        self.examples = [
            t.label for t in game_of(character).targets.by_name.values() if not t.within
        ]

    @property
    def value(self) -> tuple[Modifier, ...]:
        """Return the modifiers that do something."""
        return tuple(modifier for row in self.rows if (modifier := row.value).does_something)

    def draw(self) -> h.Node:
        more = self.added.filled_with(self.added.value + 1)
        note = "" if self.rows else f"to {', '.join(self.examples[:3])} and more"
        return [self.rows, row(button("Add a modifier", more, "", "plus", note=note))]


class ScoresAndModifiers(Form):
    """Ask for modifiers: steppers for those to scores of one `kind`, and rows for the rest."""

    def __init__(
        self, typed: Typed, character: Character, saved: Sequence[Modifier], kind: str = ""
    ) -> None:
        stepped, rest = split_plain(saved, character.adjustable, kind)
        self.scores = ScoreChanges(typed, character.adjustable, stepped)
        self.others = Modifiers(typed, character, rest)
        self.kind, self.order = kind, [(m.target, m.kind) for m in saved]

    @property
    def value(self) -> tuple[Modifier, ...]:
        """Return all the modifiers, in the order in which they were saved."""
        places = {aim: place for place, aim in reversed([*enumerate(self.order)])}
        every = (*from_changes(self.scores.value, self.kind), *self.others.value)
        return tuple(sorted(every, key=lambda m: places.get((m.target, m.kind), len(self.order))))

    def draw(self) -> h.Node:
        return [self.scores, self.others]


def split_plain(
    modifiers: Sequence[Modifier], targets: Collection[str], kind: str
) -> tuple[dict[str, int], list[Modifier]]:
    """Return the amount of the first plain modifier of `kind` to each target, and the rest."""
    plain: dict[str, int] = {}
    rest = []
    for m in modifiers:
        if (
            m.target in targets
            and m.target not in plain
            and m == Modifier(m.target, m.amount, kind)
        ):
            plain[m.target] = m.amount
        else:
            rest.append(m)
    return plain, rest


def _by_content(saved: Sequence[Modifier]) -> dict[str, Modifier]:
    """Name the rows by what they hold, so that the names fit if the list changes under a form."""
    named: dict[str, Modifier] = {}
    for modifier in saved:
        id = f"{modifier.target}|{modifier.kind}|{modifier.only}|{modifier.case}"
        while id in named:
            id += "+"
        named[id] = modifier
    return named
