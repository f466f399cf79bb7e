"""What must fit in Safari's storage, and how a pack is stored so that it does."""

import random
import zlib
from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tableside.core.character import Outcome
from tableside.core.refusal import Refusal
from tableside.library.pack import Entry, Pack
from tableside.storage import documents, format, log, packs, patches, room
from tableside.storage.compression import plain, squeezed
from tableside.storage.documents import KEPT
from tableside.storage.json_input import write_json
from tableside.transfer import archive
from tests.support import MemoryDevice, hero, store_on
from tests.ui.visitor import Visitor
from tools.bench import budget

PACK = documents.pack("beasts")


@pytest.fixture(scope="module")
def beasts():
    """Their data is the same in every format."""
    source = random.Random(1)
    texts = [{"description": budget.prose(source, 3000)} for _ in range(40)]
    return tuple(
        Entry(id=f"b{n}", game="lima", kind="ability", name=f"Beast {n}", data=data)
        for n, data in enumerate(texts)
    )


def saves(device):
    return {k: text for k, text in device.items.items() if k.split(":")[1] in ("pack", "entry")}


@given(st.text(st.characters(exclude_categories=())))
def test_squeezed_text_comes_back_and_is_one_line_that_any_browser_stores(text):
    small = squeezed(text)
    assert plain(small) == text
    assert len(small.encode().decode().splitlines()) == 1


@pytest.mark.long
def test_the_budget_fits_with_a_journal_and_heroes_who_are_copies():
    prose = budget.prose(random.Random(1), 3000).encode()
    assert len(zlib.compress(prose)) > 0.45 * len(prose)  # or the budget is too easy

    device = budget.stored(as_copies=True)
    assert not device.store.storage.trouble
    page = Visitor(local=device)
    store, space = page.app.store, room.of(page.features().stored)
    assert space.used < room.TIGHT
    journals = [store.within(id).read(documents.JOURNAL) for id in budget.CAMPAIGN_IDS]
    lengths = [len(evening.text) for journal in journals for evening in journal.evenings]
    assert (len(lengths), min(lengths) > 1300) == (budget.EVENINGS, True)
    assert len(store.history.ids("done")) > 50
    notes = [len(entry.data["notes"]) for entry in store.read(KEPT).entries]
    assert (len(notes), min(notes) > 2000, sum(notes) > 900_000) == (300, True, True)
    heroes = [c for c in store.everyone() if c.copy]
    assert [len(hero.portrait) > 13_000 for hero in heroes] == [True] * 19
    assert min(len(archive.settled(hero.copy)) for hero in heroes) >= 33 * budget.GIFTS
    assert {len([*store.entries(hero.id)]) for hero in heroes} == {log.CAP}


def test_an_update_stores_only_the_entries_that_changed(store, device, beasts):
    store.save("First.", values=[(PACK, Pack(id="beasts", entries=beasts[:-1]))])
    first, size = saves(device), device.size
    newer = Pack(id="beasts", version=1, entries=(replace(beasts[0], about="New"), *beasts[1:]))
    sent = format.from_data(format.to_data(newer), Pack, "pack")
    store_on(device).save("Update.", values=[(PACK, sent)])
    assert device.size - size < size / 10
    assert store.read(PACK) == newer
    store.travel("done")
    assert saves(device) == first
    store.travel("undone")
    store.save("Removed.", remove=[PACK.key])
    assert saves(device) == {}
    store.travel("done")
    assert store_on(device).read(PACK) == newer


def test_deleting_makes_room_on_a_full_device(store, device, beasts):
    store.keep(KEPT, Pack(id="mine", entries=beasts[:30]))
    device.quota = device.size
    for entry in beasts[:4]:
        store.save("Deleted.", values=[(KEPT, packs.without(store, entry))])
    store.save("Kept.", values=[(KEPT, packs.kept_with(store, beasts[-1]))])
    assert not store.storage.trouble
    assert len(store_on(device).read(KEPT).entries) == 27


def test_an_entry_that_has_yet_to_arrive_takes_no_other_with_it(store, device, beasts):
    store_on(device).keep(PACK, Pack(id="beasts", entries=beasts))
    key, text = device.items.popitem()
    assert len(store.read(PACK).entries) == 39
    device.items[key] = text
    assert store.read(PACK).entries == beasts


