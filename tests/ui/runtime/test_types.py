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


class Rules(Game[lima.Character]):
    points = 3  # wrong: not words

    def is_down(self, character: lionheart.Character) -> bool:  # wrong: the other game's
        return False

    def vitals(self, character: lima.Character) -> str:
        return character.name


Rules()  # wrong: rules are missing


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
