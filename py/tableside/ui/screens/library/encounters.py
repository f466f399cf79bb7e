"""Prepare encounters, and put them on the table."""

import json
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

import htpy as h

from tableside.commit import evenings
from tableside.core.character import Character
from tableside.core.keyed import named
from tableside.core.refusal import Refusal
from tableside.core.words import listed, plural
from tableside.library.pack import Entry, Pack
from tableside.storage import packs
from tableside.storage.documents import ENCOUNTERS, TABLE, TONIGHT
from tableside.table import encounters
from tableside.table.encounters import Band, Encounter
from tableside.table.seats import MAX_AT_ONCE

from ...games import titles
from ...parts import treasure_form
from ...parts.forecasts import display, suggestions
from ...parts.library import shelf
from ...runtime import Scene, Tap, action, adjustment, dialog, on
from ...widgets import Form, Hidden, Prose, Radios, Search, Stepper, Text, Tick, button, dialogs
from ...widgets.fields import nudge
from ...widgets.search import matcher
from . import creatures, scene_fields

_FEW = 6
_BAND = "band "


@dialog
def listing(scene: Scene) -> h.Node:
    """Draw the list of encounters."""
    saved = scene.store.read(ENCOUNTERS).each
    search = Search(scene.typed, "Search the encounters")
    matches = matcher(search.value)
    ours = display.heroes(scene)
    found = [e for e in saved if matches(f"{e.name} {_roll_call(scene, e)}")]
    return dialogs.frame(
        scene,
        "Encounters",
        len(saved) > _FEW and search,
        h.ul(".list.encounters")[
            [
                line(scene, e, ours, len(found) == len(saved) > 1 and _mover(e, e is saved[0]))
                for e in found
            ]
        ],
        any(e.bands for e in found) and not ours and h.p(".hint")[display.NEEDS_HEROES],
        not found
        and h.p(".hint")[
            "None of them matches."
            if saved
            else "An encounter is a fight or a scene, with notes, treasure, checks or a trap. "
            "Make it ahead, and put it on the table as often as you like."
        ],
        also=button("New encounter", on(edit), "" if saved else "primary", "plus"),
    )


def _creature(scene: Scene, band: Band) -> Entry | None:
    """Return the library's entry for a band's creature, if it is still there."""
    offered = packs.listed(scene.store, band.game, "creature")
    return next((e for pack, e in offered if band.is_of(pack.id, e.id, e.name)), None)


def _models(scene: Scene, encounter: Encounter) -> list[Character]:
    """Build one creature for each band, or refuse if any has left the library."""
    models = []
    for band in encounter.bands:
        if (entry := _creature(scene, band)) is None:
            raise Refusal(f"{band.name} is no longer in the library. Edit {encounter.name} first.")
        models.append(creatures.model(scene, entry))
    return models


def _foes(scene: Scene, bands: Sequence[Band]) -> display.Foes:
    """Return the bands as a forecast's foes, which are built only when it gets to them."""
    entries = [_creature(scene, band) for band in bands]

    def made() -> list[Character]:
        found = []
        for band, entry in zip(bands, entries, strict=True):
            if entry is None:
                raise Refusal(f"No forecast: {band.name} is no longer in the library.")
            found += [creatures.model(scene, entry)] * band.count
        return found

    return display.Foes((bands, entries), made)


def _roll_call(scene: Scene, encounter: Encounter) -> str:
    """List an encounter's creatures, as in "3 × Wolf and 1 × Ogre"."""
    found = ((band, _creature(scene, band)) for band in encounter.bands)
    return listed(
        f"{band.count} × {entry.name if entry else f'{band.name} (deleted)'}"
        for band, entry in found
    )


def _mover(encounter: Encounter, is_first: bool) -> h.Node:
    """Draw the button that moves an encounter up the list."""
    control = on(move_up, encounter.key)
    return button(f"Move {encounter.name} up", control, "plain icon", "arrow-up", off=is_first)


@adjustment
def move_up(tap: Tap, key: int) -> None:
    """Move an encounter one place up the list."""
    saved = tap.store.read(ENCOUNTERS)
    tap.commit(told=f"Moved {saved.find(key).name} up.", values=[(ENCOUNTERS, saved.earlier(key))])


