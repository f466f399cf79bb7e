"""The tab for levels, advances and the LP ledger."""

import htpy as h

from tableside.core.refusal import why_not
from tableside.core.words import signed
from tableside.dice import Given
from tableside.lionheart import levels, scores
from tableside.lionheart.character import (
    ABILITIES,
    ABILITY_NAMES,
    ALIGNMENTS,
    Ability,
    Character,
    Level,
    Outcome,
)

from ..controls import dialog, move, on
from ..scene import Scene, Tap
from ..widgets import button, dialogs, fields, numbers, panel, row, stand_in, table
from . import checks, choices, corrections, origins


def tab(character: Character, scene: Scene) -> h.Node:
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
            _advance(character),
            _levels(character),
            character.has_lp
            and panel("LP maximum", numbers.breakdown(scores.lp_maximum(character))),
        ],
        h.div[
            checks.section(character), panel("Alignment", row(alignments)), corrections.section()
        ],
    ]


def _advance(character: Character) -> h.Node:
    if not (pending := levels.pending_advances(character)):
        return None
    return panel(
        f"The advance for level {pending[0]}",
        h.p(".hint")["Raise your highest score, or raise a lower one and gain LP. It can wait."],
        h.div(".options")[[_advance_option(character, ability) for ability in ABILITIES]],
        style="marked",
    )


def _advance_option(character: Character, ability: Ability) -> h.Node:
    after = levels.advance(character, ability).character
    was, now = (scores.lp_maximum(c).value for c in (character, after))
    old, new = (scores.score(c, ability).value for c in (character, after))
    label = f"{ABILITY_NAMES[ability]} {old}→{new}"
    note = f"LP maximum {was}→{now}" if now != was else "LP maximum unchanged"
    return button(label, on(advance, ability=ability), note=note)


def _hit_die(number: int, level: Level) -> h.Node:
    if level.copied:
        return "from paper"
    if number == 1:
        return f"a full d{level.class_.hit_die}"
    return button(
        f"{level.face} on a d{level.class_.hit_die}",
        on(corrections.level_form, level=number),
        "plain",
        before=f"Correct level {number}: ",
    )


def _luck_hint(character: Character) -> str:
    if character.has_lp and character.house_rules.hit_die_luck:
        return "The lowest third of a hit die’s faces suggest +1 LP, and the highest third −1."
    return "No change to the LP maximum is suggested for a hit die."


def _levels(character: Character) -> h.Element:
    rows = [
        (
            number,
            level.class_.name + (f", +1 {level.advance}" if level.advance else ""),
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
                on(level_form),
                "primary",
                "arrow-up",
                why_not=why_not(levels.refuse_more_levels, character),
            ),
            button(
                "Remove the last level", on(remove), why_not=why_not(levels.remove_level, character)
            ),
        ),
        table(("Level", "Class", "Hit die", "LP"), rows[::-1]),
        stand_in(_luck_hint(character)),
    )


@dialog
def level_form(scene: Scene) -> h.Node:
    character, form = scene.character(Character), scene.form
    levels.refuse_more_levels(character)
    return dialogs.frame(
        scene,
        "Level up",
        fields.grid(
            choices.class_fields(form, character.levels[-1].class_),
            fields.stepper(form, "Levels to gain", "count", 1),
        ),
        fields.grid(
            fields.text(
                form,
                "Hit die shows",
                "faces",
                placeholder="roll for me",
                hint="One face for each level.",
            ),
            fields.stepper(
                form,
                "Change to LP maximum",
                "luck",
                "",
                hint="For each level. It can be left empty.",
            ),
        ),
        stand_in(f"A level gives its die plus the Con modifier in HP. {_luck_hint(character)}"),
        submit=("Level up", on(level_up)),
    )


@move
def level_up(character: Character, tap: Tap) -> Outcome:
    form = tap.form
    if faces := form.faces("faces"):
        tap.dice = Given(faces, tap.dice)
    count, luck = form.whole("count", "Levels to gain"), form.optional("luck", "The change to LP")
    return levels.level_up(character, choices.read_class(form), tap.dice, count, luck)


@dialog
def luck_form(scene: Scene) -> h.Node:
    number, taken = scene.form.whole("level"), scene.character(Character).levels
    return number <= len(taken) and dialogs.frame(
        scene,
        f"Level {number}’s hit die",
        fields.stepper(scene.form, "Change to LP maximum", "luck", taken[number - 1].luck),
        stand_in(
            "Lionheart says that lucky and unlucky hit dice move the maximum, but not by how much."
        ),
        submit=("Save", on(set_luck)),
    )


@move
def set_luck(character: Character, tap: Tap) -> Outcome:
    return levels.set_luck(
        character, tap.form.whole("level"), tap.form.or_zero("luck", "The change")
    )


@move
def advance(character: Character, tap: Tap) -> Outcome:
    return levels.advance(character, tap.form.choice("ability", ABILITIES))


@move
def remove(character: Character, tap: Tap) -> Outcome:
    return levels.remove_level(character)
