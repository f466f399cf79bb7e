"""Dice as people type them: in other rollers' habits, and with words."""

import pytest

from tableside import dice
from tableside.dice.tree import Labelled, Operation, Pool


def meaning(term):
    """The tree, less the places where its pools were typed."""
    if isinstance(term, Operation):
        return term.symbol, meaning(term.left), meaning(term.right)
    if isinstance(term, Labelled):
        return term.label, meaning(term.term)
    return term._replace(position=0) if isinstance(term, Pool) else term


@pytest.mark.parametrize(
    ("typed", "strict"),
    [
        ("4d6d1", "4d6dl1"),
        ("4D6D", "4d6dl1"),
        ("5d6d2 + 1", "5d6dl2 + 1"),
        ("4d6!d1", "4d6!dl1"),
        ("4d6 d l 1", "4d6dl1"),
        ("4d6khro1", "4d6ro1kh1"),
        ("4d6 kr o1", "4d6ro1kh1"),
        ("1d20 + 5 d 4", "1d20 + 5d4"),
        ("!r 1d20", "1d20"),
        ("!roll 1d20", "1d20"),
        ("[[1d20+3]]", "1d20 + 3"),
        ("[[/r 1d6[fire]]]", "1d6[fire]"),
        ("[[1d20+3]] Hide", "(1d20 + 3)[Hide]"),
        ("2d4 x 10", "2d4 * 10"),
        ("2d4x10", "2d4 * 10"),
        ("1d6 x 6", "1d6 * 6"),
        ("2xd6", "2 * d6"),
        ("(1d6)X2", "1d6 * 2"),
        ("2d4 x 10 gold", "2d4 * 10[gold]"),
        ("2d6+3 plus 1d6 cold", "2d6 + 3 + 1d6[cold]"),
        ("2d6 fire MINUS 1", "2d6[fire] - 1"),
        ("1d4 + 3 fire", "1d4 + 3[fire]"),
        ("2d6 fire + 1d4 cold", "2d6[fire] + 1d4[cold]"),
        ("2d6 fire+1d4 cold", "2d6[fire] + 1d4[cold]"),
        ("2d6 fire-d4", "2d6[fire] - d4"),
        ("2d6 fire + 3", "2d6[fire] + 3"),
        ("(2d6 fire) * 2", "2d6[fire] * 2"),
        ("3 dark", "3[dark]"),
        ("1d4 super  force", "1d4[super force]"),
        ("2d20 k Lore", "2d20kh1[Lore]"),
        ("8d6[fire] Fireball", "8d6[fire]"),
        ("1d20+5 # half of it, at -2", "1d20 + 5"),
        ("1d20[a # b]#c", "1d20[a # b]"),
        ("1d20+5 adv", "2d20kh1 + 5"),
        ("1d20+5 dis", "2d20kl1 + 5"),
        ("d20 dis", "2d20kl1"),
        ("d20adv+5", "2d20kh1 + 5"),
        ("d20 Disadvantage - 1", "2d20kl1 - 1"),
        ("1d20 + 1d4 with advantage", "2d20kh1 + 1d4"),
        ("1d20ro1 adv", "2d20ro1kh1"),
        ("1d20+5 adv Stealth", "2d20kh1 + 5[Stealth]"),
        ("1d20+5 Stealth, dis # armour", "2d20kl1 + 5[Stealth]"),
        ("1d20+5 Stealth (adv)", "2d20kh1 + 5[Stealth]"),
        ("1d20[adv]", "(1d20)[adv]"),
    ],
)
def test_it_means_the_same_as(typed, strict):
    assert meaning(dice.parse(typed)) == meaning(dice.parse(strict))


@pytest.mark.parametrize("roll", ["1d20", "2d20", "1d20+5"])
@pytest.mark.parametrize(
    "title",
    [
        *["Perception", "Knowledge", "Knowledge (arcana)", "Rope", "dark", "Dex", "Khopesh"],
        *["Disable Device", "Adventure", "Attack 2", "vs DC 15", "Two-handed", "Hide/Sneak"],
        *["Half-orc", "X-ray", "Plush toy", "Mind blast", "Épée", "Bard’s song!", "Goblin D"],
    ],
)
def test_a_title_changes_no_die(roll, title):
    assert dice.parse(f"{roll} {title}") == dice.parse(f"{roll}[{title}]")


def test_bare_labels_have_totals():
    roll = dice.roll("1d4 + 3 Fire plus 2d6 cold + 1d4 fire # ouch", [4, 1, 2, 2])
    assert dice.label_totals(roll) == {"": 4, "fire": 5, "cold": 3}


@pytest.mark.parametrize(
    ("text", "at", "hint"),
    [
        ("4d6 d4", "d4", "put \\+ between"),
        ("2d6 d8", "d8", "put \\+ between"),
        ("2d6d8", "d8", "drop 8 dice out of 2"),
        ("1d20+5 hit 1d8 damage", "1d8 damage", "would not be rolled"),
        ("1d20 hit (d8)", "d8)", "would not be rolled"),
        ("1d20 # then 2D6", "2D6", "would not be rolled"),
        ("1d20+5 Longsword +1", "+1", "part of the roll"),
        ("1d20 Attack −2", "−2", "part of the roll"),
        ("1d20 Attack (+2)", "+2)", "part of the roll"),
        ("1d20 vs DC 15 + 2", "+ 2", "title comes last"),
        ("1d6[fire] bolt + 2", "+ 2", "title comes last"),
        ("1d6 and 3", "and 3", "write \\+"),
        ("1d6 plus grab", "grab", "should come here"),
        ("4d6 drop lowest", "drop lowest", "4d6dl1"),
        ("1d20+5 kh1", "kh1", "straight after"),
        ("2d6 reroll 1s", "reroll 1s", "ro1"),
        ("2d6 r1", "r1", "ro1"),
        ("8d6 half", "half", "/2"),
        ("8d6 fire, halved", "halved", "/2"),
        ("1d20+5 Attack x2", "x2", "multiply"),
        ("1d20 min10", "min10", "minimum"),
        ("1d20mi10", "mi10", "minimum"),
        ("1d20cs>19", "cs>19", "successes"),
        ("5d10 hits>7", ">7", "successes"),
        ("1d6 + 2!", "!", "straight after"),
        ("4dF", "dF", "4d3"),
        ("4d6sa", "sa", "not dice notation"),
        ("3d6!p", "p", "not dice notation"),
        ("1d6x", "x", "write 1d6!.*write 1d6 × 2"),
        ("1d6x + 1", "x + 1", "write 1d6!"),
        ("1d6x6", "x6", "write 1d6!.*write 1d6 × 6"),
        ("1d6x>4", "x>4", "write 1d6!"),
        ("2d6ro<2", "ro<2", "include the number itself"),
        ("2d20 adv", "adv", "one plain d20"),
        ("1d6 dis", "dis", "one plain d20"),
        ("1d20 + 1d20 adv", "adv", "one plain d20"),
        ("1d20! adv", "adv", "one plain d20"),
        ("1d20 adv dis", "dis", "once"),
        ("1d20 no advantage", "advantage", "leave it out"),
        ("1d20 Hide (adv, dark)", "adv, dark)", "word of its own"),
        ("999d6 + d20 adv", "adv", "1,000 dice"),
        ("[[1d20", "[[1d20", "never closed"),
        ("[[1d20]] [[1d6]]", "]", "before this"),
    ],
)
def test_what_would_be_lost_or_misread_is_refused(text, at, hint):
    with pytest.raises(dice.NotationError, match=hint) as caught:
        dice.parse(text)
    assert text[caught.value.position :] == at
