"""What combatants choose to do, and what conditions then do to them."""

from dataclasses import replace

import pytest

from tableside import forecast
from tableside.core import effects
from tableside.lionheart.sheet import common_effects
from tests.forecast.fighters import duellist, printed, soldier, started

POST = printed("Post", "AC 10\nhp 100")


def played(heroes, foes, count=200):
    return forecast.fights(heroes, foes, count=count)


def sure(hp=10, role="player", more=""):
    """Deals 1 a round with no roll. A hero acts first."""
    init = 50 if role == "player" else 0
    return printed("Sure", f"Init +{init}\nAC 10\nhp {hp}\nMelee swarm (1)\n{more}", role)


def test_heroes_spend_no_magic_on_foes_whom_free_attacks_would_soon_finish():
    heroes = [started("Wizard", 3), soldier()]
    assert played(heroes, [duellist(hp=12)]).magic_used == 0
    assert played(heroes, [duellist(hp=90)]).magic_used > 0.3


def test_rage_is_started():
    barbarian = started("Barbarian", 1)
    (rage,) = effects.switches(barbarian)
    calm = effects.remove(barbarian, rage.key).character
    foe = replace(POST, damage=50)
    assert played([barbarian], [foe]).rounds < 0.85 * played([calm], [foe]).rounds


def test_power_attack_is_started_only_where_it_pays():
    plain = replace(started("Fighter", 4), effects=(), ended=())
    ready = common_effects.keep_ready(plain, "Power attack").character
    hard = printed("Tortoise", "AC 26\nhp 20")
    assert played([ready], [POST]).rounds < 0.9 * played([plain], [POST]).rounds
    assert played([ready], [hard]) == played([plain], [hard])


def test_a_smite_takes_a_use_and_no_action():
    paladin = started("Paladin", 1)
    spent = replace(paladin, trackers=tuple(replace(t, left=0) for t in paladin.trackers))
    seen = played([paladin], [POST])
    assert (seen.magic_used, seen.unplayed.get("Paladin")) == (1, None)
    assert seen.rounds < 0.85 * played([spent], [POST]).rounds


def test_sneak_attack_joins_half_the_hits_while_a_friend_stands():
    sneak = sure(more="Special Attacks sneak attack +4d1")
    assert played([sneak], [replace(POST, damage=70)]).rounds == 30
    friend = printed("Friend", "AC 10\nhp 1", "ally")
    assert played([sneak, friend], [POST]).rounds == pytest.approx(100 / 3, abs=1.2)


def test_a_sleeper_does_nothing_until_they_are_hurt():
    asleep = common_effects.start(sure(), "Asleep").character
    assert played([asleep], [replace(POST, damage=97)], 5).grade is None
    seen = played([asleep], [sure(3, "enemy")], 5)
    assert (seen.wins, seen.rounds, seen.hp_used) == (1, 4, pytest.approx(0.3))


def test_temporary_hp_cost_nothing_and_healing_gives_nothing_back():
    foe = sure(5, "enemy")
    assert played([replace(sure(), temporary_hp=3)], [foe], 5).hp_used == pytest.approx(0.1)
    assert played([sure("10; fast healing 1")], [foe], 5).hp_used == pytest.approx(0.4)
