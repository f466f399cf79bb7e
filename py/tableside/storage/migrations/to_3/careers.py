"""Give a Lionheart class or race the figures that format 2 looked up by its name."""

from tableside.core.words import folded

from ..unchecked import Document, field

_FORT, _REF, _WILL = "Fortitude", "Reflex", "Will"
_CLASSES: dict[str, tuple[str, list[str], Document]] = {
    "barbarian": ("full", [_FORT], {"rages": True}),
    "bard": ("three quarters", [_REF, _WILL], {"casts_by": "Cha", "style": "spontaneous"}),
    "cleric": ("three quarters", [_FORT, _WILL], {"casts_by": "Wis"}),
    "druid": ("three quarters", [_FORT, _WILL], {"casts_by": "Wis"}),
    "fighter": ("full", [_FORT], {}),
    "monk": ("three quarters", [_FORT, _REF, _WILL], {}),
    "paladin": ("full", [_FORT, _WILL], {"casts_by": "Cha"}),
    "ranger": ("full", [_FORT, _REF], {"casts_by": "Wis"}),
    "rogue": ("three quarters", [_REF], {}),
    "sorcerer": ("half", [_WILL], {"casts_by": "Cha", "style": "spontaneous"}),
    "summoner": ("three quarters", [_WILL], {"casts_by": "Cha", "style": "spontaneous"}),
    "wizard": ("half", [_WILL], {"casts_by": "Int"}),
}
_RACES: dict[str, Document] = {
    "dwarf": {"speed": 20, "slowed_by_armour": False},
    "gnome": {"speed": 20, "size": "Small"},
    "human": {"feats": 1},
    "halfling": {"speed": 20, "size": "Small"},
}


def class_(data: Document) -> Document:
    """Add a class's attack pace, good saves and casting, by its name or else its hit die."""
    die = field(data, "hit_die", int)
    by_die = "full" if die > 8 else "half" if die < 8 else "three quarters"
    pace, saves, more = _CLASSES.get(folded(field(data, "name", str)), (by_die, [], {}))
    return {"pace": pace, "good_saves": saves} | more | _said(data)


def race(data: Document) -> Document:
    """Add a race's speed, size and feats, by its name."""
    return _RACES.get(folded(field(data, "name", str)), {}) | _said(data)


def _said(data: Document) -> Document:
    return {key: value for key, value in data.items() if value is not None}
