"""Three invented creatures whose stat blocks have spells, channelling, a breath and riders."""

from dataclasses import replace

from tableside.lionheart.facts.spellbook import Spellbook

HAG = """Reed Hag CR 5
NE Medium humanoid (human)
Init +6
AC 16, touch 12, flat-footed 14
hp 35 (6d6+12)
Fort +4, Ref +4, Will +6
Melee sickle +2 (1d6-1)
Spell-Like Abilities (CL 6th; concentration +10)
At will—detect magic
3/day—hold person (DC 17)
Wizard Spells Prepared (CL 6th; concentration +10)
3rd—fireball (2, DC 17), stinking cloud (DC 17)
2nd—mirror image, scorching ray (2)
1st—mage armor, magic missile (3), sleep (DC 15)
0 (at will)—light, ray of frost
Str 8, Dex 14, Con 14, Int 18, Wis 12, Cha 10
Base Atk +3; CMB +2; CMD 14
"""
SEER = """Midden Seer CR 2
CE Small humanoid (goblinoid)
Init +2
AC 17, touch 13, flat-footed 15
hp 20 (3d8+3)
Fort +4, Ref +3, Will +5
Melee club +3 (1d4)
Special Attacks channel negative energy 4/day (DC 12, 2d6)
Oracle Spells Known (CL 3rd)
1st (6/day)—bless, cure light wounds, inflict light wounds (DC 13)
0 (at will)—stabilize
Str 10, Dex 14, Con 12, Int 8, Wis 15, Cha 13
"""
EEL = """Sluice Eel CR 4
N Large magical beast
Init +1
AC 16, touch 10, flat-footed 15
hp 42 (5d10+15)
Fort +7, Ref +5, Will +2
DR 5/slashing and magic
Melee bite +8 (1d8+4 plus grab and poison), tail +3 (1d6+2 plus trip)
Special Attacks breath weapon (20-ft. line, 4d6 acid, Reflex DC 15 half, usable every 1d4 rounds)
Str 19, Dex 12, Con 16, Int 2, Wis 12, Cha 6
Base Atk +5; CMB +10 (+14 grapple); CMD 21
SPECIAL ABILITIES
Poison (Ex) Bite—injury; save Fort DC 15; frequency 1/round for 4 rounds; effect 1d2 Str; cure
1 save.
"""


def as_once_stored(made):
    """Return a creature as it was kept before its powers were read."""
    items = tuple(replace(i, weapon=replace(i.weapon, on_hit=())) for i in made.items)
    specials = tuple(special.as_an_area() for special in made.specials if special.dice)
    trackers = tuple(t for t in made.trackers if t.name in {s.uses for s in specials})
    bare = replace(made, spellbook=Spellbook(), unplayed=(), powers_read=False)
    return replace(bare, items=items, specials=specials, trackers=trackers)
