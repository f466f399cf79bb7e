"""The sheet on a phone, the feel of a roll, and portraits."""

import base64
import io
import random
from functools import partial
from itertools import product

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser import photos
from tests.browser.double_taps import QUICK
from tests.browser.player import PHONE, TABLET, UPRIGHT
from tests.importing import code_of
from tools.bench import casters

UNCOVERED = """(all) => all.length > 0 && all.every((element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const under = (y) => document.elementFromPoint((left + right) / 2, y);
    const holder = element.closest("button, .thrown") ?? element;
    return [top + 2, bottom - 2].every((y) => holder.contains(under(y)));
})"""
UNDER_THE_NEWS = """() => {
    const news = document.querySelector("#toast p").getBoundingClientRect();
    const bar = document.querySelector("#top").getBoundingClientRect();
    const meets = ({ left, right, top, bottom }) =>
        left < news.right && right > news.left && top < news.bottom && bottom > news.top;
    const covered = [...document.querySelectorAll("h1, h2, a, button, input")]
        .filter((element) => meets(element.getBoundingClientRect()));
    return [...covered.map((e) => e.outerHTML), ...(news.bottom > bar.bottom ? ["the page"] : [])];
}"""
BROKEN_WORDS = """(labels) => labels.flatMap(({ firstChild: text }) =>
    [...text.data.matchAll(/\\S+/g)].filter(({ 0: word, index }) => {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        return range.getClientRects().length > 1;
    }).map(([word]) => word))"""
# Keeps what moves, buzzes and sounds, since each is over in a moment.
WATCH = """() => {
    const spy = (kind, name, note) => {
        const real = kind.prototype[name];
        kind.prototype[name] = function (...given) {
            felt.push(note(this));
            return real.apply(this, given);
        };
    };
    self.felt = [];
    spy(Element, "animate", (e) => e.ariaLabel ?? e.getAttribute("class") ?? e.tagName);
    spy(Navigator, "vibrate", () => "buzz");
    spy(OscillatorNode, "start", () => "sound");
}"""


def is_uncovered(locator):
    return locator.evaluate_all(UNCOVERED)


def to_top(player):
    player.page.evaluate("scrollTo(0, 0)")
    return player


def test_a_phone_shows_attacks_first_and_keeps_the_pools_pinned(party):
    page = party.page
    page.set_viewport_size(PHONE)
    for name, attack, pools in (("Korrag", "Greataxe", 2), ("Sable", "Ash staff", 3)):
        assert is_uncovered(party.sheet(name).control(attack))
        party.tap("Start battle", attack, "Roll the rest")
        assert is_uncovered(to_top(party).control(attack))
        assert page.locator(".tabs").bounding_box()["y"] > 0.9 * PHONE["height"]
        page.evaluate("scrollTo(0, 9999)")
        expect(page.locator("h1")).not_to_be_in_viewport()
        expect(page.locator(".vitals .gauge")).to_have_count(pools)
        assert is_uncovered(page.locator(".vitals .gauge"))

    result = page.locator(".last-roll")
    party.tap("Dodge", "7", "Put the result away").sees("8", within=result)
    assert result.bounding_box()["height"] < 60
    party.tap("Dodge", "7")
    assert 60 < result.bounding_box()["height"] < PHONE["height"] / 5


@pytest.mark.parametrize(
    ("caster", "weapon", "rolls"),
    [
        (partial(casters.cleric, 1), "Mace", ("Fortitude", "Reflex", "Will", "Channel energy")),
        (casters.fire_mage, "Staff", ("Dodge", "Parry", "Kindle", "Flame dart")),
    ],
    ids=["lionheart", "lima"],
)
def test_a_caster_fights_from_the_first_screen_of_a_phone(player, caster, weapon, rolls):
    hero = caster()
    player.page.set_viewport_size(PHONE)
    player.go(f"#/import/{code_of(hero)}").tap("Import 1").sheet(hero.name, "Start battle")
    assert player.control(weapon).bounding_box()["y"] < 0.4 * PHONE["height"]
    player.seed().tap(weapon)
    for name in (weapon, *rolls):
        assert is_uncovered(to_top(player).control(name)), name


@pytest.mark.parametrize(
    ("name", "tabs", "pools"),
    [
        ("Ilvane", ("Spells", "Levels", "Gear", "Notes", "Log"), ["HP", "LP"]),
        ("Sable", ("Buy", "Gear", "Ledger", "Notes", "Log"), ["HP", "PE", "SP"]),
    ],
)
def test_a_phone_keeps_the_pools_pinned_on_every_other_tab(party, name, tabs, pools):
    party.sheet(name).page.set_viewport_size(PHONE)
    gauges = party.page.locator(".vitals .gauge")
    for tab in tabs:
        party.tap(tab).page.evaluate("scrollTo(0, 9999)")
        expect(gauges).to_contain_text(pools)
        assert is_uncovered(gauges), tab


CUT_TABS = """() => [...document.querySelectorAll(".routes a, .tabs a")].filter((tab) => {
    const [words, box] = [new Range(), tab.getBoundingClientRect()];
    words.selectNodeContents(tab);
    return words.getBoundingClientRect().width > box.width || box.right > innerWidth + 0.5;
}).map((tab) => tab.textContent)"""


