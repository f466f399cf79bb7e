"""Stat blocks of our own, in the forms that books and sites print."""

STALKER = """\
Mire Stalker CR 4
XP 1,200
N Large magical beast
Init +2; Senses darkvision 60 ft.; Perception +8
DEFENSE
AC 17, touch 11, flat-footed 15 (+2 Dex, +6 natural, –1 size)
hp 42 (5d10+15)
Fort +7, Ref +6, Will +2; +4 vs. fear
DR 5/silver; Resist cold 5
OFFENSE
Speed 30 ft., swim 20 ft.
Melee bite +8 (1d8+4/19–20 plus 1d6 cold), 2 claws +8
(1d6+4 plus grab)
STATISTICS
Str 19, Dex 14, Con 16, Int 3, Wis 12, Cha 7
Base Atk +5; CMB +10; CMD 22 (26 vs. trip)
Skills Perception +8, Stealth +4
"""

REEVE = """\
Salt Reeve
A tall woman in a coat stiff with brine weighs you like a catch.
Salt Reeve CR 9
Source Tides of Our Own pg. 12
XP 6,400
Half-orc barbarian 6/sorcerer 4
LE Medium humanoid (human, orc)
Init –1; Senses low-light vision; Perception +11
Aura dread (10 ft., Will DC 15, AC 12 to see through)
Defense
AC 18, touch 8, flat-footed 18 (+7 armor, –1 Dex, +1 deflection, +3 natural, –2 rage)
hp 112 (10 HD; 6d12+4d6+54); fast healing 2
Fort +12 (+14 vs. poison), Ref +2, Will +9
Defensive Abilities uncanny dodge; DR 10/cold iron and good; Immune sleep; Resist acid 10, fire 5
Offense
Speed 40 ft. (30 ft. in armor)
Melee +1 flaming greataxe +16/+11 (1d12+10/19–20/×3 plus 1d6 fire), bite +9 (1d4+3) or mwk \
two-bladed sword +15/+10 (1d8+6)
Ranged composite longbow (+6 Str) +7/+2 (1d8+6/×3)
Special Attacks rage (16 rounds/day), swallow whole (2d6 acid, AC 14, hp 11)
Sorcerer Spells Known (CL 4th; concentration +6)
2nd (4/day)—brine lash (DC 14)
0 (at will)—resistance, spark
Tactics
Before Combat The reeve drinks.
Base Statistics When not raging, her statistics are Init +0; AC 20, touch 10, flat-footed 20; \
hp 92; Fort +10, Will +7; Melee +1 flaming greataxe +14/+9 (1d12+7); Ranged sling +3 (1d4); \
Str 18, Con 16; CMB +12; CMD 22; Skills Swim +9.
Statistics
Str 22, Dex 8, Con 20, Int 10, Wis 12, Cha 14
Base Atk +8; CMB +14 (+16 sunder); CMD 22
Feats Iron Will, Power Attack, Skill Focus (Swim)
Skills Knowledge (arcana, planes) +6, Perception +11, Sleight of Hand –1, Swim +11 (+15 in surf, \
or at night); Racial Modifiers +2 Intimidate
Languages Common, Orc
Special Abilities
Brine (Su) Allies gain DR 2/magic and Resist cold 5.
Gull CR —
XP 0
N Tiny animal
Init +2
Defense
AC 14, touch 14, flat-footed 12
hp 56
Offense
Ranged dropping +9 (1)
"""

OLDER = """\
Fen Lurker
Large Aberration
Hit Dice: 4d8+12 (30 hp)
Initiative: +1
Speed: 20 ft. (4 squares)
Armor Class: 15 (-1 size, +1 Dex, +5 natural), touch 10, flat-footed 14
Base Attack/Grapple: +3/+11
Attack: Tentacle +6 melee (1d6+4)
Full Attack: 2 tentacles +6 melee (1d6+4) and bite +1 melee (1d8+2); \
or spit +3 ranged touch (1d4 acid)
Space/Reach: 10 ft./10 ft.
Special Qualities: Damage reduction 5/magic, scent
Saves: Fort +4, Ref +2, Will +5
Abilities: Str 18, Dex 12, Con 16, Int 5, Wis 12, Cha 6
Skills: Hide +4, Listen +5
Environment: Marshes
Challenge Rating: 3
"""
