"""Read what changes a creature's HP: "regeneration 5 (fire)", "vulnerable to cold", "SR 16"."""

import re
from dataclasses import replace
from typing import Any

from tableside.core.entries import AILMENTS, Ailment

from ..facts.damage_types import WEAPON
from ..facts.nature import Unplayed
from .clean_text import pieces
from .damage import ENERGY, energy
from .printed import Grasp, Printed, Reader

_MOST_PIECES = 40
_AMOUNTS = {
    "fast healing": "fast_healing",
    "regeneration": "regeneration",
    "regen": "regeneration",
    "hardness": "hardness",
    "sr": "spell_resistance",
    "spell resistance": "spell_resistance",
}
_AMOUNT = re.compile(rf"({'|'.join(_AMOUNTS)}):? ?([0-9]{{1,3}})(?![0-9]) ?(.*)")
_KINDS = rf"(?:{ENERGY}|weapon)(?: damage| energy| attacks)?"
_LIST = r"[,;/]|\b(?:and|or)\b"
_SUBTYPES = {"swarm": "swarm", "swarm traits": "swarm", "incorporeal": "incorporeal"}
_LEADS = {
    "vulnerabilities": r"(?:vulnerab(?:le|ility|ilities)|weak(?:ness)?)(?: to)? ",
    "immunities": r"immun(?:e|ity)(?: to)? ",
}
_AILMENTS: dict[Ailment, str] = {
    "poison": "poisons?",
    "disease": "diseases?",
    "paralysis": "paralysis|paraly[sz]ation",
    "sleep": "(?:magic(?:al)? )?sleep",
    "stun": "stun(?:ning)?",
    "fear": "fear",
    "mind-affecting": "mind[- ]?(?:affecting|influencing)",
}
_TRAITS: dict[str, tuple[Ailment, ...]] = {
    "undead traits": ("mind-affecting",),  # having no Con score keeps off the rest
    "construct traits": ("mind-affecting",),
    "elemental traits": ("poison", "paralysis", "sleep", "stun"),
    "plant traits": ("poison", "paralysis", "sleep", "stun", "mind-affecting"),
    "ooze traits": ("poison", "paralysis", "sleep", "stun", "mind-affecting"),
}
_PROOF_AGAINST_MAGIC = Unplayed(name="Immunity to magic", kind="special")


def traits(printed: Printed, text: str, listing: str = "") -> Grasp:
    """Read each known trait in a list. A bare "fire" goes on the `listing` that was last named."""
    found = pieces(text.lower().rstrip(". "), r"[,;]|\band\b")
    understood = 0
    for piece in found[:_MOST_PIECES]:
        piece = piece.removeprefix("to ")
        for name, lead in _LEADS.items():
            if led := re.match(lead, piece):
                listing, piece = name, piece[led.end() :]
        if turned := re.fullmatch(rf"({_KINDS}) vulnerability", piece):
            listing, piece = "vulnerabilities", turned[1]
        if listing and re.fullmatch(_KINDS, piece):
            kind = re.sub(" (damage|attacks)$", "", piece)
            kinds = (*getattr(printed.protection, listing), energy(kind))
            understood += _set(printed, {listing: (*dict.fromkeys(kinds),)})
        elif listing == "immunities" and (named := _ailments(piece)):
            understood += _make_immune(printed, named)
        elif listing == "immunities" and piece == "magic":
            printed.unplayed.append(_PROOF_AGAINST_MAGIC)
        elif piece in _TRAITS:  # which mean more than this, and so stay in the notes
            _make_immune(printed, _TRAITS[piece])
        elif piece in _SUBTYPES:
            understood += _set(printed, {_SUBTYPES[piece]: True})
        elif amount := _AMOUNT.fullmatch(piece):
            understood += _amount(printed, _AMOUNTS[amount[1]], int(amount[2]), amount[3])
    return "read" if understood == len(found) else "unread"


def _ailments(piece: str) -> tuple[Ailment, ...]:
    bare = re.sub(" (?:effects?|spells)$", "", piece.removeprefix("all "))
    return tuple(name for name, words in _AILMENTS.items() if re.fullmatch(words, bare))


def _make_immune(printed: Printed, named: tuple[Ailment, ...]) -> bool:
    had = printed.protection.immune_to_ailments
    return _set(printed, {"immune_to_ailments": tuple(a for a in AILMENTS if a in had + named)})


def subtypes(printed: Printed, text: str) -> None:
    """Read the subtypes that change what a hit does: swarm and incorporeal."""
    for word in re.findall("[a-z]+", text.lower()):
        if word in _SUBTYPES:
            _set(printed, {_SUBTYPES[word]: True})


def _amount(printed: Printed, name: str, amount: int, rest: str) -> bool:
    """Read a trait that has an amount.

    One that holds only in a case, as "fast healing 2 (in water)" does, is left to the GM.
    """
    if name != "regeneration":
        return not rest and _set(printed, {name: amount})
    named = pieces(rest.strip("()"), _LIST)
    bare = (re.sub(r" (?:damage|weapons?|spells?|effects?|attacks?)$", "", n) for n in named)
    stoppers = [energy(n) if re.fullmatch(ENERGY, n) else n[:80] for n in bare]
    ours = [n for n in dict.fromkeys(stoppers) if n not in ("spells", "effects", WEAPON + "s")]
    return _set(printed, {name: amount, "stopped_by": tuple(ours[:20])})


def _set(printed: Printed, facts: dict[str, Any]) -> bool:
    printed.protection = replace(printed.protection, **facts)
    return True


def _immunities(printed: Printed, text: str) -> Grasp:
    """Read the immunities to types of damage, and to ailments such as poison."""
    return traits(printed, text, "immunities")


def _weaknesses(printed: Printed, text: str) -> Grasp:
    return traits(printed, text, "vulnerabilities")


READERS: dict[str, Reader] = {
    "traits": traits,
    "trait": traits,
    "immunities": _immunities,
    "weaknesses": _weaknesses,
}
