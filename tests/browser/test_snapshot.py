"""Later starts come from a snapshot, and any fault in one leads to an ordinary start."""

import pytest

from tests.browser.snapshots import AFRESH, FROM_A_SNAPSHOT, rewritten

MARK = "tableside:starting"


def rolled(player):
    player.go("#/dice").type({"Dice": "20d100"}).tap("Roll")
    return player.page.locator(".felt .thrown").inner_text()


@pytest.mark.long
def test_a_snapshot_is_used_only_if_it_is_whole_and_for_this_browser(new_player):
    player = new_player(service_workers="block").open()
    for fault in (rewritten(sealed=False), rewritten("headers.set('Edition', 'another')")):
        player.page.evaluate(fault)
        player.reload().shows(AFRESH)

    player.page.evaluate(rewritten())
    first = rolled(player.reload().shows(FROM_A_SNAPSHOT))
    assert rolled(player.reload()) != first
    assert MARK not in player.stored()


@pytest.mark.parametrize("fault", ["bytes.fill(0, 0, 4)", "reword('FRAME', 'FRAMX')"])
def test_a_snapshot_that_does_not_run_is_given_up_for_the_day(new_player, fault):
    player = new_player(service_workers="block").open().tap("Add a sample party")
    saves = {key: text for key, text in player.stored().items() if ":character:" in key}
    player.page.evaluate(rewritten(fault))
    player.page.reload(wait_until="commit")
    player.ready().shows("Maren").errors.clear()
    assert saves.items() <= player.stored().items()
    assert MARK in player.stored()
    assert player.page.evaluate("caches.keys()") == []


def test_after_a_crash_while_starting_no_snapshot_is_used(new_player):
    player = new_player(service_workers="block")
    player.page.add_init_script(
        f"""const remove = Storage.prototype.removeItem;
        Storage.prototype.removeItem = function (key) {{
            if (key !== "{MARK}") remove.call(this, key);
        }}"""
    )
    player.open().page.evaluate(rewritten())
    player.reload().shows(AFRESH)
