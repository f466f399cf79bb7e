"""A key that something may still point at is never used again."""

import json

import pytest

from tableside.core.refusal import Refusal
from tableside.lima.character import Item, LastRoll, LedgerLine, Power, Skill
from tableside.lionheart.character import Check
from tableside.lionheart.facts.kept_d20 import D20
from tableside.storage import format
from tableside.storage.documents import Favourite, Favourites
from tableside.transfer import backup
from tests.support import adventurer, hero


def rolled(source):
    return adventurer(last_roll=LastRoll(text="d20", faces=(3,), source=source))


def opened(document):
    return backup.read(json.dumps({"format": 1, **document}).encode()).characters[0].character


@pytest.mark.parametrize(
    ("character", "name", "entry"),
    [
        (rolled("item 3"), "items", Item(name="Axe")),
        (rolled("power 3"), "powers", Power(name="Zap")),
        (
            adventurer(ledger=(LedgerLine(0, "Lore 1", "skill 3"),)),
            "skills",
            Skill(name="A", stat="INT"),
        ),
    ],
)
def test_a_stale_key_of_format_1_is_retired(character, name, entry):
    saved = format.character_to_data(character)
    for document in (saved, {"characters": [saved]}):
        assert getattr(opened(document).with_entry(name, entry), name)[-1].key == 4


def test_the_check_of_a_last_roll_of_format_1_is_retired():
    saved = format.character_to_data(hero(last_roll=D20(face=3)))
    saved["character"]["last_roll"]["check_key"] = 3
    assert opened(saved).with_entry("checks", Check(name="Lore", ability="Int")).checks[-1].key == 4


@pytest.mark.parametrize("field", ["last_roll", "ledger", "items"])
def test_a_malformed_save_of_format_1_is_refused_by_its_field(field):
    saved = format.character_to_data(rolled("item 3"))
    saved["character"][field] = [7]
    with pytest.raises(Refusal, match=f"character.{field}"):
        opened(saved)


def test_a_favourite_s_key_is_not_used_again():
    roll = Favourite(name="Zap", text="1d6")
    assert Favourites().with_roll(roll).without_roll(1).with_roll(roll).rolls[0].key == 2
