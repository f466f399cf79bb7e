"""Read JSON from outside within limits, and write it compactly."""

import json
import re
from itertools import accumulate
from typing import Any

from tableside.core.refusal import Refusal

MAX_BYTES = 20_000_000
MAX_NESTING = 20
MAX_DIGITS = 20

_MOST_BRACKETS = MAX_BYTES // 8  # the smallest entry of a save has two, in over 16 bytes
NOT_UNICODE = "This is not Unicode text. Save the file again as UTF-8."

_TEXTS = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_LONG_NUMBER = re.compile(rf"(?<![0-9.])[0-9]{{{MAX_DIGITS + 1}}}")


class _Decoder(json.JSONDecoder):
    def __init__(self) -> None:
        super().__init__(parse_float=_number, object_pairs_hook=_object)

    def decode(self, s: str, *args: Any) -> Any:
        """Parse JSON, first refusing any that would be too slow or deep to build."""
        _check_outline(_TEXTS.sub("", s))
        return super().decode(s)


def _check_outline(outline: str) -> None:
    """Refuse what would be slow to build, given JSON with its texts taken out."""
    if sum(map(outline.count, "[]{}")) > _MOST_BRACKETS:
        raise Refusal("This holds more entries than any save can.")
    # Deep nesting overflows the browser's own stack, which no handler can catch.
    depths = accumulate(1 if b in "[{" else -1 for b in re.sub(r"[^\[\]{}]+", "", outline))
    if max(depths, default=0) > MAX_NESTING:
        raise Refusal(f"This is nested more than {MAX_NESTING} deep, so it is not a save.")
    if _LONG_NUMBER.search(outline):
        raise Refusal(f"A number here has more than {MAX_DIGITS} digits.")


def check_size(size: int) -> None:
    """Refuse more bytes than a backup can have."""
    if size > MAX_BYTES:
        raise Refusal(f"A backup can be {MAX_BYTES // 1_000_000} MB at most.")


def read_json(data: bytes | str) -> Any:
    """Parse JSON, or refuse with a reason that a player can act on."""
    check_size(len(data))
    try:
        return json.loads(data, cls=_Decoder)
    except json.JSONDecodeError as error:
        raise Refusal(_fault(error)) from error
    except UnicodeDecodeError as error:
        raise Refusal(NOT_UNICODE) from error


def _fault(error: json.JSONDecodeError) -> str:
    text, rest = error.doc.strip(), error.doc[error.pos :]
    if not text:
        return "This is empty."
    if not text.startswith("{"):
        return "This is not a Tableside save."
    if rest.startswith(("“", "”")):
        return f"Line {error.lineno} has curly quotes, where a save needs straight ones."
    if error.msg.startswith("Unterminated") or not ("}" in rest or error.msg == "Extra data"):
        return f"This is cut short: it stops at line {error.lineno}, before its end."
    near = " ".join(error.doc[max(0, error.pos - 20) : error.pos + 20].split())
    near = "".join(letter for letter in near if letter.isprintable())
    return f"Something is missing or out of place at line {error.lineno}, near “{near}”."


def write_json(value: Any) -> str:
    """Write compact JSON, always the same text for the same value."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"), sort_keys=True)


def _number(text: str) -> int | float:
    """Parse a decimal, reading 12.0 as 12, since some tools write whole numbers so."""
    whole, _, fraction = text.partition(".")
    return int(whole) if set(fraction) == {"0"} else float(text)


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise Refusal(f"The field {key[:40]!r} is given twice.")
        found[key] = value
    return found
