"""One action for several characters, each by the rules of their own game."""

from collections.abc import Mapping, Sequence

from tableside.core.character import Character
from tableside.core.game import game
from tableside.core.refusal import Refusal
from tableside.dice import Roller

from .party import Party


def chosen(party: Party, ids: Sequence[str]) -> list[Character]:
    if not (characters := party.among(ids)):
        raise Refusal("Choose at least one character.")
    return characters


def hit(party: Party, ids: Sequence[str], amounts: dict[str, int]) -> Party:
    if not any(amounts.values()):
        raise Refusal("Enter the damage first.")
    return party.after(*(game(c.game).take_hit(c, amounts) for c in chosen(party, ids)))


def rest(party: Party, ids: Sequence[str], hours: int) -> Party:
    return party.after(*(game(c.game).rest(c, hours) for c in chosen(party, ids)))


def chance(bonus: int, dc: int) -> float:
    """The chance that d20 + `bonus` meets `dc`."""
    return sum(face + bonus >= dc for face in range(1, 21)) / 20


def check(
    party: Party, ids: Sequence[str], names: Mapping[str, str], dc: int | None, roller: Roller
) -> tuple[Party, dict[str, int]]:
    """Rolls the check that `names` gives for each one's game, and returns the totals too."""
    rolled = {c.id: game(c.game).check(c, names[c.game], dc, roller) for c in chosen(party, ids)}
    totals = {id: total for id, (_, total) in rolled.items()}
    return party.after(*(outcome for outcome, _ in rolled.values())), totals
