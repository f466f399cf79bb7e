"""A Lionheart character on paper."""

import htpy as h

from tableside.core.words import number, signed
from tableside.lionheart import health, points, scores
from tableside.lionheart.character import ABILITIES, ABILITY_NAMES, Character

from ..parts.printing import boxes, lines, listing
from .reference import SPENDS


def page(character: Character) -> h.Node:
    maximum = scores.lp_maximum(character)
    abilities = [
        (
            ABILITY_NAMES[a],
            scores.score(character, a).value,
            signed(scores.ability_bonus(character, a).value),
        )
        for a in ABILITIES
    ]
    checks = [
        (
            check.name,
            check.ability,
            len(check.ranks),
            signed(scores.check_bonus(character, check).value),
            check.written_damage,
        )
        for check in character.checks
    ]
    adjusted = [
        (a, str(scores.score(character, a)))
        for a in ABILITIES
        if len(scores.score(character, a).parts) > 1
    ]
    owned = [f"{item.quantity} × " * (item.quantity != 1) + item.name for item in character.items]
    return [
        boxes(*abilities),
        boxes(
            (
                "Maximum HP",
                scores.hp_maximum(character).value,
                f"dead at {number(health.death_threshold(character))} (stand-in)",
            ),
            ("HP now", "", f"{number(scores.hp(character))} when printed"),
            (
                "Maximum LP",
                maximum.value,
                f"{points.daily_regain(maximum.value, character.alignment)} back each morning",
            ),
            ("LP now", "", f"{character.lp} when printed"),
        ),
        h.div(".halves")[
            listing(
                "Attacks, saves and skills",
                ("Name", "Ability", "Ranks", "Bonus", "Damage"),
                checks,
                spare=3,
            ),
            h.div[
                listing("Spending LP, once a round", SPENDS[0], SPENDS[1:], spare=0),
                bool(adjusted) and listing("Scores", ("Score", "From"), adjusted, spare=0),
            ],
        ],
        h.div(".halves")[
            lines("Gear", "\n".join([*owned, character.gear])),
            lines("Languages", character.languages),
        ],
    ]
