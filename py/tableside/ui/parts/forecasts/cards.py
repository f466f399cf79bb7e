"""Draw a forecast: in full, on one line, or as a word. Each starts with the same first line."""

import htpy as h

from tableside.core.words import capital, listed
from tableside.forecast import verdicts
from tableside.forecast.figures import MAJOR, Forecast, Risk
from tableside.table import costs

from ...runtime import Control
from ...widgets import stand_in
from ...widgets.icons import icon


def _tone(seen: Forecast) -> str:
    return f"is-{'deadly' if seen.is_deadly else seen.grade or 'undecided'}"


def _first_line(seen: Forecast) -> h.Node:
    caveat = verdicts.caveat(seen)
    if not caveat:
        return h.strong[verdicts.verdict(seen), "."]
    return [h.strong[verdicts.verdict(seen)], h.b(".caveat")[caveat, "."]]


def full(seen: Forecast) -> h.Element:
    """Draw the whole card."""
    return h.section(class_=["forecast", _tone(seen)], aria_label="Forecast")[
        h.p(".outlook", role="status")[
            _first_line(seen),
            f" {verdicts.outcome(seen)} {verdicts.danger(seen)}",
        ],
        h.div(".odds")[_spread(seen), h.ul(".risks")[[_risk(r, seen.fights) for r in seen.risks]]],
        _unplayed(seen),
        stand_in(
            f"{seen.fights:,} fights with no map, in which heroes attack the weakest foe "
            "and foes attack at random."
        ),
    ]


def line(seen: Forecast, more: Control) -> h.Element:
    """Draw the table's line, which opens the card."""
    styles = ["forecast brief", _tone(seen)]
    return h.button(more.attributes, type="button", class_=styles, data_fights=seen.fights)[
        h.span(".unseen")["Forecast from here: "],
        h.span[_first_line(seen), f" {verdicts.outcome(seen, briefly=True)}"],
        icon("chevron-right"),
    ]


def line_without_one(reason: str, more: Control) -> h.Element:
    """Draw why the table has no forecast. It opens the card, where that can be put right."""
    return h.button(more.attributes, type="button", class_="forecast brief")[
        h.span(".unseen")["Forecast from here: "], h.span[reason], icon("chevron-right")
    ]


def word(seen: Forecast) -> h.Element:
    """Draw the first line and the outcome, for a list."""
    return h.span(class_=["forecast word", _tone(seen)])[
        _first_line(seen), f" {verdicts.outcome(seen, briefly=True)}"
    ]


def _spread(seen: Forecast) -> h.Element:
    """Draw each bar over the grade that its share of HP alone would have."""
    tallest, count = max(seen.spread), len(seen.spread)
    bars: dict[str, list[float]] = {grade: [] for grade in costs.GRADES}
    for index, chance in enumerate(seen.spread):
        bars[costs.grade(index / count)].append(chance)
    told = listed(f"{g} {verdicts.often(min(1, sum(b)), seen.fights)}" for g, b in bars.items())
    return h.figure(".spread", role="img", aria_label=f"By the HP used, the fight is {told}.")[
        [
            h.div(class_=f"is-{grade}")[_bars(chances, tallest), h.small[capital(grade)]]
            for grade, chances in bars.items()
        ],
        h.small["HP used, from none to all", _other_reason(seen)],
    ]


def _other_reason(seen: Forecast) -> str:
    """Say why a fight is graded above the HP that it takes, if it is."""
    played = seen.played_grade
    if played is None or costs.GRADES.index(played) <= costs.GRADES.index(
        costs.grade(seen.hp_used)
    ):
        return ""
    magic = [name for name, used in seen.magic.items() if used > seen.hp_used / 2]
    falls = ["who falls"] if seen.anyone_falls >= MAJOR else []
    return f". The grade also counts {listed([*magic, *falls])}." if magic or falls else ""


def _bars(chances: list[float], tallest: float) -> h.Element:
    tops = (f"M{n}.06 0h.88V{-chance / tallest:.2f}h-.88z" for n, chance in enumerate(chances))
    box = {"viewBox": f"0 -1 {len(chances)} 1", "preserveAspectRatio": "none"}
    return h.svg(box)[h.Element("path")(d="".join(tops))]


def _risk(risk: Risk, fights: int) -> h.Element:
    falls = verdicts.often(risk.falls, fights, briefly=True)
    words = f"falls {falls}" if falls[0].isdigit() else f"{falls} falls"
    if verdicts.fraction(risk.dies, fights)[0]:
        dies = verdicts.often(risk.dies, fights, briefly=True)
        if dies[0].isdigit():
            words += f", dies {dies}"
        else:
            words += " and dies" if dies == falls else f", {dies} dies"
    return h.li[
        h.b[risk.name],
        " ",
        h.small["already down" if risk.is_down else words],
        h.meter(value=f"{1 if risk.is_down else risk.falls:.2f}", aria_hidden="true"),
    ]


def _unplayed(seen: Forecast) -> h.Node:
    named: list[h.Node] = [
        ["; " if index else "", h.b[name], f" ({', '.join(things)})"]
        for index, (name, things) in enumerate(seen.unplayed.items())
    ]
    return h.p(".hint.unplayed")["Not played: ", named, "."] if named else None
