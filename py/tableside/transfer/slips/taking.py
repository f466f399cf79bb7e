"""Taking slips on the device that owns their characters."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from tableside.core.character import Character
from tableside.core.words import listed, plural
from tableside.storage import format, parties
from tableside.storage.campaign import CampaignStore
from tableside.table.party import Party

from . import delivering
from .delivering import Delivered, Letter


class Delivery(NamedTuple):
    """What a code of slips will do here. The preview shows this, and `save` saves it."""

    party: Party
    lines: list[Delivered]
    known: int
    """How many had been taken before."""
    others: list[Letter]
    """Those for characters whom this device does not own."""

    @property
    def settled(self) -> list[Delivered]:
        return [line for line in self.lines if not line.refusal]

    def save(self, store: CampaignStore) -> str:
        """As one step of undo, after which the same slips can be taken again."""
        if not self.settled:
            return "There was nothing new to take."
        names = listed(c.name for c in self.party.among({line.to: 0 for line in self.settled}))
        several = f"Took {plural(len(self.settled), 'reward')} for {names}."
        label = self.settled[0].told if len(self.settled) == 1 else several
        return parties.save(store, label, self.party)


def deliver(
    store: CampaignStore,
    letters: Sequence[Letter],
    by_hand: Collection[tuple[str, str]] = (),
    arriving: Iterable[Character] = (),
) -> Delivery:
    """Only reads. Those `arriving` are about to be imported."""
    party = store.party(*(letter.to for letter in letters))
    party = party._replace(characters={**party.characters, **{c.id: c for c in arriving}})
    owned = {id for id, character in party.characters.items() if character.copy is None}
    after, lines = delivering.take(party, letters, format, by_hand)
    mine = {
        (letter.to, slip.id) for letter in letters if letter.to in owned for slip in letter.slips
    }
    others = [letter for letter in letters if letter.to not in owned]
    return Delivery(after, lines, len(mine) - len(lines), others)
