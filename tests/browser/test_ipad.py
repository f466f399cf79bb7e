"""What an iPad does differently. There is no device, so each mock follows the documentation."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.tour import main_journey
from tools.dev import ROOT

IPAD = (ROOT / "tools/bench/ipad.js").read_text(encoding="utf-8")

# Pyodide builds small helper modules as it starts. Every wasm-gc instruction begins with 0xFB.
COUNT_WASM_GC = """self.gcModules = 0;
    const count = (bytes) => { gcModules += new Uint8Array(bytes).includes(0xfb) };
    WebAssembly.Module = new Proxy(WebAssembly.Module, {
        construct: (Module, [bytes]) => (count(bytes), new Module(bytes)) });
    for (const name of ["compile", "instantiate"]) {
        const real = WebAssembly[name];
        WebAssembly[name] = (source, ...rest) => {
            if (!(source instanceof WebAssembly.Module)) count(source);
            return real(source, ...rest);
        };
    }"""

# Web Share: it needs a tap, stays pending while the sheet is up, and aborts if that is closed.
SHARE_SHEET = """navigator.canShare = ({ files }) => files.every((f) => f.type === "text/plain");
    navigator.share = ({ files: [file] }) => new Promise((save, refuse) => {
        if (!navigator.userActivation.isActive) refuse(new DOMException("", "NotAllowedError"));
        self.sheet = { file, save, cancel: () => refuse(new DOMException("", "AbortError")) };
    });"""
HOME_SCREEN = f"{SHARE_SHEET} navigator.standalone = true"

# Screen Wake Lock as in Safari: none before a tap, and the system may take it back.
WAKE_LOCK = """let tapped = false;
    addEventListener("pointerup", () => (tapped = true), true);
    Object.defineProperty(navigator, "userActivation", { get: () => ({ isActive: tapped }) });
    navigator.wakeLock.request = async () => {
        await new Promise((go) => setTimeout(go));
        if (!tapped || self.batteryIsLow) throw new DOMException("", "NotAllowedError");
        const lock = Object.assign(new EventTarget(), { released: false });
        lock.release = async () => {
            lock.released = true;
            lock.dispatchEvent(new Event("release"));
        };
        return (self.lock = lock);
    };"""

# A channel that was open when the tablet slept drops every message, and no event says so.
CHANNELS = """const ports = [];
    self.MessageChannel = class extends MessageChannel {
        constructor() { super(); ports.push(this.port1, this.port2) }
    };
    self.closeChannels = () => ports.forEach((port) => port.close());"""


def opened_with(player, script, route="#/"):
    player.page.add_init_script(script)
    return player.open(route)


def test_an_ipad_compiles_no_wasm_gc_and_plays_the_main_journey(visitor, new_player):
    desktop = opened_with(visitor, COUNT_WASM_GC)
    assert desktop.page.evaluate("gcModules") == 2  # or this test has gone blind

    ipad = opened_with(new_player(beside=desktop), f"{IPAD}; {COUNT_WASM_GC}")
    desktop.page.close()
    assert ipad.page.evaluate("gcModules") == 0
    main_journey(ipad)
    assert ipad.page.evaluate("gcModules") == 0


def test_a_download_is_a_backup_only_once_the_player_has_the_file(party):
    with party.page.expect_download() as started:
        party.tap("Back up", "Download")
    started.value.cancel()
    party.sees("Did the file arrive?", started.value.suggested_filename)
    party.tap("Close").shows("No backup yet")
    party.tap("Back up", "Download", "I have the file").shows("Last backup: within a day")


def test_the_share_sheet_gets_the_file(visitor):
    player = opened_with(visitor, SHARE_SHEET).tap("Add a sample party", "Back up", "Share…")
    assert len(json.loads(player.page.evaluate("sheet.file.text()"))["characters"]) == 7
    player.page.evaluate("sheet.save()")
    player.sees("Did the file arrive?").shows("No backup yet")
    player.tap("I have the file").shows("Last backup: within a day")


def test_in_a_home_screen_app_every_file_goes_through_the_share_sheet(visitor):
    player, downloads = opened_with(visitor, HOME_SCREEN), []
    player.page.on("download", downloads.append)

    def shared(answer):
        text = player.page.evaluate("sheet.file.text()")
        player.page.evaluate(f"sheet.{answer}(), delete self.sheet")
        player.settle()
        return text

    player.tap("Add a sample party", "More for Pip", "Export")
    expect(player.control("Download")).to_have_count(0)
    player.tap("Share…")
    assert "Pip Thistlewick" in shared("save")

    player.page.evaluate("localStorage['tableside:character:torn'] = '{\"form'")
    player.go("#/dice").go("#/").tap("Download it")
    assert shared("save") == '{"form'

    player.tap("Back up", "Share…").shows("No backup yet")
    shared("cancel")
    player.sees("Nothing was shared").tap("Close").shows("No backup yet")

    player.page.evaluate(
        "void (Storage.prototype.setItem = () => { throw new QuotaExceededError() })"
    )
    player.tap("More for Pip", "Duplicate").sees("Not saved").tap("Download a backup")
    assert len(json.loads(shared("save"))["characters"]) == 8
    player.tap("I have the file").shows("Last backup: within a day")
    assert downloads == []


def test_stay_awake_shows_the_lock_and_asks_again_at_a_tap(visitor):
    player = opened_with(visitor, WAKE_LOCK, "#/settings")

    def is_held(held):
        expect(player.control("Stay awake")).to_have_attribute("aria-pressed", json.dumps(held))
        assert player.page.evaluate("self.lock?.released === false") == held

    player.tap("Stay awake")
    is_held(True)
    for name in ("Dark", "Stay awake"):
        player.reload().settle()
        is_held(False)
        player.tap(name)
        is_held(True)

    player.page.evaluate("lock.release(), self.batteryIsLow = true")
    is_held(False)
    player.tap("Paper").shows("The browser refused").page.evaluate("batteryIsLow = false")
    player.tap("Dark")
    is_held(True)
    player.tap("Stay awake", "Paper")
    is_held(False)


def test_before_ios_18_4_a_home_screen_app_says_that_it_cannot_stay_awake(visitor):
    old = f"{WAKE_LOCK} navigator.standalone = true; delete self.Iterator"
    player = opened_with(visitor, old, "#/settings").tap("Stay awake").shows("This browser cannot")
    expect(player.control("Stay awake")).to_have_attribute("aria-pressed", "false")


def test_a_double_tap_acts_once_however_slow_the_first_is(visitor):
    """As in WebKit, the second is stamped only when the first is over."""
    player = visitor.open().tap("Add a sample party").sheet("Maren")
    player.page.evaluate(
        """addEventListener("click", () => {
            for (const end = performance.now() + 700; performance.now() < end; );
        }, { capture: true, once: true })"""
    )
    spot = player.spot("Longsword")
    for _ in range(2):
        player.page.mouse.click(spot["x"], spot["y"])
    player.settle()
    assert "earlier_rolls" not in player.saved("Maren")
    assert player.saved("Maren")["last_roll"]["name"] == "Longsword"


def test_a_forecast_finishes_after_sleep_has_closed_every_channel(visitor):
    player = opened_with(visitor, CHANNELS).tap("Add a sample party").go("#/table")
    player.tap("Table menu", "Add NPCs").type({"Name": "Kobold", "How many": 5})
    player.tap("Add", "Start battle", "Start battle")
    player.page.evaluate("closeChannels()")
    player.tap("Forecast from here").sees("1,000 fights")


def plays_in_memory(player):
    player.sees("Not saved", "blocking storage").tap("Add a sample party")
    player.sheet("Maren").tap("Damage", "4").shows("29 / 33")
    assert len(json.loads(player.download("Download a backup"))["characters"]) == 7


def test_with_site_data_blocked_play_goes_on_in_memory(new_profile, new_player):
    with new_profile({"profile": {"default_content_setting_values": {"cookies": 2}}}) as device:
        plays_in_memory(new_player(device=device).open())


def test_where_every_storage_property_throws_play_goes_on_in_memory(visitor):
    script = """const get = () => { throw new DOMException("denied", "SecurityError") };
        const deny = (owner, ...names) =>
            names.forEach((name) => Object.defineProperty(owner, name, { get }));
        deny(self, "localStorage", "sessionStorage", "indexedDB", "caches");
        deny(navigator, "serviceWorker", "storage");"""
    plays_in_memory(opened_with(visitor, script))


@pytest.mark.parametrize("answer", ["request.onerror(new Event('error'))", "'none, ever'"])
def test_a_failing_indexeddb_changes_nothing(visitor, answer):
    script = f"""IDBFactory.prototype.open = () => {{
        const request = new EventTarget();
        setTimeout(() => {answer});
        return request;
    }}"""
    assert opened_with(visitor, script).tap("Add a sample party").saved("Pip")


def test_a_phone_on_its_side_keeps_clear_of_the_notch(visitor):
    party = visitor.open().tap("Add a sample party")

    def under_the_notch():
        return party.page.evaluate(
            """[...hand.front().querySelectorAll("a, button, input, h1, h2")].filter((element) => {
                const { left, right, width } = element.getBoundingClientRect();
                return width && (left < 59 || right > innerWidth - 59);
            }).map((element) => element.outerHTML)"""
        )

    party.page.set_viewport_size({"width": 852, "height": 393})
    party.devtools.send(
        "Emulation.setSafeAreaInsetsOverride", {"insets": {"left": 59, "right": 59}}
    )
    assert under_the_notch() == []
    party.sheet("Sable")
    assert under_the_notch() == []
    party.tap("Take a hit")
    assert under_the_notch() == []
