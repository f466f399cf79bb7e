"""Describe LiMa's rules in our own words. Figures come from the engine."""

from tableside.core.words import listed
from tableside.lima import ledger, pools, purchases, rolls, stats
from tableside.lima.character import BARE_HANDS, STARTING_STAT, HouseRules
from tableside.lima.damage import RESISTANCES
from tableside.lima.formulas import FORMULAS

from ..games import Topic


def encounter_sizes() -> str:
    """Say how to judge an encounter's size by what it used up."""
    sizes = [f"{a.used} for {a.deed.split()[0].lower()}" for a in ledger.AWARDS if a.used]
    return f"Judge an encounter by the resources that it used up: {listed(sizes)}."


def topics() -> list[Topic]:
    """Return the reference's topics on LiMa."""
    usual = HouseRules()
    return [
        Topic(
            "stats",
            "Stats and derived numbers",
            [
                "Five stats decide everything else: Strength, Agility, Constitution, Intelligence "
                "and Willpower. Speed is in feet for a round of ten seconds. Running leaves no "
                f"other action, and a square is {stats.FEET_IN_A_SQUARE} feet.",
                f"House rule: Sleep restores {usual.pe_per_willpower} PE for each point of "
                "Willpower. The original’s formula and example say so, though its prose says 30.",
                "Stand-in: A race or an effect is a name with adjustments to stats, resistances, "
                "armour, rolls, damage or any derived number, and costs no SP.",
                "Ruling: All adjustments add up, but no stat falls below 1 and no resistance below "
                "0. Current HP and PE move with their maximums, even to below 0, except in a "
                "correction.",
            ],
            [
                ("Number", "Is"),
                *(
                    (f"{f.name} ({key.replace('_', ' ')})", f.written(f.stat))
                    for key, f in FORMULAS.items()
                ),
            ],
            also="movement move walk sprint fast far distance, starting hit points, maximum mana",
        ),
        Topic(
            "buying",
            "Buying with skill points",
            [
                f"You start with {purchases.STARTING_SP} SP, unless the DM sets another sum, and "
                f"{STARTING_STAT} in each stat. No stat can be sold below that. Later upgrades "
                "happen between games or in downtime, as the DM chooses.",
                "Intelligence limits how many skills, spells and abilities you know, and how "
                "high a skill goes. A spell or ability cannot pass the level of its skill.",
                "Ruling: Anything can be taken back until creation is finished, and afterwards "
                "by undo or by a correction with a reason in the log. If Intelligence falls below "
                "what you know, the sheet warns you and deletes nothing.",
                "Stand-in: LiMa gives no price for a level. One is filled in, and you can change "
                "it at each purchase.",
                "House rule: The prices of a resistance and of a level can be changed.",
            ],
            [
                ("Purchase", "SP"),
                ("A point of a stat", str(purchases.STAT_PRICE)),
                ("A point of a resistance", str(usual.resistance_price)),
                ("A level of a skill, spell or ability (stand-in)", str(usual.level_price)),
            ],
            also="creating a new character, experience XP cost advancement, level up, raise learn "
            "train shop",
        ),
        Topic(
            "load",
            "Load and weapons",
            [
                "Carry more than your limit and you are encumbered: half speed, no running, and no "
                "bonus to strike, parry or dodge. A weapon heavier than half that limit is "
                "unusable.",
                "Ruling: Encumbrance takes the whole positive modifier, so SP cannot boost those "
                "rolls. Damage and Defense are untouched. A load exactly at the limit is fine.",
                "Fists, melee weapons and thrown ones add your melee damage. Bows and crossbows "
                "add ranged damage, up to what they were built for.",
                "Ruling: The built-for bonus is an optional cap on the weapon. The damage bonus is "
                "added once, to the physical part, and never to a spell.",
                "Stand-in: Anyone can strike unarmed. LiMa gives no dice for it, so "
                f"{BARE_HANDS.damage} is filled in, and you can change it.",
            ],
            also="weight heavy lift carry capacity encumbrance overloaded overburdened inventory "
            "movement, punch kick brawl",
        ),
        Topic(
            "rolls",
            "Rolls and casting",
            [
                "To dodge, roll d20 + your dodge bonus. To parry, roll d20 + the weapon’s skill "
                "level + your Agility skill bonus. Casting spends the spell’s PE, and your magic "
                "defense comes off its cast DC.",
                "Stand-in: A skill check, strike or cast is d20 + skill level + the stat’s skill "
                "bonus, and one roll may use another stat. With no skill, a strike uses "
                "Strength, or Agility for a bow, and an ability adds its own level. Initiative "
                "is d20 + the Agility skill bonus. In a group check, someone without the skill "
                "rolls its stat.",
                "Ruling: A cast spends its PE whether or not it succeeds. Its effect starts if the "
                "roll meets the DC or has none, and a reroll can start it or take it back. A cast "
                "that succeeds rolls both its damage and its healing. The magic "
                "defense that eases a cast is what you had before it.",
                "Stand-in: No one rolls against a spell. If it both harms and heals, its damage "
                "goes to the foes whom you choose, and its healing to the friends.",
                "Stand-in: Attacks a round, and what a parry takes off the physical part of a "
                "blow, are typed in.",
            ],
            also="spell cost mana, attacks per round, to hit, block evade fight fumble, turn order",
        ),
        Topic(
            "damage",
            "Damage and sleep",
            [
                "Armour and Defense reduce physical damage and nothing else. Magic defense and "
                f"then the matching resistance reduce {listed(RESISTANCES)}. Only magic defense "
                "reduces illusion.",
                "Ruling: Parts of one type are added before they are reduced, and each type "
                "stops at 0. All the armour that you carry adds up. Cold counts as ice, and "
                "lightning as electric.",
                "House rule: Magic defense applies to each type, or only once a hit, after "
                "resistances.",
                f"Every full {pools.HOURS_OF_SLEEP} hours of sleep restores HP and PE, up to "
                "their maximums.",
                "Ruling: HP can go below 0. At 0 or less you are down, and the DM decides what "
                "follows.",
            ],
            also="heal recover, long rest, short rest, camp, 0 HP, unconscious, knocked out, death "
            "wounds hurt",
        ),
        Topic(
            "unused-sp",
            "Unused SP in play",
            [
                "SP that you have not spent on upgrades can rescue a moment.",
                "Ruling: A roll takes one reroll, and the new face stands without exploding. PE "
                "can be bought again and again, up to the maximum. A boost is declared before "
                "its roll.",
            ],
            [
                ("Use", "SP"),
                ("Reroll any one die", str(rolls.REROLL_COST)),
                (f"Regain {pools.PE_FOR_SP} PE", str(pools.SP_FOR_PE)),
                ("+1 on one skill task, up to the skill’s level", "1 each"),
            ],
            also="luck fate mana",
        ),
        Topic(
            "awards",
            "Awards",
            [
                "The DM rolls or picks each award, and may invent others. A game of 4–8 hours "
                "averages {}–{} SP a character.".format(*ledger.EVENING_GUIDE),
                encounter_sizes(),
                f"A natural 20 on a d20 pays {rolls.SP_FOR_A_NATURAL_20} SP on the spot.",
                "Ruling: Any d20 rolled for the character pays, a reroll too. The dice below are "
                "our reading of the original’s ranges.",
            ],
            [
                ("Deed", "SP", "Dice"),
                *((award.deed, award.span, award.dice) for award in ledger.AWARDS),
            ],
            also="experience XP rewards difficulty, earn SP, gain SP",
        ),
    ]
