"""One spell on several characters, each by the rules of their own game."""

from collections.abc import Callable, Mapping, Sequence
from typing import Literal, NamedTuple

from tableside.core.character import Character, Outcome
from tableside.core.combat import Amounts, Taking
from tableside.core.game import combat_of, game
from tableside.core.refusal import Refusal
from tableside.core.rolls import kept
from tableside.dice import Roller

from ._rollers import thrown_by
from .group import chosen
from .party import Party

Save = Literal["roll", "saved", "failed"]


class Area(NamedTuple):
    saves: Mapping[str, Save]
    """For each one who is caught in it."""
    checks: Mapping[str, str] = {}
    """The save to roll, by game."""
    dc: int | None = None


def caught(party: Party, area: Area) -> list[Character]:
    """Refuses before any die is rolled."""
    characters = chosen(party, list(area.saves))
    if area.dc is None and "roll" in area.saves.values():
        raise Refusal("Give the DC, or say who saved.")
    return characters


def cast(party: Party, by: str, key: int, roller: Roller) -> tuple[Party, Amounts]:
    """Casts one of a character's spells, and gives the damage that it deals."""
    (caster,) = chosen(party, [by])
    theirs, turn = thrown_by(caster.name, roller), party.table.turn_for(by)
    outcomes, amounts = combat_of(caster).cast(caster, key, theirs, turn)
    return party.witnessing(*outcomes), amounts


def strike(party: Party, area: Area, amounts: Amounts, roller: Roller) -> tuple[Party, list[str]]:
    """Deals the same damage to all, halved for those who save. Gives their ids too."""
    if not any(amounts.values()):
        raise Refusal("Enter the damage first.")
    outcomes, saved = [], []
    for character in caught(party, area):
        save, halved = Outcome(character, ""), area.saves[character.id] == "saved"
        # The beaten take it in full, unless the GM says that they saved.
        if area.saves[character.id] == "roll" and not game(character.game).is_beaten(character):
            name, theirs = area.checks[character.game], thrown_by(character.name, roller)
            save = game(character.game).check(character, name, area.dc, theirs)[0]
            halved = kept(save.character.last_roll).succeeds
        hurt, told = combat_of(character).take(save.character, amounts, Taking(halved=halved))
        outcomes.append(Outcome(hurt, save.told).also(told))
        saved += [character.id] * halved
    return party.witnessing(*outcomes), saved


def heal(party: Party, by: str, key: int, ids: Sequence[str], roller: Roller) -> Party:
    """Casts a healing spell, and gives its one roll to each."""
    for patient in party.among(ids):
        combat_of(patient).heal(patient, 1)  # refuses before any die is rolled
    party = cast(party, by, key, roller)[0]
    caster, amount = combat_of(party.characters[by]).give_healing(party.characters[by])
    party = party.after(Outcome(caster, ""))
    return party.witnessing(*(combat_of(c).heal(c, amount) for c in party.among(ids) if amount))


def affect(
    party: Party, ids: Sequence[str], start: Callable[[Character, str], Outcome[Character]]
) -> Party:
    """Starts an effect on each. `start` takes a character, and the turn that it counts from."""
    return party.witnessing(*(start(c, party.table.turn_for(c.id)) for c in chosen(party, ids)))
