"""Reading an attack as its card does."""

from tableside.dice import Given
from tableside.lionheart import attacking


def exactly(shown, rule):
    """Runs a rule that must ask for these dice and no others."""
    roller = Given(shown)
    character = rule(roller).character
    assert roller.unused == []
    return character


def spent(ada, place, bonus, *shown):
    return exactly(shown, lambda roller: attacking.spend_after(ada, place, bonus, roller))


def card(ada):
    return [swing.verdict for swing in ada.last_attack.swings], ada.last_attack.total
