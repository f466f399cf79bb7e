"""The first tap on the last sheet, taken before Python is up and answered afterwards."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.browser.player import PHONE
from tests.support import sample_party
from tests.ui.visitor import Visitor

NOT_ROLLED = "That tap was not rolled"


class Start:
    """Opens the site again, and holds Python back until `finish`."""

    def __init__(self, player):
        self.player, self._held = player, []
        player.page.route("**/main.py", lambda route: self._held.append(route))

    def begin(self, *, in_a_new_tab=True):
        page, address = self.player.page, self.player.page.url
        page.goto(f"{self.player.url}licences.txt")
        if in_a_new_tab:
            page.evaluate("sessionStorage.clear()")
        page.goto(address, wait_until="commit")
        self.steps = self._steps()
        self.player.sees("Waking up").settle()  # until the first frame, the page has no styles
        page.evaluate("document.fonts.ready.then(() => null)")
        return self.player

    def finish(self):
        """Let Python start, and return how many steps have been saved since `begin`."""
        while not self._held:
            self.player.settle()
        self._held.pop().continue_()
        self.player.ready().settle()
        return len(self._steps() - self.steps)

    def _steps(self):
        return set(self.player.stored()["tableside:done"].split())


@pytest.fixture
def start(new_player):
    return Start(new_player(service_workers="block").open().tap("Add a sample party"))


def pressed(player):
    return player.page.locator("[aria-busy]")


def test_a_roll_is_pressed_at_once_and_rolled_once_however_often_it_is_tapped(start):
    start.player.sheet("Pip")
    player = start.begin()
    expect(player.control("Damage")).to_be_disabled()
    spot = player.spot("Stealth")
    player.touch(spot).touch(spot, after=0.1).touch(spot).tap("Will", "Gear")
    expect(pressed(player)).to_contain_text("Stealth")
    assert start.finish() == 1
    player.sees("Stealth", within=player.page.locator(".last-roll"))
    expect(pressed(player)).to_have_count(0)

    player = start.begin(in_a_new_tab=False)
    expect(player.control("2 LP")).to_be_disabled()
    assert start.finish() == 0
    player.tap("Will").sees("Will", within=player.page.locator(".last-roll"))


def test_a_damaged_portrait_stops_neither_the_start_nor_the_tap(start):
    pip = replace(next(c for c in sample_party() if c.id == "pip"), portrait="/9j/AAAA")
    saves = Visitor(pip).local.items
    start.player.page.evaluate("(saves) => void Object.assign(localStorage, saves)", saves)
    start.player.go("#/character/pip")
    player = start.begin()
    player.page.wait_for_function("document.querySelector('#screen img').complete")
    player.tap("Stealth")
    assert player.page.evaluate("document.documentElement.dataset.boot") == "last-sheet"
    assert start.finish() == 1


def test_a_tab_opens_and_no_roll_follows_it(start):
    start.player.sheet("Sable").page.set_viewport_size(PHONE)
    player = start.begin()
    expect(player.control("Shadow bolt")).to_be_disabled()  # it costs PE
    player.tap("Ledger", "Dodge").shows("Sable")
    expect(pressed(player)).to_have_text("Ledger")
    assert start.finish() == 0
    expect(player.page.locator(".tabs [aria-current]")).to_have_text("Ledger")
    assert player.page.evaluate("scrollY") == 0


def test_real_dice_are_asked_for(start):
    start.player.tap("Real dice").sheet("Sable")
    player = start.begin().tap("Dodge")
    assert start.finish() == 0
    player.throw("13").sees("Dodge", "13", within=player.page.locator(".last-roll"))


def test_no_roll_is_taken_while_points_are_set_aside_for_it(start):
    start.player.sheet("Pip").tap("+2 for 2 LP first")
    for in_a_new_tab in (False, True):
        expect(start.begin(in_a_new_tab=in_a_new_tab).control("Stealth")).to_be_disabled()


CHANGE = """() => {
    const key = Object.keys(localStorage).find((key) => localStorage[key].includes('"name":"Pip'));
    localStorage[key] = localStorage[key].replace('"name":"Pip', '"name":"Pop');
}"""


def test_a_held_roll_is_dropped_if_the_start_falters_or_the_save_changes(start, new_player):
    start.player.sheet("Pip")
    player = start.begin().tap("Stealth")
    player.page.evaluate("dispatchEvent(new ErrorEvent('error', { message: 'a test' }))")
    player.sees("could not start")
    assert start.finish() == 0
    player.sees(NOT_ROLLED)

    start.begin().tap("Stealth")
    other = new_player(beside=player)
    other.page.goto(f"{player.url}licences.txt")
    other.page.evaluate(CHANGE)
    expect(player.page.locator("#screen")).to_be_empty()
    assert start.finish() == 0
    player.sees(NOT_ROLLED).shows("Pop Thistlewick")


def test_the_last_table_takes_a_roll_but_is_never_on_the_players_screen(start):
    start.player.go("#/table").tap("Who is here").tick("Korrag").tap("Seat them")
    player = start.begin()
    player.page.locator(".strikes button").first.click()
    assert start.finish() == 1
    expect(player.page.get_by_role("region", name="The attack")).to_be_visible()

    start.begin().go("#/table/players")
    expect(player.page.locator("#screen")).to_be_empty()
    player.page.reload(wait_until="commit")
    player.sees("Setting the table")
    expect(player.page.locator("#screen")).to_be_empty()
