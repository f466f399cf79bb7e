"""Coins, items and SP are conserved: none appears, vanishes or arrives twice."""

from collections import Counter

from tableside.core.character import Character
from tableside.storage.documents import TONIGHT
from tableside.table.treasure import Treasure
from tableside.ui.lima import sp_ledger
from tableside.ui.parts.transfer import copies, rewards
from tableside.ui.runtime import on
from tableside.ui.screens.table import treasure
from tests.ui.wandering import oracles, trades
from tests.ui.wandering.wanderer import Device, act, choices

_COPPER = {"pp": 1000, "gp": 100, "sp": 10, "cp": 1}


def _copper(coins):
    return sum(_COPPER[coin] * number for coin, number in coins.items())


def _of(character):
    wealth = Counter(copper=_copper(character.coins), SP=getattr(character, "sp", 0))
    for item in character.items:
        wealth[f"item {item.name}"] += item.quantity
    return wealth


def _in(hoard):
    return Counter(
        {f"item {name}": n for name, n in hoard.items.items()}, copper=_copper(hoard.coins)
    )


def _on(page):
    """Returns all that the characters have, with what waits at the table."""
    wealth = _in(page.store.read(TONIGHT).spoils)
    for character in page.store.everyone():
        wealth.update(_of(character))
    return wealth


def _gained(before, after):
    return {what: n for what in {*before, *after} if (n := after[what] - before[what])}


def check_changes_are_logged(page, before):
    earlier, _ = oracles.reopened(before)
    keys = oracles.changed(before, page.local.items)
    for key in (key for key in keys if key.startswith("character:")):
        was, now = earlier.opened(key), page.store.opened(key)
        if all(isinstance(c, Character) and c.finished for c in (was, now)):
            assert not _gained(_of(was), _of(now)) or f"log:{now.id}" in keys


def check_rewards_are_conserved(page, source):
    """A new GM scans this device's heroes, shares a hoard and awards SP. The rewards come back."""
    player, gm = Device(page.clock, page.local.items), Device(page.clock)
    heroes = [c for c in player.store.characters() if c.finished and not (c.is_npc or c.copy)]
    for hero in heroes[:4]:
        player.app.tap(on(copies.share).about(hero.id))
        trades.scan(gm, player.shown_links())
        trades.accept(gm)
    if not gm.store.party().seated:
        return

    hoard = Treasure(
        coins={coin: source.randrange(12) for coin in _COPPER},
        items={"Brass key": 1, "Opal": source.randint(1, 7)},
    )
    gm.store.keep(TONIGHT, gm.store.read(TONIGHT).with_spoils(hoard))
    at_first = _on(gm)
    gm.visit("#/table")
    gm.app.tap(on(treasure.form, treasure.SPOILS))
    for _ in range(source.randrange(4)):  # who shares, and who takes what
        ticks = [c for c in choices(gm) if c[1].get("type") in ("radio", "checkbox")]
        act(gm, *source.choice(ticks), source)
    gm.app.tap(on(treasure.give, treasure.SPOILS))
    assert _gained(at_first, _on(gm)) == {}

    awarded = 0
    for hero in (c for c in gm.store.party().seated if c.game == "lima"):
        gm.app.tap(on(sp_ledger.award_form).about(hero.id))
        gm.app.type("SP, or dice to roll", "7")
        gm.app.tap(on(sp_ledger.award))
        awarded += 7
    assert _on(gm)["SP"] == at_first["SP"] + awarded

    gm.app.dismiss()
    gm.app.tap(on(rewards.show))
    owed, given = _on(player), _gained(_in(gm.store.read(TONIGHT).spoils), _in(hoard))
    owed.update(given, SP=awarded)
    for _ in range(2 if "<qr-frames" in gm.front else 0):
        trades.scan(player, gm.shown_links())
        trades.accept(player)
    assert _gained(owed, _on(player)) == {}
    assert not (gm.app.session.crash or player.app.session.crash)
