"""Creatures with something that changes HP."""

from dataclasses import replace

from tableside import lionheart

TROLL = """Frost troll CR 5
AC 16, touch 9, flat-footed 16
hp 40 (6d8+13); regeneration 5 (fire or silver)
Fort +7, Ref +2, Will +3
DR 2/silver; Immune cold; SR 14
Weaknesses vulnerability to fire
Melee 2 claws +7 (1d6+3 plus 1d4 cold)
Special Attacks breath weapon (15-ft. cone, 4d6 cold damage, Reflex DC 15 for half, usable every
1d4 rounds), rend (2 claws, 1d6+4)
"""
SKELETON = """Crypt guard CR 1
NE Medium undead
AC 15
hp 9 (2d8)
Melee claw +2 (1d4+2)
Str 15, Dex 14, Con —, Int —, Wis 10, Cha 10
"""
MIDGES = "Midges CR 2\nN Fine vermin (swarm)\nAC 18\nhp 13 (3d8)\nMelee swarm (1d6)"
SHADE = """Shade CR 3
CE Medium undead (incorporeal)
AC 15, touch 15
hp 19; fast healing 2
Melee incorporeal touch +4 (1d6 cold)
"""


def creature(text, **facts):
    return replace(lionheart.read_stat_block(text).character, **facts)
