"""A pasted stat block comes out as printed, however untidy it is."""

import random
import re
import textwrap
from dataclasses import replace

import pytest

from tableside import lionheart
from tableside.core.refusal import Refusal
from tableside.lionheart import attacking, weapons
from tableside.lionheart.facts.terms import STATISTICS
from tableside.lionheart.sheet import check_bonuses, protection
from tableside.lionheart.stat_blocks import reader
from tableside.storage.format import character_from_data, character_to_data
from tests.lionheart.blocks import OLDER, REEVE, STALKER
from tests.lionheart.fighters import under
from tests.support import seeded

ROUNDS = 25
BLOCKS = (STALKER, REEVE, OLDER)


def creature(text):
    return lionheart.read_stat_block(text).character


def totals(character, names=STATISTICS):
    return [lionheart.statistic(character, name).value for name in names]


def skills(character):
    return {
        check.name: check_bonuses.check_bonus(character, check).value for check in character.checks
    }


def attack(found):
    words = [found.damage, str(found.critical).removesuffix("×2"), found.rider, found.aim]
    bonuses = "/".join(map(str, found.bonuses))
    return "|".join([found.name, bonuses, *(word for word in words if word not in ("", "ac"))])


def routines(character):
    return " OR ".join(" & ".join(map(attack, r.attacks)) for r in weapons.routines(character))


def figures(text):
    """All that is read, less the notes."""
    return replace(creature(text), notes="")


@pytest.mark.parametrize(
    ("text", "name", "cr", "size", "printed", "protections"),
    [
        (STALKER, "Mire Stalker", "4", "Large", "17 11 15 42 2 30 5 7 6 2 10 22",
         ["DR 5/silver", "cold resistance 5"]),
        (REEVE, "Salt Reeve", "9", "Medium", "18 8 18 112 -1 40 8 12 2 9 14 22",
         ["DR 10/cold iron and good", "acid resistance 10", "fire resistance 5",
          "immune to sleep effects", "fast healing 2"]),
        (OLDER, "Fen Lurker", "3", "Large", "15 10 14 30 1 20 3 4 2 5 8 19", ["DR 5/magic"]),
    ],
    ids=["book", "site", "older"],
)  # fmt: skip
def test_the_printed_totals_stand(text, name, cr, size, printed, protections):
    block = lionheart.read_stat_block(text)
    made = block.character
    assert (made.name, block.cr, made.race.size, block.is_named) == (name, cr, size, True)
    assert totals(made) == [int(total) for total in printed.split()]
    assert protection.protections(made) == protections
    assert (made.role, made.has_lp, made.finished) == ("enemy", False, True)
    assert lionheart.GAME.warnings(made) == []
    assert character_from_data(character_to_data(made)) == made


def test_what_is_not_understood_is_kept_word_for_word():
    block = lionheart.read_stat_block(STALKER)
    assert block.unread == (
        "XP 1,200",
        "Senses darkvision 60 ft.; Perception +8",
        "Fort +7, Ref +6, Will +2; +4 vs. fear",
        "Speed 30 ft., swim 20 ft.",
        "CMD 22 (26 vs. trip)",
    )
    assert {*block.unread} <= {*block.character.notes.split("\n")}
    assert "plus grab" in block.character.notes


@pytest.mark.parametrize("headings", [True, False])
def test_tactics_abilities_and_a_familiar_lend_no_figures(headings):
    text = REEVE if headings else re.sub(r"(?m)^(Defense|Offense|Tactics|Statistics)\n", "", REEVE)
    made = creature(text)
    assert routines(made) == (
        "+1 flaming greataxe|16/11|1d12+10 + 1d6 fire|19–20/×3 & bite|9|1d4+3"
        " OR mwk two-bladed sword|15/10|1d8+6 OR composite longbow (+6 Str)|7/2|1d8+6|×3"
    )
    assert skills(made) == {
        "Knowledge (arcana)": 6,
        "Knowledge (planes)": 6,
        "Perception": 11,
        "Sleight of Hand": -1,
        "Swim": 11,
    }
    assert figures(text) == figures(REEVE)
    for kept in ("hp 92; Fort +10", "Ranged dropping +9", "2nd (4/day)—brine lash"):
        assert kept in made.notes


