"""Describe, check and set a creature's special attacks. All are stand-ins."""

from dataclasses import replace

from tableside import dice
from tableside.core import trackers
from tableside.core.refusal import Refusal

from ..character import Character, Outcome
from ..facts.damage_types import own_and_extra, written
from ..facts.nature import Special
from ..sheet import health


def find(character: Character, index: int) -> Special:
    """Return the special attack at `index`, or refuse if it is gone."""
    if not 0 <= index < len(character.specials):
        raise Refusal("That special attack is no longer there.")
    return character.specials[index]


def damage(special: Special) -> str:
    """Write a special attack's dice as a player would, such as "6d6 cold"."""
    own, extra = own_and_extra(special.dice)
    return written(own, 0, extra)


def facts(special: Special) -> str:
    """Describe a special attack's dice and save, such as "6d6 cold, Reflex DC 17 half"."""
    dealt = damage(special)
    if not special.is_power:
        return f"+{dealt}"
    aim, effect = special.aimed, special.effect.name if special.effect else ""
    save = f"{aim.save} DC {special.dc} {aim.test}".strip() if aim.has_save else ""
    return ", ".join(filter(None, [dealt, effect, save])) or "no save"


def described(special: Special) -> str:
    """Return a special attack's name, with its facts in brackets."""
    return f"{special.name} ({facts(special)})"


def afford(character: Character, special: Special) -> None:
    """Refuse unless the creature can act, and has a use of this attack left."""
    health.refuse_if_unable_to_act(character)
    trackers.afford(character, special.uses)


def pay(character: Character, special: Special) -> Outcome:
    """Spend one use of a special attack, and tell what is left."""
    afford(character, special)
    return trackers.use(character, special.uses)


def set_all(character: Character, specials: tuple[Special, ...]) -> Character:
    """Replace a creature's special attacks, refusing any whose dice cannot be rolled."""
    for special in specials:
        dice.check(special.dice)
    return replace(character, specials=specials)
