"""Each upgrade is the cheapest there is, and a basket buys just what it shows."""

import random
from collections import Counter
from dataclasses import replace
from decimal import Decimal

import pytest

from tableside import lima
from tableside.core.copies import Copy
from tableside.core.entries import Effect
from tableside.core.modifiers import Modifier
from tableside.core.refusal import Refusal, why_not
from tableside.lima import basket, figures, gear, lessons, purchases, rolls, samples, stats, tasks
from tableside.lima.basket import Choice
from tableside.lima.character import (
    STATS,
    Character,
    HouseRules,
    Item,
    LedgerLine,
    Power,
    Race,
    Skill,
    Weapon,
)

BRANNOCH, SABLE, TAMSIN = samples.party()
PURSE = 10_000


def costs(hero):
    return {upgrade.improves: upgrade.cost for upgrade in lima.upgrades(hero)}


def upgrade_of(hero, name):
    return next(upgrade for upgrade in lima.upgrades(hero) if upgrade.improves == name)


def with_sp(hero, sp):
    return replace(hero, ledger=(LedgerLine(sp, "Earned"),))


def test_an_archer_is_shown_both_ways_to_hit():
    assert costs(TAMSIN) == {
        "Yew bow": 15,  # and no damage, since the bow is built for the +2 that she has
        "HP": 10,
        "Dodge": 50,
        "Parry": 15,
        "Defense": 30,
        "Magic defense": 50,
        "PE": 10,
        "Field dressing": 5,
        "Tracking": 15,
    }
    assert upgrade_of(TAMSIN, "Yew bow").buys == ("+1 INT", "Archery 4")
    assert {"Yew bow +6 → +7", "Speed 30 → 40"} < {*map(str, upgrade_of(TAMSIN, "Dodge").also)}


@pytest.mark.parametrize(
    ("hero", "name", "buys", "change"),
    [
        (SABLE, "Ash staff", ("Spears 1",), "+1 → +2"),
        (SABLE, "Shadow bolt", ("+2 INT", "Black magic 5"), "85% → 90%"),
        (
            replace(TAMSIN, house_rules=HouseRules(level_price=45)),
            "Yew bow",
            ("+5 AGI",),
            "+6 → +7",
        ),
        (
            replace(TAMSIN, house_rules=HouseRules(level_price=0)),
            "Field dressing",
            ("Field dressing 2",),
            "+1 → +2",
        ),
        (BRANNOCH, "Fire resistance", ("+1 fire resistance",), "1 → 2"),
        (
            TAMSIN.with_entry("items", Item(name="Anvil", weight=Decimal(140))),
            "Dodge",
            ("+2 STR",),
            "+0 → +3",
        ),
        (
            SABLE.with_entry(
                "items", Item(name="Maul", weight=Decimal(61), weapon=Weapon(damage="2d8"))
            ),
            "Maul",
            ("+2 STR",),
            "too heavy → +1",
        ),
    ],
)
def test_what_an_upgrade_buys(hero, name, buys, change):
    upgrade = upgrade_of(hero, name)
    assert (upgrade.buys, str(upgrade.change)) == (buys, f"{name} {change}")


def test_an_awaited_skill_is_learnt_with_the_stat_that_the_library_gives_it():
    knife = Item(name="Knife", weapon=Weapon(damage="1d4", awaits="Knives"))
    upgrade = upgrade_of(TAMSIN.with_entry("items", knife), "Knife")
    assert (upgrade.after.skills[-1].stat, upgrade.change.after) == ("AGI", "+4")


@pytest.mark.parametrize(("dc", "cost"), [(1, None), (33, 25 + 90), (999, None)])
def test_a_spell_that_is_sure_or_hopeless(dc, cost):
    """At DC 33 she is 5 short on a 20: a level gives 1, and WIL 20 gives 4."""
    hero = SABLE.with_entry("powers", replace(SABLE.powers[0], dc=dc))
    assert costs(hero).get("Shadow bolt") == cost


def test_two_things_of_one_name_each_get_an_upgrade():
    hero = TAMSIN.with_entry("powers", Power(name="Dodge", kind="ability"))
    assert (costs(hero)["Dodge"], costs(hero)["Dodge 2"]) == (50, 5)