def test_no_tab_is_cut_on_a_small_phone_or_in_large_text(party):
    for route in ("#/", party.sheet("Ilvane").page.evaluate("location.hash")):
        party.go(route)
        for width, text_size in product((320, 344, 360, 390), (100, 110, 120, 135, 200)):
            party.set_text_size(text_size).page.set_viewport_size({"width": width, "height": 700})
            assert party.page.evaluate(CUT_TABS) == [], (route, width, text_size)


def test_no_word_on_a_pools_keys_is_broken(party):
    for name in ("Sable", "Ilvane"):
        labels = party.sheet(name).page.locator(".pool button > span")
        for width, text_size in product((320, 360, 390), (100, 110, 120, 130, 200)):
            party.set_text_size(text_size).page.set_viewport_size({"width": width, "height": 700})
            assert labels.count() >= 4
            assert labels.evaluate_all(BROKEN_WORDS) == [], (name, width, text_size)


def test_the_news_covers_nothing_and_a_dialog_says_when_there_is_more(party):
    party.sheet("Maren")
    for viewport in (TABLET, UPRIGHT, PHONE):
        party.page.set_viewport_size(viewport)
        to_top(party.tap("Belt of the ox: O"))
        assert party.page.evaluate(UNDER_THE_NEWS) == []

    dialog = party.tap("Add effect").front
    expect(dialog).to_have_attribute("data-more", "")
    dialog.locator(".body").evaluate("(body) => body.scrollTo(0, 9999)")
    expect(dialog).not_to_have_attribute("data-more", "")


def test_a_roll_moves_no_key(party):
    party.sheet("Maren")
    keys = party.page.locator(".main button, .scores button")
    places = "(all) => all.map((key) => JSON.stringify(key.getBoundingClientRect()))"
    before = keys.evaluate_all(places)
    party.tap("Start battle", "Will", "3", "2 LP: +1")
    assert to_top(party) and keys.evaluate_all(places) == before


def test_eighteen_dice_fit(party):
    party.sheet("Sable", "Gear", "Add a weapon").type({"Name": "Storm", "Damage": "18d6"})
    party.select("Skill", "No skill")
    party.tap("Save", "Play", "Explain Storm", "Roll damage alone", "Roll the rest")
    party.page.emulate_media(reduced_motion="reduce")
    dice = party.page.locator(".dock .die")
    expect(dice).to_have_count(18)
    for viewport in (TABLET, UPRIGHT, PHONE):
        party.page.set_viewport_size(viewport)
        assert is_uncovered(party.page.locator(".dock .thrown button")), viewport
        assert is_uncovered(party.page.locator(".dock .total")), viewport


def test_a_roll_is_felt_once_and_never_with_reduced_motion(visitor):
    player = visitor.open().tap("Add a sample party", "Real dice").sheet("Maren")
    player.page.evaluate(WATCH)

    def felt(*names):
        player.tap(*names).settle()
        return set(player.page.evaluate("felt.splice(0)")) - {"svg", "B"}

    assert felt("Will", "9") == felt("Will", "9") == {"d20: 9", "buzz"}
    assert felt("5 LP: reroll", "20") == {"d20: 20", "buzz", "ring", "spark", "glow", "change lost"}
    assert felt("Undo") == {"change"}
    assert felt("Belt of the ox: On") == felt("Gear", "Play") == set()
    player.tap("Damage").type({"Another amount": 99})
    assert felt("Take damage") == {"change lost"}
    assert felt("Maren Ashdown spends") >= {"buzz", "spark", "glow", "change"}

    player.tap("Settings", "Sound").sheet("Pip").page.emulate_media(reduced_motion="reduce")
    assert felt("Will", "20", "Damage", "3") == {"sound"}

    player.page.emulate_media(reduced_motion="no-preference")
    player.tap("Real dice")
    will, reflex = player.spot("Will"), player.spot("Reflex")
    player.touch(will).touch(reflex, QUICK)
    assert player.saved("Pip")["last_roll"]["name"] == "Reflex"


def test_a_photo_taken_upright_stays_upright(party, tmp_path):
    party.sheet("Maren").tap("Change the portrait")
    party.front.locator("input[type=file]").set_input_files(photos.on_its_side(tmp_path))
    expect(party.page.locator(".heading img")).to_be_visible()
    assert photos.is_upright(party.saved("Maren")["portrait"])


def test_a_photo_becomes_a_small_portrait(party):
    def choose(data):
        file = {"name": "me.png", "mimeType": "image/png", "buffer": data}
        party.front.locator("input[type=file]").set_input_files(file)

    noise, photo = random.Random(1).randbytes(3 * 200 * 300), io.BytesIO()
    Image.frombytes("RGB", (200, 300), noise).resize((800, 1200), 0).save(photo, "PNG")
    party.sheet("Maren").tap("Change the portrait")
    choose(b"no picture")
    party.sees("That file is not a picture")
    choose(photo.getvalue())
    picture = party.page.locator(".heading img")
    expect(picture).to_have_js_property("naturalWidth", 192)
    assert 5_000 < len(base64.b64decode(party.saved("Maren")["portrait"])) <= 10_050

    party.tap("Change the portrait", "Remove")
    expect(picture).to_have_count(0)
    party.tap("Undo")
    expect(picture).to_be_visible()
