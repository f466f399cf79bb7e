"""Frames carry any text in any order, and refuse what does not add up."""

import base64
import random
import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tableside import transfer
from tableside.core.refusal import Refusal
from tableside.transfer import frames
from tests.importing import code_of
from tests.wizard import archmage

HERE = "https://example.org/tableside/"


def noise(size, seed=0):
    return base64.urlsafe_b64encode(random.Random(seed).randbytes(size)).decode()


def arrivals(links):
    """Each text that is whole after one of `links`."""
    caught, texts = [], set()
    for frame in map(frames.read, links):
        caught = frames.add(caught, frame)
        texts.add(frames.join(caught, frame))
    return texts - {None}


def forged(packed, check="0123456789"):
    data = base64.b32encode(packed.ljust(-(-len(packed) // 5) * 5, b"\0")).decode()
    return f"{frames.ROUTE}1/{check}/1/1/{data}"


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.text(), st.integers(0, 3000)), min_size=1, max_size=4), st.integers())
def test_texts_arrive_from_frames_that_are_shuffled_repeated_and_mixed(parts, seed):
    texts, chance = {text + noise(size, seed) for text, size in parts}, random.Random(seed)
    links = [link for text in sorted(texts) for link in frames.split(text, HERE)]
    links += chance.choices(links, k=len(links))
    chance.shuffle(links)
    assert arrivals(links) == texts
    assert len(arrivals(link for link in links if link != links[0])) == len(texts) - 1


def test_the_format_stays_readable():
    assert arrivals([f"{HERE}#/import/frame/1/2CF24DBA5F/1/1/PDNMWSGNZHEQOAAGFQBBKAAA"]) == {
        "hello"
    }


def test_a_full_wizard_takes_well_under_the_most_frames():
    wizard = archmage(words_a_spell=100)
    links = frames.split(code_of(wizard), HERE)
    [code] = arrivals(links)
    assert transfer.characters(code) == [wizard]
    assert wizard.level == 20
    assert len(links) < frames.MAX_FRAMES / 2


def test_the_most_frames_get_through_and_more_are_refused():
    links = frames.split(text := noise(31_500), HERE)
    assert len(links) == frames.MAX_FRAMES
    assert arrivals(links) == {text}
    for text in (noise(32_000), "a" * (frames.MAX_TEXT + 1)):
        with pytest.raises(Refusal, match="more than 100 frames"):
            frames.split(text, HERE)


def test_any_altered_letter_is_caught():
    first, last = frames.split(noise(400), HERE)
    for at in range(first.rindex("/") + 1, len(first)):
        altered = first[:at] + "AB"[first[at] == "A"] + first[at + 1 :]
        with pytest.raises(Refusal, match="do not add up"):
            arrivals([altered, last])


@pytest.mark.parametrize(
    ("tail", "why"),
    [
        ("1/0123456789/1/101/AAAAAAAA", "100 frames at most"),
        ("1/0123456789/1/" + "9" * 5000 + "/AAAAAAAA", "damaged"),
        ("1/0123456789/0/2/AAAAAAAA", "damaged"),
        ("1/0123456789/3/2/AAAAAAAA", "damaged"),
        ("1/0123456789/1/2/AAAAAAA", "damaged"),
        ("1/0123456789/1/2/" + "A" * 520, "damaged"),
        ("0/0123456789/1/2/AAAAAAAA", "damaged"),
        ("", "damaged"),
        ("2/anything", "newer version"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_frame_is_refused_as_it_is_read(tail, why):
    with pytest.raises(Refusal, match=why):
        frames.read(HERE + frames.ROUTE + tail)


@pytest.mark.parametrize(
    ("link", "why"),
    [
        (forged(zlib.compress(b"a" * 200_000)), "100 kB at most"),
        (forged(zlib.compress(b"hello")), "do not add up"),
        (forged(zlib.compress(b"\xff"), "A8100AE6AA"), "do not add up"),
    ],
    ids=["bomb", "wrong check", "not text"],
)
def test_the_whole_is_checked(link, why):
    with pytest.raises(Refusal, match=why):
        arrivals([link])


def test_only_the_latest_codes_are_kept_in_part():
    codes = [frames.split(noise(400, seed), HERE) for seed in range(9)]
    firsts = [first for first, _ in codes]
    assert arrivals([*firsts, codes[1][1]]) == {noise(400, 1)}
    assert arrivals([*firsts, codes[0][1]]) == set()


@pytest.mark.parametrize("text", [f"{HERE}#/import/eNrLSM3J", '{"notes":"#/import/frame/1/"}', ""])
def test_other_text_is_no_frame(text):
    assert frames.read(text) is None
