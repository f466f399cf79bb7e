"""Find share codes in text, whatever mail and chat programs have done to it."""

import base64
import html
import re
import zlib
from urllib.parse import unquote

from tableside.core.refusal import Refusal
from tableside.storage.json_input import MAX_BYTES

_LONGEST_TEXT = 4_000_000
_MOST_TRIES = 5000
_LAYERS = 4  # a safe link to a safe link, in an HTML mail, sent as quoted-printable
_GULP = 256

_HEADER = "e(?:A[E-H]|F[4-7]|J[w-z]|N[o-r])"  # how zlib's first two bytes look in Base64
_START = re.compile(f"^|(?<=import/)|(?={_HEADER})")
_CODE = re.compile("[A-Za-z0-9_+/-]*")
_SOFT_BREAK = re.compile(r"=[ \t]*(?:\r\n?|\n)")
_PROOFPOINT = re.compile(r"(?<=/v2/url\?u=)[\w.-]+")
# Line-breaking tags, quote marks, Markdown's escapes, and all that is blank or invisible.
_PADDING = re.compile(r"</?[a-zA-Z]{1,4} ?/?>|[>|\\]+|[^!-~…]+")
_NO_LETTER = re.compile("&#[0-9]{20,};?")  # html.unescape raises on thousands of digits
_DASHES = str.maketrans({"\u2010": "-", "\u2011": "-", "–": "--", "—": "--"})


def unpacked(text: str, most: int, separator: str) -> list[bytes]:
    """Return the contents of each different code in `text`, each of at `most` so many bytes.

    `separator` is what was put into long codes to break them up.
    """
    if len(text) > _LONGEST_TEXT:
        raise Refusal("This is not a backup, and it is too long to search for share links.")
    text = _unwrapped(text).replace(separator, "")
    whole: dict[bytes, str] = {}
    broken, done, spent = [], 0, 0
    for tries, found in enumerate(_START.finditer(text)):
        if (start := found.start()) < done:
            continue
        data, end = _inflated(text, start, most)
        spent += len(data)
        if tries > _MOST_TRIES or spent > MAX_BYTES:
            raise Refusal("This holds too many share links. Import a few at a time.")
        opening = _code_at(text, start, 16)
        announced = not start or text.endswith("import/", 0, start)
        if end:
            whole[data], done = opening, end
        elif data.startswith(b'{"') or (announced and re.match(_HEADER, opening)):
            broken.append(opening)
    # A link is often shown shortened beside its whole self.
    if any(not any(other.startswith(cut) for other in whole.values()) for cut in broken):
        which = "One of these share links" if whole else "This share link"
        raise Refusal(f"{which} is cut short or altered. Copy all of it again.")
    return list(whole)


def _unwrapped(text: str) -> str:
    text = _SOFT_BREAK.sub("", text)
    for _ in range(_LAYERS):
        text = _PADDING.sub("", text.translate(_DASHES))
        text = _PROOFPOINT.sub(lambda url: url[0].replace("-", "%").replace("_", "/"), text)
        text = unquote(re.sub("=(?=[0-9A-F]{2})", "%", html.unescape(_NO_LETTER.sub("", text))))
    return _PADDING.sub("", text.translate(_DASHES))


def _code_at(text: str, start: int, length: int) -> str:
    found = _CODE.match(text, start, start + length)
    return found[0] if found else ""


def _inflated(text: str, start: int, most: int) -> tuple[bytes, int]:
    """Decompress the code at `start`. Return its bytes and roughly where it ends, or 0 if never.

    zlib knows where its stream stops, so words that follow a code do no harm.
    """
    unpacker, data = zlib.decompressobj(), bytearray()
    while gulp := _code_at(text, start, _GULP):
        try:
            packed = base64.urlsafe_b64decode(gulp + "A" * (-len(gulp) % 4))
            data += unpacker.decompress(packed, most + 1 - len(data))
        except zlib.error:
            break
        if len(data) > most:
            raise Refusal(f"A share code can unpack to {most // 1_000_000} MB at most.")
        if unpacker.eof:
            return bytes(data), start + (len(packed) - len(unpacker.unused_data)) * 4 // 3
        start += len(gulp)
    return bytes(data), 0
