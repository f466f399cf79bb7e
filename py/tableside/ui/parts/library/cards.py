"""Draw a creature's numbers, as the library shows them."""

import htpy as h

from tableside.core.character import Character

from ...games import views


def card(creature: Character) -> h.Element:
    """Draw a creature's numbers as a stat block."""
    lines = views(creature.game).stat_lines(creature)
    return h.dl(".block")[[[h.dt[title], h.dd[text]] for title, text in lines if text]]
