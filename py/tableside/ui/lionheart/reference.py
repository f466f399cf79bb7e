"""Describe Lionheart's rules in our own words. Figures come from the engine."""

from tableside.core.clock import HOURS_IN_A_NIGHT
from tableside.core.words import listed
from tableside.lionheart import creation, levels, points, rolls, scores, stacking_rules
from tableside.lionheart.character import ABILITY_DICE, ALIGNMENTS, DAYS_TO_LAST, HouseRules
from tableside.lionheart.stand_ins import basics

from ..games import Topic
from . import d20_reference
from .build.forms import adjustments, describe
from .magic import spells_tab

SPENDS = (
    ("Use", "LP"),
    (f"Before a d20 roll: +1 to +{rolls.MOST_BEFORE}", "1 each"),
    *((f"After a d20 roll: +{bonus}", str(cost)) for bonus, cost in rolls.AFTER_COSTS.items()),
    ("After a d20 roll: reroll, keep the higher", str(rolls.REROLL_COST)),
    (
        f"An extra action: {', '.join(points.EXTRA_ACTIONS)}",
        ", ".join(map(str, points.EXTRA_ACTIONS.values())),
    ),
    ("A hint from the GM", str(points.HINT_COST)),
    ("Cheat death", str(points.CHEAT_DEATH_COST)),
)


