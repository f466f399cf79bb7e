"""A special attack keeps its save, which earlier formats held beside it."""

import pytest

from tableside.core.powers import Aim
from tableside.storage import format
from tests.storage.test_fields import opened
from tests.support import hero


@pytest.mark.parametrize(
    ("stored", "aim"),
    [
        ({"dc": 14}, Aim(reach="several", test="half", save="Reflex")),
        ({"dc": 14, "save": "Will", "negates": True},
         Aim(reach="several", test="negates", save="Will")),
        ({"save": "Will"}, None),
    ],
)  # fmt: skip
def test_the_save_moves_into_the_aim(stored, aim):
    data = format.to_data(hero(id="a")) | {"specials": [{"name": "howl", "dice": "2d6", **stored}]}
    (howl,) = opened("character:a", {"format": 3, "game": "lionheart", "character": data}).specials
    assert (howl.dc, howl.aim) == (stored.get("dc"), aim)
