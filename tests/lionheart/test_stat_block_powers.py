"""A stat block's spells, special attacks and riders become powers."""

from dataclasses import replace

import pytest

from tableside import lionheart
from tableside.core import conditions, trackers
from tableside.lionheart import scores
from tableside.lionheart.facts import ratings
from tableside.lionheart.facts.spellbook import Spell
from tableside.lionheart.magic import spellcraft
from tableside.lionheart.stat_blocks import reread, unplayed
from tableside.storage.format import character_from_data, character_to_data
from tests.lionheart.casters import EEL, HAG, SEER, as_once_stored
from tests.support import faces, hero

POISON = "\nPoison (Ex) Sting—injury; save Fort DC 14; frequency 1/round for 6 rounds; effect "


def creature(text):
    return lionheart.read_stat_block(text).character


def having(text):
    return creature(f"Imp CR 1\nAC 12\nhp 9 (2d8)\n{text}")


def spells(made):
    return [(s.name, spellcraft.casts_left(made, s), s.dc) for s in made.spellbook.spells]


def left_out(made):
    return [(left.name, left.has_dc) for left in unplayed.of(made)]


def riders(made):
    return [rider for item in made.items for rider in item.weapon.on_hit]


@pytest.mark.parametrize(
    ("text", "offered", "lacking"),
    [
        (HAG, [
            ("Fireball", 17, 2, "6d6 fire, Reflex DC 17 for half"),
            ("Stinking cloud", 17, 1, "DC 17 negates"),
            ("Mirror image", None, 1, ""),
            ("Scorching ray", None, 2, "4d6 fire, touch +5"),
            ("Mage armour", None, 1, ""),
            ("Magic missile", None, 3, "3d4+3 force"),
            ("Sleep", 15, 1, "Will DC 15 negates"),
            ("Hold person", 17, 3, "Will DC 17 negates"),
            ("Light", None, None, ""),
            ("Ray of frost", None, None, "1d3 cold, touch +5"),
            ("Detect magic", None, None, ""),
        ], ["Stinking cloud"]),
        (SEER, [
            ("Channel negative energy", 12, 4, "2d6 negative, Will DC 12 for half"),
            ("Bless", None, 6, ""),
            ("Cure light wounds", 12, 6, "heals 1d8+3"),
            ("Inflict light wounds", 13, 6, "1d8+3, Will DC 13 for half"),
            ("Stabilise", None, None, ""),
        ], []),
        (EEL, [
            ("Breath weapon", 15, None, "4d6 acid, Reflex DC 15 for half"),
            ("Grab", None, None, "CMB +14"),
            ("Poison", 15, None, "Fortitude DC 15 negates"),
            ("Trip", None, None, "CMB +10"),
        ], []),
    ],
    ids=["hag", "seer", "eel"],
)  # fmt: skip
def test_what_the_table_offers(text, offered, lacking):
    made = creature(text)
    assert [(p.name, p.dc, p.uses, ", ".join(p.facts)) for p in lionheart.powers(made)] == offered
    assert [name for name, has_dc in left_out(made) if has_dc] == lacking


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("Spell-Like Abilities (CL 3rd)\nConstant—veil\nAt will—hush (DC 12)\n2/day—gloom, murk",
         [("Veil", None, ""), ("Hush", None, "12"), ("Gloom", 2, ""), ("Murk", 2, "")]),
        ("Spell-Like Abilities (CL 3rd)\nAt will—far eye (8 rounds/day)\n"
         "1/week—call (level 4, 2 imps)",
         [("Far eye", 8, ""), ("Call", 1, "")]),
        ("Cleric Spells Prepared (CL 3rd)\n2nd—hushD (DC 14), gloomAPG (2), murk D, UM\n"
         "1st—ward IID\nD domain spell; Domains Air, Luck",
         [("Hush", 1, "14"), ("Gloom", 2, ""), ("Murk", 1, ""), ("Ward II", 1, "")]),
        ("Spells Prepared (CL 3rd)\n1st—hush, hushD, gloom (2) (DC 12)\n0—murk\n"
         "Opposition Schools illusion",
         [("Hush", 2, ""), ("Gloom", 2, "12"), ("Murk", None, "")]),
        ("Spells Known (CL 9th) 4th (3/day)-hush, greater (DC 17), gloom 1st (7)-murk "
         "Bloodline fey",
         [("Greater hush", 3, "17"), ("Gloom", 3, ""), ("Murk", 7, "")]),
        ("Spells Prepared (CL 1st)\n1st—hush\nBard Spells Known (CL 1st)\n1st (2/day)—hush, murk",
         [("Hush", 1, ""), ("Hush", 2, ""), ("Murk", 2, "")]),
    ],
)  # fmt: skip
def test_spells_have_their_printed_uses_and_dcs(text, read):
    made = having(text)
    assert spells(made) == read
    assert left_out(made) == [*dict.fromkeys((name, bool(dc)) for name, _, dc in read)]
    assert " ".join(text.split()) in " ".join(made.notes.split())
    assert character_from_data(character_to_data(made)) == made


