"""The screen for the players, and all that it must leave out."""

import json
from dataclasses import replace

import pytest

from tableside.core.entries import Effect
from tableside.storage.documents import TABLE, TONIGHT
from tableside.transfer import backup
from tests.support import adventurer, hero
from tests.ui.screens.battles import in_battle, troll
from tests.ui.visitor import Visitor

PLAYERS = "#/table/players"


def foe(name, **facts):
    return hero(id=name.replace(" ", "").lower(), name=name, role="enemy", **facts)


def seen(gm):
    """Every region of a second window."""
    return Visitor(local=gm.local).at(PLAYERS).regions


def mask(gm, name):
    return gm.press(f"{name} ", f"More for {name}", "What the players see")


def test_enemies_have_words_and_no_numbers_or_notes():
    ward = Effect(key=1, name="Secret ward")
    gm = in_battle(
        hero(id="a", damage=3, effects=(Effect(key=1, name="Blessed"),)),
        foe("Imp", notes="Bribable", effects=(ward,)),
        foe("Orc", damage=5),
        foe("Rat", damage=6),
        foe("Bat", damage=10),
    )
    gm.press("Hurt Bat", "2")
    gm.throwing(17).press("Imp", "Fort").at(PLAYERS)
    assert gm.words == (
        "Round 1 Back to the GM Ada’s turn Next: Imp "
        "Ada 8 HP Blessed Imp unhurt Orc hurt Rat badly hurt Bat down"
    )


def test_nothing_in_the_window_changes_with_what_a_hidden_one_does():
    gm = in_battle(hero(id="a"), foe("Lurker"), adventurer(id="b"))
    before = seen(mask(gm, "Lurker").tick("Hidden").press("Save"))
    gm.press("Next turn", "Fort", "Hurt Lurker", "3")
    assert seen(gm) == before
    assert "lurker" not in str(gm.at(PLAYERS).regions).lower()
    gm.sees("Ada’s turn", "Next: Bo")


def test_another_name_hides_the_true_one_and_passes_to_those_like_it():
    gm = Visitor(hero(id="a"), foe("Vampire 1"), foe("Vampire 2")).at("#/table")
    gm.press("Start battle").type({"Initiative for Ada": 99}).press("Start battle")
    mask(gm, "Vampire 1").type({"Shown as": "Guest"}).tick("The same").press("Save", "Next turn")
    gm.press("More for Vampire 1", "Copy").type({"Copies to add": 1}).press("Copy")
    gm.press("Join the battle", "Join the battle").at(PLAYERS)
    gm.sees("Guest 1’s turn", "Guest 2", "Guest 3")
    assert "vampire" not in str(gm.regions).lower()
    assert 'data-initial="V"' not in gm.regions["screen"]


def test_creatures_who_are_seated_ahead_of_the_battle_are_not_shown():
    assert Visitor(hero(id="a"), foe("Imp")).at(PLAYERS).words.endswith("GM Ada 11 HP")


def test_a_heros_roll_is_shown_without_its_dc_and_a_group_check_is_not():
    gm = (
        Visitor(hero(id="a"))
        .throwing(13, 4)
        .press("DC")
        .type({"DC": 27})
        .press("Strength", "Roll as it is")
    )
    assert "27" not in gm.at(PLAYERS).sees("Ada Strength 13 15").words
    gm.at("#/table").press("Table menu", "Group check", "Roll for all")
    assert "Strength" not in gm.at(PLAYERS).words


@pytest.mark.parametrize("alias", ["", "Guest"])
def test_a_duplicate_wears_the_same_mask(alias):
    gm = mask(in_battle(hero(id="a"), foe("Vampire")), "Vampire")
    (gm.type({"Shown as": alias}) if alias else gm.tick("Hidden")).press("Save")
    gm.sheet("vampire").press("More for Vampire", "Duplicate")
    gm.at("#/table").press("Join the battle", "Join the battle")
    assert gm.words.count(f"shown as {alias}" if alias else "hidden") == 2
    assert "vampire" not in str(seen(gm)).lower()


def test_someones_turn_is_lit_while_a_hidden_one_goes_first():
    gm = mask(in_battle(foe("Lurker"), hero(id="a"), adventurer(id="b")), "Lurker")
    before = seen(gm.tick("Hidden").press("Save"))
    assert "Ada’s turn" in before["screen"]
    assert seen(gm.press("Next turn")) == before


