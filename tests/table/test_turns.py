"""Under any rearranging, everyone acts once a round unless the GM is told otherwise."""

import random
from collections import Counter

import pytest

from tableside.core import effects
from tableside.core.entries import Effect
from tableside.core.modifiers import from_changes
from tableside.core.refusal import Refusal, why_not
from tableside.lima import pools
from tableside.lima import rolls as lima_rolls
from tableside.lionheart import after_roll, points
from tableside.lionheart.sheet import health
from tableside.table import battle, seats
from tableside.table.party import Party, Table
from tests.support import adventurer, faces, hero, vitals


def fighting(**initiatives):
    people = [
        hero(id="a", name="Ada"),
        adventurer(id="b", name="Bo"),
        hero(id="c", name="Cur", role="enemy"),
        hero(id="d", name="Dot"),
        adventurer(id="e", name="Elk", role="enemy"),
    ]
    party = Party(Table(seated=tuple("abcde")), {c.id: c for c in people})
    initiatives = initiatives or {"a": 50, "b": 40, "c": 30, "d": 20}
    return battle.join(party, initiatives, faces(5, 5))._replace(outcomes=())


def rest_of_round(party):
    round, turns = party.table.battle.round, ""
    while party.table.battle.round == round:
        turns, party = turns + party.table.battle.turn, battle.next_turn(party)
    return turns


def slain(party, id="c"):
    return party.after(health.take_damage(party.characters[id], 99))


def rejoined(party, id, initiative):
    return battle.join(battle.leave(party, id), {id: initiative}, faces())


ON_THE_SECOND_TURN = {
    "the one acting goes earlier": (lambda p: battle.move(p, "b", -1), "bcd"),
    "one who has acted goes later": (lambda p: battle.set_initiative(p, "a", 1), "bcd"),
    "one yet to act is raised": (lambda p: battle.set_initiative(p, "d", 99), "dbc"),
    "later, past a dead enemy": (lambda p: battle.move(slain(p), "b", 1), "bd"),
    "leaving, before a dead enemy": (lambda p: battle.leave(slain(p), "b"), "d"),
    "one who has acted rejoins": (lambda p: rejoined(p, "a", 1), "bcd"),
    "one yet to act rejoins": (lambda p: rejoined(p, "c", 1), "bdc"),
}


@pytest.mark.parametrize(("change", "turns"), ON_THE_SECOND_TURN.values(), ids=ON_THE_SECOND_TURN)
def test_who_still_acts(change, turns):
    assert rest_of_round(change(battle.next_turn(fighting()))) == turns


def test_a_battle_does_not_start_on_a_dead_enemy():
    party = battle.join(slain(battle.end(fighting())), {"c": 20, "a": 1}, faces())
    assert party.table.battle.turn == "a"


def test_leaving_and_rejoining_frees_nothing():
    party = fighting()
    party = party.after(points.extra_action(party.characters["d"], "move"))
    assert rejoined(party, "d", 20).characters["d"].round_use == "used"
    later = battle.next_round(battle.leave(party, "d"))
    assert battle.join(later, {"d": 20}, faces()).characters["d"].round_use == "free"


@pytest.mark.parametrize("pass_time", [battle.next_round, battle.end])
def test_initiative_cannot_be_rerolled_once_its_round_is_over(pass_time):
    party = pass_time(fighting(a=None, b=None))
    with pytest.raises(Refusal, match="Roll a d20 first"):
        after_roll.spend(party.characters["a"], None, faces(20))
    with pytest.raises(Refusal, match="Roll something first"):
        lima_rolls.reroll(party.characters["b"], 0, faces(20))


def test_the_dying_are_reminded_on_their_turn():
    party = fighting(b=9, a=1)
    party = party.after(health.take_damage(party.characters["a"], 13))._replace(outcomes=())
    assert battle.news(party.table, battle.next_turn(party)) == [
        "Round 1: Ada’s turn.",
        "Ada is dying: roll to stabilise.",
    ]
    assert battle.next_round_alone(party.characters["a"]).told.endswith("roll to stabilise.")


