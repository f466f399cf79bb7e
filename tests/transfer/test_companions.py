from dataclasses import replace

import pytest

from tableside.core.character import Outcome, mark
from tableside.core.refusal import why_not
from tableside.lionheart import points
from tableside.lionheart.sheet import health
from tableside.storage import documents
from tableside.table import companions, seats
from tableside.transfer import backup, share_codes
from tests.importing import share, take_in
from tests.support import MemoryDevice, adventurer, hero, new_id, store_on


@pytest.fixture(params=[hero, adventurer])
def pair(request, store):
    owner = request.param(id="owner")
    made = companions.make(owner, request.param(id="cat", name="Cat", role="ally"))
    store.save("Made.", [Outcome(owner, ""), made])
    return owner, made.character


def owners(store):
    return {c.name: store.character(c.owner).name for c in store.characters() if c.owner}


def test_a_companion_travels_in_files_and_links_and_takes_no_seat(store, pair):
    code = share(store, "owner")
    for sent in (backup.of_character(store, "owner"), share_codes.decode(code)):
        other = store_on(MemoryDevice())
        take_in(other, sent)
        assert [c.unshared() for c in other.companions(other.character("owner"))] == [pair[1]]
        assert "cat" not in other.read(documents.TABLE).seated


@pytest.mark.parametrize("order", [1, -1])
def test_keeping_both_gives_each_owner_a_companion_once(store, pair, order):
    sent = backup.Backup(backup.of_character(store, "owner").characters[::order])
    store.save("Hurt.", [Outcome(replace(c, damage=1), "") for c in pair])
    for _ in range(2):
        take_in(store, sent, "both")
        assert owners(store) == {"Cat": pair[0].name, "Cat (copy)": f"{pair[0].name} (copy)"}
        assert (len(store.characters()), store.character("cat").damage) == (4, 1)


def test_a_duplicate_has_companions_of_their_own(store, pair):
    twin = seats.duplicate(pair[0], "twin")
    [copy] = [o.character for o in companions.for_twin(pair[0], twin, store.characters(), new_id)]
    assert (copy.owner, copy.name, copy.id == "cat") == ("twin", "Cat (copy)", False)


def test_a_companion_outlives_their_owner(pair):
    assert [o.character.owner for o in companions.left_behind(["owner"], pair)] == [""]
    assert companions.left_behind(["owner", "cat"], pair) == []
    assert mark(pair[1], "enemy").character.owner == ""


def test_who_cannot_be_a_companion(pair):
    owner, cat = pair
    assert why_not(companions.make, cat, replace(cat, id="flea"))
    assert why_not(companions.make, owner, replace(owner, id="friend"))
    assert why_not(companions.make, hero(id="a"), adventurer(role="ally"))


def test_lp_save_a_companion_who_has_no_seat(store):
    ada = hero(id="ada")
    cat = companions.make(ada, hero(id="cat", role="ally")).character
    cat = health.take_damage(cat, 40).character
    [found] = companions.at_hand(ada, store.party(), [ada, cat, hero(id="x", role="ally")])
    paid, saved = points.rescue(ada, found)
    assert (paid.character.lp, health.condition(saved.character)) == (10, "stable")
