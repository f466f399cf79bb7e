"""Characters and other documents as plain data, and back again with every field checked."""

import re
from collections.abc import Callable
from dataclasses import is_dataclass
from decimal import Decimal
from typing import Any, Literal, TypeVar, get_args, get_origin

import cattrs
from cattrs.cols import homogenous_tuple_structure_factory, is_sequence
from cattrs.v import format_exception

from tableside.core.character import Character
from tableside.core.game import game
from tableside.core.refusal import Refusal

from . import _migrations

Document = dict[str, Any]
T = TypeVar("T")

MIGRATIONS: list[Callable[[Document], Document]] = list(_migrations.STEPS)
"""The first turns a document of format 1 into format 2, and so on."""

_EXPECTED = {
    int: "a whole number",
    str: "text",
    bool: "true or false",
    list: "a list",
    dict: "an object",
}


def current_format() -> int:
    return len(MIGRATIONS) + 1


def document(**fields: Any) -> Document:
    return {"format": current_format(), **fields}


def migrated(data: Any, holds: str = "") -> Document:
    """`data` in today's format. Unless it is a backup or a character, `holds` is its key."""
    if not isinstance(data, dict) or "format" not in data:
        raise Refusal("This is not a Tableside save: it has no “format” number.")
    if (version := expect(data["format"], int, "format")) < 1:
        raise Refusal("format: This should be 1 or more.")
    if version > current_format():
        raise Refusal(f"This was saved by a newer Tableside (format {version}). Update the app.")
    for migration in MIGRATIONS[version - 1 :]:
        if isinstance(migration, _migrations.Migration):
            data = migration(data, holds)
        else:
            data = migration(data)
    return {**data, "format": current_format()}


def to_data(value: object) -> Any:
    return _converter.unstructure(value)


def from_data(data: Any, kind: type[T], path: str) -> T:
    """Builds a `kind`, or refuses with the path of the field at fault."""
    try:
        return _converter.structure(data, kind)
    except (cattrs.BaseValidationError, Refusal) as error:
        fault = cattrs.transform_error(error, path, _describe)[0]
        reason, _, place = fault.rpartition(" @ ")
        message = f"{place[:200]}: {reason[:300]}"
        raise Refusal(message.encode(errors="replace").decode()) from error


def character_to_data(character: Character) -> Document:
    return {"game": character.game, "character": to_data(character)}


def character_from_data(data: Any, path: str = "") -> Character:
    fields = expect(data, dict, path or "save")
    prefix = f"{path}." if path else ""
    kind = game(from_data(fields.get("game"), str, f"{prefix}game")).character
    return from_data(fields.get("character"), kind, f"{prefix}character")


def expect(value: Any, kind: type[T], path: str = "") -> T:
    if type(value) is not kind:
        raise Refusal(f"{path}: " * bool(path) + f"This should be {_EXPECTED[kind]}.")
    return value


def refuse_unknown(data: Document, *known: str) -> None:
    if unknown := data.keys() - set(known):
        raise Refusal(f"Unknown field {min(unknown)[:40]!r}.")


def _describe(error: BaseException, kind: type | None) -> str:
    if isinstance(error, Refusal):
        return str(error)
    if isinstance(error, KeyError):
        return "This field is missing."
    return f"{format_exception(error, kind)}."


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


def _shaped(shape: type, factory: Callable[[Any], Any]) -> Callable[[Any], Any]:
    """Checks the JSON type first: cattrs alone would read the text "12" as a list."""

    def strict_factory(kind: Any) -> Callable[[Any, Any], Any]:
        hook = factory(kind)
        return lambda value, _: hook(expect(value, shape), kind)

    return strict_factory


def _make_converter() -> cattrs.Converter:
    converter = cattrs.Converter(
        omit_if_default=True, forbid_extra_keys=True, unstruct_collection_overrides={tuple: list}
    )
    for kind in (int, str, bool):
        converter.register_structure_hook(kind, expect)
    converter.register_structure_hook(Decimal, _decimal)
    converter.register_unstructure_hook(Decimal, "{:f}".format)
    converter.register_structure_hook_func(_is_literal, _choice)
    converter.register_structure_hook_factory(
        is_dataclass, _shaped(dict, converter.gen_structure_attrs_fromdict)
    )
    converter.register_structure_hook_factory(
        is_sequence, _shaped(list, lambda kind: homogenous_tuple_structure_factory(kind, converter))
    )
    return converter


_converter = _make_converter()
