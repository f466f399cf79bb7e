"""Put a forecast in words, no more exact than its number of fights supports."""

from collections.abc import Sequence
from math import sqrt

from tableside.core.words import capital, listed, plural
from tableside.table import costs

from .figures import Forecast
from .one_fight import MOST_ROUNDS

_ANY_OF = (2, 3, 4, 5, 10, 20)
_ONE_OF = (6, 7, 8, 12, 15, 25, 30, 40, 50, 100, 200)
_SEEN_OFTEN_ENOUGH = 5
_WORTH_SAYING = 1 / 20
_WORTH_A_WARNING = 1 / 4  # a chance of a fall that tells more than the HP used


def fraction(chance: float, fights: int) -> tuple[int, int]:
    """Return the simplest fraction within sampling error, or else the nearest."""
    simple = [(times, of) for of in _ANY_OF for times in range(1, of)]
    simple += [(times, of) for of in _ONE_OF for times in (1, of - 1)]
    supported = [(times, of) for times, of in simple if of * _SEEN_OFTEN_ENOUGH <= max(10, fights)]
    error = sqrt(chance * (1 - chance) / fights)
    return min(
        [(0, 1), (1, 1), *supported],
        key=lambda pair: (max(error, abs(pair[0] / pair[1] - chance)), pair[1]),
    )


def often(chance: float, fights: int, *, briefly: bool = False) -> str:
    """Word a chance, such as "19 times in 20", or briefly "19 in 20"."""
    times, of = fraction(chance, fights)
    if of == 1:
        word = "always" if times else "never"
        return word if chance == times else f"almost {word}"
    return f"{times if briefly else plural(times, 'time')} in {of}"


def verdict(seen: Forecast) -> str:
    """Return "Minor", "Equal", "Major", "Deadly" or "No winner"."""
    return "Deadly" if seen.is_deadly else capital(seen.grade or "no winner")


def caveat(seen: Forecast) -> str:
    """Return what follows the verdict, such as ", and may be harder: web is not played"."""
    threats, absent = seen.threats, seen.on_paper
    harder = f", and may be harder: {_some(threats)} {_is(threats)} not played" if threats else ""
    without = f" without {_some(absent)}, who {_is(absent)} on paper" if absent else ""
    lacking = f", though {_lacking(seen)}" if _lacking(seen) else ""
    return without + lacking + harder


def doubts_of_each(seen: Forecast) -> str:
    """Return the doubts by themselves, for several fights that share them."""
    threats, absent = seen.threats, seen.on_paper
    harder = f"Each may be harder: {_some(threats)} {_is(threats)} not played." if threats else ""
    without = f"{_some(absent)} {_is(absent)} on paper, and left out." if absent else ""
    lacking = f"{_lacking(seen)}." if _lacking(seen) else ""
    return " ".join(filter(None, [harder, without, lacking]))


def _lacking(seen: Forecast) -> str:
    """Say what is missing from the sheets of those who were played."""
    lacks = {"no attack": seen.unarmed, "saves on paper": seen.without_saves}
    return " and ".join(
        f"{_some(names)} {'has' if len(names) == 1 else 'have'} {what}"
        for what, names in lacks.items()
        if names
    )


def first_line(seen: Forecast) -> str:
    """Return the verdict with its doubts, as it is shown everywhere."""
    return f"{verdict(seen)}{caveat(seen)}."


def foreseen(seen: Forecast) -> costs.ForecastCost:
    """Return enough of a forecast to set beside what the fight then costs."""
    magic = {name: costs.percent(used) for name, used in seen.magic.items() if costs.percent(used)}
    return costs.ForecastCost(
        cost=costs.Cost(hp=costs.percent(seen.hp_used), magic=magic),
        rounds=max(1, round(seen.rounds)),
        is_deadly=seen.is_deadly,
        grade=seen.grade or "no winner",
        caveat=caveat(seen)[:500],
    )


