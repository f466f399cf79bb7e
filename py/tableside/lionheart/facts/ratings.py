"""Read and write a creature's challenge rating, which is a whole number or a fraction."""

import re

from tableside.core.refusal import Refusal


def parse(text: str) -> float | None:
    """Return the rating that "4", "1/2" or "0.5" stands for, or None for no text."""
    if not text.strip():
        return None
    found = re.fullmatch(r"([0-9]{1,2}(?:\.[0-9]{1,3})?)(?: ?/ ?([1-9]))?", text.strip())
    if not found or float(found[1]) > 99:
        raise Refusal("A CR is a number such as 4, or a fraction such as 1/2.")
    return round(float(found[1]) / int(found[2] or 1), 3)


def written(rating: float | None) -> str:
    """Write a rating as a stat block does, or return "" for none."""
    if rating is None:
        return ""
    return f"1/{round(1 / rating)}" if 0 < rating <= 0.5 else f"{rating:g}"
