"""The one rule by which every power lands."""

from dataclasses import replace
from fractions import Fraction

import pytest

from tableside import lionheart
from tableside.core.entries import Effect
from tableside.core.modifiers import Modifier
from tableside.core.powers import Aim, Power
from tableside.core.refusal import Refusal
from tableside.core.repeat_saves import RepeatSave
from tableside.lima.character import Power as LimaPower
from tableside.lionheart import after_roll
from tableside.lionheart.facts.nature import Protection, Special
from tableside.lionheart.facts.possessions import Item, Weapon
from tableside.lionheart.facts.spellbook import Spell, Spellbook
from tableside.lionheart.sheet.common_effects import EFFECTS
from tableside.table import aim, attacks, battle, cast_words, powers
from tableside.table.casts import Target
from tests.support import adventurer, faces, hero
from tests.table.casting import alone, area, cast
from tests.table.fights import attacked, hurt, table

SEVERAL = Aim(reach="several", test="negates", save="Will")
POISON = Effect(name="Poison", repeat_save=RepeatSave(save="Fortitude", dice="1d2", ability="Str"))


def caster(role="player", **spell):
    """Cy has +0 with a ray, and casts the spell at will."""
    book = Spellbook(spells=(Spell(key=1, name="Hex", level=0, **spell),))
    return hero(id="c", name="Cy", role=role, spellbook=book)


def orc(id, levels=1, **facts):
    made = hero(id=id, name=f"Orc {id}", role="enemy", **facts)
    return replace(made, levels=made.levels * levels)


def effects_of(party, id):
    return [effect.name for effect in party.characters[id].effects]


def spending(party, id, bonus, *shown):
    party = party._replace(outcomes=())
    return party.after(after_roll.spend(party.characters[id], bonus, faces(*shown)))


def test_an_area_is_halved_by_each_ones_save_before_their_defences():
    said = [Target(id="e", verdict="saved"), Target(id="t", verdict="failed")]
    party = area(table(), [Target(id="a"), Target(id="b"), *said], "9[fire]", 15, (14, 12))
    assert [hurt(party, id) for id in "abet"] == [4, 7, 2, 9]


def test_sleep_takes_the_weakest_within_its_hit_dice_and_passes_over_the_lifeless():
    sleep = caster(aim=replace(SEVERAL, most_hit_dice=4), effect=EFFECTS["Asleep"], dc="14")
    bones = orc("z", protection=Protection(lifeless=True))
    party = table(sleep, orc("x", 3), orc("y", 2), orc("w"), bones)
    present = party.among("cxywz")
    likely = aim.likely_targets(powers.find(sleep, "spell 1"), sleep, present)
    assert [c.id for c in likely] == ["w", "y"]
    party = cast(party, "c", "spell 1", "xywz", 2, 19)
    verdicts = [target.verdict for target in party.table.casts[-1].targets]
    assert verdicts == ["too strong", "failed", "saved", "immune"]
    assert [effects_of(party, id) for id in "xywz"] == [[], ["Asleep"], [], []]


def test_a_bought_save_takes_back_an_effect_and_its_poison():
    snake = caster("enemy", aim=replace(SEVERAL, save="Fortitude"), effect=POISON, dc="15")
    party = cast(table(snake), "c", "spell 1", "a", 11, 2)
    assert effects_of(party, "a") == ["Poison", "Str damage"]
    assert party.characters["a"].effects[0].repeat_save.dc == 15
    assert effects_of(spending(party, "a", 1), "a") == []


@pytest.mark.parametrize(
    ("test", "face", "damage", "is_dazed"),
    [
        ("half", 20, 3, False),
        ("negates", 20, 0, False),
        ("partial", 20, 6, False),
        ("half", 1, 6, True),
    ],
)
def test_what_each_kind_of_save_avoids(test, face, damage, is_dazed):
    spell = caster(dice="1d6", aim=Aim(test=test), effect=EFFECTS["Dazed"])
    party = cast(table(spell, orc("x")), "c", "spell 1", "x", 6, face)
    assert (hurt(party, "x"), effects_of(party, "x") == ["Dazed"]) == (damage, is_dazed)


def test_each_ray_rolls_to_hit_and_lp_can_turn_a_miss():
    rays = caster(dice="1d6[fire]", aim=Aim(test="touch", rays="2"))
    party = table(rays, orc("x"), orc("y"))
    power = powers.find(rays, "spell 1")
    miss = aim.defence(power, party.characters["x"]) - power.bonus - 1
    assert aim.chance_to_land(power, party.characters["x"]) == Fraction(20 - miss, 20)
    party = cast(party, "c", "spell 1", "xy", miss, 18, 4)
    assert [hurt(party, id) for id in "xy"] == [0, 4]
    assert [hurt(spending(party, "c", 1, 5), id) for id in "xy"] == [5, 4]
    with pytest.raises(Refusal, match="has 2 rays"):
        cast(party, "c", "spell 1", "xyt")


