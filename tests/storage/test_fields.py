"""No stored field can be renamed or dropped without a migration."""

import dataclasses
import json
from collections.abc import Mapping
from inspect import get_annotations
from typing import get_args, get_type_hints

from tableside.core.game import GAMES, game
from tableside.storage import documents, format
from tableside.transfer import backup
from tests.support import FIXTURES, MemoryDevice, store_on


def saves(number):
    lines = (FIXTURES / f"fields-{number}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def opened(key, save):
    device = MemoryDevice()
    device.put(f"tableside:{key}", json.dumps(save))
    store = store_on(device)
    assert store.damaged() == []
    return store.everyone()[0] if "character" in save else store.read(documents.slot_at(key))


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


def missing():
    """The fields that no fixture holds. Add a save with each to the latest fields-N.jsonl."""
    example = backup.read((FIXTURES / "format-2.json").read_bytes())
    values = [*(saved.character for saved in example.characters), *example.device.values()]
    values += [opened(*save) for number in range(2, format.FORMAT + 1) for save in saves(number)]
    slots = map(documents.slot_at, documents.BACKED_UP)
    kinds = [*(game(name).character for name in GAMES), *(slot.kind for slot in slots)]
    return {field for kind in kinds for field in storable(kind)} - {*stored(values)}


def test_each_save_of_todays_format_opens_whole():
    for key, save in saves(format.FORMAT):
        assert format.to_data(opened(key, save)) == save.get("character", save.get("value"))


def test_the_fixtures_of_every_format_open_and_hold_every_field():
    assert missing() == set()
