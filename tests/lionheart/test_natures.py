"""Creatures fight as printed."""

from dataclasses import replace

import pytest

from tableside import lionheart
from tableside.lionheart.facts.nature import Protection
from tableside.lionheart.magic import specials
from tableside.lionheart.sheet import health, protection
from tableside.lionheart.stat_blocks import reread
from tests.lionheart.creatures import MIDGES, SHADE, SKELETON, TROLL, creature
from tests.support import vitals


def having(line):
    return creature(f"Thing CR 1\nAC 12\nhp 30{line}")


@pytest.mark.parametrize(
    ("line", "read"),
    [
        ("; regeneration 5 (acid or fire)", "regeneration 5 (acid or fire)"),
        (" (4d8); regeneration 10 (good weapons and spells)", "regeneration 10 (good)"),
        ("; fast healing 3", "fast healing 3"),
        ("; fast healing 2 (only in water)", ""),
        ("\nWeakness vulnerable to cold and sonic", "vulnerable to cold and sonic"),
        (
            "\nWeaknesses light sensitivity, vulnerability to electricity",
            "vulnerable to electricity",
        ),
        (
            "\nImmune poison, weapon damage; SR 21",
            "immune to weapons, immune to poison effects, SR 21",
        ),
        ("\nDefensive Abilities hardness 5, incorporeal", "hardness 5, incorporeal"),
        (
            "\nSpecial Qualities: scent, regeneration 3, spell resistance 12",
            "SR 12, regeneration 3",
        ),
        ("\nSPECIAL ABILITIES\nShell (Ex) Its shell has Hardness 8 and SR 30.", ""),
    ],
)
def test_what_changes_hp_is_read(line, read):
    assert ", ".join(protection.protections(having(line))) == read


@pytest.mark.parametrize(
    ("entry", "read"),
    [
        ("sneak attack +2d6", ["sneak attack (+2d6)"]),
        ("constrict (1d4+3), pounce, rake (2 claws +7, 1d4+3)", ["constrict (+1d4+3)"]),
        ("trample (2d6+9, DC 21)", ["trample (2d6+9 bludgeoning, Reflex DC 21 half)"]),
        ("howl (every 1d4 rounds, DC 14 Fort negates, 3d8+2 sonic)",
         ["howl (3d8+2 sonic, Fortitude DC 14 negates)"]),
        ("channel negative energy 4/day (DC 13, 2d6)",
         ["channel negative energy (2d6 negative, Will DC 13 half)"]),
    ],
)  # fmt: skip
def test_special_attacks_are_read_and_stay_in_the_notes(entry, read):
    made = having(f"\nSpecial Attacks {entry}")
    assert [*map(specials.described, made.specials)] == read
    assert entry in made.notes


@pytest.mark.parametrize(
    ("text", "amounts", "how", "taken"),
    [
        (TROLL, {"fire": 20}, {}, 30),
        (TROLL, {"fire": 21}, {}, 31),
        (TROLL, {"fire": 21}, {"halved": True}, 15),
        (TROLL + "Resist fire 10", {"fire": 20}, {}, 20),
        (TROLL, {"physical": 7, "cold": 9}, {}, 5),
        (MIDGES, {"physical": 10}, {}, 0),
        (MIDGES.replace("Fine", "Tiny"), {"physical": 10}, {}, 10),
        (MIDGES, {"fire": 9}, {"area": True}, 13),
        (MIDGES, {"fire": 9}, {}, 9),
        (SHADE, {"physical": 5, "fire": 4}, {}, 4),
        (SHADE, {"physical": 9}, {"called": ["takes all"]}, 9),
        (SHADE, {"physical": 9}, {"called": ["takes none"]}, 0),
        ("Pot AC 9 hp 9 Hardness 5", {"physical": 3, "fire": 4}, {}, 2),
    ],
)
def test_what_a_hit_comes_to(text, amounts, how, taken):
    hit = lionheart.damage_taken(creature(text), amounts, **how)
    assert hit.value == taken == sum(part.amount for part in hit.parts if part.counted)


def test_a_creature_with_no_con_is_destroyed_at_0():
    guard = creature(SKELETON)
    assert vitals(health.take_damage(guard, 8).character) == "1 HP"
    assert vitals(health.take_damage(guard, 9).character) == "0 HP, destroyed"


def test_only_stopping_regeneration_lets_damage_kill():
    felled = protection.take_hit(creature(TROLL), {"physical": 102}).character
    assert health.condition(felled) == "stable"
    assert protection.take_hit(felled, {"fire": 1}).character.dead
    assert protection.take_hit(
        felled, {"physical": 1}, called=["stops regeneration"]
    ).character.dead


@pytest.mark.parametrize(
    ("text", "edition"),
    [
        ("Thug Armor Class 11 Hit Points 32 Mace. Melee Weapon Attack: +4 to hit", "fifth"),
        ("Thug AC 12 HP 32 Mace. Melee Attack Roll: +4, reach 5 ft.", "fifth"),
        ("Thug Level 3 Brute HP 54; Bloodied 27 AC 15", "fourth"),
        ("Thug Creature 1 Perception +5 Str +3, Dex +1, Con +2 AC 16 HP 20", "second-edition"),
        ("Thug AC 7 hp 9 THAC0 19", "AD&D"),
    ],
)  # fmt: skip
def test_other_editions_are_refused_by_name(text, edition):
    with pytest.raises(ValueError, match=edition):
        lionheart.read_stat_block(text)


@pytest.mark.parametrize(
    ("attack", "misread"),
    [
        ("bite +1 (ld4+1)", ("bite",)),
        ("bite +1 (1d4 plus ld6 fire)", ("bite",)),
        ("bite +1", ("bite",)),
        ("bite +1 (1d4+1 plus grab)", ()),
        ("tongue +1 (grab), touch +2 (1d4 Con drain)", ()),
    ],
)
def test_damage_that_could_not_be_read_is_pointed_out(attack, misread):
    assert lionheart.read_stat_block(f"Rat AC 14 hp 5 Melee {attack}").misread == misread


def test_a_stored_creature_s_notes_are_read_again():
    now = creature(TROLL)
    notes = (
        "CR 5\nhp 40 (6d8+13); regeneration 5 (fire or silver)\nSR 14\n"
        f"Weaknesses vulnerability to fire\n{now.notes.splitlines()[-1]}"
    )
    kept = Protection(reduction=2, bypassed_by="silver", immunities=("cold",))
    old = replace(now, protection=kept, specials=(), notes=notes, powers_read=False)
    read = reread.offer(old).character
    assert read == replace(now, notes=notes)
    assert reread.offer(read) is None


@pytest.mark.parametrize("text", [SKELETON, MIDGES])
def test_a_type_is_read_again(text):
    now = creature(text)
    assert reread.offer(replace(now, protection=Protection())).character == now
