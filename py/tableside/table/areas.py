"""One spell on several characters, each by the rules of their own game."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from tableside.core.character import Character, Outcome
from tableside.core.combat import Amounts
from tableside.core.game import combat_of, game
from tableside.core.refusal import Refusal
from tableside.core.results import against
from tableside.core.rollers import thrown_by
from tableside.core.rolls import kept
from tableside.dice import Roller

from . import spoken, wounds
from .group import chosen, refuse_if_on_paper
from .open_rolls import Blast, Caught, can_spend
from .party import Party

AreaSave = Literal["roll", "saved", "failed"]


class Area(NamedTuple):
    saves: Mapping[str, AreaSave]
    """For each one who is caught in it."""
    checks: Mapping[str, str] = {}
    """The save to roll, by game."""
    dc: int | None = None
    called: Mapping[str, int] = {}
    """The totals of the saves that players have rolled elsewhere."""
    resisted: Collection[str] = ()
    """Those whose spell resistance has held."""
    ruled: Mapping[str, tuple[str, ...]] = {}
    """The GM's answers to each one's `Combat.calls`."""
    spreads: bool = True
    negates: bool = False


def caught(party: Party, area: Area) -> list[Character]:
    """Refuses before any die is rolled."""
    characters = chosen(party, list(area.saves))
    if area.dc is None and "roll" in area.saves.values():
        raise Refusal("Give the DC, or say who saved.")
    for c in characters:
        is_settled = c.id in area.called or c.id in area.resisted or game(c.game).is_beaten(c)
        if area.saves[c.id] == "roll" and not is_settled:
            refuse_if_on_paper(c, area.checks[c.game])
    return characters


def cast(party: Party, by: str, key: int, roller: Roller) -> tuple[Party, Amounts]:
    """Casts one of a character's spells, and gives the damage that it deals."""
    (caster,) = chosen(party, [by])
    theirs, turn = thrown_by(caster.name, roller), party.table.turn_for(by)
    outcomes, amounts = combat_of(caster).cast(caster, key, theirs, turn)
    return party.before_a_roll(by).witnessing(*outcomes), amounts


def strike(
    party: Party, area: Area, amounts: Amounts, roller: Roller, by: str = ""
) -> tuple[Party, list[str]]:
    """Deals the same damage to all, halved for those who save. Gives their ids too.

    It is `by` the one whose last roll is that damage, if anyone's is.
    """
    if not any(amounts.values()):
        raise Refusal("Enter the damage first.")
    outcomes, struck, rollers = [], [], []
    blast = Blast(amounts=dict(amounts), caught=(), spreads=area.spreads, negates=area.negates)
    for character in caught(party, area):
        if character.id in area.resisted:
            outcomes.append(Outcome(character, f"{character.name} resists the spell."))
            continue
        save, saved = _save(character, area, roller)
        ruled = area.ruled.get(character.id, ())
        hits = blast.hits(saved, ruled)
        hurt, wound = wounds.inflict(save.character, hits)
        hurt = hurt if hits else Outcome(hurt.character, f"{character.name} takes no damage.")
        as_one = Outcome(hurt.character, save.told).also(hurt.told)
        outcomes += [save, hurt] if character.copy else [as_one]  # what to say comes first
        struck.append(Caught(id=character.id, saved=saved, called=ruled, wound=wound))
        if save.character is not character:
            party = party.before_a_roll(character.id)
            rollers.append(character.id)
    party, by = party.witnessing(*outcomes), "" if by in rollers else by
    if followed := tuple(c.id for c in party.among([by, *rollers]) if can_spend(c)):
        reached = tuple(one for one in struck if by in followed or one.id in followed)
        blast = replace(blast, by=by, caught=reached, followed=followed)
        party = party._replace(table=replace(party.table, blasts=(*party.table.blasts, blast)))
    return party, [one.id for one in struck if one.saved]


def _save(character: Character, area: Area, roller: Roller) -> tuple[Outcome[Character], bool]:
    """The beaten take it in full, unless the GM says that they saved."""
    how, rules = area.saves[character.id], game(character.game)
    if how == "roll" and area.dc is not None and character.id in area.called:
        total = area.called[character.id]
        told = f"{character.name} calls {against(total, area.dc)}."
        return Outcome(character, told), total >= area.dc
    if how != "roll" or rules.is_beaten(character):
        return Outcome(character, ""), how == "saved"
    theirs = thrown_by(character.name, roller)
    save = rules.check(character, area.checks[character.game], area.dc, theirs)[0]
    return save, kept(save.character.last_roll).succeeds


def heal(party: Party, by: str, key: int, ids: Sequence[str], roller: Roller) -> Party:
    """Casts a healing spell, and gives its one roll to each."""
    for patient in party.among(ids):
        combat_of(patient).heal(patient, 1)  # refuses before any die is rolled
    party = cast(party, by, key, roller)[0]
    caster, amount = combat_of(party.characters[by]).give_healing(party.characters[by])
    party = party.after(Outcome(caster, ""))
    healed = (combat_of(c).heal(c, amount) for c in party.among(ids) if amount)
    return party.witnessing(*(spoken.telling(each, spoken.healing(amount)) for each in healed))


def affect(
    party: Party, ids: Sequence[str], start: Callable[[Character, str], Outcome[Character]]
) -> Party:
    """Starts an effect on each. `start` takes a character, and the turn that it counts from."""
    return party.witnessing(*(start(c, party.table.turn_for(c.id)) for c in chosen(party, ids)))
