"""Starting up: offline, from a broken copy, before Python, and across an update."""

import gzip
import marshal
import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.player import PHONE
from tests.browser.tour import main_journey
from tools import browsers, build
from tools.dev import ROOT
from tools.serve import serving

OFFLINE = "Ready for offline use"
HOME = "tableside/ui/screens/home.py"
WATCH_INSTALL = """async () => {
    const registration = await navigator.serviceWorker.ready;
    const watch = (worker) =>
        worker?.addEventListener("statechange", () => (self.installed = worker.state));
    self.installed = undefined;
    watch(registration.installing);
    registration.addEventListener("updatefound", () => watch(registration.installing));
}"""


@pytest.fixture
def copy(tmp_path):
    return shutil.copytree(ROOT / "dist", tmp_path / "site")


def test_the_whole_path_works_with_the_server_gone(offline):
    player = offline
    main_journey(player)
    for route, text in {
        "table": "The table is empty",
        "rules": "Awards",
        "settings": OFFLINE,
    }.items():
        player.go(f"#/{route}").shows(text)
    names = [*player.stored(), *player.page.evaluate("caches.keys()")]
    assert all(name.startswith("tableside") for name in names)


def test_it_installs_as_an_app(new_profile, new_player):
    with new_profile({}) as device:
        player = new_player(device=device)
        player.page.goto(player.url)
        assert player.devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []


@pytest.mark.parametrize(
    ("page", "advice"), [("index.html", "tools/dev.py run"), ("dist/index.html", "any web host")]
)
def test_opened_as_a_file_it_says_what_to_do(new_player, page, advice):
    player = new_player()
    player.page.goto((ROOT / page).as_uri())
    expect(player.page.get_by_text(advice)).to_be_visible()


def test_an_old_browser_is_told_so(new_player):
    player = new_player()
    player.page.add_init_script("delete WebAssembly.Tag")
    player.page.route("**/core.js", lambda route: route.abort())
    player.page.goto(player.url)
    player.sees("too old", "Safari 16.4")


@pytest.mark.parametrize(
    "name", ["pyodide.asm.wasm", "python_stdlib.zip.packed", "app.bundle.packed", "core.js"]
)
def test_a_broken_download_says_so_and_can_be_tried_again(new_player, copy, name):
    file = next(copy.rglob(name))
    whole = file.read_bytes()
    if name == "core.js":
        file.unlink()
    else:
        file.write_bytes(whole[:5000])
    with serving(copy) as site:
        player = new_player(site.url)
        player.page.goto(site.url)
        player.sees("could not start")
        file.write_bytes(whole)
        player.page.get_by_role("button", name="Try again").click()
        player.ready().sees("Add a sample party")
        player.errors.clear()


def test_a_window_that_is_resized_while_the_page_arrives_starts_all_the_same(new_player, copy):
    """A script that has not come holds the parser up, as a slow network would."""
    page = copy / "index.html"
    html = page.read_text("utf-8")
    page.write_text(html.replace("<body>", "<body><script src='slow.js'></script>"), "utf-8")
    with serving(copy) as site:
        player, held = new_player(site.url), []
        player.page.route("**/slow.js", lambda route: held.append(route))
        player.page.goto(site.url, wait_until="commit")
        player.page.wait_for_function("document.body")
        player.page.evaluate("visualViewport.onresize = () => { self.resized = true }; null")
        player.page.set_viewport_size(PHONE)
        player.page.wait_for_function("self.resized && !document.querySelector('dialog')")
        held[0].fulfill(content_type="text/javascript", body="")
        player.ready().sees("Add a sample party")


def test_the_first_load_shows_real_progress(new_player):
    player = new_player()
    player.page.route("**/app.bundle.packed", lambda route: None)
    player.page.goto(player.url, wait_until="commit")
    bar = player.page.get_by_role("progressbar")
    missing = next((ROOT / "dist").rglob("app.bundle.packed")).stat().st_size
    expect(bar).to_have_attribute("max", re.compile(r"\d"))
    expect(bar).to_have_attribute("value", str(int(bar.get_attribute("max")) - missing))


