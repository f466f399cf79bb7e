"""Find what differs between two versions of a character."""

from collections.abc import Mapping
from dataclasses import replace

from tableside.core.character import Character
from tableside.core.game import game_of
from tableside.core.words import listed

_FLEETING = ("effects", "ended", "trackers", "last_roll", "portrait", "copy", "slips_taken")
_NAMED = 5


def is_edited(before: Character, after: Character) -> bool:
    """Tell whether anything lasting differs. Damage, effects, rests and rolls do not count."""
    record = game_of(after).lasting_facts

    def lasting(c: Character) -> object:
        held = [(item.name, item.quantity) for item in c.items]
        return c.name, c.notes, c.house_rules, c.coins, held, record(c)

    return lasting(before) != lasting(after)


def tally(character: Character) -> object:
    """Return what a GM tracks in a fight, for comparing: damage, health and running effects."""
    return (
        character.damage,
        game_of(character).vitals(character),
        {e.name for e in character.effects if e.active},
    )


def _differs(before: Character, after: Character) -> bool:
    """Tell whether they differ in more than rolls, a portrait, and what the table's clock moves."""
    alike = replace(after, **{name: getattr(before, name) for name in _FLEETING})
    return alike.in_round(0) != before.in_round(0)


def changes(before: Character, after: Character) -> str:
    """Describe the changes, such as "HP 29 → 22; gained Bless", or return "" for none."""
    if before.game != after.game or not (before.finished and after.finished):
        return "another version" if before != after else ""
    was, now = _figures(before), _figures(after)
    told = [
        f"{name} {was[name]} → {now[name]}" for name in now if was.get(name, now[name]) != now[name]
    ]
    had, has = _names(before), _names(after)
    for verb, names in (("gained", has - had), ("lost", had - has)):
        if names:
            more = [f"{len(names) - _NAMED} more"] if len(names) > _NAMED else []
            told.append(f"{verb} {listed([*sorted(names)[:_NAMED], *more])}")
    if before.notes != after.notes:
        told.append("new notes")
    return "; ".join(told) or ("small details" if _differs(before, after) else "")


def _figures(character: Character) -> Mapping[str, object]:
    counts = {tracker.name: tracker.left for tracker in character.trackers}
    counts |= {item.name: item.quantity for item in character.items}
    return {"Name": character.name, **game_of(character).key_figures(character), **counts}


def _names(character: Character) -> set[str]:
    lasting = [entries for name, entries in character.lists().items() if name not in _FLEETING]
    running = [effect for effect in character.effects if effect.active]
    return {entry.name for entries in (running, *lasting) for entry in entries}
