"""Turn characters and other documents into plain data, and back with every field checked."""

import dataclasses
import re
from collections.abc import Callable, Mapping
from decimal import Decimal
from functools import cache
from typing import Any, Literal, TypeVar, get_args, get_origin

import cattrs
from cattrs.fns import identity

from tableside.core.character import Character
from tableside.core.game import game, game_of
from tableside.core.limits import Most
from tableside.core.refusal import Refusal

from .migrations import EARLIER_FIGURES, FORMAT, migrate

Document = dict[str, Any]
T = TypeVar("T")
_Hook = Callable[[Any, Any], Any]


_ANY_LIST = Most(100_000)

_EXPECTED = {
    int: "a whole number",
    str: "text",
    bool: "true or false",
    list: "a list",
    dict: "an object",
}


class TooNew(Refusal):
    """Signal a save in a later format. It is not damaged: this build is out of date."""


def document(**fields: Any) -> Document:
    """Return these fields, stamped with today's format number."""
    return {"format": FORMAT, **fields}


def migrated(data: Any, holds: str = "") -> Document:
    """Bring a document up to today's format.

    Unless it is a backup or character, `holds` is its key.
    """
    if not isinstance(data, dict) or "format" not in data:
        raise Refusal("This is not a Tableside save: it has no “format” number.")
    if (version := expect(data["format"], int, "format")) < 1:
        raise Refusal("format: This should be 1 or more.")
    if version > FORMAT:
        raise TooNew(f"This was saved by a newer Tableside (format {version}). Update the app.")
    holds = holds or ("character" if "character" in data else "backup")
    return {**migrate(data, version, holds), "format": FORMAT}


def to_data(value: object) -> Any:
    """Turn a record into plain data, leaving out fields that have their defaults."""
    return converter.unstructure(value)


def from_data(data: Any, kind: type[T], path: str) -> T:
    """Build a `kind` from plain data, or refuse, naming the faulty field under `path`."""
    try:
        return converter.structure(data, kind)
    except (cattrs.BaseValidationError, Refusal) as error:
        fault = cattrs.transform_error(error, path, _describe)[0]
        reason, _, place = fault.rpartition(" @ ")
        message = f"{place[:200]}: {reason[:300]}"
        raise Refusal(message.encode(errors="replace").decode()) from error


def character_to_data(character: Character) -> Document:
    """Turn a character into plain data, beside the name of their game."""
    return {"game": character.game, "character": to_data(character)}


def character_from_data(data: Any, path: str = "") -> Character:
    """Build a character of the game that the data names. `path` locates any fault."""
    fields = expect(data, dict, path or "save")
    prefix = f"{path}." if path else ""
    kind = game(from_data(fields.get("game"), str, f"{prefix}game")).character
    return from_data(fields.get("character"), kind, f"{prefix}character")


def expect(value: Any, kind: type[T], path: str = "") -> T:
    """Return `value` if it is exactly of the type `kind`, or else refuse, naming `path`."""
    if type(value) is not kind:
        place = f"{path}: " if path else ""
        raise Refusal(f"{place}This should be {_EXPECTED[kind]}.")
    return value


def refuse_unknown(data: Document, *known: str) -> None:
    """Refuse a document with any field that is not among `known`."""
    if unknown := data.keys() - set(known):
        raise Refusal(f"Unknown field {min(unknown)[:40]!r}.")


def _describe(error: BaseException, kind: type | None) -> str:
    if isinstance(error, Refusal):
        return str(error)
    if isinstance(error, KeyError):
        return "This field is missing."
    if isinstance(error, cattrs.ForbiddenExtraKeysError):
        return f"Unknown field {min(error.extra_fields)[:40]!r}."
    return "This is not a value that belongs here."


def _is_literal(kind: Any) -> bool:
    return get_origin(kind) is Literal


def _choice(value: Any, kind: Any) -> str:
    if type(value) is not str or value not in get_args(kind):
        raise Refusal(f"This should be one of {', '.join(get_args(kind))}.")
    return value


def _decimal(value: Any, _: type) -> Decimal:
    if not re.fullmatch(r"[0-9]{1,12}(\.[0-9]{1,12})?", str(value)):
        raise Refusal("This should be a number such as 2.5.")
    return Decimal(str(value))


def _record(kind: Any) -> _Hook:
    """Check the length of each list and mapping in a dataclass before it builds any of them.

    cattrs writes its function at the first use, since most saves hold few of the kinds.
    """
    builder = cache(lambda: converter.gen_structure_attrs_fromdict(kind))
    limits = {
        field.name: next((m for m in get_args(field.type) if isinstance(m, Most)), _ANY_LIST)
        for field in dataclasses.fields(kind)
    }

    def hook(value: Any, _: Any) -> Any:
        for name, entries in expect(value, dict).items():
            if type(entries) in (list, dict) and name in limits:
                limits[name](name.replace("_", " ").capitalize(), entries)
        if issubclass(kind, Character) and value.get(EARLIER_FIGURES) is True:
            stored = builder()({k: v for k, v in value.items() if k != EARLIER_FIGURES}, kind)
            return game_of(stored).update_figures(stored, from_data)
        return builder()(value, kind)

    return hook


def _plain_record(kind: Any) -> Callable[[Any], Any]:
    writer = cache(lambda: converter.gen_unstructure_attrs_fromdict(kind))
    return lambda value: writer()(value)


def _is_list(kind: Any) -> bool:
    return get_origin(kind) is tuple and get_args(kind)[1:] == (...,)


def _list(kind: Any) -> _Hook:
    entry = _entry(get_args(kind)[0])
    return lambda value, _: tuple([entry(*pair) for pair in enumerate(expect(value, list))])


def _is_mapping(kind: Any) -> bool:
    return get_origin(kind) in (Mapping, dict)


def _mapping(kind: Any) -> _Hook:
    name, entry = map(_entry, get_args(kind))
    return lambda value, _: {name(k, k): entry(k, v) for k, v in expect(value, dict).items()}


def _entry(kind: Any) -> _Hook:
    """Build one entry, or stop there. cattrs alone would go on and gather every fault."""
    build = converter.get_structure_hook(kind)

    def entry(index: Any, value: Any) -> Any:
        try:
            return build(value, kind)
        except (cattrs.BaseValidationError, ValueError, TypeError) as error:
            error.add_note(cattrs.IterableValidationNote("", index, kind))
            raise cattrs.IterableValidationError("", [error], kind) from None

    return entry


def _make_converter() -> cattrs.Converter:
    converter = cattrs.Converter(
        omit_if_default=True, forbid_extra_keys=True, unstruct_collection_overrides={tuple: list}
    )
    for kind in (int, str, bool):
        converter.register_structure_hook(kind, expect)
    converter.register_structure_hook(Decimal, _decimal)
    converter.register_structure_hook(float, lambda value, kind: float(_decimal(value, kind)))
    converter.register_unstructure_hook(Decimal, "{:f}".format)
    converter.register_structure_hook_func(_is_literal, _choice)
    converter.register_structure_hook_factory(dataclasses.is_dataclass, _record)
    converter.register_unstructure_hook_factory(dataclasses.is_dataclass, _plain_record)
    converter.register_unstructure_hook_func(lambda kind: kind is Any, identity)  # plain already
    converter.register_structure_hook_factory(_is_list, _list)
    converter.register_structure_hook_factory(_is_mapping, _mapping)
    return converter


converter = _make_converter()