def test_the_last_sheet_shows_before_python_but_never_when_stale(new_player):
    player = new_player(service_workers="block").open().tap("Add a sample party")
    player.sheet("Maren").tap("Damage", "5").page.wait_for_timeout(300)
    player.page.route(
        "**/core.js", lambda route: route.fulfill(body="", content_type="text/javascript")
    )
    player.page.goto("about:blank")
    player.page.goto(f"{player.url}#resume")
    player.shows("Maren Ashdown", "28 / 33").sees("Waking up")
    expect(player.control("Damage")).to_be_disabled()

    key, text = next(
        item
        for item in player.stored().items()
        if re.search('"damage":5', item[1]) and ":character:" in item[0]
    )
    player.page.evaluate(
        "([k, v]) => localStorage.setItem(k, v)", [key, text.replace('"damage":5', '"damage":6')]
    )
    player.page.reload()
    player.sees("Setting the table")
    expect(player.page.locator("#screen")).to_be_empty()


@pytest.fixture
def second_edition(tmp_path, monkeypatch):
    """A new build whose Python differs in one word. The rest of its bytecode is dist's."""
    run_node = build._node

    def node(script, *arguments):
        if script != "compile.mjs":
            return run_node(script, *arguments)
        runtime, app = arguments[:2]
        for packed in (ROOT / "dist").glob("*/*.packed"):
            shutil.copy(packed, app if packed.parent.name.startswith("app") else runtime)
        bundle = app / "app.bundle.packed"
        files, generated = marshal.loads(gzip.decompress(bundle.read_bytes()))
        # In bytecode, a short text follows its length.
        files[HOME] = files[HOME].replace(b"\x0aCharacters", b"\x0eSecond edition")
        return bundle.write_bytes(gzip.compress(marshal.dumps((files, generated)), 1))

    monkeypatch.setattr(build, "_node", node)
    build.build(tmp_path / "new")
    return tmp_path / "new"


@pytest.mark.long
def test_an_update_is_found_after_broken_ones_and_waits_for_the_player(
    new_player, copy, second_edition, tmp_path
):
    half = shutil.copytree(second_edition, tmp_path / "half")
    archive = next(half.rglob("app.bundle.packed"))

    def fails_to_update(trigger):
        player.page.evaluate(WATCH_INSTALL)
        trigger()
        player.page.wait_for_function("() => self.installed === 'redundant'")
        expect(player.control("Update now")).to_have_count(0)

    def reconnect():
        player.page.evaluate("dispatchEvent(new Event('online'))")

    with serving(copy) as site:
        player = new_player(site.url)
        player.page.clock.install()
        player.open().sees(OFFLINE).tap("Add a sample party")
        site.folder = half
        archive.unlink()
        fails_to_update(reconnect)
        player.reload().shows("Characters", "Maren")
        archive.write_bytes(b"Cut short, and now in the browser's cache.")
        fails_to_update(reconnect)

        site.folder = second_edition
        player.page.clock.fast_forward("15:00")
        player.sees("An update is ready").reload().shows("Characters").sees("An update is ready")
        with player.page.expect_navigation():
            player.control("Update now").click()
        player.ready().shows("Second edition", "Maren")


def test_it_starts_while_chromium_samples_its_memory(playwright, new_player):
    """Sampling this often makes certain a crash that is otherwise rare: see interpreter.js.

    It takes a browser as players have it. The lighter one of the other tests does not crash.
    """
    with browsers.launch(playwright) as browser:
        player = new_player(device=browser.new_context())
        player.page.goto(f"{player.url}licences.txt")  # so that the sampled process is the site's
        player.devtools.send("Memory.startSampling", {"samplingInterval": 4096})
        player.open().tap("Add a sample party").shows("Pip Thistlewick")
