import json

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.player import TABLET, Player
from tools import browsers
from tools.dev import ROOT
from tools.serve import serving

DEVICE = {"viewport": TABLET, "has_touch": True}


@pytest.fixture(scope="session")
def playwright():
    assert (ROOT / "dist/index.html").exists(), "Build first: python3 tools/dev.py build"
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    return browsers.launch(playwright)


@pytest.fixture(scope="session")
def new_profile(playwright, tmp_path_factory):
    """Makes a browser that keeps its files on disk, as a real one does."""

    def make(preferences):
        folder = tmp_path_factory.mktemp("profile")
        (folder / "Default").mkdir()
        (folder / "Default/Preferences").write_text(json.dumps(preferences))
        # Playwright's default download, the headless shell, reads no preferences.
        program = browsers.chromium_path() or playwright.chromium.executable_path
        return playwright.chromium.launch_persistent_context(
            folder, executable_path=program, args=browsers.LEAN, **DEVICE
        )

    return make


@pytest.fixture(scope="session")
def warm_device(new_profile):
    """Keeps its offline cache and compiled code from test to test, which shortens each start."""
    with new_profile({}) as context:
        yield context


@pytest.fixture(scope="session")
def site():
    with serving(ROOT / "dist", "/some/sub-path/") as server:
        yield server


@pytest.fixture
def players():
    players = []
    yield players
    for player in players:
        player.page.close()
    assert [error for player in players for error in player.errors] == []


@pytest.fixture
def new_player(request, site, players):
    """Makes a player on a new device, on the `device` given, or in another tab `beside` one."""
    devices = []

    def make(url=site.url, beside=None, device=None, **options):
        context = beside.page.context if beside else device
        if not context:
            context = request.getfixturevalue("browser").new_context(**DEVICE | options)
            devices.append(context)
        context.set_default_timeout(15_000)
        players.append(Player(context.new_page(), url))
        return players[-1]

    yield make
    for context in devices:
        context.close()


@pytest.fixture
def visitor(new_player, warm_device, site):
    """A player with nothing saved, about to open the site on a device that has it cached."""
    visitor = new_player(device=warm_device)
    origin = f"http://127.0.0.1:{site.server_port}"
    visitor.devtools.send(
        "Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "local_storage"}
    )
    warm_device.clear_permissions()
    return visitor


@pytest.fixture
def offline(new_player):
    """A player who visited once. The server is gone, and the browser's own cache is empty."""
    with serving(ROOT / "dist", "/friday/night/") as site:
        first, asked = new_player(site.url), []
        first.page.context.on("request", lambda request: asked.append(request.url))
        first.open().sees("Ready for offline use")
    player = new_player(site.url, beside=first)
    first.devtools.send("Network.clearBrowserCache")
    first.page.close()
    yield player
    assert all(url.startswith(site.url) for url in asked)


@pytest.fixture(scope="session")
def open_tabs():
    return []


@pytest.fixture
def player(request, browser, site, open_tabs):
    """A player with nothing saved, in a tab that the next test takes over: Python is slow to start.

    A test that mocks or reroutes anything in the browser takes `visitor` instead.
    """
    if open_tabs:
        player = open_tabs.pop().start_afresh()
    else:
        context = browser.new_context(**DEVICE)
        context.set_default_timeout(15_000)
        player = Player(context.new_page(), site.url).open()
    failures = request.session.testsfailed
    yield player
    if request.session.testsfailed > failures or player.errors or player.page.is_closed():
        player.page.context.close()
    else:
        open_tabs.append(player)
    assert player.errors == []


@pytest.fixture
def party(player):
    """A player with the sample party, who supplies every die."""
    return player.tap("Add a sample party", "Real dice")
