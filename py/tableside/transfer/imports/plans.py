"""Plan an import. The preview shows the plan that is then saved, so the two agree."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from tableside.core.character import Character, Outcome
from tableside.core.words import listed, plural
from tableside.storage import documents, log
from tableside.storage.documents import CAMPAIGNS, ENCOUNTERS, JOURNAL, TABLE, TONIGHT
from tableside.table.campaigns import FIRST, Campaign, Campaigns
from tableside.table.evenings.journal import Journal
from tableside.table.party import Party, Table
from tableside.table.seats import unseat

from ..store import SharingStore
from . import fates, journals, merge, standing_notes, table_seats
from .arrivals import Arrival, Entries, Keep
from .merge import Gain


class TablePlan(NamedTuple):
    """Hold what an import does to one campaign's table."""

    campaign: Campaign
    mine: Table
    theirs: Table | None
    seats: table_seats.Seats


class Plan(NamedTuple):
    """Hold everything that an import will save."""

    arrivals: list[Arrival]
    parts: list[TablePlan]
    outcomes: list[Outcome[Character]]
    gains: list[Gain]
    logs: dict[str, Entries]
    campaigns: Campaigns
    notes: list[standing_notes.NotesClash]

    @property
    def imported(self) -> list[Character]:
        """Return the characters who will be saved."""
        return [arrival.result for arrival in self.arrivals if arrival.is_imported]

    @property
    def lost(self) -> list[Character]:
        """Return the companions whom their owners' codes no longer hold."""
        return [companion for arrival in self.arrivals for companion in arrival.lost]

    @property
    def only_seats(self) -> list[str]:
        """Return the names of those who get a seat, if no one is imported."""
        seated = [c.name for part in self.parts for c in part.seats.newly_seated]
        return [] if self.imported else seated

    @property
    def only_updates(self) -> bool:
        """Tell whether every imported character is a newer version of a copy that is here."""
        return {arrival.fate for arrival in self.arrivals if arrival.is_imported} == {"update"}

    @property
    def brings(self) -> str:
        """Say what comes in, such as "6 characters", or return "" if nothing would change."""
        if self.imported:
            return plural(len(self.imported), "character")
        things = [gain.title for gain in self.gains if gain.value is not None]
        if self.logs:
            things.append("log entries")
        elif self.outcomes and not things:
            things.append("the round")
        return listed(dict.fromkeys(things))

    @property
    def label(self) -> str:
        """Return the sentence that announces the import and names its step of undo."""
        if not self.brings:
            return "There was nothing new to import."
        if self.only_seats:
            return f"Seated {listed(self.only_seats)}."
        if self.only_updates:
            gone = [f"{companion.name} is gone." for companion in self.lost]
            return " ".join([*(a.news for a in self.arrivals if a.is_imported), *gone])
        what = self.imported[0].name if len(self.imported) == 1 else self.brings
        known = sum(arrival.fate == "here" for arrival in self.arrivals)
        return f"Imported {what}" + (
            f", with {known} already here." if known and self.imported else "."
        )


