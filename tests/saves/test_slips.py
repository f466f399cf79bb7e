"""What is done to a copy reaches its owner through the rules, once."""

from dataclasses import replace

import pytest

from tableside.core import effects, items, trackers
from tableside.core.character import Effect, Outcome, Tracker
from tableside.core.copies import MOST_TAKEN, MOST_WAITING, Slip
from tableside.core.refusal import Refusal
from tableside.lima import ledger, pools
from tableside.lima import rolls as lima_rolls
from tableside.lima import tasks as lima_tasks
from tableside.lionheart import damage, gear, health, points, rolls, scores, starters
from tableside.lionheart.belongings import Item, Protection, Weapon
from tableside.saves import backup, sharing, slips
from tableside.table import battle, seating
from tableside.table.slips import Letter, described, waiting
from tests.support import MemoryDevice, adventurer, faces, hero, library_on

BLESS = Effect(name="Bless", changes={"Str": 2}, lasts="rounds", left=2)
ADA, BO = hero(id="ada", damage=6, lp=10), adventurer(id="bo", damage=12)


class Pair:
    """A player's device, and the GM's with a copy."""

    def __init__(self, character):
        self.id, self.own, self.gm = (
            character.id,
            *map(library_on, [MemoryDevice(), MemoryDevice()]),
        )
        self.own.apply(Outcome(character, ""))
        self.share()

    def share(self):
        code = sharing.encode_dated(self.mine, [], self.own.now())
        return backup.restore(self.gm, sharing.decode(code))

    def letters(self):
        code = sharing.encode_backup(backup.of_slips(waiting(self.gm.characters())))
        return sharing.decode(code).device[backup.SLIPS]

    def scan(self, letters=None, by_hand=()):
        delivery = slips.deliver(self.own, letters or self.letters(), by_hand)
        delivery.save(self.own)
        return delivery

    def gm_does(self, rule, *arguments, **options):
        self.gm.apply(rule(self.copy, *arguments, **options))
        return self

    @property
    def mine(self):
        return self.own.character(self.id)

    @property
    def copy(self):
        return self.gm.character(self.id)

    @property
    def waits(self):
        return [described(slip) for slip in self.copy.copy.waiting]


@pytest.mark.parametrize(
    ("character", "rule", "words"),
    [
        (
            ADA,
            lambda c: damage.take_hit(c, {"fire": 7}, halved=True),
            "Hit for 7 fire, saved for half",
        ),
        (ADA, lambda c: health.take_damage(c, 2), "Loss of 2 HP"),
        (ADA, lambda c: health.heal(c, 9), "Healing of 9"),
        (ADA, lambda c: health.set_temporary_hp(c, 4), "4 temporary HP"),
        (ADA, lambda c: effects.put(c, BLESS), "Effect: Bless"),
        (ADA, lambda c: gear.put(c, Item(name="Potion", quantity=2)), "Item: Potion × 2"),
        (ADA, lambda c: gear.add_coins(c, "gp", 50), "Coins: +50 gp"),
        (ADA, lambda c: points.rest(c, 32), "Rest of 32 hours"),
        (ADA, lambda c: points.hint(c, given=True), "A hint"),
        (ADA, lambda c: points.refund(c, 2), "2 LP back"),
        (BO, lambda c: ledger.award(c, 14, "the miller"), "Award of 14 SP: the miller"),
        (
            BO,
            lambda c: pools.take_hit(c, {"physical": 19}, 3, halved=True),
            "Hit for 19 physical, saved for half",
        ),
        (BO, lambda c: pools.lose_hp(c, 3), "Loss of 3 HP"),
        (BO, lambda c: pools.heal(c, 5), "Healing of 5"),
        (BO, lambda c: pools.sleep(c, 8, new_day=False), "Rest of 8 hours"),
    ],
)
def test_a_slip_does_to_the_owner_what_the_rule_would(character, rule, words):
    pair = Pair(character).gm_does(rule)
    assert (pair.waits, pair.copy.copy.edited) == ([words], False)
    for _ in range(2):
        pair.scan()
        assert replace(pair.mine, slips_taken=()) == rule(character).character
    pair.share()
    assert pair.waits == []


