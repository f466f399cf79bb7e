"""Spells: the tiles that cast them, the tab that keeps them, and their place on paper."""

from functools import lru_cache

import htpy as h
from markupsafe import Markup

from tableside.core import keyed
from tableside.core.refusal import why_not
from tableside.core.words import number
from tableside.lionheart.character import ABILITY_NAMES, Character, Outcome
from tableside.lionheart.facts.spellbook import Spell, Spellbook
from tableside.lionheart.magic import casting

from ...games import Topic
from ...parts.library import keeping, shelf
from ...parts.sheet import printing, steady, trackers
from ...parts.sheet.effects import present_turn, started_by_casting
from ...runtime import Scene, Tap, action, adjusting_move, dialog, move, on
from ...widgets import button, dialogs, link, notice, numbers, panel, row, stand_in
from ...widgets.basics import ROOM_FOR_A_FULL_SHEET
from . import spells_forms


@steady.section
def section(character: Character) -> h.Node:
    """What can be cast today. A prepared caster's other spells wait on their own tab."""
    book = character.spellbook
    ready = [s for s in book.spells if s.prepared or not casting.is_prepared(book, s)]
    tiles = [_tile(character, spell) for spell in sorted(ready, key=lambda spell: spell.level)]
    slots = [
        f"level {level}: {book.left_at(level)} of {count}"
        for level, count in enumerate(book.slots, 1)
        if count
    ]
    left = bool(slots) and h.p(".hint")["Slots left at ", " · ".join(slots)]
    if book.spells and not tiles:
        go = link("Prepare some", f"#/character/{character.id}/spells")
        return notice("No spell is prepared.", "", go)
    return bool(tiles) and panel("Spells", h.div(".tiles.spells")[tiles], tools=left, style="bare")


def _tile(character: Character, spell: Spell) -> Markup:
    left = casting.casts_left(character, spell)
    return numbers.tile(
        spell.name,
        "" if left is None else f"×{left}",
        on(cast, spell.key),
        on(explain, spell.key),
        " · ".join([spell.uses or f"level {spell.level}", *_facts(character, spell)]),
        "none left" if left == 0 else why_not(casting.afford, character, spell.key),
    )


def _facts(character: Character, spell: Spell) -> list[str]:
    dice = f"heals {spell.dice}" if spell.heals and spell.dice else spell.dice
    save = f"DC {number(casting.save_dc(character, spell).value)}" if spell.has_save else ""
    return [*filter(None, [dice, save])]


@action
def cast(tap: Tap, key: int) -> None:
    character = tap.character(Character)
    spell = keyed.find(character.spellbook.spells, key)
    outcome = casting.cast(character, key, tap.dice, present_turn(tap, character))
    tap.apply(outcome, quietly=bool(spell.dice) and not spell.effect)  # its card shows the rest


@dialog
def explain(scene: Scene, key: int) -> h.Node:
    character = scene.character(Character)
    spell = keyed.find(character.spellbook.spells, key)
    dc = casting.save_dc(character, spell)._replace(working="Save DC")
    return numbers.explanation(
        scene,
        spell.name,
        "spells",
        h.p(".hint")[" · ".join([f"Level {spell.level}", *_facts(character, spell)])],
        spell.text and h.p(".prose")[spell.text],
        started_by_casting(character, spell.effect),
        spell.has_save and numbers.breakdown(dc),
        also=[
            not why_not(casting.regain, character, key)
            and button("Regain a cast", on(regain, key), "", "rotate-ccw"),
            button("Edit", on(edit, key), "", "pencil"),
        ],
    )


def tab(character: Character, scene: Scene) -> h.Node:
    book = character.spellbook
    how = f"{book.style.capitalize()}, by {ABILITY_NAMES[casting.ability(character)]}"
    return [
        panel(
            "Spellcasting",
            row(
                button("Add a spell", on(edit), "primary", "plus"),
                button("Slots and casting", on(casting_form), "", "settings", note=how),
                trackers.add_button(),
            ),
            not book.spells
            and h.p(".hint")[
                "Set your slots and add spells, and each is one tap to cast from Play. "
                "For a wand, add a tracker, and then a spell that spends it."
            ],
        ),
        h.div(".columns")[
            [_level(character, level, spells) for level, spells in casting.by_level(book).items()]
        ],
    ]


