"""Put an evening into words: to read aloud, to keep, and as Markdown."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from tableside.core.game import game_of
from tableside.core.words import listed, plural

from ..party import Party
from .journal import Evening
from .tonight import Fought, Moment, Tonight

_LONGEST = 50_000
# What is markup anywhere, what would make a link, and what is markup at the start of a line.
_MARKUP = re.compile(r"[\\`*_\[\]<>#|~&@$]|:(?=\S)|(?<=www)\.|^[-+=]")
_NUMBERED = re.compile(r"^(\d+)([.)])")


def evening(tonight: Tonight, party: Party, id: str, day: str, also: Sequence[str] = ()) -> Evening:
    """Write tonight up as a page of the journal. `also` has any rewards besides points."""
    awarded = party.table.awarded
    earners: dict[str, list[str]] = {}
    for hero in (c for c in party.among(awarded) if awarded[c.id]):
        earners.setdefault(f"{awarded[hero.id]} {game_of(hero).points}", []).append(hero.name)
    earned = [
        f"{listed(names)} earned {points}{' each' if len(names) > 1 else ''}."
        for points, names in earners.items()
    ]
    return Evening(
        id=id,
        day=day,
        title=tonight.title,
        words=tonight.words,
        fights=_lines(map(_fight, tonight.fights)),
        treasure=_lines(tonight.given),
        moments=_lines(_moments(tonight.moments)),
        rewards=_lines([*earned, *also]),
        began=tonight.began,
        length=length(tonight),
    )


def length(tonight: Tonight) -> int:
    """Count what has happened, to tell which of two records of an evening is the later."""
    return len(tonight.fights) + len(tonight.given) + len(tonight.moments)


def _lines(lines: Iterable[str]) -> str:
    return "\n".join(lines)[:_LONGEST]


def _fight(fight: Fought) -> str:
    """Tell of a fight as one would aloud: its grade says what the percentages would."""
    grade = f"{'an' if fight.grade == 'equal' else 'a'} {fight.grade} fight"
    if fight.is_partial and not fight.is_regraded:
        grade = f"at least {grade}"
    spent = listed(fight.cost.counted)
    cost = spent and f", which cost {'at least ' if fight.is_partial else ''}{spent}"
    return f"{fight.name}: {grade} of {plural(fight.rounds, 'round')}{cost}."


def _moments(moments: Sequence[Moment]) -> Iterator[str]:
    def times(count: int) -> str:
        return {1: "", 2: " twice"}.get(count, f" {count} times")

    for kind in ("fell", "cheated death", "died"):
        counts = Counter(m.who for m in moments if m.kind == kind and not m.friend)
        if kind == "fell":  # a death includes its fall
            counts -= Counter(moment.who for moment in moments if moment.kind == "died")
        yield from (f"{who} {kind}{times(count)}." for who, count in counts.items())
    yield from (f"{m.who} cheated death for {m.friend}." for m in moments if m.friend)
    for kind, deed in (
        ("natural 20", "rolled a natural 20 on"),
        ("luck", "spent luck to succeed with"),
    ):
        rolls: dict[str, Counter[str]] = {}
        for moment in moments:
            if moment.kind == kind:
                rolls.setdefault(moment.who, Counter())[moment.roll or "a roll"] += 1
        for who, counts in rolls.items():
            yield f"{who} {deed} {listed(roll + times(n) for roll, n in counts.items())}."


def markdown(evening: Evening) -> str:
    """Write a page of the journal as Markdown, escaping what the GM typed."""
    blocks = [f"# {_plain(evening.title or evening.date)}", evening.title and evening.date]
    for paragraph in re.split(r"\n\s*\n", evening.words.strip()):
        blocks.append("  \n".join(map(_plain, paragraph.splitlines())))
    for heading, lines in evening.sections:
        blocks += [f"## {heading}", "\n".join(f"- {_plain(line)}" for line in lines)]
    return "\n\n".join(filter(None, blocks)) + "\n"


def _plain(line: str) -> str:
    return _NUMBERED.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", " ".join(line.split())))
