import pytest

from tableside.commit import evenings
from tableside.commit.step import commit
from tableside.dice import Given
from tableside.lima import rolls as lima_rolls
from tableside.lima import tasks
from tableside.lionheart import after_roll, points, rolls
from tableside.lionheart.sheet import health
from tableside.table.evenings import summaries
from tableside.table.evenings.journal import Evening
from tests.support import adventurer, hero
from tests.ui.visitor import Visitor


def told(character, *rules):
    store = Visitor(character).app.store
    for rule in rules:
        commit(store, rule(store.character(character.id)))
    return evenings.so_far(store).moments.splitlines()


def will(face, dc=None):
    return lambda c: rolls.roll(c, rolls.save_test(c, "Will", dc), Given([face]))


def dodge(face, **how):
    return lambda c: lima_rolls.attempt(c, tasks.dodge(c), Given([face]), **how)


def add_2(character):
    return after_roll.spend(character, 2, Given([]))


def slain(character):
    return health.take_damage(character, 99)


@pytest.mark.parametrize(
    ("rules", "lines"),
    [
        ([will(20), will(20)], ["Ada rolled a natural 20 on Will twice."]),
        ([will(20), lambda c: rolls.set_dc(c, 9)], ["Ada rolled a natural 20 on Will."]),
        ([will(10, 12), add_2], ["Ada spent luck to succeed with Will."]),
        ([will(10), add_2, lambda c: rolls.set_dc(c, 15)], []),
        ([will(10), add_2, lambda c: rolls.set_dc(c, 10)], []),
        ([slain], ["Ada died."]),
        ([slain, points.cheat_death], ["Ada fell.", "Ada cheated death."]),
    ],
)
def test_lionheart_moments(rules, lines):
    assert told(hero(id="a"), *rules) == lines


def test_lima_moments():
    def reroll(character):
        return lima_rolls.reroll(character, 0, Given([19]))

    lines = told(adventurer(id="b"), dodge(20), dodge(2, dc=15), reroll)
    assert lines == ["Bo rolled a natural 20 on Dodge.", "Bo spent luck to succeed with Dodge."]


@pytest.mark.parametrize(
    ("words", "written"),
    [
        ("# *Orla* <img>", r"\# \*Orla\* \<img\>"),
        ("![a](http://b) @everyone", r"!\[a\](http\://b) \@everyone"),
        ("    1. one\n- two\n===", "1\\. one  \n\\- two  \n\\==="),
        ("Plain words, 3.5 of them: fine.", "Plain words, 3.5 of them: fine."),
    ],
)
def test_markdown_keeps_text_as_text(words, written):
    evening = Evening(id="a", day="2027-01-01", words=words, fights="A_b")
    expected = f"# Friday 1 January 2027\n\n{written}\n\n## Fights\n\n- A\\_b\n"
    assert summaries.markdown(evening) == expected
