"""Define what is stored besides characters, and the key of each."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Generic, Literal, NamedTuple, Self, TypeVar

from tableside.core import keyed
from tableside.core.game import GAMES, game
from tableside.core.keyed import Keyed
from tableside.core.limits import Checked, DiceText, Key, Most, Time, numbered
from tableside.core.results import Thrown
from tableside.library.pack import Pack
from tableside.table.campaigns import Campaigns
from tableside.table.encounters import Encounters
from tableside.table.evenings.journal import Journal
from tableside.table.evenings.tonight import Tonight
from tableside.table.party import Table

from .outbox import Outbox

T = TypeVar("T")
TRAY_LENGTH = 30


@dataclass(frozen=True, kw_only=True)
class Settings(Checked):
    """Hold this device's preferences, and when to ask for a backup."""

    theme: Literal["system", "light", "dark"] = "system"
    real_dice: bool = False
    keep_awake: bool = False
    sound: bool = False
    last_backup: Time = 0
    remind_after: Time = 0


@dataclass(frozen=True, kw_only=True)
class Favourite(Keyed):
    """Hold dice text that is saved under a name."""

    text: DiceText


@dataclass(frozen=True)
class Favourites(Checked):
    """Hold the saved rolls of the dice tray."""

    rolls: Annotated[tuple[Favourite, ...], Most(200), numbered] = ()
    retired: Key = field(default=0, compare=False)
    """The highest key of a roll that was removed. No later roll takes it."""

    def with_roll(self, roll: Favourite) -> Self:
        """Add or edit a favourite."""
        return replace(self, rolls=keyed.put(self.rolls, roll, self.retired))

    def without_roll(self, key: int) -> Self:
        """Delete a favourite, and never use its key again."""
        return replace(self, rolls=keyed.without(self.rolls, key), retired=max(self.retired, key))


@dataclass(frozen=True)
class Tray(Checked):
    """Hold the dice tray's latest rolls."""

    rolls: Annotated[tuple[Thrown, ...], Most(TRAY_LENGTH)] = ()


class Slot(NamedTuple, Generic[T]):
    """Pair a storage key with the kind of value that lives there."""

    key: str
    kind: type[T]


SETTINGS = Slot("settings", Settings)
FAVOURITES = Slot("favourites", Favourites)
TRAY = Slot("tray", Tray)
TABLE = Slot("table", Table)
CAMPAIGNS = Slot("campaigns", Campaigns)
ENCOUNTERS = Slot("encounters", Encounters)
TONIGHT = Slot("tonight", Tonight)
JOURNAL = Slot("journal", Journal)
OUTBOX = Slot("outbox", Outbox)
KEPT = Slot("kept", Pack)
"""What was kept in the library on this device."""


def pack(id: str) -> Slot[Pack]:
    """Return the slot of the imported pack with this id."""
    return Slot(f"pack:{id}", Pack)


def house_rules(name: str) -> Slot[Any]:
    """Return the slot of the house rules that new characters of the game `name` start with."""
    return Slot(f"house-rules:{name}", game(name).house_rules)


OF_A_CAMPAIGN = (
    TABLE.key,
    ENCOUNTERS.key,
    TONIGHT.key,
    JOURNAL.key,
    *(f"house-rules:{name}" for name in GAMES),
)
"""A CampaignStore takes these to mean the open campaign's."""

BACKED_UP = (*OF_A_CAMPAIGN, FAVOURITES.key, CAMPAIGNS.key, KEPT.key)
KEYS = (SETTINGS.key, TRAY.key, OUTBOX.key, *BACKED_UP)

_FIXED: list[Slot[Any]] = [
    SETTINGS,
    FAVOURITES,
    TRAY,
    TABLE,
    CAMPAIGNS,
    ENCOUNTERS,
    KEPT,
    OUTBOX,
    TONIGHT,
    JOURNAL,
]


def key_in(campaign: str, key: str) -> str:
    """Return the key under which a campaign stores something. The first uses the plain key."""
    return f"{key}@{campaign}" if campaign and key in OF_A_CAMPAIGN else key


def slot_at(key: str) -> Slot[Any]:
    """Return the slot of a stored key, whichever campaign it belongs to."""
    if key.startswith("pack:"):
        return Slot(key, Pack)
    key = key.partition("@")[0]
    return next((s for s in _FIXED if s.key == key), None) or house_rules(key.partition(":")[2])
