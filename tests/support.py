"""Characters and stand-ins for the browser that many tests share."""

import itertools
import random
from dataclasses import replace
from pathlib import Path

from tableside.core.game import game_of
from tableside.dice import Given
from tableside.lima import purchases
from tableside.lima import samples as lima_samples
from tableside.lima.character import STATS, HouseRules
from tableside.lionheart import creation
from tableside.lionheart.character import ABILITIES, Character, Race
from tableside.lionheart.stand_ins.basics import CLASSES
from tableside.storage.device import Storage, StorageError
from tableside.transfer.store import SharingStore
from tests.lionheart import typed_heroes

FIXTURES = Path(__file__).with_name("fixtures")
FIGHTER = CLASSES["Fighter"]
_ids = itertools.count(1)


def faces(*shown):
    return Given(shown)


def seeded(seed):
    source = random.Random(seed)
    return lambda count, sides: [source.randint(1, sides) for _ in range(count)]


def hero(dice=(5, 3, 3, 1, 1, 1), race=None, class_=FIGHTER, **facts):
    """By default Str 14, Dex 12, Con 12 and the rest 10, with 11 HP and 20 LP."""
    draft = creation.roll_dice(Character(name="Ada", building=True), Given(dice)).character
    for die, ability in enumerate(ABILITIES):
        draft = creation.assign(draft, die, ability).character
    draft = creation.choose_race(draft, race or Race("Plain")).character
    draft = creation.choose_class(draft, class_).character
    return replace(creation.finish(draft).character, **facts)


def adventurer(sp=50, **facts):
    """A finished LiMa character with 10 in each stat that is not given."""
    scores = {stat: facts.pop(stat, 10) for stat in STATS}
    copied = purchases.from_paper("Bo", scores, sp, HouseRules()).character
    return replace(purchases.finish(copied).character, **facts)


def sample_party():
    """The app's sample heroes by name, with their first names for ids. Lionheart's are typed in."""
    party = [*typed_heroes.heroes(), *lima_samples.party()]
    return [replace(c, id=c.name.split()[0].lower()) for c in party]


class MemoryDevice:
    def __init__(self, quota=2_500_000):
        self.items = {}
        self.quota = quota

    @property
    def size(self):
        return sum(len(key) + len(text) for key, text in self.items.items())

    def get(self, key):
        return self.items.get(key)

    def put(self, key, text):
        if text is None:
            self.items.pop(key, None)
        elif (
            self.size + len(key + text) - len(key + self.items[key] if key in self.items else "")
            > self.quota
        ):
            raise StorageError("full")
        else:
            self.items[key] = text

    def stored_keys(self):
        return list(self.items)


def new_id():
    return f"x{next(_ids):07}"


def store_on(device):
    return SharingStore(Storage(device), itertools.count(1_790_000_000).__next__, new_id)


def vitals(character):
    return game_of(character).vitals(character)


def check_bonuses(character):
    return {name: check.bonus for name, check in game_of(character).checks(character).items()}