def test_a_foes_companion_is_as_secret_as_the_foe():
    bat = hero(id="bat", name="Bat", role="companion", owner="witch")
    assert "Bat" not in Visitor(hero(id="a"), foe("Witch"), bat).at(PLAYERS).words
    gm = in_battle(bat, hero(id="a"), foe("Witch")).press("Fort").at(PLAYERS)
    assert "Fort" not in gm.sees("Bat unhurt").words


def test_a_heros_log_and_the_evening_name_foes_as_the_players_know_them():
    gm = in_battle(replace(troll(), role="player"), foe("Vampire"), foe("Lurker"))
    mask(gm, "Vampire").type({"Shown as": "Guest"}).press("Save")
    mask(gm, "Lurker").tick("Hidden").press("Save", "Troll", "Target Vampire", "Once with")
    assert "The target is Guest." in gm.logged("t")
    gm.press("Hurt Vampire", "12", "Clear 1 beaten", "End battle", "End the evening")
    assert "Lurker" not in gm.sees("Guest: a minor fight").words


def test_a_beaten_creature_who_is_sent_away_comes_back_masked():
    gm = mask(in_battle(hero(id="a"), foe("Vampire", damage=12)), "Vampire").tick("Hidden")
    gm.press("Save")
    for _ in range(2):
        gm.press("Table menu", "Who is here").tick("Vampire").press("Seat them")
    gm.sees("hidden")


def test_a_creature_who_is_imported_to_another_table_is_still_masked():
    gm = mask(in_battle(hero(id="a"), foe("Vampire")), "Vampire").tick("Hidden").press("Save")
    data = backup.write(backup.of_everything(gm.app.store)).encode()
    other = Visitor(adventurer(id="b")).at("#/import").choose_file(data).press("Import")
    other.at("#/table").sees("Bo").press("Start battle", "Start battle").sees("Vampire hidden")
    assert "Vampire" not in other.at(PLAYERS).words


@pytest.mark.parametrize(
    ("make", "condition", "boon"), [(hero, "Prone", "Haste"), (adventurer, "Slowed", "Heartened")]
)
@pytest.mark.parametrize("in_a_group", [False, True])
def test_only_conditions_and_what_the_heroes_did_show_on_a_foe(make, condition, boon, in_a_group):
    gm = in_battle(hero(id="a"), make(id="i", name="Imp", role="enemy"))

    def effect():
        if in_a_group:
            return gm.press("Group effect").tick("Imp")
        return gm.press("Imp ", "More for Imp", "Add effect")

    name = "Spell, item or ability"
    effect().press(condition)
    effect().press(boon)
    effect().type({name: "Secretly a dragon"}).press("Add")
    effect().type({name: "Hexed by Ada"}).tick("The players see it").press("Add")
    assert len(gm["i"].effects) == 4
    assert gm.at(PLAYERS).words.endswith(f"Imp unhurt {condition} Hexed by Ada")


@pytest.mark.parametrize("alias", ["", "Guest"])
@pytest.mark.parametrize("choice", ["Keep my table", "Take the backup’s table"])
@pytest.mark.parametrize("keep", ["Keep both", "Replace", "Keep only mine"])
def test_a_backup_from_before_the_mask_does_not_lift_it(alias, choice, keep):
    gm = in_battle(hero(id="a"), foe("Vampire"))
    data = backup.write(backup.of_everything(gm.app.store)).encode()
    mask(gm.press("Hurt Vampire", "1"), "Vampire")
    (gm.type({"Shown as": alias}) if alias else gm.tick("Hidden")).press("Save", "Next turn")
    gm.at("#/import").choose_file(data).tick(keep, choice)
    if "nothing new" not in gm.words:
        gm.press("Import")
    assert "vampire" not in str(seen(gm)).lower()
    store = gm.app.store
    assert {*store.read(TABLE).masks} == {c.id for c in store.characters() if c.is_npc}
    gm.at("#/table").press("End battle")
    assert "Vampire" not in store.read(TONIGHT).fights[-1].name


@pytest.mark.parametrize("number", [1, 2, 3])
@pytest.mark.parametrize(("make", "condition"), [(hero, "Prone"), (adventurer, "slowed")])
def test_conditions_in_an_earlier_save_still_show(number, make, condition):
    gm = in_battle(hero(id="a"), make(id="i", name="Imp", role="enemy"))
    saved = json.loads(gm.local.items["tableside:character:i"])
    saved["character"]["effects"] = [{"key": 1, "name": condition}, {"key": 2, "name": "A dragon"}]
    gm.local.items["tableside:character:i"] = json.dumps(saved | {"format": number})
    assert gm.at(PLAYERS).words.endswith(f"Imp unhurt {condition}")
