"""Add and remove the sample party."""

from collections.abc import Iterable, Sequence

from markupsafe import Markup

from tableside.core.character import Character, Outcome
from tableside.core.game import GAMES
from tableside.core.refusal import Refusal
from tableside.table import samples, seats

from ...games import views
from ...runtime import Tap, action, on
from ...widgets import button


def switch_button(characters: Iterable[Character], style: str) -> Markup:
    """Draw the button that adds the sample party, or removes it if it is here."""
    if any(map(samples.is_sample, characters)):
        return button("Remove the sample party", on(remove), style, "trash")
    return button("Add a sample party", on(add), style, "users")


def first_to_open(players: Sequence[Character], seated: Sequence[str]) -> list[Character]:
    """Return the first sample hero of each game, while the player has no hero of their own."""
    if not all(map(samples.is_sample, players)):
        return []
    by_id, firsts = {c.id: c for c in players}, dict[str, Character]()
    for hero in (by_id[id] for id in seated if id in by_id):
        firsts.setdefault(hero.game, hero)
    return [*firsts.values()]


@action
def add(tap: Tap) -> None:
    """Add every game's sample characters, and seat them."""
    ready = [character for name in GAMES for character in views(name).samples()]
    marked = [samples.marked(character, tap.store.new_id()) for character in ready]
    arrivals = [Outcome(character, f"{character.name} joins the party.") for character in marked]
    tap.commit(seats.arrive(tap.store.party(), arrivals), "The sample characters arrive.")


@action
def remove(tap: Tap) -> None:
    """Delete the characters that are still marked as samples."""
    if not (ids := [c.id for c in tap.store.characters() if samples.is_sample(c)]):
        raise Refusal("The sample party has already gone.")
    party = seats.unseat(tap.store.party(), ids)
    told = "The sample characters leave. Players’ copies stay, and so do any that you renamed."
    tap.commit(party, told, delete=ids)
