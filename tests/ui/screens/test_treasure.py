"""Nothing of a hoard is lost, and nothing is worn unasked."""

import random

import pytest

from tableside.commit.imports import save_delivery
from tableside.core import coins
from tableside.core.game import game_of
from tableside.lima import gear
from tableside.storage.documents import ENCOUNTERS, TONIGHT
from tableside.transfer import backup
from tableside.transfer.rewards import deliveries
from tests.support import adventurer, hero
from tests.ui.screens.test_evenings import COPY, DAY, ended, fighting, later, prepare, table
from tests.ui.visitor import Visitor


def waiting(gm):
    return gm.app.store.read(TONIGHT).spoils.told


def four():
    return table(*(hero(id=name[0].lower(), name=name) for name in ("Ada", "Bo", "Cy", "Di")))


def test_a_split_loses_no_copper():
    def worth(purse):
        return sum(n * {"pp": 1000, "gp": 100, "sp": 10, "cp": 1}[c] for c, n in purse.items())

    source = random.Random(1)
    for _ in range(200):
        purse, ways = {coin: source.randrange(30) for coin in coins.METALS}, source.randint(1, 9)
        share, left = coins.split(purse, ways)
        assert (worth(share), worth(left)) == divmod(worth(purse), ways)


def test_coins_break_down_to_copper_and_the_last_of_it_waits():
    gm = four().press("Give").type({"Gold (gp)": 1, "Silver (sp)": 4, "Copper (cp)": 3})
    assert gm.press("Give").said.endswith("Kept for later: 3 cp.")
    assert [gm[id].coins for id in "abcd"] == [{"sp": 3, "cp": 5}] * 4
    gm.press("Share it out", "Give").sees("Nothing would change hands").tick("Di").press("Give")
    assert (gm["a"].coins["cp"], gm["d"].coins["cp"], waiting(gm)) == (6, 5, "")


@pytest.mark.parametrize("held_back", [{"Brass key": 0}, {"Brass key goes to": "No one yet"}])
def test_what_is_held_back_waits_through_the_evenings_end_and_a_backup(held_back):
    gm = fighting(table()).press("End battle", "Share it out")
    gm.type({"Gold (gp)": 20, **held_back}).press("Give", "Keep the treasure for later")
    assert (waiting(gm), "Share it out" in gm.words) == ("11 gp and Brass key", False)
    gm.press("Give").sees("Treasure that waits 11 gp and Brass key").press("Close")
    assert ended(gm).treasure == "10 gp each to Ada and Bo."
    data = backup.write(backup.of_everything(gm.app.store)).encode()
    other = later(later(Visitor(), 0).at("#/import").choose_file(data).press("Import"), 7 * DAY)
    other.press("Share it out", "Give")
    assert (other["a"].coins, other["a"].items[-1].name) == ({"gp": 15, "sp": 5}, "Brass key")
    assert not waiting(other)


def test_a_hoard_won_without_a_fight_leaves_its_rest_beside_what_already_waits():
    gm = prepare(table()).press("Give").type({"Gold (gp)": 0, "Copper (cp)": 1}).press("Give")
    gm.press("Encounters", "Put on the table", "Give", "Treasure of").type({"Brass key": 0})
    assert waiting(gm.press("Give")) == "1 cp and Brass key"


def test_a_battle_ended_with_the_foes_unhurt_keeps_its_treasure_and_name():
    gm = prepare(table()).press("Encounters", "Put on the table", "Start battle", "Start battle")
    gm.press("End battle")
    assert (waiting(gm), gm.app.store.read(ENCOUNTERS).each[0].played) == ("", False)
    gm.press("Start battle", "Start battle", "Hurt Goblin", "1", "End battle")
    assert gm.app.store.read(TONIGHT).fights[-1].name == "The mill"
    assert waiting(gm) == "31 gp and Brass key"


def test_an_encounter_is_won_though_only_the_unhurt_are_left_of_it():
    gm = prepare(table()).press("Encounters", "Edit The mill", "Add Goblin", "Save")
    gm.press("Put on the table", "Start battle", "Start battle", "Hurt Goblin 1", "12")
    assert waiting(gm.press("Clear 1 beaten", "End battle")) == "31 gp and Brass key"


def give(gm, name, to="Everyone in turn", count=1):
    gm.press("Give").type({"Item": name}).press("Add item").type({name: count})
    return gm.type({f"{name} goes to": to}).press("Give")


def in_play(character):
    rules = game_of(character)
    armour = rules.armour(character) or gear.armour(character).value
    return armour, [attack.name for attack in rules.attacks(character)]


@pytest.mark.parametrize(
    ("make", "name"),
    [
        (hero, "Chain mail"),
        (hero, "Heavy shield"),
        (hero, "Mace"),
        (adventurer, "Mace"),
        (adventurer, "Leather coat"),
    ],
)
@pytest.mark.parametrize("way", ["given", "sent", "added to a copy"])
def test_treasure_is_carried_until_its_owner_puts_it_on(make, name, way):
    player = gm = table(make(id="a", copy=None if way == "given" else COPY))
    if way == "added to a copy":
        gm.sheet("a", "gear").press("Add an item").type({"Name": name}).press(name)
    else:
        give(gm, name)
    if way != "given":
        player = Visitor(make(id="a"))
        store = player.app.store
        save_delivery(deliveries.deliver(store, deliveries.waiting([gm["a"]])), store)
    assert (player["a"].items[-1].carried, in_play(player["a"])) == (True, in_play(make()))
    player.sheet("a", "gear").sees("not worn").press(f"Worn: {name}")
    assert in_play(player["a"]) != in_play(make())


def test_treasure_that_replaces_the_last_of_its_kind_is_not_worn_either():
    gm = give(table(hero(id="a")), "Chain mail").sheet("a", "gear")
    give(gm.press("Worn: Chain mail", "One fewer").at("#/table"), "Chain mail")
    assert (gm["a"].items[0].quantity, in_play(gm["a"])) == (1, in_play(hero()))


def test_at_a_mixed_table_each_hero_gets_their_own_games():
    gm = table().press("Give").type({"Item": "Mace"})
    gm.sees("Lionheart: 1d8", "LiMa: melee, 2d4").press("Close")
    give(gm, "Mace", count=2)
    assert [gm[id].items[-1].weapon.damage for id in "ab"] == ["1d8", "2d4"]
