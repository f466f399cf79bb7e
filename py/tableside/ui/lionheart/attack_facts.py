"""Describe an attack in a few words."""

from tableside.core.words import signed
from tableside.lionheart.weapons import Attack


def bonuses(attack: Attack) -> str:
    """Write an attack's bonuses, as in "+13/+8"."""
    return "/".join(map(signed, attack.bonuses)) or "no roll"


def facts(attack: Attack) -> list[str]:
    """Return an attack's damage, critical and whatever else is worth saying of it."""
    grip = attack.grip if attack.grip in ("two hands", "off hand") else ""
    how = " ".join(word for word in (attack.reach, attack.aim) if word in ("ranged", "touch"))
    return [*filter(None, [attack.damage, attack.rider, critical(attack), grip, how])]


def critical(attack: Attack) -> str:
    """Write an attack's critical, or "" if it cannot score one."""
    return str(attack.critical) if attack.bonuses and attack.dice else ""
