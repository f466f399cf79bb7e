"""A backup meets a device that has moved on, or that an earlier backup was imported into."""

import itertools
import json
from dataclasses import replace
from typing import get_args

import pytest

from tableside.core.character import Outcome
from tableside.lionheart.character import ClassRules
from tableside.storage.documents import JOURNAL, TONIGHT
from tableside.table import companions
from tableside.table.evenings.journal import Journal
from tableside.transfer import backup
from tableside.transfer.imports.arrivals import Fate
from tableside.ui.screens.imports import preview
from tests.support import FIGHTER, FIXTURES, adventurer, hero
from tests.ui.screens.test_evenings import COPY, DAY, change, ended, fighting, given, later, table
from tests.ui.visitor import Visitor

KEEPS = ["Keep both", "Replace", "Keep only mine"]
NOTES = "Names, places and plans"


def backed_up(device):
    return backup.write(backup.of_everything(device.app.store)).encode()


def previewing(device, file):
    return device.at("#/").at("#/import").choose_file(file)


def restore(device, file):
    if "nothing new" not in previewing(device, file).words:
        device.press("Import")
    return device.at("#/table")


def with_companion(make):
    device = Visitor(make(id="owner"))
    made = companions.make(device["owner"], make(id="cat", name="Cat", role="ally"))
    device.app.store.save("Made.", [Outcome(device["owner"], ""), made])
    return device


@pytest.mark.parametrize("make", [hero, adventurer])
def test_keeping_both_of_an_owner_copies_their_companion(make):
    device = with_companion(make)
    file = backed_up(device)
    previewing(change(device, "owner", damage=3), file).sees("The two differ", "with Cat (copy)")
    everyone = device.press("Import 2 characters").app.store.characters()
    owners = {c.name: device[c.owner].damage for c in everyone if c.owner}
    assert owners == {"Cat": 3, "Cat (copy)": 0}


@pytest.mark.parametrize(
    ("hurt", "keep"), [*itertools.product([["owner"], ["cat"], ["owner", "cat"]], KEEPS)]
)
def test_every_choice_about_an_owner_and_a_companion_is_shown_and_taken(hurt, keep):
    device = with_companion(hero)
    file = backed_up(device)
    for id in hurt:
        change(device, id, damage=3)
    previewing(device, file).tick(keep)
    if "nothing new" not in device.words:
        device.press("Import")
    assert device[hurt[0]].damage == (0 if keep == "Replace" else 3) or len(hurt) == 2
    assert all(device[c.owner] for c in device.app.store.characters() if c.owner)


def test_a_companion_whose_owner_is_elsewhere_stays_in_their_campaign():
    gm = Visitor().at("#/settings").press("New campaign").type({"Name": "Fens"}).press("Create")
    gm.app.store.save("", [Outcome(hero(id="cat", role="ally", owner="away"), "")])
    store = restore(Visitor(), backed_up(gm)).app.store
    assert (store.campaign, store.ids()) == (gm.app.store.campaign, ["cat"])


def test_a_copy_keeps_the_round_that_was_being_counted():
    gm = Visitor()
    gm.app.store.put("character:a", hero(id="a", copy=COPY, round=2))
    assert restore(Visitor(), backed_up(gm))["a"].round == 2


def test_a_hero_who_differs_only_in_their_class_rules_can_be_restored():
    gm = Visitor(hero(id="a", class_=replace(FIGHTER, rules=ClassRules(feats="1+level/2"))))
    file, [first] = backed_up(gm), gm["a"].levels
    change(gm, "a", levels=(replace(first, class_=replace(first.class_, rules=None)),))
    previewing(gm, file).tick("Replace").press("Import")
    assert gm["a"].levels[0].class_.rules.feats == "1+level/2"


@pytest.mark.parametrize("number", [1, 2, 3])
def test_a_hero_whose_figures_were_corrected_on_the_way_in_is_known_again(number):
    file = (FIXTURES / f"format-{number}.json").read_bytes()
    pip = next(c for c, _ in backup.read(file).characters if c.name.startswith("Pip"))
    gm = Visitor(hero(id=pip.id, name=pip.name))
    for _ in range(2):
        restore(gm, file)
    assert [c.name for c in gm.app.store.everyone()].count(f"{pip.name} (copy)") == 1


