"""Show what the table opens with: the last evening, and what is still open."""

import htpy as h

from tableside.commit import evenings
from tableside.core.words import plural
from tableside.storage.documents import ENCOUNTERS, JOURNAL, TONIGHT

from ...parts.forecasts import display
from ...parts.transfer import copies
from ...runtime import Scene, on
from ...widgets import button, link, panel, row
from ..journal import end_evening
from ..library import encounters

_NEXT = 3


def card(scene: Scene) -> h.Node:
    """Draw the last evening, and the encounters not yet played.

    It goes with the first thing done, so that no tap in play opens the journal.
    """
    store = scene.store
    tonight = store.read(TONIGHT)
    if tonight.began and not evenings.is_past(tonight, store.now()):
        return None
    if tonight.began and evenings.has_news(store):
        last, way = (
            evenings.so_far(store),
            button("Close that evening", on(end_evening.form), "", "moon"),
        )
    elif kept := store.read(JOURNAL).evenings:
        last, way = kept[-1], link("Read it all", f"#/journal/{kept[-1].id}", "", "book-open")
    else:
        return None
    ahead = [encounter for encounter in store.read(ENCOUNTERS).each if not encounter.played]
    return panel(
        "Last time…",
        h.p(".dateline")[" · ".join(filter(None, [last.title, last.date]))],
        last.gist and h.p(".told")[last.gist],
        row(way, copies.rewards_button(store.characters())),
        bool(ahead)
        and [
            h.h3["Not yet played"],
            h.ul(".list.encounters")[
                [encounters.line(scene, e, display.heroes(scene)) for e in ahead[:_NEXT]]
            ],
            len(ahead) > _NEXT
            and button(plural(len(ahead) - _NEXT, "other"), on(encounters.listing), "plain"),
        ],
        style="last-time",
    )
