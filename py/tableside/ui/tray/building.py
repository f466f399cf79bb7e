"""Dice text built by tapping."""

import re

_LAST_NUMBER = re.compile(r"\s*([-+−])\s*([0-9]{1,9})$")


def with_die(text: str, sides: int) -> str:
    """Adds a die, to the last term of dice if that is of the same size."""
    dice, bonus = _split(text)
    if same := re.search(rf"(?:^|(?<=\+))(\s*)([0-9]{{0,4}})d{sides}$", dice, re.IGNORECASE):
        return _joined(f"{dice[: same.end(1)]}{int(same[2] or 1) + 1}d{sides}", bonus)
    return _joined(f"{dice} + 1d{sides}" if dice else f"1d{sides}", bonus)


def with_bonus(text: str, change: int) -> str:
    dice, bonus = _split(text)
    return _joined(dice, bonus + change)


def with_suffix(text: str, suffix: str) -> str:
    dice, bonus = _split(text)
    return _joined(dice + suffix, bonus)


def _split(text: str) -> tuple[str, int]:
    text = text.strip()
    found = _LAST_NUMBER.search(text)
    if not found or text[: found.start()].endswith(tuple("*/×+-−")):
        return text, 0
    return text[: found.start()], int(found[2]) * (1 if found[1] == "+" else -1)


def _joined(dice: str, bonus: int) -> str:
    return f"{dice} {'+' if bonus > 0 else '−'} {abs(bonus)}".strip() if bonus else dice
