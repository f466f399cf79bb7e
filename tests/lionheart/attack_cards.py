"""Reading an attack as its card does."""

from tableside.core.spends import that_matter
from tableside.dice import Given
from tableside.lionheart import after_roll


def exactly(shown, rule):
    """Runs a rule that must ask for these dice and no others."""
    roller = Given(shown)
    character = rule(roller).character
    assert roller.unused == []
    return character


def spent(ada, place, bonus, *shown):
    return exactly(shown, lambda roller: after_roll.spend(ada, bonus, roller, place))


def card(ada):
    return [swing.verdict for swing in ada.last_attack.swings], ada.last_attack.total


def remedies(ada):
    return that_matter(after_roll.offers(ada))


def words(spend):
    return f"{spend.trouble}: {spend.remedy}"
