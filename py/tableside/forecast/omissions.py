"""Name whatever a forecast does not play that could change the fight, and nothing else."""

from collections.abc import Iterator, Sequence

from tableside.core.entries import Effect
from tableside.core.fighters import LeftOut
from tableside.core.powers import Power
from tableside.core.words import folded
from tableside.table import aim

from . import options
from .kinds import Family


def of(family: Family, against: Sequence[Family]) -> list[LeftOut]:
    """Return what is left out of one family against these others, the threats first."""
    theirs = [casting.power for other in against for casting in other.base.castings]
    aimed = [power for power in theirs if options.is_aimed_at_foes(power)]
    matters = {
        "anyone": True,
        "nobody": False,
        "magic": any(power.is_magic for power in aimed),
        "conditions": any(power.aim.has_save and power.effect for power in aimed),
    }
    own = list(family.base.fighter.left_out())
    idle = {folded(left.name) for left in own if left.matters_against == "nobody"}
    powers = [left for left in _powers(family, against) if folded(left.name) not in idle]
    each = [*powers, *own, *_cases(family)]
    if is_unarmed(family):
        each.append(LeftOut("no attack on the sheet"))
    found: dict[str, LeftOut] = {}
    for left in sorted(each, key=lambda left: not left.is_a_threat):
        if matters[left.matters_against]:
            found.setdefault(folded(left.name), left._replace(name=_in_prose(family, left.name)))
    return list(found.values())


def lacks_saves(family: Family, against: Sequence[Family]) -> bool:
    """Tell whether these others call for a save that their sheet does not have."""
    powers = (casting.power for other in against for casting in other.base.castings)
    saved = (power for power in powers if power.aim.has_save and options.is_aimed_at_foes(power))
    return any(aim.is_on_paper(power, family.base.character) for power in saved)


def is_unarmed(family: Family) -> bool:
    """Tell whether they have no attack, and no power that does anything to a foe."""
    powers = (casting.power for casting in family.base.castings)
    return not (family.base.attacks or any(map(options.is_aimed_at_foes, powers)))


def _powers(family: Family, against: Sequence[Family]) -> Iterator[LeftOut]:
    """Yield the powers that are not played, those with the highest DC first.

    One that has no result, no DC and no price, such as a light spell, could not matter.
    """
    tactics = {tactic.power for tactic, _ in family.tactics}
    for casting in sorted(family.base.castings, key=lambda casting: -(casting.power.dc or 0)):
        power = casting.power
        if any(_drains_what_is_lacking(power, other) for other in against):
            yield LeftOut(power.name, is_a_threat=True)
        if power.key in tactics or _is_played(family, power):
            continue
        is_a_threat = power.aim.side == "foes" and (power.dc is not None or bool(power.weapon))
        if power.effect and power.effect.modifiers:
            could_matter = _would_change_a_fight(family, power.effect)
        else:
            could_matter = bool(casting.price or power.damage or power.healing)
        if is_a_threat or could_matter:
            yield LeftOut(power.name, is_a_threat)


def _drains_what_is_lacking(power: Power, target: Family) -> bool:
    """Tell whether a power damages an ability that a target's game does not have."""
    again = power.effect and power.effect.repeat_save
    theirs = map(folded, target.base.character.adjustable)
    return bool(again and again.dice and folded(again.ability) not in theirs)


def _is_played(family: Family, power: Power) -> bool:
    has_dice = power.aim.reach != "user" and bool(power.damage or power.healing)
    if options.is_aimed_at_foes(power) and options.gives_foes_its_effect(power):
        return True
    return has_dice and not (power.effect and _would_change_a_fight(family, power.effect))


def _would_change_a_fight(family: Family, effect: Effect) -> bool:
    """Tell whether an effect bears on a fight, and is not on already."""
    character, fighter = family.base.character, family.base.fighter
    is_on = any(other.active and other.name == effect.name for other in character.effects)
    return not is_on and any(map(fighter.bears_on_a_fight, effect.modifiers))


def _cases(family: Family) -> Iterator[LeftOut]:
    """Yield each source of modifiers that hold only when the GM says so."""
    fighter = family.base.fighter
    for source in family.base.character.sources():
        for modifier in source.supplies if source.in_force else ():
            case = modifier.case
            if case and fighter.bears_on_a_fight(modifier) and not fighter.counts_case(case):
                if modifier.target == "saves":  # such as those against fear or poison
                    yield LeftOut(f"saves {case}", matters_against="conditions")
                else:
                    is_said = folded(source.name) in folded(case)
                    yield LeftOut(source.name if is_said else f"{source.name} {case}")


def _in_prose(family: Family, name: str) -> str:
    """Put a name in small letters, unless it starts with one such as "Str" or "SR"."""
    first = name.partition(" ")[0]
    is_kept = first in family.base.character.adjustable or first.isupper()
    return name if is_kept else name[:1].lower() + name[1:]
