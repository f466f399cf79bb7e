"""Build dice text by tapping. A tap changes the dice, and leaves a title or comment last."""

import re
from typing import NamedTuple

from tableside import dice
from tableside.core.refusal import Refusal
from tableside.dice.notation import layout
from tableside.dice.tree import Labelled, Operation, Pool, Selection, Term, pools

_BONUS = re.compile(r"(?:^|\s*([-+−]))\s*([0-9]+)$")


class _Parts(NamedTuple):
    """Hold dice text as its dice, its closing bonus and its title."""

    dice: str
    bonus: int
    title: str

    def joined(self) -> str:
        """Join the parts back into dice text."""
        bonus = f"{'+' if self.bonus > 0 else '−'} {abs(self.bonus)}" if self.bonus else ""
        roll = f"{self.dice} {bonus}".strip() or ("0" if self.title else "")
        text = f"{roll} {self.title}".strip()
        if text:
            dice.parse(text)  # a tap past a limit is refused, and the text stays as it was
        return text


def with_die(text: str, sides: int) -> str:
    """Add a die, to the last term of dice if that is of the same size."""
    parts = _split(text)
    last = _last_addend(dice.parse(parts.dice)) if parts.dice else None
    if isinstance(last, Pool) and last.sides == sides:
        return _rewritten(parts, last._replace(size=last.size + 1))
    return parts._replace(dice=f"{parts.dice} + 1d{sides}" if parts.dice else f"1d{sides}").joined()


def with_bonus(text: str, change: int) -> str:
    """Add `change` to the bonus at the end of the dice."""
    parts = _split(text)
    return parts._replace(bonus=parts.bonus + change).joined()


def with_suffix(text: str, suffix: str) -> str:
    """Give the last dice `suffix`. A way of keeping dice replaces the one before it."""
    parts = _split(text)
    thrown = pools(dice.parse(parts.dice)) if parts.dice else []
    if not thrown:
        raise Refusal("Add some dice first.")
    last, [tapped] = thrown[-1], pools(dice.parse(f"2d6{suffix}"))
    if tapped.explodes:
        return _rewritten(parts, last._replace(explodes=True))
    [chosen] = tapped.selections
    if not chosen.keep:
        dropped = sum(s.number for s in last.selections if not s.keep and not s.highest)
        chosen = chosen._replace(number=dropped + 1)
        if chosen.number >= last.size:
            raise Refusal(f"That would drop the last d{last.sides}. Add another first.")
    return _rewritten(parts, last._replace(selections=(chosen,)))


def _split(text: str) -> _Parts:
    """Split dice text into its dice, its closing bonus and its title."""
    text = text.strip() if "#" in text else text.strip().rstrip("+ ")  # "2d6 +" awaits a tap
    if not text:
        return _Parts("", 0, "")
    text = _without_edge(text)
    title = layout(text).title
    roll, words = text[:title], text[title:].strip()
    found = _BONUS.search(roll)
    if found and _stands_alone(before := roll[: found.start()]):
        return _Parts(before, int(found[2]) * (-1 if found[1] in ("-", "−") else 1), words)
    return _Parts(roll, 0, words)


def _stands_alone(text: str) -> bool:
    """Tell whether a number after `text` is a bonus, as the 2 of "d6 * -2" is not."""
    try:
        dice.parse(text or "0")
    except dice.DiceError:
        return False
    return True


def _without_edge(text: str) -> str:
    """Spell "1d20 adv" as "2d20kh1", which further taps can change."""
    term, ends, edge, _ = layout(text)
    if edge is None:
        return text
    [d20] = [pool for pool in pools(term) if pool.sides == 20]
    word = (len(text[: edge.start].rstrip(" ,")), edge.stop, "")
    # The later edit goes first, so that the other's place holds.
    edits = sorted([word, (d20.position, ends[d20.position], _written(d20))], reverse=True)
    for start, stop, new in edits:
        text = text[:start] + new + text[stop:]
    return text


def _last_addend(term: Term) -> Term:
    """Return the last term of a sum, without its label."""
    if isinstance(term, Operation) and term.symbol == "+":
        term = term.right
    return term.term if isinstance(term, Labelled) else term


def _rewritten(parts: _Parts, pool: Pool) -> str:
    """Return the text with `pool` in the place of the dice that stood there."""
    before, after = (
        parts.dice[: pool.position],
        parts.dice[layout(parts.dice).ends[pool.position] :],
    )
    return parts._replace(dice=before + _written(pool) + after).joined()


def _written(pool: Pool) -> str:
    """Write a pool of dice as text."""
    reroll, explode = f"ro{pool.reroll}" if pool.reroll else "", "!" if pool.explodes else ""
    return f"{pool.size}d{pool.sides}{reroll}{explode}{''.join(map(_selection, pool.selections))}"


def _selection(chosen: Selection) -> str:
    """Write which dice are kept or dropped, such as "kh1"."""
    return f"{'k' if chosen.keep else 'd'}{'h' if chosen.highest else 'l'}{chosen.number}"
