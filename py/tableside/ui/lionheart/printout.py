"""Draw a Lionheart character for paper."""

import htpy as h

from tableside.core.coins import counted
from tableside.core.words import capital, number, plural, signed
from tableside.lionheart import points, scores, weapons
from tableside.lionheart.at_table import powers
from tableside.lionheart.character import ABILITIES, ABILITY_NAMES, Character
from tableside.lionheart.facts.possessions import Item
from tableside.lionheart.facts.terms import Statistic
from tableside.lionheart.magic import consumables
from tableside.lionheart.sheet import check_bonuses, health, protection, totals
from tableside.lionheart.sheet.totals import shown
from tableside.lionheart.targets import TARGETS

from ..parts.sheet.effects import describe_effect
from ..parts.sheet.print_layout import boxes, lines, listing, ticks
from .attack_facts import bonuses, critical
from .magic import spells_tab
from .reference import SPENDS

_DEFENCES: tuple[Statistic, ...] = ("ac", "touch", "flat-footed", "fortitude", "reflex", "will")
_SHORT = {"ac": "AC", "touch": "Touch", "flat-footed": "Flat-footed"}
_THE_REST: tuple[Statistic, ...] = ("initiative", "speed", "base attack", "cmb", "cmd")


def page(character: Character) -> h.Node:
    """Draw the printed sheet."""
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
        (in_cases := _saves_in_cases(character)) and h.p[in_cases],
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
        _potions(character),
        spells_tab.printed(character),
    ]


def _pools(character: Character) -> h.Element:
    """Draw HP and LP, with room to write what they are now."""
    maximum = scores.lp_maximum(character).value
    dead_at = number(health.death_threshold(character))
    cushion = f", and {character.temporary_hp} temporary" if character.temporary_hp else ""
    regain = points.daily_regain(maximum, character.alignment)
    return boxes(
        ("Maximum HP", scores.hp_maximum(character).value, f"dead at {dead_at} (stand-in)"),
        ("HP now", "", f"{number(scores.hp(character))} when printed{cushion}"),
        ("Maximum LP", maximum, f"{regain} back each morning"),
        ("LP now", "", f"{character.lp} when printed"),
    )


def _attacks(character: Character) -> h.Element:
    """Draw the table of attacks."""
    rows = [
        (a.name, bonuses(a), " plus ".join(filter(None, [a.damage, a.rider])), critical(a))
        for a in weapons.attacks(character)
    ]
    return listing("Attacks", ("Weapon", "To hit", "Damage", "Critical"), rows, spare=1)


def _saves_in_cases(character: Character) -> str:
    """Return what the boxes leave out, such as "+2 against fear"."""
    cases = [
        f"{part.shown} {part.case}"
        for part in TARGETS.number(character, "saves").parts
        if part.case
    ]
    return f"Saves: {', '.join(cases)}" if cases else ""


def _skills(character: Character) -> h.Element:
    """Draw the table of skills."""
    rows = [
        (
            check.name + (" (class)" if check_bonuses.is_class_skill(character, check) else ""),
            check.ability,
            len(check.ranks),
            signed(check_bonuses.check_bonus(character, check).value),
        )
        for check in character.checks
    ]
    return listing("Skills", ("Name", "Ability", "Ranks", "Bonus"), rows, spare=1)


def _features(character: Character) -> h.Node:
    """Draw the table of feats and features, if there are any."""
    rows = [
        (f.name, ". ".join(filter(None, [TARGETS.described(character, f), f.text])))
        for f in character.features
    ]
    return bool(rows) and listing("Feats and features", ("Name", "What it does"), rows, spare=0)


def _potions(character: Character) -> h.Node:
    """Draw the table of potions and wands, if there are any."""
    rows: list[list[h.Node]] = []
    for item in character.items:
        if item.spell:
            left = consumables.uses_left(item)
            count = str(left) if item.charges is None else plural(left, "charge")
            does = [
                describe_effect(character, item.spell.effect),
                TARGETS.described(character, item),
                item.text or item.spell.text,
            ]
            rows.append(
                [
                    item.name if item.carried else f"{item.name} (stowed)",
                    [count, " ", ticks(left)],
                    ", ".join(powers.of_item(character, item).facts),
                    ". ".join(filter(None, does)),
                ]
            )
    head = ("Name", "Left", "Dice and save", "What it does")
    return bool(rows) and listing("Potions and wands", head, rows, spare=0)


def _item(character: Character, item: Item) -> str:
    """Describe an item in a line."""
    penalty = item.armour.check_penalty if item.armour else 0
    facts = [
        "stowed" if not item.carried else "" if item.worn else "not worn",
        TARGETS.described(character, item),
        f"{signed(-penalty)} Str and Dex skills" if penalty else "",
        # One that is at hand is among the attacks.
        weapons.figures(character, item) if item.weapon and not item.in_force else "",
        " ".join(item.text.split()),
    ]
    name = item.name if item.quantity == 1 else f"{item.quantity} × {item.name}"
    return f"{name} ({'; '.join(filter(None, facts))})" if any(facts) else name


def _gear(character: Character) -> h.Element:
    """Draw the other items, the coins and the gear that is kept as text."""
    owned = [_item(character, item) for item in character.items if not item.spell]
    coins = counted(character.coins)
    return lines("Gear", "\n".join(filter(None, [*owned, coins, character.gear])), 3)
