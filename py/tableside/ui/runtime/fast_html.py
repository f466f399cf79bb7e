"""Speed up htpy for the commonest nodes. The HTML is the same.

htpy asks each node and attribute what it is through protocols and nested generators, which adds a
quarter to a tap's own work. pyproject.toml pins htpy, and a test compares the two ways.
"""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

from htpy import Element, _attributes, _elements, _fragments, _render_sync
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


def _written(attributes: Mapping[str, Any]) -> str:
    """Stand in for htpy's `attrs_string`, leaving to it any value but plain text."""
    html = ""
    for name, value in attributes.items():
        if type(value) is str and (value or name != "class"):
            html += f' {_escape_inner(name)}="{_escape_inner(value)}"'
        elif value is not None and value is not False:
            html += _attributes.attrs_string({name: value})
    return html


def _accept(children: Any) -> None:
    """Stand in for htpy's early check of children. Writing them refuses the same ones."""


SHORT_CUTS = (
    (_elements, "iter_chunks_node", _chunks),
    (_fragments, "iter_chunks_node", _chunks),
    (_elements, "attrs_string", _written),
    (_elements, "id_class_names_from_css_str", lru_cache(_attributes.id_class_names_from_css_str)),
    (_elements, "_validate_children", _accept),
)


def take_short_cuts() -> None:
    """Put the short cuts in the place of htpy's own functions."""
    for module, name, function in SHORT_CUTS:
        setattr(module, name, function)
