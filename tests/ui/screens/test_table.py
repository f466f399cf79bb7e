"""The GM screen's handlers, by their results."""

from dataclasses import replace

import pytest

from tableside.commit.step import commit
from tableside.core.character import Outcome
from tableside.core.entries import Effect
from tableside.core.game import GAMES
from tableside.core.modifiers import from_changes
from tableside.lima.character import Skill
from tableside.storage import packs
from tableside.ui.games import views
from tests.lionheart import typed_heroes
from tests.support import adventurer, hero
from tests.table.fights import SWORD
from tests.ui.screens.battles import in_battle, troll
from tests.ui.visitor import Visitor


def test_what_ends_while_the_beaten_are_cleared_is_announced():
    rage = Effect(key=1, name="Rage", modifiers=from_changes({"Con": 4}), lasts="rounds", left=1)
    page = in_battle(hero(id="a", effects=(rage,)), hero(id="k", name="Orc", role="enemy"))
    page.press("Next turn", "Table menu", "Group hit", "Enemies", "15")
    page.press("Clear 1 beaten")
    assert page.said == "Cleared Orc. Round 2: Ada’s turn. Rage ends on Ada. Now 11 HP."


def test_next_round_says_who_misses_a_turn():
    page = in_battle(hero(id="a"), adventurer(id="b")).press("Next round")
    assert page.said == "The round ends without Bo. Round 2: Ada’s turn."


def test_an_unseated_npc_keeps_its_number():
    page = Visitor(hero(id="a"), hero(id="o", name="Orc 6", role="enemy")).at("#/table")
    page.press("Who is here").tick("Orc 6").press("Seat them", "Add NPCs")
    assert page.type({"Name": "Orc", "How many": 2}).press("Add").said == "Orc 7 to Orc 8 appear."


def test_a_group_check_says_who_rolls_untrained():
    lore = Skill(key=1, name="Lore", stat="INT", level=3)
    page = Visitor(adventurer(id="b", skills=(lore,)), adventurer(id="c", name="Cy")).at("#/table")
    page.press("Table menu", "Group check").type({"LiMa check": "Lore"}).sees(
        "Cy +2 (untrained: Intelligence)"
    )
    page.throwing(10, 10).press("Roll for all").sees("Bo Lore 15", "Intelligence) 12")


def test_an_hours_rest_is_no_new_day():
    page = Visitor(hero(id="a", lp=0)).at("#/table").press("Rest").type({"Hours": 1})
    assert page.press("Rest")["a"].lp == 0
    assert page.said == "A short rest for 1 character."


def test_real_dice_are_asked_for_by_name_and_all_saved_at_once():
    page = (
        Visitor(hero(id="a"), adventurer(id="b"))
        .at("#/table")
        .press("Real dice", "Table menu", "Group check")
    )
    page.press("Roll for all").sees("Ada: Strength").press("7").sees("Bo: ", "So far: 7")
    assert page["a"].last_roll is None
    page.type({"Faces": 21}).press("Use these faces").sees("A d20 cannot show 21")
    page.press("12").sees("Ada Strength 9", "LP or SP can change a roll on its sheet")
    page.reload()
    page.sees("The group check", "Ada Strength 9")


@pytest.mark.parametrize(
    ("dc", "chance", "face", "result"), [(1, "95%", 1, "Failure"), (99, "5%", 20, "Success")]
)
def test_a_natural_20_or_1_settles_a_group_save(dc, chance, face, result):
    gm = Visitor(hero()).at("#/table").press("Table menu", "Group check")
    gm.type({"Lionheart check": "Fortitude", "DC": dc}).sees(chance)
    gm.throwing(face).press("Roll for all").sees(f"{result} · DC {dc}")


