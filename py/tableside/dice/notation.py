"""Reads dice text into a tree, or points at what is wrong with it."""

import re
from functools import lru_cache
from typing import NoReturn

from .errors import DiceError, NotationError
from .tree import Labelled, Operation, Pool, Selection, Term

MAX_LENGTH = 200
MAX_DICE = 1000
MAX_SIDES = 1000
MAX_NESTING = 20

_FULL_WIDTH = {code + 0xFEE0: chr(code).lower() for code in range(0x21, 0x7F)}
_CAPITALS = {code: chr(code).lower() for code in range(ord("A"), ord("Z") + 1)}
# One character for one, so that positions in errors match what was typed.
_PLAIN = _FULL_WIDTH | _CAPITALS | str.maketrans("−–×÷", "--*/")

_SUCCESSES = "Rollers disagree on counting successes. Roll the dice and count the faces."
_HINTS = {
    "r": "Rollers disagree on a bare “r”. To reroll a 1 once, write ro1.",
    "d": "To drop dice write dl or dh, as in 4d6dl1. To add dice put + between them.",
    "x": "To multiply, write * or ×.",
    ".": "Only whole numbers work. For a half, write /2.",
    ")": "This bracket closes nothing.",
    ">": _SUCCESSES,
    "<": _SUCCESSES,
    "=": _SUCCESSES,
}


@lru_cache(maxsize=256)
def parse(text: str) -> Term:
    """The tree for `text`. Raises DiceError unless every character is understood."""
    if len(text) > MAX_LENGTH:
        raise DiceError(f"Dice text can be {MAX_LENGTH} characters long; this is {len(text):,}.")
    return _Reader(text).read()


class _Reader:
    def __init__(self, text: str) -> None:
        self.text = text
        self.plain = text.translate(_PLAIN)
        self.position = 0
        self.dice = 0
        self.depth = 0

    def read(self) -> Term:
        self.take("/roll|/r")
        if not self.peek():
            raise DiceError("Type some dice, such as 2d6 + 3.")
        term = self.sum()
        if self.peek():
            self.unexpected("Put +, −, × or / before this, or a label in [square brackets].")
        return term

    def sum(self) -> Term:
        term = self.product()
        while symbol := self.take("[-+]"):
            term = Operation(symbol, term, self.product())
        return term

    def product(self) -> Term:
        term = self.signed()
        while symbol := self.take("[*/]"):
            start = self.position
            term = Operation(symbol, term, self.signed())
            if symbol == "/" and term.right == 0:
                self.fail("Nothing can be divided by zero.", start)
        return term

    def signed(self) -> Term:
        negative = False
        while sign := self.take("[-+]"):
            negative ^= sign == "-"
        term = self.labelled(self.atom())
        return Operation("*", -1, term) if negative else term

    def labelled(self, term: Term) -> Term:
        if self.peek() != "[":
            return term
        start, end = self.position, self.plain.find("]", self.position)
        if end < 0:
            self.fail("This label needs a closing ].")
        label = " ".join(self.text[start + 1 : end].split())
        if not label:
            self.fail("This label is empty.")
        self.position = end + 1
        return Labelled(label, term)

    def atom(self) -> Term:
        if self.peek() == "(":
            return self.bracket()
        start = self.position
        number = self.number()
        if self.take("d"):
            return self.pool(start, 1 if number is None else number)
        if number is None:
            self.fail("A number or dice such as 2d6 should come here.")
        return number

    def bracket(self) -> Term:
        start = self.position
        self.depth += 1
        if self.depth > MAX_NESTING:
            self.fail(f"Brackets can go {MAX_NESTING} deep.")
        self.position += 1
        term = self.sum()
        if not self.peek():
            self.fail("This bracket is never closed.", start)
        if not self.take(r"\)"):
            self.unexpected("Put +, −, × or / before this, or close the bracket.")
        self.depth -= 1
        return term

    def pool(self, start: int, size: int) -> Pool:
        sides = 100 if self.take("%") else self.number()
        if sides is None:
            self.fail("Say how many sides the die has, as in d20.")
        if not 1 <= sides <= MAX_SIDES:
            self.fail(f"A die has from 1 to {MAX_SIDES:,} sides.", start)
        if size == 0:
            self.fail("Roll at least one die.", start)
        self.dice += size
        if self.dice > MAX_DICE:
            self.fail(f"One roll can hold {MAX_DICE:,} dice.", start)
        pool = Pool(start, size, sides)
        while self.peek():
            place = self.position
            if self.take("!"):
                pool = self.exploding(pool, place)
            elif self.take(r"r\s*o"):
                pool = self.rerolling(pool, place)
            elif word := self.take(r"[kd]\s*[hl]|k"):
                pool = self.selecting(pool, place, word)
            else:
                break
        return pool

    def exploding(self, pool: Pool, place: int) -> Pool:
        if pool.explodes:
            self.fail("One ! is enough to make dice explode.", place)
        if pool.sides == 1:
            self.fail("A d1 would explode for ever.", place)
        return pool._replace(explodes=True)

    def rerolling(self, pool: Pool, place: int) -> Pool:
        face = self.number()
        if face is None or not 1 <= face <= pool.sides:
            self.fail(f"Name the face to reroll, from ro1 to ro{pool.sides}.", place)
        if pool.reroll is not None:
            self.fail("Dice can reroll one face only.", place)
        return pool._replace(reroll=face)

    def selecting(self, pool: Pool, place: int, word: str) -> Pool:
        number = self.number()
        chosen = Selection(word[0] == "k", word[-1] != "l", 1 if number is None else number)
        left = pool.size
        for earlier in pool.selections:
            left = earlier.number if earlier.keep else left - earlier.number
        if chosen.number > left:
            verb = "keep" if chosen.keep else "drop"
            self.fail(f"You cannot {verb} {chosen.number} dice out of {left}.", place)
        return pool._replace(selections=(*pool.selections, chosen))

    def number(self) -> int | None:
        digits = self.take("[0-9]+")
        return int(digits) if digits else None

    def peek(self) -> str:
        """The next character that is not a space, or "" at the end."""
        while self.plain[self.position : self.position + 1].isspace():
            self.position += 1
        return self.plain[self.position : self.position + 1]

    def take(self, pattern: str) -> str:
        self.peek()
        found = re.compile(pattern).match(self.plain, self.position)
        if found is None:
            return ""
        self.position = found.end()
        return found.group()

    def unexpected(self, otherwise: str) -> NoReturn:
        self.fail(_HINTS.get(self.peek(), otherwise))

    def fail(self, reason: str, position: int | None = None) -> NoReturn:
        raise NotationError(reason, self.text, self.position if position is None else position)