def test_effects_move_the_printed_totals():
    tired = under(creature(STALKER), "Fatigued")
    assert totals(tired, ["ac", "touch", "flat-footed", "reflex", "cmd"]) == [16, 10, 15, 5, 20]
    assert routines(tired) == "bite|7|1d8+3 + 1d6 cold|19–20/ & claws|7/7|1d6+3|grab"
    assert skills(tired)["Stealth"] == 3
    assert totals(under(creature(STALKER), "Rage", "Mage armour"), ["ac", "hp"]) == [19, 52]
    assert totals(under(creature(REEVE), "Mage armour", "Shield of faith"), ["ac"]) == [19]


@pytest.mark.parametrize(
    ("line", "read"),
    [
        ("+1 longsword +12/+7 (1d8+4/19-20)", "+1 longsword|12/7|1d8+4|19–20/"),
        ("2 +1 picks +9/+4 (1d4/x4)", "+1 picks|9/4/9/4|1d4|×4"),
        ("2 claws +8/+8 (1d4), sting x2 +3 (1d3)", "claws|8/8|1d4 & sting|3/3|1d3"),
        ("+1/+1 staff +5/+5/+0 (1d6)", "+1/+1 staff|5/5/0|1d6"),
        ("sword +16/+11+6 (1d8)", "sword|16/11/6|1d8"),
        ("flurry of blows +6/+6/+1 (1d8+2)", "flurry of blows|6/6/1|1d8+2"),
        ("bite –1 (1d3–4) and tail –2 touch (1 fire)", "bite|-1|1d3−4 & tail|-2|1 fire|touch"),
        ("bite +4 (1)", "bite|4|1"),
        ("incorporeal touch +6 (1d4 Wis drain)", "incorporeal touch|6|1d4 Wis drain|touch"),
        ("+1 ghost touch mace +6 (1d8+1)", "+1 ghost touch mace|6|1d8+1"),
        ("+7 melee touch (2d6 negative energy)", "melee touch|7|2d6 negative|touch"),
        ("tongue +7 (grab), slam +2", "tongue|7|grab & slam|2"),
        ("swarm (2d6 plus distraction)", "swarm||2d6|distraction|automatic"),
        ("troop (3d6+5)", "troop||3d6+5|automatic"),
        ("claw +5 (1d6), rend (2d6+3)", "claw|5|1d6 OR rend||2d6+3|automatic"),
        ("bite +5 (1d6, Fort DC 12 or fall) or gore +4 (1d8)",
         "bite|5|1d6|Fort DC 12 or fall OR gore|4|1d8"),
        ("bite or sting +5 (1d6)", "bite or sting|5|1d6"),
        ("crossbow, hand +5 (1d4)", "crossbow, hand|5|1d4"),
        ("web (DC 12) or bite +5 (1d6)", "bite|5|1d6"),
        ("bite +5 (1d6+2 plus 2d6 acid and 1d4 bleed)", "bite|5|1d6+2 + 2d6 acid|1d4 bleed"),
        ("maul +5 (1d8+2+1d6 cold/18-20x3)", "maul|5|1d8+2 + 1d6 cold|18–20/×3"),
        ("axe + 5/0 (1d12 + 3/20/×3)", "axe|5/0|1d12+3|×3"),
        ("whip +5 nonlethal (1d3)", "whip nonlethal|5|1d3"),
        ("bite +5 (1d6+2, 2 claws +3 (1d4) gore +1 (1d8)",
         "bite|5|1d6+2 & claws|3/3|1d4 & gore|1|1d8"),
        ("bite +5 1d6+2 or hoof +1, 1d4", "bite|5|1d6+2 OR hoof|1|1d4"),
        ("14 bites +9 (1d8)", f"bites|{'/'.join('9' * 14)}|1d8"),
        ("99 bites +9 (1d8)", ""),
        ("none", ""),
    ],
)  # fmt: skip
def test_attacks(line, read):
    block = lionheart.read_stat_block(f"AC 10 hp 5 Melee {line}\nStr 17, Dex 12, Con —")
    assert routines(block.character) == read
    assert read or f"Melee {line}" in block.unread


