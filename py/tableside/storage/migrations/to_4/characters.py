"""Find the characters of one game, in whatever document holds them."""

from collections.abc import Callable

from ..unchecked import Document, changed

Change = Callable[[Document], Document]


def with_characters(data: Document, holds: str, game: str, change: Change) -> Document:
    """Return the document with `change` made to each character, a library's creatures included."""

    def in_save(saved: Document) -> Document:
        return changed(saved, "character", change) if saved.get("game") == game else saved

    def is_a_creature(entry: Document) -> bool:
        return (entry.get("game"), entry.get("kind")) == (game, "creature")

    if holds == "character":
        return in_save(data)
    if holds == "backup":
        data = changed(data, "characters", in_save)
    return with_entries(data, holds, is_a_creature, change)


def with_entries(
    data: Document, holds: str, is_wanted: Callable[[Document], bool], change: Change
) -> Document:
    """Return the document with `change` made to the data of the wanted entries of its packs."""

    def in_entry(entry: Document) -> Document:
        return changed(entry, "data", change) if is_wanted(entry) else entry

    def in_pack(pack: Document) -> Document:
        return changed(pack, "entries", in_entry)

    if holds != "backup":
        return changed(data, "value", in_pack) if _is_a_pack(holds) else data
    for key in filter(_is_a_pack, data):
        data = changed(data, key, in_pack)
    return data


def _is_a_pack(key: str) -> bool:
    return key.partition(":")[0] in ("pack", "kept")
