"""Give a hero with no full sheet the figures that the table needs from their paper."""

from dataclasses import replace

from tableside.core.refusal import Refusal
from tableside.core.words import listed, number, signed

from ..character import Character, Outcome
from ..facts.paper_figures import PaperFigures


def give(character: Character, figures: PaperFigures) -> Outcome:
    """Replace a hero's figures. The log on their sheet is not told what they are."""
    if not character.chapter_only:
        raise Refusal(f"{character.name} has a full sheet, which holds these figures already.")
    return Outcome(replace(character, paper_figures=figures))


def written(figures: PaperFigures) -> str:
    """Word some figures, as in "AC 16 and +7/+2 for 1d8+3"."""
    swings = "/".join(map(signed, figures.attack))
    words = [
        "" if figures.ac is None else f"AC {number(figures.ac)}",
        "" if figures.touch is None else f"touch AC {number(figures.touch)}",
        swings and f"{swings} for {figures.written_damage}",
        *(f"{save} {signed(bonus)}" for save, bonus in figures.saves.items()),
    ]
    return listed(filter(None, words)) or "no figures"
