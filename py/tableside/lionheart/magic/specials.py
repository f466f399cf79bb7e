"""A creature's special attacks. All are stand-ins."""

from dataclasses import replace

from tableside import dice
from tableside.core import rolls as core
from tableside.core import trackers
from tableside.core.refusal import Refusal
from tableside.core.results import Thrown, faces_of, thrown_for
from tableside.core.words import capital

from .. import rolls
from ..character import Character, Outcome
from ..facts.damage_types import own_and_extra, written
from ..facts.nature import Special
from ..sheet import health


def find(character: Character, index: int) -> Special:
    if not 0 <= index < len(character.specials):
        raise Refusal("That special attack is no longer there.")
    return character.specials[index]


def damage(special: Special) -> str:
    own, extra = own_and_extra(special.dice)
    return written(own, 0, extra)


def facts(special: Special) -> str:
    """Such as "6d6 cold, Reflex DC 17 half"."""
    dealt = damage(special)
    if special.dc is None:
        return f"+{dealt}"
    return f"{dealt}, {special.save} DC {special.dc} {'negates' if special.negates else 'half'}"


def described(special: Special) -> str:
    return f"{special.name} ({facts(special)})"


def afford(character: Character, special: Special) -> None:
    health.refuse_if_down(character)
    trackers.afford(character, special.uses)


def use(character: Character, special: Special, roller: dice.Roller) -> Outcome:
    """Rolls an area attack's damage, which becomes the last roll."""
    afford(character, special)
    paid = trackers.use(character, special.uses)
    rolled = dice.roll(special.dice, thrown_for(special.name, roller))
    name = f"{capital(special.name)} damage, DC {special.dc}"
    thrown = Thrown(name=name, text=special.dice, faces=rolled.faces)
    dealt = f"{rolls.damage_dealt(thrown)} damage ({special.dice}: {faces_of(rolled)})"
    told = f"{character.name} uses {special.name}: {dealt}."
    return core.rolled(paid.character, thrown, told).after(paid)


def set_all(character: Character, specials: tuple[Special, ...]) -> Character:
    for special in specials:
        dice.check(special.dice)
    return replace(character, specials=specials)
