"""A Lionheart character on paper."""

import htpy as h

from tableside.core.words import capital, number, signed
from tableside.lionheart import health, points, scores, weapons
from tableside.lionheart.character import ABILITIES, ABILITY_NAMES, Character
from tableside.lionheart.editing import equipping
from tableside.lionheart.facts.terms import Statistic
from tableside.lionheart.sheet import protection, totals
from tableside.lionheart.sheet.totals import shown
from tableside.lionheart.targets import TARGETS

from ..parts.sheet.printing import boxes, lines, listing
from .attack_facts import bonuses, critical
from .magic import spells_tab
from .reference import SPENDS

_DEFENCES: tuple[Statistic, ...] = ("ac", "touch", "flat-footed", "fortitude", "reflex", "will")
_SHORT = {"ac": "AC", "touch": "Touch", "flat-footed": "Flat-footed"}
_THE_REST: tuple[Statistic, ...] = ("initiative", "speed", "base attack", "cmb", "cmd")


def page(character: Character) -> h.Node:
    abilities = [
        (
            ABILITY_NAMES[a],
            scores.score(character, a).value,
            signed(scores.ability_bonus(character, a).value),
        )
        for a in ABILITIES
    ]
    adjusted = [
        (a, str(scores.score(character, a)))
        for a in ABILITIES
        if len(scores.score(character, a).parts) > 1
    ]
    figures = [
        (_SHORT.get(n, totals.LABELS[n]), shown(character, n), "") for n in (*_DEFENCES, *_THE_REST)
    ]
    if character.chapter_only:
        spends = listing("Spending LP, once a round", SPENDS[0], SPENDS[1:], spare=0)
        changes = bool(adjusted) and listing("Scores", ("Score", "From"), adjusted, spare=0)
        return [boxes(*abilities), _pools(character), h.div(".halves")[spends, changes]]
    # Gear goes in whichever column has the room.
    owned, is_short = _gear(character), len(character.checks) + len(character.features) < 5
    protections = ", ".join(protection.protections(character))
    return [
        boxes(*abilities),
        _pools(character),
        boxes(*figures),
        protections and h.p[capital(protections)],
        h.div(".halves")[
            h.div[
                _attacks(character), _skills(character), _features(character), is_short and owned
            ],
            h.div[
                listing("Spending LP, once a round", SPENDS[0], SPENDS[1:], spare=0),
                bool(adjusted) and listing("Scores", ("Score", "From"), adjusted, spare=0),
                not is_short and owned,
                lines("Languages", character.languages, 2),
            ],
        ],
        spells_tab.printed(character),
    ]


def _pools(character: Character) -> h.Element:
    maximum = scores.lp_maximum(character).value
    dead_at = number(health.death_threshold(character))
    cushion = f", and {character.temporary_hp} temporary" * bool(character.temporary_hp)
    regain = points.daily_regain(maximum, character.alignment)
    return boxes(
        ("Maximum HP", scores.hp_maximum(character).value, f"dead at {dead_at} (stand-in)"),
        ("HP now", "", f"{number(scores.hp(character))} when printed{cushion}"),
        ("Maximum LP", maximum, f"{regain} back each morning"),
        ("LP now", "", f"{character.lp} when printed"),
    )


def _attacks(character: Character) -> h.Element:
    rows = [
        (a.name, bonuses(a), " plus ".join(filter(None, [a.damage, a.rider])), critical(a))
        for a in weapons.attacks(character)
    ]
    return listing("Attacks", ("Weapon", "To hit", "Damage", "Critical"), rows, spare=1)


def _skills(character: Character) -> h.Element:
    rows = [
        (
            check.name + " (class)" * scores.is_class_skill(character, check),
            check.ability,
            len(check.ranks),
            signed(scores.check_bonus(character, check).value),
        )
        for check in character.checks
    ]
    return listing("Skills", ("Name", "Ability", "Ranks", "Bonus"), rows, spare=1)


def _features(character: Character) -> h.Node:
    rows = [
        (f.name, ". ".join(filter(None, [TARGETS.described(character, f), f.text])))
        for f in character.features
    ]
    return bool(rows) and listing("Feats and features", ("Name", "What it does"), rows, spare=0)


def _gear(character: Character) -> h.Element:
    owned = [
        f"{item.quantity} × " * (item.quantity != 1)
        + item.name
        + (f" ({words})" if (words := TARGETS.described(character, item)) else "")
        for item in character.items
    ]
    coins = equipping.purse(character.coins) if character.coins else ""
    return lines("Gear", "\n".join(filter(None, [*owned, coins, character.gear])), 3)
