"""Split a roll's total by its labels, as in 1d4 + 3[fire]."""

from collections.abc import Iterator

from .errors import DiceError
from .notation import parse
from .roller import Roll, total_of
from .tree import Labelled, Operation, Term, walk


def label_totals(roll: Roll) -> dict[str, int]:
    """Return the total under each label, in lower case; "" holds what has none."""
    totals: dict[str, int] = {}
    for label, sign, term in _addends(parse(roll.text), 1):
        totals[label] = totals.get(label, 0) + sign * total_of(term, roll.dice)
    return totals


def _addends(term: Term, sign: int) -> Iterator[tuple[str, int, Term]]:
    if _is_sum(term):
        assert isinstance(term, Operation)
        yield from _addends(term.left, sign)
        yield from _addends(term.right, sign if term.symbol == "+" else -sign)
        return
    labels = {part.label.casefold() for part in walk(term) if isinstance(part, Labelled)}
    if len(labels) > 1 or (labels and _mixes(term)):
        raise DiceError("Give each label a term of its own, as in 2×1d4 + 6[fire].")
    yield next(iter(labels), ""), sign, term


def _is_sum(term: Term) -> bool:
    return isinstance(term, Operation) and term.symbol in "+-"


def _mixes(term: Term) -> bool:
    """Tell whether a product holds a sum with a label inside it."""
    if not isinstance(term, Operation):
        return False
    if _is_sum(term):
        return any(isinstance(part, Labelled) for part in walk(term))
    return _mixes(term.left) or _mixes(term.right)
