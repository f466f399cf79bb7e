"""Characters, and the things in packs and slips that they are made of."""

from ..unchecked import Document, field


def character(game: str, data: Document) -> Document:
    return _one_last_roll(data) if game == "lionheart" else data


def entry(data: Document) -> Document:
    if data.get("kind") == "creature" and isinstance(data.get("data"), dict):
        return {**data, "data": character(field(data, "game", str), data["data"])}
    return data


def thing(game: str, kind: str, data: Document) -> Document:
    return data


def _one_last_roll(data: Document) -> Document:
    data = dict(data)
    damage, attack = data.pop("last_damage", None), data.pop("last_attack", None)
    if isinstance(attack, dict):
        attack = {**attack, "noted": True}
    return {**data, "last_roll": roll} if (roll := attack or damage) else data
