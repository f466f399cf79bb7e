from dataclasses import replace

import pytest

from tableside.core import effects, trackers
from tableside.core.entries import Effect, Tracker
from tableside.core.modifiers import Modifier, from_changes
from tableside.core.refusal import Refusal, why_not
from tableside.lionheart import after_roll, points, rolls
from tableside.lionheart.facts.spellbook import Spell
from tableside.lionheart.magic import spellcraft
from tableside.storage import format
from tests.support import faces, hero
from tests.table.casting import alone, used

BURN = Spell(name="Burn", dice="2d4[fire]", has_save=True)


def caster(*spells, style="spontaneous"):
    made = spellcraft.set_up(hero(), style, "Int", [2, 1]).character
    made = trackers.put(made, Tracker(name="Wand", maximum=50, left=1)).character
    for spell in spells:
        made = spellcraft.put(made, spell).character
    return made


def cast(character, key=1):
    spellcraft.afford(character, key)
    return used(character, f"spell {key}", 1, 2)


def test_a_cast_spends_a_slot_rolls_its_dice_and_offers_no_lp():
    ada = caster(BURN)
    ada = rolls.roll(ada, rolls.ability_test(ada, "Str"), faces(9)).character
    paid, rolled = alone(ada, "spell 1", 3, 4).outcomes
    after = rolled.character
    assert paid.told == "Ada casts Burn, DC 11 for half. 1 of 2 level 1 slots left."
    assert rolled.told == "Burn damage: 7 (2d4[fire]: 3, 4)."
    assert after.last_damage.total == 7
    assert why_not(after_roll.afford, after, 1)
    assert why_not(cast, cast(after)) == "No level 1 slot is left."


def test_the_save_dc_follows_level_ability_and_modifiers():
    cunning = Effect(
        name="Cunning", modifiers=(*from_changes({"Int": 4}), Modifier("spell DCs", 1))
    )
    ada = effects.put(caster(), cunning).character
    assert spellcraft.save_dc(ada, replace(BURN, level=3)).value == 10 + 3 + 2 + 1


def test_a_prepared_spell_is_cast_as_often_as_it_was_prepared():
    ada = caster(BURN, Spell(name="Sleep", prepared=1), style="prepared")
    assert why_not(cast, ada) == "Burn is not prepared."
    ada = spellcraft.prepare(ada, 1).character
    assert why_not(spellcraft.prepare, ada, 1) == "Every level 1 slot has a spell prepared in it."
    ada = cast(ada)
    assert [spellcraft.casts_left(ada, spell) for spell in ada.spellbook.spells] == [0, 1]
    again = spellcraft.prepare(spellcraft.prepare(ada, 1, -1).character, 1).character
    assert why_not(cast, again) == "Burn is used up for today."
    for restored in (points.new_day(ada).character, spellcraft.regain(ada, 1).character):
        assert [spellcraft.casts_left(restored, s) for s in restored.spellbook.spells] == [1, 1]
        assert restored.spellbook.left_at(1) == 2


def test_wands_and_cantrips_take_no_slot():
    ada = caster(replace(BURN, uses="Wand"), Spell(name="Light", level=0), style="prepared")
    ada = cast(cast(cast(ada), 2), 2)
    assert ada.spellbook.used == ()
    assert why_not(cast, ada) == "Wand: none left."
    renamed = trackers.put(ada, replace(ada.trackers[0], name="Staff")).character
    assert renamed.spellbook.spells[0].uses == "Staff"


def test_a_cast_heals_and_starts_its_effect_once():
    glow = Effect(name="Glow", lasts="rounds", left=5)
    ada = caster(Spell(name="Mend", dice="1d8", heals=True, effect=glow))
    after = used(replace(cast(ada), damage=8), "spell 1", 6, on_self=True)
    assert (after.damage, [(e.name, e.left) for e in after.effects]) == (2, [("Glow", 5)])
    assert format.character_from_data(format.character_to_data(after)) == after


def test_a_forgotten_spell_s_key_is_not_used_again():
    ada = spellcraft.put(spellcraft.remove(caster(BURN), 1).character, BURN).character
    with pytest.raises(Refusal, match="no longer on the sheet"):
        cast(ada, 1)


def test_slots_are_marked_by_hand():
    ada = spellcraft.use_slot(caster(), 2).character
    assert why_not(spellcraft.use_slot, ada, 2) == "No level 2 slot is left."
    assert why_not(spellcraft.use_slot, ada, 1, -1) == "No level 1 slot is used."
    assert why_not(spellcraft.use_slot, ada, 3) == "There are no level 3 slots yet."
