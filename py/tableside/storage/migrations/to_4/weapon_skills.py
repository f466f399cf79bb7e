"""Give each LiMa weapon from the starter pack the skill that it names, in place of a guess.

A skill of the table's own naming, such as Melee weapons, may well be meant, so it stays.
"""

from ..unchecked import Document, changed, field

_PACK = "LiMa starter pack"
_WEAPONS = {
    "Swords": ("Sword", "Two-handed sword"),
    "Axes and maces": ("Axe", "Mace"),
    "Spears": ("Spear", "Staff"),
    "Knives": ("Knife", "Throwing knife"),
    "Archery": ("Hunting bow", "Crossbow"),
}
_NAMED_BY = {weapon: skill for skill, weapons in _WEAPONS.items() for weapon in weapons}
_OF_THE_PACK = {skill.casefold() for skill in _WEAPONS}


def migrate(data: Document, holds: str) -> Document:
    """Correct the weapons of every LiMa character in a save or a backup."""
    if holds == "backup":
        return changed(data, "characters", _saved)
    return _saved(data) if holds == "character" else data


def _saved(saved: Document) -> Document:
    return changed(saved, "character", _character) if saved.get("game") == "lima" else saved


def _character(character: Document) -> Document:
    skills = {field(s, "key", int): field(s, "name", str) for s in field(character, "skills", list)}
    keys = {name.casefold(): key for key, name in skills.items()}
    news = []

    def mended(item: Document) -> Document:
        name, weapon = field(item, "name", str), field(item, "weapon", dict)
        if not weapon or item.get("origin") != _PACK or name not in _NAMED_BY:
            return item
        had, named = skills.get(field(weapon, "skill", int), ""), _NAMED_BY[name]
        if had and had.casefold() not in _OF_THE_PACK - {named.casefold()}:
            return item
        key = keys.get(named.casefold(), 0)
        if key or had:
            now = named if key else f"no skill until {named} is learnt"
            news.append(f"{name} was used with {had or 'no skill'}, and is now used with {now}.")
        return {**item, "weapon": {**weapon, "skill": key, "awaits": "" if key else named}}

    after = changed(changed(character, "items", mended), "unarmed", _fists)
    return {**after, "unlogged": " ".join(news)[:1000]} if news else after


def _fists(fists: Document) -> Document:
    return fists if fists.get("skill") else {**fists, "awaits": "Brawling"}
