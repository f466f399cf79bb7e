"""Show what an import will do, with the choices that it leaves to the player."""

from collections.abc import Iterator, Sequence
from itertools import islice

import htpy as h

from tableside.core.character import Character
from tableside.core.words import capital, listed, plural
from tableside.storage import log
from tableside.storage.documents import CAMPAIGNS, TABLE
from tableside.table.party import Table
from tableside.transfer.backup import Backup
from tableside.transfer.copies import is_shared
from tableside.transfer.imports.arrivals import Arrival, Choice, Fate, Keep
from tableside.transfer.imports.plans import Plan, TablePlan, make
from tableside.transfer.imports.standing_notes import NotesClash, lines_lacking
from tableside.transfer.rewards.deliveries import described

from ...games import views
from ...parts.sheet.log import when
from ...parts.transfer.copies import WHAT_TRAVELS
from ...runtime import Scene, Tap, Typed, adjustment, on
from ...widgets import Hidden, Radios, Tick, badge, button, notice, panel, row
from .. import faults

PAGE = 24
_KEEPS: dict[Keep, str] = {"both": "Keep both", "replace": "Replace", "skip": "Keep only mine"}
CHOICES = dict[Choice, str](_KEEPS.items())
_FOR_A_COPY: dict[Choice, str] = {**CHOICES, "own": "Replace, and play them here"}
_FOR_MY_OWN: dict[Choice, str] = {**CHOICES, "copy": "Replace with a copy"}
_KEEPERS: dict[Choice, str] = {"replace": "Their player’s device", "own": "This device"}
_MARKS: dict[Fate, str] = {
    "new": "New",
    "both": "Copy",
    "replace": "Replaces yours",
    "rescued": "Restored",
    "update": "Newer",
    "here": "Already here",
    "skip": "Left out",
}
_WHY_ASK = {
    "older": "This code is older than the copy here.",
    "both changed": "They have been changed on both devices. Rewards that are waiting are kept.",
}
_WHY_ASK_OF_MY_OWN = {
    "older": "They are played on this device, and this code is older.",
    "both changed": "This code is newer, from another device that also plays them.",
}
_CLASH, _EVERY = "clash ", "every clash"


def _clash_field(scene: Scene, index: int, sent: Character, usual: Choice) -> Radios[Choice]:
    """Return the choice for a character who differs from the one that is here."""
    for_all = next((choice for choice in CHOICES if choice == scene.typed.get(_EVERY)), usual)
    is_a_copy = getattr(scene.store.find(sent.id), "copy", None)
    options = _FOR_A_COPY if is_a_copy else _FOR_MY_OWN if sent.copy else CHOICES
    return Radios(scene.typed, "The two differ", options, for_all, name=f"{_CLASH}{index}")


def _keeper_field(typed: Typed, index: int) -> Radios[Choice]:
    """Return the choice of which device a new character is played on."""
    return Radios(typed, "Where are they played?", _KEEPERS, name=f"keeper {index}")


def _seat_field(scene: Scene, index: int, sent: Character) -> Tick | None:
    """Return the tick that seats a hero, if they are scanned at the table or another's to play."""
    store, at_table = scene.store, scene.segment(0) == "table"
    if sent.is_npc or not sent.finished or not (at_table or is_shared(sent)):
        return None
    here, campaigns = store.find(sent.id), store.read(CAMPAIGNS)
    is_mine = (
        not here.copy
        if isinstance(here, Character)
        else _keeper_field(scene.typed, index).value == "own"
    )
    if sent.id in store.read(TABLE).seated or (is_mine and not at_table):
        return None
    home = campaigns.find(campaigns.home_of(sent.id) if here else store.campaign)
    if home.id == store.campaign:
        return Tick(scene.typed, "Seat them at the table", True, name=f"seat {index}")
    label = f"Move them from {home.name} to this table"
    return Tick(scene.typed, label, at_table, name=f"seat {index}")


def _omit_field(typed: Typed, index: int) -> Tick:
    return Tick(typed, "Leave out", name=f"omit {index}")


def _table_field(typed: Typed) -> Radios[bool]:
    """Return the choice between two tables."""
    choices = {False: "Keep my table", True: "Take the backup’s table"}
    return Radios(typed, "The two tables differ", choices)


def _notes_field(typed: Typed, campaign: str, usual: Keep) -> Radios[Keep]:
    return Radios(typed, "The notes differ", _KEEPS, usual, name=f"notes {campaign}")


def plan(scene: Scene, incoming: Backup) -> Plan:
    """Return the plan for an import, by the choices made so far."""

    def choose(index: int, usual: Choice | None) -> Choice:
        if usual:
            return _clash_field(scene, index, incoming.characters[index].character, usual).value
        if _omit_field(scene.typed, index).value:
            return "skip"
        return _keeper_field(scene.typed, index).value

    sent = enumerate(character for character, _ in incoming.characters)
    seat = {c.id for index, c in sent if (tick := _seat_field(scene, index, c)) and tick.value}
    take_table = _table_field(scene.typed).value
    return make(
        scene.store,
        incoming.characters,
        incoming.device,
        choose,
        lambda campaign, usual: _notes_field(scene.typed, campaign, usual).value,
        take_table,
        seat,
    )


