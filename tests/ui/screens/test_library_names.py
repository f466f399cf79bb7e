"""Entries are found by any of their names, and read as words."""

import json
import re
from dataclasses import replace

import pytest

from tableside.core.game import GAMES, game
from tableside.library.pack import Entry, Pack
from tableside.lionheart.classes import suggested
from tableside.lionheart.magic import books, starter_spells
from tableside.lionheart.targets import TARGETS
from tableside.storage import format, packs
from tableside.storage.documents import KEPT
from tests.lionheart.classed import classed
from tests.support import MemoryDevice, hero, store_on
from tests.ui.visitor import Visitor

FORMULA = re.compile(r"[{}]|level ?[-+/*,]\S|level, at|\(level\)")
OWN_BURST = Entry(game="lionheart", kind="spell", name="Furnace burst", data={"dice": "9d4"})


def keeping(entry):
    device = MemoryDevice()
    kept = format.document(value=format.to_data(Pack(id="own", entries=(entry,))))
    device.put(f"tableside:{KEPT.key}", json.dumps(kept))
    return device


def searching(query, name="lionheart"):
    return Visitor().at(f"#/library/{name}").type({"Search the library": query})


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize(
    ("query", "found"), [("goblin", "Ditch robber"), ("skeletons", "Rattle sentry")]
)
def test_a_familiar_word_finds_a_creature(name, query, found):
    searching(query, name).sees(found, "found as")


def test_an_earlier_name_finds_a_spell():
    gm = searching("furnace burst").sees(
        "5d6 fire (growing with level to 10d6 fire)", "Reflex half"
    )
    gm.press("Fireball").sees("Also found as Furnace burst.", "It is not the game’s own.")


@pytest.mark.parametrize(("typed", "level"), [("mage armor", 1), ("Hold fast", 2)])
def test_a_typed_name_takes_the_librarys_spell(typed, level):
    player = Visitor(hero(id="a")).sheet("a", "spells").press("Add a spell")
    player.type({"Name": typed}).press("Add")
    (spell,) = player["a"].spellbook.spells
    assert (spell.level, spell.effect is not None, spell.aim is not None) == (level, True, True)


def test_a_tables_own_version_answers_to_every_name_of_the_stand_in():
    store = store_on(keeping(OWN_BURST))
    assert packs.named(store, "lionheart", "spell", "fireball")[1] == OWN_BURST
    assert "Fireball" not in [entry.name for _, entry in packs.offered(store, "lionheart", "spell")]


def test_keeping_an_entry_again_keeps_its_other_names():
    store = store_on(keeping(replace(OWN_BURST, other_names=("Big bang",))))
    assert packs.kept_with(store, OWN_BURST).entries[0].other_names == ("Big bang",)


@pytest.mark.parametrize("name", GAMES)
def test_each_page_says_once_that_it_holds_stand_ins(name):
    for kind in game(name).kinds:
        words = Visitor().at(f"#/library/{name}/{kind}").words
        assert words.count("Stand-in") == bool(packs.starter(name, kind).entries)


def test_no_line_of_the_library_shows_a_formula():
    assert [e.about for e in packs.starter("lionheart").entries if FORMULA.search(e.about)] == []
    (growing,) = starter_spells.find("shield of faith").effect.modifiers
    assert TARGETS.written(growing) == "+2 (growing with level to +5) deflection on armour class"


def test_a_page_of_several_packs_says_which_are_stand_ins():
    gm = Visitor(local=keeping(OWN_BURST)).at("#/library/lionheart/spell")
    gm.sees("My library", "This goes for the entries with no pack named.")


@pytest.mark.parametrize("name", ["Bard", "Cleric", "Monk", "Paladin", "Rogue", "Wizard"])
def test_no_tab_of_a_sheet_shows_a_formula(name, store):
    def library(kind, called):
        return packs.copied(*packs.named(store, "lionheart", kind, called))

    made = classed(name, 9, Int=16, Wis=16, Cha=16)
    for caster in books.casting_classes(made):
        made = suggested.spells(made, caster, library).character
    player = Visitor(replace(made, id="a"))
    for tab in ("", "spells", "gear", "levels", "print"):
        assert FORMULA.findall(player.sheet("a", tab).words) == []
