"""Copies of LiMa's starter spells and abilities, saved in earlier formats, gain their aims."""

import pytest

from tableside.library import starters
from tableside.library.pack import Pack
from tableside.storage import format, packs


def earlier(kind, name, **changes):
    data = starters.in_pack_file("lima", kind)[name]
    return {field: value for field, value in data.items() if field != "aim"} | changes


@pytest.mark.parametrize(
    ("changes", "reach"), [({}, "several"), ({"cost": 90}, "several"), ({"damage": "1d6"}, None)]
)
def test_a_heros_spell_gains_its_aim_unless_what_it_does_was_changed(changes, reach):
    blast = earlier("spell", "Furnace blast", **changes) | {"name": "Furnace blast", "key": 1}
    hero = {"name": "Ash", "stats": dict.fromkeys(("STR", "AGI", "CON", "INT", "WIL"), 5)}
    save = {"format": 3, "game": "lima", "character": hero | {"powers": [blast]}}
    (power,) = format.character_from_data(format.migrated(save)).powers
    assert (power.aim and power.aim.reach) == reach


def test_a_packs_ability_gains_its_aim():
    data = earlier("ability", "Second wind")
    entry = {"game": "lima", "kind": "ability", "name": "Second wind", "data": data}
    written = format.migrated({"format": 3, "pack": {"id": "old", "entries": [entry]}})
    (entry,) = format.from_data(written["pack"], Pack, "pack").entries
    assert packs.built(entry).aim.reach == "user"
