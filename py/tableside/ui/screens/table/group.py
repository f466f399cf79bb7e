"""Group actions, each previewed and then saved as one step."""

import json
from collections.abc import Callable, Sequence

import htpy as h

from tableside.core.character import Character
from tableside.core.clock import HOURS_IN_A_NIGHT, mornings_in
from tableside.core.game import GAMES, game
from tableside.core.words import folded, number, plural, signed
from tableside.table import group
from tableside.table.party import Party

from ..controls import action, adjustment, dialog, on
from ..form import Form
from ..games import views
from ..scene import Scene, Tap
from ..sheet.results import verdict
from ..widgets import button, dialogs, fields, pads, percent, table

_SETS: dict[str, Callable[[Character], bool]] = {
    "All": lambda character: True,
    "Friends": lambda character: character.role != "enemy",
    "Enemies": lambda character: character.role == "enemy",
    "None": lambda character: False,
}


def _targets(party: Party, form: Form, usual: Callable[[Character], bool]) -> h.Element:
    return fields.group(
        "Who",
        h.div(".row.sets")[[button(name, on(pick, set=name), "plain") for name in _SETS]],
        [fields.tick(form, c.name, f"target:{c.id}", usual(c)) for c in party.seated],
    )


@adjustment
def pick(tap: Tap) -> None:
    for character in tap.library.party().seated:
        tap.session.front[f"target:{character.id}"] = "on" * _SETS[tap.form["set"]](character)


def _told(party: Party) -> h.Node:
    return h.ul[[h.li[outcome.told] for outcome in party.outcomes]]


@dialog
def hit_form(scene: Scene) -> h.Node:
    party, form = scene.library.party(), scene.form
    types = list(dict.fromkeys(kind for c in party.seated for kind in views(c.game).damage_types))
    targets, pad = _targets(party, form, _SETS["None"]), pads.hit_pad(form, types or ["physical"])
    return dialogs.frame(
        scene,
        "One hit, several targets",
        h.div(".columns")[pad, h.div[targets, dialogs.preview(lambda: _told(_hit(party, form)))]],
        submit=("Apply", on(hit)),
        style="wide",
    )


def _hit(party: Party, form: Form) -> Party:
    return group.hit(party, form.ticked("target"), pads.hit(form).amounts)


@action
def hit(tap: Tap) -> None:
    party, ids = tap.library.party(), tap.form.ticked("target")
    targets = plural(len(group.chosen(party, ids)), "target")
    amounts, working = pads.hit(tap.form, tap.dice)
    told = f"A hit of {sum(amounts.values())} strikes {targets}. {working}"
    tap.save_party(told, group.hit(party, ids, amounts))


@dialog
def rest_form(scene: Scene) -> h.Node:
    party, form = scene.library.party(), scene.form
    return dialogs.frame(
        scene,
        "Rest",
        _targets(party, form, _SETS["All"]),
        fields.stepper(
            form,
            "Hours",
            "hours",
            HOURS_IN_A_NIGHT,
            hint=f"A new day takes at least {HOURS_IN_A_NIGHT}.",
        ),
        dialogs.preview(lambda: _told(_rest(party, form))),
        submit=("Rest", on(rest)),
        style="wide",
    )


def _rest(party: Party, form: Form) -> Party:
    return group.rest(party, form.ticked("target"), form.whole("hours"))


@action
def rest(tap: Tap) -> None:
    party = _rest(tap.library.party(), tap.form)
    rested = "A new day" if mornings_in(tap.form.whole("hours")) else "A short rest"
    tap.save_party(f"{rested} for {plural(len(party.outcomes), 'character')}.", party)


@dialog
def check_form(scene: Scene) -> h.Node:
    party, form = scene.library.party(), scene.form
    targets = _targets(party, form, lambda c: c.role != "enemy" and not game(c.game).is_beaten(c))
    chosen = party.among(form.ticked("target"))
    choosers = [
        fields.select(form, f"{views(name).title} check", name, dict.fromkeys(checks).keys())
        for name in GAMES
        if (
            checks := [
                check for c in chosen if c.game == name for check in game(name).check_bonuses(c)
            ]
        )
    ]
    return dialogs.frame(
        scene,
        "Group check",
        targets,
        fields.grid(choosers, fields.number(form, "DC", "dc", placeholder="none")),
        dialogs.preview(
            lambda: _against_dc(
                form,
                ("Who", "Bonus", "Chance"),
                [_chance(party, c, form) for c in group.chosen(party, form.ticked("target"))],
            )
        ),
        submit=("Roll for all", on(check)),
        style="wide",
    )


def _against_dc(form: Form, head: Sequence[str], rows: Sequence[Sequence[h.Node]]) -> h.Element:
    """A table whose last column is shown only when there is a DC."""
    end = -1 if form.optional("dc", "The DC") is None else None
    return table(head[:end], [row[:end] for row in rows])


def _untrained(party: Party, character: Character, form: Form) -> str:
    """Says what is rolled instead, for one who lacks the check."""
    asked = form[character.game]
    rolled = group.check_for(party, character, asked)
    return "" if folded(rolled) == folded(asked) else f" (untrained: {rolled})"


def _chance(party: Party, character: Character, form: Form) -> tuple[str, str, str]:
    name = group.check_for(party, character, form[character.game])
    dc = form.optional("dc", "The DC")
    rules = game(character.game)
    rules.check(character, name, dc, lambda count, _: [1] * count)  # refuses as the roll would
    bonus = rules.check_bonuses(character)[name]
    shown = signed(bonus) + _untrained(party, character, form)
    return character.name, shown, "" if dc is None else percent(group.chance(bonus, dc))


@action
def check(tap: Tap) -> None:
    form, dc = tap.form, tap.form.optional("dc", "The DC")
    party, totals = group.check(tap.library.party(), form.ticked("target"), form, dc, tap.dice)
    tap.save_party(f"A group check for {plural(len(totals), 'character')}.", party)
    rolled = [
        (c.name, form[c.game] + _untrained(party, c, form), totals[c.id])
        for c in party.among(totals)
    ]
    tap.open(on(check_results, totals=json.dumps(rolled), dc=form["dc"]))


@dialog
def check_results(scene: Scene) -> h.Node:
    dc = scene.form.optional("dc")
    rows = [
        (name, rolled, h.b[number(total)], verdict(total, dc))
        for name, rolled, total in json.loads(scene.form["totals"])
    ]
    return dialogs.frame(
        scene,
        "The group check",
        _against_dc(scene.form, ("Who", "Check", "Total", "Result"), rows),
        h.p(".hint")["Each roll is on its character’s sheet, where LP or SP can still change it."],
        style="wide",
    )
