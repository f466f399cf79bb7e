"""What an evening at the GM screen runs into: mishaps, healing, and the end of a fight."""

from dataclasses import replace

import pytest

from tableside.lima.character import Power
from tableside.lionheart.facts.nature import Protection
from tableside.lionheart.facts.spellbook import Spell, Spellbook
from tests.support import adventurer, hero, vitals
from tests.table.fights import SWORD
from tests.ui.screens.battles import in_battle, troll
from tests.ui.visitor import Visitor


def caster(**spell):
    book = Spellbook(style="spontaneous", slots=(2,), spells=(Spell(key=1, **spell),))
    return hero(id="a", spellbook=book)


def orc(**facts):
    return hero(id="o", name="Orc", role="enemy", **facts)


def test_damage_waits_through_the_next_attack_and_the_end_of_the_battle():
    gm = in_battle(troll(), hero(id="a")).throwing(10, 2, 10, 1, 1, 1, 10, 1, 1, 1, 1)
    gm.press("Target Ada", "bite and claws").sees("The target is Ada.")
    gm.press("bite and claws", "End battle").sees("Not applied: Troll’s attack on Ada")
    assert gm.press("Apply 7: Troll")["a"].damage == 7
    assert "Not applied" not in gm.words
    assert gm.press("Apply 4 damage")["a"].damage == 11
    gm.press("Undo", "Undo", "Drop Troll")
    assert ("Not applied" in gm.words, gm["a"].damage) == (False, 0)


def test_everyone_whom_one_hit_kills_can_cheat_death():
    gm = Visitor(hero(id="a"), hero(id="c", name="Cy"), adventurer(id="b")).at("#/table")
    gm.press("Table menu", "Group hit", "All").type({"Another amount": 99}).press("Apply")
    assert "Ada is dead. Cy is dead." in gm.said
    gm.press("Ada spends 10 LP", "Cy spends 10 LP", "Done")
    assert [(vitals(gm[id]), gm[id].lp) for id in "ac"] == [("−1 HP, stable", 10)] * 2


def test_a_group_hit_of_acid_reaches_both_games():
    gm = Visitor(hero(id="a"), adventurer(id="b")).at("#/table")
    gm.press("Table menu", "Group hit", "All", "Acid", "9")
    assert (gm["a"].damage, gm["b"].damage) == (9, 7)


def test_the_dead_are_not_ticked_for_a_battle_or_a_rest():
    gm = Visitor(hero(id="a"), hero(id="c", name="Cy", damage=40, dead=True)).at("#/table")
    assert gm.press("Rest", "Rest").said == "A new day for 1 character."
    assert gm.press("Start battle", "Start battle").app.store.party().table.fighters == ["a"]


def test_a_save_bought_on_the_sheet_halves_damage_that_was_applied():
    gm = Visitor(hero(id="a")).at("#/table").throwing(13).press("Table menu", "Area spell", "All")
    assert gm.type({"Damage": 9, "Save DC": 15}).press("Apply")["a"].damage == 9
    gm.sheet("a").press("2 LP: +1")
    assert (gm["a"].damage, gm["a"].lp) == (4, 18)
    assert (gm.press("Undo")["a"].damage, gm["a"].lp) == (9, 20)


def test_undo_keeps_the_foes_ac():
    page = Visitor(replace(troll(), id="h", role="player")).press("DC").type({"Foe’s AC": 17})
    page.press("Damage", "1", "Undo")
    assert page.field("Foe’s AC").get("value") == "17"


def test_a_heros_miss_offers_its_lp_on_the_card():
    gm = in_battle(replace(troll(), id="h", role="player", has_lp=True, lp=9), orc())
    gm.throwing(1, 1, 4, 2, 2, 2).press("Target Orc", "bite and claws").sees("No damage to Orc")
    gm.press("2 LP").sees("Apply")
    assert gm["h"].lp == 7


@pytest.mark.parametrize(("face", "then"), [(19, "No damage to Bo"), (2, "Apply")])
def test_a_failed_dodge_offers_its_reroll_once(face, then):
    elk = adventurer(id="e", name="Elk", role="enemy", items=(SWORD,))
    gm = Visitor(elk, adventurer(id="b")).at("#/table").throwing(10, 1, 6, face)
    gm.press("Target Bo", "Sword", "Bo: Dodge").sees("Bo’s Dodge").press("3 SP rerolls it").sees(
        then
    )
    assert (gm["b"].sp, "3 SP rerolls it" in gm.words) == (47, False)