def make(
    store: SharingStore,
    characters: Sequence[tuple[Character, Entries]],
    device: Mapping[str, Any],
    choose: fates.Chooser,
    choose_notes: standing_notes.Chooser,
    take_table: bool = False,
    seat: Collection[str] = (),
) -> Plan:
    """Plan the import of `characters` and of the other values in `device`, saving nothing.

    `choose` and `choose_notes` give the user's choices, and `take_table` prefers the backup's table
    to the one here. A backup with no campaigns goes where those at its table already are, or else
    to the open one. The heroes in `seat` come to the open campaign's table, from wherever they
    were.
    """
    before, sent = store.read(CAMPAIGNS), device.get(CAMPAIGNS.key)
    if sent is None or store.is_damaged(CAMPAIGNS):
        known = (id for id in device.get(TABLE.key, Table()).seated if store.find(id))
        store = store.within(next(map(before.home_of, known), store.campaign))
        sent, device = None, _as_of(store.campaign, device)
    campaigns = _with_theirs(before, sent, is_blank=not store.ids())

    def home(id: str) -> str:
        if id in seat:
            return store.campaign
        if store.find(id) is not None:
            return before.home_of(id)
        return sent.home_of(id) if sent else store.campaign

    def their_table(campaign: Campaign) -> Table | None:
        """Return the imported table, without those who have since left its campaign."""
        table: Table | None = device.get(documents.key_in(campaign.id, TABLE.key))
        table = table and _with_scenes_as_named(store.within(campaign.id), table, device)
        here = [id for id in table.seated if store.find(id) is not None] if table else []
        if table and (moved := [id for id in here if before.home_of(id) != campaign.id]):
            return unseat(Party(table, cast), moved).table
        return table

    # A companion goes with their owner, if that owner is anywhere to be found.
    cast = {character.id: character for character, _ in characters}
    homes = [
        home(c.owner if c.owner and (c.owner in cast or store.find(c.owner)) else c.id)
        for c, _ in characters
    ]
    members = {
        campaign.id: {i: each for i, each in enumerate(characters) if homes[i] == campaign.id}
        for campaign in campaigns.each
    }
    tables = {c.id: their_table(c) for c in campaigns.each}
    decided = {
        id: fates.decide(store.within(id), members[id], tables[id] or Table(), choose)
        for id in campaigns.ids
        if members[id]
    }
    placed = {index: arrival for each in decided.values() for index, arrival in each.items()}
    lost = [companion.id for arrival in placed.values() for companion in arrival.lost]
    seated = [a.result for a in placed.values() if a.sent.id in seat and a.fate != "skip"]
    movers = [c.id for hero in seated for c in (hero, *store.companions(hero))]
    campaigns = campaigns.with_moved(movers, store.campaign).with_moved(lost, FIRST)
    # A companion who came ahead of their owner joins that owner now.
    reunited = {
        companion.id: homes[index]
        for index, arrival in placed.items()
        if arrival.fate == "new"
        for companion in store.companions(arrival.result)
        if campaigns.home_of(companion.id) != homes[index]
    }
    for id, to in reunited.items():
        campaigns = campaigns.with_moved([id], to)
    parts, gains = [], list(_beyond_campaigns(store, device))
    notes = []
    for campaign in campaigns.each:
        there, theirs = store.within(campaign.id), tables[campaign.id]
        arrivals = [*decided.get(campaign.id, {}).values()]
        leaving = lost if campaign.id == store.campaign else lost + movers
        gone = [id for id in (*leaving, *reunited) if id in there.read(TABLE).seated]
        taken = None
        if arrivals or theirs or gone:
            seats = table_seats.arrange(there, arrivals, theirs, take_table, seat, gone)
            if theirs and seats.is_taken and seats.table != there.read(TABLE):
                taken = seats.table
            parts.append(TablePlan(campaign, there.read(TABLE), theirs, seats))
            standing = theirs if theirs and there.is_damaged(TABLE) else seats.table
            gains.append(merge.gain(there, TABLE, standing))
            new = [a.result.id for a in arrivals if a.fate in ("new", "both", "rescued")]
            campaigns = campaigns.with_moved(new, campaign.id)
        gains += _in_campaign(there, device)
        journal = device.get(documents.key_in(campaign.id, JOURNAL.key), Journal())
        tonight = device.get(documents.key_in(campaign.id, TONIGHT.key))
        keep: Keep = "both"
        if clash := standing_notes.clash(campaign.id, there.read(JOURNAL), journal):
            keep = choose_notes(campaign.id, clash.usual)
            notes.append(clash)
        party = Party(theirs or Table(), cast)
        heroes = _whose_heroes(arrivals)
        gains += journals.gains(there, journal, tonight, party, keep, heroes, taken)
    if campaigns != before:
        names = [c.name for c in campaigns.each if c.id not in before.ids]
        note = f"New on this device: {listed(names)}." if names else ""
        gains.append(Gain(CAMPAIGNS.key, campaigns, "campaigns", note))
    ordered = [placed[index] for index in sorted(placed)]
    outcomes = [*_told(ordered, parts)]
    return Plan(ordered, parts, outcomes, gains, _logs(store, ordered), campaigns, notes)


def _with_scenes_as_named(store: SharingStore, table: Table, device: Mapping[str, Any]) -> Table:
    """Return a backup's table with its scenes under the names that they get on this device."""
    theirs = device.get(documents.key_in(store.campaign, ENCOUNTERS.key))
    if not (table.scenes and theirs):
        return table
    names = merge.encounter_names(store.read(ENCOUNTERS), theirs)
    return replace(table, scenes={names.get(name, name): won for name, won in table.scenes.items()})


def _whose_heroes(arrivals: Sequence[Arrival]) -> Keep:
    """Return whose purses stand. What a copy was given has travelled, and cannot be taken back."""
    met = {a.fate for a in arrivals if not (a.result.is_npc or a.result.copy)}
    return "replace" if "replace" in met else "skip" if "skip" in met else "both"


def _as_of(campaign: str, device: Mapping[str, Any]) -> dict[str, Any]:
    return {documents.key_in(campaign, key): device[key] for key in device if "@" not in key}


def _with_theirs(mine: Campaigns, theirs: Campaigns | None, *, is_blank: bool) -> Campaigns:
    """Add the campaigns that this device lacks. Their members follow as they are imported."""
    if theirs is None:
        return mine
    emptied = [replace(campaign, members=()) for campaign in theirs.each]
    if mine == Campaigns(trial=mine.trial):
        return replace(mine, each=tuple(emptied), current=theirs.current if is_blank else FIRST)
    return replace(mine, each=(*mine.each, *(c for c in emptied if c.id not in mine.ids)))


def _beyond_campaigns(store: SharingStore, device: Mapping[str, Any]) -> Iterator[Gain]:
    for key, value in device.items():
        if key.startswith("pack:") or key in (documents.FAVOURITES.key, documents.KEPT.key):
            yield merge.gain(store, documents.slot_at(key), value)


def _in_campaign(store: SharingStore, device: Mapping[str, Any]) -> Iterator[Gain]:
    for name in documents.OF_A_CAMPAIGN:
        key = documents.key_in(store.campaign, name)
        if key in device and name not in (TABLE.key, JOURNAL.key, TONIGHT.key):
            yield merge.gain(store, documents.slot_at(name), device[key])


def _told(arrivals: list[Arrival], parts: list[TablePlan]) -> Iterator[Outcome[Character]]:
    news = {a.result.id: a.news for a in arrivals}
    for part in parts:
        for outcome in part.seats.outcomes:
            yield Outcome(outcome.character, news.get(outcome.character.id, "")).then(outcome)


def _logs(store: SharingStore, arrivals: list[Arrival]) -> dict[str, Entries]:
    return {
        a.result.id: a.entries
        for a in arrivals
        if a.is_imported
        or (a.fate == "here" and log.lacking(store.storage.get(f"log:{a.result.id}"), a.entries))
    }
