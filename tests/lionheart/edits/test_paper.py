"""A hero from paper shows the paper's numbers, whatever is entered first."""

import random
from dataclasses import replace

import pytest

from tableside import lionheart
from tableside.core import effects, items, keyed
from tableside.core.character import Outcome
from tableside.core.entries import Effect
from tableside.core.modifiers import Modifier, from_changes
from tableside.core.paper import count_as_new, counted, moves, question
from tableside.lionheart import corrections, creation, levels, scores
from tableside.lionheart.character import ABILITIES, Character
from tableside.lionheart.classes import adoption
from tableside.lionheart.edits import equipment, features, paper, skill_list
from tableside.lionheart.facts.possessions import Feature, Item
from tableside.lionheart.magic import books
from tableside.lionheart.sheet import check_bonuses
from tableside.lionheart.stand_ins import common_arms
from tableside.lionheart.stand_ins.basics import CLASSES, RACES, SKILLS
from tests.lionheart.classed import classed
from tests.lionheart.fighters import holding, under, weapon

SCORES = dict(zip(ABILITIES, (18, 14, 16, 10, 12, 8), strict=True))
TOTALS = {"hp": 88, "ac": 23, "touch": 13, "flat-footed": 21, "speed": 20, "fortitude": 12}
TOTALS |= {"reflex": 6, "will": 5, "initiative": 6, "base attack": 10, "cmb": 15, "cmd": 27}
BELT = Item(name="Belt", modifiers=from_changes({"Con": 2, "Str": 2}, "enhancement"))


def begun(race="Dwarf"):
    blank = Character(name="Ada", race=RACES[race], building=True)
    career = [(CLASSES["Fighter"], 9)]
    return creation.from_paper(
        blank, base=SCORES, classes=career, hp=None, lp=9, includes_race=True
    ).character


def steps():
    for name, total in TOTALS.items():
        yield lambda c, typed={name: total}: paper.set_totals(c, typed)
    for item in (BELT, common_arms.ARMOUR["Breastplate"], *list(common_arms.SHIELDS.values())[:1]):
        yield lambda c, item=item: equipment.put(c, item)
    dodge = Feature(name="Dodge", modifiers=(Modifier("armour class", 1, "dodge"),))
    focus = Feature(name="Focus", modifiers=(Modifier("attacks", 1), Modifier("damage", 2)))
    cloak = Effect(name="Boon", modifiers=(Modifier("saves", 2), Modifier("skills", 1)))
    yield lambda c: features.put(c, dodge)
    yield lambda c: features.put(c, focus)
    yield lambda c: effects.put(c, cloak)
    yield lambda c: equipment.put(c, weapon("Longsword", for_medium=False), attack=16, damage=7)
    yield lambda c: skill_list.put_check(c, SKILLS["Climb"], 3, total=9)


def copied(seed, race="Dwarf"):
    ada, order = begun(race), list(steps())
    random.Random(seed).shuffle(order)
    for step in order:
        ada = step(ada).character
    return paper.finish(ada).character


def on_the_sheet(ada):
    (attack,) = lionheart.attacks(ada)
    return (
        {ability: scores.score(ada, ability).value for ability in ABILITIES},
        {name: lionheart.statistic(ada, name).value for name in TOTALS},
        (attack.bonuses, attack.damage, check_bonuses.check_bonus(ada, ada.checks[0]).value),
    )


@pytest.mark.parametrize("race", ["Dwarf", "Elf", "Halfling"])
def test_any_order_gives_the_paper(race):
    for seed in range(15):
        assert on_the_sheet(copied(seed, race)) == (SCORES, TOTALS, ((16, 11), "1d8+7", 9)), seed


def test_play_moves_what_was_typed_and_gives_it_back():
    ada = copied(0)
    raging = under(ada, "Rage")
    assert [lionheart.statistic(raging, name).value for name in ("ac", "hp")] == [21, 106]
    assert lionheart.attacks(raging)[0].damage == "1d8+9"
    assert question(ada, Outcome(raging)) is None
    calm = effects.remove(raging, raging.effects[-1].key).character
    assert on_the_sheet(calm) == on_the_sheet(ada)