def rearranged(party, source):
    id, initiative = source.choice("abcde"), source.randrange(60)
    fighting = id in party.table.fighters
    changes = [
        lambda: battle.move(party, id, source.choice([-1, 1])),
        lambda: battle.set_initiative(party, id, initiative),
        lambda: party if fighting else battle.join(party, {id: initiative}, faces()),
        lambda: party if id == "a" else battle.leave(party, id),
        lambda: seats.unseat(party, [c.id for c in seats.beaten(party)]),
    ]
    try:
        return source.choice(changes)()
    except Refusal:
        return party


def played(party, source):
    """Strikes an enemy down, or starts an effect that moves someone's HP."""
    character = party.characters[source.choice(party.table.fighters)]
    if character.id == "e" and source.random() < 0.3:
        return party.after(pools.lose_hp(character, 99))
    vigour = Effect(
        name=f"Vigour {len(character.effects)}",
        modifiers=from_changes({character.adjustable[2]: 2}),
        lasts="rounds",
        left=source.randint(1, 2),
        began_on=party.table.battle.turn,
    )
    return party.after(effects.put(character, vigour))


@pytest.mark.parametrize("seed", range(40))
def test_everyone_acts_once_a_round_and_every_change_of_hp_is_told(seed):
    source, party = random.Random(seed), fighting()
    acted, excused, rounds = Counter(), set(), 0
    for _ in range(120):
        before = (played(party, source) if source.random() < 0.2 else party)._replace(outcomes=())
        was, passing = before.table.battle, source.random() < 0.4
        party = battle.next_turn(before) if passing else rearranged(before, source)
        now, news = party.table.battle, " ".join(battle.news(before.table, party))
        acted[was.turn] += passing or was.turn not in now.ids
        for id, character in party.characters.items():
            if vitals(character) != vitals(before.characters[id]):
                assert f"on {character.name}. Now {vitals(character)}." in news
            if f"{character.name} next acts in round" in news:
                excused.add(id)
        if now != was:
            assert now.turn != "e" or not pools.is_down(party.characters["e"])
        if now.round != was.round:
            assert (now.round, max(acted.values())) == (was.round + 1, 1)
            missed = {id for id in set(was.ids) & set(now.ids) if not acted[id]} - excused
            assert missed <= ({"e"} if before.characters["e"].damage else set())
            acted, excused, rounds = Counter(), set(), rounds + 1
    assert rounds > 5


def test_a_newcomer_is_not_placed_by_someone_who_was_moved():
    people = {id: hero(id=id) for id in "abcdefg"}
    initiatives = dict(zip("abcdef", (18, 16, 15, 12, 10, 5), strict=True))
    party = battle.join(Party(Table(seated=tuple(people)), people), initiatives, faces())
    for _ in range(4):
        party = battle.move(party, "f", -1)
    party = battle.join(battle.next_turn(battle.next_turn(party)), {"g": 7}, faces())
    assert rest_of_round(party) == "bcdeg"


@pytest.mark.parametrize("seed", range(40))
def test_after_any_rearranging_a_newcomer_stands_by_initiative_among_the_unmoved(seed):
    source, party, moved = random.Random(seed), fighting(), set()
    for _ in range(source.randrange(12)):
        id, by = source.choice("abcd"[: 1 + seed % 4]), source.choice([-1, 1])
        if not why_not(battle.move, party, id, by):
            party, moved = battle.move(party, id, by), moved | {id}
        if source.random() < 0.3:
            party = battle.next_turn(party)
    turn = party.table.battle.turn
    party = battle.join(party, {"e": source.randrange(60)}, faces())
    order, ids = party.table.battle.order, party.table.battle.ids
    standing = [place.initiative for place in order if place.id not in moved]
    assert standing == sorted(standing, reverse=True)
    assert ("e" in rest_of_round(party)) == (ids.index("e") > ids.index(turn))