def line(
    scene: Scene, encounter: Encounter, ours: Sequence[Character], mover: h.Node = None
) -> h.Element:
    """Draw an encounter, with its forecast and the button that puts it on the table."""
    name, key = encounter.name, encounter.key
    place = "screen" if scene.typed is scene.session.fields else "dialog"  # both can be on show
    games = listed(
        title for game, title in titles().items() if game in {b.game for b in encounter.bands}
    )
    facts = [
        "Played" if encounter.played else "",
        games,
        _roll_call(scene, encounter) or "No fight",
        listed(check.told for check in encounter.checks),
        encounter.trap.name if encounter.trap else "",
        encounter.treasure.told,
    ]
    return h.li(class_={"off": encounter.played})[
        mover,
        button(
            name,
            on(edit, key),
            "plain grow",
            "check" if encounter.played else "pencil",
            note=" · ".join(filter(None, facts)),
            before="Edit ",
        ),
        button(
            "Put on the table",
            on(deploy, key),
            "" if encounter.played else "primary",
            after=f": {name}",
        ),
        bool(encounter.bands)
        and display.word(scene, f"forecast-{place}-{key}", ours, _foes(scene, encounter.bands)),
    ]


@action
def deploy(tap: Tap, key: int) -> None:
    """Put an encounter on the table, with any creatures."""
    encounter = tap.store.read(ENCOUNTERS).find(key)
    models = _models(tap, encounter)
    party = encounters.deploy(tap.store.party(), encounter, models, creatures.newcomers(tap))
    count = plural(sum(band.count for band in encounter.bands), "creature")
    bringing = f", with {count}" if encounter.bands else ""
    tap.commit(party, f"{encounter.name} is on the table{bringing}.")
    tap.page.go("#/table")


@dialog
def notes(scene: Scene, name: str) -> h.Node:
    """Draw the notes on the encounter of that name."""
    if (encounter := named(scene.store.read(ENCOUNTERS).each, name)) is None:
        raise Refusal(f"{name} has been renamed or deleted.")
    return dialogs.frame(
        scene,
        encounter.name,
        bool(encounter.bands) and h.p(".hint")[_roll_call(scene, encounter)],
        h.p(".prose")[encounter.notes or "It has no notes."],
        also=button("Edit", on(edit, encounter.key), "", "pencil"),
    )


