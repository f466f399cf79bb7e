"""Encounters that are not fights: notes, treasure, checks and a trap."""

import pytest

from tableside.core.game import game_of
from tableside.lionheart.facts.nature import Protection
from tableside.storage.documents import ENCOUNTERS, TABLE
from tableside.transfer import backup
from tests.support import adventurer, hero
from tests.ui.visitor import Visitor

SECRETS = ("toll bridge", "bribed", "Perception", "DC 17", "Loose plank", "DC 15", "Brass key")


def prepared(page):
    page.at("#/table").press("Encounters", "New encounter").tick("Lionheart")
    page.press("Add treasure", "Add a check", "Add a check", "Add a trap")
    page.type({"Name": "The toll bridge", "Notes": "The keeper can be bribed."})
    page.type({"Check": "perception", "DC": 17, "Gold (gp)": 40, "Item": "Brass key"})
    page.type({"Its name": "Loose plank", "Save": "Reflex", "Save DC": 15, "Damage": "2d6"})
    return page.press("Save")


def saved(page):
    return page.app.store.read(ENCOUNTERS).each


def restored(page, sent):
    return page.at("#/").at("#/import").choose_file(backup.write(sent).encode()).press("Import")


@pytest.fixture
def page():
    return prepared(Visitor(hero(id="ada"))).press("Put on the table")


def test_a_talk_scene_saves_with_no_forecast_and_stays_until_it_is_put_away():
    page = Visitor(hero(id="ada")).at("#/table").press("Encounters", "New encounter")
    page.type({"Name": "The inn", "Notes": "Ask for Hob."})
    assert "forecast" not in page.front
    assert "forecast" not in page.press("Save").sees("No fight").front
    page.press("Put on the table", "Start battle", "Start battle", "End battle")
    page.press("Notes on The inn").sees("Ask for Hob.").press("Close")
    assert not saved(page)[0].played
    assert "The inn" not in page.press("Put The inn away").words
    assert saved(page)[0].played
    page.press("Undo").sees("The inn")


def test_a_scene_shows_on_a_table_where_no_one_sits():
    prepared(Visitor()).press("Put on the table").sees("The table is empty", "The toll bridge")


def test_a_check_opens_with_its_name_and_dc(page):
    page.press("perception DC 17").throwing(16).press("Roll for all")
    roll = page["ada"].last_roll
    assert (roll.name, roll.dc) == ("Perception", 17)


def test_a_game_that_lacks_the_check_is_asked_what_it_rolls():
    page = prepared(Visitor(hero(id="ada"), adventurer(id="bo"))).press("Put on the table")
    page.press("perception DC 17", "Roll for all").sees("No LiMa hero has perception")
    assert page["ada"].last_roll is None
    page.type({"LiMa check": "Dodge"}).press("Roll for all")
    assert (page["ada"].last_roll.name, page["bo"].last_roll.name) == ("Perception", "Dodge")


def test_its_treasure_is_shared_once_with_no_battle(page):
    page.press("Treasure of The toll bridge", "Give")
    assert (page["ada"].coins, page["ada"].items[-1].name) == ({"gp": 40}, "Brass key")
    page.press("Encounters", "Put on the table").sees("perception DC 17")
    assert "Treasure" not in page.words


def test_the_checks_of_a_fight_outlast_its_creatures(page):
    page.press("Put The toll bridge away", "Encounters", "Edit The toll bridge")
    page.press("Add Cellar nipper", "Save", "Put on the table")
    assert "Treasure" not in page.words
    page.press("Cellar nipper", "More for Cellar nipper", "Delete").sees("perception DC 17")


def test_it_follows_a_new_name_and_goes_when_it_is_deleted(page):
    before = saved(page)[0]
    page.press("Encounters", "Edit The toll bridge").type({"Name": "The ferry"})
    page.press("Save", "Close").sees("The ferry", "perception DC 17")
    assert saved(page)[0].holds_the_same(before)
    page.press("Encounters", "Edit The ferry", "Delete")
    assert page.app.store.read(TABLE).scenes == {}


def test_it_survives_a_backup(page):
    other = restored(Visitor(), backup.of_everything(page.app.store))
    assert saved(other) == saved(page)
    other.at("#/table").sees("The toll bridge", "perception DC 17")


