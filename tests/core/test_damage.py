import json

import pytest

from tableside import lionheart
from tableside.core.damage import Critical, Damaging, spans
from tableside.core.refusal import Refusal
from tableside.lima import rolls as lima_rolls
from tableside.lima.character import Item, Weapon
from tableside.lionheart import attacking
from tableside.lionheart.facts import possessions
from tableside.storage import format
from tableside.transfer import backup
from tests.support import adventurer, faces, hero

READINGS = [
    ("1d8+5/19-20", "1d8+5", Critical(19, 2)),
    ("1d8+5/19–20/×3", "1d8+5", Critical(19, 3)),
    ("1d12 + 7 / x3", "1d12 + 7", Critical(20, 3)),
    ("1d12+7/20/X4", "1d12+7", Critical(20, 4)),
    ("1d6/x3/18-20", "1d6", Critical(18, 3)),
    ("1d8+4/19–20 plus 1d6 cold", "1d8+4 plus 1d6 cold", Critical(19, 2)),
    ("1d8+4 (19-20/x2)", "1d8+4", Critical(19, 2)),
    ("1d8+4, 18-20", "1d8+4", Critical(18, 2)),
    ("1d8+4 19-20x3", "1d8+4", Critical(19, 3)),
    ("1d8 (x3)", "1d8", Critical(20, 3)),
    ("2d6/2", "2d6/2", None),
    ("1d8 + 19-20", "1d8 + 19-20", None),
    ("1d4×3[hex 2]", "1d4×3[hex 2]", None),
    ("1d12+7[/x3]", "1d12+7[/x3]", None),
    ("1d8[sword 19-20]/x3", "1d8[sword 19-20]", Critical(20, 3)),
    ("1d8/19-20[slashing]", "1d8[slashing]", Critical(19, 2)),
    ("1d8[slashing]/19-20[keen]", "1d8[slashing keen]", Critical(19, 2)),
]


@pytest.mark.parametrize(("typed", "dice", "critical"), READINGS)
def test_the_critical_is_no_part_of_the_dice(typed, dice, critical):
    read = Damaging(damage=typed)
    assert (read.damage, read.critical) == (dice, critical)
    assert Damaging(damage=read.written_damage) == read


@pytest.mark.parametrize(
    ("typed", "reason"),
    [("1d12+7 x3", "write /x3"), ("/19-20", "needs damage"), ("1d6 plus grab", "Damage")],
)
def test_doubtful_damage_is_not_guessed(typed, reason):
    with pytest.raises(Refusal, match=reason):
        Damaging(damage=typed)


def test_the_split_by_type():
    assert spans("2d6+3 fire") == {"": (2, 12), "fire": (3, 3)}


def lionheart_damage(text, *shown):
    axe = possessions.Weapon(damage=text, aim="automatic", damage_ability=None)
    armed = hero(items=(possessions.Item(key=1, name="Axe", weapon=axe),))
    rolled = attacking.roll(armed, lionheart.attacks(armed)[0], faces(*shown)).character
    return rolled.last_attack.swings[0].damage


def lima_damage(text, *shown):
    armed = adventurer(STR=5, items=(Item(key=1, name="Axe", weapon=Weapon(damage=text)),))
    return lima_rolls.roll_damage(armed, "item 1", faces(*shown)).character.last_roll.by_type


@pytest.mark.parametrize(
    ("text", "shown", "lionheart", "lima"),
    [
        ("1d8+5/19-20", [6], {"weapon": 11}, {"physical": 12}),
        ("4d6 fire", [1, 2, 3, 4], {"fire": 10}, {"physical": 1, "fire": 10}),
        (
            "2d6+3 plus 1d6 cold",
            [1, 2, 4],
            {"weapon": 6, "cold": 4},
            {"physical": 7, "ice": 4},
        ),
        ("1d4-5", [1], {"weapon": 1}, {"physical": 0}),
    ],
)
def test_both_games_take_damage_as_it_is_written(text, shown, lionheart, lima):
    assert (lionheart_damage(text, *shown), lima_damage(text, *shown)) == (lionheart, lima)


def test_a_save_with_a_critical_among_its_dice_is_corrected():
    save = format.character_to_data(hero())
    save["character"]["checks"] = [
        {"key": 1, "name": "Sword", "ability": "Str", "damage": "1d8+5/19-20"}
    ]
    [(opened, _)] = backup.read(json.dumps({"format": 1, "characters": [save]}).encode()).characters
    assert (opened.items[0].weapon.damage, opened.items[0].weapon.critical) == (
        "1d8+5",
        Critical(19),
    )
