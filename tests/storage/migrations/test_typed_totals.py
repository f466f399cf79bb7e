"""Totals that format 3 kept on skills, weapons and LP show the same numbers from their one home."""

import json
from dataclasses import replace

import pytest

from tableside.core.refusal import Refusal
from tableside.lionheart import scores, weapons
from tableside.lionheart.character import ABILITIES, Character
from tableside.lionheart.edits import equipment, skill_list
from tableside.lionheart.sheet import check_bonuses
from tableside.storage import format, packs
from tableside.storage.compression import squeezed
from tableside.storage.migrations import migrate
from tableside.transfer import archive, backup
from tableside.transfer.rewards import item_rewards

AXE = {"name": "Axe", "weapon": {"damage": "1d8", "paper_attack": 3, "paper_damage": -1}}
ADA = {
    "name": "Ada",
    "id": "a",
    "base": dict.fromkeys(ABILITIES, 10),
    "levels": [{"class_": {"name": "Fighter", "hit_die": 10, "ranks": 2}, "face": 10}],
    "paper_lp": 9,
    "corrected_lp": 2,
    "paper": {"ac": 4},
    "checks": [{"key": 2, "name": "Climb", "ability": "Str", "paper": 7}],
    "items": [{"key": 5, **AXE}],
}


def opened(**changes):
    saved = {"format": 3, "game": "lionheart", "character": ADA | changes}
    return format.from_data(migrate(saved, 3, "character")["character"], Character, "")


def swing(character):
    (attack,) = weapons.attacks(character)
    return attack.bonus.value, attack.damage_bonus.value


def entry(kind, name, data):
    held = {"game": "lionheart", "kind": kind, "name": name, "data": data}
    pack = {"id": "old", "name": "Old", "entries": [held]}
    (read,) = backup.read(json.dumps({"format": 3, "pack": pack}).encode()).device.values()
    return packs.built(read.entries[0])


def test_a_character_keeps_every_total():
    ada = opened()
    assert ada.paper == {"ac": 4, "lp": 11, "check 2": 7, "attack 5": 3, "damage 5": -1}
    assert (scores.lp_maximum(ada).value, check_bonuses.check_bonus(ada, ada.checks[0]).value) == (
        11,
        7,
    )
    assert swing(ada) == (3, -1)
    assert scores.lp_maximum(opened(dice=[4] * 6)).value == 34 - 24 + 2


def test_a_packs_creature_weapon_and_skill_keep_their_numbers():
    creature = {k: v for k, v in ADA.items() if k not in ("name", "id")} | {"role": "enemy"}
    assert swing(entry("creature", "Ogre", creature)) == (3, -1)
    axe = entry("item", "Axe", {"weapon": AXE["weapon"]})
    assert swing(equipment.put(opened(items=[]), axe).character) == (3, -1)
    skill = entry("skill", "Swim", {"ability": "Str", "bonus": 1, "paper": 4})
    ada = skill_list.put_check(opened(), skill, 0).character
    assert check_bonuses.check_bonus(ada, ada.checks[-1]).value == 5


@pytest.mark.parametrize("where", ["waiting", "archive"])
@pytest.mark.parametrize(
    ("items", "was", "numbers"),
    [
        ([], {}, (3, -1)),
        (ADA["items"], AXE, (3, -1)),
        ([{"key": 5, "name": "Axe", "weapon": {"damage": "1d8"}}], {"name": "Axe"}, (3, -1)),
    ],
)
def test_a_weapon_in_a_reward_is_counted_once(where, items, was, numbers):
    rewards = [{"id": "s", "kind": "item", "amount": 1, "thing": AXE, "was": was}]
    held = rewards if where == "waiting" else squeezed(json.dumps(rewards))
    copy = opened(copy={"at": 1, where: held}).copy
    (reward,) = (*copy.waiting, *archive.settled(copy))
    taken = item_rewards.take(opened(items=items), reward, format).character
    assert swing(taken.with_entry("items", replace(taken.items[-1], worn=True))) == numbers


def test_a_total_that_the_sheet_lacks_is_refused_by_name():
    with pytest.raises(Refusal, match="“luck” is not a total"):
        opened(paper={"luck": 1})
