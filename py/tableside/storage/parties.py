"""Saving what has happened to a character or a party, with what follows from it at the table."""

from collections.abc import Sequence

from tableside.core import recent
from tableside.core.character import Character, Outcome
from tableside.core.game import game_of
from tableside.table import battle, companions
from tableside.table.party import Party

from . import documents, evenings
from .campaign import CampaignStore


def apply(store: CampaignStore, outcome: Outcome[Character]) -> str:
    """Saves one character's outcome, with what it does to the turn order and the evening."""
    now, before = outcome.character, store.find(outcome.character.id)
    if game_of(now).rolled_initiative(now) is not None and isinstance(before, Character):
        party = battle.follow_initiative(store.party(now.id), outcome)
    elif now.id in store.read(documents.TABLE).followed:  # their spend may change what a roll did
        party = store.party(now.id).after(outcome)
    else:  # no one else is touched, so no one else need be read
        alone = {now.id: before} if isinstance(before, Character) else {}
        party = Party(store.read(documents.TABLE), alone).after(outcome)
    return save(store, " ".join(filter(None, (told for _, told in party.outcomes))), party)


def save(
    store: CampaignStore,
    label: str,
    party: Party,
    *,
    delete: Sequence[str] = (),
    change: "evenings.Change | None" = None,
    also: "evenings.Values | None" = None,
    is_closing: bool = False,
) -> str:
    """Saves all that has happened to a party. Returns `label` with any news of the battle.

    `change` is to the evening's record, and `also` is saved in the same step.
    """
    table = store.read(documents.TABLE)
    party, values = evenings.following(store, party, change, is_closing=is_closing)
    values += [(documents.TABLE, party.table)] if party.table != table else []
    news = battle.news(store.party(), party) if party.table.battle != table.battle else []
    label = " ".join([label, *(sentence for sentence in news if sentence != label)]).strip()
    gone = [c for c in map(store.find, delete) if isinstance(c, Character)]
    theirs = [party.characters.get(c.id, c) for owner in gone for c in store.companions(owner)]
    outcomes = [outcome for outcome in party.outcomes if outcome.character.id not in delete]
    outcomes += companions.left_behind(delete, theirs)
    for id, now in {character.id: character for character, _ in outcomes}.items():
        before = found if isinstance(found := store.find(id), Character) else None
        outcomes.append(Outcome(recent.remembering(before, now), ""))
    store.commit(
        label,
        outcomes,
        values=[*values, *(also or ())],
        remove=[f"character:{id}" for id in delete],
    )
    return label
