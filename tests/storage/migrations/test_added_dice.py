"""An attack that waited at a table of format 3 keeps the dice that were added to it."""

from tests.storage.test_fields import opened, saves


def test_added_dice_become_part_of_the_hit():
    key, save = next(entry for entry in saves(3) if "'added'" in str(entry))
    assert opened(key, save).blow.strokes[0].damage == {"physical": 6 + 8, "cold": 1}