@pytest.mark.parametrize(("dodge", "damage"), [(19, 0), (2, 3)])
def test_someone_with_no_armour_class_dodges_a_ray(dodge, damage):
    ray = caster("enemy", dice="1d6[fire]", aim=Aim(test="touch"))
    assert hurt(cast(table(ray), "c", "spell 1", "b", 12, 5, dodge), "b") == damage


def test_positive_energy_heals_the_living_and_harms_the_undead():
    channel = Aim(reach="several", side="friends", test="half", save="Will", energy="positive")
    cleric = caster(dice="1d6", heals=True, aim=channel)
    party = table(cleric, hero(id="a", damage=9), orc("z", protection=Protection(undead=True)))
    likely = aim.likely_targets(powers.find(cleric, "spell 1"), cleric, party.seated)
    party = cast(party, "c", "spell 1", [c.id for c in likely], 6, 20)
    assert [hurt(party, id) for id in "azt"] == [3, 3, 0]


def test_healing_is_for_the_dying_first():
    cleric = caster(dice="1d8", heals=True)
    present = [
        cleric,
        orc("x", damage=30),
        replace(orc("f", 5, damage=20), role="ally"),
        hero(id="a", damage=12),
    ]
    assert aim.likely_targets(powers.find(cleric, "spell 1"), cleric, present) == [present[3]]


def test_an_effect_on_a_friend_has_its_casters_strength_and_rolled_length():
    ward = Effect(name="Ward", modifiers=(Modifier("armour class", formula="level"),))
    spell = caster(effect=ward, aim=Aim(side="friends", rounds="1d4+{level}"))
    party = cast(table(replace(spell, levels=spell.levels * 3)), "c", "spell 1", "ab", 2)
    (given,) = party.characters["a"].effects
    assert (given.left, lionheart.statistic(party.characters["a"], "ac").value) == (5, 14)
    assert effects_of(party, "b") == []  # LiMa has no armour class


def test_a_lima_power_harms_the_foe_and_heals_the_friend():
    drain = LimaPower(key=1, name="Drain", damage="1d6[fire]", healing="1d4")
    party = table(adventurer(id="b", powers=(drain,), damage=5))
    party = cast(party, "b", "power 1", "tb", 10, 3, 6)
    assert [hurt(party, id) for id in "tb"] == [6, 2]


def test_a_breath_weapon_says_when_it_is_back():
    breath = Special(name="breath", dice="1d6", dc=12, aim=Aim(test="half", recharge="1d4"))
    party = battle.join(table(orc("x", specials=(breath,))), {"x": 9, "a": 1}, faces())
    party = cast(party, "x", "special 0", "a", 4, 2, 2)
    assert powers.find(party.characters["x"], "special 0").why_not == "Breath is back in 2 rounds."
    for _ in range(3):
        party = battle.next_turn(party)
    before, party = party.table, battle.next_turn(party._replace(outcomes=()))
    assert "Orc x’s Breath is back." in battle.news(before, party)
    assert powers.find(party.characters["x"], "special 0").why_not == ""


def test_a_hit_offers_its_riders_once_and_a_miss_offers_none():
    grab = Special(name="grab", aim=Aim(test="manoeuvre"), effect=EFFECTS["Grappled"], bonus=4)
    bite = Item(key=1, name="Bite", weapon=Weapon(damage="1d4", on_hit=(grab,)))
    party = table(orc("x", items=(bite,)))
    assert attacks.riders(attacked(party, "x", "a", 2)) == []
    party = attacked(party, "x", "a", 15, 1)
    (power,) = attacks.riders(party)
    party = cast(attacks.with_rider_used(party, "x", power), "x", power.key, "a", 10)
    assert (effects_of(party, "a"), attacks.riders(party)) == (["Grappled"], [])


@pytest.mark.parametrize(("shown", "damage"), [((5,), 0), ((6, 3), 3)])
def test_a_power_with_no_owner_rolls_its_own_attack(shown, damage):
    dart = Power(name="Dart", aim=Aim(test="attack"), bonus=5, damage="1d4")
    assert hurt(powers.use(table(), dart, [Target(id="a")], faces(*shown)), "a") == damage


def test_with_no_table_a_power_is_announced():
    fireball = caster(
        dice="2d6[fire]", aim=Aim(reach="several", test="half", save="Reflex"), dc="16"
    )
    party = alone(fireball, "spell 1", 6, 5)
    assert (
        cast_words.summary(party, party.table.casts[-1]) == "Hex: 11 fire, Reflex DC 16 for half."
    )
    assert party.table.log == ()


def test_powers_give_their_dc_and_uses():
    witch = caster(has_save=True, dc="10+level", caster_level=7, grows="{level}d6", dice="7d6")
    assert [(p.name, p.dc, p.uses) for p in lionheart.powers(witch)] == [("Hex", 17, None)]


def test_healing_is_aimed_at_the_friend_with_the_least_share_of_hp_left():
    healer = caster(aim=Aim(side="friends"), dice="1d8", heals=True)
    frail = hero(id="f", damage=4)
    sturdy = hero(id="s", levels=frail.levels * 5, damage=6)
    mend = powers.find(healer, "spell 1")
    assert aim.likely_targets(mend, healer, [healer, sturdy, frail]) == [frail]