def _level(character: Character, level: int, spells: list[Spell]) -> h.Element:
    book = character.spellbook
    rows = [
        _row(
            spell.key,
            spell.name,
            " · ".join(filter(None, [spell.uses, *_facts(character, spell)])),
            spell.prepared if casting.is_prepared(book, spell) else None,
        )
        for spell in spells
    ]
    prepared = sum(spell.prepared for spell in spells if spell.takes_a_slot)
    note = f"{prepared} of {book.slots_at(level)} prepared" * (book.style == "prepared")
    if level and not book.slots_at(level) and any(spell.takes_a_slot for spell in spells):
        note = "No slots yet: set them under Slots and casting"
    return panel(
        f"Level {level}",
        h.ul(".list")[bool(book.slots_at(level)) and _slots(book, level), rows],
        tools=h.p(".hint")[note if level else "At will"],
    )


def _slots(book: Spellbook, level: int) -> h.Element:
    fewer, more = (on(use_slot, level, by).repeating() for by in (1, -1))
    return h.li[
        h.span(".grow.hint")["Slots left today"],
        button(f"Use a level {level} slot", fewer, "icon", "minus", off=not book.left_at(level)),
        h.b(".count")[book.left_at(level), h.small[f" of {book.slots_at(level)}"]],
        button(f"Free a level {level} slot", more, "icon", "plus", off=not book.used_at(level)),
    ]


@lru_cache(maxsize=ROOM_FOR_A_FULL_SHEET)
def _row(key: int, name: str, note: str, prepared: int | None) -> Markup:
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


@adjusting_move
def prepare(character: Character, tap: Tap, key: int, more: int) -> Outcome:
    return casting.prepare(character, key, more)


@adjusting_move
def use_slot(character: Character, tap: Tap, level: int, more: int) -> Outcome:
    return casting.use_slot(character, level, more)


@move
def regain(character: Character, tap: Tap, key: int) -> Outcome:
    return casting.regain(character, key)


@dialog
def edit(scene: Scene, key: int = 0) -> h.Node:
    start = shelf.start(scene, scene.character(Character), "spell", key)
    form = spells_forms.SpellForm(start.typed, start.character, key, start.thing)
    found = [] if key else shelf.offered(scene, "lionheart", "spell")
    return keeping.form_dialog(
        scene,
        "spell",
        form.saved,
        form.name,
        form,
        title="Add a spell",
        picks=shelf.picker(
            scene, found, shelf.submitting(lambda picked: on(save, 0, picked)), name=form.name
        ),
        submit=("Save" if key else "Add", on(save, key)),
        remove=on(remove, key),
    )


@move
def save(character: Character, tap: Tap, key: int, picked: str = "") -> Outcome:
    character, typed, model, _ = shelf.start(tap, character, "spell", key, picked)
    spell = spells_forms.SpellForm(typed, character, key, model).spell()
    return casting.put(character, spell) if key else casting.learn(character, spell)


@move
def remove(character: Character, tap: Tap, key: int) -> Outcome:
    return casting.remove(character, key)


@dialog
def casting_form(scene: Scene) -> h.Node:
    return dialogs.frame(
        scene,
        "Slots and casting",
        spells_forms.CastingForm(scene.typed, scene.character(Character)),
        stand_in("The rules give no table of slots, so type yours. Level 0 is at will."),
        submit=("Save", on(set_up)),
    )


@move
def set_up(character: Character, tap: Tap) -> Outcome:
    form = spells_forms.CastingForm(tap.typed, character)
    slots = [field.or_zero for field in form.slots]
    return casting.set_up(character, form.style.value, form.ability.value, slots)


def printed(character: Character) -> h.Node:
    book = character.spellbook
    rows: list[list[h.Node]] = []
    for level, spells in casting.by_level(book).items():
        slots = printing.ticks(book.slots_at(level)) if level else "at will"
        rows.append([h.b[f"Level {level}"], slots, "", ""])
        rows += [
            [
                spell.name,
                spell.uses or printing.ticks(spell.prepared * casting.is_prepared(book, spell)),
                ", ".join(_facts(character, spell)),
                spell.text,
            ]
            for spell in spells
        ]
    title = f"Spells: {book.style}, by {ABILITY_NAMES[casting.ability(character)]}"
    return bool(rows) and printing.listing(title, ("Spell", "Casts", "Dice and save", "Text"), rows)


def topic() -> Topic:
    return Topic(
        "spells",
        "Spells",
        [
            "Stand-in: Lionheart gives no rules for magic, so you type the slots of each level. "
            "Casting spends a slot of the spell’s level, and a new day frees them all. A prepared "
            "caster casts each spell as often as it was prepared, and a spontaneous one casts any. "
            "Spells of level 0 are at will.",
            f"Stand-in: A save DC is {casting.BASE_DC} + the spell’s level + the casting ability’s "
            "modifier. A spell from a wand or a scroll spends a tracker in place of a slot.",
            "A spell’s dice hold no d20, so LP cannot change them.",
        ],
    )
