"""Speed up htpy for the commonest nodes. The HTML is the same.

htpy asks each node what it is through protocols and nested generators, which adds 15% to a tap's
own work. pyproject.toml pins htpy, and a test compares the two ways.
"""

from collections.abc import Iterator
from typing import Any

from htpy import Element, _elements, _fragments, _render_sync
from markupsafe import Markup, _escape_inner  # type: ignore[attr-defined]


def _write(node: Any, context: Any, html: list[str]) -> None:
    """Add a node's HTML to `html`, leaving any unusual node to htpy."""
    kind = type(node)
    if kind is Markup:
        html.append(node)
    elif kind is Element:
        html.append(f"<{node._name}{node._attrs}>")
        _write(node._children, context, html)
        html.append(f"</{node._name}>")
    elif kind is str:
        html.append(_escape_inner(node))
    elif kind is tuple or kind is list:
        for child in node:
            _write(child, context, html)
    elif node is not None and kind is not bool:
        html.extend(_render_sync.iter_chunks_node(node, context))


def _chunks(node: Any, context: Any) -> Iterator[str]:
    """Stand in for htpy's `iter_chunks_node`, with one chunk."""
    html: list[str] = []
    _write(node, context, html)
    return iter(["".join(html)])


SHORT_CUTS = ((_elements, "iter_chunks_node", _chunks), (_fragments, "iter_chunks_node", _chunks))


def take_short_cuts() -> None:
    """Put the short cut in the place of htpy's own walk."""
    for module, name, function in SHORT_CUTS:
        setattr(module, name, function)
