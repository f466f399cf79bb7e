"""Ten times the data costs at most twelve times the work, counted in calls and not in time."""

from cProfile import Profile

import pytest

from tests.ui.fake_page import control_of
from tests.ui.visitor import Visitor
from tools.bench import growth

CASES = growth.cases()


def calls_in_a_tap(case, size):
    page = Visitor(local=case.stored(size)).at(case.route)
    control, profile = control_of(page.control(case.button[1]).attrib), Profile()
    page.app.tap(control)  # pays for imports
    before = page.app.store.history.top("done"), dict(page.app.session.fields)
    profile.runcall(page.app.tap, control)
    assert (page.app.store.history.top("done"), page.app.session.fields) != before
    assert not page.app.session.crash
    return sum(entry.callcount for entry in profile.getstats())


@pytest.mark.parametrize("name", CASES)
def test_a_tap_costs_in_proportion(name):
    case = CASES[name]
    assert calls_in_a_tap(case, case.most) <= growth.TARGET * calls_in_a_tap(case, case.most // 10)
