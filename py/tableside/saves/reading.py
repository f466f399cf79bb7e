"""JSON from outside, read within limits."""

import json
import re
from itertools import accumulate
from typing import Any

from tableside.core.refusal import Refusal

MAX_BYTES = 20_000_000
MAX_NESTING = 20
MAX_DIGITS = 20

_ALL_BUT_BRACKETS = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]+', re.DOTALL)


class _Decoder(json.JSONDecoder):
    def __init__(self) -> None:
        super().__init__(parse_int=_whole_number, parse_float=_number, object_pairs_hook=_object)

    def decode(self, s: str, *args: Any) -> Any:
        # Deep nesting overflows the browser's own stack, which no handler can catch.
        depths = accumulate(1 if b in "[{" else -1 for b in _ALL_BUT_BRACKETS.sub("", s))
        if max(depths, default=0) > MAX_NESTING:
            raise Refusal(f"This is nested more than {MAX_NESTING} deep, so it is not a save.")
        return super().decode(s)


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise Refusal(f"A backup can be {MAX_BYTES // 1_000_000} MB at most.")


def read_json(data: bytes | str) -> Any:
    check_size(len(data))
    try:
        return json.loads(data, cls=_Decoder)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise Refusal(f"This is cut short or is not JSON: {error.msg} ({place}).") from error
    except UnicodeDecodeError as error:
        raise Refusal("This is not Unicode text. Save the file again as UTF-8.") from error


def write_json(value: Any) -> str:
    """Compact, and always the same text for the same value."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"), sort_keys=True)


def _whole_number(digits: str) -> int:
    if len(digits) > MAX_DIGITS:
        raise Refusal(f"A number here has more than {MAX_DIGITS} digits.")
    return int(digits)


def _number(text: str) -> int | float:
    """Some tools write 12 back as 12.0."""
    whole, _, fraction = text.partition(".")
    return _whole_number(whole) if set(fraction) == {"0"} else float(text)


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise Refusal(f"The field {key[:40]!r} is given twice.")
        found[key] = value
    return found
