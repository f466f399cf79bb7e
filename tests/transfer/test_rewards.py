"""What a GM gives a copy reaches its owner through the rules, once."""

from dataclasses import replace
from itertools import permutations

import pytest

from tableside.commit.imports import save_delivery
from tableside.commit.step import commit
from tableside.core import effects, items, trackers
from tableside.core.character import Outcome
from tableside.core.copies import Reward
from tableside.core.entries import Effect, Tracker
from tableside.core.refusal import Refusal
from tableside.lima import gear as lima_gear
from tableside.lima import ledger, pools
from tableside.lima.character import Item as LimaItem
from tableside.lionheart import after_roll, levels, points, rolls, scores
from tableside.lionheart.at_table import evening
from tableside.lionheart.edits import equipment
from tableside.lionheart.facts.possessions import Item, Weapon
from tableside.lionheart.sheet import health, protection
from tableside.storage import format
from tableside.storage.documents import OUTBOX
from tableside.storage.json_input import write_json
from tableside.table import battle, seats
from tableside.transfer import archive, backup, share_codes
from tableside.transfer.rewards import deliveries
from tableside.transfer.rewards.deliveries import Letter, clear, described, waiting
from tests.importing import share, take_in
from tests.support import FIGHTER, MemoryDevice, adventurer, faces, hero, store_on

BLESS = Effect(name="Bless", lasts="rounds", left=2)
ADA, BO = hero(id="ada", damage=6, lp=10), adventurer(id="bo", damage=12)
STOCKED = items.add_coins(
    equipment.put(ADA, Item(name="Potion", quantity=2)).character, "gp", 9
).character
THIRD = levels.level_up(ADA, FIGHTER, faces(5, 5), 2).character
FOURTH = levels.level_up(THIRD, FIGHTER, faces(5)).character
BOUGHT = after_roll.spend(
    rolls.roll(hero(id="ada"), rolls.ability_test(ADA, "Str"), faces(9)).character, 2, faces()
).character


class Pair:
    """A player's device, and the GM's with a copy."""

    def __init__(self, character):
        self.id, self.own, self.gm = character.id, *(store_on(MemoryDevice()) for _ in range(2))
        commit(self.own, Outcome(character, ""))
        self.share()

    def share(self):
        return take_in(self.gm, share(self.own, self.id))

    def show(self):
        self.gm.update_outbox(lambda outbox: outbox.with_shown(self.gm.characters()))
        code = share_codes.encode_backup(backup.of_rewards(waiting(self.gm.characters())))
        return share_codes.decode(code).device[backup.REWARDS]

    def scan(self, letters=None, by_hand=()):
        delivery = deliveries.deliver(self.own, letters or self.show(), by_hand)
        save_delivery(delivery, self.own)
        return delivery

    def gm_does(self, rule, *arguments, **options):
        commit(self.gm, rule(self.copy, *arguments, **options))
        return self

    @property
    def mine(self):
        return self.own.character(self.id)

    @property
    def copy(self):
        return self.gm.character(self.id)

    @property
    def waits(self):
        return [described(reward) for reward in self.copy.copy.waiting]


def edit_item(character, **facts):
    return equipment.put(character, replace(character.items[-1], **facts))


def fifth(character):
    risen = levels.level_up(character, FIGHTER, faces(7))
    return risen.then(levels.advance(risen.character, "Con"))


def owned(character):
    """All that rewards can move."""
    stock = [replace(item, key=0) for item in character.items]
    if character.game == "lima":
        return character.sp, stock
    return character.coins, character.levels, character.lp, stock


GIFTS = [
    (ADA, lambda c: equipment.put(c, Item(name="Potion", quantity=2)), "Item: Potion × 2"),
    (STOCKED, lambda c: items.count(c, 1, 3), "Item: Potion × 3"),
    (STOCKED, lambda c: items.count(c, 1, -1), "Loss of Potion"),
    (STOCKED, lambda c: items.remove(c, 1), "Loss of Potion × 2"),
    (STOCKED, lambda c: edit_item(c, name="Elixir"), "Change to Elixir"),
    (ADA, lambda c: items.add_coins(c, "gp", 50), "Coins: +50 gp"),
    (STOCKED, lambda c: items.add_coins(c, "gp", -4), "Coins: −4 gp"),
    (BOUGHT, lambda c: rolls.secret_d4(c, faces(1)), "4 LP back"),
    (ADA, lambda c: levels.level_up(c, FIGHTER, faces(10)), "Level 2: Fighter"),
    (FOURTH, fifth, "Level 5: Fighter"),
    (THIRD, levels.remove_level, "Loss of level 3"),
    (THIRD, lambda c: levels.set_luck(c, 2, 3), "Change to level 2"),
    (BO, lambda c: ledger.award(c, 14, "the miller"), "Award of 14 SP: the miller"),
    (BO, lambda c: ledger.correct_sp(c, 44, "a sum"), "Correction of −6 SP: a sum"),
    (BO, lambda c: lima_gear.put_item(c, LimaItem(name="Rope")), "Item: Rope"),
]
each_gift = pytest.mark.parametrize(
    ("character", "rule", "words"), GIFTS, ids=[g[2] for g in GIFTS]
)


