"""Facts that format 3 kept only in words are stored, and no longer follow the words."""

from dataclasses import replace

import pytest

from tableside.core import effects, keyed
from tableside.core.entries import Effect
from tableside.core.modifiers import Modifier
from tableside.core.refusal import Refusal
from tableside.core.rolls import rolled_initiative
from tableside.lima import purchases, tasks
from tableside.lima import rolls as lima
from tableside.lionheart import rolls, weapons
from tableside.lionheart.edits import equipment, features
from tableside.lionheart.facts.nature import Protection
from tableside.lionheart.facts.possessions import Feature, Item, Weapon
from tableside.lionheart.sheet import common_effects, health, regrowth
from tableside.storage import format
from tests.support import adventurer, faces, hero

NEW = {"is_initiative", "is_tactic", "stops_regeneration", "follows_level", "heft", "choice_of"}


def as_format_3(data):
    if isinstance(data, list):
        return [as_format_3(entry) for entry in data]
    if not isinstance(data, dict):
        return data
    new = NEW | {"level"} if "bought" in data else NEW
    return {name: as_format_3(value) for name, value in data.items() if name not in new}


def reopened(character):
    saved = as_format_3(format.character_to_data(character))
    return format.character_from_data(format.migrated({"format": 3, **saved}))


def troll():
    return regrowth.stop(hero(protection=Protection(regeneration=5))).character


def test_an_old_lionheart_save_gains_its_facts():
    raging = common_effects.start(troll(), "Rage").character
    opened = reopened(rolls.roll(raging, rolls.initiative_test(raging), faces(9)).character)
    assert opened.last_roll.is_initiative
    assert not health.is_regenerating(opened)
    assert keyed.named(opened.effects, "Rage").is_tactic
    assert [tracker.follows_level for tracker in opened.trackers] == [True]


def test_an_old_lima_save_gains_its_facts():
    bought = purchases.buy(adventurer(), "STR").character
    opened = reopened(lima.attempt(bought, tasks.initiative(bought), faces(9)).character)
    assert opened.last_roll.is_initiative
    assert opened.ledger[-1].level == opened.stats["STR"]


def test_a_check_that_is_called_initiative_is_not_one():
    rolled = rolls.roll(hero(), rolls.plain_test(2).called("Initiative"), faces(9)).character
    assert rolled_initiative(rolled) is None


def test_regeneration_stays_stopped_under_another_name():
    burnt = troll()
    renamed = effects.put(burnt, replace(burnt.effects[0], name="Burnt")).character
    assert not health.is_regenerating(renamed)
    assert regrowth.regained(renamed) == 0 < renamed.protection.regeneration


def test_a_tactic_is_known_whatever_it_is_called():
    down = health.at_hp(hero(), -2, stable=False)
    common_effects.refuse_to_start(down, Effect(name="Flanking"))
    with pytest.raises(Refusal):
        common_effects.refuse_to_start(down, replace(common_effects.TACTICS[0], name="Rush"))


def test_a_correction_repays_a_purchase_whatever_its_reason_says():
    before = adventurer()
    bought = purchases.buy(before, "STR").character
    *earlier, line = bought.ledger
    reworded = replace(bought, ledger=(*earlier, replace(line, reason="Training")))
    corrected = purchases.correct_points(reworded, {"STR": before.stats["STR"]}, "A slip")
    assert corrected.character.sp == before.sp


def duellist():
    finesse = Feature(name="Weapon finesse", modifiers=(Modifier("finesse", 1),))
    nimble = replace(hero(), base={**hero().base, "Dex": 18})
    rapier = Item(name="Old rapier", weapon=Weapon(damage="1d6", types=("piercing",)))
    return equipment.put(features.put(nimble, finesse).character, rapier).character


def ability_to_hit(character):
    return weapons.attacks(character)[0].bonus.parts[1].label


def test_a_weapon_keeps_its_heft_under_any_name():
    for opened in (duellist(), reopened(duellist())):
        renamed = equipment.put(opened, replace(opened.items[0], name="Needle")).character
        assert (ability_to_hit(renamed), renamed.unlogged) == ("Dexterity 18", "")


def test_a_feat_for_one_weapon_is_known_under_any_name():
    focus = Feature(name="Weapon focus", for_a_weapon=True)
    assert not features.has_taken(duellist(), focus)
    focused = features.put(duellist(), focus).character
    for opened in (focused, reopened(focused)):
        renamed = features.put(opened, replace(opened.features[-1], name="Drilled")).character
        assert features.has_taken(renamed, focus)


@pytest.mark.parametrize(
    ("notes", "cr"), [("CR 12\nSly", 12), ("CR 1/2", 0.5), ("Not CR 3", None), ("CR 100", None)]
)
def test_a_cr_at_the_head_of_the_notes_is_stored(notes, cr):
    opened = reopened(hero(role="enemy", notes=notes))
    assert (opened.cr, opened.notes) == (cr, notes)
