"""Seeded visitors tap at random on two devices that trade files and links."""

import os
import random
from copy import copy

import pytest

from tableside.commit import step
from tableside.core import events
from tableside.core.character import Outcome
from tableside.core.game import game_of
from tableside.storage.documents import TABLE
from tableside.table import companions, seats
from tableside.ui.parts.characters import character_menu, sample_party
from tableside.ui.parts.sheet import view_cache
from tableside.ui.runtime import on
from tableside.ui.runtime.app import App
from tests.support import adventurer, hero
from tests.ui.fake_page import FakePage
from tests.ui.screens.battles import troll
from tests.ui.visitor import Visitor
from tests.ui.wandering import oracles, trades, wealth
from tests.ui.wandering.wanderer import Clock, Device, Wanderer, act, choices

SCENES, STEPS = 16, 30
PAUSES = [60, 60, 600, 24 * 3600]


@pytest.fixture
def views_only_read(monkeypatch):
    render = App._render

    def state(app):
        """A view may leave work for later, and nothing else."""
        held = {name: copy(value) for name, value in vars(app.session).items() if name != "chores"}
        return held, copy(app.page.local.items)

    def checked(app, *arguments):
        before, html = state(app), render(app, *arguments)
        assert not html or state(app) == before  # the app reports a view that refuses or raises
        return html

    monkeypatch.setattr(App, "_render", checked)


@pytest.fixture
def rules_say_who_fell(monkeypatch):
    """No step may fell, kill or revive anyone without the event that says so."""
    finished = step._finished

    def checked(store, outcome):
        before, after = store.find(outcome.character.id), outcome.character
        if isinstance(before, type(after)) and before.finished and after.finished:
            assert outcome.has(events.Died) or before.is_dead == after.is_dead, outcome.told
            is_down = game_of(after).is_down
            assert outcome.has(events.Fell) or is_down(before) or not is_down(after), outcome.told
        return finished(store, outcome)

    monkeypatch.setattr(step, "_finished", checked)


def watched(page):
    """Checks the device after each tap and each change to a field."""

    def checking(event):
        def checked(*arguments):
            before = dict(page.local.items)
            event(*arguments)
            assert not page.app.session.crash, page.app.session.crash
            assert "<marquee" not in "".join(page.regions.values())
            if page.local.items != before:
                oracles.check_saves_reload(page, before)
                oracles.check_undo(page, before)
                wealth.check_changes_are_logged(page, before)

        return checked

    page.app.tap, page.app.type = checking(page.app.tap), checking(page.app.type)
    return page


def furnish(page, *, fighting):
    """Sets out what random taps seldom make: the sample party, companions, and perhaps a fight."""
    page.app.tap(on(sample_party.add))
    owners = {character.game: character for character in page.store.characters()}
    pets = [make(id=make.__name__, name="Cat", role="ally") for make in (hero, adventurer)]
    page.store.save("Companions", [companions.make(owners[pet.game], pet) for pet in pets])
    if fighting:
        foes = [Outcome(foe, "") for foe in (troll(), adventurer(id="thug", role="enemy"))]
        party = seats.arrive(page.store.party(), foes)
        page.store.save("Foes", party.outcomes, values=[(TABLE, party.table)])
        gm = Visitor(local=page.local)
        gm.app.store = page.store  # for its clock
        gm.at("#/table").press("Start battle", "Start battle")


@pytest.mark.parametrize("seed", range(int(os.environ.get("WANDERERS", "6"))))
@pytest.mark.usefixtures("views_only_read", "rules_say_who_fell")
def test_wandering(seed):
    source, clock = random.Random(seed), Clock()
    wanderer, pages = Wanderer(source), [watched(Device(clock, seed=seed)) for _ in range(2)]
    furnish(pages[0], fighting=seed % 2)
    post, backups = [], []
    for scene in range(SCENES):
        page = pages[scene % 2]
        clock.now += source.choice(PAUSES)
        for sent in [*post[-2:], *source.sample(post, min(len(post), 1))]:
            trades.take(page, sent, source)
        page.visit(source.choice(["#/", "#/table"]))
        for _ in range(STEPS):
            wanderer.step(page)
            assert not page.app.session.crash, page.app.session.crash
        post += filter(None, [trades.send(page, source) for _ in range(2)])
        if scene % 5 == 4:
            backups.append((page, trades.back_up(page)))
            oracles.check_backup_opens_on_an_empty_device(*backups[-1])
            wealth.check_rewards_are_conserved(page, source)

    for page, file in backups:
        oracles.check_backup_opens_later(page, file)
    assert len(wanderer.tried) > 60


@pytest.mark.parametrize("seed", range(2))
def test_what_a_sheet_keeps_between_taps_is_what_it_would_draw_afresh(seed, monkeypatch):
    source, page = random.Random(seed), FakePage(seed=seed)
    page.app.tap(on(sample_party.add))
    for character in page.app.store.characters():
        for _ in range(40):
            if not page.regions["dialog"] or source.random() < 0.2:
                page.app.dismiss()
                page.visit(f"#/character/{character.id}")
            kept = page.regions["screen"]
            with monkeypatch.context() as afresh:
                afresh.setattr(view_cache, "reusable", lambda character, **_: character)
                page.app.draw()
            assert kept == page.regions["screen"]
            buttons = [c for c in choices(page) if "data-do" in c[1]]
            taps = [c for c in buttons if character_menu.menu.name not in c[1]["data-do"]]
            if taps:
                act(page, *source.choice(taps), source)