def test_a_full_attack_is_logged_through_a_reload_and_follows_undo():
    gm = in_battle(troll(), hero(id="a")).throwing(10, 2, 10, 1, 1, 1)
    gm.press("Target Ada", "bite and claws").sees("A hit also brings grab", "Ada loses 7, to 4 HP")
    apply = gm.control("Apply 7 damage").attrib
    gm.tap(apply)
    gm.tap(apply)
    assert (gm.said, gm["a"].damage) == ("That damage is already applied.", 7)
    gm.reload()
    gm.sees("against AC 11: 2 hits", "takes 3 damage: 4 HP", "Applied.")
    assert "takes 3" not in gm.press("Undo").sees("2 hits").words
    assert gm.press("Apply 7 damage")["a"].damage == 7
    assert "2 hits" not in gm.press("Undo", "Undo").words


def test_a_fatal_hit_offers_to_cheat_death_and_frees_the_target():
    gm = in_battle(troll(), hero(id="a", damage=20)).throwing(10, 2, 2, 8, 6)
    gm.press("Target Ada", "bite and claws", "Apply").sees("Cheat death?")
    gm.press("Close").sees("No target")


def test_a_choice_lasts_for_the_turn_and_each_side_keeps_its_target():
    gm = in_battle(troll(), hero(id="o", name="Orc", role="enemy"), hero(id="a"))
    gm.press("Target Ada", "Ada player").sees("No target").control("More for Ada")
    gm.press("Next turn").control("More for Orc")
    gm.control("Stop aiming at Ada")
    gm.press("Next turn").sees("No target")


def test_a_lima_strike_is_parried_and_the_rest_taken():
    gm = Visitor(adventurer(id="e", name="Elk", items=(SWORD,)), adventurer(id="b", items=(SWORD,)))
    gm.at("#/table").throwing(5, 19, 6).press("Target Bo", "Sword", "Bo: Parry with Sword")
    gm.sees("Parried", "Bo loses 7").type({"Each parry takes off": 4}).sees("Bo loses 3")
    assert gm.press("Apply 11 damage")["b"].damage == 3


def test_an_area_spell_is_one_step():
    gm = in_battle(hero(id="a"), adventurer(id="b"), troll()).press("Area spell", "All")
    gm.type({"Damage": "2d6", "Save DC": 15}).tick("Saved", nth=2).throwing(4, 5, 20, 1)
    gm.press("Apply")
    assert gm.said.startswith("Area spell deals 9 to 3 targets; Ada and Troll saved for half.")
    assert [gm[id].damage for id in "abt"] == [4, 7, 4]
    assert [gm.press("Done", "Undo")["a"].damage, gm["b"].damage, gm["t"].damage] == [0, 0, 0]


def test_a_casters_spell_brings_its_dice_and_dc_and_is_paid_for():
    ilvane = next(c for c in typed_heroes.heroes() if c.name.startswith("Ilvane"))
    gm = Visitor(replace(ilvane, id="i"), troll()).at("#/table")
    gm.press("Target Troll", "Fan of embers")
    gm.throwing(1, 2, 3, 4, 2).press("Cast", "Done").sees(
        "against DC 15", "4d4 fire · DC 15 for half ×2"
    )
    assert gm["t"].damage == 10
    gm.throwing(*[1] * 8).press(*["Fan of embers", "None", "Cast"] * 2)
    assert (gm.press("Fan of embers").said, gm["t"].damage) == ("Fan of embers: none left", 10)
    gm.press("Explain Fan of embers").sees("0 left")


def test_an_effect_starts_on_those_whose_game_has_it():
    gm = in_battle(hero(id="a"), troll(), adventurer(id="b")).press("Group effect", "All", "Bless")
    assert gm.said.startswith("Bless starts on Ada and Troll. It leaves out Bo")
    gm.press("Group effect", "All").type({"Spell, item or ability": "Fog", "Rounds left": 2})
    assert gm.press("Add").words.count("Fog (2)") == 3
    assert "Fog ends on Bo" in gm.press("End battle").said


