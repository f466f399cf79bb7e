"""What a hero has to spend in a fight, and what is worth telling of them afterwards."""

from dataclasses import dataclass
from typing import Literal

from .limits import Checked, OptionalName, Sentence

MomentKind = Literal["fell", "died", "cheated death", "natural 20", "luck"]


@dataclass(frozen=True, kw_only=True)
class Reserves(Checked):
    hp: int
    most_hp: int
    magic: int = 0
    most_magic: int = 0  # 0 for someone with nothing to spend it on
    points: int = 0  # falls as LP or SP are spent, and no award moves it


@dataclass(frozen=True)
class Moment(Checked):
    kind: MomentKind
    who: OptionalName
    roll: Sentence = ""
