"""Questions in a player's words. Their right topics are model-labelled."""

import pytest

from tests.ui.fake_page import elements
from tests.ui.visitor import Visitor


def asked(question):
    return Visitor().at("#/rules").type({"Search the rules": question}).front


def topics(question):
    return [found["id"] for tag, found in elements(asked(question)) if tag == "article"]


@pytest.mark.parametrize(
    ("question", "right"),
    [
        ("attacks per round", "attacks rolls"),
        ("what happens at 0 hp", "dying damage"),
        ("regenerate", "creatures"),
        ("overloaded", "load"),
        ("long rest", "lionheart-points damage dying"),
        ("creating a character", "lionheart-creation buying"),
        ("how far can I run", "stats"),
        ("can I save my friend from dying", "dying"),
        ("two handed weapon damage bonus", "attacks"),
        ("drinking a potion", "spells"),
        ("when do I get a new feat", "classes"),
        ("what do elves get", "lionheart-creation"),
        ("how much can I carry", "load"),
        ("am I too heavy to dodge", "load"),
        ("what does a nat 20 do", "awards spending attacks"),
        ("ability score increase", "levels"),
        ("can the gm give me a clue", "spending"),
        ("backstab", "classes"),
        ("temp hp", "defences"),
        ("how long does rage last", "starter-effects"),
        ("does fire hurt trolls", "creatures"),
        ("how do crits work", "attacks"),
        ("is there a max skill level", "buying levels"),
        ("how do I make a monster", "lionheart-npcs"),
        ("what happens when I get knocked out", "dying damage"),
        ("fighting a ghost", "creatures"),
        ("attack of opportunity", "left-out"),
        ("how does magic resistance work", "damage creatures"),
        ("blocking with a sword", "rolls"),
        ("evil characters", "lionheart-points"),
    ],
)
def test_a_right_topic_comes_first(question, right):
    assert topics(question)[0] in right.split()


def test_a_question_is_answered_for_both_games_unless_it_names_one():
    assert {"dying", "damage"} <= set(topics("what happens at 0 hp"))
    assert topics("LiMa: what happens at 0 hp?")[0] == "damage"


def test_a_word_that_no_rule_has_is_named():
    assert topics("parry a zebra") == topics("parry") != []
    assert "do not mention “zebra”. These are the closest" in asked("parry a zebra")
    assert topics("zebra") == []
    assert "do not mention “zebra”.</p>" in asked("zebra")


@pytest.mark.parametrize("typed", ["?", "[a-z](", "the", "-1 +", "剣", "hit points " * 40])
def test_anything_can_be_typed(typed):
    assert "<h1>Rules</h1>" in asked(typed)


def test_a_topic_with_every_word_comes_before_those_with_only_some():
    assert topics("ILLUSION armour")[0] == "damage"
