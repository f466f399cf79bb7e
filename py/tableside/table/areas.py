"""One spell on several characters, each by the rules of their own game."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from tableside.core import events
from tableside.core.character import Character, Outcome
from tableside.core.damage import Amounts
from tableside.core.game import game_of
from tableside.core.refusal import Refusal, why_not
from tableside.core.results import called, thrown_by
from tableside.core.rolls import kept
from tableside.dice import Roller

from . import damage_taken
from .group import chosen, refuse_if_on_paper
from .open_rolls import Area, Blast, Caught, FailedCast, can_spend
from .party import Party


def caught(party: Party, area: Area) -> list[Character]:
    """Refuses before any die is rolled."""
    characters = chosen(party, list(area.saves))
    if area.dc is None and "roll" in area.saves.values():
        raise Refusal("Give the DC, or say who saved.")
    for c in characters:
        is_settled = c.id in area.called or c.id in area.resisted or game_of(c).is_down(c)
        if area.saves[c.id] == "roll" and not is_settled:
            refuse_if_on_paper(c, area.checks[c.game])
    return characters


def cast(
    party: Party,
    by: str,
    key: int,
    roller: Roller,
    area: Area | None = None,
    patients: Sequence[str] = (),
) -> tuple[Party, Amounts]:
    """Cast one of a character's spells, and return the damage that it deals.

    If its roll fails, the table keeps its `area` or `patients` while points can turn that roll.
    """
    (caster,) = chosen(party, [by])
    theirs, turn = thrown_by(caster.name, roller), party.table.turn_for(by)
    outcomes, amounts = game_of(caster).cast(caster, key, theirs, turn)
    party = party.after_at_table(*outcomes)
    rolls = [event.roll for outcome in outcomes for event in outcome.of(events.Rolled)]
    if rolls and rolls[-1].fails and can_spend(caster):
        failed = FailedCast(key=key, area=area, patients=tuple(patients), followed=(by,))
        casts = (*party.table.failed_casts, failed)
        party = party._replace(table=replace(party.table, failed_casts=casts))
    return party, amounts


def land_failed_cast(party: Party, by: str, roller: Roller) -> Party:
    """Roll and deal the damage or healing of a failed cast, if its roll now succeeds."""
    caster = party.characters[by]
    failed = next((cast for cast in party.table.failed_casts if by in cast.followed), None)
    if failed is None or kept(caster.last_roll).fails:
        return party
    theirs = thrown_by(caster.name, roller)
    outcomes, amounts = game_of(caster).roll_spell_dice(caster, failed.key, theirs)
    party = party.after_at_table(*outcomes)
    if failed.area and party.among(failed.area.saves) and any(amounts.values()):
        return strike(party, failed.area, amounts, roller, by)[0]
    # Someone may have been healed, or have died, since the cast.
    hurt = [c.id for c in party.among(failed.patients) if not why_not(game_of(c).heal, c, 1)]
    return _give_healing(party, by, hurt) if hurt else party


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
        rules = game_of(character)
        evades = rules.evades(character, area.checks.get(character.game, rules.saves[0]))
        hits = blast.hits(saved, ruled, evades=evades)
        hurt, wound = damage_taken.inflict(save.character, hits)
        hurt = hurt if hits else Outcome(hurt.character, f"{character.name} takes no damage.")
        outcomes.append(save.then(hurt))
        struck.append(
            Caught(id=character.id, saved=saved, evades=evades, called=ruled, wound=wound)
        )
        if save.has(events.Rolled):
            rollers.append(character.id)
    party, by = party.after_at_table(*outcomes), "" if by in rollers else by
    if followed := tuple(c.id for c in party.among([by, *rollers]) if can_spend(c)):
        reached = tuple(one for one in struck if by in followed or one.id in followed)
        blast = replace(blast, by=by, caught=reached, followed=followed)
        party = party._replace(table=replace(party.table, blasts=(*party.table.blasts, blast)))
    return party, [one.id for one in struck if one.saved]


def _save(character: Character, area: Area, roller: Roller) -> tuple[Outcome[Character], bool]:
    """The beaten take it in full, unless the GM says that they saved."""
    how, rules = area.saves[character.id], game_of(character)
    if how == "roll" and area.dc is not None and character.id in area.called:
        roll = called("", area.called[character.id], area.dc)
        return Outcome(character, f"{character.name} calls {roll.outcome}."), roll.succeeds
    if how != "roll" or rules.is_down(character):
        return Outcome(character, ""), how == "saved"
    theirs = thrown_by(character.name, roller)
    save = rules.roll_check(character, area.checks[character.game], area.dc, theirs)
    return save, kept(save.character.last_roll).succeeds


def heal(party: Party, by: str, key: int, ids: Sequence[str], roller: Roller) -> Party:
    """Casts a healing spell, and gives its one roll to each."""
    for patient in party.among(ids):
        game_of(patient).heal(patient, 1)  # refuses before any die is rolled
    return _give_healing(cast(party, by, key, roller, patients=ids)[0], by, ids)


def _give_healing(party: Party, by: str, ids: Sequence[str]) -> Party:
    caster, amount = game_of(party.characters[by]).give_healing(party.characters[by])
    party = party.after(Outcome(caster, ""))
    healed = (game_of(c).heal(c, amount) for c in party.among(ids) if amount)
    return party.after_at_table(*healed)


def affect(
    party: Party, ids: Sequence[str], start: Callable[[Character, str], Outcome[Character]]
) -> Party:
    """Starts an effect on each. `start` takes a character, and the turn that it counts from."""
    return party.after_at_table(*(start(c, party.table.turn_for(c.id)) for c in chosen(party, ids)))
