"""Figures from paper reach the game's ordinary members, and effects move them."""

from dataclasses import replace

import pytest

from tableside.core import effects
from tableside.core.entries import Effect
from tableside.core.modifiers import Modifier
from tableside.core.refusal import Refusal
from tableside.lionheart import weapons
from tableside.lionheart.edits import paper_figures
from tableside.lionheart.facts.paper_figures import PaperFigures
from tableside.lionheart.game import GAME
from tableside.lionheart.sheet import defence
from tableside.lionheart.sheet.common_effects import EFFECTS
from tests.support import faces, hero

FIGURES = PaperFigures(ac=17, touch=12, attack=(7, 2), damage="1d8+3", saves={"Will": -1})


def ada(figures=FIGURES, **facts):
    return paper_figures.give(hero(chapter_only=True, **facts), figures).character


def shown(character):
    (attack,) = weapons.attacks(character)
    will = defence.save(character, "Will").value
    return tuple(GAME.armour(character)), attack.bonuses, attack.damage, will


def test_the_totals_are_the_papers():
    assert shown(ada()) == ((17, 12), (7, 2), "1d8+3", -1)
    assert [len(swings) for swings in GAME.fighter(ada()).attacks().values()] == [2]


@pytest.mark.parametrize(("damage", "dealt"), [("1d8", 4), ("1d8-1", 3), ("5", 5), ("1d8+3", 7)])
def test_strength_is_not_added_again(damage, dealt):
    fighter = ada(PaperFigures(attack=(5,), damage=damage))
    key = GAME.attacks(fighter)[0].key
    _, (roll,) = GAME.roll_attack(fighter, key, True, GAME.armour(hero()), faces(15, 4))
    assert (roll.total, sum(roll.damage.values())) == (20, dealt)


def test_an_effect_moves_them_even_if_it_was_on_as_they_were_typed():
    shaken = ada(effects=(replace(EFFECTS["Shaken"], key=1, active=True),))
    assert shown(shaken) == ((17, 12), (5, 0), "1d8+3", -3)
    warded = effects.start(ada(), Effect(name="Ward", modifiers=(Modifier("armour class", 2),)))
    assert shown(warded.character)[0] == (19, 14)


def test_the_paper_counts_a_lasting_change_to_a_score():
    elf = Effect(name="Elf", key=1, modifiers=(Modifier("Dex", 2), Modifier("Str", 2)))
    assert shown(ada(effects=(elf,))) == shown(ada())


def test_a_full_sheet_ignores_them_and_takes_none():
    full = replace(ada(), chapter_only=False)
    assert (GAME.armour(full), GAME.attacks(full)) == (GAME.armour(hero()), ())
    with pytest.raises(Refusal, match="full sheet"):
        paper_figures.give(full, FIGURES)


def test_what_was_not_typed_is_still_on_paper():
    asked = ("ac", "touch", "manoeuvre", "Will", "Reflex")
    assert [name for name in asked if ada().keeps_on_paper(name)] == ["manoeuvre", "Reflex"]
    assert not any(map(hero().keeps_on_paper, asked))
    heroes = ada(), hero(), ada(PaperFigures(ac=15)), ada(replace(FIGURES, ac=None, touch=None))
    assert [c.has_figures for c in heroes] == [True, True, False, False]
