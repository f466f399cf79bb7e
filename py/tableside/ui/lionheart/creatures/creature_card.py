"""Write a creature's numbers, in the order of a stat block."""

from tableside.core import trackers
from tableside.core.game import game_of
from tableside.core.keyed import Reference
from tableside.core.powers import Power
from tableside.core.words import signed
from tableside.lionheart import scores, weapons
from tableside.lionheart.character import ABILITIES, Character
from tableside.lionheart.facts import damage_types, ratings
from tableside.lionheart.facts.nature import Special
from tableside.lionheart.facts.terms import Statistic
from tableside.lionheart.magic import specials
from tableside.lionheart.sheet import check_bonuses, protection, totals
from tableside.lionheart.sheet.totals import shown
from tableside.lionheart.stat_blocks import unplayed

_ARMOUR: tuple[Statistic, ...] = ("ac", "touch", "flat-footed")


def card(creature: Character) -> list[tuple[str, str]]:
    """Return the title and the text of each line of a stat block."""

    def line(*names: Statistic) -> str:
        return ", ".join(f"{totals.LABELS[name]}\xa0{shown(creature, name)}" for name in names)

    def attacks(reach: str) -> str:
        routines = (r for r in weapons.routines(creature) if r.attacks[0].reach == reach)
        return " or ".join(", ".join(map(_attack, routine.attacks)) for routine in routines)

    ac, touch, flat = (shown(creature, name) for name in _ARMOUR)
    skills = (
        f"{check.name} {signed(check_bonuses.check_bonus(creature, check).value)}"
        for check in creature.checks
        if check.kind == "skill"
    )
    powers = game_of(creature).powers(creature)
    riders = (f"{power.weapon}: {_power(power)}" for power in powers if power.weapon)
    spells = (power for power in powers if Reference(power.key).kind == "spell")
    return [
        ("CR", ratings.written(creature.cr)),
        ("AC", f"{ac}, touch {touch}, flat-footed {flat}"),
        ("HP", shown(creature, "hp")),
        ("Saves", line("fortitude", "reflex", "will")),
        ("Protection", ", ".join(protection.protections(creature))),
        ("Moves", line("initiative", "speed")),
        ("Melee", attacks("melee")),
        ("Ranged", attacks("ranged")),
        ("On a hit", ", ".join(riders)),
        ("Special", ", ".join(_special(creature, special) for special in creature.specials)),
        ("Spells", ", ".join(map(_power, spells))),
        ("Left to you", ", ".join(dict.fromkeys(left.name for left in unplayed.of(creature)))),
        ("Scores", ", ".join(f"{a}\xa0{scores.score(creature, a).value}" for a in ABILITIES)),
        ("Combat", line("base attack", "cmb", "cmd")),
        ("Skills", ", ".join(skills)),
    ]


def _power(power: Power) -> str:
    """Write a spell or a rider, such as "Fireball ×2 (6d6 fire, Reflex DC 17 for half)"."""
    uses = "" if power.uses is None else f"\xa0×{power.uses}"
    again = power.effect and power.effect.repeat_save
    loss = f"{again.dice} {again.ability}" if again and again.dice else ""
    facts = ", ".join(filter(None, [*power.facts, loss]))
    return f"{power.name}{uses} ({facts})" if facts else power.name + uses


def _special(creature: Character, special: Special) -> str:
    """Write a special attack, with how often it can be used."""
    if tracker := trackers.named(creature, special.uses):
        return f"{specials.described(special)}\xa0×{tracker.left}"
    recharge = special.aimed.recharge
    return specials.described(special) + (f" every {recharge} rounds" if recharge else "")


def _attack(attack: weapons.Attack) -> str:
    """Write an attack as a stat block does."""
    bonuses = "/".join(map(signed, attack.bonuses)) + (" touch" if attack.aim == "touch" else "")
    threat, times = attack.critical.threat, attack.critical.multiplier
    own = damage_types.written(attack.dice, attack.damage_bonus.value)
    if own and threat < 20:
        own += f"/{threat}–20"
    if own and times > 2:
        own += f"/×{times}"
    result = " plus ".join(
        filter(None, [own, damage_types.written("", 0, attack.extra), attack.rider])
    )
    return " ".join(filter(None, [attack.name, bonuses, result and f"({result})"]))
