"""Choose between a full sheet and one of scores, HP and luck, in the builder or later."""

import htpy as h

from tableside.lionheart import creation, scores
from tableside.lionheart.character import Character, Outcome
from tableside.lionheart.stand_ins import basics

from ...runtime import Tap, adjusting_move, move, on
from ...widgets import button, panel, stand_in
from ...widgets.dice import die

_CHAPTER = "On one screen, with a d20 to roll. The rest stays on paper."
_FULL = "A race and a class as well, with attacks, armour, skills and spells."


def choice(draft: Character) -> h.Element:
    """Draw the builder's choice of sheet."""
    brief = draft.chapter_only
    return h.div(".sheets", role="group", aria_label="The sheet")[
        button(
            "Scores, HP and luck", on(choose, True), "", "book-open", note=_CHAPTER, pressed=brief
        ),
        button("A full sheet", on(choose, False), "", "swords", note=_FULL, pressed=not brief),
    ]


@adjusting_move
def choose(draft: Character, tap: Tap, chapter_only: bool) -> Outcome:
    """Choose the kind of sheet, in the builder."""
    return creation.choose_sheet(draft, chapter_only=chapter_only)


def hit_die_panel(draft: Character) -> h.Element:
    """Draw the choice of hit die, for a hero with no class."""
    chosen = draft.levels[0].class_.hit_die if draft.levels else 0

    def option(sides: int) -> h.Element:
        after = creation.choose_hit_die(draft, sides).character
        return h.button(
            ".plain",
            on(choose_hit_die, sides).attributes,
            type="button",
            aria_pressed=str(sides == chosen).lower(),
        )[die(sides), "Con" in draft.base and [" ", h.small[f"{scores.hp(after)} HP"]]]

    return panel(
        "Hit die",
        h.div(".shapes")[[option(sides) for sides in basics.HIT_DICE]],
        stand_in("Level 1 gives the whole die in hit points, plus the Constitution modifier."),
    )


@adjusting_move
def choose_hit_die(draft: Character, tap: Tap, sides: int) -> Outcome:
    """Choose the hit die."""
    return creation.choose_hit_die(draft, sides)


def section(character: Character) -> h.Element:
    """Draw the button that changes to the other kind of sheet."""
    if character.chapter_only:
        key = button("Grow into a full sheet", on(change, False), "", "swords", note=_FULL)
    else:
        key = button("Scores, HP and luck", on(change, True), "", "book-open", note=_CHAPTER)
    return panel("The sheet", h.div(".sheets")[key], h.p(".hint")["Nothing is lost either way."])


@move
def change(character: Character, tap: Tap, chapter_only: bool) -> Outcome:
    """Change a finished character to the other kind of sheet."""
    return creation.choose_sheet(character, chapter_only=chapter_only)
