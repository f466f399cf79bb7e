"""The library where things are added: picking from it, and keeping what a form holds."""

from collections.abc import Callable, Iterable, Sequence
from importlib import import_module
from typing import Any, NamedTuple, Protocol, cast

import htpy as h

from tableside.content.catalogue import catalogue
from tableside.content.pack import Entry, Kind, Pack
from tableside.core.character import C, Character, Outcome
from tableside.core.words import folded
from tableside.saves import packs
from tableside.saves.documents import KEPT, TABLE

from ..runtime import Control, Scene, Tap, Typed, adjustment, move, on
from ..widgets import Hidden, Search, Text, button, dialogs
from ..widgets.search import matcher

Found = tuple[Pack, Entry]

_FEW = 2
_MORE = 30
_KEPT_AS = "kept as"


class Editor(NamedTuple):
    """The fields of one thing, and a way to read it from them."""

    fields: h.Node
    read: Callable[[], Any]


class Editors(Protocol):
    """What a game's `catalogue` module of views offers."""

    TITLES: dict[Kind, str]
    """The game's own word for a kind, where it has one."""

    def editor(self, typed: Typed, holder: Any, kind: Kind, key: int, sort: Any) -> Editor:
        """For the thing with `key` on a sheet, or a new one for 0. A creature is its own holder."""

    def holder(self, scene: Scene, kind: Kind, entry: Entry | None) -> Any:
        """Someone to edit an entry on, or to make a new one on."""

    def whole(self, thing: Any) -> Any:
        """A thing with whatever its name stood for spelt out, so that it can be renamed."""

    def card(self, creature: Any) -> Sequence[tuple[str, str]]:
        """A creature's numbers, under their titles."""

    def tools(self, kind: Kind) -> h.Node:
        """Other ways in to the library."""


class _Search(Search):
    def _input(self, label: str | None = None) -> h.VoidElement:
        """It belongs to no form, so the keyboard's Search key does not submit the dialog."""
        return h.input(
            type="text",
            name=self.name,
            value=self.text,
            form="none",
            inputmode=self.keys,
            autocomplete="off",
            autocapitalize="off",
        )


def editors(game: str) -> Editors:
    found: Editors = import_module(f"tableside.ui.{game}.catalogue")
    return found


def card(creature: Character) -> h.Element:
    lines = editors(creature.game).card(creature)
    return h.dl(".block")[[[h.dt[title], h.dd[text]] for title, text in lines if text]]


def matching(found: Iterable[Found], query: str) -> list[Found]:
    """Those that match by name come first, and then those that match by their line."""
    if not query:
        return list(found)
    matches = matcher(query)
    hits = [(p, e) for p, e in found if matches(f"{e.name} {e.about}")]
    return sorted(hits, key=lambda hit: not matches(hit[1].name))


def offered(scene: Scene, game: str, kind: Kind) -> list[Found]:
    """A table's own version of a thing hides the stand-in."""
    found = list(packs.listed(scene.library, game, kind))
    own = {folded(entry.name) for pack, entry in found if not pack.stand_in}
    return [(p, e) for p, e in found if not (own and p.stand_in and folded(e.name) in own)]


def picker(
    scene: Scene,
    found: Sequence[Found],
    pick: Callable[[Pack, Entry], h.Node],
    *,
    name: Text | None = None,
    shown: int = _FEW,
    style: str = "",
) -> h.Node:
    """A form's `name` doubles as the search. A few picks keep their room, so nothing jumps."""
    if not found:
        return None
    search = name or _Search(scene.typed, "Search the library")
    query = search.value if search.is_touched else ""
    most = Hidden(scene.typed, f"picks {query}", shown)
    hits = matching(found, query)
    visible, hidden = hits[: most.value], len(hits) - most.value
    more = button(f"{hidden} more", most.filled_with(most.value + _MORE), "plain more")
    marks = " · with stand-in figures" * any(pack.stand_in for pack, _ in found)
    return [
        not name and search,
        h.fieldset(class_=["picker", style, {"few": most.value == _FEW}])[
            h.legend["Or pick from the library" if name else "From the library", marks],
            h.div(".picks")[
                [pick(*hit) for hit in visible] or h.p(".hint")["Nothing there matches."],
                hidden > 0 and more,
            ],
        ],
    ]


def pick(pack: Pack, entry: Entry, control: Control | None = None, why_not: str = "") -> h.Node:
    """The usual button of a picker. Unless given a `control`, it takes the entry."""
    control = control or on(take, entry.kind, pack.id, entry.name)
    note = " · ".join(filter(None, [entry.about, "" if pack.stand_in else pack.name]))
    return button(entry.name, control, note=note, why_not=why_not)


def copied(tap: Tap, character: Character, kind: Kind, pack: str, name: str) -> tuple[Any, Entry]:
    holder, entry = packs.find(tap.library, character.game, kind, pack, name)
    return packs.copied(holder, entry), entry


def equipped(character: C, entry: Entry) -> C:
    return cast(C, catalogue(character.game).equipped(character, entry))


@move
def take(character: Character, tap: Tap, kind: Kind, pack: str, name: str) -> Outcome[Character]:
    turn = tap.library.read(TABLE).turn_for(character.id)
    return catalogue(character.game).take(
        character, *copied(tap, character, kind, pack, name), turn
    )


def keep_row(scene: Scene, kind: Kind, key: int, origin: str = "", sort: str = "") -> h.Element:
    kept = scene.typed.get(_KEPT_AS)
    return h.div(".row.keeping")[
        button("Keep in the library", on(keep, kind, key, sort), "plain", "bookmark-plus"),
        h.p(".hint", role="status")[kept or (origin and f"Copied from {origin}.")],
    ]


@adjustment
def keep(tap: Tap, kind: Kind, key: int, sort: str) -> None:
    """Keeps what the form holds now. The form stays open, and the sheet is as it was."""
    character = tap.character(Character)
    thing = editors(character.game).editor(tap.typed, character, kind, key, sort).read()
    tap.session.front[_KEPT_AS] = store(tap, packs.entry_of(character.game, kind, thing, character))
    tap.hide_toast()


def store(tap: Tap, entry: Entry) -> str:
    packs.check(Pack(entries=(entry,)))
    old = entry.id or packs.kept_as(tap.library, entry.game, entry.kind, entry.name)
    told = f"{entry.name} is {'changed' if old else 'kept'} in the library."
    tap.save(told, values=[(KEPT, packs.keeping(tap.library, entry))])
    return told


def form_dialog(
    scene: Scene,
    kind: Kind,
    saved: Any,
    name: Text,
    fields: h.Node,
    *,
    title: str,
    submit: tuple[str, Control],
    remove: Control | None = None,
    also: h.Node = None,
    picks: h.Node = None,
    sort: str = "",
    style: str = "",
) -> h.Element:
    """Adds a thing under `title`, with picks beneath its name, or edits one that has a key."""
    if not saved.key and picks is None:
        game = scene.character(Character).game
        picks = picker(scene, offered(scene, game, kind), pick, name=name) or False
    return dialogs.frame(
        scene,
        f"Edit {saved.name}" if saved.key else title,
        name,
        picks,
        fields,
        keep_row(scene, kind, saved.key, saved.origin, sort),
        also=bool(saved.key) and [remove and button("Remove", remove, "danger", "trash"), also],
        submit=submit,
        style=style,
    )
