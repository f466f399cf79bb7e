"""Read dice notation, roll it and count its exact odds. Nothing here knows a game."""

from .chances import Odds, odds
from .errors import DiceError, FacesNeeded, NotationError, TooMuchWork
from .faces import Given, Roller, secure
from .labels import label_totals
from .mistakes import check
from .notation import parse
from .roller import Die, Roll, replay, roll

__all__ = [
    "DiceError",
    "Die",
    "FacesNeeded",
    "Given",
    "NotationError",
    "Odds",
    "Roll",
    "Roller",
    "TooMuchWork",
    "check",
    "label_totals",
    "odds",
    "parse",
    "replay",
    "roll",
    "secure",
]
