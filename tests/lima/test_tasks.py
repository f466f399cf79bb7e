from tableside.lima import gear, lessons, rolls, tasks
from tableside.lima.character import Skill
from tests.support import adventurer, faces


def test_anyone_strikes_unarmed_with_the_melee_bonus():
    bo = adventurer(STR=15)
    struck = rolls.attempt(bo, tasks.unarmed(bo), faces(10)).character
    assert struck.last_roll.total == 13
    hit = rolls.roll_damage(struck, struck.last_roll.source, faces(2)).character
    assert hit.last_roll.by_type == {"physical": 5}


def test_unarmed_dice_and_skill_can_be_changed():
    bo = lessons.learn(adventurer(), Skill(name="Boxing", stat="STR", level=2), 0).character
    bo = gear.set_unarmed(bo, "1d6", 1).character
    assert (tasks.unarmed(bo).bonus.value, rolls.damage_of(bo, gear.UNARMED)[1]) == (4, "1d6")
    assert lessons.correct_level(bo, bo.skills[0], 0, "").character.unarmed.skill == 0
