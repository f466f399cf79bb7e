"""Draw what an attack may gain, such as a sneak attack, on a sheet's card or the table's."""

from collections.abc import Callable, Iterable

import htpy as h

from tableside.core.combat import ExtraOnOffer
from tableside.core.words import capital

from ...runtime import Control
from ...widgets import button


def switches(offered: Iterable[ExtraOnOffer], control: Callable[[str], Control]) -> list[h.Node]:
    """Draw a switch for each extra. `control` takes its key."""
    return [
        button(capital(extra.name), control(extra.key), note=extra.dice, pressed=extra.is_on)
        for extra in offered
    ]
