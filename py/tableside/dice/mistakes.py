"""Catch dice text that can be read, but that no one who typed it can have meant."""

import re
from functools import lru_cache

from .errors import NotationError
from .notation import parse
from .tree import pools

_RANGE = r"/\s*1[0-9]\s*[-−–]"
_SMALL_BONUS = r"[-−–+]\s*1?[0-9]\s*/"  # which a lone /20 would always make 0
_THREAT_RANGE = re.compile(rf"(?:{_RANGE}|{_SMALL_BONUS})\s*20(?![0-9]|\s*[dD][0-9%])")
_LABEL = re.compile(r"\[[^\[\]]*\]")


@lru_cache(maxsize=256)
def check(text: str) -> None:
    """Raise DiceError unless `text` is fit to roll."""
    for pool in pools(parse(text)):
        left = pool.size
        for keep, _, number in pool.selections:
            left = number if keep else left - number
            if not left and (keep or not pool.explodes):
                hint = "This leaves none of these dice. Roll more than you drop, as in 4d6dl1."
                raise NotationError(hint, text, pool.position)
    sums = _LABEL.sub(lambda label: " " * len(label[0]), text).partition("#")[0]
    if found := _THREAT_RANGE.search(sums):
        hint = "This looks like a critical range, which would divide the roll. Leave it out."
        raise NotationError(hint, text, sums.index("/", found.start()))
