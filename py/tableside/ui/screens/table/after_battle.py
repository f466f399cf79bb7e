"""Offer what follows a battle: its cost, any award, and its treasure."""

from dataclasses import replace

import htpy as h

from tableside.core.game import GAMES
from tableside.core.words import listed, plural
from tableside.table import awards
from tableside.table.evenings.tonight import Fought, Tonight
from tableside.table.party import Party

from ...games import views
from ...runtime import Tap, action, on
from ...widgets import button
from . import treasure


def offers(party: Party, tonight: Tonight) -> h.Node:
    """Draw whatever the last battle has left to settle."""
    if party.table.battle:
        return None
    fight = tonight.fights[-1] if tonight.fights and tonight.shows_cost else None
    return [
        _award(party, fight),
        _cost_alone(fight) if fight and not party.table.unrewarded else None,
        treasure.offer(tonight.spoils) if tonight.spoils and not tonight.spoils_put_away else None,
    ]


def _cost(fight: Fought) -> str:
    """Say what a fight cost, beside its forecast."""
    cost = f"at least {fight.cost.told}" if fight.is_partial else fight.cost.told
    sentences = [f" It cost {cost} in {plural(fight.rounds, 'round')}."]
    if fight.foreseen:
        sentences.append(f"The forecast was {fight.foreseen.told}.")
    if fight.cost.unseen:
        sentences.append(f"For a copy, only a scan tells of {listed(fight.cost.unseen)}.")
    return " ".join(sentences)


def _award(party: Party, fight: Fought | None) -> h.Node:
    """Draw each game's award for the heroes who have not had it."""
    earners = [c for c in party.among(party.table.unrewarded) if c.id in party.table.seated]
    grade, cost = (fight.grade, _cost(fight)) if fight else (None, "")
    return [
        h.section(class_=["spoils", name], aria_label="Award")[
            views(name).battle_award(theirs, grade, cost),
            button("No award", on(decline), "plain icon", "x"),
        ]
        for name in GAMES
        if (theirs := [c for c in earners if c.game == name])
    ]


def _cost_alone(fight: Fought) -> h.Element:
    """Draw the cost of a fight that earns no award."""
    return h.section(".spoils", aria_label="Cost")[
        h.p[h.b[f"{fight.name}."], _cost(fight)],
        button("Put the cost away", on(decline), "plain icon", "x"),
    ]


@action
def decline(tap: Tap) -> None:
    """Put away the last fight's cost, and give no award."""
    party = tap.store.party()
    label = "No award for the battle." if party.table.unrewarded else "Put the fight’s cost away."
    tap.commit(awards.settle(party), label, tonight=lambda t: replace(t, shows_cost=False))
    tap.hide_toast()
