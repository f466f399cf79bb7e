"""A forecast in words, no more exact than its number of fights supports."""

from math import sqrt

from tableside.core.words import capital, listed, plural

from .figures import Forecast

_ANY_OF = (2, 3, 4, 5, 10, 20)
_ONE_OF = (6, 7, 8, 12, 15, 25, 30, 40, 50, 100, 200)
_SEEN_OFTEN_ENOUGH = 5


def fraction(chance: float, fights: int) -> tuple[int, int]:
    """The simplest within sampling error, or else the nearest. 0 or 1 in 1 is for the rarest."""
    simple = [(times, of) for of in _ANY_OF for times in range(1, of)]
    simple += [(times, of) for of in _ONE_OF for times in (1, of - 1)]
    supported = [(times, of) for times, of in simple if of * _SEEN_OFTEN_ENOUGH <= max(10, fights)]
    error = sqrt(chance * (1 - chance) / fights)
    return min(
        [(0, 1), (1, 1), *supported],
        key=lambda pair: (max(error, abs(pair[0] / pair[1] - chance)), pair[1]),
    )


def often(chance: float, fights: int, *, briefly: bool = False) -> str:
    """Such as "19 times in 20", or briefly "19 in 20"."""
    times, of = fraction(chance, fights)
    if of == 1:
        return "almost " * (chance != times) + ("always" if times else "never")
    return f"{times if briefly else plural(times, 'time')} in {of}"


def verdict(seen: Forecast) -> str:
    return "Deadly" if seen.is_deadly else capital(seen.grade)


def outcome(seen: Forecast, *, briefly: bool = False) -> str:
    """Such as "They win 19 times in 20, in about 4 rounds, using 35% of their HP.\""""
    foreseen = seen.foreseen
    shares = {"HP": foreseen.cost.hp, **foreseen.cost.magic}
    if briefly:  # only the share that gives the grade
        shares = dict([max(shares.items(), key=lambda pair: pair[1])])
    using = listed(f"{share}% of their {name}" for name, share in shares.items())
    rounds = plural(foreseen.rounds, "round")
    draws = max(0, 1 - seen.wins - seen.losses)
    won = _doing("They", "win", seen.wins, seen.fights)
    if seen.is_deadly:
        lost = _doing("The whole party", "falls", seen.losses, seen.fights)
        return f"{lost}, in about {rounds}." + ("" if briefly else f" {won}.")
    endless = draws >= 1 / 20 and _doing("It", "drags on past 50 rounds", draws, seen.fights)
    return f"{won}, in about {rounds}, using {using}." + (f" {endless}." if endless else "")


def danger(seen: Forecast) -> str:
    """Such as "Someone falls 1 time in 6; with their luck spent, 1 in 15.\""""
    fights, lucky = seen.fights, seen.with_luck
    # Luck never makes things worse, though a sample may seem to say so.
    if seen.is_deadly:
        wins = lucky and max(lucky.wins, seen.wins)
        if wins is None or fraction(wins, fights) == fraction(seen.wins, fights):
            return "" if wins is None else "Their luck changes little."
        return f"{_doing('With their luck spent, they', 'win', wins, fights)}."
    if not seen.anyone_falls:
        return "Nobody falls."
    told = f"Someone falls {often(seen.anyone_falls, fights)}"
    if lucky is None:
        return f"{told}."
    falls = min(lucky.anyone_falls, seen.anyone_falls)
    is_same = fraction(falls, fights) == fraction(seen.anyone_falls, fights)
    helped = "about as often" if is_same else often(falls, fights, briefly=True)
    return f"{told}; with their luck spent, {helped}."


def sentence(seen: Forecast) -> str:
    return f"{verdict(seen)}. {outcome(seen)} {danger(seen)}".strip()


def _doing(who: str, what: str, chance: float, fights: int) -> str:
    when = often(chance, fights)
    return f"{who} {what} {when}" if when[0].isdigit() else f"{who} {when} {what}"