def random_hero(seed):
    """Return a hero with a race, an effect, house rules and a load, any of which may bite."""
    source = random.Random(seed)
    targets = [*STATS, *STATS, "fire", "LVL", "KNO", "CARRY", "DODGE", "DEF", "MGD", "ASKL", "WSKL"]
    targets += ["rolls", "strikes", "casting", "NDAM_R", "HP"]

    def modifiers(count):
        chosen = source.sample(targets, count)
        return tuple(
            Modifier(target, source.choice([-7, -3, -2, -1, 1, 2, 4])) for target in chosen
        )

    scores = {stat: source.randint(5, 14) for stat in STATS}
    sword = Weapon(damage="1d8", skill=1) if seed % 3 else Weapon(damage="1d8", awaits="Flails")
    bow = Weapon(kind="bow", damage="1d6", skill=seed % 2, built_for=source.choice([None, 1, 2]))
    weights = [source.choice([3, 3, scores["STR"] * 10 + 15]), 2]
    weights.append(source.choice([0, 0, scores["STR"] * 20 + source.randint(-20, 50)]))
    return Character(
        name="Someone",
        stats=scores,
        resistances={"fire": source.randint(1, 2)},
        race=Race("Odd", modifiers=modifiers(3)),
        effects=(Effect(key=1, name="Curse", modifiers=modifiers(2)),),
        skills=tuple(
            Skill(key=key, name=name, stat=source.choice(STATS), level=source.randint(1, 6))
            for key, name in ((1, "Arms"), (2, "Magic"))
        ),
        powers=(
            Power(key=1, name="Bolt", skill=2, dc=source.choice([8, 14, 20, 27, 30])),
            Power(key=2, name="Knack", kind="ability", level=source.randint(1, 4)),
        ),
        items=(
            Item(key=1, name="Sword", weight=Decimal(weights[0]), weapon=sword),
            Item(key=2, name="Bow", weight=Decimal(weights[1]), weapon=bow),
            Item(key=3, name="Sack", weight=Decimal(weights[2])),
        ),
        house_rules=HouseRules(
            level_price=source.choice([5, 12, 20, 20, 45]),
            resistance_price=source.choice([15, 20, 35]),
        ),
        ledger=(LedgerLine(PURSE, "Earned"),),
    )


def sheet(hero):
    """Return the numbers as Play reads them, with nothing taken from the shop's own code."""
    found = {"Dodge": tasks.dodge(hero).bonus.value, "Knack": tasks.cast(hero, 2).bonus.value}
    for name, key in {"HP": "HP", "PE": "PE", "Defense": "DEF", "Magic defense": "MGD"}.items():
        found[name] = stats.number(hero, key).value
    found["Fire resistance"] = stats.score(hero, "fire").value
    bolt = tasks.cast(hero, 1)
    found["Bolt"] = sum(face + bolt.bonus.value >= bolt.dc for face in range(1, 21))
    for key, name in (1, "Sword"), (2, "Bow"):
        found[name] = -999
        if not why_not(gear.wield, hero, key):
            found[name] = tasks.strike(hero, key).bonus.value
            found[f"Parry with {name}"] = tasks.parry(hero, key).bonus.value
            parts = rolls.damage_of(hero, f"item {key}")[2]
            found[f"{name} damage"] = sum(part.amount for part in parts if part.counted)
    return found


def one_purchase(hero, what):
    price = hero.house_rules.level_price
    if what in (*STATS, "fire"):
        return purchases.buy(hero, what).character
    if known := next((x for x in (*hero.skills, *hero.powers) if x.name == what), None):
        return lessons.improve(hero, known, price).character
    return lessons.learn(hero, Skill(name=what, stat="STR"), price).character


def reach(hero):
    """Return the most that brute force spends. Cheap levels make too many sets to go further."""
    return min(50, 5 * hero.house_rules.level_price)


