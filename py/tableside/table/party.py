"""Define the table, its battle, and the party of characters who sit at it."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, NamedTuple, Self, TypeVar

from tableside.core import events
from tableside.core.character import Character, Outcome
from tableside.core.limits import Between, Checked, Id, Most, Text
from tableside.core.refusal import Refusal

from .casts import Cast
from .open_rolls import Attack, OpenRoll, can_spend
from .records import MOST_LINES, Guest, LogLine, Mask, logged

MAX_SEATS = 300
MOST_NOTED = 5
MOST_SCENES = 10
MOST_OPEN = 3 * MAX_SEATS
OF_THE_PLAYERS = ("player", "companion")

R = TypeVar("R", bound=OpenRoll)


@dataclass(frozen=True)
class Place(Checked):
    """Represent a combatant's place in the turn order."""

    id: Id
    initiative: Annotated[int, Between(-9999, 9999)]
    moved: bool = False  # by hand, so its initiative no longer says where it stands


@dataclass(frozen=True, kw_only=True)
class Battle(Checked):
    """Hold the turn order, the round, and whose turn it is."""

    round: Annotated[int, Between(1, 1_000_000)] = 1
    order: Annotated[tuple[Place, ...], Most(MAX_SEATS)]
    turn: Id
    acted: Annotated[tuple[str, ...] | None, Most(2 * MAX_SEATS)] = None
    """Who has had this round's turn, unless that is just everyone before `turn`."""
    absent: Annotated[Mapping[str, tuple[str, ...]], Most(MAX_SEATS)] = field(default_factory=dict)
    """What those who left in this round had already used of it."""
    begun: Annotated[tuple[str, ...], Most(MAX_SEATS)] = ()
    """Those whose turn began in this round, and was put off by a change in the order."""

    def check(self) -> None:
        """Refuse a turn for someone outside the order, or anyone who is in it twice."""
        if self.turn not in self.ids or len(set(self.ids)) < len(self.order):
            raise Refusal("The turn must belong to someone who is in the order, once.")

    @property
    def ids(self) -> list[str]:
        """Return the combatants' ids, in turn order."""
        return [place.id for place in self.order]

    @property
    def done(self) -> set[str]:
        """Return the ids of those who have had this round's turn, wherever they now stand."""
        ids = self.ids
        return set(ids[: ids.index(self.turn)] if self.acted is None else self.acted)


@dataclass(frozen=True, kw_only=True)
class Table(Checked):
    """Hold all that is stored of a campaign's table: seats, the battle, open rolls and the log."""

    seated: Annotated[tuple[str, ...], Most(MAX_SEATS)] = ()
    battle: Battle | None = None
    awarded: Annotated[Mapping[str, int], Most(MAX_SEATS), Between(0, 10**9)] = field(
        default_factory=dict
    )
    """The points that each character has been awarded this evening."""
    guests: Annotated[tuple[Guest, ...], Most(MAX_SEATS)] = ()
    log: Annotated[tuple[LogLine, ...], Most(MOST_LINES)] = ()
    blow: Attack | None = None
    """The attack that is on show."""
    earlier: Annotated[tuple[Attack, ...], Most(MOST_OPEN)] = ()
    """Attacks whose damage is still owed, or which points can still change."""
    casts: Annotated[tuple[Cast, ...], Most(MOST_OPEN)] = ()
    """The powers that points can still change, and last any whose result is on show."""
    runs: Annotated[Mapping[str, int], Most(MAX_SEATS), Between(0, 10**9)] = field(
        default_factory=dict
    )
    """A number that the creatures of one run of an encounter share."""
    staged: Annotated[Mapping[str, str], Most(MAX_SEATS)] = field(default_factory=dict)
    """For each creature of an encounter not yet fought, its name. An import changes its key."""
    masks: Annotated[Mapping[str, Mask], Most(MOST_OPEN)] = field(default_factory=dict)
    last_roller: Id = ""
    """Whose last roll the players' screen shows."""
    unrewarded: Annotated[tuple[str, ...], Most(MAX_SEATS)] = ()
    """Those who are on offer of an award for the last battle."""

    encounters: Annotated[tuple[str, ...], Most(MOST_NOTED)] = ()
    """The names of those on the table that have notes."""
    scenes: Annotated[Mapping[str, bool], Most(MOST_SCENES)] = field(default_factory=dict)
    """For each encounter that stays until it is put away, by name, whether its treasure is won."""

    def check(self) -> None:
        """Refuse an encounter's name that is too long."""
        for name in (*self.encounters, *self.scenes):
            Text(80)("An encounter’s name", name)

    def guest(self, id: str) -> Guest | None:
        """Return the player on paper with this id, or None."""
        return next((guest for guest in self.guests if guest.id == id), None)

    @property
    def fighters(self) -> list[str]:
        """Return the ids of those in the battle, in turn order."""
        return self.battle.ids if self.battle else []

    @property
    def followed(self) -> set[str]:
        """Return the ids of those whose last roll can still change someone's damage."""
        rolls = (self.blow, *self.earlier, *self.casts)
        return {id for roll in rolls if roll for id in roll.followed}

    def with_open_rolls(self, change: Callable[[Any], Any]) -> Self:
        """Apply `change` to each open roll, and forget those of which nothing more can come."""
        return replace(
            self,
            blow=self.blow and change(self.blow),
            earlier=tuple(b for b in map(change, self.earlier) if b.followed or b.is_owed),
            casts=tuple(c for c in map(change, self.casts) if c.followed or c.is_shown),
        )

    def with_awards(self, outcomes: Iterable[Outcome[Character]]) -> Self:
        """Add each award, or correction after one, to the total of one who has sat here tonight."""
        awarded = self.awarded
        for outcome in outcomes:
            id = outcome.character.id
            for gift in outcome.of(events.Gift):
                is_first = gift.kind == "award" and id in self.seated
                if is_first or (id in awarded and gift.kind in ("award", "correction")):
                    awarded = {**awarded, id: max(0, awarded.get(id, 0) + gift.amount)}
        if awarded is self.awarded:
            return self
        return replace(self, awarded=dict(list(awarded.items())[-MAX_SEATS:]))

    def turn_for(self, id: str) -> str:
        """Return the id of whoever is acting if the character `id` is in the battle, or else ""."""
        return self.battle.turn if self.battle and id in self.fighters else ""


