"""Draw a LiMa character for paper."""

import htpy as h

from tableside.core.coins import counted
from tableside.core.damage import without_labels
from tableside.core.items import load, pounds
from tableside.core.refusal import why_not
from tableside.core.words import number, plural, signed
from tableside.lima import gear, pools, stats, tasks
from tableside.lima.character import STAT_NAMES, STATS, Character, Item, Power, Weapon
from tableside.lima.damage import RESISTANCES
from tableside.lima.targets import TARGETS

from ..parts.sheet.effects import describe_effect
from ..parts.sheet.print_layout import boxes, listing


def page(character: Character) -> h.Node:
    """Draw the printed sheet."""

    def value(key: str) -> int:
        return stats.number(character, key).value

    speed, run = (gear.movement(character, key).value for key in ("SPD", "RUN"))
    skills = [
        (s.name, s.stat, s.level, signed(tasks.skill_check(character, s.key).bonus.value))
        for s in character.skills
    ]
    casts = [(power, tasks.cast(character, power.key)) for power in character.powers]
    powers = [
        (
            p.name,
            p.level,
            p.cost,
            "" if t.dc is None else number(t.dc),
            signed(t.bonus.value),
            p.range,
            p.duration,
            _does(character, p),
        )
        for p, t in casts
    ]
    weapons = [_weapon(character, item, item.weapon) for item in character.items if item.weapon]
    fists = f"{character.unarmed.damage}, {gear.damage_bonus(character, character.unarmed)}"
    weapons.append([gear.UNARMED, signed(tasks.unarmed(character).bonus.value), "", fists])
    items = [
        (
            _item(character, i),
            i.quantity,
            pounds(i.weight * i.quantity),
        )
        for i in character.items
    ]
    return [
        boxes(
            *(
                (
                    STAT_NAMES[s],
                    stats.score(character, s).value,
                    f"skills {signed(value(stats.SKILL_BONUS[s]))}",
                )
                for s in STATS
            )
        ),
        boxes(
            ("Maximum HP", value("HP"), f"{value('HGEN')} a sleep"),
            ("HP now", "", f"{number(pools.hp(character))} when printed"),
            ("Maximum PE", value("PE"), f"{value('PGEN')} a sleep"),
            ("PE now", "", f"{pools.pe(character)} when printed"),
            ("SP now", "", f"{character.sp} when printed"),
        ),
        boxes(
            ("Dodge", signed(tasks.dodge(character).bonus.value), ""),
            ("Armour", gear.armour(character).value, ""),
            ("Defense", value("DEF"), ""),
            ("Magic defense", value("MGD"), ""),
            ("Speed", speed, plural(stats.squares(speed), "square")),
            ("Run", run, plural(stats.squares(run), "square")),
            ("Attacks", character.attacks, "a round"),
        ),
        h.section[
            h.h2["Resistances"],
            boxes(
                *(
                    (kind.capitalize(), stats.score(character, kind).value or "", "")
                    for kind in RESISTANCES
                )
            ),
        ],
        listing("Weapons", ("Name", "Strike", "Parry", "Damage"), weapons, spare=1),
        listing(
            "Spells and abilities",
            ("Name", "Level", "PE", "DC", "Bonus", "Range", "Duration", "What it does"),
            powers,
            spare=1,
        ),
        h.div(".halves")[
            listing(
                f"Skills, up to level {value('LVL')}",
                ("Name", "Stat", "Level", "Bonus"),
                skills,
            ),
            listing(
                f"Gear: {pounds(load(character))} of {value('CARRY')} lb"
                + (f" · {counted(character.coins)} (stand-in coins)" if character.coins else ""),
                ("Name", "Number", "Weight"),
                items,
                spare=2,
            ),
        ],
    ]


def _item(character: Character, item: Item) -> str:
    """Describe an item in a line."""
    facts = [
        "stowed" if not item.carried else "" if item.worn else "not worn",
        f"armour {item.armour}" if item.armour else "",
        TARGETS.described(character, item),
    ]
    return f"{item.name} ({'; '.join(filter(None, facts))})" if any(facts) else item.name


def _does(character: Character, power: Power) -> str:
    """Say what a spell or an ability does."""
    deeds = [
        without_labels(power.written_damage),
        power.healing and f"heals {power.healing}",
        describe_effect(character, power.effect),
        power.uses and f"spends one of {power.uses}",
        power.description,
    ]
    return " · ".join(filter(None, deeds))


def _weapon(character: Character, item: Item, weapon: Weapon) -> list[str]:
    """Return a weapon's name, strike, parry and damage."""
    usable = not why_not(gear.wield, character, item.key)
    bonuses = [
        signed(task(character, item.key).bonus.value) if usable else ""
        for task in (tasks.strike, tasks.parry)
    ]
    return [
        item.name,
        *bonuses,
        f"{without_labels(weapon.written_damage)}, {gear.damage_bonus(character, weapon)}",
    ]
