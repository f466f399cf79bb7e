import pytest

from tableside import lima
from tableside.core.refusal import Refusal
from tableside.lima.character import Weapon
from tableside.lima.damage import with_labels

THREE = {"fire": 4, "dark": 2, "psychic": 3}


HITS = {
    "the design's example": ({"physical": 5, "fire": 4}, {}, 4),
    "magic defense, then resistance": ({"fire": 4}, {}, 1),
    "armour and DEF reduce only the physical": ({"physical": 2, "ice": 3}, {"armor": 9}, 2),
    "magic defense applies to each type": (THREE, {}, 4),
    "or once a hit": (THREE, {"magic_defense_once": True}, 6),
    "once a hit spares the physical": ({"physical": 5}, {"magic_defense_once": True}, 3),
    "illusion meets magic defense alone": ({"illusion": 4}, {"resistances": {"illusion": 2}}, 3),
    "parts of one type are added first": ([("Ice", 1), ("ice ", 1)], {}, 1),
    "each type stops at 0": ({"fire": 1, "Super_Force": 5}, {}, 4),
    "a parry comes off the blow": ({"physical": 9}, {"parried": 3}, 4),
}


@pytest.mark.parametrize("damage", ["1d4[acid]", "101d6", "6/d4", "2*(d4+1[fire])", "sword", ""])
def test_unusable_damage_is_refused(damage):
    with pytest.raises(Refusal):
        Weapon(damage=damage)


@pytest.mark.parametrize(
    ("typed", "notation"),
    [
        ("1d4 + 3 fire", "1d4 + 3[fire]"),
        ("2d6Ice+d4 super force", "2d6[Ice]+d4[super force]"),
        ("d6 [ fire ] + 2[super force]", "d6 [ fire ] + 2[super force]"),
        ("d6 dice", "d6 dice"),
    ],
)
def test_a_type_of_damage_needs_no_brackets(typed, notation):
    assert with_labels(typed) == notation


@pytest.mark.parametrize(("hit", "changes", "taken"), HITS.values(), ids=HITS)
def test_damage_taken(hit, changes, taken):
    guards = {"armor": 1, "defense": 1, "magic_defense": 1, "resistances": {"fire": 2}}
    result = lima.damage_taken(hit, **guards | changes)
    assert result.value == sum(part.amount for part in result.parts) == taken


@pytest.mark.parametrize("hit", [{"acid": 3}, {"fire": -1}])
def test_an_impossible_hit_is_refused(hit):
    with pytest.raises(Refusal):
        lima.damage_taken(hit)