@pytest.mark.parametrize(
    ("lines", "read"),
    [
        ("AC 0, touch –3, flat-footed 0\nhp 1,050 each", {"ac": 0, "touch": -3, "hp": 1050}),
        ("AC 54 (58 hasted), 31 touch, 40 flat footed hp 9", {"touch": 31, "flat-footed": 40}),
        ("AC: 14 (touch 12, FF 13) HP: 9", {"ac": 14, "touch": 12, "flat-footed": 13}),
        ("DefenseAC 14, touch 9, f lat-footed 11hp 9 (2d8)Fort +3", {"flat-footed": 11, "hp": 9}),
        ("AC 9 hp 9 Fort 3, Ref – 5, Will +0", {"fortitude": 3, "reflex": -5, "will": 0}),
        ("Init +9/–11 AC 9 hp 9 Spd fly 60 ft.", {"initiative": 9, "speed": 60}),
        ("AC 9 hp 9 Str —, Dex —, Con — Base Atk +2; CMB —; CMD —", {"cmb": 2, "cmd": 12}),
        ("Defense ------ AC 9 hp 9 Str 16/20, Dex 18, Con 9", {"cmb": 3, "reflex": 4}),
        ("AC 9 hp 9 Special Attacks shove CMB +9 STATISTICS CMB +1", {"cmb": 1}),
        ("Its hide is AC 30 stone.\nOx CR 1\nAC 9\nhp 9 (400d8)", {"ac": 9, "hp": 9}),
    ],
)
def test_totals(lines, read):
    assert totals(creature(lines), read) == [*read.values()]


@pytest.mark.parametrize(
    ("line", "read"),
    [
        ("DR 5/—; Resist cold and fire 10", "DR 5/—, cold resistance 10, fire resistance 10"),
        ("DR 10/piercing, slashing, or good (50 points)", "DR 10/piercing, slashing, or good"),
        (
            "Resist ﬁre 5 electrical 2; hardness 8",
            "fire resistance 5, electricity resistance 2, hardness 8",
        ),
        (
            "Immune cold, undead traits; Resist fire 5",
            "fire resistance 5, immune to cold, immune to mind-affecting effects",
        ),
        ("Immunities: Fire and electricity.", "immune to fire, immune to electricity"),
        ("Immune cold iron traps, fire (while wet)", ""),
    ],
)
def test_protections(line, read):
    assert ", ".join(protection.protections(creature(f"AC 9 hp 9 {line}"))) == read


def test_size_and_perception_are_found_without_their_usual_neighbours():
    made = creature("Size: Huge\nInit +1; Perception +7\nAC 9 hp 9 Skills Fly +2; Perception +7")
    assert (made.race.size, skills(made)) == ("Huge", {"Fly": 2, "Perception": 7})
    assert skills(creature("Init +1; Perception +7 AC 9 hp 9")) == {"Perception": 7}


