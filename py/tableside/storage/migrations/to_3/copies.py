"""Migrate copies: drop their digest, sign amounts, and turn a fight's rewards into words."""

from functools import partial

from ..unchecked import Document, changed, field
from . import sheets


def character(game: str, data: Document) -> Document:
    """Migrate a character's `copy`, if they have one."""
    return changed(data, "copy", partial(_copy, game))


def letter(data: Document) -> Document:
    """Migrate the rewards that are addressed to one character."""
    return changed(data, "slips", partial(_slip, ""))


def _copy(game: str, data: Document) -> Document:
    data = {name: value for name, value in data.items() if name != "digest"}
    if not data.get("received") and "edited" in data:  # a GM's copy, still in its code
        data["relayed"] = data.pop("edited")
    return changed(changed(data, "waiting", partial(_slip, game)), "settled", partial(_slip, game))


def _slip(game: str, data: Document) -> Document:
    amount, words = field(data, "amount", int), field(data, "words", str)
    amounts, thing = field(data, "amounts", dict), field(data, "thing", dict)
    bare = {"id": data.get("id", ""), "kind": "item"}
    match data.get("kind"):
        case "item":
            one = {name: value for name, value in thing.items() if name != "quantity"}
            count, name = thing.get("quantity", 1), thing.get("name", words)
            return {
                **data,
                "amount": count,
                "words": name,
                "thing": sheets.thing(game, "item", one),
            }
        case "item lost":
            return {**bare, "amount": -amount, "words": words, "thing": {"name": words}}
        case "coins" if len(amounts) == 1:
            [(coin, count)] = amounts.items()
            return {**bare, "kind": "coins", "amount": count, "words": coin}
    said = _in_words(data)
    return {**bare, "kind": "note", "words": said[:500]} if said else data


def _in_words(data: Document) -> str:
    amount, words = field(data, "amount", int), field(data, "words", str)
    amounts = " and ".join(f"{n} {kind}" for kind, n in field(data, "amounts", dict).items() if n)
    manner, thing = field(data, "manner", list), field(data, "thing", dict)
    hit = [
        f"Hit for {amounts}",
        "saved for half" * ("halved" in manner),
        "past damage reduction" * ("bypassed" in manner),
        f"{amount} parried" * bool(amount),
    ]
    morning = ", into a new day" * ("new day" in manner)
    return {
        "hit": ", ".join(filter(None, hit)),
        "wound": f"Loss of {amount} HP",
        "healing": f"Healing of {amount}",
        "temporary HP": f"{amount} temporary HP",
        "effect": ", ".join([f"Effect: {words}", *_effect(thing)]),
        "effect ends": f"End of {words}",
        "coins": f"Coins: {amounts}",
        "rest": f"Rest of {amount} hour{'s' * (amount != 1)}{morning}",
        "hint": "A hint, to be paid for in LP",
    }.get(field(data, "kind", str), "")


def _effect(thing: Document) -> list[str]:
    changes = [(name, n) for name, n in field(thing, "changes", dict).items() if type(n) is int]
    for modifier in field(thing, "modifiers", list):
        only = f" ({only})" if (only := field(modifier, "only", str)) else ""
        changes.append((field(modifier, "target", str) + only, field(modifier, "amount", int)))
    left, lasts = field(thing, "left", int), field(thing, "lasts", str)
    span = f"for {left} {lasts.removesuffix('s' * (left == 1))}"
    return [f"{name} {n:+}".replace(" -", " −") for name, n in changes] + [span] * bool(left)
