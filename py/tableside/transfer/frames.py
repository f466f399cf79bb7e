"""Cut any text into frames that a camera can read in any order. See docs/formats.md."""

import base64
import hashlib
import re
import zlib
from collections.abc import Iterable
from typing import NamedTuple

from tableside.core.refusal import Refusal

ROUTE = "#/import/frame/"
MAX_FRAMES = 100
_FRAME_BYTES = 320
MAX_TEXT = 100_000  # bytes

_FORMAT = "1"
_MOST_CODES = 8  # caught in part at once
_HEAD = re.compile(rf'[^\s"#]{{0,2000}}+{ROUTE}(?:([0-9]{{1,4}})/)?')
_FRAME = re.compile(
    "([0-9A-F]{10})/([1-9][0-9]{0,2})/([1-9][0-9]{0,2})/"
    f"((?:[A-Z2-7]{{8}}){{1,{_FRAME_BYTES // 5}}})"
)
_DAMAGED = "This frame is damaged. Show the code again, and scan it afresh."


class Frame(NamedTuple):
    """Hold one numbered piece of a code."""

    check: str
    """Names the whole text, and proves it."""
    number: int
    total: int
    data: str


def split(text: str, address: str) -> list[str]:
    """Cut `text` into frames, as links to the app at `address`. Refuse past MAX_FRAMES."""
    raw = text.encode()
    if len(raw) > MAX_TEXT or len(packed := zlib.compress(raw, 9)) > MAX_FRAMES * _FRAME_BYTES:
        raise Refusal(f"This would take more than {MAX_FRAMES} frames.")
    # Base32 fits a QR code's alphanumeric mode, in groups of five bytes.
    groups = -(-len(packed) // 5)
    data = base64.b32encode(packed.ljust(groups * 5, b"\0")).decode()
    total = -(-len(packed) // _FRAME_BYTES)
    cuts = [groups * index // total * 8 for index in range(total + 1)]
    start = f"{address}{ROUTE}{_FORMAT}/{_check(raw)}"
    return [f"{start}/{n}/{total}/{data[cuts[n - 1] : cuts[n]]}" for n in range(1, total + 1)]


def read(link: str) -> Frame | None:
    """Parse a frame's link, or return None if it is no frame. Refuse one that is damaged."""
    if not (head := _HEAD.match(link)):
        return None
    if int(head[1] or 0) > int(_FORMAT):
        raise Refusal("This code is from a newer version of Tableside. Update, then scan it again.")
    found = head[1] == _FORMAT and _FRAME.fullmatch(link, head.end())
    if not found or int(found[2]) > int(found[3]):
        raise Refusal(_DAMAGED)
    if int(found[3]) > MAX_FRAMES:
        raise Refusal(f"A code can have {MAX_FRAMES} frames at most.")
    return Frame(found[1], int(found[2]), int(found[3]), found[4])


def add(caught: Iterable[Frame], frame: Frame) -> list[Frame]:
    """Add `frame` to those `caught`. Of too many codes, the one unseen for longest is let go."""
    kept = [old for old in caught if old[:3] != frame[:3]] + [frame]
    recent = list(dict.fromkeys((old.check, old.total) for old in reversed(kept)))[:_MOST_CODES]
    return [old for old in kept if (old.check, old.total) in recent]


def alike(caught: Iterable[Frame], frame: Frame) -> list[Frame]:
    """Return the caught frames of the same code as `frame`, in order."""
    return sorted(old for old in caught if (old.check, old.total) == (frame.check, frame.total))


def join(caught: Iterable[Frame], frame: Frame) -> str | None:
    """Return the text that `frame` is part of, or None while some of its frames are missing."""
    parts = alike(caught, frame)
    if len(parts) < frame.total:
        return None
    unpacker = zlib.decompressobj()
    try:
        raw = unpacker.decompress(base64.b32decode("".join(p.data for p in parts)), MAX_TEXT + 1)
        if len(raw) > MAX_TEXT:
            raise Refusal(f"Frames can unpack to {MAX_TEXT // 1000} kB at most.")
        if unpacker.eof and _check(raw) == frame.check:
            return raw.decode()
    except (zlib.error, UnicodeDecodeError):
        pass
    raise Refusal("These frames do not add up to a whole code. Scan it again.")


def _check(raw: bytes) -> str:
    return hashlib.sha256(raw).hexdigest()[:10].upper()
