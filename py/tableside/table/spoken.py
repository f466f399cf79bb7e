"""What the GM says to a player whose character is only a copy here."""

from collections.abc import Iterable

from tableside.core.character import C, Character, Outcome
from tableside.core.combat import Amounts, Dealt, Taking
from tableside.core.game import combat_of
from tableside.core.hits import half_of
from tableside.core.words import listed, plural


def telling(outcome: Outcome[C], words: str) -> Outcome[C]:
    """Leads with "Tell Pip: …" if the outcome is a copy's. Anyone else's is left as it is."""
    character, told = outcome
    if not character.copy:
        return outcome
    return Outcome(character, f"Tell {character.name}: {words}.").also(told)


def telling_of_hit(outcome: Outcome[C], amounts: Amounts, how: Taking) -> Outcome[C]:
    character = outcome.character
    return telling(outcome, hits(character, [(amounts, how)])) if character.copy else outcome


def to_say(outcomes: Iterable[Outcome[Character]]) -> list[str]:
    """The sentences that `telling` has put first."""
    found = []
    for character, told in outcomes:
        if character.copy and told.startswith(lead := f"Tell {character.name}: "):
            found.append(lead + told.removeprefix(lead).partition(". ")[0].rstrip(".") + ".")
    return found


def hits(character: Character, dealt: Iterable[Dealt]) -> str:
    """Each hit before defences, as their keypad takes it: "9, and 4 fire; then 7"."""
    return "; then ".join(_hit(character, *hit) for hit in dealt)


def healing(amount: int) -> str:
    return f"heal {amount}"


def rest(hours: int) -> str:
    return f"rest {plural(hours, 'hour')}"


def _hit(character: Character, amounts: Amounts, how: Taking) -> str:
    own = combat_of(character).own_types(amounts)
    own = half_of(own) if how.halved else dict(own)
    plain = own.pop("physical", 0)
    typed = listed(f"{amount} {kind}" for kind, amount in own.items() if amount)
    words = ", and ".join(filter(None, [str(plain or ""), typed])) or "0"
    notes = {
        "already halved": how.halved,
        f"the parry takes off {how.softened_by}": how.softened_by,
        "bypasses damage reduction": how.bypasses,
        **dict.fromkeys(how.called, True),
    }
    return words + "".join(f" ({note})" for note, holds in notes.items() if holds)
