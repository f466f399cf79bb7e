"""Describe the stand-in d20 rules around Lionheart, for the rules reference."""

from tableside.core.words import listed, signed
from tableside.lionheart import weapons
from tableside.lionheart.character import SMALL_STEALTH
from tableside.lionheart.facts.kept_attack import LEAST_DAMAGE
from tableside.lionheart.sheet import common_effects
from tableside.lionheart.stand_ins import basics, progress
from tableside.lionheart.targets import TARGETS

from ..games import Topic


def topics() -> list[Topic]:
    """Return the reference's topics on the stand-in d20 rules."""
    further = listed(map(str, progress.FURTHER_ATTACKS_AT))
    return [
        Topic(
            "attacks",
            "Attacks",
            [
                "Stand-in: An attack is d20 + base attack + ability + size + modifiers. Each class "
                "gives its levels in base attack, or three quarters or half of them, rounded down. "
                f"Base attacks of {further} each bring a further attack, "
                f"{progress.FURTHER_ATTACK_PENALTY} lower than the one before.",
                "Stand-in: Damage is the dice + the ability + modifiers, and at least "
                f"{LEAST_DAMAGE}. The ability counts one and a half times in two hands and half in "
                "the off hand, but a penalty is never multiplied.",
                "Stand-in: A hit within the threat range is confirmed by a second attack roll. A "
                "critical rolls the damage and its bonuses as many times as its multiplier. Extra "
                "dice, such as 1d6 fire, are rolled once and keep their type.",
                "Stand-in: A sneak attack, a rend and the like are offered on the hit, and a "
                "critical does not multiply their dice.",
                "Stand-in: A weapon is bludgeoning, piercing or slashing, and may be magic or of a "
                "material. It bypasses a damage reduction that names what it is. A +1 weapon is "
                "magic, and adds 1 to attacks and damage. A bite has all three types, a claw is "
                "bludgeoning and slashing, a sting or gore is piercing, and other natural attacks "
                "are bludgeoning.",
                "Stand-in: A bow takes only a Str penalty, and a crossbow shoots once in a full "
                "attack. A Small wielder’s weapons roll a step lower, unless the dice were typed.",
                "Ruling: A full attack is one roll. LP go on one swing before it, or on any one of "
                "its d20s after it, and the damage follows the result.",
            ],
            also="attacks per round, extra multiple iterative BAB, to hit, fight crit weapon",
        ),
        Topic(
            "defences",
            "Armour class, saves and damage taken",
            [
                "Stand-in: Armour class (AC) is 10 + the Dex modifier that armour allows + size + "
                "bonuses. Touch AC leaves out armour, shield and natural bonuses. Flat-footed AC "
                "leaves out a Dex bonus and dodge bonuses, but never a penalty.",
                "Stand-in: Each class gives 2 + half its levels to a good save, and a third of "
                "them to the others. Fortitude adds Con, Reflex adds Dex and Will adds Wis. A "
                f"class skill gains +{basics.CLASS_SKILL_BONUS} once it has a rank.",
                "Stand-in: Combat manoeuvre bonus (CMB) is base attack + Str − size. The defense "
                "(CMD) is 10 + that + Dex + whatever else touch AC counts. Speed is 30 ft, or 20 "
                "for dwarves, gnomes and halflings. Heavier armour takes off about a third, but "
                "not for a dwarf.",
                "Stand-in: Whatever modifies melee attacks modifies CMB, and whatever modifies "
                "ability checks modifies initiative. One armour and one shield are worn at a time, "
                "and each takes its check penalty off Str and Dex skills. The Small have "
                f"{signed(SMALL_STEALTH.amount)} on Stealth.",
                "Stand-in: A save for half comes first, rounding down. Damage reduction (DR) then "
                "comes off weapon damage unless it is bypassed, and a resistance off its own type. "
                "An immunity stops all damage of its type, or every effect of its kind, such as "
                "poison or sleep. Temporary HP are lost first, are not healed, "
                "and end with a new day. Of two grants the larger stands.",
                "A total typed from paper stands until the copying is done. Its difference from "
                "the worked-out one is then kept, so levels, effects and new gear move it.",
            ],
            [
                ("Size (stand-in)", "AC and attacks"),
                *((size, signed(n)) for size, n in basics.SIZE_MODIFIERS.items()),
            ],
            also="movement move grapple trip saving throws maneuver",
        ),
        Topic(
            "classes",
            "Classes and feats",
            [
                "Stand-in: A class’s skills, features and spell slots follow its level, up and "
                "down. A feat is due at every odd level, and one more for a human. Fighters, "
                "monks, rangers and wizards have further ones.",
                "Stand-in: A paladin’s or ranger’s spells go by their level less 3. From level 2, "
                "a rogue or monk takes nothing on a Reflex save for half.",
                "Stand-in: A modifier can add damage dice, which a critical does not multiply. "
                "Dice, amounts and daily uses can follow a formula, such as 3 + Cha or "
                "1d8+{level, at most 5}. Division rounds down.",
                f"Stand-in: With two-weapon fighting both weapons are at "
                f"{signed(weapons.TWO_WEAPONS_IF_LIGHT)} if the off hand’s is light, or else at "
                f"{signed(weapons.TWO_WEAPONS)}.",
            ],
            also="sneak attack backstab smite evasion abilities multiclass, dual wielding",
        ),
        Topic(
            "starter-effects",
            "Modifiers and common effects",
            [
                "Stand-in: Away from scores there is no cap. Only the best bonus of each kind "
                "counts, but dodge, circumstance and kindless bonuses from different sources add. "
                "Penalties add, but only the worst from one source counts. A modifier for a named "
                "case, such as against fear, is offered on the roll.",
                "Stand-in: Power attack trades 1 on melee attacks for 2 damage, scaled by grip, "
                "and as much again for every 4 base attack. Rage has 4 + the Con modifier rounds "
                "a day, and 2 more for each barbarian level after the first. Shaken and frightened "
                "do not add, and nor do fatigued and exhausted.",
                "Stand-in: A tactic or a spell’s effect ends with the battle unless it is given a "
                "length, and mage armour with the day. A condition lasts until it is removed. "
                "Inspire courage ends on friends when the bard stops or falls.",
            ],
            [
                ("Effect (stand-in)", "Modifiers"),
                *(
                    (name, ", ".join([*map(TARGETS.written, effect.supplies), *effect.behaviour]))
                    for name, effect in common_effects.EFFECTS.items()
                ),
            ],
            also="conditions status buff debuff stacking duration",
        ),
        Topic(
            "conditions",
            "Sleep, paralysis and poison",
            [
                "Stand-in: The stunned, dazed, asleep and paralysed do not act, and the turn "
                "order passes over them. The asleep and paralysed are also helpless: flat-footed, "
                "with a Dex modifier of −5 to AC and CMD, and −4 more against melee. Damage wakes "
                "a sleeper. Invisibility gives +2 on the first attack roll, and then ends.",
                "Stand-in: An effect may allow a new save as each of its bearer’s turns begins. A "
                "poison damages an ability when it takes hold and on each failed save, until its "
                "rounds are used or enough saves in a row cure it. Damage to an ability is one "
                "penalty that grows, and heals by 1 a night.",
                "Stand-in: A creature’s grab or trip is offered on a hit, as its CMB against CMD, "
                "and starts grappled or prone. Its poison or paralysis has the printed save. "
                "Drain to an ability is played as damage.",
                "Stand-in: A creature with no Con score is not put to sleep, paralysed, stunned "
                "or poisoned.",
            ],
            also="asleep paralyzed helpless held hold stun daze invisible venom ability damage",
        ),
        Topic(
            "creatures",
            "Regeneration and other defenses of creatures",
            [
                "Stand-in: Fast healing restores its HP as the creature’s turn begins, while it "
                "lives. So does regeneration, and while that works the creature can fall but "
                "cannot die of damage. A hit of a type that it names, such as fire, stops it "
                "until the end of the creature’s next turn.",
                "Stand-in: A vulnerability adds half of that type’s damage, after the save and "
                "before any resistance. Hardness comes off every hit. A creature with no Con "
                "score is destroyed at 0 HP.",
                "Stand-in: A swarm takes half as much again from an area, and a Fine or "
                "Diminutive one takes nothing from weapons. An incorporeal creature takes half, "
                "unless the GM says none or all. The GM also says whether spell resistance (SR) "
                "stops a spell.",
            ],
            also="troll ghost undead construct vulnerable weakness",
        ),
        Topic(
            "left-out",
            "What the stand-ins leave out",
            [
                "Tableside has no rules for attacks of opportunity, cover and miss chances, "
                "flurry, domains and schools, or class features that are not named here. Your "
                "table decides those, and an effect can hold any bonus that they give.",
            ],
            also="concealment AoO",
        ),
    ]
