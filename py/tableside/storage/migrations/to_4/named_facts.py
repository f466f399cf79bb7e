"""Store the facts that earlier formats kept only in a name, a note or a ledger's wording."""

import re

from ..unchecked import Document, changed, field
from .characters import with_characters

_TACTICS = {"charging", "fighting defensively", "flanking", "power attack", "rage"}
_SUITS = {"leather coat", "leather jerkin", "mail shirt", "plate harness", "scale coat"}
_HEFTS = {
    "light": r"dagger|knife|short ?sword|unarmed|kukri|sickle|hand ?axe|\blight |claw|bite",
    "nimble": "rapier|whip",
}


def migrate(data: Document, holds: str) -> Document:
    """Store each such fact, in every character of a document."""
    data = with_characters(data, holds, "lionheart", _lionheart)
    return with_characters(data, holds, "lima", _lima)


def _lionheart(character: Document) -> Document:
    for effects in ("effects", "ended"):
        character = changed(character, effects, _effect)
    character = changed(changed(character, "items", _item), "features", _feature)
    return _rated(changed(changed(character, "trackers", _tracker), "last_roll", _roll))


def _rated(character: Document) -> Document:
    """Store the CR that a creature's notes begin with."""
    found = re.match(
        r"CR ([0-9]{1,2})(?:/([1-9]))?(?![0-9/]|\.[0-9])", field(character, "notes", str)
    )
    return {**character, "cr": round(int(found[1]) / int(found[2] or 1), 3)} if found else character


def _lima(character: Document) -> Document:
    character = changed(character, "items", _suit)
    return changed(changed(character, "ledger", _ledger_line), "last_roll", _roll)


def _suit(item: Document) -> Document:
    """Store that the library's and the samples' armour is a whole suit."""
    return {**item, "is_suit": True} if item.get("armour") and _name(item) in _SUITS else item


def _roll(roll: Document) -> Document:
    return {**roll, "is_initiative": True} if roll.get("name") == "Initiative" else roll


def _effect(effect: Document) -> Document:
    if _name(effect) == "regeneration stopped":
        return {**effect, "stops_regeneration": True}
    return {**effect, "is_tactic": True} if _name(effect) in _TACTICS else effect


def _item(item: Document) -> Document:
    """Store the heft that a weapon's name gave it."""
    hefts = (heft for heft, words in _HEFTS.items() if re.search(words, _name(item)))
    if (heft := next(hefts, None)) is None:
        return item
    return changed(item, "weapon", lambda weapon: {**weapon, "heft": weapon.get("heft") or heft})


def _feature(feature: Document) -> Document:
    """Store that "Weapon focus (Longsword)" is a choice of "Weapon focus"."""
    feat, bracket, _ = field(feature, "name", str).partition(" (")
    is_a_choice = bracket and feature.get("kind", "feat") == "feat"
    return {**feature, "choice_of": feat} if is_a_choice else feature


def _tracker(tracker: Document) -> Document:
    follows = _name(tracker) == "rage rounds" and not tracker.get("formula")
    return {**tracker, "follows_level": True} if follows else tracker


def _ledger_line(line: Document) -> Document:
    level = re.search(r" ([0-9]{1,6})$", field(line, "reason", str))
    return {**line, "level": int(level[1])} if level and line.get("bought") else line


def _name(entry: Document) -> str:
    return str(field(entry, "name", str)).strip().casefold()