@each_gift
def test_a_reward_does_to_the_owner_what_the_rule_would_once(character, rule, words):
    pair = Pair(character).gm_does(rule)
    assert (pair.waits, pair.copy.copy.edited) == ([words], False)
    for _ in range(2):
        pair.scan()
        assert owned(pair.mine) == owned(rule(character).character) != owned(character)
    pair.share()
    assert pair.waits == []


@each_gift
def test_undo_and_redo_follow_a_reward_that_was_taken(character, rule, words):
    pair = Pair(character).gm_does(rule)
    pair.scan()
    given = owned(pair.mine)
    assert "reverses it" in pair.gm.travel("done")
    assert pair.waits == [f"Taken back: {words}"]
    pair.scan()
    assert owned(pair.mine) == owned(character)
    pair.gm.travel("undone")
    pair.scan()
    assert owned(pair.mine) == given


def test_undoing_what_was_never_shown_leaves_nothing():
    pair = Pair(BO).gm_does(ledger.award, 3, "wit")
    assert (pair.gm.travel("done"), pair.waits) == ("Bo earns 3 SP: wit.", [])


def test_undo_reaches_back_past_a_scan_and_the_scan_itself_reverses_nothing():
    pair = Pair(BO).gm_does(ledger.award, 3, "wit")
    pair.scan()
    pair.share()
    pair.gm.travel("done")
    assert pair.waits == ["Award of 3 SP: wit"]
    pair.gm.travel("done")
    pair.scan()
    pair.share()
    assert (pair.mine.sp, pair.waits) == (BO.sp, [])


@pytest.mark.parametrize("order", list(permutations(range(3))))
@pytest.mark.parametrize("redone", [False, True])
def test_a_reward_and_its_reversals_can_come_in_any_order(order, redone):
    pair = Pair(BO).gm_does(ledger.award, 3, "wit")
    codes = [pair.show()]
    pair.gm.travel("done")
    codes.append(pair.show())
    if redone:
        pair.gm.travel("undone")
    codes.append(pair.show())
    for index in order:
        pair.scan(codes[index])
    assert pair.mine.sp == BO.sp + 3 * redone


def test_rewards_that_need_each_other_can_come_in_any_order():
    pair = (
        Pair(ADA)
        .gm_does(levels.level_up, FIGHTER, faces(4, 6), 2)
        .gm_does(items.add_coins, "gp", 9)
    )
    pair.show()
    [letter] = pair.gm_does(items.add_coins, "gp", -4).show()
    pair.scan([replace(letter, slips=letter.slips[::-1])])
    assert owned(pair.mine) == owned(pair.copy)


@pytest.mark.parametrize(
    ("character", "rules", "waits"),
    [
        (
            BO,
            [lambda c: ledger.award(c, 41, "wit"), lambda c: ledger.correct_sp(c, 64, "typo")],
            ["Award of 14 SP: wit"],
        ),
        (BO, [lambda c: ledger.award(c, 41, "wit"), lambda c: ledger.correct_sp(c, 50, "no")], []),
        (
            ADA,
            [
                lambda c: equipment.put(c, Item(name="Swrod")),
                lambda c: edit_item(c, name="Sword", quantity=2),
            ],
            ["Item: Sword × 2"],
        ),
        (ADA, [lambda c: equipment.put(c, Item(name="Axe")), lambda c: items.remove(c, 1)], []),
        (STOCKED, [lambda c: edit_item(c, name="Ale"), lambda c: edit_item(c, name="Potion")], []),
        (STOCKED, [lambda c: items.count(c, 1, -1), lambda c: items.count(c, 1, 1)], []),
        (
            ADA,
            [
                lambda c: items.add_coins(c, "gp", 41),
                lambda c: items.add_coins(c, "gp", -27),
            ],
            ["Coins: +14 gp"],
        ),
        (ADA, [lambda c: levels.level_up(c, FIGHTER, faces(3)), levels.remove_level], []),
        (
            FOURTH,
            [lambda c: levels.level_up(c, FIGHTER, faces(3)), lambda c: levels.advance(c, "Str")],
            ["Level 5: Fighter"],
        ),
    ],
)
@pytest.mark.parametrize("is_sent_between", [False, True])
def test_a_correction_corrects_its_reward_or_follows_it(character, rules, waits, is_sent_between):
    pair = Pair(character).gm_does(rules[0])
    if is_sent_between:
        pair.scan()
    pair.gm_does(rules[1])
    assert is_sent_between or pair.waits == waits
    pair.scan()
    assert (owned(pair.mine), pair.copy.copy.edited) == (owned(pair.copy), False)


