"""Read dice text into a tree, or point at what is wrong with it."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import NamedTuple, NoReturn

from .errors import DiceError, NotationError
from .tree import Labelled, Operation, Pool, Selection, Term, pools, walk
from .words import EDGE, SIGNED, SUCCESSES, WORD_END, fault_in_comment, fault_in_title

MAX_LENGTH = 200
MAX_DICE = 1000
MAX_SIDES = 1000
MAX_NESTING = 20

_FULL_WIDTH = {code + 0xFEE0: chr(code).lower() for code in range(0x21, 0x7F)}
_CAPITALS = {code: chr(code).lower() for code in range(ord("A"), ord("Z") + 1)}
# One character for one, so that positions in errors match what was typed.
_PLAIN = _FULL_WIDTH | _CAPITALS | str.maketrans("−–×÷", "--*/")

_COMMAND = "[/!]r(?:oll)?"
_MODIFIER = r"r\s*o|[kd]\s*[hl]|k"
# Modifiers can run together, as in "khro1", but the "ro" of "Rope" is not one.
_NO_WORD = rf"(?=(?:\s*(?:{_MODIFIER}))*d?{WORD_END})"
_PLUS_OR_MINUS = rf"(?:plus|minus){WORD_END}"
_TIMES = r"x(?=\s*(?:[0-9(]|d[0-9%]))"
_EDGE = rf"(?:(?:with|at)\s+)?(?:{EDGE}(?![\w'’]|-[^\W\d_]{{2}})|\(\s*{EDGE}\s*\))"
# Words run up to an operator. The hyphen of "Two-handed" is not one.
_WORDS = (
    rf"(?:(?!(?<!\w)(?:{_PLUS_OR_MINUS}|{_EDGE}))"
    r"(?:[^-+*/()\[\]#]|(?<=\w)[-/](?=[^\W\d_])(?!d[0-9%])|\([^()]*\)))+"
)

_HINTS = {
    ".": "Only whole numbers work. For a half, write /2.",
    ")": "This bracket closes nothing.",
    "!": "To make dice explode, put ! straight after them, as in 3d6! + 2.",
    ">": SUCCESSES,
    "<": SUCCESSES,
    "=": SUCCESSES,
}


class Layout(NamedTuple):
    """Hold what dice text means and where its parts lie, for a program that edits it."""

    term: Term
    ends: Mapping[int, int]  # where each pool's text ends, by its position
    edge: slice | None  # the word for advantage or disadvantage
    title: int  # where the closing words and the comment begin


def parse(text: str) -> Term:
    """Return the tree for `text`. Raises DiceError unless every character is understood."""
    return layout(text).term


@lru_cache(maxsize=256)
def layout(text: str) -> Layout:
    """Parse dice text, and return its tree with the positions of its parts."""
    if len(text) > MAX_LENGTH:
        raise DiceError(f"Dice text can be {MAX_LENGTH} characters long; this is {len(text):,}.")
    return _Reader(text).read()


def _swapped(term: Term, old: Pool, new: Pool) -> Term:
    if isinstance(term, Operation):
        return Operation(term.symbol, _swapped(term.left, old, new), _swapped(term.right, old, new))
    if isinstance(term, Labelled):
        return Labelled(term.label, _swapped(term.term, old, new))
    return new if term == old else term


class _Reader:
    """Parse dice text by recursive descent."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.plain = text.translate(_PLAIN)
        self.position = 0
        self.dice = 0
        self.depth = 0
        self.ends: dict[int, int] = {}
        self.edge: slice | None = None
        self.title = 0

    def read(self) -> Layout:
        """Read the whole text."""
        self.take(_COMMAND)
        if not self.peek():
            raise DiceError("Type some dice, such as 2d6 + 3.")
        term = self.sum()
        if self.take("#"):
            self.check(fault_in_comment, self.position, len(self.text))
        elif self.peek():
            self.unexpected("Put +, −, × or / before this, or # if it is only a note.")
        return Layout(self.with_edge(term), self.ends, self.edge, self.title)

    def with_edge(self, term: Term) -> Term:
        """Apply any advantage or disadvantage to the term's one d20."""
        if self.edge is None:
            return term
        d20s = [pool for pool in pools(term) if pool.sides == 20]
        if [(pool.size, pool.explodes, pool.selections) for pool in d20s] != [(1, False, ())]:
            self.fail(
                "Advantage and disadvantage need one plain d20, as in 1d20 + 5 adv. "
                "For other dice, write kh or kl, as in 2d6kh1.",
                self.edge.start,
            )
        self.count(1, self.edge.start)
        kept = Selection(keep=True, highest="dis" not in self.plain[self.edge], number=1)
        return _swapped(term, d20s[0], d20s[0]._replace(size=2, selections=(kept,)))

    def sum(self) -> Term:
        """Read terms joined by + or −."""
        term = self.product()
        while symbol := self.take(f"[-+]|{_PLUS_OR_MINUS}"):
            term = Operation("+" if symbol in ("+", "plus") else "-", term, self.product())
        return term

    def product(self) -> Term:
        """Read terms joined by × or /."""
        term = self.signed()
        while symbol := self.take(f"[*/]|{_TIMES}"):
            start = self.position
            term = Operation("/" if symbol == "/" else "*", term, self.signed())
            if symbol == "/" and term.right == 0:
                self.fail("Nothing can be divided by zero.", start)
        return term

    def signed(self) -> Term:
        """Read one term, with any signs before it and any label after it."""
        negative = False
        while sign := self.take("[-+]"):
            negative ^= sign == "-"
        term = self.named(self.labelled(self.atom()))
        return Operation("*", -1, term) if negative else term

    def labelled(self, term: Term) -> Term:
        """Read any label in square brackets after `term`."""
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

    def named(self, term: Term) -> Term:
        """Read any words after `term` as its label, or if it has one as the roll's title."""
        self.title = len(self.plain[: self.position].rstrip())
        label = " ".join(self.words().split()).strip(" ,.:;")
        if not label:
            return term
        has_label = any(isinstance(part, Labelled) for part in walk(term))
        if self.sees(r"[-+][0-9]+(?![0-9]|\s*d\s*[0-9%])"):  # "Longsword +1"
            self.fail(SIGNED)
        if self.sees(f"[-+*/]|{_PLUS_OR_MINUS}") and (has_label or re.search(r"\d", label)):
            self.fail("Put this before the words, so that the title comes last.")
        return term if has_label else Labelled(label, term)

    def words(self) -> str:
        """Read the words that come next, setting aside any for advantage or disadvantage."""
        words = ""
        while self.peek():
            start = self.position
            if self.take(_EDGE):
                if self.edge or re.search(r"\b(no|not|without)\s*$", self.plain[:start]):
                    self.fail("Say adv or dis once, or leave it out for a plain roll.", start)
                self.edge = slice(start, self.position)
            elif self.at_a_word() and self.take(_WORDS):
                self.check(fault_in_title, start, self.position)
                if self.plain[start - 1] in "0123456789%!" or self.plain[start - 1].isalpha():
                    self.fail(
                        "This is not dice notation. If it is a label, put a space first.", start
                    )
                words += self.text[start : self.position]
            else:
                break
        return words

    def at_a_word(self) -> bool:
        """Tell whether a word comes next, and not an x that multiplies."""
        return self.peek().isalpha() and not self.sees(_TIMES)

    def atom(self) -> Term:
        """Read a number, a pool of dice, or a sum in brackets."""
        self.peek()
        start = self.position
        if self.take(r"\("):
            return self.bracket(start, r"\)")
        if self.take(rf"\[\[(?:\s*{_COMMAND})?"):
            return self.bracket(start, r"\]\]")
        number = self.number()
        if self.take(f"d{WORD_END}"):
            return self.pool(start, 1 if number is None else number)
        if number is None:
            self.fail("A number or dice such as 2d6 should come here.")
        return number

    def bracket(self, start: int, closing: str) -> Term:
        """Read the sum in a bracket that opened at `start`, up to the pattern `closing`."""
        self.depth += 1
        if self.depth > MAX_NESTING:
            self.fail(f"Brackets can go {MAX_NESTING} deep.", start)
        term = self.sum()
        if not self.peek():
            self.fail("This bracket is never closed.", start)
        if not self.take(closing):
            self.unexpected("Put +, −, × or / before this, or close the bracket.")
        self.depth -= 1
        return term

    def pool(self, start: int, size: int) -> Pool:
        """Read the sides and modifiers of `size` dice, whose text began at `start`."""
        sides = 100 if self.take("%") else self.number()
        if sides is None:
            self.fail("Say how many sides the die has, as in d20.")
        if not 1 <= sides <= MAX_SIDES:
            self.fail(f"A die has from 1 to {MAX_SIDES:,} sides.", start)
        if size == 0:
            self.fail("Roll at least one die.", start)
        self.count(size, start)
        pool = Pool(start, size, sides)
        while self.peek():
            place = self.position
            joined = not self.plain[place - 1].isspace()
            if self.take("!"):
                pool = self.exploding(pool, place)
            elif self.take(rf"r\s*o{_NO_WORD}"):
                pool = self.rerolling(pool, place)
            elif word := self.take(rf"(?:[kd]\s*[hl]|k){_NO_WORD}"):
                pool = self.selecting(pool, place, word)
            elif joined and self.take(f"d{WORD_END}"):
                pool = self.selecting(pool, place, "dl")
            else:
                self.refuse_exploding_x(pool, joined)
                break
        self.ends[start] = len(self.plain[: self.position].rstrip())
        return pool

    def count(self, dice: int, place: int) -> None:
        """Count more dice towards the limit. `place` is the position to blame."""
        self.dice += dice
        if self.dice > MAX_DICE:
            self.fail(f"One roll can hold {MAX_DICE:,} dice.", place)

    def refuse_exploding_x(self, pool: Pool, joined: bool) -> None:
        """Fail on an x that might mean "explode". `joined` says that no space precedes it.

        In Foundry, 1d6x explodes, and so does 1d6x5 on a 5. No d4 shows the 10 of 2d4x10.
        """
        face = self.sees(r"x\s*([0-9]+)")
        if self.sees(r"x\s*(?:$|[-+<>=)\]#])(?![^\W\d_]{2})") or (
            joined and face and int(face[1]) <= pool.sides
        ):
            dice = f"{pool.size}d{pool.sides}"
            self.fail(
                f"Rollers disagree on this “x”. To explode, write {dice}!. "
                f"To multiply, write {dice} × {face[1] if face else 2}."
            )

    def exploding(self, pool: Pool, place: int) -> Pool:
        """Make a pool explode, for the ! at `place`."""
        if pool.explodes:
            self.fail("One ! is enough to make dice explode.", place)
        if pool.sides == 1:
            self.fail("A d1 would explode for ever.", place)
        return pool._replace(explodes=True)

    def rerolling(self, pool: Pool, place: int) -> Pool:
        """Read the face that a pool rerolls, for the ro at `place`."""
        if self.sees("[<>]"):
            self.fail(
                "Rollers disagree on whether < and > include the number itself. "
                "Dice here can reroll one face: for 1s, write ro1.",
                place,
            )
        face = self.number()
        if face is None or not 1 <= face <= pool.sides:
            self.fail(f"Name the face to reroll, from ro1 to ro{pool.sides}.", place)
        if pool.reroll is not None:
            self.fail("Dice can reroll one face only.", place)
        return pool._replace(reroll=face)

    def selecting(self, pool: Pool, place: int, word: str) -> Pool:
        """Read how many dice a pool keeps or drops, for a `word` such as kh at `place`."""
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
        """Read a whole number, or return None if none comes next."""
        digits = self.take("[0-9]+")
        return int(digits) if digits else None

    def peek(self) -> str:
        """Skip spaces, and return the next character, or "" at the end."""
        while self.plain[self.position : self.position + 1].isspace():
            self.position += 1
        return self.plain[self.position : self.position + 1]

    def sees(self, pattern: str) -> re.Match[str] | None:
        """Match `pattern` against what comes next, without moving past it."""
        self.peek()
        return re.compile(pattern).match(self.plain, self.position)

    def take(self, pattern: str) -> str:
        """Move past `pattern` and return its text, or return "" if it does not come next."""
        found = self.sees(pattern)
        if found is None:
            return ""
        self.position = found.end()
        return found.group()

    def check(
        self, fault_in: Callable[[str], tuple[int, str] | None], start: int, end: int
    ) -> None:
        """Fail if `fault_in` finds a fault in the text from `start` to `end`."""
        if fault := fault_in(self.plain[start:end]):
            self.fail(fault[1], start + fault[0])

    def unexpected(self, otherwise: str) -> NoReturn:
        """Fail with the hint for the next character, or with `otherwise` if it has none."""
        self.fail(_HINTS.get(self.peek(), otherwise))

    def fail(self, reason: str, position: int | None = None) -> NoReturn:
        """Raise a NotationError at `position`, which is by default the current one."""
        raise NotationError(reason, self.text, self.position if position is None else position)