def test_a_typed_pack_may_spell_its_games_and_kinds_as_the_screen_does():
    entry = {"game": " LiMa", "kind": "Skill", "name": "Tide magic", "data": {"stat": "WIL"}}
    file = json.dumps({"format": 4, "pack": {"id": "marsh", "entries": [entry]}}).encode()
    page = restore(Visitor(adventurer(id="b", sp=50, INT=12)), file).sheet("b", "buy")
    assert page.press("Learn a skill", "Tide magic")["b"].skills[-1].name == "Tide magic"


def test_every_fate_has_a_mark():
    assert {*preview._MARKS} == {*get_args(Fate)}


@pytest.fixture
def backups():
    """A GM, with a backup from early in the evening and one from after its fight."""
    gm = given(table())
    early = backed_up(gm)
    fighting(later(gm, 600)).press("End battle")
    return gm, early, backed_up(given(gm, 20))


def tonight(device):
    evening = device.app.store.read(TONIGHT)
    return [fight.name for fight in evening.fights], len(evening.given), evening.spoils


def pages(device):
    evenings = device.app.store.read(JOURNAL).evenings
    return [(len(e.fights.splitlines()), len(e.treasure.splitlines())) for e in evenings]


@pytest.mark.parametrize("order", [1, -1])
def test_two_backups_of_one_evening_give_the_later_in_either_order(backups, order):
    gm, *files = backups
    other = later(Visitor(), 700)
    for file in files[::order]:
        restore(other, file)
    assert tonight(other) == tonight(gm)
    assert (tonight(other)[:2], pages(other)) == ((["The mill"], 2), [])


def test_an_evening_that_went_on_at_two_tables_keeps_what_each_did(backups):
    _, early, late = backups
    other = given(restore(later(Visitor(), 700), early), 4)
    assert tonight(restore(other, late))[:2] == (["The mill"], 3)
    assert tonight(restore(other, late))[:2] == (["The mill"], 3)


def test_an_evening_ended_here_too_early_gains_the_rest(backups):
    _, early, late = backups
    other = restore(later(Visitor(), 700), early)
    ended(other)
    for _ in range(2):
        assert (pages(restore(other, late)), tonight(other)[:2]) == ([(1, 2)], ([], 0))


def test_an_evening_that_the_backup_has_ended_is_not_told_twice(backups):
    gm, early, _ = backups
    ended(gm)
    other = restore(restore(later(Visitor(), 700), early), backed_up(gm))
    assert (pages(other), tonight(other)[:2]) == ([(1, 2)], ([], 0))


@pytest.mark.parametrize("page", [{"treasure": "Gold\nMore gold"}, {"began": 0, "length": 0}])
def test_an_evening_that_is_over_is_not_begun_again(backups, page):
    """Though its page was reworded, or was written in format 3."""
    gm, *files = backups
    gm.app.store.keep(JOURNAL, Journal(evenings=(replace(ended(gm), **page),)))
    for file in files:
        restore(gm, file)
    assert (pages(gm), tonight(gm)[:2]) == ([(1, 2)], ([], 0))


def test_another_unfinished_evening_goes_into_the_journal(backups):
    _, early, late = backups
    other = given(later(table(), DAY), 4)
    previewing(other, early).sees("goes into the journal")
    assert pages(restore(other, early)) == [(0, 1)]
    assert (pages(restore(other, late)), tonight(other)[:2]) == ([(1, 2)], ([], 1))


def noting(device, notes):
    return later(device, 60).at("#/journal/notes").type({NOTES: notes})


@pytest.mark.parametrize(
    ("keep", "notes"),
    [
        ("", "The mill\nOrla has paid"),
        ("Replace", "The mill\nOrla owes us"),
        ("Keep both", "The mill\nOrla has paid\n\nFrom an imported backup:\nOrla owes us"),
    ],
)
def test_older_standing_notes_come_only_when_asked_for(keep, notes):
    gm = noting(table(), "The mill\nOrla owes us")
    file = backed_up(gm)
    previewing(noting(gm, "The mill\nOrla has paid"), file).sees("Orla owes us", "more recently")
    if keep:
        gm.tick(keep).press("Import")
    assert restore(gm, file).app.store.read(JOURNAL).notes == notes


