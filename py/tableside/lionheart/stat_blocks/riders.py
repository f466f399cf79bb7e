"""Read what a hit does besides damage: "grab", "poison", "paralysis", "1d4 Con drain"."""

import re
from dataclasses import replace
from typing import NamedTuple

from tableside.core.entries import Ailments, Effect
from tableside.core.powers import Aim
from tableside.core.repeat_saves import RepeatSave
from tableside.core.words import capital

from ..character import ABILITY_NAMES
from ..facts.nature import Special
from ..facts.terms import Save
from ..sheet.common_effects import EFFECTS
from . import abilities
from .clean_text import pieces
from .printed import DC, Printed, save_in

_AMOUNT = r"[1-9][0-9]?(?:d[1-9][0-9]?(?:\+[1-9][0-9]?)?)?(?![0-9d])"
_ABILITY = "|".join([*ABILITY_NAMES.values(), *ABILITY_NAMES])
_LOSS = re.compile(
    rf"(?i)(?<![0-9d])({_AMOUNT}) (?:points? (?:of )?)?(?:(?:permanent|temporary) )?({_ABILITY})\b"
    r"(?: (damage|drain))?"
)
_NAMED_LOSS = re.compile(rf"(?i)(?:{_ABILITY}|ability) (?:damage|drain)")
_LENGTH = re.compile(rf"(?i)(?<![0-9d])({_AMOUNT}) (round|minute|hour|day)")
_FREQUENCY = re.compile(r"(?i)\b1 ?/ ?(?:round|rd)\b\.?(?: for ([1-9][0-9]?) (?:round|rd))?")
_BY_THE_DAY = re.compile(r"(?i)\b1 ?/ ?(?:hour|day|week)\b")
_EFFECT = re.compile(r"(?i)\beffect:? ([^;]{1,200}?)(?:[;.]|,? cure\b|$)")
_CURE = re.compile(r"(?i)\bcure:? ([1-9]|one|two|three)\b")
_NUMBERS = {"one": "1", "two": "2", "three": "3"}
_MANOEUVRES = {"grab": ("grapple", "Grappled"), "trip": ("trip", "Prone")}
_CONDITIONS = {
    "paraly": "Paralysed",
    "stun": "Stunned",
    "daze": "Dazed",
    "sleep": "Asleep",
    "sicken": "Sickened",
    "fatigue": "Fatigued",
    "exhaust": "Exhausted",
    "blind": "Blinded",
    "deaf": "Deafened",
}


class Rider(NamedTuple):
    """Hold one thing that a hit does, and how much of it the table can play."""

    name: str
    power: Special | None
    """None if there is nothing to roll."""
    is_whole: bool = True
    has_dc: bool = False
    is_slow: bool = False  # it does nothing until the fight is long over, as most diseases do


def read(printed: Printed, text: str, weapon: str, cmb: int) -> list[Rider]:
    """Read each thing in a weapon's rider. `cmb` is the creature's, which a manoeuvre adds to."""
    found = pieces(text, r"[,;&]|\b(?:plus|and)\b")
    return [_rider(printed, piece, weapon, cmb) for piece in found]


def short_name(name: str) -> str:
    """Return a name as riders have it, so that "strength damage" is "str damage"."""
    return re.sub(rf"(?i)^(?:{_ABILITY})\b", lambda ability: ability[0][:3], name).lower()


