"""The library's screen, as a GM uses it."""

from dataclasses import replace

import pytest

from tableside.core.game import GAMES
from tableside.library.pack import Pack
from tableside.lima import gear, tasks
from tableside.lionheart import attacks, statistic
from tableside.storage import packs
from tableside.storage.documents import KEPT
from tableside.transfer import share_codes
from tableside.ui.games import views
from tests.lionheart.blocks import STALKER
from tests.support import hero, sample_party
from tests.ui.screens.packs import EXAMPLE, imported, kept
from tests.ui.visitor import Visitor


def pasted():
    gm = Visitor().at("#/library").press("Paste a stat block").type({"Stat block": STALKER})
    return gm.press("Keep")


def test_pasting_says_what_is_wrong_and_what_would_be_replaced():
    gm = pasted().press("Paste a stat block").type({"Stat block": "A troll"})
    gm.sees("it gives no AC").press("Keep").type({"Stat block": STALKER})
    gm.sees("bite +8 (1d8+4/19–20 plus 1d6 cold)", "already has Mire Stalker")
    gm.type({"Name": "Elder stalker"}).press("Keep, then another").sees("Elder stalker is kept")
    gm.type({"Stat block": "AC 12 hp 5"}).press("Keep").sees("name cannot be empty")
    assert [entry.name for entry in kept(gm)] == ["Mire Stalker", "Elder stalker"]


def test_a_creature_that_was_not_saved_is_not_called_kept_and_its_text_stays():
    gm = Visitor().at("#/library").press("Paste a stat block").type({"Stat block": STALKER})
    gm.local.quota = 0
    gm.press("Keep, then another").sees("Not saved")
    assert "is kept" not in gm.words + gm.said
    gm.local.quota = 2_500_000
    gm.reload()
    assert [entry.name for entry in kept(gm.press("Keep"))] == ["Mire Stalker"]


def test_a_creature_is_corrected_and_renamed_and_keeps_its_id():
    gm = pasted()
    [before] = kept(gm)
    gm.press("Mire Stalker", "Edit").type({"Name": "Bog cat", "Strength": 21, "Armour class": 19})
    gm.type({"Maximum HP": 50, "Its bonus": 12, "Its damage": "2d6+1/x3 plus 1d4 acid"})
    gm.type({"Its total": 11}).press("Remove skill 2", "Save")
    [after] = kept(gm)
    assert after.id == before.id != ""
    cat = packs.built(after)
    assert [statistic(cat, name).value for name in ("ac", "hp", "cmb")] == [19, 50, 11]
    assert [(a.bonuses, a.damage) for a in attacks(cat)] == [
        ((12,), "2d6+1 + 1d4 acid"),
        ((9, 9), "1d6+5"),
    ]
    gm.press("Bog cat").sees("CR 4 AC 19", "Skills Perception +11 XP").press("Delete")
    assert (kept(gm), kept(gm.press("Undo"))) == ((), (after,))


@pytest.mark.parametrize("game", GAMES)
def test_copying_a_starter_without_a_change_changes_nothing(game):
    gm = Visitor()
    for entry in {entry.kind: entry for entry in packs.starter(game).entries}.values():
        gm.at(f"#/library/{game}/{entry.kind}").type({"Search the library": entry.name})
        gm.press(entry.name, "Copy to change", "Keep")
        copy = kept(gm)[-1]
        assert packs.built(copy) == packs.built(entry)
        assert (copy.place, copy.under) == (entry.place, entry.under)


@pytest.mark.parametrize("hero", sample_party(), ids=lambda hero: hero.id)
def test_a_creatures_form_left_alone_changes_none_of_its_numbers(hero):
    forms = views(hero.game)
    assert forms.stat_lines(forms.editor({}, hero, "creature", 1, "").read()) == forms.stat_lines(
        hero
    )


def test_a_copy_never_overwrites_and_a_renamed_halfling_is_still_small():
    gm = Visitor().at("#/library/lionheart/race")
    for _ in range(2):
        gm.press("Halfling", "Copy to change").type({"Race": "Hob"}).press("Keep")
    gm.sees("already has Hob")
    assert [packs.built(entry).size for entry in kept(gm)] == ["Small"]


def test_a_lima_creature_is_typed_in_one_form_and_arrives_numbered():
    gm = Visitor().at("#/library/lima").press("New creature", "Another attack", "Resistances")
    gm.type({"Name": "Wolf", "Strength": 10, "Armour": 2, "Fire": 1})
    gm.type({"Its damage": "1d6", "Extra to strike": 3}).type({"Its damage": "1d4 ice"}, nth=1)
    gm.type({"Attack": "Bite"}).type({"Attack": "Claw"}, nth=1).press("Keep")
    gm.press("Wolf", "Edit").type({"Attack": "Maw"}).press("Remove attack 2", "Save")
    gm.press("Add Wolf").type({"How many": 2}).tick("Ally").press("Add")
    first, wolf = gm.app.store.party().seated
    assert (first.name, wolf.name, wolf.role) == ("Wolf 1", "Wolf 2", "ally")
    assert (gear.armour(wolf).value, wolf.resistances) == (2, {"fire": 1})
    assert [(i.name, tasks.strike(wolf, i.key).bonus.value) for i in wolf.items if i.weapon] == [
        ("Maw", 5)
    ]


def test_500_creatures_are_paged_and_searched_without_building_one(monkeypatch):
    gm = pasted()
    horde = tuple(replace(kept(gm)[0], id="", name=f"Beast {n:03}") for n in range(500))
    gm.app.store.keep(KEPT, Pack(id="mine", entries=horde))
    monkeypatch.delattr(packs, "built")
    gm.at("#/library").sees("1–24 of 512").press("Next").sees("Beast 024", "25–48 of 512")
    gm.type({"Search the library": "beast 499"}).sees("Beast 499")
    gm.type({"Search the library": "longsw"}).sees("Longsword item")


def test_a_pack_goes_from_the_gm_to_a_player_and_can_be_removed():
    gm = pasted().press("Packs", "Name this pack").type({"Name": "Fens"}).press("Save")
    gm.press("Export Fens", "Show a code").sees("Share Fens")
    player = imported(Visitor(), gm.files[-1]).at("#/library").sees("Mire Stalker", "Fens")
    player.press("Packs", "Remove Fens")
    assert "Fens" not in player.words
    player.press("Undo").sees("Fens 1 entry for Lionheart, version 2.")


def test_the_manuals_pack_can_be_imported():
    player = imported(Visitor(), EXAMPLE[1]).at("#/library/lima")
    player.press("Mud crab").sees("HP 18", "Claw +1 (1d6 +1)", "From The salt marsh.")


def test_a_kept_creatures_portrait_is_in_the_packs_file_but_not_its_code():
    gm = Visitor(hero(id="a", portrait="/9j/AAAA")).press("More for", "Keep in the library", "Keep")
    gm.at("#/library/packs").press("Export", "Show a code")
    [pack] = share_codes.read_file(gm.field("Link").text.encode()).device.values()
    assert "/9j/AAAA" in gm.files[0]
    assert [packs.built(entry).portrait for entry in pack.entries] == [""]
