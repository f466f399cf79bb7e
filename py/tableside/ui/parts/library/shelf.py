"""Offer the library's things to pick from, in the dialog of a form."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Generic, NamedTuple

import htpy as h

from tableside.core.character import C, Character, Outcome
from tableside.core.game import Kind
from tableside.core.words import folded
from tableside.library import catalogue
from tableside.library.pack import Entry, Pack
from tableside.storage import packs

from ...runtime import Control, Scene, Tap, Typed, action, move, on
from ...widgets import Hidden, Search, Text, button
from ...widgets.search import matcher

Found = tuple[Pack, Entry]

_A_LIST = 60
_MORE = 30
_ONE_PICK_AWAY = 40


class _Search(Search):
    """Ask for words to search a picker for."""

    form = "none"  # so that the keyboard's Search key does not submit the dialog


def search(scene: Scene) -> Text:
    """Return the field that searches a picker."""
    return _Search(scene.typed, "Search the library")


def matching(found: Iterable[Found], query: str) -> list[Found]:
    """Return the entries that match: by name first, then by another name, then by their line."""
    if not query:
        return list(found)
    matches = matcher(query)
    hits = [(p, e) for p, e in found if matches(" ".join([e.name, *e.other_names, e.about]))]
    return sorted(
        hits, key=lambda hit: (not matches(hit[1].name), not any(map(matches, hit[1].other_names)))
    )


def offered(scene: Scene, game: str, kind: Kind) -> list[Found]:
    """Return the entries to pick from. A table's own version of a thing hides the stand-in."""
    return packs.offered(scene.store, game, kind)


def picker(
    scene: Scene,
    found: Sequence[Found],
    pick: Callable[[Pack, Entry], h.Node],
    *,
    name: Text | None = None,
    shown: int = _A_LIST,
    style: str = "",
    otherwise: h.Node = None,
) -> h.Node:
    """Draw a list of entries to pick from, with a search.

    A form's `name` doubles as the search. If it matches nothing, the list gives way to the form.
    """
    if not found:
        return None
    field = name or search(scene)
    query = field.value if field.is_touched else ""
    most = Hidden(scene.typed, f"picks {query}", shown)
    hits = matching(found, query)
    if name and not (hits or otherwise):
        return None
    visible, hidden = hits[: most.value], len(hits) - most.value
    more = button(f"{hidden} more", most.filled_with(most.value + _MORE), "plain more")
    marks = " · with stand-in figures" if any(pack.stand_in for pack, _ in found) else ""
    return [
        not name and field,
        h.fieldset(
            class_=["picker", style, {"listing": not style, "beneath": bool(name) and not style}]
        )[
            h.legend["Or pick from the library" if name else "From the library", marks],
            h.div(".picks")[
                [pick(*hit) for hit in visible]
                or otherwise
                or h.p(".hint")["Nothing there matches."],
                hidden > 0 and more,
            ],
        ],
    ]


def effect_picker(
    scene: Scene, found: Sequence[Found], name: Text, submit: Callable[[str], Control]
) -> h.Node:
    """Draw a picker that shows all the common effects at once, as a fight needs."""
    return picker(
        scene,
        found,
        lambda pack, entry: button(entry.name, submit(pick_key(pack, entry))),
        name=name,
        shown=_ONE_PICK_AWAY,
        style="starters",
    )


def pick(
    pack: Pack, entry: Entry, control: Control | None = None, why_not: str = "", price: str = ""
) -> h.Node:
    """Draw the usual button of a picker. Unless given a `control`, it takes the entry."""
    control = control or on(take, entry.kind, pack.id, entry.name)
    note = " · ".join(filter(None, [entry.about, "" if pack.stand_in else pack.name]))
    return button(
        " · ".join(filter(None, [entry.name, price])), control, note=note, why_not=why_not
    )


def copied(tap: Tap, character: Character, kind: Kind, pack: str, name: str) -> tuple[Any, Entry]:
    """Return a copy of one of the library's things, and its entry."""
    holder, entry = packs.find(tap.store, character.game, kind, pack, name)
    return packs.copied(holder, entry), entry


class Start(NamedTuple, Generic[C]):
    """Hold what a form starts from: the library's thing, if one is picked or its name is typed."""

    character: C
    """With the trackers that it spends."""
    typed: Typed
    thing: Any = None
    entry: Entry | None = None


def start(
    scene: Scene, character: C, kind: Kind, key: int = 0, picked: str = "", field: str = "Name"
) -> Start[C]:
    """Find what a form starts from, by the entry that was `picked` or the name in `field`.

    A pick is a name filled in, so whatever else the form holds is used with it.
    """
    typed = {**scene.typed, field: picked.partition("/")[2]} if picked else scene.typed
    if key or not (name := folded(typed.get(field, ""))):
        return Start(character, typed)
    if picked:
        found = packs.find(scene.store, character.game, kind, *picked.split("/", 1))
    elif hit := packs.named(scene.store, character.game, kind, name):
        found = hit
    else:
        return Start(character, typed)
    return Start(with_trackers(character, found[1]), typed, packs.copied(*found), found[1])


def pick_key(pack: Pack, entry: Entry) -> str:
    """Return the text that names an entry, as `start` takes it for `picked`."""
    return f"{pack.id}/{entry.name}"


def submitting(submit: Callable[[str], Control]) -> Callable[[Pack, Entry], h.Node]:
    """Return a maker of picks that submit their form."""
    return lambda pack, entry: pick(pack, entry, submit(pick_key(pack, entry)))


def with_trackers(character: C, entry: Entry) -> C:
    """Return the character with any trackers that an entry spends."""
    return catalogue.equip(character, entry)


@move
def take(character: Character, tap: Tap, kind: Kind, pack: str, name: str) -> Outcome[Character]:
    """Give a character a copy of one of the library's things."""
    return catalogue.take(character, *copied(tap, character, kind, pack, name))


@action
def done(tap: Tap) -> None:
    """Close a picker whose picks are saved already."""
