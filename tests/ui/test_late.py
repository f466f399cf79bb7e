"""A screen imports only what it shows, since each module costs start-up time."""

import json
import os
import re
import subprocess
import sys

import pytest

from tests.support import sample_party
from tests.ui.visitor import Visitor
from tools.dev import ROOT

# The page is spelt out, because the tests' own helpers import both games.
PROGRAM = """
import json, sys
from types import SimpleNamespace
from unittest.mock import Mock
from tableside.ui import late
late.install()
from tableside.ui.runtime.app import App
from tableside.ui.runtime.page import Features
from tableside.ui.screens.frame import FRAME

route, saves = json.load(sys.stdin)
local = SimpleNamespace(get=saves.get, stored_keys=saves.keys)
page = Mock(local=local, session=Mock(get={}.get), route=lambda: route, features=Features)
app = App(page, FRAME)
app.start()
assert not app.session.crash, app.session.crash
print(*late.loaded())
"""
NEVER = (
    r"printout|print_layout|(lima|lionheart)\.samples|reference$|builder|ui\..*\.paper|transfer\.(backup|share_codes)$|segno"
    r"|(table|tray|import|library)_screen|screens\.rules|settings|\.shelf|catalogue"
    r"|ui\..*\.(levels_tab|shop|gear_tab|notes|log)$"
)


def imported(route):
    given = json.dumps([route, Visitor(*sample_party()).local.items])
    environment = os.environ | {"PYTHONPATH": str(ROOT / "py")}
    command = [sys.executable, "-c", PROGRAM]
    return subprocess.check_output(command, input=given, env=environment, encoding="utf-8").split()


@pytest.mark.parametrize(
    ("route", "needed", "unwanted"),
    [
        ("#/character/pip", "ui.lionheart.play.play_tab", r"lima|screens\.home"),
        ("#/character/sable", "ui.lima.play", r"lionheart|screens\.home"),
        ("#/character/sable/ledger", "ui.lima.sp_ledger", r"lionheart|ui\.lima\.play"),
        (
            "#/",
            "ui.screens.home",
            r"play_tab|lima\.play|ui.*(task_rolls|roll_card|effects)|icepool",
        ),
    ],
)
def test_a_screen_imports_only_what_it_shows(route, needed, unwanted):
    modules = [
        name for name in imported(route) if name.startswith(("tableside", "segno", "icepool"))
    ]
    assert f"tableside.{needed}" in modules
    assert [name for name in modules if re.search(f"{NEVER}|{unwanted}", name)] == []
