"""A forecast as it is drawn: in full, on one line, or as a word."""

from collections.abc import Sequence

import htpy as h

from tableside.core.words import capital, listed
from tableside.forecast import verdicts
from tableside.forecast.figures import Forecast, Risk
from tableside.table import costs

from ...runtime import Control
from ...widgets import stand_in
from ...widgets.icons import icon


def _tone(seen: Forecast) -> str:
    return f"is-{verdicts.verdict(seen).lower()}"


def full(seen: Forecast, on_paper: Sequence[str]) -> h.Element:
    return h.section(class_=["forecast", _tone(seen)], aria_label="Forecast")[
        h.p(".outlook", role="status")[
            h.strong[verdicts.verdict(seen), "."],
            f" {verdicts.outcome(seen)} {verdicts.danger(seen)}",
        ],
        h.div(".odds")[_spread(seen), h.ul(".risks")[[_risk(r, seen.fights) for r in seen.risks]]],
        _unplayed(seen, on_paper),
        stand_in(
            f"{seen.fights:,} fights with no map, in which heroes attack the weakest foe "
            "and foes attack at random."
        ),
    ]


def line(seen: Forecast, more: Control) -> h.Element:
    styles = ["forecast brief", _tone(seen)]
    return h.button(more.attributes, type="button", class_=styles, data_fights=seen.fights)[
        h.span(".unseen")["Forecast from here: "],
        h.strong[verdicts.verdict(seen), "."],
        h.span[f" {verdicts.outcome(seen, briefly=True)}"],
        icon("chevron-right"),
    ]


def word(seen: Forecast) -> h.Element:
    return h.span(class_=["forecast word", _tone(seen)])[
        h.strong[verdicts.verdict(seen), "."], f" {verdicts.outcome(seen, briefly=True)}"
    ]


def _spread(seen: Forecast) -> h.Element:
    """Each bar is under the grade that its share of HP would have."""
    tallest, count = max(seen.spread), len(seen.spread)
    bars: dict[str, list[float]] = {grade: [] for grade in costs.GRADES}
    for index, chance in enumerate(seen.spread):
        bars[costs.grade(index / count)].append(chance)
    by_magic = listed(
        name
        for name, used in seen.magic.items()
        if costs.grade(used) == seen.grade != costs.grade(seen.hp_used)
    )
    told = listed(f"{g} {verdicts.often(min(1, sum(b)), seen.fights)}" for g, b in bars.items())
    return h.figure(".spread", role="img", aria_label=f"By the HP used, the fight is {told}.")[
        [
            h.div(class_=f"is-{grade}")[_bars(chances, tallest), h.small[capital(grade)]]
            for grade, chances in bars.items()
        ],
        h.small["HP used, from none to all", by_magic and f". The grade comes from {by_magic}."],
    ]


def _bars(chances: list[float], tallest: float) -> h.Element:
    tops = (f"M{n}.06 0h.88V{-chance / tallest:.2f}h-.88z" for n, chance in enumerate(chances))
    box = {"viewBox": f"0 -1 {len(chances)} 1", "preserveAspectRatio": "none"}
    return h.svg(box)[h.Element("path")(d="".join(tops))]


def _risk(risk: Risk, fights: int) -> h.Element:
    falls = verdicts.often(risk.falls, fights, briefly=True)
    words = f"falls {falls}" if falls[0].isdigit() else f"{falls} falls"
    if verdicts.fraction(risk.dies, fights)[0]:
        dies = verdicts.often(risk.dies, fights, briefly=True)
        words += (
            f", dies {dies}"
            if dies[0].isdigit()
            else " and dies"
            if dies == falls
            else f", {dies} dies"
        )
    return h.li[
        h.b[risk.name],
        " ",
        h.small["already down" if risk.is_down else words],
        h.meter(value=f"{1 if risk.is_down else risk.falls:.2f}", aria_hidden="true"),
    ]


def _unplayed(seen: Forecast, on_paper: Sequence[str]) -> h.Node:
    left_out = {**seen.unplayed, **dict.fromkeys(on_paper, ("on paper",))}
    named: list[h.Node] = [
        [h.b[name], f" ({', '.join(things)})"] for name, things in left_out.items()
    ]
    parted: list[h.Node] = [[index > 0 and "; ", words] for index, words in enumerate(named)]
    return bool(named) and h.p(".hint.unplayed")["Not played: ", parted, "."]
