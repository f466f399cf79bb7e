"""Gain a level, and choose its advance."""

import htpy as h

from tableside.dice import Given
from tableside.library.pack import Entry, Pack
from tableside.lionheart import levels, scores
from tableside.lionheart.character import ABILITIES, ABILITY_NAMES, Character, Class, Outcome
from tableside.lionheart.facts.terms import Ability
from tableside.lionheart.stand_ins import basics

from ...parts.library import keep_entry, shelf
from ...runtime import Scene, Tap, character_dialog, move, on
from ...widgets import Faces, Form, Radios, Stepper, button, dialogs, grid
from . import forms


def advances(character: Character) -> h.Node:
    """Draw a button for each score that an advance could raise."""
    return [
        h.p(".hint")["Raise your highest score, or raise a lower one and gain LP. It can wait."],
        h.div(".options")[[_advance_option(character, ability) for ability in ABILITIES]],
    ]


@character_dialog
def advance_form(character: Character, scene: Scene) -> h.Node:
    """Draw the dialog for the first advance that waits."""
    options = advances(character)  # which refuses if none is waiting
    title = f"The advance for level {levels.pending_advances(character)[0]}"
    return dialogs.frame(scene, title, options)


def _advance_option(character: Character, ability: Ability) -> h.Node:
    """Draw what raising one score would do to it, and to the LP maximum."""
    after = levels.advance(character, ability).character
    was, now = (scores.lp_maximum(c).value for c in (character, after))
    old, new = (scores.score(c, ability).value for c in (character, after))
    label = f"{ABILITY_NAMES[ability]} {old}→{new}"
    note = f"LP maximum {was}→{now}" if now != was else "LP maximum unchanged"
    return button(label, on(advance, ability=ability), note=note)


def luck_hint(character: Character) -> str:
    """Say how a hit die is suggested to move the LP maximum."""
    if character.has_lp and character.house_rules.hit_die_luck:
        return "The lowest third of a hit die’s faces suggest +1 LP, and the highest third −1."
    return "No change to the LP maximum is suggested for a hit die."


class _LevelUp(Form):
    """Ask for the class, the number and the hit dice of new levels."""

    def __init__(self, scene: Scene, character: Character) -> None:
        typed, found = scene.typed, forms.own_entries(scene, "class")
        self.class_ = forms.ClassChoice(typed, character.levels[-1].class_, found=found)
        self.picks = shelf.picker(scene, found, self._pick)
        self.keeping = self.class_.is_typed and keep_entry.row(scene, "class", 0)
        self.last = character.levels[-1].class_
        sides = {n: f"d{n}" for n in sorted({*basics.HIT_DICE, self.last.hit_die})}
        self.die = character.chapter_only and Radios(typed, "Hit die", sides, self.last.hit_die)
        self.count = Stepper(typed, "Levels to gain", max(1, character.levels_granted))
        self.faces = Faces(
            typed, "Hit die shows", placeholder="roll for me", hint="One face for each level."
        )
        self.luck = Stepper(
            typed, "Change to LP maximum", hint="For each level. It can be left empty."
        )

    @property
    def taken(self) -> Class:
        """Return the class that the levels are taken in."""
        if not self.die:
            return self.class_.value
        sides = self.die.value
        return self.last if sides == self.last.hit_die else basics.classless(sides)

    def _pick(self, pack: Pack, entry: Entry) -> h.Node:
        return shelf.pick(pack, entry, self.class_.chosen.filled_with(self.class_.key(pack, entry)))

    def draw(self) -> h.Node:
        if self.die:
            return [self.die, grid(self.count, self.faces, self.luck)]
        career = grid(self.class_, self.count)
        return [career, self.keeping, grid(self.faces, self.luck), self.picks]


@character_dialog
def level_form(character: Character, scene: Scene) -> h.Node:
    """Draw the form for gaining levels."""
    levels.refuse_more_levels(character)
    return dialogs.frame(
        scene,
        "Level up",
        _LevelUp(scene, character),
        h.p(".hint")[
            f"As a stand-in, a level gives its die plus the Con modifier in HP. "
            f"{luck_hint(character)}"
        ],
        submit=("Level up", on(level_up)),
    )


@move
def level_up(character: Character, tap: Tap) -> Outcome:
    """Gain the levels, rolling any hit dice that are not typed."""
    form = _LevelUp(tap, character)
    if form.faces.value:
        tap.dice = Given(form.faces.value, tap.dice)
    return levels.level_up(character, form.taken, tap.dice, form.count.value, form.luck.optional)


@move
def advance(character: Character, tap: Tap, ability: Ability) -> Outcome:
    """Spend an advance on one score."""
    return levels.advance(character, ability)
