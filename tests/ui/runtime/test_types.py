"""Mistakes at the boundary between views, handlers and games are type errors."""

import re
import subprocess
import sys

import pytest

from tools.dev import ROOT

PROGRAM = """
from collections.abc import Sequence

from tableside import lima, lionheart
from tableside.core.game import Game
from tableside.lima.character import HouseRules
from tableside.ui.games import GameViews
from tableside.ui.runtime import Scene, Tap, action, character_dialog, move, on


@action
def heal(tap: Tap, amount: int, note: str = "") -> None: ...


@move  # wrong: a move returns an outcome
def rest(character: lima.Character, tap: Tap) -> None: ...


@character_dialog
def ask(character: lima.Character, scene: Scene, hours: int) -> str:
    return character.name


on(ask, 8)
on(ask, "8")  # wrong: mistyped
on(heal, 3)
on(heal, amount=3, note="Potion")
on(len)  # wrong: not a handler
on(heal, amuont=3)  # wrong: misspelt
on(heal, "3")  # wrong: mistyped
on(heal)  # wrong: left out

game = lima.GAME
Game[lima.Character](
    character=lima.Character,
    house_rules=HouseRules,
    points="SP",
    combat=game.combat,
    spends=game.spends,
    copies=game.copies,
    evening=game.evening,
    paper=lionheart.GAME.paper,  # wrong: the other game's
    catalogue=game.catalogue,
    initiative=game.initiative,
    rolled_initiative=game.rolled_initiative,
    is_beaten=lionheart.GAME.is_beaten,  # wrong: the other game's
    is_dead=game.rest,  # wrong: another rule
    rest=game.rest,
    check_bonuses=game.check_bonuses,
    check=game.check,
)


class Views(GameViews[lima.Character, HouseRules]):
    def summary(self, character: lima.Character) -> str:
        return character.name

    def defenses(self, character: lionheart.Character) -> Sequence[str]:  # wrong: the other game's
        return []

    def card_note(self, awarded: int) -> int:  # wrong: not words
        return awarded


Views()  # wrong: views are missing
"""


@pytest.mark.long
def test_mypy_rejects_the_wrong_lines_and_no_others(tmp_path):
    (program := tmp_path / "mistakes.py").write_text(PROGRAM, "utf-8")
    command = [sys.executable, "-m", "mypy", program]
    report = subprocess.run(
        command, cwd=ROOT, capture_output=True, encoding="utf-8", check=False
    ).stdout
    rejected = {int(line) for line in re.findall(r"mistakes\.py:(\d+): error", report)}
    wrong = {number for number, line in enumerate(PROGRAM.split("\n"), 1) if "# wrong" in line}
    assert rejected == wrong, report