def topics() -> list[Topic]:
    """Return the reference's topics on Lionheart."""
    maxima = (1, 7, 14)
    return [
        Topic(
            "lionheart-creation",
            "Making a hero",
            [
                f"Throw {listed(f'd{sides}' for sides in ABILITY_DICE)}. Each face plus "
                f"{creation.HERO_BASE} is a score, and you choose which ability gets which. Race "
                "adjusts the scores afterwards.",
                "Fluency in your native language is fixed by the Intelligence that you start with.",
                "Ruling: Starting Intelligence includes the race’s adjustment.",
                "Stand-in: The six abilities, the modifier of (score − 10) ÷ 2, the races below "
                "and one extra language for each point of the starting modifier all follow "
                "Pathfinder. Any other race can be typed in.",
            ],
            [
                ("Race (stand-in)", "Adjustments"),
                *((race.name, adjustments(race)) for race in basics.RACES.values()),
                (
                    ", ".join(basics.VERSATILE_RACES),
                    f"+{basics.VERSATILE_BONUS} to one score",
                ),
            ],
            also="creating a new character, rolling stats, species ancestry",
        ),
        Topic(
            "lionheart-points",
            "Lionheart points and the new day",
            [
                f"Your LP maximum is {scores.LP_BUDGET} less the sum of the six dice, so weak "
                "scores mean more luck. Race has no say in it. You begin play with all of them.",
                "Alignment decides what a morning after rest returns: everything to the good, half "
                "to the neutral (never less than 1), and 1 to the evil.",
                "Ruling: The neutral half is half of the maximum. It is added to what is left, up "
                "to the maximum. A maximum of 0 regains nothing, and nor do the dead. A rest of "
                f"under {HOURS_IN_A_NIGHT} hours brings no morning.",
            ],
            [
                ("Regained by", *(f"Maximum {maximum}" for maximum in maxima)),
                *(
                    (a.capitalize(), *(str(points.daily_regain(m, a)) for m in maxima))
                    for a in ALIGNMENTS
                ),
            ],
            also="recover LP, long rest, short rest, camp dawn",
        ),
        Topic(
            "spending",
            "Spending LP",
            [
                "LP bend only your own d20 rolls, and you get one use a round. A hint that the GM "
                "cannot give costs nothing.",
                "Ruling: Rounds are counted only in battle, but one roll never takes two uses. You "
                "may spend on a roll until your next one, or a new day. A declined hint leaves the "
                "round’s use free. The GM can override the limit, and the log records it.",
                "Ruling: A natural 20 is not rerolled, as nothing beats it. Points go on an "
                "initiative roll only in the round that it was rolled for.",
                "When a bonus that you bought carries a peaceful roll, such as talking down a "
                "fight or preventing harm, the GM may roll a d4 in secret. A 1 returns the "
                "points.",
                "Ruling: The secret d4 is rolled once a roll and never for a reroll. The refund "
                "stops at the maximum, and the round’s use stays spent.",
                "Stand-in: A check is d20 + ability modifier + ranks + any other bonus, and meets "
                "its DC or fails. On an attack or a save, a natural 20 succeeds and a natural 1 "
                "fails, whatever LP add. Initiative is d20 + the Dex modifier.",
            ],
            SPENDS,
            also="luck cost boost fate inspiration clue fumble, skill check, turn order",
        ),
        Topic(
            "dying",
            "Dying and cheating death",
            [
                f"For {points.CHEAT_DEATH_COST} LP, someone who would die is left alive and stable "
                "below 0 HP. That can be you, a companion or an allied NPC, but not another "
                "player’s character or an enemy.",
                "Ruling: They are left at −1 HP unless the GM says otherwise, and an effect that "
                "then ends, such as rage, cannot take them below that. It counts as the round’s "
                "use.",
                "Stand-in: At 0 HP you are disabled. Below it you are dying, and cannot attack or "
                "cast unless a modifier says “acts while dying”. At minus your Con score you are "
                f"dead. To stabilise, meet DC {HouseRules().stabilise_dc} on a Con check less "
                "your HP below zero, or roll a natural 20, once a round. Failing costs 1 HP, and "
                "any healing stabilises. Below 0 you start nothing, not even rage. A night’s rest "
                "heals your level in HP.",
                "House rule: The DC to stabilise and the HP at which death comes can be changed.",
            ],
            also="0 HP, negative HP, unconscious, knocked out, bleeding wounds revive, healing",
        ),
        Topic(
            "levels",
            "Levels and advances",
            [
                f"Levels {listed(map(str, levels.ADVANCE_LEVELS))} each raise one score by 1. "
                "Passing over your best score earns luck as well: the LP maximum grows by "
                f"{scores.LP_FOR_A_LOWER_ADVANCE}.",
                "Ruling: The highest score is judged without spells or items, and a tie is "
                "highest. An advance can wait. Levels may pass 20, with no further advances.",
                "A lucky hit die lowers the LP maximum, and an unlucky one raises it.",
                "Stand-in: The lowest third of the die’s faces give +1 LP and the highest third "
                "−1. You can type another amount for any level.",
                "House rule: That suggestion can be turned off.",
                "Ruling: When the maximum rises, current LP rise with it. When it falls, they are "
                "only held to it. It never shows below 0, though the true sum is remembered.",
                "Stand-in: Level 1 takes the whole hit die. Each level gives its die + Con "
                "modifier in HP and its ranks + Int modifier in skill ranks, at least 1 of each. "
                "No skill has more ranks than your level. Spending more ranks than you have is "
                "pointed out, not refused.",
            ],
            [
                ("Class (stand-in)", "Each level", "Base attack", "Good saves"),
                *(
                    (name, describe(c), c.pace, listed(c.good_saves))
                    for name, c in basics.CLASSES.items()
                ),
            ],
            also="experience XP advancement, level up, ability score increase, hit points",
        ),
        Topic(
            "changes",
            "Changes to scores",
            [
                f"No single spell, item or ability raises a score by more than "
                f"{stacking_rules.CAP}, "
                "and none stacks with itself. Advances do stack, and so do bonuses of different "
                "kinds.",
                "Ruling: Cap each bonus, keep the best from each source, then the best of each "
                "kind, and add. Bonuses with no kind all count. Penalties are sorted the same way "
                "among themselves, with no cap. No score falls below 1.",
                "A changed score changes its modifier at once, and with Con both current and "
                "maximum HP. Skill ranks follow only a lasting change.",
                "Ruling: An effect or a worn item counts for ranks after "
                f"{DAYS_TO_LAST} days in force, or at once if it is copied from paper. Switching "
                "an effect off, starting a day without the item, or changing what either does "
                "to Int, restarts the count.",
                "Ruling: An effect begun on someone’s turn counts its rounds from that turn. A new "
                "day ends every effect that is measured in rounds.",
            ],
            also="buff belt stacking limit",
        ),
        *d20_reference.topics(),
        spells_tab.topic(),
        Topic(
            "lionheart-npcs",
            "NPCs",
            [
                "The GM can roll the same six dice on a lower base, or choose any scores at all.",
                "Ruling: NPCs have no LP, unless the GM grants them to a potential hero.",
            ],
            [
                ("Tier", "Each die plus"),
                *((t.capitalize(), str(base)) for t, base in creation.NPC_TIERS.items()),
            ],
            also="making monsters, villain boss minion",
        ),
    ]
