"""Make sample characters, by the same rules as a player's."""

from decimal import Decimal

from tableside.core import trackers
from tableside.core.entries import Effect, Tracker
from tableside.core.modifiers import Modifier

from . import gear, lessons, purchases
from .character import Character, HouseRules, Item, Power, Skill, Weapon


def party() -> list[Character]:
    """Return a swordsman, a caster and an archer."""
    return [
        _hero(
            "Brannoch Vale",
            {"STR": 5, "AGI": 2, "CON": 5, "INT": 1, "fire": 1},
            [
                Skill(name="Swords", stat="STR", level=3),
                Skill(name="Athletics", stat="STR", level=2),
            ],
            [Power(name="Shield bash", kind="ability", skill=1, level=2, cost=15, damage="1d4")],
            [
                Item(name="Ember blade", weight=Decimal("4.5"), weapon=_weapon("1d8 + 3[fire]")),
                Item(name="Scale coat", weight=Decimal(30), armour=2, is_suit=True),
                Item(name="Rations", weight=Decimal("1.5"), quantity=6),
            ],
        ),
        _hero(
            "Sable Quill",
            {"AGI": 1, "CON": 2, "INT": 3, "WIL": 6, "dark": 1},
            [
                Skill(name="Black magic", stat="WIL", level=4),
                Skill(name="Lore", stat="INT", level=2),
            ],
            [
                Power(
                    name="Shadow bolt",
                    skill=1,
                    level=3,
                    cost=30,
                    dc=12,
                    damage="2d6[dark]",
                    range="60 ft",
                    description="A splinter of night, thrown at one foe in sight.",
                ),
                Power(
                    name="Veil",
                    skill=1,
                    level=2,
                    cost=45,
                    dc=15,
                    range="Self",
                    duration="3 rounds",
                    description="Shadows blur your outline.",
                    effect=Effect(
                        name="Veil", modifiers=(Modifier("DODGE", 2),), lasts="rounds", left=3
                    ),
                ),
            ],
            [
                Item(
                    name="Ash staff",
                    weight=Decimal(3),
                    weapon=Weapon(damage="1d6", awaits="Spears"),
                ),
                Item(name="Candles", weight=Decimal("0.1"), quantity=12),
            ],
        ),
        _hero(
            "Tamsin Reed",
            {"STR": 1, "AGI": 10, "CON": 2, "INT": 2},
            [
                Skill(name="Archery", stat="AGI", level=3),
                Skill(name="Tracking", stat="INT", level=3),
            ],
            [
                Power(
                    name="Field dressing",
                    kind="ability",
                    healing="1d6 + 1",
                    range="Touch",
                    description="Moss, honey and a tight bandage.",
                    uses="Bandages",
                )
            ],
            [
                Item(
                    name="Yew bow",
                    weight=Decimal(2),
                    weapon=Weapon(kind="bow", damage="2d4", skill=1, built_for=2, uses="Arrows"),
                ),
                Item(name="Leather jerkin", weight=Decimal(8), armour=1, is_suit=True),
                Item(name="Quiver of arrows", weight=Decimal(3)),
            ],
            Tracker(name="Arrows", maximum=20, left=20),
            Tracker(name="Bandages", maximum=3, left=3, daily=True),
        ),
    ]


def _weapon(damage: str) -> Weapon:
    return Weapon(damage=damage, skill=1)


def _hero(
    name: str,
    points: dict[str, int],
    skills: list[Skill],
    powers: list[Power],
    items: list[Item],
    *counted: Tracker,
) -> Character:
    hero = purchases.begin(name, HouseRules())
    for target, count in points.items():
        for _ in range(count):
            hero = purchases.buy(hero, target).character
    for tracker in counted:
        hero = trackers.put(hero, tracker).character
    taught: list[lessons.Lesson] = [*skills, *powers]
    for lesson in taught:
        hero = lessons.learn(hero, lesson, hero.house_rules.level_price).character
    for item in items:
        hero = gear.put_item(hero, item).character
    return purchases.finish(hero).character
