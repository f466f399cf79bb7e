"""A whole device, as the first release left it, opens and plays on after an update."""

import json
import zlib

import pytest

from tableside import lionheart
from tableside.core import items
from tableside.lima import gear, pools, stats, tasks
from tableside.lionheart import scores
from tableside.lionheart.character import ABILITIES
from tableside.lionheart.facts.terms import SAVES
from tableside.lionheart.sheet import check_bonuses, health
from tableside.storage import documents
from tableside.transfer import backup
from tableside.ui.games import views
from tests.importing import take_in
from tests.support import FIXTURES, MemoryDevice, store_on
from tests.ui.fake_page import FakePage
from tests.ui.visitor import Visitor

FIXTURE = FIXTURES / "device-1.json"


def numbers(c):
    """The fixture has these as the released code worked them out."""
    found = {"name": c.name, "round": c.round, "finished": c.finished}
    found["effects"] = [[effect.name, effect.left, effect.active] for effect in c.effects]
    roll = c.last_roll if c.game == "lima" else c.last_d20
    found["last roll"] = roll and roll.total
    if c.game == "lima":
        found |= {target: stats.score(c, target).value for target in c.adjustable}
        found |= {key: stats.number(c, key).value for key in ("HP", "PE", "PGEN", "DEF", "MGD")}
        found |= {key: gear.movement(c, key).value for key in ("SPD", "RUN")}
        found["dodge"] = tasks.dodge(c).bonus.value
        found |= {"hp": pools.hp(c), "pe": pools.pe(c), "sp": c.sp, "load": float(items.load(c))}
        found |= {lesson.name: lesson.level for lesson in (*c.skills, *c.powers)}
        return found | {"armour": gear.armour(c).value}
    found |= {ability: scores.score(c, ability).value for ability in ABILITIES if ability in c.base}
    if c.finished:
        found |= {"hp": scores.hp(c), "HP": scores.hp_maximum(c).value, "level": c.level}
        found |= {"lp": c.lp, "LP": scores.lp_maximum(c).value, "state": health.condition(c)}
        found |= {"ranks": scores.skill_ranks(c).value}
        found |= {check.name: check_bonuses.check_bonus(c, check).value for check in c.checks}
        # That release had attacks and saves as checks.
        found |= {attack.name: attack.bonus.value for attack in lionheart.attacks(c)}
        typed = (save for save in SAVES if save.lower() in c.paper)
        found |= {save: lionheart.statistic(c, save).value for save in typed}
        found["last damage"] = c.last_damage and c.last_damage.roll.total
    return found


def state(store):
    """A short account of everything that undo can change."""
    characters = {
        c.id: [numbers(c), c.notes, [[e.at, e.text, e.undone] for e in store.entries(c.id)]]
        for c in store.characters()
    }
    table = store.read(documents.TABLE)
    rest = [table.seated, table.fighters, table.battle and [table.battle.round, table.battle.turn]]
    favourites = [roll.text for roll in store.read(documents.FAVOURITES).rolls]
    return zlib.crc32(json.dumps([characters, rest, favourites], sort_keys=True).encode())


@pytest.fixture
def released():
    return json.loads(FIXTURE.read_text("utf-8"))


@pytest.fixture
def device(released):
    device = MemoryDevice()
    device.items = dict(released["storage"])
    return device


@pytest.mark.usefixtures("as_released")
def test_all_of_it_opens_with_the_same_numbers(store, released):
    assert store.damaged() == []
    assert {c.id: numbers(c) for c in store.characters()} == released["numbers"]
    assert [thrown.roll.total for thrown in store.read(documents.TRAY).rolls] == released["tray"]
    assert store.read(documents.SETTINGS).theme == "dark"
    assert store.read(documents.house_rules("lima")).level_price == 8
    assert store.read(documents.house_rules("lionheart")).stabilise_dc == 12
    assert store.read(documents.TABLE).awarded == {"tamsin": 4}


def test_every_screen_draws_and_nothing_is_rewritten(device, store, released):
    routes = ["", "dice", "table", "rules", "settings", "import"]
    for c in store.characters():
        tabs = [*views(c.game).tabs(c), "log", "print"] if c.finished else [""]
        routes += [f"character/{c.id}/{tab.lower()}" for tab in tabs]
    page = FakePage(device)
    for route in routes:
        page.visit(f"#/{route}")
        assert (page.app.session.crash, page.app.session.toast.text) == ("", ""), route
        assert "cannot be" not in page.front.partition("</h1>")[0], route
        assert "<h1" in page.front, route
    assert device.items == released["storage"]


@pytest.mark.parametrize("played_on", [False, True])
@pytest.mark.usefixtures("as_released")
def test_steps_from_before_the_update_undo_and_redo(device, store, released, played_on):
    states, here = released["states"], len(store.history.ids("done"))
    if played_on:
        Visitor(local=device).sheet("draft").type({"Name": "Wren"})
        assert state(store) != states[here]
        store.travel("done")
        states = states[: here + 1]
    for expected in states[here - 1 :: -1]:
        store.travel("done")
        assert state(store) == expected
    for expected in states[1:]:
        store.travel("undone")
        assert state(store) == expected


@pytest.mark.usefixtures("as_released")
def test_it_moves_to_another_device_whole(store):
    other = store_on(MemoryDevice())
    take_in(other, backup.read(backup.write(backup.of_everything(store)).encode()))
    assert backup.of_everything(other) == backup.of_everything(store)
