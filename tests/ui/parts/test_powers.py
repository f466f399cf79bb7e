"""The card that every power is used on, and the forms that set a power's aim."""

import json
from dataclasses import replace

from tableside.core.powers import Aim
from tableside.lima.character import Power
from tableside.lionheart import rolls
from tableside.lionheart.facts.nature import Protection
from tableside.lionheart.facts.possessions import Item
from tableside.lionheart.facts.spellbook import Spell, Spellbook
from tableside.lionheart.sheet import health
from tableside.table.party import Party
from tests.lionheart.classed import library
from tests.storage.test_fields import opened, saves
from tests.support import adventurer, faces, hero
from tests.ui.visitor import Visitor

RAY = {"dice": "1d6[fire]", "aim": Aim(test="touch")}


def caster(role="player", **spell):
    book = Spellbook(spells=(Spell(key=1, name="Hex", level=0, **spell),))
    return hero(id="c", name="Cy", role=role, spellbook=book)


def orc(id):
    return hero(id=id, name=f"Orc {id}", role="enemy")


def test_one_target_gives_way_to_another_until_several_are_asked_for():
    gm = Visitor(caster(dice="1d4"), orc("x"), orc("y")).at("#/table").throwing(3, 2)
    gm.press("Hex").tick("Orc y").press("Cast")
    assert [gm[id].damage for id in "xy"] == [0, 3]
    gm.press("Hex", "Several").tick("Orc y").press("Cast")
    assert [gm[id].damage for id in "xy"] == [2, 5]
    assert [gm.press("Undo")["x"].damage, gm["y"].damage] == [0, 3]


def test_a_missed_ray_is_offered_its_luck_and_the_card_follows():
    gm = Visitor(caster(**RAY), orc("x")).at("#/table").throwing(8, 4)
    gm.press("Hex").sees("60% to hit").press("Cast").sees("Miss", "no effect")
    assert gm.press("2 LP makes it hit").sees("Hit takes 4")["x"].damage == 4


def test_a_hero_on_paper_is_asked_for_their_touch_ac():
    gm = Visitor(caster("enemy", **RAY), hero(id="a", chapter_only=True)).at("#/table")
    gm.press("Hex", "Cast").sees("Type the number to meet")
    assert gm.type({"Ada’s touch AC": 12}).throwing(10, 5).press("Cast")["a"].damage == 5


def test_the_gm_can_say_who_saved_and_change_the_dc():
    gm = Visitor(caster(dice="1d8", has_save=True), orc("x"), orc("y")).at("#/table")
    gm.press("Hex", "Say who saved").type({"Save DC": 30}).tick("Saved").throwing(8, 19)
    gm.press("Cast").sees("DC 30 for half")
    assert [gm[id].damage for id in "xy"] == [4, 8]


def test_a_ray_on_a_sheet_with_no_table_says_what_to_announce():
    page = Visitor(caster(**RAY)).throwing(12, 5).press("Hex")
    assert page.said == "Hex: 14 against touch AC for 5 fire."


def test_a_spell_is_given_its_reach_and_test():
    page = Visitor(caster(dice="1d6")).press("Explain Hex", "Edit")
    assert "Which save" not in page.words
    page.press("Reach and test").type(
        {"It reaches": "Several foes", "Its test": "A save avoids it"}
    )
    (spell,) = page.type({"Which save": "Will"}).press("Save")["c"].spellbook.spells
    assert spell.aim == Aim(reach="several", test="negates", save="Will")


def test_a_condition_that_a_spell_starts_is_for_a_foe():
    page = Visitor(caster()).press("Explain Hex", "Edit").type({"Casting starts": "Dazed"})
    (spell,) = page.tick("It allows a save").press("Save")["c"].spellbook.spells
    assert (spell.aim, spell.effect.name) == (Aim(test="negates"), "Dazed")


def test_a_wand_is_given_its_reach_and_test():
    page = Visitor(hero(id="a")).press("Gear", "Add an item").tick("It is used")
    page.type({"Name": "Twig", "Dice, if any": "2d4", "Charges left": 5}).press("Reach and test")
    page.type({"Its test": "A touch attack"}).press("Save", "Play").sees("2d4 · touch +2")


def test_a_lima_spell_asks_for_no_save_and_lands_both_its_dice():
    drain = Power(key=1, name="Drain", damage="1d6[fire]", healing="1d4")
    gm = Visitor(adventurer(id="b", powers=(drain,), damage=5), orc("x")).at("#/table")
    assert "save" not in gm.press("Drain").words.lower()
    gm.throwing(10, 3, 6).press("Cast")
    assert (gm["x"].damage, gm["b"].damage) == (6, 2)
    assert [roll.name for roll in gm["b"].earlier_rolls] == ["Drain healing", "Drain"]


def test_an_area_spell_that_was_open_in_format_3_still_follows_a_save():
    table = next(opened(*save) for save in saves(3) if '"blasts"' in json.dumps(save))
    ada = hero(id="a", damage=4)
    ada = rolls.roll(ada, rolls.save_test(ada, "Reflex", 15), faces(14)).character
    party = Party(table, {"a": ada}).after(rolls.set_dc(ada, 20))
    assert party.characters["a"].damage == 9


POTION = Item(key=1, name="Tonic", spell=Spell(name="Tonic", dice="1d8", heals=True))


def dying():
    return health.at_hp(hero(id="d", name="Dot"), -3, stable=False)


def test_a_spell_with_no_save_can_be_given_one():
    gm = Visitor(caster(dice="1d8"), orc("x")).at("#/table").throwing(8, 19)
    gm.press("Hex", "Allow a save").type({"Save DC": 12}).press("Cast").sees("DC 12 for half")
    assert gm["x"].damage == 4


def test_stabilise_finds_the_dying_and_is_refused_for_the_rest():
    aim = library("spell", "Stabilise").aim
    gm = Visitor(caster(aim=aim), hero(id="a"), dying()).at("#/table").press("Hex", "Cast")
    assert gm.said == "Cy casts Hex. Dot is stabilised: −3 HP, stable."
    gm.press("Hex").tick("Ada").press("Cast").sees("Ada is not dying.")


def test_a_player_records_that_a_friend_has_stabilised_them():
    assert health.condition(Visitor(dying()).press("Stabilised by a friend")["d"]) == "stable"


def test_a_potion_goes_to_a_dying_friend_from_its_owners_pack():
    gm = Visitor(hero(id="a", items=(POTION,), damage=2), dying()).at("#/table").throwing(5)
    gm.press("Tonic", "Use")
    assert (health.state_of(gm["d"]), gm["a"].damage, gm["a"].items[0].quantity) == ("2 HP", 2, 0)


def test_a_potion_is_given_away_on_a_sheet_with_no_table():
    page = Visitor(hero(id="a", items=(POTION,), damage=2)).throwing(5)
    page.press("Give Tonic", "Someone else")
    assert (page.said, page["a"].damage, page["a"].items[0].quantity) == ("Tonic: heals 5.", 2, 0)


def test_negative_energy_in_an_area_also_mends_its_users_undead():
    aim = Aim(reach="several", test="half", save="Will", energy="negative")
    bones = replace(orc("z"), protection=Protection(undead=True), damage=5)
    gm = Visitor(caster("enemy", dice="1d6", aim=aim), bones, hero(id="a")).at("#/table")
    gm.throwing(4, 1).press("Hex", "Cast")
    assert (gm["z"].damage, gm["a"].damage) == (1, 4)