def test_a_pack_with_a_garbled_entry_is_kept_and_can_be_read_by_eye(store, device, beasts):
    store_on(device).keep(PACK, Pack(id="beasts", entries=beasts))
    key, text = device.items.popitem()
    device.items[key] = text[:99]
    [damaged], before = store.damaged(), saves(device)
    assert (damaged.key, damaged.text.count('"name":"Beast')) == (PACK.key, 39)
    with pytest.raises(Refusal, match="damaged"):
        store.keep(PACK, Pack(id="beasts"))
    store.save("Discarded.", remove=[PACK.key])
    assert saves(device) == {}
    store.travel("done")
    assert saves(device) == before


@pytest.fixture
def versions(beasts):
    """A library that grows, has an entry changed, loses one, is discarded and begins again."""
    each = [beasts[:30], beasts[:31], (replace(beasts[0], about="New"), *beasts[1:31]), beasts[2:]]
    made = [Pack(id="mine", version=n, entries=entries) for n, entries in enumerate(each)]
    return [None, *made, None, Pack(id="again"), Pack(id="again", entries=beasts)]


def in_format_2(versions):
    """A device with no room left, as format 2 wrote each version: whole, with a step of undo."""
    documents = [pack and {"format": 2, "value": format.to_data(pack)} for pack in versions]
    items = {"kept": write_json(documents[-1])}
    for number, (there, here) in enumerate(pairwise(documents)):
        checksum = here and zlib.crc32(write_json(here).encode())
        way = [*patches.between(here, there)] if here and there else there and write_json(there)
        step = [f"s{number}", "Changed.", 1, {"kept": [checksum, way]}, [], "", {}]
        items[f"step:s{number}"] = write_json(step)
    items["done"] = " ".join(f"s{number}" for number in range(len(versions) - 1))
    items["character:a"] = write_json({"format": 2, **format.character_to_data(hero(id="a"))})
    items["log:a"] = "".join(write_json(["", 0, n, f"Line {n}"]) + "\n" for n in range(log.CAP))
    device = MemoryDevice()
    device.items = {f"tableside:{key}": text for key, text in items.items()}
    device.quota = device.size
    return device


@pytest.mark.parametrize("first", ["undo", "keep", "roll"])
def test_a_full_device_of_format_2_loses_nothing_and_its_steps_still_fit(versions, first):
    device = in_format_2(versions)
    store, before = store_on(device), dict(device.items)
    lines = [*store.entries("a")]
    assert (store.read(KEPT), device.items) == (versions[-1], before)
    if first == "keep":
        renamed = replace(versions[-1].entries[0], name="Other")
        store.save("Kept.", values=[(KEPT, packs.kept_with(store, renamed))])
    elif first == "roll":
        store.save("Hurt.", [Outcome(replace(store.character("a"), damage=1), "")])
    if first != "undo":
        assert device.size < 0.8 * device.quota
        store.travel("done")
    for pile, expected in [("done", versions[-2::-1]), ("undone", versions[1:])] * 2:
        for version in expected:
            store.travel(pile)
            assert store_on(device).read(KEPT) == (version or Pack())
            store.compact()
            held = [key for key in device.items if ":entry:" in key]
            assert len(held) == len(version.entries if version else ())
    assert [*store_on(device).entries("a")] == lines


def test_the_tab_may_close_at_any_moment_of_the_upgrade(versions, monkeypatch):
    device, moments = in_format_2(versions), []
    put = device.put
    monkeypatch.setattr(device, "put", lambda *a: (put(*a), moments.append(dict(device.items))))
    store_on(device).compact()
    assert len(moments) > 40
    for items in [*moments[:4], *moments[-3:]]:
        later = MemoryDevice()
        later.items = items
        store = store_on(later)
        assert store.read(KEPT) == versions[-1]
        store.travel("done")
        assert store.read(KEPT) == versions[-2]


def test_a_tight_device_of_format_2_is_compacted_at_its_first_save(versions):
    device = in_format_2(versions)
    device.quota = room.LEAST
    device.items["theirs"] = "x" * (2_000_000 - len(device.items["tableside:kept"]))
    page = Visitor(local=device).sheet("a")
    assert "filling up" in page.regions["notices"]
    assert page.press("Damage", "3").regions["notices"] == ""