def test_notes_that_were_only_added_to_replace_the_earlier():
    gm = noting(table(), "The mill\nOrla")
    other = restore(Visitor(), backed_up(gm))
    restore(other, backed_up(noting(gm, "The mill\nBran\nOrla")))
    assert other.app.store.read(JOURNAL).notes == "The mill\nBran\nOrla"


def finding(gm, gold):
    """Leaves a hoard waiting: its coins are won in a fight, with a key."""
    gm.press("Encounters", "New encounter").tick("Lionheart").type({"Name": f"Den of {gold}"})
    gm.press("Add Goblin", "Add treasure").type({"Gold (gp)": gold, "Item": "Key"})
    gm.press("Save", "Close", "Encounters", f"Put on the table: Den of {gold}")
    gm.press("Start battle", "Start battle", "Hurt Goblin", "12")
    return gm.press("Clear 1 beaten", "End battle")


def waiting(device):
    return device.app.store.read(TONIGHT).spoils.told


@pytest.mark.parametrize("choice", ["Keep my table", "Take the backup’s table"])
def test_treasure_that_waits_on_both_sides_is_added_up_once(choice):
    gm = finding(table(), 10)
    file = backed_up(finding(later(table(hero(id="c")), DAY), 10))
    previewing(gm, file).tick(choice).sees("Treasure that will wait: 20 gp and 2 × Key.")
    gm.press("Import")
    assert waiting(gm) == waiting(restore(gm, file)) == "20 gp and 2 × Key"
    assert waiting(restore(gm.press("Share it out", "Give"), file)) == ""


@pytest.mark.parametrize("order", [1, -1])
def test_a_hoard_that_two_backups_share_is_counted_once(order):
    gm = finding(table(), 10)
    files, other = [backed_up(gm), backed_up(finding(later(gm, 600), 6))], later(Visitor(), 700)
    for file in files[::order]:
        restore(other, file)
    assert waiting(other) == "16 gp and 2 × Key"


@pytest.mark.parametrize(
    ("keep", "gold", "waits"),
    [
        ("Keep both", 5, "6 gp and Key"),
        ("Keep only mine", 5, "6 gp and Key"),
        ("Replace", 0, "16 gp and 2 × Key"),
    ],
)
def test_a_hoard_that_was_shared_since_comes_back_only_with_the_heroes(keep, gold, waits):
    gm = finding(table(), 10)
    file = backed_up(gm)
    previewing(finding(gm.press("Share it out", "Give"), 6), file).tick(keep).tick(keep, nth=1)
    if "nothing new" not in gm.words:
        gm.press("Import")
    assert (gm["a"].coins.get("gp", 0), waiting(gm)) == (gold, waits)


@pytest.mark.parametrize(
    ("keep", "gold", "waits"), [("Replace", 5, ""), ("Keep only mine", 0, "10 gp and Key")]
)
def test_a_hoard_that_the_backup_has_shared_goes_only_if_its_heroes_come(keep, gold, waits):
    gm = finding(table(), 10)
    other = restore(later(Visitor(), 700), backed_up(gm))
    previewing(other, backed_up(gm.press("Share it out", "Give"))).tick(keep).tick(keep, nth=1)
    assert (other.press("Import")["a"].coins.get("gp", 0), waiting(other)) == (gold, waits)


@pytest.mark.parametrize(("has_given", "waits"), [(False, "31 gp"), (True, "")])
def test_treasure_of_format_3_is_neither_doubled_nor_brought_back(has_given, waits):
    gm, then = table(), {"began": 1_800_000_000, "active": 1_800_000_000, "title": "The mill"}
    spoils = {"spoils": {"coins": {"gp": 31}}}
    now = then | ({"given": ["31 gp to Ada."]} if has_given else spoils)
    gm.local.items["tableside:tonight"] = json.dumps({"format": 3, "value": now})
    file = json.dumps({"format": 3, "characters": [], "tonight": then | spoils}).encode()
    assert (waiting(restore(gm, file)), waiting(restore(Visitor(), file))) == (waits, "31 gp")
