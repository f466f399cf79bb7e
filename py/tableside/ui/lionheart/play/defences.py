"""Show and explain armour class, saves and the other totals, and take them from paper."""

import htpy as h
from markupsafe import Markup

from tableside.core.character import derived
from tableside.core.keyed import Reference
from tableside.core.results import INITIATIVE
from tableside.core.words import signed
from tableside.lionheart.character import Character, Outcome
from tableside.lionheart.edits import paper
from tableside.lionheart.facts.terms import STATISTICS, Statistic
from tableside.lionheart.sheet import protection, totals
from tableside.lionheart.sheet.totals import shown

from ...parts.sheet import view_cache
from ...runtime import Scene, Tap, Typed, character_dialog, move, on
from ...widgets import Number, button, dialogs, numbers, row, stand_in
from .. import total_fields
from . import protection_form, roll_card

_ROLLED: tuple[Statistic, ...] = ("fortitude", "reflex", "will", "initiative")
_LISTED = [name for name in STATISTICS if name != "hp"]


@derived
def shield(character: Character) -> Markup:
    """Draw the AC, as the button that opens all the totals."""
    ac = h.span(".shield")[h.span["AC"], " ", h.b[shown(character, "ac")]]
    return Markup(h.button(on(overview).attributes, type="button", class_="plain armour")[ac])


@view_cache.section
def protections_line(character: Character) -> h.Node:
    """Draw what a hit must get past besides the AC."""
    cases = (part for part in totals.statistic(character, "ac").parts if part.case)
    notes = [
        *(f"AC {signed(p.amount)} {p.case}" for p in cases),
        *protection.protections(character),
    ]
    return bool(notes) and h.p(".hint.wards")[" · ".join(notes)]


@view_cache.section
def saves(character: Character) -> h.Element:
    """Draw the tiles that roll the saves and initiative."""
    tiles = [
        numbers.tile(
            totals.LABELS[name],
            shown(character, name),
            on(roll_card.attempt, Reference(totals.LABELS[name])).early(),
            on(explain, name),
        )
        for name in _ROLLED
    ]
    return h.section(class_="guarding", aria_label=f"Saves and {INITIATIVE.lower()}")[tiles]


@character_dialog
def overview(character: Character, scene: Scene) -> h.Node:
    """Draw all the defences and totals."""
    tiles = [
        numbers.tile(
            totals.LABELS[name],
            shown(character, name),
            on(explain, name),
            note="as typed" if name in character.paper else "",
        )
        for name in _LISTED
    ]
    protections = ", ".join(protection.protections(character)) or "none"
    return dialogs.frame(
        scene,
        "Defenses and totals",
        h.div(".tiles.saves")[tiles],
        row(
            button(
                "Roll a combat manoeuvre", on(roll_card.attempt, roll_card.MANOEUVRE), "", "dices"
            ),
            button(
                "Damage reduction and resistances",
                on(protection_form.protection_form),
                note=protections,
            ),
        ),
        stand_in("These follow Pathfinder, from class, level, race and gear. Tap one to see how."),
        also=button("Type totals from paper", on(paper_form), "", "pencil"),
    )


@character_dialog
def explain(character: Character, scene: Scene, name: Statistic) -> h.Node:
    """Explain one total."""
    return numbers.explanation(
        scene,
        totals.LABELS[name],
        "defences",
        numbers.breakdown(totals.statistic(character, name), shown(character, name)),
        name in character.paper
        and row(
            button(
                "Forget what was typed",
                on(derive, name),
                note=f"it becomes {shown(paper.derive(character, name).character, name)}",
            )
        ),
        also=button("Type from paper", on(paper_form), "", "pencil"),
    )


@move
def derive(character: Character, tap: Tap, name: Statistic) -> Outcome:
    """Forget what was typed for a total, so that it is worked out again."""
    return paper.derive(character, name)


def _paper(typed: Typed, character: Character) -> dict[Statistic, Number]:
    return {
        name: total_fields.total(typed, name, placeholder=shown(character, name))
        for name in STATISTICS
    }


@character_dialog
def paper_form(character: Character, scene: Scene) -> h.Node:
    """Draw the form for totals from paper."""
    return dialogs.frame(
        scene,
        "Totals from paper",
        h.div(".scores")[list(_paper(scene.typed, character).values())],
        submit=("Save", on(set_totals)),
    )


@move
def set_totals(character: Character, tap: Tap) -> Outcome:
    """Save the totals that are typed."""
    fields = _paper(tap.typed, character)
    return paper.set_totals(character, {n: f.value for n, f in fields.items() if not f.is_blank})