def test_an_imported_scene_is_not_taken_for_another_of_its_name(page):
    other = prepared(Visitor()).press("Edit The toll bridge").type({"Save DC": 30})
    restored(other.press("Save", "Close"), backup.of_everything(page.app.store))
    assert [(e.name, e.trap.dc) for e in saved(other)] == [
        ("The toll bridge", 30),
        ("The toll bridge (2)", 15),
    ]
    other.at("#/table").sees("The toll bridge (2)")


def test_the_players_see_nothing_of_it(page):
    page.press("perception DC 17", "Roll for all", "Done")
    page.press("Trap: Loose plank", "Spring it", "Done").at("#/table/players").sees("Ada")
    assert [secret for secret in SECRETS if secret.lower() in page.front.lower()] == []


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ({"Damage": ""}, "Give the trap some damage or an effect"),
        ({"Save DC": ""}, "save needs a DC"),
        ({"Check": ""}, "Name the check with DC 17"),
    ],
)
def test_half_of_a_trap_or_a_check_is_refused(page, typed, reason):
    page.press("Encounters", "Edit The toll bridge").type(typed).press("Save").sees(reason)


def test_a_check_and_a_trap_can_be_removed(page):
    page.press("Encounters", "Edit The toll bridge", "Remove the trap")
    page.type({"Check": "", "DC": ""}).press("Save")
    assert (saved(page)[0].checks, saved(page)[0].trap) == ((), None)


def test_the_loot_comes_first_and_the_library_only_once_a_name_is_typed(page):
    words = page.press("Treasure of The toll bridge").words
    assert words.index("Brass key") < words.index("Add item")
    assert "Dagger" not in words
    page.type({"Item": "dag"}).press("Dagger", "Give")
    assert [item.name for item in page["ada"].items][-2:] == ["Brass key", "Dagger"]


def trapped(page, typed):
    page.press("Encounters", "Edit The toll bridge").type(typed).press("Save", "Close")
    return page.press("Trap: Loose plank")


@pytest.mark.parametrize(("save", "damage"), [(2, 4), (19, 2)])
def test_a_trap_rolls_its_save_and_is_one_step_of_undo(page, save, damage):
    page.press("Trap: Loose plank").sees("Reflex DC 15 for half")
    assert page.throwing(1, 3, save).press("Spring it")["ada"].damage == damage
    assert page.press("Done", "Undo")["ada"].damage == 0


def test_luck_that_saves_takes_back_the_damage_and_the_effect(page):
    trapped(page, {"Its roll": "A save to avoid it", "Effect": "Stunned", "For rounds": 2})
    needed = 15 - game_of(page["ada"]).checks(page["ada"])["Reflex"].bonus
    ada = page.throwing(1, 3, needed - 1).press("Spring it")["ada"]
    assert (ada.damage, [(e.name, e.left) for e in ada.effects]) == (4, [("Stunned", 2)])
    ada = page.press("2 LP makes it succeed")["ada"]
    assert (ada.damage, ada.effects) == (0, ())


@pytest.mark.parametrize(("face", "damage"), [(2, 0), (12, 4)])
def test_a_trap_can_attack(page, face, damage):
    trapped(page, {"Its roll": "An attack", "Attack bonus": 5})
    assert page.throwing(face, 1, 3).press("Spring it")["ada"].damage == damage


@pytest.mark.parametrize(("reach", "hurt"), [("One hero", ["bo"]), ("The party", ["ada", "bo"])])
def test_a_trap_catches_the_hero_on_show_or_the_party_and_no_enemy(reach, hurt):
    rat = hero(id="rat", name="Rat", role="enemy")
    page = prepared(Visitor(hero(id="ada"), adventurer(id="bo"), rat))
    page.press("Put on the table", "Bo")
    trapped(page, {"It catches": reach}).throwing(1, 3, 2, 2).press("Spring it")
    assert [id for id in ("ada", "bo", "rat") if page[id].damage] == hurt


@pytest.mark.parametrize(
    ("typed", "thrown", "damage"),
    [({}, (1, 3, 2), 4), ({"Its roll": "An attack", "Attack bonus": 5}, (19, 1, 3), 1)],
)
def test_damage_reduction_counts_only_against_a_trap_that_attacks(typed, thrown, damage):
    page = prepared(Visitor(hero(id="ada", protection=Protection(reduction=3))))
    trapped(page.press("Put on the table"), typed).throwing(*thrown).press("Spring it")
    assert page["ada"].damage == damage
