"""Draw the tiles that cast spells and use potions, and the forms that keep spells."""

import htpy as h

from tableside.core import keyed
from tableside.core.keyed import Reference
from tableside.core.refusal import why_not
from tableside.lionheart.at_table import powers
from tableside.lionheart.character import Character, Outcome
from tableside.lionheart.magic import books, spellcraft

from ...parts.library import keep_entry, shelf
from ...parts.powers import card
from ...parts.sheet import view_cache
from ...parts.sheet.effects import started_by_casting
from ...runtime import Scene, Tap, adjusting_move, dialog, move, on
from ...widgets import button, dialogs, link, notice, numbers, panel, stand_in
from . import spells_forms


@view_cache.section
def section(character: Character) -> h.Node:
    """Draw what can be cast today. A prepared caster's other spells wait on their own tab."""
    book = character.spellbook
    tiles = [card.tile(power, None) for power in powers.of_specials(character)]
    tiles += [
        card.tile(power, on(explain, Reference(power.key).key))
        for power in powers.of_spells(character)
    ]
    casters = books.casters(character)
    left = [
        _slots_left(character, caster, len(books.casting_classes(character)) > 1)
        for caster in casters
    ]
    if book.spells and not tiles:
        go = link("Prepare some", f"#/character/{character.id}/spells")
        return notice("No spell is prepared.", "", go)
    tools = h.div(".slots-left")[left]
    title = "Spells" if book.spells else "Special attacks"
    return bool(tiles) and panel(title, h.div(".tiles.spells")[tiles], tools=tools, style="bare")


def potions(character: Character) -> h.Node:
    """These follow HP, so they are drawn afresh."""
    held = powers.of_items(character)
    tiles = h.div(".tiles.spells")[[card.tile(power, None) for power in held]]
    gifts = [card.give_button(power) for power in held if power.is_potion]
    tools = h.div(".row")[gifts] if gifts else None
    return bool(held) and panel("Potions and wands", tiles, tools=tools, style="bare")


def _slots_left(character: Character, caster: str, named: bool) -> h.Node:
    book = books.of(character, caster)
    slots = [
        f"level {n}: {book.left_at(n)} of {count}" for n, count in enumerate(book.slots, 1) if count
    ]
    lead = f"{caster} slots" if named and caster else "Slots"
    return bool(slots) and h.p(".hint")[f"{lead} left at ", " · ".join(slots)]


@dialog
def explain(scene: Scene, key: int) -> h.Node:
    """Show a spell's facts, and how its DC is made up."""
    character = scene.character(Character)
    spell = keyed.find(character.spellbook.spells, key)
    power = powers.of_spell(character, spell)
    dc = spellcraft.save_dc(character, spell)._replace(working="Save DC")
    return numbers.explanation(
        scene,
        spell.name,
        "spells",
        h.p(".hint")[" · ".join([f"Level {spell.level}", *power.facts])],
        spell.text and h.p(".prose")[spell.text],
        started_by_casting(character, spell.effect),
        power.dc is not None and numbers.breakdown(dc),
        also=[
            not why_not(spellcraft.regain, character, key)
            and button("Regain a cast", on(regain, key), "", "rotate-ccw"),
            button("Edit", on(edit, key), "", "pencil"),
        ],
    )


@adjusting_move
def prepare(character: Character, tap: Tap, key: int, more: int) -> Outcome:
    """Prepare a spell more times, or fewer."""
    return spellcraft.prepare(character, key, more)


@adjusting_move
def use_slot(character: Character, tap: Tap, level: int, more: int, caster: str = "") -> Outcome:
    """Mark slots as used, or free them."""
    return spellcraft.use_slot(character, level, more, caster)


@move
def regain(character: Character, tap: Tap, key: int) -> Outcome:
    """Give back one cast of a spell."""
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
    """Open the form for a spell, with the library's to pick from if it is new."""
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
    """Save the spell in the form, or the one that was `picked`."""
    character, form = _form(tap, key, caster, picked)
    spell = form.spell()
    return spellcraft.put(character, spell) if key else spellcraft.learn(character, spell)


@move
def remove(character: Character, tap: Tap, key: int) -> Outcome:
    """Forget a spell."""
    return spellcraft.remove(character, key)


@dialog
def casting_form(scene: Scene) -> h.Node:
    """Open the form that sets slots and a casting ability by hand."""
    return dialogs.frame(
        scene,
        "Slots and casting",
        spells_forms.CastingForm(scene.typed, scene.character(Character)),
        stand_in("The rules give no table of slots, so type yours. Level 0 is at will."),
        submit=("Save", on(set_up)),
    )


@move
def set_up(character: Character, tap: Tap) -> Outcome:
    """Save the slots and casting ability that were typed."""
    form = spells_forms.CastingForm(tap.typed, character)
    slots = [field.or_zero for field in form.slots]
    return spellcraft.set_up(character, form.style.value, form.ability.value, slots)
