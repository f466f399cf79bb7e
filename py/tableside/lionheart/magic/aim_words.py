"""Say how a spell is tested, for a list of spells."""

from tableside.core.powers import Aim

_ATTACKS = {"attack": "attack", "touch": "touch attack"}


def written(aim: Aim) -> str:
    """Return such as "Reflex half" or "ranged touch attack", or "" if it is for friends."""
    if aim.test == "none" or aim.side == "friends":
        return ""
    if aim.has_save:
        return f"{aim.save or 'save'} {aim.test}"
    if aim.test == "manoeuvre":
        return "combat manoeuvre"
    return f"{'melee' if aim.is_melee else 'ranged'} {_ATTACKS[aim.test]}"