def test_a_hit_meets_the_owners_real_defences():
    pair = Pair(hero(id="ada")).gm_does(damage.take_hit, {"physical": 7})
    pair.own.apply(damage.set_protection(pair.mine, Protection(reduction=5)))
    pair.scan()
    assert (pair.copy.damage, pair.mine.damage) == (7, 2)


def test_healing_reaches_wounds_that_the_copy_knows_nothing_of():
    pair = Pair(hero(id="ada"))
    pair.own.apply(health.take_damage(pair.mine, 8))
    pair.gm_does(health.heal, 5).scan()
    assert pair.mine.damage == 3


def test_only_a_lucky_secret_d4_leaves_a_slip():
    rolled = rolls.roll(hero(id="ada"), rolls.ability_test(hero(), "Str"), faces(9)).character
    bought = rolls.add_after(rolled, 2).character
    assert Pair(bought).gm_does(rolls.secret_d4, faces(2)).waits == []
    pair = Pair(bought).gm_does(rolls.secret_d4, faces(1))
    pair.scan()
    assert (bought.lp, pair.mine.lp) == (16, scores.lp_maximum(bought).value)


def test_a_natural_twenty_that_the_gm_rolls_is_paid_to_the_owner():
    pair = Pair(BO).gm_does(lima_rolls.attempt, lima_tasks.dodge(BO), faces(20))
    pair.scan()
    assert pair.mine.sp == BO.sp + 1


def test_the_tables_clock_is_no_edit_and_an_effect_that_ran_out_is_not_sent():
    pair = Pair(ADA)
    party = battle.join(seating.seat(pair.gm.party("ada"), ["ada"]), {"ada": None}, faces(5))
    pair.gm.commit_party("Battle.", party)
    pair.gm_does(effects.put, BLESS)
    for waits in (["Effect: Bless"], []):
        pair.gm.commit_party("", battle.next_round(pair.gm.party()))
        assert (pair.waits, pair.copy.copy.edited) == (waits, False)


def test_an_effect_that_the_gm_removes_ends_for_the_owner_too():
    pair = Pair(ADA).gm_does(effects.put, BLESS)
    pair.scan()
    pair.gm_does(effects.remove, 1).scan()
    assert (pair.waits, pair.mine.effects) == (["Effect: Bless", "End of Bless"], ())


def test_more_of_an_item_is_a_slip():
    pair = Pair(gear.put(ADA, Item(name="Arrow", quantity=5)).character)
    assert (pair.gm_does(items.count, 1, 3).waits, pair.copy.copy.edited) == (
        ["Item: Arrow × 3"],
        False,
    )
    pair.scan()
    assert [(item.name, item.quantity) for item in pair.mine.items] == [("Arrow", 8)]


@pytest.mark.parametrize("taps", [(1, -1), (-1, 1)])
@pytest.mark.parametrize("scans_between", [False, True])
def test_a_tap_on_an_item_that_the_gm_takes_back_gives_nothing(taps, scans_between):
    pair = Pair(gear.put(ADA, Item(name="Potion", quantity=2)).character)
    pair.gm_does(items.count, 1, taps[0])
    if scans_between:
        pair.scan()
    pair.gm_does(items.count, 1, taps[1]).scan()
    assert (pair.mine.items[0].quantity, pair.copy.copy.edited) == (2, False)


def test_a_weapon_and_an_effect_bring_the_trackers_that_they_spend():
    pair = Pair(ADA).gm_does(starters.begin, starters.EFFECTS["Rage"])
    pair.gm_does(trackers.put, Tracker(name="Arrows", maximum=20, left=20))
    pair.gm_does(gear.put, Item(name="Bow", weapon=Weapon(damage="1d8", uses="Arrows"))).scan()
    assert (pair.mine.trackers, pair.mine.items) == (pair.copy.trackers, pair.copy.items)


def test_an_effect_that_changes_what_the_game_lacks_is_refused():
    slip = Slip(id="a", kind="effect", thing={"name": "Luck", "changes": {"STR": 1}})
    [line] = Pair(ADA).scan([Letter(to="ada", slips=(slip,))]).lines
    assert "which this game does not have" in line.refusal