@pytest.mark.parametrize(
    ("character", "rule"),
    [
        (ADA, lambda c: protection.take_hit(c, {"fire": 7})),
        (ADA, lambda c: health.take_damage(c, 40)),
        (ADA, lambda c: health.heal(c, 3)),
        (ADA, lambda c: health.set_temporary_hp(c, 4)),
        (ADA, lambda c: effects.put(c, BLESS)),
        (STOCKED, lambda c: points.rest(c, 32)),
        (STOCKED, lambda c: items.stow_or_carry(c, 1)),
        (BOUGHT, lambda c: rolls.secret_d4(c, faces(2))),
        (ADA, battle.start_alone),
        (BO, lambda c: pools.lose_hp(c, 3)),
        (BO, lambda c: pools.sleep(c, 8)),
    ],
)
def test_a_fight_leaves_no_reward_and_the_next_scan_replaces_its_tally(character, rule):
    pair = Pair(character).gm_does(rule)
    assert (pair.waits, pair.copy.copy.edited) == ([], False)
    assert "is updated" in pair.share()
    assert pair.copy.unshared() == pair.mine


def test_a_level_that_the_player_took_by_hand_is_not_gained_twice():
    pair = Pair(ADA).gm_does(levels.level_up, FIGHTER, faces(4))
    commit(pair.own, levels.level_up(pair.mine, FIGHTER, faces(9)))
    [line] = pair.scan().lines
    assert (line.refusal, pair.mine.level) == ("That is for level 1, and Ada is at 2.", 2)


def test_a_refund_stops_at_the_owners_maximum():
    pair = Pair(BOUGHT).gm_does(rolls.secret_d4, faces(1))
    commit(pair.own, points.new_day(pair.mine))
    pair.scan()
    assert pair.mine.lp == scores.lp_maximum(BOUGHT).value


def test_a_weapon_brings_the_tracker_that_it_spends():
    pair = Pair(ADA).gm_does(trackers.put, Tracker(name="Arrows", maximum=20, left=20))
    pair.gm_does(equipment.put, Item(name="Bow", weapon=Weapon(damage="1d8", uses="Arrows"))).scan()
    assert pair.mine.trackers == pair.copy.trackers
    assert pair.mine.items == (pair.copy.items[0].as_treasure(),)


def test_a_refused_reward_says_why_loses_no_other_and_can_be_taken_later():
    pair = Pair(STOCKED).gm_does(items.add_coins, "gp", -5).gm_does(items.count, 1, 1)
    commit(pair.own, items.add_coins(pair.mine, "gp", -8))
    assert [line.refusal for line in pair.scan().lines] == ["That needs 5 gp; Ada has 1.", ""]
    commit(pair.own, items.add_coins(pair.mine, "gp", 10))
    assert (pair.scan().known, pair.mine.coins, pair.mine.items[0].quantity) == (1, {"gp": 6}, 3)


def test_what_was_done_by_hand_is_settled_and_changes_nothing():
    pair = Pair(BO).gm_does(ledger.award, 3, "wit")
    pair.scan(by_hand={("bo", pair.copy.copy.waiting[0].id)})
    assert (pair.scan().lines, pair.mine.sp) == ([], BO.sp)


@pytest.mark.parametrize(("is_shown", "waits"), [(False, []), (True, ["Award of 3 SP: wit"])])
def test_a_cleared_reward_waits_again_only_if_it_was_shown_and_never_taken(is_shown, waits):
    pair = Pair(BO).gm_does(ledger.award, 3, "wit")
    if is_shown:
        pair.show()
    assert pair.gm_does(clear, pair.copy.copy.rewards, pair.gm.read(OUTBOX).unshown).waits == []
    pair.share()
    assert pair.waits == waits


def test_a_hero_restored_from_the_gms_copy_is_their_own_and_is_not_awarded_again():
    pair = Pair(BO).gm_does(ledger.award, 3, "wit")
    take_in(pair.own, share(pair.gm, "bo"), "replace")
    assert (pair.mine.copy, pair.scan().lines, pair.mine.sp) == (None, [], BO.sp + 3)


def test_the_gms_own_code_settles_nothing():
    pair = Pair(BO).gm_does(ledger.award, 3, "wit")
    code = share(pair.gm, "bo")
    take_in(pair.gm_does(pools.lose_hp, 1).gm, code, "replace")
    assert (pair.copy.damage, pair.waits) == (BO.damage, ["Award of 3 SP: wit"])