def test_an_effect_on_several_changes_nothing_that_one_of_their_games_lacks():
    gm = in_battle(hero(id="a"), adventurer(id="b")).press("Group effect", "All", "Change a score")
    gm.type({"Spell, item or ability": "Might", "Str": 2}).press("Add")
    assert "leaves out Bo" in gm.said
    assert (len(gm["a"].effects), gm["b"].effects) == (1, ())


def test_a_player_on_paper_who_sits_a_battle_out_keeps_their_initiative_through_a_rename():
    gm = Visitor(hero(id="a")).at("#/table").press("Table menu", "Player on paper")
    gm.type({"Name": "Wren", "Initiative": 25}).press("Seat them", "Start battle").tick("Wren")
    gm.press("Start battle", "Wren", "More for Wren").type({"Name": "Kit"}).press("Save")
    assert [(g.name, g.initiative) for g in gm.app.store.party().table.guests] == [("Kit", 25)]


def test_a_player_on_paper_takes_turns_and_survives_a_backup():
    gm = Visitor(hero(id="a")).at("#/table").press("Table menu", "Player on paper")
    gm.type({"Name": "Wren", "Initiative": 25}).press("Seat them", "Start battle")
    gm.throwing(5).press("Start battle").sees("Wren’s turn", "Their sheet is on paper")
    gm.press("Table menu", "Player on paper").type({"Name": "Kit", "Initiative": 1})
    gm.press("Seat them", "Next turn", "Next turn").sheet("a").sees("Kit’s turn")

    gm.at("#/settings").press("Back up", "Download")
    other = Visitor().at("#/import").choose_file(gm.files[0].encode()).press("Import")
    other.at("#/table").sees("Kit’s turn").press("Next turn").sees("Round 2 Wren’s turn")
    other.press("More for Wren", "Leave the table").sees("Ada’s turn")


def test_a_lima_battle_offers_its_award_once():
    orc = adventurer(id="o", name="Orc", role="enemy")
    gm = in_battle(adventurer(id="b"), hero(id="a"), orc).press("End battle").throwing(2, 3, 4)
    equal = gm.control("Equal 3d6").attrib
    gm.tap(equal)
    gm.tap(equal)
    assert (gm["b"].sp, "SP for the encounter" in gm.words) == (59, False)
    assert "SP for the encounter" not in in_battle(hero(id="a")).press("End battle").words


def test_npcs_come_from_the_library():
    gm = Visitor(hero(id="a")).at("#/table").press("Add NPCs", "From the library")
    name = next(packs.listed(gm.app.store, "lionheart", "creature"))[1].name
    gm.press(name, f"Add {name}", name, f"More for {name}", "Keep in the library", "Keep")
    assert gm.said == f"{name} is kept in the library."


def test_a_new_round_shows_what_it_changed_and_derives_nothing_else_again(monkeypatch):
    bless = Effect(key=1, name="Bless", lasts="rounds", left=5)
    gm = in_battle(hero(id="a", effects=(bless,)), troll(), adventurer(id="b")).sees("Bless (5)")
    seen = []
    for game in map(views, GAMES):
        monkeypatch.setattr(game, "glance", lambda c, was=game.glance: seen.append(c.id) or was(c))
    gm.press("Next turn", "Next turn", "Next turn").sees("Round 2", "Bless (4)", "Bless: 4 rounds")
    assert seen == ["a"]


def test_a_hero_with_no_seat_is_offered_as_a_battle_starts():
    page = Visitor(hero(id="ada"))
    commit(page.app.store, Outcome(hero(id="cy", name="Cy"), ""))
    page.at("#/table").press("Start battle", "Start battle")
    assert page.app.store.party().table.seated == ("ada",)
    page.press("Undo", "Start battle").tick("Cy").press("Start battle")
    assert (page.app.store.party().table.seated, page["cy"].round) == (("ada", "cy"), 1)
