"""Showing and scanning codes, with real pixels and no server."""

import io
import random
import string
from dataclasses import replace

import pytest
import segno
import zxingcpp
from PIL import Image, ImageOps
from playwright.sync_api import expect

from tableside.transfer import frames, share_codes
from tableside.ui.parts.transfer import codes
from tableside.ui.runtime import qr
from tests.browser.camera import carry, devices, filmed, phones, present, screenshots  # noqa: F401
from tests.browser.player import PHONE, TABLET, UPRIGHT
from tests.importing import code_of
from tests.lionheart import typed_heroes
from tests.support import adventurer, sample_party
from tests.wizard import archmage

ILVANE = replace(typed_heroes.heroes()[2], id="ilvane")
pytestmark = pytest.mark.long
FULLEST = (
    17, 32, 53, 78, 106, 134, 154, 192, 230, 271, 321, 367, 425, 458, 520, 586, 644, 718, 792, 858,
    929, 1003, 1091, 1171, 1273, 1367, 1465, 1528, 1628, 1732, 1840, 1952, 2068, 2188, 2303, 2431,
    2563, 2699, 2809, codes.QR_CAPACITY,
)  # fmt: skip
"""The bytes that each version of QR code holds."""
READ = "seen.filter((said) => !['one', 'several'].includes(said))"
LIVE = "streams.flatMap((s) => s.getTracks()).filter((t) => t.readyState === 'live').length"


@pytest.fixture
def pair(phones):  # noqa: F811
    return phones


def sharing_of(player, character):
    player.go(share_codes.ROUTE + code_of(character))
    player.page.get_by_label("This device").check()
    player.tap("Import 1")
    return player.tap(f"More for {character.name}", "Share")


def drawn(text):
    file = io.BytesIO()
    segno.make_qr(text, error="L", mask=2).save(file, kind="png", scale=6)
    return Image.open(file)


def choose_pictures(player, *pictures):
    files = []
    for picture in pictures:
        if not isinstance(picture, bytes):
            picture.save(file := io.BytesIO(), "png")
            picture = file.getvalue()
        files.append({"name": "code.png", "mimeType": "image/png", "buffer": picture})
    player.front.get_by_label("Choose pictures").set_input_files(files)
    return player


def has_cameras(player, count):
    player.page.wait_for_function(f"() => streams.length && {LIVE} === {count}", polling=50)
    return player


def test_a_wizard_gets_through_in_blurred_and_tilted_frames_in_any_order(pair):
    one, other = pair
    wizard = archmage()
    sharing_of(one, wizard).sees("Frame")
    shots = list(screenshots(one).items())
    assert [zxingcpp.read_barcode(picture).text for _, picture in shots] == [s for s, _ in shots]
    random.Random(1).shuffle(shots)
    other.tap("Scan")
    for seed, (link, picture) in enumerate([*shots[:2], *shots]):
        present(other, link, filmed(picture, seed))
        if seed == 3:
            other.sees(f"2 of {len(shots)} frames")
    has_cameras(other.tap("Import 1").sees("Show the next code"), 1)
    assert other.page.evaluate("streams.length") == 1  # no redraw started the camera again
    devices_own = {"copy": None, "version": None}
    assert other.saved(wizard.name) | devices_own == one.saved(wizard.name) | devices_own

    other.go("#" + link.partition("#")[2]).shows("one frame of a longer code", "Tap Scan")


def test_an_award_goes_to_the_player_and_their_next_share_settles_it(pair):
    player, gm = pair
    sharing_of(player, adventurer(id="bo"))
    carry(player, gm.go("#/table").tap("Scan")).tap("Import 1", "Close", "Table menu", "Award SP")
    gm.type({"SP, or dice to roll": 14}).tap("Award", "Send 1 reward", "Show the code")
    carry(gm, player.tap("Close", "Scan")).sees("Bo earns 14 SP").tap("Take 1 reward")
    carry(gm, player.tap("Scan")).sees("1 reward had been taken already").tap("Close")
    player.sheet("Bo").shows("64").tap("Take a hit", "9", "More for Bo", "Share")
    carry(player, gm.tap("Close", "Scan")).sees("HP 30 → 23").tap("Update Bo", "Close")
    gm.shows("23 / 30")
    assert "waiting" not in gm.saved("Bo")["copy"]


def test_a_strange_code_says_so_and_the_next_is_read(pair):
    one, other = pair
    sharing_of(one, sample_party()[0])
    menu = "https://example.org/menu"
    present(other.tap("Scan"), menu, filmed(drawn(menu))).sees("not a Tableside code")
    carry(one, other).tap("Import 1", "Close").shows("Maren")