def preview(scene: Scene, incoming: Backup, planned: Plan) -> h.Node:
    """Draw what a plan would do, with its choices first."""
    # What needs a choice comes first, then what is new.
    ordered = sorted(
        enumerate(planned.arrivals), key=lambda pair: (not pair[1].clashes, pair[1].fate == "here")
    )
    shown = Hidden(scene.typed, "arrivals", PAGE)
    most, notes = shown.value, _notes(scene, planned)
    plain = [_arrival(scene, *pair) for pair in ordered[:most] if not pair[1].clashes]
    title = "The rest" if planned.arrivals else "What comes in"
    rest = bool(notes) and panel(title, [h.p[note] for note in notes])
    return [
        sum(arrival.clashes for arrival in planned.arrivals) > 1
        and row(
            button("Replace all", on(choose_all, "replace")),
            button("Keep both of all", on(choose_all, "both")),
            button("Keep all of mine", on(choose_all, "skip")),
        ),
        [_clash(scene, *pair) for pair in ordered[:most] if pair[1].clashes],
        _tables(scene, planned),
        [_standing_notes(scene, planned, clash) for clash in planned.notes],
        # A long list must not bury the rest, nor the rest a lone hero.
        [rest, plain] if len(plain) > 2 else [plain, rest],
        len(ordered) > most
        and row(
            h.span[f"And {len(ordered) - most:,} more."],
            button("Show more", shown.filled_with(most + 2 * PAGE)),
        ),
    ]


@adjustment
def choose_all(tap: Tap, choice: Choice) -> None:
    """Make one choice for every character who differs."""
    for name in (name for name in tap.typed if name.startswith(_CLASH)):
        del tap.session.front[name]
    tap.session.front[_EVERY] = choice


def _arrival(scene: Scene, index: int, arrival: Arrival) -> h.Element:
    """Draw a character who comes in with no clash."""
    drawn = _version(scene, arrival.sent, arrival.entries)
    return panel(
        arrival.sent.name,
        drawn or [_unshown(), row(_omit_field(scene.typed, index))],
        arrival.fate == "update" and [_changes(arrival), _still_waiting(arrival.result)],
        arrival.fate == "new" and _keeper(scene, index, arrival.sent),
        _seat(scene, index, arrival),
        arrival.fate == "both"
        and h.p(".hint")[f"Their owner comes in as a copy, with {arrival.result.name}."],
        arrival.fate == "rescued"
        and h.p(".hint")["Their save here is damaged. It is kept, and this copy takes its place."],
        tools=badge(_MARKS[arrival.fate]),
    )


def _seat(scene: Scene, index: int, arrival: Arrival) -> h.Node:
    """Draw the tick that seats a character, if they need one."""
    return (
        arrival.fate != "skip" and (tick := _seat_field(scene, index, arrival.sent)) and row(tick)
    )


def _changes(arrival: Arrival) -> h.Element:
    """Say what has changed in a character since their copy was made."""
    told = [f"{capital(arrival.changes)}."] if arrival.changes else []
    told += ["Their own HP and effects replace your tally."] if arrival.replaces_tally else []
    for companion in arrival.lost:
        rewards = len(companion.copy.waiting) if companion.copy else 0
        waiting = f", with {plural(rewards, 'reward')} unsent" if rewards else ""
        told.append(f"They no longer have {companion.name}, whose copy goes{waiting}.")
    return h.p(".preview")[" ".join(told) or "Nothing has changed."]


def _still_waiting(character: Character) -> h.Node:
    """Say which rewards a character has yet to take."""
    rewards = character.copy.waiting if character.copy else ()
    return (
        bool(rewards)
        and h.p(".hint")[
            f"These numbers leave out {plural(len(rewards), 'reward')} that they have yet to take: "
            f"{_some([*map(described, rewards)], 3)}."
        ]
    )


def _keeper(scene: Scene, index: int, sent: Character) -> h.Node:
    """Ask where a shared character is played."""
    if not is_shared(sent) or sent.owner:
        return None
    field = _keeper_field(scene.typed, index)
    hint = f"You keep a copy, and scan it again to update it. {WHAT_TRAVELS}"
    return [field, field.value != "own" and h.p(".hint")[hint]]


