"""Work out formulas of a level or a score: "(level+1)/2", or in dice "1d8+{level, at most 5}".

The arithmetic is that of dice notation, so division rounds down.
"""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Annotated

from tableside import dice

from .limits import Text
from .refusal import Refusal
from .words import signed

Figure = Callable[[str], int]
"""What a word of a formula, in small letters, stands for."""

_WORD = re.compile("[a-z]+")
_LIMIT = re.compile(r", *at (most|least) *([-+]?[0-9]{1,3}) *")
_BRACES = re.compile(r"\{([^{}]*)\}")
_NO_DICE = re.compile(r"(?<![0-9])0d[0-9]+")
_LARGEST = 999
_HIGH_LEVEL = 100  # by which a formula with a limit has reached it


def value(formula: str, figure: Figure) -> int:
    """Work out a formula. `figure` gives the number that each of its words stands for."""
    formula = formula.lower()
    number = _worked_out(_WORD.sub(lambda word: f"({figure(word[0])})", _LIMIT.sub("", formula)))
    for side, limit in _LIMIT.findall(formula):
        number = (min if side == "most" else max)(number, int(limit))
    return max(-_LARGEST, min(number, _LARGEST))


def behind(figure: Figure, levels: int) -> Figure:
    """Return `figure` with the level so much lower, but at least 1."""
    if not levels:
        return figure
    return lambda word: max(1, figure(word) - levels) if word == "level" else figure(word)


def filled(template: str, figure: Figure) -> str:
    """Return dice text with each formula in braces worked out."""

    def number(found: re.Match[str]) -> str:
        counts_dice = template[found.end() :].startswith("d")
        return str(max(value(found[1], figure), 0 if counts_dice else -_LARGEST))

    return _NO_DICE.sub("0", _BRACES.sub(number, template)).replace("+-", "-")


def words_in(formula: str = "", template: str = "") -> set[str]:
    """Return the words that a formula and a dice `template` use."""
    every = " ".join([formula, *_BRACES.findall(template)]).lower()
    return set(_WORD.findall(_LIMIT.sub(" ", every)))


def spoken(template: str, lowest: int = 1) -> str:
    """Put dice with formulas into words, for a list in which no level is known.

    From the `lowest` level 5, "{level, at most 10}d6" is "5d6 (growing with level to 10d6)".
    """
    if words_in(template=template) - {"level"}:
        return _BRACES.sub(lambda found: f"({_with_modifiers(found[1])})", template)
    return _growth(lambda figure: filled(template, figure), lowest)


def spoken_bonus(formula: str, amount: int = 0) -> str:
    """Put `amount` plus a formula into words, such as "+2 (growing with level to +5)"."""
    if words_in(formula) - {"level"}:
        return f"{signed(amount) if amount else ''}+{_with_modifiers(formula)}"
    return _growth(lambda figure: signed(amount + value(formula, figure)), 1)


def _growth(written: Callable[[Figure], str], lowest: int) -> str:
    def at(level: int) -> str:
        return written(lambda word: level)

    first, last = at(lowest), at(_HIGH_LEVEL)
    if last != at(2 * _HIGH_LEVEL):
        return f"{first} (growing with level)"
    return first if first == last else f"{first} (growing with level to {last})"


def _with_modifiers(formula: str) -> str:
    """Reword a formula of scores: "Cha, at least 0" is "Cha modifier (at least 0)"."""
    limits = ", ".join(f"at {side} {limit}" for side, limit in _LIMIT.findall(formula))
    sum_ = re.sub(r"(?i)\b(?!level\b)[a-z]+", r"\g<0> modifier", _LIMIT.sub("", formula))
    return f"{sum_} ({limits})" if limits else sum_


@lru_cache(maxsize=256)
def _worked_out(sum_: str) -> int:
    return dice.roll(sum_, dice.Given([])).total


def _formula(label: str, formula: str) -> None:
    try:
        if re.search(r"/(?! *[1-9])", formula):  # so that no one's figures can divide by 0
            raise Refusal(f"{label} can divide only by a plain number.")
        if formula:
            value(formula, lambda word: 1)
    except dice.DiceError as error:
        raise Refusal(f"{label} must be a sum such as “3 + level/2, at most 10”.") from error


def _template(label: str, template: str) -> None:
    for formula in _BRACES.findall(template):
        _formula(label, formula or "?")
    if re.search(r"(?i)[0-9} ]d ?\{|^d\{|/ *\{", template):
        raise Refusal(f"{label}: a formula can count dice or add to them, and no more.")
    try:
        if template:
            dice.parse(_BRACES.sub("1", template))
    except dice.DiceError as error:
        raise Refusal(f"{label}: {error}") from error


Formula = Annotated[str, Text(80), _formula]
GrowingDice = Annotated[str, Text(200), _template]