class _Encounter(Form):
    """Ask for an encounter.

    Each count is a field named after its creature, so a pick only has to fill one.
    """

    def __init__(self, scene: Scene, key: int) -> None:
        self.scene, typed = scene, scene.typed
        self.saved = scene.store.read(ENCOUNTERS).find(key) if key else Encounter(name="?")
        self.name = Text(typed, "Name", self.saved.name if key else "", called="The name")
        self.notes = Prose(typed, "Notes", self.saved.notes, rows=3)
        picked = (json.loads(name.removeprefix(_BAND)) for name in typed if name.startswith(_BAND))
        new = [Band(game=g, creature=id, pack=pack, name=name) for g, id, pack, name in picked]
        self.bands: dict[str, Band] = {}
        for band in (*self.saved.bands, *new):
            self.bands.setdefault(band.mark, band)
        trap = self.saved.trap
        games = [trap.game] if trap else [band.game for band in self.saved.bands]
        games = games or [creatures.usual_game(scene)]
        self.game = Radios(typed, "Game", titles(), games[0])
        self.treasure = treasure_form.TreasureForm(scene, self.saved.treasure, [self.game.value])
        self.has_treasure = Hidden(typed, "has treasure", int(bool(self.saved.treasure)))
        self.checks = scene_fields.ChecksForm(scene, self.saved.checks)
        self.trap = scene_fields.TrapForm(scene, trap, self.game.value)
        self.played = Tick(typed, "Played", self.saved.played)

    def count(self, band: Band) -> Stepper:
        """Return the field for how many a band has."""
        band = self.bands.get(band.mark, band)
        name = _BAND + json.dumps([band.game, band.creature, band.pack, band.name])
        entry = _creature(self.scene, band)
        return Stepper(
            self.scene.typed,
            entry.name if entry else band.name,
            band.count if band in self.saved.bands else 0,
            name=name,
            hint="" if entry else "No longer in the library",
        )

    def _counted(self) -> list[Band]:
        """Return the bands, as far as they can be read while a number is being typed."""
        counts = ((band, self.count(band).so_far or 0) for band in self.bands.values())
        return [replace(band, count=min(n, MAX_AT_ONCE)) for band, n in counts if n > 0]

    def _band(self, band: Band, ours: Sequence[Character]) -> h.Element:
        """Draw a band's count, with the offer to suggest one."""
        count, asked = self.count(band), Text(self.scene.typed, "suggest for")
        is_asked = asked.text == band.mark
        ask = asked.filled_with("" if is_asked else band.mark)
        offer = None
        if is_asked and ours:
            others = [other for other in self._counted() if other.mark != band.mark]
            foes = _foes(self.scene, [*others, replace(band, count=1)])
            offer = suggestions.offer(self.scene, count.label, ours, foes, count.filled_with)
        return h.li[
            count,
            bool(ours)
            and button("Suggest", ask, pressed=is_asked, after=f" how many {count.label}"),
            offer,
        ]

    def encounter(self) -> Encounter:
        """Return the encounter that is entered."""
        counts = ((band, self.count(band)) for band in self.bands.values())
        bands = [replace(b, name=n.label, count=n.value) for b, n in counts if n.or_zero > 0]
        return replace(
            self.saved,
            name=self.name.required,
            bands=(*bands,),
            notes=self.notes.value,
            treasure=self.treasure.treasure,
            checks=self.checks.checks,
            trap=self.trap.trap,
            played=self.played.value,
        )

    def pick(self, pack: Pack, entry: Entry) -> h.Node:
        """Draw the button that adds one more of a creature."""
        holder = "" if entry.id else pack.id
        count = self.count(Band(game=entry.game, creature=entry.id, pack=holder, name=entry.name))
        one_more = on(nudge, count.name, count.default, 1).repeating()
        so_far = f"× {count.so_far} · " if count.so_far else ""
        style = "counted" if so_far else ""
        return button(entry.name, one_more, style, note=so_far + entry.about, before="Add ")

    @cached_property
    def _sides(self) -> tuple[list[Character], "display.Foes | None"]:
        """Return the heroes and the foes, for a forecast."""
        bands = self._counted()
        return display.heroes(self.scene), _foes(self.scene, bands) if bands else None

    def verdict(self) -> h.Node:
        """Draw the forecast in a word, for the foot of a narrow dialog."""
        ours, foes = self._sides
        word = foes and display.word(self.scene, "forecast-foot", ours, foes)
        return h.div(".in-brief", aria_hidden="true")[word]

    def draw(self) -> h.Node:
        found = shelf.offered(self.scene, self.game.value, "creature")
        ours, foes = self._sides
        counts = [self._band(band, ours) for band in self.bands.values()]
        # The picks come first, so that a growing list never moves them.
        return h.div(".columns.planning")[
            h.div[
                self.name,
                self.game,
                shelf.picker(self.scene, found, self.pick, shown=_FEW),
            ],
            bool(counts)
            and h.div(".foreseen")[
                h.ul(".bands")[counts],
                foes and display.card(self.scene, f"forecast-of-{self.saved.key}", ours, foes),
            ],
            h.div[
                self.notes,
                bool(self.has_treasure.value) and [h.h3["Treasure"], self.treasure],
                self.trap,
                self.checks,
                h.div(".row.additions")[
                    not self.has_treasure.value
                    and button("Add treasure", self.has_treasure.filled_with(1), "plain"),
                    self.checks.adder(),
                    self.trap.adder(),
                ],
                bool(self.saved.key) and h.div[self.played],
            ],
        ]


@dialog
def edit(scene: Scene, key: int = 0) -> h.Node:
    """Draw the form for an encounter, or with no `key` for a new one."""
    form = _Encounter(scene, key)
    return dialogs.frame(
        scene,
        f"Edit {form.saved.name}" if key else "New encounter",
        form,
        also=[form.verdict(), bool(key) and button("Delete", on(delete, key), "danger", "trash")],
        submit=("Save", on(save, key)),
        style="wide",
        game=form.game.value,
    )


@action
def save(tap: Tap, key: int) -> None:
    """Save an encounter, and carry a new name to the table and to tonight's record."""
    form = _Encounter(tap, key)
    encounter, old = form.encounter(), form.saved.name
    saved = tap.store.read(ENCOUNTERS).with_encounter(encounter)
    label, party = f"Prepared the encounter {encounter.name}.", tap.store.party()
    values: evenings.Values = [(ENCOUNTERS, saved)]
    if key and old != encounter.name:  # the table knows it by its name
        tonight = tap.store.read(TONIGHT)
        if (table := encounters.renamed(party, old, encounter.name).table) != party.table:
            values.append((TABLE, table))
        if (renamed := tonight.rename_encounter(old, encounter.name)) != tonight:
            values.append((TONIGHT, renamed))
    tap.commit(told=label, values=values)
    tap.open(on(listing))


@action
def delete(tap: Tap, key: int) -> None:
    """Delete an encounter."""
    saved = tap.store.read(ENCOUNTERS)
    name, party = saved.find(key).name, tap.store.party()
    values: evenings.Values = [(ENCOUNTERS, saved.without(key))]
    if name in party.table.scenes:
        values.append((TABLE, encounters.put_away(party, name).table))
    tap.commit(told=f"Deleted the encounter {name}.", values=values)
    tap.open(on(listing))