class Party(NamedTuple):
    """Represent a table, its characters, and everything that has just happened to them.

    A group action builds a new Party, so one refusal leaves all of it undone.
    """

    table: Table
    characters: Mapping[str, Character]
    outcomes: tuple[Outcome[Character], ...] = ()

    def after(self, *outcomes: Outcome[Character]) -> "Party":
        """Apply outcomes. What they tell of anyone in the battle goes in the table's log too."""
        return self._after(outcomes, self.table.fighters if outcomes else ())

    def after_at_table(self, *outcomes: Outcome[Character]) -> "Party":
        """Apply outcomes of something done at the table, and log them even out of battle."""
        return self._after(outcomes, [outcome.character.id for outcome in outcomes])

    def _after(self, outcomes: Iterable[Outcome[Character]], seen: Collection[str]) -> "Party":
        news = [
            o for o in outcomes if o.told or o.character is not self.characters.get(o.character.id)
        ]
        if not news:
            return self
        changed = {outcome.character.id: outcome.character for outcome in news}
        table = self.table.with_awards(news)
        if told := [o for o in news if o.told and o.character.id in seen]:
            table = replace(table, log=logged(table.log, told))
        if rollers := [o.character.id for o in news if self._rolls_openly(o)]:
            table = (
                table if table.last_roller in rollers else replace(table, last_roller=rollers[-1])
            )
        party = Party(table, {**self.characters, **changed}, (*self.outcomes, *news))
        followed = table.followed
        for outcome in (o for o in news if o.character.id in followed):
            party = party._with_rolls_followed(outcome)
        return party

    def _rolls_openly(self, outcome: Outcome[Character]) -> bool:
        """Tell whether the players see this roll. The GM's creatures roll behind the screen."""
        roller, has_rolled = outcome.character, outcome.has(events.Rolled, events.Amended)
        return has_rolled and roller.role in OF_THE_PLAYERS and roller.id in self.table.seated

    def _with_rolls_followed(self, outcome: Outcome[Character]) -> "Party":
        """Amend the damage that rests on a changed roll, or close a roll that is over."""
        roller, amends = outcome.character, list[Outcome[Character]]()
        if outcome.has(events.Rolled) or roller.last_roll is None:
            return self._replace(table=self.table.with_open_rolls(lambda r: r.without(roller.id)))
        if not outcome.has(events.Amended):
            return self

        def follow(roll: R) -> R:
            if roller.id in roll.followed:
                roll, outcomes = roll.amended_by(roller, self.characters)
                amends.extend(outcomes)
            return roll

        return self._replace(table=self.table.with_open_rolls(follow)).after_at_table(*amends)

    def with_attack_shelved(self) -> "Party":
        """Take the attack off the screen, and keep it if anything more can come of it."""
        if (attack := self.table.blow) is None:
            return self
        spenders = tuple(c.id for c in self.among(attack.followed) if can_spend(c))
        earlier = (*self.table.earlier, replace(attack, followed=spenders))
        earlier = tuple(b for b in earlier if b.at and (b.followed or b.is_owed))
        return self._replace(table=replace(self.table, blow=None, earlier=earlier))

    def with_cast(self, cast: Cast) -> "Party":
        """Add a power that has just been used, which takes any earlier one off the screen."""
        earlier = (replace(c, is_shown=False) if c.is_shown else c for c in self.table.casts)
        casts = (*(c for c in earlier if c.followed), cast)
        return self._replace(table=replace(self.table, casts=casts))

    def with_last_cast(self, cast: Cast) -> "Party":
        """Replace the power that was just used, or forget it if nothing more can come of it."""
        kept = (cast,) if cast.followed or cast.is_shown else ()
        return self._replace(table=replace(self.table, casts=(*self.table.casts[:-1], *kept)))

    def with_battle(self, battle: Battle | None) -> "Party":
        """Replace the battle, or clear it with None."""
        return self._replace(table=replace(self.table, battle=battle))

    def with_notes_of(self, encounter: str) -> "Party":
        """Put the notes of the encounter with this name on show."""
        names = (*(name for name in self.encounters if name != encounter), encounter)
        return self._replace(table=replace(self.table, encounters=names[-MOST_NOTED:]))

    @property
    def encounters(self) -> tuple[str, ...]:
        """Return the names of the encounters whose notes show, while any enemy is left."""
        has_enemies = self.table.encounters and any(c.role == "enemy" for c in self.seated)
        return self.table.encounters if has_enemies else ()

    def with_attack(self, attack: Attack | None) -> "Party":
        """Put an attack on show, or clear it with None."""
        return self._replace(table=replace(self.table, blow=attack))

    def name(self, id: str) -> str:
        """Return the name of the character or player on paper with this id."""
        found = self.characters.get(id) or self.table.guest(id)
        return found.name if found else "A missing character"

    def among(self, ids: Iterable[str]) -> list[Character]:
        """Return the characters with these ids, leaving out any whose save cannot be opened."""
        return [self.characters[id] for id in ids if id in self.characters]

    @property
    def seated(self) -> list[Character]:
        """Return the characters who are at the table."""
        return self.among(self.table.seated)