@pytest.mark.parametrize(("face", "then"), [(19, "Roll damage"), (2, "No damage to Elk")])
def test_a_dodged_strike_offers_its_reroll_once(face, then):
    elk = adventurer(id="e", name="Elk", role="enemy")
    gm = Visitor(adventurer(id="b", items=(SWORD,)), elk).at("#/table").throwing(3, 12, face)
    assert "rerolls" not in gm.press("Target Elk", "Sword").words
    strike = gm["b"].last_roll
    dodge = gm.press("Elk: Dodge")["e"].last_roll.total
    winning_faces = 20 - (dodge - (strike.total - 3))
    gm.sees(f"missed by {dodge + 1 - strike.total}", f"{winning_faces * 5}%")
    gm.press("3 SP rerolls it").sees(then)
    assert (gm["b"].sp, "3 SP rerolls it" in gm.words) == (47, False)


def test_the_panel_of_the_dying_leaves_out_what_they_cannot_do():
    cleric = caster(name="Mend", dice="1d8 + 1", heals=True)
    gm = Visitor(cleric).at("#/table").sees("Mend")
    gm.press("Damage").type({"Another amount": int(vitals(cleric).split()[0]) + 2})
    gm.press("Take damage").sees("Roll to stabilise")
    assert "Mend" not in gm.words and "cannot act" not in gm.words


def test_a_healing_spell_heals_the_worst_hurt_friend_in_one_step():
    cleric = caster(name="Mend", dice="1d8 + 1", heals=True)
    gm = Visitor(cleric, adventurer(id="b", damage=9), orc(damage=10)).at("#/table").throwing(4)
    gm.press("Mend", "Cast")
    assert (gm["b"].damage, gm["o"].damage, gm["a"].spellbook.left_at(1)) == (4, 10, 1)
    assert (gm.press("Undo")["b"].damage, gm["a"].spellbook.left_at(1)) == (9, 2)


@pytest.mark.parametrize(("face", "damage"), [(19, 3), (1, 8)])
def test_a_lima_spell_heals_only_if_cast(face, damage):
    balm = Power(key=1, name="Balm", kind="ability", dc=10, healing="1d6")
    gm = Visitor(adventurer(id="b", powers=(balm,), damage=1), hero(id="a", damage=8))
    gm.at("#/table").throwing(face, 5).press("Balm", "Use")
    assert (gm["a"].damage, gm["b"].damage) == (damage, 1)


def test_a_spell_with_no_dc_asks_for_no_save():
    gm = Visitor(caster(name="Dart", dice="1d4"), orc()).at("#/table").press("Target Orc", "Dart")
    assert "save" not in gm.words.replace("Allow a save", "").lower()
    gm.throwing(4).press("Cast")
    assert (gm.said, gm["o"].damage) == ("Ada’s Dart deals 4 to 1 target.", 4)


def test_an_immunity_stops_its_type_under_either_games_word():
    gm = Visitor(orc(protection=Protection(immunities=("cold",))), adventurer(id="b")).at("#/table")
    gm.sees("immune to cold").press("Table menu", "Area spell", "All")
    gm.type({"Damage": 9, "Type": "Cold"}).press("Apply")
    assert (gm["o"].damage, gm["b"].damage) == (0, 7)


def test_a_won_battle_offers_its_end_and_the_beaten_sit_out_what_follows():
    gm = in_battle(hero(id="a"), orc(), troll()).press("Table menu", "Group hit").tick("Orc")
    assert "No enemy" not in gm.press("15").words
    gm.press("Table menu", "Group hit").tick("Troll").type({"Another amount": 999})
    gm.press("Apply", "Close")
    gm.sees("No enemy is left standing.").press("End battle", "Rest", "Rest")
    assert gm.said == "A new day for 1 character."
    assert gm.press("Start battle", "Start battle").app.store.party().table.fighters == ["a"]


def test_a_dying_hero_is_not_forgotten_after_the_battle():
    gm = in_battle(hero(id="a", damage=13), orc(damage=13)).press("End battle")
    assert gm.said == "The battle ends. Ada is dying: roll to stabilise."
    gm.sees("Roll to stabilise").press("Rest").sees("The rest heals 1: −1 HP, stable.")


def test_a_target_who_falls_is_dropped_but_can_be_chosen_again():
    gm = in_battle(hero(id="a"), orc()).press("Target Orc", "Hurt Orc", 20).sees("No target")
    gm.press("Undo").control("Stop aiming at Orc")
    gm.press("Redo", "Target Orc").control("Stop aiming at Orc")