def test_the_gms_backup_keeps_the_rewards_and_reversals_and_a_duplicate_has_none():
    pair, other = Pair(BO).gm_does(ledger.award, 3, "wit"), store_on(MemoryDevice())
    pair.gm_does(ledger.award, 9, "luck").show()
    pair.gm.travel("done")
    take_in(other, backup.write(backup.of_everything(pair.gm)))
    assert (other.character("bo"), len(pair.waits)) == (pair.copy, 2)
    commit(other, Outcome(seats.duplicate(pair.copy, "twin"), ""))
    assert other.character("twin").copy is None


def test_an_award_that_a_backup_holds_is_not_paid_twice_for_being_corrected():
    pair = Pair(BO).gm_does(ledger.award, 41, "wit")
    file = backup.write(backup.of_everything(pair.gm))
    pair.gm_does(ledger.correct_sp, 64, "typo").scan()
    take_in(pair.gm, file, "replace")
    pair.scan()
    assert pair.mine.sp == 64


def test_a_reward_that_waits_while_hundreds_are_taken_is_taken_once():
    pair, award = Pair(BO), Reward(kind="award", amount=1, words="wit")
    for batch in [range(1, 350), range(350), range(200)]:
        pair.scan([Letter(to="bo", slips=tuple(replace(award, id=f"{n:04}") for n in batch))])
    assert pair.mine.sp == BO.sp + 350


def test_a_restored_backup_gets_back_every_award_since():
    pair = Pair(BO)
    file = backup.write(backup.of_everything(pair.own))
    for _ in range(45):
        pair.gm_does(ledger.award, 2, "wit")
    pair.scan()
    pair.share()
    take_in(pair.own, file, "replace")
    assert (pair.mine.sp, pair.waits) == (BO.sp, [])
    pair.share()
    pair.scan()
    assert pair.mine.sp == BO.sp + 90


@pytest.mark.parametrize(
    ("character", "reward", "reason"),
    [
        (ADA, Reward(kind="award", amount=3), "has no such thing"),
        (BO, Reward(kind="award", amount=-3, words="x"), "must be from 1"),
        (BO, Reward(kind="award", amount=10**12, words="x"), "must be from 1"),
        (BO, Reward(kind="correction", amount=-51), "Needs 51 SP"),
        (ADA, Reward(kind="coins", amount=3, words="doubloons"), "not a coin"),
        (
            ADA,
            Reward(kind="item", amount=1, thing={"name": "Axe", "weight": "heavy"}),
            "item.weight",
        ),
        (ADA, Reward(kind="item", amount=-1, thing={"name": "Axe"}), "Ada has no Axe"),
        (ADA, Reward(kind="level", amount=2), "level.class_"),
    ],
)
def test_a_hand_made_reward_meets_the_rules_limits(character, reward, reason):
    pair = Pair(character)
    [line] = pair.scan([Letter(to=pair.id, slips=(replace(reward, id="a"),))]).lines
    assert reason in line.refusal
    assert pair.mine == character


def test_rewards_from_a_newer_version_say_to_update():
    with pytest.raises(Refusal, match="Update the app"):
        backup.read(b'{"format": 99, "characters": [], "slips": [{"to": "a", "rune": 1}]}')


def test_old_rewards_take_little_room():
    pair = Pair(BO)
    for amount in range(1, 101):
        pair.gm_does(ledger.award, amount, "Equal encounter")
    loose = len(write_json(format.to_data(pair.copy.copy)))
    pair.scan()
    pair.share()
    assert len(archive.settled(pair.copy.copy)) == 100
    assert len(write_json(format.to_data(pair.copy.copy))) < loose / 4


def test_a_correction_does_not_swallow_a_later_award():
    pair = Pair(BO).gm_does(ledger.award, 18, "the mill").gm_does(ledger.award, 10, "the ford")
    pair.gm_does(ledger.correct_sp, BO.sp + 18, "the mill was 8")
    assert pair.waits[:2] == ["Award of 18 SP: the mill", "Award of 10 SP: the ford"]
    pair.scan()
    assert [line.amount for line in pair.mine.ledger[-3:]] == [18, 10, -10]


def test_a_granted_level_that_was_taken_before_the_scan_is_not_granted_again():
    pair = Pair(ADA).gm_does(evening.grant_level)
    commit(pair.own, levels.level_up(pair.mine, FIGHTER, faces(5)))
    pair.scan()
    assert (pair.mine.level, pair.mine.levels_granted) == (2, 0)


def test_undoing_only_an_advance_takes_back_only_that():
    pair = Pair(FOURTH).gm_does(levels.level_up, FIGHTER, faces(7))
    pair.scan()
    unadvanced = pair.mine.levels
    pair.gm_does(levels.advance, "Con").scan()
    assert pair.mine.levels != unadvanced
    pair.gm.travel("done")
    pair.scan()
    assert pair.mine.levels == unadvanced
