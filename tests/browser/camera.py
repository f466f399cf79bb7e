"""Carries codes between devices as pixels: screenshots, held up to Chromium's fake camera.

Import the fixtures `devices` and `phones`, show a code on one phone, tap Scan on the other, and
call `carry(one, other)`.
"""

import io
import json
import random

import pytest
from PIL import Image, ImageChops, ImageFilter

from tests.browser.player import PHONE, Player
from tools import browsers
from tools.dev import ROOT
from tools.serve import serving

WIDTH, HEIGHT = 960, 720
_HEADER = f"YUV4MPEG2 W{WIDTH} H{HEIGHT} F5:1 Ip A1:1 C420jpeg\nFRAME\n".encode()
_WATCH = """
    self.streams = [];
    self.seen = [];
    addEventListener("tableside:camera", ({ detail }) => seen.push(detail.value), true);
    const devices = navigator.mediaDevices, ask = devices.getUserMedia.bind(devices);
    devices.getUserMedia = async (wish) => {
        await self.beforeAllowing?.();
        const stream = await ask(wish);
        streams.push(stream);
        return stream;
    };
"""


class Camera:
    """A film of one frame, which Chromium reads over and over: rewriting it changes the view."""

    def __init__(self, path):
        self.path = path
        path.write_bytes(_HEADER + b"\x80" * (WIDTH * HEIGHT * 3 // 2))

    def hold(self, picture=None):
        with self.path.open("r+b") as film:
            film.seek(len(_HEADER))
            film.write((picture or Image.new("L", (WIDTH, HEIGHT), 90)).tobytes())


def filmed(screenshot, seed=None):
    """A screen as a camera sees it. With a `seed`: tilted, askew, blurred, dim and grainy."""
    view = Image.new("L", (WIDTH, HEIGHT), 90)
    scale = 600 / screenshot.width
    screen = screenshot.convert("L").resize((600, round(screenshot.height * scale)), Image.LANCZOS)
    view.paste(screen, ((WIDTH - screen.width) // 2, (HEIGHT - screen.height) // 2))
    if seed is None:
        return view
    chance, smooth = random.Random(seed), {"resample": Image.BICUBIC, "fillcolor": 90}
    askew = (1, 0, 0, 0, 1, 0, chance.uniform(2e-5, 6e-5), chance.uniform(2e-5, 6e-5))
    view = view.rotate(chance.choice([-1, 1]) * chance.uniform(4, 12), **smooth)
    view = view.transform(view.size, Image.PERSPECTIVE, askew, **smooth)
    view = view.filter(ImageFilter.GaussianBlur(chance.uniform(1, 1.8)))
    grain = Image.frombytes("L", view.size, chance.randbytes(WIDTH * HEIGHT))
    return ImageChops.add(view.point(lambda v: 40 + v * 0.7), grain.point(lambda v: v // 24))


def screenshots(player):
    """Each frame of the code that `player` shows, by the link that it should say."""
    frames = player.page.locator("qr-frames")
    links, pictures = json.loads(frames.get_attribute("data-links")), {}
    for _ in links:
        if len(links) > 1:
            player.tap("Next frame")
        player.settle()
        picture = Image.open(io.BytesIO(frames.get_by_role("img").screenshot()))
        caption = frames.locator("p").text_content() or "Frame 1"
        pictures[links[int(caption.split()[1]) - 1]] = picture
    assert len(pictures) == len(links)
    return {link: pictures[link] for link in links}


def present(player, link, view):
    """Holds `view` before the camera of `player`, who is scanning, until it reads as `link`."""
    player.page.evaluate("seen.length = 0")
    player.camera.hold(view)
    player.page.wait_for_function("(link) => seen.includes(link)", arg=link, polling=50)
    player.settle()
    return player


def carry(sender, receiver):
    """Shows the whole of the sender's code to the receiver, and takes it away again."""
    for link, picture in screenshots(sender).items():
        present(receiver, link, filmed(picture))
    receiver.camera.hold()
    return receiver


@pytest.fixture(scope="module")
def devices(playwright, tmp_path_factory):
    """Two profiles that each visited once. The server is gone, and their own caches are empty."""
    camera = Camera(tmp_path_factory.mktemp("camera") / "view.y4m")
    fake = [
        "--use-fake-device-for-media-stream",
        f"--use-file-for-fake-video-capture={camera.path}",
    ]
    program = browsers.chromium_path() or playwright.chromium.executable_path
    browser = playwright.chromium.launch(
        executable_path=program, args=[*browsers.SHORT_LIVED, *fake]
    )
    players, asked = [], []
    with serving(ROOT / "dist", "/friday/night/") as site:
        for _ in range(2):
            context = browser.new_context(viewport=PHONE, has_touch=True, device_scale_factor=2)
            context.set_default_timeout(30_000)
            context.add_init_script(_WATCH)
            context.on("request", lambda request: asked.append(request.url))
            player = Player(context.new_page(), site.url).open().sees("Ready for offline use")
            player.devtools.send("Network.clearBrowserCache")
            player.camera = camera
            players.append(player)
    yield players
    browser.close()
    assert all(url.startswith(site.url) for url in asked)


@pytest.fixture
def phones(devices):
    """Two players with nothing saved, who allow the camera."""
    for player in devices:
        player.camera.hold()
        player.start_afresh().page.set_viewport_size(PHONE)
        player.page.context.grant_permissions(["camera"])
        player.page.evaluate("streams.length = 0; delete self.beforeAllowing")
    yield devices
    assert [error for player in devices for error in player.errors] == []
