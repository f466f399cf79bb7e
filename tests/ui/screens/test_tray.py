import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tableside import dice
from tableside.dice.tree import Selection, pools
from tests.ui.visitor import Visitor

KEEPS = {"kh1": Selection(True, True, 1), "kl1": Selection(True, False, 1)}
WORDS = {"kh1": "Keep highest", "kl1": "Keep lowest", "dl1": "Drop lowest", "!": "Explode"}
WORDS |= {"+1": "+1", "-1": "−1"}


def tapped(text, taps):
    """The tray's text after `taps`, and what the last one was told."""
    page = Visitor().at("#/dice").type({"Dice": text})
    page.press(*(WORDS.get(key, f"Add a {key}") for key in taps))
    return page.field("Dice").get("value"), page.said


@pytest.mark.parametrize(
    ("text", "taps", "built"),
    [
        ("", "d20 d20 kh1 kl1", "2d20kl1"),
        ("", "d20 kh1 d20", "2d20kh1"),
        ("", "d6 ! ! d6 +1 d6 dl1 dl1", "3d6!dl2 + 1"),
        ("", "-1 -1 d8", "1d8 − 2"),
        ("", "+1 -1", ""),
        ("2d6 +", "d8", "2d6 + 1d8"),
        ("10 - d6", "d6", "10 - d6 + 1d6"),
        ("2 * d6", "d6", "2 * d6 + 1d6"),
        ("d6 * -2", "+1", "d6 * -2 + 1"),
        ("d6 - -2", "+1", "d6 - -2 + 1"),
        ("2d6 x 10", "+1 kh1", "2d6kh1 x 10 + 1"),
        ("8d6[fire]", "d6 !", "9d6![fire]"),
        ("[[2d20+3]]", "kh1 +1", "[[2d20kh1+3]] + 1"),
        ("1d20+5 Perception", "+1 d20 kh1", "2d20kh1 + 6 Perception"),
        ("1d20 Attack 2", "d4 +1", "1d20 + 1d4 + 1 Attack 2"),
        ("1d20 # at -2", "+1", "1d20 + 1 # at -2"),
        ("1d20+5 Stealth adv", "kl1", "2d20kl1 + 5 Stealth"),
        ("d20 dis + 5", "d20", "3d20kl1 + 5"),
        ("d6 # C++", "d6", "2d6 # C++"),
        ("3 adv + d20", "+1", "3 + 2d20kh1 + 1"),
        ("d6 minus +2", "+1", "d6 minus +2 + 1"),
        ("1 luck", "-1", "0 luck"),
    ],
)
def test_taps_build(text, taps, built):
    assert tapped(text, taps.split()) == (built, "")


@pytest.mark.parametrize(
    ("text", "key", "reason"),
    [
        ("1d6", "dl1", "drop the last d6"),
        ("2d6dl1", "dl1", "drop the last d6"),
        ("", "kh1", "Add some dice"),
        ("1000d6", "d6", "1,000 dice"),
        ("d6[fire", "+1", "closing ]"),
    ],
)
def test_a_tap_that_cannot_work_says_why_and_changes_nothing(text, key, reason):
    built, told = tapped(text, [key])
    assert built == text
    assert reason in told


@settings(max_examples=80)
@given(
    st.sampled_from(["", " Attack 2", " # at -2"]),
    st.lists(
        st.sampled_from(["d6", "d6", "d20", "+1", "-1", "kh1", "kl1", "dl1", "!"]), max_size=12
    ),
)
def test_any_taps_build_what_was_tapped(title, taps):
    handfuls, bonus = [{"size": 1, "sides": 6, "explodes": False, "selections": ()}], 0
    for key in taps:
        last = handfuls[-1]
        if key in KEEPS:
            last["selections"] = (KEEPS[key],)
        elif key == "dl1":
            dropped = 1 + sum(s.number for s in last["selections"] if not s.keep)
            if dropped < last["size"]:
                last["selections"] = (Selection(False, False, dropped),)
        elif key == "!":
            last["explodes"] = True
        elif key[0] != "d":
            bonus += int(key)
        elif last["sides"] == int(key[1:]):
            last["size"] += 1
        else:
            handfuls.append({"size": 1, "sides": int(key[1:]), "explodes": False, "selections": ()})
    text, _ = tapped(f"1d6{title}", taps)
    assert text.endswith(title)
    assert [
        {key: getattr(p, key) for key in handfuls[0]} for p in pools(dice.parse(text))
    ] == handfuls
    roll = dice.roll(text, lambda count, _: [1] * count)
    assert roll.total == sum(die.counts for die in roll.dice) + bonus