def test_frames_cycle_without_python_drawing_and_stop_when_paused(pair):
    one = sharing_of(pair[0], ILVANE)
    caption = one.page.locator("qr-frames p")
    one.page.evaluate("sessionStorage.clear()")  # each redraw writes there
    for number in (3, 1, 2):
        one.page.wait_for_function(
            f"(p) => p.textContent.startsWith('Frame {number} ')", arg=caption.element_handle()
        )
    assert one.page.evaluate("sessionStorage.length") == 0
    held = one.tap("Pause") and caption.text_content()
    one.page.wait_for_timeout(500)
    expect(caption).to_have_text(held)
    expect(one.tap("Previous frame") and caption).not_to_have_text(held)
    expect(one.tap("Next frame") and caption).to_have_text(held)


def test_pictures_are_read_and_so_is_an_old_dense_code(pair):
    one, other = pair
    other.page.context.clear_permissions()
    other.page.context.grant_permissions([])  # and so refuses the rest
    sharing_of(one, ILVANE)
    first, *rest = screenshots(one).values()
    other.tap("Scan").sees("The camera was refused", "paste its link")
    choose_pictures(other, b"no picture").sees("No code was found")
    choose_pictures(other, *rest).sees("Still to come: 1.")
    choose_pictures(other, first).sees("Import 1").tap("Close", "Scan")

    one.tap("One dense code").settle()
    choose_pictures(other, one.page.screenshot()).sees("Import 1", "Ilvane")


def test_every_size_of_code_that_can_be_drawn_can_be_read(pair):
    player, source = pair[1], random.Random(1)
    player.tap("Scan")
    for version, length in enumerate(FULLEST, 1):
        link = "".join(source.choices(string.ascii_letters, k=length))
        modules, side = qr.modules(link), 17 + 4 * version
        assert len(modules) == side**2
        picture = Image.frombytes("L", (side, side), bytes(255 * (m == "0") for m in modules))
        picture = ImageOps.expand(picture, 4, 255).resize(((side + 8) * 6,) * 2, Image.NEAREST)
        player.page.evaluate("seen.length = 0")
        choose_pictures(player, picture).page.wait_for_function(f"() => {READ}.length", polling=20)
        assert player.page.evaluate(READ) == [link], version


def test_a_muted_camera_says_so_and_comes_back_by_itself(pair):
    one, other = pair
    has_cameras(other.tap("Scan"), 1).sees("Fill the square")
    mute = """(value) => {
        const [track] = streams[0].getTracks();
        Object.defineProperty(track, "muted", { value, configurable: true });
        track.dispatchEvent(new Event(value ? "mute" : "unmute"));
    }"""
    other.page.evaluate(mute, True)
    expect(other.sees("The camera is paused").page.locator("qr-camera")).to_be_hidden()
    other.page.evaluate(mute, False)
    carry(sharing_of(one, adventurer(id="bo")), other.sees("Fill the square")).sees("Import 1")


@pytest.mark.parametrize(
    ("error", "words"), [("NotFoundError", "No camera was found"), ("NotReadableError", "is busy")]
)
def test_a_camera_that_fails_says_why_and_can_be_tried_again(pair, error, words):
    player = pair[1]
    player.page.evaluate(
        "(name) => { self.beforeAllowing = () => Promise.reject(new DOMException('', name)) }",
        error,
    )
    paste = player.tap("Scan").sees(words).field("Or paste a link or code")
    player.page.evaluate("delete self.beforeAllowing")
    has_cameras(player.tap("Try again"), 1).sees("Fill the square")
    paste.fill(frames.split(code_of(ILVANE), "")[0])
    player.tap("Read").sees("1 of")
    expect(paste).to_have_value("")


@pytest.mark.parametrize("size", [PHONE, UPRIGHT, TABLET], ids=["phone", "upright", "tablet"])
def test_a_late_refusal_of_the_camera_moves_no_control(pair, size):
    player = pair[1]
    player.page.set_viewport_size(size)
    player.page.evaluate(
        "() => { self.beforeAllowing = () => new Promise((_, no) => (self.no = no)) }"
    )
    player.tap("Scan").sees("Waiting for the camera")
    before = player.spot("Close"), player.spot("Read")
    player.page.evaluate("no(new DOMException('', 'NotAllowedError'))")
    player.sees("The camera was refused")
    assert (player.spot("Close"), player.spot("Read")) == before


def test_the_camera_is_released_however_the_dialog_goes(pair):
    player = pair[1]
    page = player.page

    def hide(hidden):
        page.evaluate(
            """(value) => {
                Object.defineProperty(document, "hidden", { value, configurable: true });
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    for leave in (
        lambda: player.tap("Close"),
        lambda: page.keyboard.press("Escape"),
        lambda: page.evaluate("history.back()"),
        lambda: player.go("#/import"),
        lambda: hide(True),
    ):
        has_cameras(player.tap("Scan"), 1)
        leave()
        has_cameras(player, 0)
    hide(False)
    has_cameras(player, 1).tap("Close")

    page.evaluate(
        "() => { streams.length = 0; beforeAllowing = () => new Promise((go) => allow = go) }"
    )
    player.tap("Scan").sees("Waiting for the camera").tap("Close")
    page.evaluate("allow()")
    has_cameras(player, 0)