def test_afterwards_something_new_may_or_may_not_be_counted_already():
    ada = copied(1)
    ringed = holding(ada, Item(name="Ring", modifiers=(Modifier("armour class", 2, "luck"),)))
    asked = question(ada, Outcome(ringed))
    kept = counted(ringed, asked)
    assert (asked.name, on_the_sheet(kept)) == ("Ring", on_the_sheet(ada))
    assert ("23", "25") in [move[1:] for move in moves(kept, ringed)]
    assert count_as_new(kept, asked).character == ringed


def test_what_moves_no_typed_total_asks_nothing():
    ada = copied(2)
    assert question(ada, Outcome(holding(ada, Item(name="Rope")))) is None


@pytest.mark.parametrize(
    "play",
    [
        lambda c: items.wear_or_remove(c, keyed.named(c.items, "Belt").key),
        lambda c: effects.switch(c, c.effects[0].key),
        lambda c: levels.level_up(c, CLASSES["Fighter"], lambda count, sides: [5] * count),
        lambda c: paper.set_totals(c, {"ac": paper.typed(c)["ac"] + 1}),
        lambda c: corrections.correct_scores(c, {"Str": paper.typed(c)["Str"] + 2}, None, ""),
    ],
)
def test_play_and_corrections_move_totals_with_no_question(play):
    ada = copied(3)
    for _ in range(2):
        before, outcome = ada, play(ada)
        ada = outcome.character
        assert paper.typed(ada) != paper.typed(before)
        assert question(before, outcome) is None


@pytest.mark.parametrize("damage", [0, 4, 20])
def test_correcting_con_down_and_back_heals_nothing(damage):
    ada = replace(paper.finish(begun()).character, damage=damage)
    lower = corrections.correct_scores(ada, {"Con": 14}, None, "").character
    again = corrections.correct_scores(lower, {"Con": 16}, None, "").character
    assert [scores.hp(c) for c in (ada, lower, again)] == [
        85 - damage,
        min(76, 85 - damage),
        85 - damage,
    ]


@pytest.mark.parametrize("hp", [10, 12])
def test_current_hp_wait_for_the_feat_that_raises_their_maximum(hp):
    blank, career = Character(name="Ada", building=True), [(CLASSES["Fighter"], 1)]
    base = dict.fromkeys(ABILITIES, 10)
    ada = creation.from_paper(
        blank, base=base, classes=career, hp=None, lp=9, current_hp=hp
    ).character
    ada = features.put(ada, Feature(name="Tough", modifiers=(Modifier("maximum HP", 3),))).character
    assert (scores.hp(ada), scores.hp_maximum(ada).value) == (hp, 13)


def cleric():
    scores = dict.fromkeys(ABILITIES, 10) | {"Wis": 21}
    made = creation.from_paper(
        Character(name="Ada", building=True),
        base=scores,
        classes=[(CLASSES["Cleric"], 8)],
        hp=None,
        lp=9,
    )
    return adoption.adopt(made.character, classed("Cleric").classes["Cleric"]).character


@pytest.mark.parametrize("kind", [Item, Effect])
def test_what_is_on_the_paper_brings_its_slots_at_once(kind):
    headband = kind(name="Headband", modifiers=from_changes({"Wis": 4}, "enhancement"))
    put = equipment.put if kind is Item else effects.put
    during = paper.finish(put(cleric(), headband).character).character
    done = paper.finish(cleric()).character
    asked = question(done, added := put(done, headband))
    later = counted(added.character, asked)
    for ada in (during, later, count_as_new(later, asked).character):
        assert books.of(ada, "Cleric").slots == books.of(done, "Cleric").slots
    assert [scores.score(ada, "Wis").value for ada in (during, later)] == [21, 21]
