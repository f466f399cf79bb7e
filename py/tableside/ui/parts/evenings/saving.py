"""Saving a party together with a change to the evening's record, as one step of undo."""

from tableside.storage import evenings, parties
from tableside.table.party import Party

from ...runtime import Tap


def save(
    tap: Tap,
    label: str,
    party: Party,
    change: "evenings.Change | None" = None,
    *,
    also: "evenings.Values | None" = None,
    is_closing: bool = False,
) -> None:
    tap.done_rolling()
    store = tap.store
    tap.say(parties.save(store, label, party, change=change, also=also, is_closing=is_closing))
    tap.page.ask_to_persist()
