"""Fill a device with the most it must hold: a big library, three campaigns and 100 evenings."""

import base64
import random
import re
from dataclasses import replace
from functools import cache, partial

from tableside import lionheart
from tableside.commit import evenings
from tableside.commit.step import commit
from tableside.core.character import Character, Outcome
from tableside.core.copies import Copy
from tableside.core.game import game_of
from tableside.library.pack import Entry
from tableside.storage import log, packs, room
from tableside.storage.documents import CAMPAIGNS, JOURNAL, KEPT, TABLE, TONIGHT
from tableside.table import awards, battle, seats, treasure
from tableside.table.campaigns import FIRST
from tableside.table.evenings.tonight import Tonight
from tableside.table.treasure import Treasure
from tableside.transfer import copies
from tableside.transfer.store import SharingStore

from ..dev import ROOT
from . import campaign
from .campaign import Device

CREATURES = 300
CAMPAIGN_IDS = (FIRST, "second", "third")
HEROES = 6
PORTRAIT = 10_000
EVENINGS = 100
FIGHTS = 3
FOES = 3
LINES = 40
GIFTS = 4
WORDS = 800

_BLOCK = """{name} CR {level}
NE Large magical beast
Init +{small}; Senses darkvision 60 ft.; Perception +{bonus}
AC {ac}, touch 11, flat-footed {ac}
hp {hp} ({level}d10+{bonus})
Fort +{bonus}, Ref +{small}, Will +{level}
Speed 40 ft.
Melee bite +{bonus} (1d8+{small}), 2 claws +{bonus} (1d6+{small})
Str {ac}, Dex 14, Con 16, Int {level}, Wis 12, Cha 9
SPECIAL ABILITIES
{prose}"""


@cache
def _words() -> list[str]:
    manual = " ".join(page.read_text("utf-8") for page in sorted((ROOT / "docs").glob("*.md")))
    return re.findall(r"\b[A-Za-z]?[a-z]+\b[,.]?", manual)


def prose(source: random.Random, length: int) -> str:
    """Return the manual's words in random order, which squeeze less well than real prose."""
    return " ".join(source.choices(_words(), k=length // 3))[:length].strip()


def stat_block(source: random.Random, name: str) -> str:
    """Write a random creature's stat block."""
    level = source.randint(1, 12)
    return _BLOCK.format(
        name=name,
        level=level,
        small=source.randint(1, 6),
        bonus=level + source.randint(1, 6),
        ac=source.randint(12, 26),
        hp=level * source.randint(7, 12),
        prose="\n".join(prose(source, 500) for _ in range(source.randint(4, 8))),
    )


def creature(source: random.Random, name: str) -> Entry:
    """Make a library entry from a random stat block."""
    read = lionheart.read_stat_block(stat_block(source, name))
    return packs.entry_of("lionheart", "creature", read.character)


def stored(quota: int = room.LEAST, *, as_copies: bool = False) -> Device:
    """Return a full device. It ends in the usual battle, so that the same taps can be timed."""
    device = Device(quota)
    store, source = device.store, device.source
    for number in range(CREATURES):
        entry = creature(source, f"Creature {number}")
        store.save("Kept.", values=[(KEPT, packs.kept_with(store, entry))])
    rolls = {id: _begin(device, id, as_copies) for id in CAMPAIGN_IDS}
    for evening in range(EVENINGS):
        here = CAMPAIGN_IDS[evening % len(CAMPAIGN_IDS)]
        for hero, told in rolls[here].items():
            _log(device, hero, told)
        for _ in range(FIGHTS):
            _fight(device, store.within(here))
        _end(device, store.within(here))
    campaign.begin_battle(device, [store.character(id) for id in rolls[FIRST]])
    return device


def _begin(device: Device, id: str, as_copies: bool) -> dict[str, list[str]]:
    """Seat a campaign's heroes, and return some rolls of each. The first has the usual seven."""
    store, heroes = device.store, campaign.party()
    if id != FIRST:
        store.keep(CAMPAIGNS, store.read(CAMPAIGNS).named(id, id))
        heroes = [replace(hero, id=store.new_id()) for hero in heroes[:HEROES]]
    there = store.within(id)
    arrivals = [Outcome(replace(hero, portrait=_portrait(device.source)), "") for hero in heroes]
    commit(there, seats.arrive(there.party(), arrivals), "Arrivals")
    for hero in there.party().seated if as_copies else ():
        store.put(f"character:{hero.id}", copies.played_elsewhere(hero, store.now()))
    return {hero.id: [_roll(device, hero) for _ in range(200)] for hero in heroes}


def _portrait(source: random.Random) -> str:
    return base64.b64encode(b"\xff\xd8\xff" + source.randbytes(PORTRAIT)).decode()


def _roll(device: Device, hero: Character) -> str:
    rules = game_of(hero)
    check = device.source.choice([*rules.checks(hero)])
    return rules.roll_check(hero, check, device.source.randint(10, 25), device.roll).told


def _log(device: Device, hero: str, rolls: list[str]) -> None:
    """Add an evening's lines, each of its own step. One in four is long, and like no other."""
    store, source = device.store, device.source
    text = store.storage.get(f"log:{hero}")
    for line in range(LINES):
        told = source.choice(rolls) if line % 4 else prose(source, 200)
        entry = log.LogEntry(store.now() + source.randrange(15_000), told)
        text = log.appended(text, [entry], store.new_id())
    store.storage.write({f"log:{hero}": text})


def _fight(device: Device, store: SharingStore) -> None:
    """Fight creatures from the library, and clear them away afterwards."""
    model = packs.built(device.source.choice(store.read(KEPT).entries))
    ids = [store.new_id() for _ in range(FOES)]
    foes = [Outcome(replace(model, id=id), f"{model.name} appears.") for id in ids]
    party = seats.arrive(store.party(), foes)
    party = battle.join(party, dict.fromkeys(party.table.seated), device.roll)
    commit(store, party, "Battle")
    commit(store, seats.unseat(battle.finish(store.party()), ids), "Cleared", delete=ids)


def _end(device: Device, store: SharingStore) -> None:
    """End an evening with rewards, a page of the journal, and a scan that shows them as taken."""
    for _ in range(GIFTS):
        party, coins = store.party(), Treasure(coins={"gp": device.source.randint(20, 500)})
        if earners := [c.id for c in party.seated if game_of(c).award]:
            party = awards.award(party, earners, "3d6", "Equal encounter", device.roll)
        party, told, _ = treasure.share_out(
            party, coins, party.table.seated, {}, lambda hero, name: None
        )
        commit(store, party, told, tonight=partial(Tonight.with_given, told=told))
        store.update_outbox(lambda outbox: outbox.with_shown(store.party().seated))
    evening = replace(evenings.so_far(store, store.new_id()), words=prose(device.source, WORDS))
    store.keep(JOURNAL, store.read(JOURNAL).with_evenings(evening))
    store.keep(TONIGHT, store.read(TONIGHT).ended(store.now()))
    store.keep(TABLE, awards.new_evening(store.party()).table)
    for hero in (c for c in store.party().seated if c.copy):
        scanned = replace(hero, copy=Copy(at=store.now()))
        store.put(f"character:{hero.id}", copies.landed(scanned, hero, store.now(), owned=False))
