"""The dialogs that show and scan codes, apart from their pixels."""

import random
from base64 import b85encode
from dataclasses import replace

import htpy as h
import pytest

from tableside.core.refusal import Refusal
from tableside.transfer import frames, share_codes
from tableside.ui.runtime import adjustment, dialog, on, qr
from tableside.ui.screens.imports import scan_state, scanned
from tableside.ui.widgets import Tick, button
from tests.importing import code_of
from tests.lionheart import typed_heroes
from tests.support import sample_party
from tests.ui.visitor import Visitor
from tests.wizard import archmage

MAREN, ILVANE = sample_party()[0], replace(typed_heroes.heroes()[2], id="ilvane")
PASTE = "Or paste a link or code"


def showing(character):
    return Visitor(character).press(f"More for {character.name}", "Share")


def scanner():
    return Visitor().press("Scan")


def code(seed, size=600):
    return frames.split(random.Random(seed).randbytes(size).hex(), "")


@dialog
def preview(scene, text):
    return [h.p[f"Waiting: {len(text)}"], Tick(scene.typed, "Sure"), button("Take", on(take))]


@adjustment
def take(tap):
    scan_state.resume(tap, "Taken.")


@pytest.fixture
def received(monkeypatch):
    """Stands in for a receiver that previews each text in the dialog."""
    texts = []

    def receive(tap, text):
        texts.append(text)
        if text == "bad":
            raise Refusal("Not that.")
        scan_state.wait(tap, on(preview, text))

    monkeypatch.setattr(scanned, "receive", receive)
    return texts


def test_a_small_code_is_one_ordinary_link():
    [link] = showing(small := replace(MAREN, checks=(), items=())).shown_links()
    assert share_codes.decode(link).characters[0].character.name == small.name
    scanner().scan(link).sees(small.name, "Import 1")


def test_a_dense_code_is_split_unless_one_is_asked_for():
    sender = showing(ILVANE)
    scanner().scan(*reversed(sender.shown_links())).sees(ILVANE.name, "Import 1")
    [link] = sender.press("One dense code").shown_links()
    scanner().scan(link).sees(ILVANE.name, "Import 1")


def test_no_frame_is_dense():
    sender = showing(archmage())
    assert "One dense code" not in sender.words
    assert max(len(qr.modules(link)) for link in sender.shown_links()[:3]) <= 69 * 69


def test_past_the_most_frames_the_link_and_the_file_are_offered():
    sender = showing(replace(MAREN, notes=b85encode(random.Random(0).randbytes(36_000)).decode()))
    sender.sees("Too big to scan", "more than 100 frames", "Export a file", "Copy link")
    link = sender.field("Link").text.strip()
    scanner().type({PASTE: link}).press("Read").sees(MAREN.name, "Import 1")


def test_the_link_goes_to_the_share_sheet():
    sender = showing(MAREN).press("Send…")
    assert share_codes.decode(sender.offered[0]).characters[0].character.name == MAREN.name
    sender.finish_sharing(False)
    sender.sees("The link was not sent.")


def test_a_frame_that_a_camera_app_opened_points_to_scan():
    links = showing(ILVANE).shown_links()
    player = Visitor().at("#" + links[1].partition("#")[2]).sees("one frame of a longer code")
    player.press("Scan").scan(*links).press("Import 1")
    assert player["ilvane"].name == ILVANE.name


def test_progress_is_of_the_code_in_view_and_survives_a_reload(received):
    one, other = code(1, 800), code(2)
    player = scanner().scan(one[2], one[2]).sees("1 of 3 frames", "Still to come: 1 and 2")
    player.scan(other[0]).sees(f"1 of {len(other)} frames").reload()
    player.scan(one[0]).sees("2 of 3 frames").scan(one[1]).sees("Waiting: 1600")


def test_a_code_that_stays_in_view_is_taken_once_and_none_while_a_preview_waits(received):
    one, other = code(1), code(2, 700)
    player = scanner().scan(*one, *other).sees("Waiting: 1200").tick("Sure").press("Take")
    player.scan(*one, *one).sees("Taken. Show the next code.")
    assert len(received) == 1
    assert "checked" not in player.scan(*other).sees("Waiting: 1400").field("Sure").attrib
    player.press("Take").scan(*one).sees("read already").press("Read it again")
    player.scan(*one).sees("Waiting: 1200")


def test_a_refusal_outlasts_the_frames_that_follow(received):
    bad = frames.split("bad", "")
    scanner().scan(*bad, *bad).sees("Not that.")
    assert received == ["bad"]


def test_frames_that_fail_their_check_are_caught_afresh(received):
    first, *rest = code(1)
    player = scanner().scan(first[:-8] + "A" * 8, *rest).sees("do not add up")
    player.scan(first).sees("1 of").scan(*rest).sees("Waiting")


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("WIFI:S:tavern;;", "not a Tableside code"),
        ("", "No code was found"),
        (frames.ROUTE + "2/new", "newer version"),
        (share_codes.ROUTE + code_of(MAREN)[:200], "cut short"),
    ],
    ids=lambda value: value[:20],
)
def test_what_cannot_be_read_says_why(text, why):
    scanner().scan(text, in_picture=True).sees(why, PASTE)
