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
    return playwright.chromium.launch(
        executable_path=browsers.lightest_path(), args=browsers.SHORT_LIVED
    )


@pytest.fixture(scope="session")
def new_profile(playwright, tmp_path_factory):
    """Makes a browser that keeps its files on disk, as a real one does.

    Given `preferences`, it is all of Chromium: the headless shell reads none, and installs no app.
    """

    def make(preferences=None):
        folder = tmp_path_factory.mktemp("profile")
        program = browsers.lightest_path()
        if preferences is not None:
            (folder / "Default").mkdir()
            (folder / "Default/Preferences").write_text(json.dumps(preferences), "utf-8")
            program = browsers.chromium_path() or playwright.chromium.executable_path
        return playwright.chromium.launch_persistent_context(
            folder, executable_path=program, args=browsers.SHORT_LIVED, **DEVICE
        )

    return make


@pytest.fixture(scope="session")
def warm_device(new_profile):
    """Keeps its offline cache and compiled code from test to test, which shortens each start."""
    with new_profile() as context:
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
        players.append(new_tab(context, url))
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


def new_tab(context, url):
    context.set_default_timeout(15_000)
    return Player(context.new_page(), url)


@pytest.fixture(scope="session")
def open_tabs():
    return {}


def shared_tab(request, open_tab):
    """A player with nothing saved, in a tab that the next test takes over: starts are slow."""
    tabs, name = request.getfixturevalue("open_tabs"), request.fixturename
    player = tabs.pop(name).start_afresh() if name in tabs else open_tab()
    failures = request.session.testsfailed
    yield player
    if request.session.testsfailed > failures or player.errors or player.page.is_closed():
        player.page.context.close()
    else:
        tabs[name] = player
    assert player.errors == []


@pytest.fixture
def player(request, browser, site):
    """A shared tab. A test that mocks or reroutes anything in the browser takes `visitor`."""
    yield from shared_tab(request, lambda: new_tab(browser.new_context(**DEVICE), site.url).open())


@pytest.fixture
def offline(request, browser):
    """A shared tab, opened after one visit. The server is gone, and the browser's cache is empty.

    A request that fails, or that leaves the site, fails the test.
    """

    def open_tab():
        context, errors = browser.new_context(**DEVICE), []

        def watch(request):
            if not request.url.startswith(site.url):
                errors.append(f"{request.url} is on another site")

        context.on("request", watch)
        with serving(ROOT / "dist", "/friday/night/") as site:
            first = new_tab(context, site.url)
            first.open().sees("Ready for offline use")
        player = new_tab(context, site.url)
        first.devtools.send("Network.clearBrowserCache")
        first.page.close()
        errors += first.errors
        player.errors = errors
        player.page.on("requestfailed", lambda request: errors.append(f"{request.url} failed"))
        return player.open()

    yield from shared_tab(request, open_tab)


@pytest.fixture
def party(player):
    """A player with the sample party, who supplies every die."""
    return player.with_party().seed().tap("Real dice")
