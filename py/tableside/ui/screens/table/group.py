"""Run actions on a group, each previewed and then saved as one step."""

from collections.abc import Callable, Sequence

import htpy as h

from tableside.core.character import Character
from tableside.core.clock import HOURS_IN_A_NIGHT, mornings_in
from tableside.core.game import GAMES, game, game_of
from tableside.core.refusal import Refusal
from tableside.core.words import capital, folded, number, plural, signed
from tableside.table import group
from tableside.table.party import Party
from tableside.table.turns import is_out

from ...games import views
from ...parts import offers
from ...parts.powers import targets
from ...parts.sheet.results import verdict
from ...runtime import Scene, Tap, Typed, action, dialog, on
from ...widgets import Form, Number, Select, Stepper, dialogs, forms, percent, table


class Ticked(Form):
    """Ask which of those at the table are affected. `ids` holds the answer."""

    def __init__(self, typed: Typed, party: Party, usual: Callable[[Character], bool]) -> None:
        self.ticks = {c.id: targets.tick(typed, c, usual(c)) for c in party.seated}
        self.ids = [id for id, tick in self.ticks.items() if tick.value]

    def draw(self) -> h.Node:
        return forms.group("Who", targets.sets(), list(self.ticks.values()))


class Calls(Form):
    """Ask for the totals that players call from their own device or paper."""

    def __init__(self, typed: Typed, characters: Sequence[Character]) -> None:
        self.fields = {
            c.id: Number(
                typed,
                f"{c.name} calls",
                name=f"called {c.id}",
                placeholder="their total" if c.is_brief else "roll",
            )
            for c in characters
            if c.copy or c.is_brief
        }

    @property
    def totals(self) -> dict[str, int]:
        """Return the totals that are typed, by id."""
        return {id: field.value for id, field in self.fields.items() if not field.is_blank}

    def draw(self) -> h.Node:
        return bool(self.fields) and forms.grid([*self.fields.values()])


def damage_types(party: Party) -> dict[str, str]:
    """Return the types of damage at this table.

    Where games differ, the word is that of the first to be seated.
    """
    types: dict[str, str] = {}
    for name in dict.fromkeys(c.game for c in party.seated) or GAMES:
        types |= {k: word for k, word in views(name).damage_types.items() if k not in types}
    return types


def told(party: Party) -> h.Node:
    """List what happened to each character."""
    return h.ul[[h.li[outcome.told] for outcome in party.outcomes]]


class _Rest(Form):
    """Ask who rests, and for how long."""

    def __init__(self, scene: Scene) -> None:
        self.party = scene.store.party()
        self.targets = Ticked(scene.typed, self.party, lambda c: not is_out(c))
        hint = f"A new day takes at least {HOURS_IN_A_NIGHT}."
        self.hours = Stepper(scene.typed, "Hours", HOURS_IN_A_NIGHT, hint=hint)

    def after(self) -> Party:
        """Return the party after the rest."""
        return group.rest(self.party, self.targets.ids, self.hours.value)

    def draw(self) -> h.Node:
        return [self.targets, self.hours, dialogs.preview(lambda: told(self.after()))]


@dialog
def rest_form(scene: Scene) -> h.Node:
    """Draw the form for a rest."""
    return dialogs.frame(scene, "Rest", _Rest(scene), submit=("Rest", on(rest)), style="wide")


@action
def rest(tap: Tap) -> None:
    """Rest those who are ticked."""
    form = _Rest(tap)
    party = form.after()
    rested = "A new day" if mornings_in(form.hours.value) else "A short rest"
    label = f"{rested} for {plural(len(party.outcomes), 'character')}."
    tap.commit(party, label)


