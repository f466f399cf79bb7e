"""Compress text for storage, which counts letters and not bytes."""

import binascii
import zlib

from tableside.core.refusal import Refusal

MARK = "~"
"""What squeezed text starts with, and JSON never does."""


def squeezed(text: str) -> str:
    """Compress text into one line.

    Each two letters of Base64 become one of UTF-16, which is never a surrogate.
    """
    deflated = zlib.compress(text.encode(errors="surrogatepass"))
    return MARK + binascii.b2a_base64(deflated, newline=False).decode("utf-16-le")


def plain(text: str) -> str:
    """Decompress squeezed text, and return any other text as it is."""
    if not text.startswith(MARK):
        return text
    try:
        deflated = binascii.a2b_base64(text[1:].encode("utf-16-le"))
        return zlib.decompress(deflated).decode(errors="surrogatepass")
    except (ValueError, zlib.error) as error:
        raise Refusal("Part of this is cut short or garbled.") from error