def _rider(printed: Printed, piece: str, weapon: str, cmb: int) -> Rider:
    name = (piece.partition("(")[0].strip(" .") or piece)[:80].lower()
    if (manoeuvre := name.removeprefix("improved ")) in _MANOEUVRES:
        check, condition = _MANOEUVRES[manoeuvre]
        bonus = max(-999, min(printed.manoeuvres.get(check, cmb) - cmb, 999))
        aim, name = Aim(test="manoeuvre", is_melee=True), capital(manoeuvre)
        return Rider(name, Special(name=name, aim=aim, effect=EFFECTS[condition], bonus=bonus))
    if DC.search(name.upper()):  # a save against the hit itself, as in "7d6, Fort DC 18 half"
        return Rider(piece[:80], None, is_whole=False, has_dc=True)
    if loss := _LOSS.fullmatch(name):
        return _ability_damage(printed, loss, piece)
    listed = next((entry for entry in printed.specials if entry.lower().startswith(name)), "")
    text = "; ".join([piece, listed, abilities.described(printed.abilities, name, weapon)])
    if _NAMED_LOSS.fullmatch(name) and (loss := _LOSS.search(text)):
        return _ability_damage(printed, loss, text)
    name, dc = capital(name), DC.search(text)
    if not dc or name == "Energy drain":  # its save comes a day later, and not on the hit
        return Rider(name, None, is_whole=False, has_dc=bool(dc), is_slow=name == "Disease")
    save = save_in(text) or "Fortitude"
    power = Special(name=name, dc=int(dc[1]), aim=Aim(test="negates", save=save))
    if _EFFECT.search(text) and re.search(r"(?i)\bfrequency\b", text):
        return _affliction(power, save, text)
    if (held := with_condition(power, text)).effect:
        return Rider(name, held, has_dc=True)
    asked = replace(power, aim=Aim(test="negates", save=save_in(text) or ""))
    return Rider(name, asked, is_whole=False, has_dc=True, is_slow=name == "Disease")


def with_condition(power: Special, text: str) -> Special:
    """Give a power the condition that it is named for, if any, for as long as `text` says.

    One of hours or more lasts until it is removed.
    """
    condition = next((c for start, c in _CONDITIONS.items() if start in power.name.lower()), "")
    if not condition:
        return power
    length, effect = _LENGTH.search(text), EFFECTS[condition]
    if not length or length[2].lower() in ("hour", "day"):
        return replace(power, effect=effect)
    rounds = length[1] if length[2].lower() == "round" else f"({length[1]})*10"
    aim = replace(power.aimed, rounds=rounds.lower())
    return replace(power, aim=aim, effect=replace(effect, lasts="rounds", left=1))


def _affliction(power: Special, save: Save, text: str) -> Rider:
    """Read a poison or a disease. One that is slower than a round only marks its victim."""
    is_slow = bool(_BY_THE_DAY.search(text)) and not _FREQUENCY.search(text)
    is_a_disease = "poison" not in text.lower() and (is_slow or "disease" in text.lower())
    kind: Ailments = ("disease",) if is_a_disease else ("poison",)
    effect = Effect(name=power.name, is_seen=True, only_the_living=True, counts_as=kind)
    frequency, said = _FREQUENCY.search(text), _EFFECT.search(text)
    loss = said and _LOSS.search(said[1])
    if not (frequency and said and loss) or re.search(r"(?i)\bonset:? [0-9]", text):
        marking = replace(power, effect=effect)
        return Rider(power.name, marking, is_whole=False, has_dc=True, is_slow=is_slow)
    cure = found[1].lower() if (found := _CURE.search(text)) else "0"
    again = replace(_losing(loss, save), cure=int(_NUMBERS.get(cure, cure)))
    effect = replace(effect, repeat_save=again)
    if frequency[1]:
        effect = replace(effect, lasts="rounds", left=int(frequency[1]))
    is_whole = loss[0] == said[1].strip()
    return Rider(power.name, replace(power, effect=effect), is_whole, has_dc=True)


def _ability_damage(printed: Printed, loss: re.Match[str], text: str) -> Rider:
    """Read damage to an ability, with any save that its own description allows."""
    ability, kind = capital(loss[2][:3].lower()), (loss[3] or "damage").lower()
    name = f"{ability} {kind}"
    for title in (name, f"{ABILITY_NAMES[ability]} {kind}", f"ability {kind}"):
        text += f"; {abilities.described(printed.abilities, title)}"
    dc, save = DC.search(text), save_in(text) or "Fortitude"
    once = replace(_losing(loss, save), is_once=True)
    power = Special(
        name=name,
        dc=int(dc[1]) if dc else None,
        aim=Aim(test="negates", save=save) if dc else Aim(),
        effect=Effect(name=name, is_seen=True, only_the_living=True, repeat_save=once),
    )
    return Rider(name, power, has_dc=bool(dc))


def _losing(loss: re.Match[str], save: Save) -> RepeatSave:
    return RepeatSave(save=save, dice=loss[1].lower(), ability=capital(loss[2][:3].lower()))
