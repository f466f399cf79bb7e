"""Fill places on screen whose content takes too long to work out during a tap."""

from collections.abc import Callable, Iterator

import htpy as h
from markupsafe import Markup

from tableside.core.refusal import Refusal

from ...runtime import Scene
from ...runtime.scene import Worked

Work = Callable[[], Iterator[h.Node]]
"""Gives None at each pause, and otherwise the latest content."""
Refused = Callable[[str], h.Node]
"""Draws the reason why there is nothing to show."""


def _small(reason: str) -> h.Node:
    return h.small[reason]


def slot(
    scene: Scene, id: str, key: object, work: Work, waiting: h.Node, refused: Refused = _small
) -> Markup:
    """Show what `work` made for this `key`. Until it has, anything older stays, faded."""
    session = scene.session
    last = session.worked.get(id)
    is_current = last is not None and last.key == key
    if not (last and is_current and last.is_done):
        session.chores[id] = _chore(session.worked, id, key, work, refused)
    return _framed(id, Markup(last.html) if last else waiting, is_busy=not is_current)


def _framed(id: str, content: h.Node, *, is_busy: bool = False) -> Markup:
    element = h.div(id=id, class_="slot", aria_busy="true" if is_busy else None)
    return Markup(element[content])


def _chore(
    worked: dict[str, Worked], id: str, key: object, work: Work, refused: Refused
) -> Iterator[str]:
    def shown(content: h.Node) -> str:
        worked[id] = Worked(key, html := str(h.fragment[content]))
        return _framed(id, Markup(html))

    try:
        for content in work():
            yield "" if content is None else shown(content)
    except Refusal as refusal:
        yield shown(refused(str(refusal)))
    worked[id] = worked[id]._replace(is_done=True)