def _clash(scene: Scene, index: int, arrival: Arrival) -> h.Element:
    """Draw two versions of a character side by side, and the choice between them."""
    id = arrival.sent.id
    here, latest = scene.store.character(id), tuple(islice(scene.store.entries(id), 1))
    return panel(
        arrival.sent.name,
        h.div(".columns")[
            _version(scene, here, latest, "On this device") or _unshown("On this device"),
            _version(scene, arrival.sent, arrival.entries, "Coming in") or _unshown("Coming in"),
        ],
        (why := (_WHY_ASK if here.copy else _WHY_ASK_OF_MY_OWN).get(arrival.standing)) and h.p[why],
        bool(arrival.changes or arrival.lost) and _changes(arrival),
        _clash_field(scene, index, arrival.sent, arrival.usual or "both"),
        _seat(scene, index, arrival),
        arrival.fate == "here"
        and h.p(".hint")[f"You already have both: see {arrival.result.name}."],
        style="marked",
    )


def _version(
    scene: Scene, character: Character, entries: Sequence[log.LogEntry], title: str = ""
) -> h.Node:
    """Draw one version of a character in brief, or return None if that fails."""
    game = views(character.game)
    return faults.attempt(
        scene,
        character,
        lambda: h.div(class_=["version", character.game])[
            title and [h.h3[title], h.p[character.name]],
            h.p[f"{game.title} · {game.summary(character)}"],
            h.div(".gauges")[game.gauges(character)]
            if character.finished
            else row(badge("Unfinished")),
            bool(entries) and h.p(".hint")[f"Last played {when(entries[-1].at)}"],
        ],
    )


def _unshown(title: str = "") -> h.Element:
    """Stand in for a version that cannot be drawn."""
    return h.div(".version")[
        title and h.h3[title], notice("This character cannot be shown.", "Tableside hit a fault.")
    ]


def _tables(scene: Scene, planned: Plan) -> h.Node:
    """Draw the tables that differ, and the choice between them."""

    def side(title: str, table: Table | None) -> h.Element:
        return h.div(".version")[h.h3[title], h.p[_state(table or Table())]]

    pairs = [
        [
            len(planned.campaigns.each) > 1 and h.p[h.strong[part.campaign.name]],
            h.div(".columns")[side("On this device", part.mine), side("Coming in", part.theirs)],
        ]
        for part in planned.parts
        if part.seats.is_a_choice
    ]
    return bool(pairs) and panel("The table", pairs, _table_field(scene.typed), style="marked")


def _standing_notes(scene: Scene, planned: Plan, clash: NotesClash) -> h.Element:
    """Draw the lines in which two sets of standing notes differ, and the choice."""

    def side(title: str, notes: str, other: str) -> h.Element:
        differing = "\n".join(lines_lacking(other, notes)) or "Nothing that the other lacks."
        shown = differing if len(differing) <= 400 else f"{differing[:399]}…"
        return h.div(".version")[h.h3[title], h.p(".prose")[shown]]

    campaigns = planned.campaigns
    return panel(
        "Standing notes",
        len(campaigns.each) > 1 and h.p[h.strong[campaigns.find(clash.campaign).name]],
        h.div(".columns")[
            side("Only on this device", clash.mine, clash.theirs),
            side("Only in the backup", clash.theirs, clash.mine),
        ],
        clash.usual == "skip" and h.p["Yours were changed more recently."],
        _notes_field(scene.typed, clash.campaign, clash.usual),
        style="marked",
    )


def _state(table: Table) -> str:
    """Describe a table in a few words."""
    fight = f"in round {table.battle.round} of a battle" if table.battle else "with no battle"
    return f"{len(table.seated)} seated, {fight}"


def _notes(scene: Scene, planned: Plan) -> list[str]:
    """Return a sentence for each thing that comes in besides characters."""
    notes = []
    for part in planned.parts:
        where = "" if part.campaign.id == scene.store.campaign else f"In {part.campaign.name}: "
        notes += [where + note for note in _about_the_table(part)]
        if where and (there := [o.character.name for o in part.seats.outcomes]):
            notes.append(f"{where}{_some(there)}.")
    notes += dict.fromkeys(gain.note for gain in planned.gains if gain.note)
    if older := sum(a.fate == "here" and a.result.id in planned.logs for a in planned.arrivals):
        notes.append(f"Missing log entries are added for {plural(older, 'character')}.")
    return notes


def _about_the_table(part: TablePlan) -> Iterator[str]:
    """Say what the import does to one campaign's table."""
    seats = part.seats
    if part.theirs and seats.is_taken and seats.table != part.mine:
        yield f"The backup’s table comes too: {_state(seats.table)}."
        if part.mine.battle:
            yield "Your own battle ends."
    elif part.theirs and part.theirs.battle and seats.is_a_choice:
        yield "Your table stays, so the backup’s battle is left out."
    for characters, what in (
        (seats.leavers, "Leaving the table, as unfinished"),
        ([c for c in seats.newly_seated if c.is_npc], "Joining the table"),
        (seats.unseated_npcs, "Listed under Characters, off the table"),
    ):
        if characters:
            yield f"{what}: {_some([character.name for character in characters])}."


def _some(names: list[str], most: int = 6) -> str:
    """List the first few names, and count the rest."""
    return listed(
        names if len(names) <= most else [*names[: most - 1], f"{len(names) - most + 1:,} more"]
    )
