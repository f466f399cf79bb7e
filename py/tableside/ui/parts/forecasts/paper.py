"""Offer the form for the figures of those heroes in a forecast who keep them on paper."""

from collections.abc import Sequence

import htpy as h

from tableside.core.character import Character

from ...games import views
from ...widgets import button, row


def offer(heroes: Sequence[Character]) -> h.Node:
    """Draw the button that gives or changes their figures, if any of `heroes` is on paper."""
    on_paper = [hero for hero in heroes if hero.is_brief]
    form = on_paper and views(on_paper[0].game).figures_form([hero.id for hero in on_paper])
    if not form:
        return None
    if all(hero.has_figures for hero in on_paper):
        return row(button("Change their AC and attacks", form, "plain", "pencil"))
    return row(button("Type their AC and attacks", form, "", "pencil"))
