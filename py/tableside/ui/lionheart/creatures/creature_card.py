"""Write a creature's numbers, in the order of a stat block."""

from tableside.core.words import signed
from tableside.lionheart import scores, weapons
from tableside.lionheart.character import ABILITIES, Character
from tableside.lionheart.facts import damage_types
from tableside.lionheart.facts.terms import Statistic
from tableside.lionheart.magic import specials
from tableside.lionheart.sheet import protection, totals
from tableside.lionheart.sheet.totals import shown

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
        f"{check.name} {signed(scores.check_bonus(creature, check).value)}"
        for check in creature.checks
        if check.kind == "skill"
    )
    return [
        ("AC", f"{ac}, touch {touch}, flat-footed {flat}"),
        ("HP", shown(creature, "hp")),
        ("Saves", line("fortitude", "reflex", "will")),
        ("Protection", ", ".join(protection.protections(creature))),
        ("Moves", line("initiative", "speed")),
        ("Melee", attacks("melee")),
        ("Ranged", attacks("ranged")),
        ("Special", ", ".join(map(specials.described, creature.specials))),
        ("Scores", ", ".join(f"{a}\xa0{scores.score(creature, a).value}" for a in ABILITIES)),
        ("Combat", line("base attack", "cmb", "cmd")),
        ("Skills", ", ".join(skills)),
        ("Spells", ", ".join(spell.name for spell in creature.spellbook.spells)),
    ]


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
