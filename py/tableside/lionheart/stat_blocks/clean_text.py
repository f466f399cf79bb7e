"""Undo what PDFs, web pages and Markdown do to text."""

import re
from typing import NamedTuple

NUMBER = r"[-+]? ?[0-9]{1,3}(?![0-9])"
SIGNED = r"[-+] ?[0-9]{1,3}(?![0-9])"
BRACKETS = r"\(_*\)"
"""Matches a pair of brackets in `masked` text."""

_LONGEST_BRACKETS = 600
_LIGATURES = {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "ﬅ": "st", "ﬆ": "st"}
_PLAIN = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212\ufe63\uff0d", "-")
    | dict.fromkeys("×✕✖", "x")
    | dict.fromkeys("\n*†‡", " ")
    | {"\uff0b": "+", "\u2044": "/", "[": "(", "]": ")"}
)
_TIDYING = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"\r\n?|[\x0b\x0c\x85\u2028\u2029]", "\n"),
        (r"\xad\n|[\0-\x08\x0e-\x1f\x7f\xad\u200b-\u200f\u2060\ufeff\ud800-\udfff]", ""),
        (r"\[([^\[\]]{1,80})\]\([^()\s]{1,300}\)", r"\1"),
        (r"(?<=\w)(?:\*\*|__)(?=[\w+])|\||[-=_]{4,}", " "),
        (r"\*\*+|__+|`|\[/?[biu]\]", ""),
        (r"(?<![\w*)])([*_])(?=[\w+])([^*_]{1,200})(?<=\S)\1", r"\2"),
        (r"[^\S\n]+", " "),
        (r"(?m)^ ?(?:(?:[#>]{1,6} ?){1,3}|[-*•] (?=[A-Za-z])|[-=][-= ]{2,200}$)", ""),
        (r" ?\n[ \n]*", "\n"),
        # A PDF leaves a gap in or after a ligature, and a narrow column breaks a figure.
        (r"\b((?:[DdRr]e)?f)\s(?=l(?:[aeiou][a-z]|y)|i[a-z]{2})", r"\1"),
        (r"\b((?:[DdRr]e)?fl|fi)\s(?=[a-z])", r"\1"),
        (r"(?<=[0-9])\n(?=d[0-9])|(?<=[0-9]d)\n(?=[0-9])|(?<=/\+[0-9])\n(?=[0-9](?:/| \())", ""),
        (r"(?<=[A-Za-z])(?=DEFENSE|OFFENSE|STATISTICS)|  ", " "),
        (r"(?i)(defenses?|offense|statistics)(?=AC ?[0-9]|Spe?e?d|Str)", r"\1 "),
    )
]
_BROKEN_WORD = re.compile(r"(?<![A-Za-z])([A-Za-z]+)([-\u2010\u2011])\n(?=([A-Za-z]+))")
# Words whose hyphen is their own, and not a line's.
_BEFORE_A_HYPHEN = re.compile(r"(?i)flat|low|one|two|three|mind|all|self|off|will|constant|day")
_AFTER_A_HYPHEN = re.compile(
    r"like|based|handed|bladed|headed|sized|elf|orc|dragon|fiend|celestial|plate|[A-Z][a-z]+"
)
# A line that starts an entry of its own: "3/day—", "2nd (4/day)—" or "Poison (Ex)".
_NEW_ENTRY = re.compile(
    r"(?:Constant|At [Ww]ill|[0-9]+/[a-z]+|[0-9](?:st|nd|rd|th)?(?: \([^()]{1,20}\))?) ?-+ ?[a-z]"
    r"|[A-Z][^.()]{1,40} \((?:Ex|Su|Sp)\b"
)


class Pasted(NamedTuple):
    """Hold one text in three forms of the same length, so that a place in one is a place in all."""

    words: str
    """As it was written, less markup."""
    plain: str
    """On one line, with one kind of dash."""
    masked: str
    """`plain`, with whatever is in brackets hidden."""

    def lines(self, start: int, end: int) -> list[str]:
        """Return a stretch word for word, with the lines that were only wrapped joined again."""
        found: list[str] = []
        last = ""
        for line in self.words[start:end].strip(" \n,;").split("\n"):
            ends_a_paragraph = line[:1].isupper() and (last.endswith(".") or last[:2] == "XP")
            if last and not ends_a_paragraph and not _NEW_ENTRY.match(line.translate(_PLAIN)):
                found[-1] += f" {line}"
            else:
                found.append(line)
            last = line
        return [line.strip() for line in found if line.strip(" .:")]


def tidied(text: str) -> Pasted:
    """Return pasted text without its ligatures, markup and broken words."""
    words = text.translate(str.maketrans(_LIGATURES))
    for pattern, replacement in _TIDYING:
        words = pattern.sub(replacement, words)
    words = _BROKEN_WORD.sub(_mended, words).strip()
    plain = words.translate(_PLAIN)
    return Pasted(words, plain, masked(plain))


def masked(plain: str) -> str:
    """Hide what is in brackets. One that is never closed hides nothing."""
    letters, opened = list(plain), []
    for bracket in re.finditer(r"[()]", plain):
        if bracket[0] == "(":
            opened.append(bracket.end())
        elif opened and (length := bracket.start() - (start := opened.pop())) < _LONGEST_BRACKETS:
            letters[start : bracket.start()] = "_" * length
    return "".join(letters)


def pieces(plain: str, separator: str) -> list[str]:
    """Split at each `separator` outside brackets."""
    cuts = [end for found in re.finditer(separator, masked(plain)) for end in found.span()]
    ends = [0, *cuts, len(plain)]
    found = (plain[start:end].strip() for start, end in zip(ends[::2], ends[1::2], strict=True))
    return [piece for piece in found if piece]


def value(number: str) -> int:
    """Return the number that is written, whatever spaces and commas are in it."""
    return int(number.replace(" ", "").replace(",", ""))


def _mended(broken: re.Match[str]) -> str:
    before, hyphen, after = broken.groups()
    if before in ("Str", "Dex", "Con", "Int", "CMB", "CMD") and after[0].isupper():
        return broken[0]
    is_its_own = _BEFORE_A_HYPHEN.fullmatch(before) or _AFTER_A_HYPHEN.fullmatch(after)
    return before + hyphen if is_its_own else before
