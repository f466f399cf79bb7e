"""The tiles that cast spells and use potions, and the forms that keep spells."""

import htpy as h
from markupsafe import Markup

from tableside.core import keyed
from tableside.core.refusal import why_not
from tableside.core.words import number
from tableside.lionheart.character import Character, Outcome
from tableside.lionheart.facts.possessions import Item
from tableside.lionheart.facts.spellbook import Spell
from tableside.lionheart.magic import books, consumables, spellcraft

from ...parts.library import keep_entry, shelf
from ...parts.sheet import view_cache
from ...parts.sheet.effects import present_turn, started_by_casting
from ...runtime import Scene, Tap, action, adjusting_move, dialog, move, on
from ...widgets import button, dialogs, link, notice, numbers, panel, stand_in
from . import spells_forms


@view_cache.section
def section(character: Character) -> h.Node:
    """What can be cast today. A prepared caster's other spells wait on their own tab."""
    book = character.spellbook
    ready = [s for s in book.spells if s.prepared or not spellcraft.is_prepared(book, s)]
    tiles = [_tile(character, spell) for spell in sorted(ready, key=_place)]
    casters = books.casters(character)
    left = [
        _slots_left(character, caster, len(books.casting_classes(character)) > 1)
        for caster in casters
    ]
    if book.spells and not tiles:
        go = link("Prepare some", f"#/character/{character.id}/spells")
        return notice("No spell is prepared.", "", go)
    tools = h.div(".slots-left")[left]
    return bool(tiles) and panel("Spells", h.div(".tiles.spells")[tiles], tools=tools, style="bare")


def potions(character: Character) -> h.Node:
    """These follow HP, so they are drawn afresh."""
    tiles = [_item_tile(character, item) for item in consumables.at_hand(character)]
    return bool(tiles) and panel("Potions and wands", h.div(".tiles.spells")[tiles], style="bare")


def _place(spell: Spell) -> tuple[bool, int]:
    """What costs nothing, and so seldom decides a fight, comes last."""
    return not (spell.level or spell.uses), spell.level


def _slots_left(character: Character, caster: str, named: bool) -> h.Node:
    book = books.of(character, caster)
    slots = [
        f"level {n}: {book.left_at(n)} of {count}" for n, count in enumerate(book.slots, 1) if count
    ]
    lead = f"{caster} slots" if named and caster else "Slots"
    return bool(slots) and h.p(".hint")[f"{lead} left at ", " · ".join(slots)]


def _item_tile(character: Character, item: Item) -> Markup:
    note = " · ".join(consumables.facts(character, item)) or item.text[:60]
    refusal = why_not(consumables.afford, character, item.key)
    return numbers.tile(
        item.name, f"×{consumables.uses_left(item)}", on(use, item.key), None, note, refusal
    )


@move
def use(character: Character, tap: Tap, key: int) -> Outcome:
    return consumables.use(character, key, tap.dice, present_turn(tap, character))


def _tile(character: Character, spell: Spell) -> Markup:
    left = spellcraft.casts_left(character, spell)
    return numbers.tile(
        spell.name,
        "" if left is None else f"×{left}",
        on(cast, spell.key),
        on(explain, spell.key),
        " · ".join(filter(None, [_cost(character, spell), *facts(character, spell)])),
        "none left" if left == 0 else why_not(spellcraft.afford, character, spell.key),
    )


def _cost(character: Character, spell: Spell) -> str:
    if spell.uses:
        return spends(spell)
    is_one_of_several = len(books.casting_classes(character)) > 1 and spell.caster
    return f"{spell.caster.lower() if is_one_of_several else 'level'} {spell.level}"


def spends(spell: Spell) -> str:
    """Its tracker, unless that has the same name."""
    return spell.uses * (spell.uses != spell.name)


def facts(character: Character, spell: Spell) -> list[str]:
    save = f"DC {number(spellcraft.save_dc(character, spell).value)}" if spell.has_save else ""
    return [*filter(None, [spell.written_dice, save])]


@action
def cast(tap: Tap, key: int) -> None:
    character = tap.character(Character)
    spell = keyed.find(character.spellbook.spells, key)
    outcome = spellcraft.cast(character, key, tap.dice, present_turn(tap, character))
    tap.commit(outcome, quietly=bool(spell.dice) and not spell.effect)  # its card shows the rest


@dialog
def explain(scene: Scene, key: int) -> h.Node:
    character = scene.character(Character)
    spell = keyed.find(character.spellbook.spells, key)
    dc = spellcraft.save_dc(character, spell)._replace(working="Save DC")
    return numbers.explanation(
        scene,
        spell.name,
        "spells",
        h.p(".hint")[" · ".join([f"Level {spell.level}", *facts(character, spell)])],
        spell.text and h.p(".prose")[spell.text],
        started_by_casting(character, spell.effect),
        spell.has_save and numbers.breakdown(dc),
        also=[
            not why_not(spellcraft.regain, character, key)
            and button("Regain a cast", on(regain, key), "", "rotate-ccw"),
            button("Edit", on(edit, key), "", "pencil"),
        ],
    )


@adjusting_move
def prepare(character: Character, tap: Tap, key: int, more: int) -> Outcome:
    return spellcraft.prepare(character, key, more)


@adjusting_move
def use_slot(character: Character, tap: Tap, level: int, more: int, caster: str = "") -> Outcome:
    return spellcraft.use_slot(character, level, more, caster)


@move
def regain(character: Character, tap: Tap, key: int) -> Outcome:
    return spellcraft.regain(character, key)


def _form(
    scene: Scene, key: int, caster: str, picked: str = ""
) -> tuple[Character, spells_forms.SpellForm]:
    character, typed, model, _ = shelf.start(
        scene, scene.character(Character), "spell", key, picked
    )
    model = model and books.for_caster(character, model, caster)
    return character, spells_forms.SpellForm(typed, character, key, model, caster)


@dialog
def edit(scene: Scene, key: int = 0, caster: str = "") -> h.Node:
    form = _form(scene, key, caster)[1]
    found = [] if key else shelf.offered(scene, "lionheart", "spell")
    return keep_entry.form_dialog(
        scene,
        "spell",
        form.saved,
        form.name,
        form,
        title="Add a spell",
        picks=shelf.picker(
            scene,
            found,
            shelf.submitting(lambda picked: on(save, 0, caster, picked)),
            name=form.name,
        ),
        submit=("Save" if key else "Add", on(save, key, caster)),
        remove=on(remove, key),
    )


@move
def save(character: Character, tap: Tap, key: int, caster: str, picked: str = "") -> Outcome:
    character, form = _form(tap, key, caster, picked)
    spell = form.spell()
    return spellcraft.put(character, spell) if key else spellcraft.learn(character, spell)


@move
def remove(character: Character, tap: Tap, key: int) -> Outcome:
    return spellcraft.remove(character, key)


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
    return spellcraft.set_up(character, form.style.value, form.ability.value, slots)
