"""Draw a QR code for static/js/codes.js, which asks for each frame when it first shows it."""

import re

import segno


def modules(link: str) -> str:
    """Return a link's QR code as 0 for light and 1 for dark, row after row."""
    # Capitals and digits take 5.5 bits each where they have a segment to themselves, and not 8.
    segments = [part for part in re.split("(?<=/)([0-9A-Z/]{20,})$", link) if part]
    # Choosing the best of the eight masks would take seconds, and packed data needs none.
    code = segno.make_qr(segments, error="L", mask=2)  # type: ignore[arg-type]
    return b"".join(code.matrix).translate(bytes.maketrans(b"\0\1", b"01")).decode()