def test_a_refused_slip_says_why_loses_no_other_and_can_be_taken_later():
    pair = Pair(BO).gm_does(pools.sleep, 8).gm_does(ledger.award, 3, "wit")
    pair.own.apply(battle.start_alone(pair.mine))
    assert [line.refusal for line in pair.scan().lines] == [
        "Bo is in round 1. End the battle first.",
        "",
    ]
    pair.own.apply(battle.end_alone(pair.mine))
    assert (pair.scan().known, pair.mine.damage, pair.mine.sp) == (1, 2, BO.sp + 3)


def test_what_was_done_by_hand_is_settled_and_changes_nothing():
    pair = Pair(BO).gm_does(ledger.award, 3, "wit")
    pair.scan(by_hand={("bo", pair.copy.copy.waiting[0].id)})
    assert (pair.scan().lines, pair.mine.sp) == ([], BO.sp)


def test_a_hero_restored_from_the_gms_copy_is_not_awarded_again():
    pair = Pair(BO).gm_does(ledger.award, 3, "wit")
    pair.own.commit("", [Outcome(replace(pair.copy, copy=None), "")])
    assert (pair.scan().lines, pair.mine.sp) == ([], BO.sp + 3)


def test_a_script_that_restores_a_copy_over_its_owner_leaves_them_the_owner():
    pair = Pair(BO).gm_does(ledger.award, 3, "wit")
    backup.restore(pair.own, sharing.decode(sharing.encode_dated(pair.copy, [], pair.gm.now())))
    assert (pair.mine.copy, pair.scan().lines, pair.mine.sp) == (None, [], BO.sp + 3)


def test_the_gms_own_code_settles_nothing():
    pair = Pair(BO).gm_does(ledger.award, 3, "wit")
    backup.restore(pair.gm, sharing.decode(sharing.encode_dated(pair.copy, [], pair.gm.now())))
    assert pair.waits == ["Award of 3 SP: wit"]


def test_the_gms_backup_keeps_the_slips_and_a_duplicate_has_none():
    pair, other = Pair(BO).gm_does(ledger.award, 3, "wit"), library_on(MemoryDevice())
    backup.restore(other, backup.read(backup.write(backup.of_everything(pair.gm)).encode()))
    assert other.character("bo") == pair.copy
    other.apply(Outcome(seating.duplicate(pair.copy, "twin"), ""))
    assert other.character("twin").copy is None


def test_no_slip_is_taken_twice_once_its_id_is_forgotten():
    pair, award = Pair(BO), Slip(kind="award", amount=1, words="wit")
    batches = [range(200), range(200, MOST_TAKEN + 50), range(200)]
    for batch in batches:
        pair.scan([Letter(to="bo", slips=tuple(replace(award, id=f"{n:04}") for n in batch))])
    assert pair.mine.sp == BO.sp + MOST_TAKEN + 50


def test_a_copy_refuses_more_slips_than_it_can_hold():
    copy = Pair(BO).copy
    for _ in range(MOST_WAITING):
        copy = pools.lose_hp(copy, 1).character
    with pytest.raises(Refusal, match="Bo has 200 slips waiting"):
        pools.lose_hp(copy, 1)


@pytest.mark.parametrize(
    ("character", "slip", "reason"),
    [
        (ADA, Slip(kind="award", amount=3), "has no such thing"),
        (BO, Slip(kind="award", amount=-3, words="x"), "must be from 1"),
        (BO, Slip(kind="hit", amounts={"custard": 3}), "custard"),
        (ADA, Slip(kind="coins", amounts={"doubloons": 3}), "not a coin"),
        (ADA, Slip(kind="item", thing={"name": "Axe", "weight": "heavy"}), "item.weight"),
        (ADA, Slip(kind="effect"), "effect.name"),
        (ADA, Slip(kind="rest", amount=10**6), "Hours of rest"),
    ],
)
def test_a_hand_made_slip_meets_the_rules_limits(character, slip, reason):
    pair = Pair(character)
    [line] = pair.scan([Letter(to=pair.id, slips=(replace(slip, id="a"),))]).lines
    assert reason in line.refusal
    assert pair.mine == character


def test_slips_from_a_newer_version_say_to_update():
    with pytest.raises(Refusal, match="Update the app"):
        backup.read(b'{"format": 99, "characters": [], "slips": [{"to": "a", "rune": 1}]}')
