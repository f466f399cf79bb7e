"""Draw the screen that faces the players. It reads `player_view.view`, and nothing else."""

import htpy as h

from tableside.core.words import number
from tableside.table import player_view
from tableside.table.player_view import Figure, PlayersView, SeenRoll

from ...runtime import Scene
from ...widgets import faces, link
from ...widgets.dice import die
from ...widgets.icons import icon

_FEW = 12


def screen(scene: Scene) -> h.Node:
    """Draw the round, the turn, the last open roll and the order."""
    view = player_view.view(scene.store.party())
    figures = [_figure(figure, index, view) for index, figure in enumerate(view.figures)]
    return h.div(class_="players")[
        h.header[
            h.h1[f"Round {view.round}" if view.round else "The company"],
            link("Back to the GM", "#/table", "plain", "chevron-left"),
        ],
        h.div(".stage", aria_live="polite")[_turn(view), view.roll and _roll(view.roll)],
        h.ol(class_={"many": len(figures) > _FEW}, aria_label="The order")[figures]
        if figures
        else h.p(".hint")["No one is here yet."],
    ]


def _turn(view: PlayersView) -> h.Node:
    """Draw whose turn it is, and who is next."""
    acting, following = (
        None if at is None else view.figures[at] for at in (view.acting, view.next)
    )
    return (acting or following) and h.section(".turn", aria_label="The turn")[
        acting and _face(acting),
        h.div[
            acting and h.h2[f"{acting.name}’s turn"],
            following and h.p["Next: ", h.b[following.name]],
        ],
    ]


def _roll(roll: SeenRoll) -> h.Element:
    """Draw the last roll that was made in the open."""
    return h.section(class_=["open-roll felt", roll.game], aria_label="The last roll")[
        h.p[h.b[roll.who], f" {roll.name}"],
        h.div[
            [
                h.span[bool(face) and die(20, face), h.b[number(total)]]
                for total, face in roll.throws
            ]
        ],
    ]


def _figure(figure: Figure, index: int, view: PlayersView) -> h.Element:
    """Draw one combatant, as the players see them."""
    styles = {"foe": figure.is_enemy, "down": figure.is_down, "next": index == view.next}
    return h.li(class_=styles, aria_current="step" if index == view.acting else None)[
        _face(figure),
        h.div[
            h.strong[figure.name],
            " ",
            h.span(class_={"dire": figure.is_dire})[figure.health],
            [[" ", h.em[condition]] for condition in figure.conditions],
        ],
    ]


def _face(figure: Figure) -> h.Node:
    """Draw a combatant's face, or a blank one if it is hidden."""
    if figure.face is None:
        return h.span(".face", aria_hidden="true")[icon("user")]
    return faces.face(figure.face)
