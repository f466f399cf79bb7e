from dataclasses import replace

import pytest

from tableside.core.modifiers import Modifier
from tableside.lionheart.facts.nature import Protection
from tableside.lionheart.facts.possessions import Item
from tableside.lionheart.sheet import protection
from tests.lionheart.fighters import holding
from tests.support import hero

TOUGH = Protection(reduction=5, bypassed_by="silver", resistances={"fire": 5, "ice": 2})


@pytest.mark.parametrize(
    ("amounts", "how", "taken"),
    [
        ({"fire": 21}, {"halved": True}, 5),
        ({"weapon": 12}, {}, 7),
        ({"weapon": 12}, {"bypassed": True}, 12),
        ({"physical": 3, "Slashing": 3}, {}, 1),
        ({"weapon": 2, "cold": 6, "acid": 1}, {}, 5),
        ({"acid": 3, "sonic": 3}, {"halved": True}, 3),
        ({"other": 9}, {}, 9),
    ],
)
def test_what_gets_through(amounts, how, taken):
    assert protection.damage_taken(hero(protection=TOUGH), amounts, **how).value == taken


def test_each_reduction_is_shown():
    ada = hero(protection=TOUGH)
    assert protection.take_hit(ada, {"fire": 21}, halved=True).told == (
        "Ada takes 5 damage: 6 HP. (Fire +21; Saved for half −11; Fire resistance −5.)"
    )


def test_only_the_best_protection_counts():
    wards = (Modifier("resistance", 10, only="Fire"), Modifier("damage reduction", 2))
    ada = holding(hero(protection=TOUGH), Item(name="Ring", modifiers=wards))
    assert protection.protections(ada) == ["DR 5/silver", "fire resistance 10", "cold resistance 2"]
    assert protection.protections(replace(ada, protection=Protection()))[0] == "DR 2/—"