def test_a_second_class_shares_a_tracker_for_each_level():
    made = having("Spells Prepared (CL 1st)\n1st—veil\nBard Spells Known\n1st (2/day)—hush, murk")
    spent = trackers.use(made, made.spellbook.spells[1].uses).character
    assert spells(spent) == [("Veil", 1, ""), ("Hush", 1, ""), ("Murk", 1, "")]


@pytest.mark.parametrize(
    ("entry", "name", "dice"),
    [
        ("fireball", "Fireball", "7d6[fire]"),
        ("fireball (CL 5th)", "Fireball", "5d6[fire]"),
        ("quickened fireball", "Quickened fireball", "7d6[fire]"),
        ("empowered fireball", "Empowered fireball", "(7d6[fire])*3/2"),
        ("maximized fireball", "Maximized fireball", "42[fire]"),
    ],
)
def test_dice_follow_the_printed_caster_level_and_metamagic(entry, name, dice):
    made = having(f"Spell-Like Abilities (CL 7th)\n1/day—{entry}\nStr 10, Dex 10, Cha 14")
    [spell] = made.spellbook.spells
    assert (spell.name, spell.dice, spell.dc, left_out(made)) == (name, dice, "15", [])


def test_a_constant_spell_is_not_added_to_the_printed_totals():
    [spell] = having("Spell-Like Abilities (CL 3rd)\nConstant—shield of faith").spellbook.spells
    assert spell.effect is None


def test_a_list_that_cannot_be_read_is_named_as_unplayed():
    block = lionheart.read_stat_block("Imp AC 9 hp 9 Psychic Magic (CL 2nd) 3 PE—jolt (DC 12)")
    assert left_out(block.character) == [("Psychic magic", True)]
    assert block.unread == ("Psychic Magic (CL 2nd) 3 PE—jolt (DC 12)",)


@pytest.mark.parametrize(
    ("text", "aim", "uses"),
    [
        ("breath weapon (30-ft. cone, DC 17, 6d6 cold)", ("several", "half", "Reflex", "1d4"), 0),
        ("breath weapon (DC 17, 6d6 cold, 3/day)", ("several", "half", "Reflex", ""), 3),
        ("breath weapon\nSPECIAL ABILITIES\nBreath Weapon (Su) A cone, once every 2d4 rounds, "
         "2d8 acid; Fortitude DC 17 half.", ("several", "half", "Fortitude", "2d4"), 0),
        ("wail (DC 17)", ("one", "negates", "", ""), 0),
        ("spores (DC 17, 1d2 Con)", ("one", "negates", "", ""), 0),
        ("dread gaze\nSPECIAL ABILITIES\nDread Gaze (Su) It will stare; Will DC 17 negates.",
         ("several", "negates", "Will", ""), 0),
    ],
)  # fmt: skip
def test_a_special_attack_with_a_dc_is_a_power(text, aim, uses):
    made = having(f"Special Attacks {text}")
    [special] = made.specials
    own = special.aim
    assert (special.dc, (own.reach, own.test, own.save, own.recharge)) == (17, aim)
    assert sum(tracker.left for tracker in made.trackers) == uses
    assert bool(left_out(made)) == ("breath" not in text)


def test_a_special_attack_that_is_named_for_a_condition_starts_it():
    made = having("Special Attacks stunning shriek (30-ft. burst, DC 13, 1d4 rounds)")
    [shriek] = made.specials
    assert (shriek.effect.name, shriek.aim.rounds, left_out(made)) == ("Stunned", "1d4", [])


def test_a_rider_that_is_also_a_special_attack_is_read_once():
    made = having("Melee touch +2 (1d4 Str plus woe)\nSpecial Attacks strength damage, woe (DC 12)")
    assert [(r.name, r.aim.save) for r in riders(made)] == [("Str damage", ""), ("Woe", "")]
    assert (made.specials, left_out(made)) == ((), [("Woe", True)])


def test_an_aura_with_a_save_is_a_power():
    made = creature("Imp CR 1\nAura reek (30 ft., DC 13), calm\nAC 12\nhp 9")
    assert [(s.name, s.dc, s.aim.reach) for s in made.specials] == [("reek", 13, "several")]


@pytest.mark.parametrize(
    ("ending", "loss", "cure", "is_whole"),
    [
        ("1d3 Dex; cure 1 save.", ("1d3", "Dex"), 1, True),
        ("1 Constitution damage; cure 2 consecutive saves.", ("1", "Con"), 2, True),
        ("1d4 Str and nauseated; cure 1 save.", ("1d4", "Str"), 1, False),
    ],
)
def test_a_poison_is_read_from_its_description(ending, loss, cure, is_whole):
    made = having(f"Melee sting +2 (1d4 plus poison)\nSPECIAL ABILITIES{POISON}{ending}")
    [poison] = riders(made)
    again = poison.effect.repeat_save
    assert (poison.dc, poison.aim.save, poison.effect.left) == (14, "Fortitude", 6)
    assert ((again.dice, again.ability), again.cure) == (loss, cure)
    assert left_out(made) == ([] if is_whole else [("Poison", True)])


