"""Word an attack, for the log and for the spends on offer."""

from tableside.core.words import number, plural, signed

from ..facts.damage_types import WEAPON
from ..facts.kept_attack import KeptAttack, KeptAttackRoll
from ..facts.kept_d20 import D20

_ORDINALS = (
    *("first", "second", "third", "fourth", "fifth", "sixth"),
    *("seventh", "eighth", "ninth", "tenth", "eleventh", "twelfth"),
)


def named(attack: KeptAttack, swing: int, confirming: bool = False) -> str:
    """Name one d20 of an attack, such as "second swing’s confirmation"."""
    if len(attack.swings) == 1:
        return "confirmation" if confirming else "attack"
    which = f"{_ORDINALS[swing]} swing" if swing < len(_ORDINALS) else f"swing {swing + 1}"
    weapon = attack.swings[swing].name
    if confirming:
        which += "’s confirmation"
    return f"{which} ({weapon})" if weapon else which


def account(attack: KeptAttack) -> str:
    """Return what follows the weapon's name in the log."""
    swings = "; ".join(_swing(swing, attack.ac is not None) for swing in attack.swings)
    dealt = amounts(attack.damage)
    if not attack.is_rolled:
        return f": {swings}. {dealt}." if dealt else f": {swings}."
    if attack.ac is None:
        if_so = "if it hits" if len(attack.swings) == 1 else "if all hit"
        return f": {swings}." + (f" {dealt} {if_so}." if dealt else "")
    result = ", ".join(filter(None, [plural(attack.hits, "hit"), dealt]))
    against = f"{'touch AC' if attack.is_touch else 'AC'} {number(attack.ac)}"
    if not attack.is_touch and attack.touch_ac is not None:
        against += f", touch {number(attack.touch_ac)}"
    return f" against {against}: {result if attack.hits else 'no hit'} ({swings})."


def amounts(damage: dict[str, int]) -> str:
    """Word damage as its total, followed by its types unless it is all a weapon's."""
    if not damage:
        return ""
    split = ", ".join(f"{amount} {kind}" for kind, amount in damage.items())
    return f"{sum(damage.values())} damage" + ("" if [*damage] == [WEAPON] else f" [{split}]")


def _swing(swing: KeptAttackRoll, judged: bool) -> str:
    words = f"{swing.name} {_d20(swing.d20) if swing.d20 else 'no roll'}".lstrip()
    if swing.threatens and swing.confirmation:
        words += f", confirming with {_d20(swing.confirmation)}"
    if judged or swing.verdict == "miss":
        words += f", {swing.verdict}"
    words += f" for {sum(swing.damage.values())}" if swing.damage else ""
    return words + (f", with {swing.rider}" if swing.rider and swing.times else "")


def _d20(d20: D20) -> str:
    lp = f" {signed(d20.bonus)} LP" if d20.bonus else ""
    return f"d20 {d20.natural} {signed(d20.modifier)}{lp} = {number(d20.total)}"
