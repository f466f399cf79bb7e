import pytest
from playwright.sync_api import sync_playwright

from tests.browser.player import TABLET, Player
from tools import browsers
from tools.dev import ROOT
from tools.serve import serving


@pytest.fixture(scope="session")
def browser():
    assert (ROOT / "dist/index.html").exists(), "Build first: python3 tools/dev.py build"
    with sync_playwright() as playwright:
        yield browsers.launch(playwright)


@pytest.fixture(scope="session")
def site():
    with serving(ROOT / "dist", "/some/sub-path/") as server:
        yield server


@pytest.fixture
def new_player(browser, site):
    """Makes a player on a device of their own, or in another tab `beside` one."""
    players = []

    def make(url=site.url, beside=None, **options):
        options = {"viewport": TABLET, "has_touch": True} | options
        context = beside.page.context if beside else browser.new_context(**options)
        context.set_default_timeout(15_000)
        players.append(Player(context.new_page(), url))
        return players[-1]

    yield make
    for player in players:
        player.page.context.close()
    assert [error for player in players for error in player.errors] == []


@pytest.fixture
def player(new_player):
    return new_player().open()


@pytest.fixture
def party(player):
    """A player with the sample party, who supplies every die."""
    return player.tap("Add a sample party", "Real dice")
