"""An unchanged copy of Stunned stops its bearer, wherever an earlier format kept it."""

import json

import pytest

from tableside.lionheart.sheet.common_effects import EFFECTS
from tableside.storage import format
from tableside.storage.migrations.to_4 import conditions
from tests.support import MemoryDevice, hero, store_on

OFF_GUARD = [{"target": "armour class", "amount": -2}, {"target": "flat-footed", "amount": 1}]
STUNNED = {"name": "Stunned", "modifiers": OFF_GUARD}


@pytest.mark.parametrize("held", ["effects", "ended"])
@pytest.mark.parametrize(("modifiers", "stops"), [(OFF_GUARD, True), (OFF_GUARD[:1], False)])
def test_only_an_unchanged_copy_on_a_sheet_gains_the_behaviour(held, modifiers, stops):
    data = format.to_data(hero(id="a")) | {held: [STUNNED | {"key": 1, "modifiers": modifiers}]}
    device = MemoryDevice()
    save = {"format": 3, "game": "lionheart", "character": data}
    device.put("tableside:character:a", json.dumps(save))
    (effect,) = getattr(store_on(device).character("a"), held)
    assert (effect.stops_actions, effect.only_the_living) == (stops, stops)
    assert (effect.modifiers == EFFECTS["Stunned"].modifiers) == stops


def test_a_packs_effect_and_spell_gain_it_and_an_item_of_that_name_does_not():
    entries = [
        {"kind": "effect", "data": STUNNED},
        {"kind": "spell", "data": {"name": "Clap", "effect": STUNNED}},
        {"kind": "item", "data": STUNNED},
    ]
    effect, spell, item = conditions.migrate({"value": {"entries": entries}}, "pack:p")["value"][
        "entries"
    ]
    assert effect["data"]["stops_actions"]
    assert spell["data"]["effect"]["stops_actions"]
    assert item["data"] == STUNNED