class _Check(Form):
    """Ask for a group check: who rolls, what, and against which DC."""

    def __init__(self, scene: Scene, prepared: str, dc: int | None) -> None:
        typed = scene.typed
        self.party = party = scene.store.party()
        self.targets = Ticked(
            typed, party, lambda c: c.role != "enemy" and not game_of(c).is_down(c)
        )
        chosen = party.among(self.targets.ids)
        known = {
            name: [check for c in chosen if c.game == name for check in game(name).checks(c)]
            for name in GAMES
        }
        self.checks = {
            name: _check_field(typed, name, checks, prepared)
            for name, checks in known.items()
            if checks
        }
        self.prepared = prepared
        self.dc = Number(typed, "DC", dc, called="The DC", placeholder="none")
        self.calls = Calls(typed, chosen)

    @property
    def asked(self) -> dict[str, str]:
        """Return the check for each game, or refuse if one has nothing of the prepared name."""
        for name, field in self.checks.items():
            if not field.value:
                title = views(name).title
                raise Refusal(f"No {title} hero has {self.prepared}. Choose what they roll.")
        return {name: field.value for name, field in self.checks.items()}

    def untrained(self, character: Character) -> str:
        """Say what is rolled instead, for one who lacks the check."""
        asked = self.asked[character.game]
        rolled = group.check_for(self.party, character, asked)
        return "" if folded(rolled) == folded(asked) else f" (untrained: {rolled})"

    def draw(self) -> h.Node:
        fields = forms.grid(list(self.checks.values()), self.dc)
        return [self.targets, fields, self.calls, dialogs.preview(self._chances)]

    def _chances(self) -> h.Element:
        rows = [self._chance(c) for c in group.chosen(self.party, self.targets.ids)]
        return _against_dc(self.dc.optional, ("Who", "Bonus", "Chance"), rows)

    def _chance(self, character: Character) -> tuple[str, str, str]:
        """Return a character's name, bonus and chance."""
        name = group.check_for(self.party, character, self.asked[character.game])
        rules, dc = game_of(character), self.dc.optional
        rules.roll_check(
            character, name, dc, lambda count, _: [1] * count
        )  # refuses as the roll would
        bonus, _, decisive = rules.checks(character)[name]
        shown = signed(bonus) + self.untrained(character)
        odds = "" if dc is None else percent(group.chance(bonus, dc, decisive))
        return character.name, shown, odds


def _check_field(typed: Typed, playing: str, checks: Sequence[str], prepared: str) -> Select[str]:
    """Return the field for one game's check. It starts at the `prepared` one, or else at none."""
    options = {check: capital(check) for check in checks}
    same = next((check for check in checks if folded(check) == folded(prepared)), "")
    if prepared and not same:
        options = {"": "Choose one"} | options
    return Select(typed, f"{views(playing).title} check", options, same)


def _against_dc(dc: int | None, head: Sequence[str], rows: Sequence[Sequence[h.Node]]) -> h.Element:
    """Draw a table whose last column is shown only when there is a DC."""
    end = -1 if dc is None else None
    return table(head[:end], [row[:end] for row in rows])


@dialog
def check_form(scene: Scene, prepared: str = "", dc: int | None = None) -> h.Node:
    """Draw the form for a group check, with the name and the DC of any that was `prepared`."""
    form, submit = _Check(scene, prepared, dc), ("Roll for all", on(check, prepared, dc))
    return dialogs.frame(scene, prepared or "Group check", form, submit=submit, style="wide")


@action
def check(tap: Tap, prepared: str, dc: int | None) -> None:
    """Roll the check for everyone who is ticked, and show the results."""
    form = _Check(tap, prepared, dc)
    dc, called = form.dc.optional, form.calls.totals
    party, rolls = group.check(form.party, form.targets.ids, form.asked, dc, tap.dice, called)
    done = tap.commit(party, f"A group check for {plural(len(rolls), 'character')}.")
    rolled = tuple(
        (c.id, form.asked[c.game] + form.untrained(c), rolls[c.id].total, rolls[c.id].succeeds)
        for c in party.among(rolls)
    )
    tap.open(on(check_results, rolled, dc, done.failed))


@dialog
def check_results(
    scene: Scene,
    rolled: tuple[tuple[str, str, int, bool], ...],
    dc: int | None,
    failed: tuple[str, ...],
) -> h.Node:
    """Draw a group check's results, with the failures that points can change."""
    party, rows = scene.store.party(), []
    points = " or ".join(game(name).points for name in GAMES)
    changeable = {c.id: c.last_roll for c in party.among(failed)}
    for id, what, total, succeeds in rolled:
        if now := changeable.get(id):
            total, succeeds = now.total, now.succeeds
        rows.append((party.name(id), what, h.b[number(total)], verdict(total, dc, succeeds)))
    return dialogs.frame(
        scene,
        "The group check",
        _against_dc(dc, ("Who", "Check", "Total", "Result"), rows),
        offers.rows(party, failed),
        dc is None and h.p(".hint")[f"With no DC, {points} can change a roll on its sheet."],
        also=h.button(".primary", type="button", data_dismiss=True)["Done"],
        style="wide",
    )
