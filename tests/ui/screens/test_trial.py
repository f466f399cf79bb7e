"""A trial fight is one tap away, and never mixes with what is the player's own."""

import json

import pytest

from tableside.core.game import GAMES, game, game_of
from tableside.lionheart.classes import owed_choices
from tableside.lionheart.magic import books
from tableside.storage import packs
from tableside.storage.documents import CAMPAIGNS, TABLE
from tableside.transfer import backup
from tableside.ui.games import views
from tableside.ui.runtime import on
from tableside.ui.screens import home
from tests.support import hero
from tests.ui.screens.test_copies import scan, share
from tests.ui.visitor import Visitor

FIRST_ATTACKS = {"lionheart": "Longsword", "lima": "Ember blade"}


def trying(name="lionheart", page=None):
    return (page or Visitor()).at("#/").press(f"Try a fight: {views(name).title}")


def party_of(page):
    store = page.app.store
    return store.within(store.read(CAMPAIGNS).trial.id).party()


def names(page):
    return sorted(character.name for character in page.app.store.characters())


def saves(page):
    """Everything stored but undo, and the logs that undo may need again."""
    keys = page.app.store.storage.keys("character:") + page.app.store.document_keys()
    return {key: page.app.store.storage.get(key) for key in keys if key != CAMPAIGNS.key}


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("face", [1, 9, 18])
def test_the_second_tap_is_an_attack_whose_card_gives_the_games_idea(name, face):
    page = trying(name, Visitor().throwing())  # it would fail if any die were asked for
    party = party_of(page)
    assert page.hash == "#/table" and not party.characters[party.table.battle.turn].is_npc
    assert set(party.table.fighters) == set(party.table.seated)
    assert views(name).idea not in page.words
    page.throwing(face, 1, 1, 1, 1).press(FIRST_ATTACKS[name]).sees(views(name).idea)
    party = party_of(page)
    assert party.characters[party.table.blow.at].role == "enemy"


@pytest.mark.parametrize("name", GAMES)
def test_the_foes_include_a_caster(name):
    foes = [c for c in party_of(trying(name)).seated if c.role == "enemy"]
    assert any(not p.why_not and p.is_magic for foe in foes for p in game_of(foe).powers(foe))


@pytest.mark.parametrize("name", GAMES)
def test_the_forecast_is_of_an_equal_fight_and_has_no_doubts(name):
    trying(name).idle().sees("Equal. They", "but someone falls")


def test_the_samples_have_what_their_classes_give_and_owe_nothing():
    heroes = views("lionheart").samples()
    assert [(game_of(c).warnings(c), owed_choices.owed(c)) for c in heroes] == [([], [])] * 4
    maren, _, ilvane, _ = heroes
    assert {"Smite", "Weapon focus (Longsword)"} <= {feature.name for feature in maren.features}
    assert sum(spell.prepared for spell in ilvane.spellbook.spells) == sum(
        books.of(ilvane, "Wizard").slots
    )


@pytest.mark.parametrize("name", GAMES)
def test_one_starter_thing_is_what_the_whole_pack_would_give(name):
    pack = packs.starter(name)
    for entry in pack.entries:
        for called in entry.name, *entry.other_names:
            assert packs.starter_thing(name, entry.kind, called) == packs.copied(pack, entry)
    assert packs.starter_thing(name, next(iter(game(name).kinds)), "No such thing") is None


def test_a_battle_of_ones_own_is_as_it_was_left():
    page = Visitor(hero(id="ada")).at("#/table").press("Start battle", "Start battle")
    before = saves(page)
    trying(page=page).press("Longsword", "Next turn").at("#/").sees("Ada")
    assert "Maren" not in page.words
    page.press("Clear the trial").at("#/table").sees("Round 1", "Ada")
    assert saves(page) == before


def test_a_hero_made_during_a_trial_outlasts_it():
    page = trying().press("Characters", "New LiMa character", "Finish")
    assert "trial" not in page.regions["notices"]
    (made,) = names(page)
    page.at("#/table").sees("Maren").press("Clear the trial").sees(made)


def test_a_hero_scanned_at_the_trial_is_kept_and_takes_the_table_back():
    page = scan(trying().press("Table menu"), share(Visitor(hero(id="ada")), "ada")).press(
        "Import", "Close"
    )
    assert names(page) == ["Ada"] and page.app.store.read(TABLE).seated == ("ada",)
    assert page.app.store.storage.keys("character:") == ["character:ada"]


def test_a_backup_leaves_the_trial_out_and_can_be_imported_during_one():
    page = trying(page=Visitor(hero(id="ada"))).press("Longsword")
    text = backup.write(backup.of_everything(page.app.store))
    assert "Maren" not in text and "trial" not in text
    assert len(json.loads(text)["characters"]) == 1
    other = trying("lima").at("#/import").choose_file(text.encode()).press("Import 1")
    assert names(other) == ["Ada"]


def test_a_second_tap_or_a_reload_goes_back_to_the_same_fight():
    page = trying().press("Next turn")
    before = saves(page)
    page.app.tap(on(home.try_a_fight, "lionheart"))
    again = Visitor(local=page.local).at("#/").press("Resume").sees("Thornback boar 1’s turn")
    assert saves(again) == before and again.control("Stop aiming at Maren") is not None


def test_the_other_game_takes_its_place_and_undo_walks_back():
    page = trying().press("Longsword")
    first = saves(page)
    trying("lima", page).sees("Brannoch")
    assert not first.keys() & saves(page).keys()
    page.press("Clear the trial")
    assert saves(page) == {}
    assert saves(page.press("Undo", "Undo")) == first
    assert saves(page.press("Undo", "Undo")) == {}
    assert "Resume" not in page.sees("Try a fight").words


def test_a_trial_heros_sheet_is_part_of_the_trial():
    page = trying()
    page.sheet(party_of(page).table.battle.turn).sees("Smite").press("More for Maren")
    assert "Export" not in page.words
    page.press("Close", "Clear the trial").sees("Pull up a chair")


def test_the_sample_party_says_where_to_start_until_there_is_a_real_hero():
    page = Visitor().at("#/").press("Add a sample party")
    maren, brannoch, rest = page.words.split("Start here")
    assert "Maren" in maren and "Brannoch" in brannoch and "Ilvane" in rest
    own = Visitor(hero(id="ada")).at("#/").press("Add a sample party")
    assert "Start here" not in own.words


def test_a_trial_offers_nothing_to_write_that_would_go_with_it():
    words = trying().press("Table menu").sees("Give").words
    assert not any(name in words for name in ("Encounters", "End the evening", "Journal"))


def test_the_news_says_when_ones_own_heroes_clear_the_trial():
    page = trying().press("Characters", "Add a sample party")
    assert page.app.store.read(CAMPAIGNS).trial is None
    assert "The trial fight is cleared." in page.said
