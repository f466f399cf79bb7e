"""Make the dice that were added to a hit at the table part of that hit's damage."""

from ..unchecked import Document, changed, field


def migrate(data: Document, holds: str) -> Document:
    """Join each attack roll's added damage to its own, at every table in a document."""
    if holds != "backup":
        return changed(data, "value", _table) if _is_a_table(holds) else data
    for key in filter(_is_a_table, data):
        data = changed(data, key, _table)
    return data


def _is_a_table(key: str) -> bool:
    return key.partition("@")[0] == "table"


def _table(table: Document) -> Document:
    return changed(changed(table, "blow", _attack), "earlier", _attack)


def _attack(attack: Document) -> Document:
    return changed(attack, "strokes", _roll)


def _roll(roll: Document) -> Document:
    rest = {name: value for name, value in roll.items() if name not in ("extras", "added")}
    own = field(roll, "damage", dict)
    added = field(roll, "added", dict)
    joined = {kind: field(own, kind, int) + field(added, kind, int) for kind in added}
    return {**rest, "damage": own | joined} if joined else rest
