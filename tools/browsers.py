"""Find or install the browsers that the tests and the benchmark drive."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

SETTING = "TABLESIDE_CHROMIUM"
_NAMES = ("chromium", "chromium-browser", "google-chrome")
_SHELL = "chromium-headless-shell"
# With no screen, Chromium still emulates a GPU and loads its toolbar's pages in each window.
_TOOLBAR = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI"
_OFF_IN_PLAYWRIGHT = "PaintHolding,HttpsUpgrades,MediaRouter"  # our switch replaces its own
LEAN = ["--disable-gpu", f"--disable-features={_TOOLBAR},{_OFF_IN_PLAYWRIGHT}"]
# Most tabs in a test close before optimising all of Pyodide's warm code could pay for itself.
SHORT_LIVED = [*LEAN, "--js-flags=--wasm-tiering-budget=2000000000"]


def chromium_path() -> str | None:
    """Return the configured Chromium, or one on PATH, or None for Playwright's own download."""
    return os.environ.get(SETTING) or next(filter(None, map(shutil.which, _NAMES)), None)


def lightest_path() -> str | None:
    """Return `chromium_path`, but prefer the headless shell, which has no window to keep up."""
    return os.environ.get(SETTING) or shutil.which(_SHELL) or chromium_path()


def launch(playwright: Playwright) -> Browser:
    """Start Chromium without the features that a headless run does not need."""
    return playwright.chromium.launch(executable_path=chromium_path(), args=LEAN)


def ensure_chromium() -> None:
    """Find or install a Chromium that starts, or exit with the reason."""
    if path := chromium_path():
        if not shutil.which(path):
            sys.exit(f"{SETTING} is {path}, which is not a program.")
        fault = why_it_cannot_start(path)
    elif (fault := _download_chromium()) and _apt_install("chromium", _SHELL):
        return
    if fault:
        sys.exit(f"{fault}\nInstall your system's Chromium on PATH, or set {SETTING} to one.")


def why_it_cannot_start(program: str) -> str:
    """Return the words in which Linux names a library that a browser lacks, or else ""."""
    if sys.platform != "linux":  # elsewhere a browser brings its own libraries
        return ""
    tried = subprocess.run([program, "--version"], capture_output=True, check=False)
    said = tried.stderr.decode(errors="replace").strip()
    return f"Chromium cannot start: {said}" if tried.returncode else ""


def _download_chromium() -> str:
    """Fetch Playwright's Chromium if it is not here, and return why it will not serve, or ""."""
    with sync_playwright() as playwright:
        program = playwright.chromium.executable_path
    download = [sys.executable, "-m", "playwright", "install", "chromium"]
    if not Path(program).exists() and subprocess.run(download, check=False).returncode:
        return "The browser tests need Chromium, and it could not be downloaded."
    return why_it_cannot_start(program)


def ensure_webkit() -> None:
    """Find or install WebKit's driver and Xvfb, or exit."""
    present = shutil.which("WebKitWebDriver") and shutil.which("Xvfb")
    if not present and not _apt_install("webkit2gtk-driver", "xvfb"):
        sys.exit("--webkit needs WebKitWebDriver and Xvfb: install webkit2gtk-driver and xvfb.")


def firefox_path() -> str | None:
    """Return the path of Firefox, or None."""
    return shutil.which("firefox-esr") or shutil.which("firefox")


def ensure_firefox() -> None:
    """Find or install Firefox, or exit."""
    if not firefox_path() and not _apt_install("firefox-esr"):
        sys.exit("--firefox needs firefox or firefox-esr on PATH.")


def _apt_install(*packages: str) -> bool:
    if not (Path("/etc/debian_version").exists() and os.geteuid() == 0):
        return False
    print(f"Installing Debian's {' and '.join(packages)} for the browser tests", flush=True)
    environment = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    return all(
        subprocess.run(
            ["apt-get", "-qq", *step], env=environment, stdout=subprocess.DEVNULL, check=False
        ).returncode
        == 0
        for step in (["update"], ["install", "-y", *packages])
    )


if __name__ == "__main__":
    ensure_chromium()
    if "--webkit" in sys.argv:
        ensure_webkit()
    if "--firefox" in sys.argv:
        ensure_firefox()
