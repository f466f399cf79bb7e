"""No stored field can be renamed or dropped without a migration."""

import dataclasses
import json
from collections.abc import Mapping
from inspect import get_annotations
from pathlib import Path
from typing import get_args, get_type_hints

from tableside.core.game import GAMES, game
from tableside.saves import backup, documents, format
from tests.support import MemoryDevice, library_on

FIXTURES = Path(__file__).parent / "fixtures"
LINES = (FIXTURES / "fields-2.jsonl").read_text(encoding="utf-8").splitlines()
SAVES = [json.loads(line) for line in LINES]


def opened(key, save):
    device = MemoryDevice()
    device.put(f"tableside:{key}", json.dumps(save))
    library = library_on(device)
    assert library.damaged() == []
    return library.everyone()[0] if "character" in save else library.read(documents.slot_at(key))


def declared(kind, field):
    """A field that several classes inherit is one field."""
    home = next(c for c in reversed(kind.__mro__) if field.name in get_annotations(c))
    return f"{home.__module__}.{home.__name__}.{field.name}"


def storable(kind):
    if dataclasses.is_dataclass(kind):
        hints = get_type_hints(kind)
        for field in dataclasses.fields(kind):
            yield declared(kind, field)
            yield from storable(hints[field.name])
    for part in get_args(kind):
        yield from storable(part)


def stored(value):
    if dataclasses.is_dataclass(value):
        written = format.to_data(value)
        for field in (f for f in dataclasses.fields(value) if f.name in written):
            yield declared(type(value), field)
            yield from stored(getattr(value, field.name))
    elif isinstance(value, tuple | list | Mapping):
        for part in value.values() if isinstance(value, Mapping) else value:
            yield from stored(part)


def test_each_save_of_format_2_opens_whole():
    for key, save in SAVES:
        assert format.to_data(opened(key, save)) == save.get("character", save.get("value"))


def test_the_fixtures_hold_every_field(library):
    backup.restore(library, backup.read((FIXTURES / "format-2.json").read_bytes()))
    slots = [documents.slot_at(key) for key in documents.BACKED_UP]
    values = [*library.everyone(), *map(library.read, slots), *(opened(*save) for save in SAVES)]
    kinds = [*(game(name).character for name in GAMES), *(slot.kind for slot in slots)]
    assert {field for kind in kinds for field in storable(kind)} - {*stored(values)} == set()
