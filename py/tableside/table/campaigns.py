"""Group characters into campaigns, each with its own table and encounters."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated, Self, TypeVar

from tableside.core.limits import Checked, Id, Most, Name
from tableside.core.refusal import Refusal
from tableside.core.words import folded

FIRST = ""
"""The id of the campaign that every device starts with. It has everyone who is in no other."""

_MOST_CAMPAIGNS = 100

AnyCampaign = TypeVar("AnyCampaign", bound="Campaign")


@dataclass(frozen=True, kw_only=True)
class Campaign(Checked):
    """Hold a campaign's name and the ids of its characters."""

    id: Id = FIRST
    name: Name = "First campaign"
    members: Annotated[tuple[str, ...], Most(60_000)] = ()


@dataclass(frozen=True, kw_only=True)
class Trial(Campaign):
    """Hold a trial fight: a campaign to throw away, which no list or backup includes."""

    game: Name


@dataclass(frozen=True, kw_only=True)
class Campaigns(Checked):
    """Hold every campaign on the device, and which is open."""

    each: Annotated[tuple[Campaign, ...], Most(_MOST_CAMPAIGNS)] = (Campaign(),)
    current: Id = FIRST
    trial: Trial | None = None

    def check(self) -> None:
        """Refuse unless the first campaign leads, ids are distinct, and the open one exists."""
        ids = self.ids
        if ids[:1] != [FIRST] or len(set(ids)) < len(ids) or self.current not in ids:
            raise Refusal("The first campaign has no id, and each of the rest has its own.")
        if self.trial and self.trial.id in ids:
            raise Refusal("A trial fight cannot have a campaign’s id.")

    @property
    def ids(self) -> list[str]:
        """Return every campaign's id."""
        return [campaign.id for campaign in self.each]

    @cached_property
    def _homes(self) -> dict[str, str]:
        homes = (*self.each, self.trial) if self.trial else self.each
        return {member: campaign.id for campaign in homes for member in campaign.members}

    def home_of(self, character: str) -> str:
        """Return the id of the campaign that has the character with this id."""
        return self._homes.get(character, FIRST)

    def find(self, id: str) -> Campaign:
        """Return the campaign with this id, or refuse."""
        if id not in self.ids:
            raise Refusal("That campaign is no longer on this device.")
        return self.each[self.ids.index(id)]

    def named(self, id: str, name: str) -> Self:
        """Rename a campaign, or add one."""
        if any(other.id != id and folded(other.name) == folded(name) for other in self.each):
            raise Refusal(f"There is already a campaign called {name}.")
        if id not in self.ids:
            return replace(self, each=(*self.each, Campaign(id=id, name=name)))
        return replace(
            self, each=tuple(replace(c, name=name) if c.id == id else c for c in self.each)
        )

    def opened(self, id: str) -> Self:
        """Make the campaign with this id the open one."""
        return replace(self, current=self.find(id).id)

    def with_moved(self, characters: Collection[str], to: str) -> Self:
        """Move the characters with these ids to the campaign `to`."""
        movers = {id for id in characters if self.home_of(id) != to}

        def after(campaign: AnyCampaign) -> AnyCampaign:
            stayers = [id for id in campaign.members if id not in movers]
            members = [*stayers, *movers] if campaign.id == to != FIRST else stayers
            return replace(campaign, members=tuple(sorted(members)))

        if not movers:
            return self
        return replace(self, each=(*map(after, self.each),), trial=self.trial and after(self.trial))

    def without(self, id: str) -> Self:
        """Delete a campaign. Its characters fall to the first campaign, so that no one is lost."""
        if self.find(id).id == FIRST:
            raise Refusal("The first campaign stays, though you can rename it.")
        each = tuple(campaign for campaign in self.each if campaign.id != id)
        return replace(self, each=each, current=FIRST if self.current == id else self.current)
