"""Every screen and dialog, at each size and in each theme. A tour is slow, so checks share one."""

import pytest
from playwright.sync_api import expect

from tests.browser.double_taps import DoubleTapper
from tests.browser.player import PHONE, TABLET, UPRIGHT
from tests.browser.tour import tour
from tools.dev import ROOT

AXE = (ROOT / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8")
VIOLATIONS = """async () => (await axe.run(
        // Behind a dialog the page is inert, and has had its own stop.
        hand.front().closest("dialog") ?? document, { resultTypes: ["violations"] }
    )).violations
    .map((found) => `${found.id}: ${found.nodes[0].html.slice(0, 120)}`)"""
MISFITS = """() => {
    const front = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
    const named = (problem) => (element) => `${problem}: ${element.outerHTML.slice(0, 120)}`;
    const all = (query) => [...front.querySelectorAll(query)].filter((e) => e.checkVisibility());
    const small = all("a, button, select, .chip, input[type=text]").filter((element) => {
        const { width, height } = element.getBoundingClientRect();
        return Math.min(width, height) < 43.5;
    });
    const spilling = [document.documentElement, ...all(".body, .panel, .dock, .summary, button, a")]
        .filter((e) => e.scrollWidth > e.clientWidth + 1 && !e.matches("header > *"));
    return [...small.map(named("under 44 px")), ...spilling.map(named("spills sideways"))];
}"""
SPLIT_WORDS = """() => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), split = [];
    for (let text; (text = texts.nextNode()); ) {
        if (text.parentElement.offsetWidth <= 1) continue; // for screen readers only
        for (const { 0: word, index } of text.data.matchAll(/[A-Za-z]+/g)) {
            const range = new Range();
            range.setStart(text, index);
            range.setEnd(text, index + word.length);
            const lines = new Set([...range.getClientRects()].map((line) => line.top));
            if (lines.size > 1) split.push(`split across lines: ${word}`);
        }
    }
    return split;
}"""


def check_every_screen(player, *checks, also=list):
    found = {}
    for screen in tour(player):
        problems = [problem for check in checks for problem in player.page.evaluate(check)]
        for problem in [*problems, *also()]:
            found.setdefault(" ".join(problem.split()), screen)
    assert not found, "\n".join(f"{screen}: {problem}" for problem, screen in found.items())


@pytest.mark.long
@pytest.mark.parametrize(
    ("viewport", "theme"),
    [(TABLET, "light"), (UPRIGHT, "dark"), (PHONE, "light")],
    ids=["tablet", "upright", "phone"],
)
def test_axe_reports_nothing_everything_fits_and_double_taps_act_once(visitor, viewport, theme):
    visitor.page.set_viewport_size(viewport)
    visitor.page.emulate_media(color_scheme=theme, reduced_motion="reduce")
    player = visitor.open()
    expect(player.page.locator("html")).to_have_attribute("data-theme", theme)
    player.page.evaluate(AXE)
    tapper = DoubleTapper(player)
    check_every_screen(player, VIOLATIONS, MISFITS, SPLIT_WORDS, also=tapper.faults)
    assert tapper.tried > 120


def check_large_text(player):
    player.devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 32, "fixed": 26}})
    assert player.open().page.evaluate("getComputedStyle(document.body).fontSize") == "32px"
    check_every_screen(player, MISFITS)


@pytest.mark.long
def test_text_at_200_percent_fits_a_phone(visitor):
    visitor.page.set_viewport_size(PHONE)
    check_large_text(visitor)


@pytest.mark.long
def test_text_at_200_percent_fits_a_tablet_with_the_server_gone(offline):
    missed = []
    offline.page.on("requestfailed", lambda request: missed.append(request.url))
    check_large_text(offline)
    assert missed == []


def test_in_a_short_window_the_result_comes_into_view(party):
    party.page.set_viewport_size({"width": 844, "height": 390})
    party.sheet("Maren").tap("Strength", "9")
    expect(party.page.locator(".result .total")).to_be_in_viewport()


def test_a_round_by_keyboard_alone_is_announced(party):
    keyboard, news = party.sheet("Maren").page.keyboard, party.page.locator("[aria-live]")

    def press(name):
        for _ in range(80):
            if party.control(name).evaluate("(control) => control === document.activeElement"):
                return keyboard.press("Enter")
            keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {name}")

    for name in ("Fortitude", "9", "2 LP: +1"):
        press(name)
    expect(news).to_contain_text("spends 2 LP for +1 on Fortitude: 15")
    assert party.page.evaluate("document.activeElement.tagName") != "BODY"
    press("Heal")
    keyboard.press("Escape")
    expect(party.control("Heal")).to_be_focused()


def test_a_keyboard_neither_springs_up_nor_hides_the_field(party):
    party.sheet("Sable", "Gear", "Add a weapon")
    assert party.page.evaluate("document.activeElement.tagName") == "H2"
    party.field("Damage").click()
    party.page.set_viewport_size(TABLET | {"height": 390})
    party.page.keyboard.type("1d4")
    expect(party.field("Damage")).to_be_focused()
    expect(party.field("Damage")).to_be_in_viewport(ratio=1)
    expect(party.control("Save")).to_be_in_viewport(ratio=1)
