"""Draw the Spells tab, and the spells' place on paper and in the rules."""

from functools import lru_cache

import htpy as h
from markupsafe import Markup

from tableside.core.words import capital
from tableside.lionheart.at_table import powers
from tableside.lionheart.character import ABILITY_NAMES, Character
from tableside.lionheart.facts.spellbook import Spell, Spellbook
from tableside.lionheart.magic import books, spellcraft

from ...games import Topic
from ...parts.sheet import print_layout, trackers
from ...parts.sheet.effects import describe_effect
from ...runtime import Scene, on
from ...widgets import button, panel, row, stand_in
from ...widgets.basics import ROOM_FOR_A_FULL_SHEET
from ..build import offers
from . import spell_picker
from .spells import casting_form, edit, prepare, use_slot


def tab(character: Character, scene: Scene) -> h.Node:
    """Draw the Spells tab."""
    casters = [_caster(character, caster) for caster in books.casters(character)]
    return [offers.section(character, scene), casters]


def _how(book: Spellbook) -> str:
    return f"{book.style}, by {ABILITY_NAMES[books.ability(book)]}"


def _barred(character: Character, caster: str) -> h.Node:
    """Say why a score is too low for some of a class's spells, if it is."""
    needs = books.shortfall(character, caster)
    return needs and h.p(".refusal")[needs]


def _caster(character: Character, caster: str) -> h.Node:
    """Draw one class's spells, or for "" those that belong to no class."""
    book = books.of(character, caster)
    if caster:
        choose = button("Choose spells", on(spell_picker.picker, caster), "primary", "plus")
        words = f"{capital(_how(book))}. The slots follow your level and your lasting score."
        top = panel(
            f"{caster} {character.level_in(caster)}",
            row(choose),
            _barred(character, caster),
            stand_in(words),
        )
    else:
        is_alone = not books.casting_classes(character)
        top = panel(
            "Spellcasting" if is_alone else "Other magic",
            row(
                button("Add a spell", on(edit), "primary" if is_alone else "", "plus"),
                button(
                    "Slots and casting", on(casting_form), "", "settings", note=capital(_how(book))
                ),
                trackers.add_button(),
            ),
            not book.spells
            and h.p(".hint")[
                "Set your slots and add spells, and each is one tap to cast from Play."
            ],
        )
    levels = spellcraft.by_level(book).items()
    return [top, h.div(".columns")[[_level(character, caster, *each) for each in levels]]]


def _level(character: Character, caster: str, level: int, spells: list[Spell]) -> h.Element:
    """Draw the slots and the spells of one level."""
    book = books.of(character, caster)
    rows = [
        _row(
            spell.key,
            spell.name,
            " · ".join(
                filter(
                    None,
                    [
                        spell.uses if spell.uses != spell.name else "",
                        *powers.of_spell(character, spell).facts,
                    ],
                )
            ),
            spell.prepared if spellcraft.is_prepared(book, spell) else None,
        )
        for spell in spells
    ]
    prepared = sum(spell.prepared for spell in spells if spell.takes_a_slot)
    note = f"{prepared} of {book.slots_at(level)} prepared" if book.style == "prepared" else ""
    if level and not book.slots_at(level) and any(spell.takes_a_slot for spell in spells):
        note = "No slots yet" + ("" if caster else ": set them under Slots and casting")
    return panel(
        f"Level {level}",
        h.ul(".list")[bool(book.slots_at(level)) and _slots(book, caster, level), rows],
        tools=h.p(".hint")[note if level else "Takes no slot"],
    )


def _slots(book: Spellbook, caster: str, level: int) -> h.Element:
    """Draw the slots left at one level, with buttons to use one or free one."""
    fewer, more = (on(use_slot, level, by, caster).repeating() for by in (1, -1))
    return h.li[
        h.span(".grow.hint")["Slots left today"],
        button(f"Use a level {level} slot", fewer, "icon", "minus", off=not book.left_at(level)),
        h.b(".count")[book.left_at(level), h.small[f" of {book.slots_at(level)}"]],
        button(f"Free a level {level} slot", more, "icon", "plus", off=not book.used_at(level)),
    ]


@lru_cache(maxsize=ROOM_FOR_A_FULL_SHEET)
def _row(key: int, name: str, note: str, prepared: int | None) -> Markup:
    """Draw a spell, with buttons to prepare it unless `prepared` is None."""
    fewer, more = (on(prepare, key, by).repeating() for by in (-1, 1))
    return Markup(
        h.li(class_={"off": prepared == 0})[
            button(name, on(edit, key), "plain grow", note=note),
            prepared is not None
            and [
                button(f"Prepare one fewer: {name}", fewer, "icon", "minus", off=not prepared),
                h.b(".count")[f"×{prepared}"],
                button(f"Prepare {name}", more, "icon", "plus"),
            ],
        ]
    )


def printed(character: Character) -> h.Node:
    """Draw all of a character's spells for paper."""
    return [_printed(character, caster) for caster in books.casters(character)]


def _printed(character: Character, caster: str) -> h.Node:
    """Draw one class's spells for paper."""
    book = books.of(character, caster)
    rows: list[list[h.Node]] = []
    for level, spells in spellcraft.by_level(book).items():
        slots = print_layout.ticks(book.slots_at(level)) if level else "at will"
        rows.append([h.b[f"Level {level}"], slots, "", ""])
        rows += [
            [
                spell.name,
                spell.uses
                or print_layout.ticks(spell.prepared if spellcraft.is_prepared(book, spell) else 0),
                ", ".join(powers.of_spell(character, spell).facts),
                ". ".join(filter(None, [describe_effect(character, spell.effect), spell.text])),
            ]
            for spell in spells
        ]
    title = capital(f"{caster} spells: {_how(book)}".lstrip())
    return bool(rows) and print_layout.listing(
        title, ("Spell", "Casts", "Dice and save", "What it does"), rows
    )


def topic() -> Topic:
    """Return the reference's topic on spells."""
    return Topic(
        "spells",
        "Spells",
        [
            "Stand-in: Lionheart gives no rules for magic, so a class’s table gives the slots, or "
            "you type them. For a spell level that the table lists, a modifier of at least that "
            "level adds a slot, and one more for every 4 beyond it. A score below 10 + the level "
            "leaves none. Each casting class has its own slots, ability and spells.",
            "Ruling: Slots and daily uses follow the lasting score, as skill ranks do.",
            "Stand-in: "
            "Casting spends a slot of the spell’s level, and a new day frees them all. A prepared "
            "caster casts each spell as often as it was prepared, and a spontaneous one casts any. "
            "Spells of level 0 are at will.",
            f"Stand-in: A save DC is {spellcraft.BASE_DC} + the spell’s level + "
            "the casting ability’s "
            "modifier. A potion or a wand takes no slot.",
            "Stand-in: A spell reaches its caster, one target or several. It may need an attack "
            "against AC or touch AC, or allow a save for half or for nothing. Any save avoids its "
            "effect. Energy that heals the living harms the undead, and the reverse.",
            "LP can change a spell’s attack roll, or a save against it, but not its other dice.",
        ],
        also="cost cantrips scrolls memorise",
    )