def test_each_weapon_has_its_own_poison():
    bite = POISON.replace("Sting", "Bite").replace("14", "11").replace("Poison", "Fang Poison")
    attacks = "Melee bite +2 (1d4 plus poison), sting +2 (1d4 plus poison)"
    made = having(f"{attacks}\nSPECIAL ABILITIES{POISON}1 Str.{bite}1 Dex.")
    assert [rider.dc for rider in riders(made)] == [11, 14]


def test_paralysis_takes_its_figures_from_the_special_attacks():
    made = having(
        "Melee claw +2 (1d4 plus paralysis, marsh ague and energy drain)\n"
        "Special Attacks paralysis (1d4+1 rounds, DC 13), energy drain (1 level, DC 14)\n"
        "SPECIAL ABILITIES\nDisease (Ex) Marsh ague: Claw—injury; save Fort DC 12; onset 1 day; "
        "frequency 1/day; effect 1d3 Con; cure 2 saves."
    )
    held, ague = riders(made)
    assert (held.dc, held.aim.rounds, held.effect.name) == (13, "1d4+1", "Paralysed")
    assert (ague.dc, ague.effect.name, ague.effect.repeat_save) == (12, "Marsh ague", None)
    assert (made.specials, left_out(made)) == ((), [("Marsh ague", True), ("Energy drain", True)])


@pytest.mark.parametrize(
    ("text", "dc"),
    [
        ("(1d6 Strength damage)", None),
        (
            "(1d4 plus 1d6 Str drain)\nSPECIAL ABILITIES\nStrength Drain (Su) Fort DC 15 negates.",
            15,
        ),
    ],
)
def test_damage_to_an_ability_lands_once(text, dc):
    [rider] = riders(having(f"Melee touch +2 {text}"))
    victim = hero()
    hurt = conditions.inflict(victim, rider.effect, rider.dc, faces(4)).character
    assert (rider.dc, [effect.name for effect in hurt.effects]) == (dc, ["Str damage"])
    assert scores.score(hurt, "Str").value == scores.score(victim, "Str").value - 4


@pytest.mark.parametrize("rider", ["poison", "attach", "Fort DC 18 half"])
def test_a_rider_with_nothing_to_roll_is_named(rider):
    made = having(f"Melee bite +2 (1d4, {rider})")
    assert (riders(made), left_out(made)) == ([], [(rider[0].upper() + rider[1:], "DC" in rider)])


@pytest.mark.parametrize(("printed", "number"), [("12", 12), ("1/2", 0.5), ("1/3", 0.333)])
def test_the_cr_is_a_stored_number(printed, number):
    made = creature(f"Imp CR {printed} AC 12 hp 9")
    assert (made.cr, ratings.written(made.cr)) == (number, printed)
    assert character_from_data(character_to_data(made)).cr == number


def test_a_spell_that_the_gm_fills_in_or_removes_is_no_longer_unplayed():
    made = having("Spell-Like Abilities (CL 3rd)\n1/day—hush (DC 12), murk, gloom")
    hush, murk, _ = made.spellbook.spells
    made = spellcraft.put(made, replace(hush, dice="2d6")).character
    assert left_out(spellcraft.remove(made, murk.key).character) == [("Gloom", False)]


@pytest.mark.parametrize("text", [HAG, SEER, EEL], ids=["hag", "seer", "eel"])
def test_a_stored_creature_is_read_again_to_the_same_powers(text):
    now = creature(text)
    assert reread.offer(as_once_stored(now)).character == now
    assert reread.offer(now) is None


@pytest.mark.parametrize("text", [HAG, SEER, EEL], ids=["hag", "seer", "eel"])
def test_line_breaks_change_no_power(text):
    assert replace(creature(" ".join(text.split())), notes="") == replace(creature(text), notes="")


def test_reading_again_keeps_edits_and_what_play_has_changed():
    old = as_once_stored(creature(SEER))
    own = Spell(name="Bless", level=0, text="Mine")
    old = replace(old, damage=7, specials=(replace(old.specials[0], dc=19),))
    old = trackers.use(spellcraft.put(old, own).character, "Channel negative energy").character
    found = reread.offer(old)
    read = found.character
    assert (read.damage, read.specials, read.trackers) == (7, old.specials, old.trackers)
    assert read.spellbook.spells[0] == old.spellbook.spells[0]
    assert (found.told, len(read.spellbook.spells)) == ("3 spells", 4)
    assert reread.offer(spellcraft.remove(read, 2).character) is None