def everything_within_reach(hero):
    """Return the hero after each set of purchases. INT comes first, since levels may need it."""
    reached = [hero]
    for what in ("INT", "STR", "AGI", "CON", "WIL", "fire", "Arms", "Magic", "Knack", "Flails"):
        for buyer in reached:  # which grows, so that each is bought as often as it can be
            try:
                more = one_purchase(buyer, what)
            except Refusal:
                continue
            if PURSE - more.sp <= reach(hero):
                reached.append(more)
    return reached


def offered(hero):
    """Return the upgrades under the names that `sheet` uses."""
    found = {upgrade.improves: upgrade for upgrade in lima.upgrades(hero)}
    if "Parry" in found:
        found["Parry with Bow"] = found.pop("Parry")
    return found


@pytest.mark.parametrize("seed", range(1, 25))
def test_no_set_of_purchases_is_cheaper(seed):
    hero = random_hero(seed)
    now, cheapest, upgrades = sheet(hero), {}, offered(hero)
    for buyer in sorted(everything_within_reach(hero), key=lambda buyer: -buyer.sp):
        for name, value in sheet(buyer).items():
            if name in now and value > now[name]:
                cheapest.setdefault(name, PURSE - buyer.sp)
    if "Parry with Sword" not in upgrades:  # it shares the bow's skill, and so its parry
        assert cheapest.pop("Parry with Sword", None) in (None, cheapest.get("Parry with Bow"))
    if not now["Fire resistance"]:
        cheapest.pop("Fire resistance", None)  # only those that a hero has are listed
    within_reach = {n: u.cost for n, u in upgrades.items() if n in now and u.cost <= reach(hero)}
    assert within_reach == cheapest
    assert len(cheapest) >= 2


@pytest.mark.parametrize("seed", range(60))
def test_a_basket_buys_what_it_shows(seed):
    hero, source = random_hero(seed), random.Random(seed)
    every = figures.of(hero).values()
    keys = [upgrade.figure.key for upgrade in lima.upgrades(hero)]
    filled = basket.fill(hero, map(Choice, source.choices(keys, k=source.randint(1, 4))))
    after = basket.buy(filled).character
    assert (after.sp, after.sp // 3) == (PURSE - filled.cost, filled.rerolls_left)
    assert len(after.ledger) - 1 == len(filled.wares)
    moved = {f.name: f.shown(after) for f in every if f.shown(after) != f.shown(hero)}
    assert {change.figure.name: change.after for change in filled.changes()} == moved
    assert len(lessons.warnings(after)) <= len(lessons.warnings(hero))


def test_the_random_heroes_meet_each_obstacle():
    met = Counter()
    for hero in map(random_hero, range(1, 25)):
        met["load"] += gear.is_encumbered(hero)
        met["weight"] += sheet(hero)["Sword"] == -999
        met["no chance"] += sheet(hero)["Bolt"] == 0
        met["INT first"] += any(len(upgrade.buys) > 1 for upgrade in lima.upgrades(hero))
    assert min(met.values()) >= 3, met


def test_a_prerequisite_is_paid_for_once_and_by_whatever_still_needs_it():
    bow, tracking = Choice("strike 1"), Choice("skill 2")
    assert [upgrade.cost for _, upgrade in basket.fill(TAMSIN, [bow, tracking]).lines] == [15, 5]
    assert basket.fill(TAMSIN, [Choice("strike 9"), tracking]).cost == 15


@pytest.mark.parametrize(("sp", "price"), [(0, 0), (99, 5)])
def test_a_copy_is_priced_but_sold_nothing(sp, price):
    hero = with_sp(replace(TAMSIN, house_rules=HouseRules(level_price=price)), sp)
    copy = replace(hero, copy=Copy(at=1))
    assert costs(copy) == costs(hero)
    with pytest.raises(Refusal, match="no SP to spend on this device"):
        basket.buy(basket.fill(copy, [Choice("power 1")]))


def test_a_basket_is_bought_whole_or_not_at_all():
    filled = basket.fill(with_sp(TAMSIN, 14), [Choice("strike 1")])
    with pytest.raises(Refusal, match="Needs 15 SP; Tamsin Reed has 14"):
        basket.buy(filled)