@pytest.mark.parametrize(
    ("top", "name", "cr"),
    [
        ("Old Grey\nHeron\nCR ½\nXP 200", "Old Grey Heron", "1/2"),
        ("Heron, Grey\nGrey Heron (CR 2)", "Grey Heron", "2"),
        ("It waits. It is patient.\nMr. Stilts CR 12/MR 5", "Mr. Stilts", "12"),
        ("Huge Dragon Treasure Hunter CR —", "Huge Dragon Treasure Hunter", ""),
        ("Ferryman\nHuman expert 2", "Ferryman", ""),
        ("CR 3", reader.UNNAMED, "3"),
    ],
)
def test_names(top, name, cr):
    block = lionheart.read_stat_block(f"{top}\nCE Small fey\nAC 12\nhp 3")
    assert (block.character.name, block.cr, block.is_named) == (name, cr, top != "CR 3")
    assert (block.character.race.size, block.character.alignment) == ("Small", "evil")


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (" \n", "Paste a stat block first"),
        ("Eggs, milk", "no AC .* and no hit points"),
        ("AC 12, hp 0", "it gives no hit points"),
        (STALKER * 100, "40,000 characters long"),
    ],
    ids=["empty", "other", "no hp", "long"],
)
def test_anything_else_is_refused(text, why):
    with pytest.raises(ValueError, match=why):
        lionheart.read_stat_block(text)


def rewrapped(text, chance):
    """As a PDF or a site might give it. The name's lines are left, as only breaks bound them."""
    name = re.search(r"CR|\n(?=Large)", text).end()
    top, text = text[:name], text[name:]
    text = re.sub("[–—]", lambda _: chance.choice("-\u2010\u2011\u2012–—−"), text)
    text = re.sub("×", lambda _: chance.choice("x×X"), text).replace(
        "fl", chance.choice(["fl", "ﬂ"])
    )
    if chance.random() < 0.3:
        text = re.sub(r"\b(AC|hp|Fort|Melee|Ranged|Skills|CM[BD]|Str|Init)\b", r"**\1**", text)
    width = chance.choice([25, 40, 70, 9999])
    paragraphs = chance.choice([[text], text.split("\n")])
    text = "\n".join(textwrap.fill(p, width, break_long_words=False) for p in paragraphs)
    text = re.sub(
        r"(?<=[a-z]{4})(?=[a-z]{4})(?<!flat)", lambda _: "-\n" * (chance.random() < 0.05), text
    )
    text = re.sub(" ", lambda _: chance.choice([" "] * 9 + ["\xa0", "  ", "\t"]), text)
    return top + text.replace("\n", chance.choice(["\n", "\r\n", " \n", "\n\n"]))


@pytest.mark.parametrize("text", BLOCKS, ids=["book", "site", "older"])
def test_no_wrapping_changes_what_is_read(text):
    chance, expected = random.Random(14), figures(text)
    for _ in range(ROUNDS):
        assert figures(untidy := rewrapped(text, chance)) == expected, untidy


def test_any_text_gives_a_creature_that_can_be_played_or_a_refusal():
    chance, made = random.Random(14), 0
    words = [
        *re.findall(r"\w+|\W", "".join(BLOCKS)),
        "\0",
        "\ud800",
        "٣",
        "\u017f",
        "9" * 30,
        "0",
        "999",
    ]
    for _ in range(ROUNDS * 5):
        pieces = re.findall(r"\w+|\W", chance.choice(BLOCKS))
        for _ in range(chance.choice([2, 10, 60])):
            at = chance.randrange(len(pieces))
            pieces[at : at + chance.randrange(3)] = chance.choices(words, k=chance.randrange(4))
        try:
            character = creature("".join(pieces))
        except Refusal:
            continue
        made += 1
        for routine in weapons.routines(character):
            attacking.roll_routine(character, routine, seeded(1), ac=15)
    assert made > ROUNDS * 3


@pytest.mark.parametrize("piece", ["(", "( )", "+1/", "* ", "a", "Str ", "9", "Melee a +1 (1) "])
def test_the_longest_and_most_repetitive_text_is_read(piece):
    filler = piece * (reader.LONGEST // len(piece) // 3 - 20)
    assert totals(creature(f"{filler}\nAC 12 {filler} hp 5 Melee {filler}"), ["hp"]) == [5]
