import re
from dataclasses import replace

import pytest

from tableside.core.copies import Copy, Reward
from tableside.core.game import GAMES, game
from tableside.core.refusal import Refusal
from tableside.library import catalogue
from tableside.library.pack import Entry, Pack
from tableside.lionheart import weapons
from tableside.lionheart.sheet import common_effects
from tableside.lionheart.stand_ins import basics, common_arms
from tableside.storage import packs
from tests.support import sample_party


def things(name, kind):
    return {e.name: packs.built(e) for e in packs.starter(name).entries if e.kind == kind}


@pytest.mark.parametrize("name", GAMES)
def test_a_starter_pack_can_all_be_taken_and_its_creatures_break_no_rule(name):
    packs.check(packs.starter(name))
    creatures = things(name, "creature").values()
    assert packs.starter(name).stand_in and len(creatures) == 12
    assert [warning for c in creatures for warning in game(name).warnings(c)] == []


def test_every_starter_attack_rolls_damage():
    for creature in things("lionheart", "creature").values():
        assert {bool(attack.dice) for attack in weapons.attacks(creature)} == {True}


def test_the_engines_tables_come_through_the_pack_unchanged():
    assert things("lionheart", "effect") == common_effects.EFFECTS
    assert things("lionheart", "class") == basics.CLASSES
    assert things("lionheart", "race").items() >= basics.RACES.items()
    assert things("lionheart", "item").items() >= common_arms.ALL.items()


@pytest.mark.parametrize("hero", sample_party(), ids=lambda hero: hero.id)
def test_whatever_a_sample_has_can_be_kept_and_taken(hero):
    owned = [("creature", hero), *(("item", item) for item in hero.items)]
    owned += [("effect", effect) for effect in hero.effects]
    if hero.game == "lima":
        owned += [*(("skill", s) for s in hero.skills), *((p.kind, p) for p in hero.powers)]
    else:
        owned += [("race", hero.race), *(("ability", feature) for feature in hero.features)]
        owned += [("spell", spell) for spell in hero.spellbook.spells]
    for kind, thing in owned:
        entry = packs.entry_of(hero.game, kind, thing, hero)
        packs.check(Pack(entries=(entry,)))
        assert packs.built(entry) == catalogue.detach(hero.game, thing)


def test_a_kept_creature_is_unhurt_and_belongs_to_no_one():
    hurt = replace(sample_party()[0], damage=9, round=3, lp=0)
    kept = packs.built(packs.entry_of(hurt.game, "creature", hurt))
    assert (kept.id, kept.role, kept.damage, kept.round, kept.lp > 0) == ("", "enemy", 0, 0, True)


def test_a_creature_kept_from_a_players_copy_holds_none_of_their_rewards():
    reward = Reward(id="a1", kind="award", amount=3, words="a secret")
    copy = replace(sample_party()[0], copy=Copy(at=1, waiting=(reward,)), slips_taken=(reward.id,))
    assert (
        packs.entry_of(copy.game, "creature", copy).data.keys().isdisjoint(["copy", "slips_taken"])
    )


@pytest.mark.parametrize(
    ("name", "kind", "data", "fault"),
    [
        ("lima", "class", {}, "is of a kind that its game does not have"),
        ("lima", "skill", {"stat": "LUCK"}, "data.stat: This should be one of"),
        ("lima", "race", {"modifiers": [{"target": "Dex", "amount": 1}]}, "“Dex”"),
        ("lima", "spell", {"uses": "Pearls"}, "spends Pearls, which is not among its trackers"),
        ("lionheart", "class", {"ranks": 2}, "data.hit_die: This field is missing"),
        ("lionheart", "effect", {"modifiers": [{"target": "luck", "amount": 1}]}, "“luck”"),
        ("lionheart", "creature", {"building": True}, "is not finished"),
    ],
)
def test_a_refusal_names_the_entry_and_its_fault(name, kind, data, fault):
    with pytest.raises(Refusal, match=f"^The {kind} Odd.*{re.escape(fault)}"):
        packs.check(Pack(entries=(Entry(game=name, kind=kind, name="Odd", data=data),)))
