"""Draw the tab for levels, advances and the LP maximum."""

import htpy as h

from tableside.core.refusal import Refusal, why_not
from tableside.core.words import signed
from tableside.lionheart import levels, scores
from tableside.lionheart.character import ALIGNMENTS, Character, Level, Outcome

from ..runtime import Scene, Tap, Typed, character_dialog, move, on
from ..widgets import Stepper, button, dialogs, numbers, panel, row, stand_in, table
from . import feats
from .build import corrections, level_up, offers, origins, sheets
from .play import checks, owed


def tab(character: Character, scene: Scene) -> h.Node:
    """Draw the Levels tab."""
    alignments = [
        button(
            alignment.capitalize(),
            on(origins.align, alignment=alignment),
            pressed=alignment == character.alignment,
        )
        for alignment in ALIGNMENTS
    ]
    return h.div(".columns")[
        h.div[
            not character.chapter_only and owed.section(character, "advance"),
            _advance(character),
            _levels(character),
            character.has_lp
            and panel("LP maximum", numbers.breakdown(scores.lp_maximum(character))),
        ],
        h.div[
            offers.section(character, scene),
            not character.chapter_only and [checks.section(character), feats.section(character)],
            panel("Alignment", row(alignments)),
            corrections.section(character),
            sheets.section(character),
        ],
    ]


def _advance(character: Character) -> h.Node:
    """Draw the first advance that waits, if any."""
    if not (pending := levels.pending_advances(character)):
        return None
    return panel(
        f"The advance for level {pending[0]}",
        level_up.advances(character),
        style="marked",
    )


def _hit_die(number: int, level: Level) -> h.Node:
    """Draw a level's hit die, as a button that corrects it if it was rolled."""
    if level.copied:
        return "from paper"
    if number == 1:
        return f"a full d{level.hit_die}"
    return button(
        f"{level.face} on a d{level.hit_die}",
        on(corrections.level_form, level=number),
        "plain",
        before=f"Correct level {number}: ",
    )


def _levels(character: Character) -> h.Element:
    """Draw the table of levels, with buttons to gain one or remove one."""
    rows = [
        (
            number,
            ", ".join(
                ([] if character.chapter_only else [level.class_.name])
                + ([f"+1 {level.advance}"] if level.advance else [])
            ),
            _hit_die(number, level),
            number > 1
            and button(
                signed(level.luck),
                on(luck_form, level=number),
                "plain",
                "pencil",
                before=f"Level {number} LP: ",
            ),
        )
        for number, level in enumerate(character.levels, 1)
    ]
    return panel(
        f"Level {character.level}",
        row(
            button(
                "Level up",
                on(level_up.level_form),
                "primary",
                "arrow-up",
                why_not=why_not(levels.refuse_more_levels, character),
            ),
            button(
                "Remove the last level", on(remove), why_not=why_not(levels.remove_level, character)
            ),
        ),
        table(
            ("Level", "Advance" if character.chapter_only else "Class", "Hit die", "LP"), rows[::-1]
        ),
        stand_in(level_up.luck_hint(character)),
    )


def _luck(typed: Typed, character: Character, level: int) -> Stepper:
    """Return the field for what one level does to the LP maximum."""
    if level > character.level:
        raise Refusal("That level is no longer on the sheet.")
    return Stepper(typed, "Change to LP maximum", character.levels[level - 1].luck)


@character_dialog
def luck_form(character: Character, scene: Scene, level: int) -> h.Node:
    """Draw the form for what one level's hit die does to the LP maximum."""
    return dialogs.frame(
        scene,
        f"Level {level}’s hit die",
        _luck(scene.typed, character, level),
        stand_in(
            "Lionheart says that lucky and unlucky hit dice move the maximum, but not by how much."
        ),
        submit=("Save", on(set_luck, level)),
    )


@move
def set_luck(character: Character, tap: Tap, level: int) -> Outcome:
    """Set what one level's hit die does to the LP maximum."""
    return levels.set_luck(character, level, _luck(tap.typed, character, level).or_zero)


@move
def remove(character: Character, tap: Tap) -> Outcome:
    """Remove the last level."""
    return levels.remove_level(character)
