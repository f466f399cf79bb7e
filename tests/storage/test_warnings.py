"""Loading checks shape, never rules: a save that breaks a rule opens, and says which."""

import pytest

from tableside.core.game import game_of
from tableside.transfer import backup
from tests.transfer.backups import TEXT, edited

BROKEN = [
    (["maren", "lp"], 99, "99 LP are more than the maximum of 16"),
    (["maren", "levels", 1, "face"], 11, "Level 2 shows 11 on a d10"),
    (["maren", "dice", 0], 9, "A d8 cannot show 9"),
    (["maren", "effects", 0, "changes"], {"Luck": 1}, "“Luck”, which this game does not have"),
    (["maren", "checks", 3, "ranks"], [1] * 5, "Ranks pass the level in Diplomacy"),
    (["sable", "stats", "STR"], 4, "Below it: Strength"),
    (["sable", "powers", 0, "skill"], 9, "The skill for Shadow bolt is not on the sheet"),
    (["sable", "powers", 0, "skill"], 0, "The skill for Shadow bolt is not on the sheet"),
    (["sable", "skills", 0, "level"], 2, "Above it: Shadow bolt"),
    (["sable", "ledger", 0, "amount"], 0, "The SP ledger adds up to −"),
]


def opened(data, id):
    return next(character for character, _ in backup.read(data).characters if character.id == id)


@pytest.mark.parametrize(("path", "value", "warning"), BROKEN)
def test_a_broken_rule_is_a_warning(path, value, warning):
    sound, broken = opened(TEXT.encode(), path[0]), opened(edited(path, value), path[0])
    assert game_of(sound).warnings(sound) == []
    assert warning in " ".join(game_of(broken).warnings(broken))