def outcome(seen: Forecast, *, briefly: bool = False) -> str:
    """Say how it goes, as in "They win 19 times in 20, in about 4 rounds, using 35% of their HP".

    If the grade is the ratings' and not the fights', it says so first.
    """
    if seen.grade == seen.played_grade:
        return _as_played(seen, briefly)
    played = _as_played(seen, briefly)
    return f"Graded by CR. As played, {played[0].lower()}{played[1:]}"


def _as_played(seen: Forecast, briefly: bool) -> str:
    if not seen.rounds:
        return "Nobody is standing to fight." if seen.losses else "No foe is standing."
    cost, rounds = foreseen(seen).cost, plural(max(1, round(seen.rounds)), "round")
    won = _doing("They", "win", seen.wins, seen.fights)
    lost = _doing("The whole party", "falls", seen.losses, seen.fights)
    if seen.unkillable:
        why = f"They cannot kill {_some(seen.unkillable)}: nothing of theirs stops regeneration."
        return f"{why} {lost}." if seen.losses >= _WORTH_SAYING else why
    if seen.is_deadly:
        is_hopeless = fraction(seen.wins, seen.fights) == (0, 1)
        return f"{lost}, in about {rounds}." + ("" if briefly or is_hopeless else f" {won}.")
    endless = _doing("It", f"drags on past {MOST_ROUNDS} rounds", seen.draws, seen.fights)
    if seen.draws > 1 / 2:
        return f"{endless}. {lost}." if seen.losses >= _WORTH_SAYING else f"{endless}."
    if briefly and seen.draws < _WORTH_SAYING and seen.anyone_falls >= _WORTH_A_WARNING:
        falls = _doing("someone", "falls", seen.anyone_falls, seen.fights)
        return f"{won}, in about {rounds}, but {falls}."
    shares = {"HP": cost.hp, **cost.magic}
    if briefly:  # only the largest
        shares = dict([max(shares.items(), key=lambda pair: pair[1])])
    using = listed(f"{share}% of their {name}" for name, share in shares.items() if share)
    using = using or f"{'almost none' if seen.hp_used else 'none'} of their HP"
    told = f"{won}, in about {rounds}, using {using}."
    return f"{told} {endless}." if seen.draws >= _WORTH_SAYING else told


def danger(seen: Forecast) -> str:
    """Say who falls, as in "Someone falls 1 time in 6; with their luck spent, 1 in 15"."""
    fights, lucky = seen.fights, seen.with_luck
    if not seen.rounds:
        return ""
    # Luck never makes things worse, though a sample may seem to say so.
    if seen.is_deadly:
        if lucky is None or seen.unkillable:
            return ""
        wins = max(lucky.wins, seen.wins)
        if fraction(wins, fights) == fraction(seen.wins, fights):
            return "Their luck changes little."
        return f"{_doing('With their luck spent, they', 'win', wins, fights)}."
    chance = fraction(seen.anyone_falls, fights)
    other = " else" if any(risk.is_down for risk in seen.risks) else ""
    if chance == (0, 1):
        rarely = f"Hardly ever does anyone{other} fall."
        return rarely if seen.anyone_falls else f"Nobody{other} falls."
    told = _doing("Someone", "falls", seen.anyone_falls, fights)
    if lucky is None:
        return f"{told}."
    falls = min(lucky.anyone_falls, seen.anyone_falls)
    if fraction(falls, fights) == chance:
        return f"{told}, even with their luck spent."
    return f"{told}; with their luck spent, {often(falls, fights, briefly=True)}."


def sentence(seen: Forecast) -> str:
    """Return the whole forecast in words."""
    return f"{first_line(seen)} {outcome(seen)} {danger(seen)}".strip()


def _doing(who: str, what: str, chance: float, fights: int) -> str:
    when = often(chance, fights)
    return f"{who} {what} {when}" if when[0].isdigit() else f"{who} {when} {what}"


def _some(names: Sequence[str]) -> str:
    """List up to three names, or else the first two and how many more there are."""
    return listed(names if len(names) <= 3 else [*names[:2], f"{len(names) - 2} more"])


def _is(names: Sequence[str]) -> str:
    return "is" if len(names) == 1 else "are"
