"""Word what the GM must say to a player whose character is only a copy on this device."""

from collections.abc import Iterable, Iterator

from tableside.core import effects, events, keyed
from tableside.core.character import Character, Outcome
from tableside.core.damage import Amounts, Dealt, Taking
from tableside.core.game import game_of
from tableside.core.hits import half_of
from tableside.core.words import listed, plural


def to_tell(outcomes: Iterable[Outcome[Character]]) -> list[str]:
    """Return a sentence such as "Tell Pip: 9." for each copy whose player must enter something."""
    sentences = []
    for outcome in outcomes:
        if (copy := outcome.character).copy and (phrases := [*_phrases(copy, outcome.events)]):
            sentences.append(f"Tell {copy.name}: {', and '.join(phrases)}.")
    return sentences


def hits(character: Character, dealt: Iterable[Dealt]) -> str:
    """Word each hit before defences, as the player's keypad takes it: "9, and 4 fire; then 7"."""
    return "; then ".join(_hit(character, *hit) for hit in dealt)


def _phrases(copy: Character, happened: tuple[events.Event, ...]) -> Iterator[str]:
    if dealt := [event.hit for event in happened if isinstance(event, events.WasHit)]:
        yield hits(copy, dealt)
    for event in happened:
        match event:
            case events.HitAmended(cause, instead):
                yield f"undo the damage from {cause}"
                if instead:
                    yield f"take {hits(copy, instead)}"
            case events.Spent("item", _, name):
                yield f"cross off one use of {name}"
            case events.Healed(amount, is_temporary):
                yield f"{amount} temporary HP" if is_temporary else f"heal {amount}"
            case events.EffectStarted(key) if effect := keyed.get(copy.effects, key):
                yield f"{effect.name}, {effects.time_left(effect)}"
            case events.EffectEnded(name):
                yield f"{name} ends"
            case events.SaveDue(key) if (due := keyed.get(copy.effects, key)) and due.repeat_save:
                if due.repeat_save.is_due:
                    yield f"roll {due.repeat_save.against} against {due.name}"
            case events.AbilityDamaged(ability, lost):
                yield f"{lost} {ability} damage" if lost > 0 else f"take back {-lost} {ability}"
            case events.Rested(hours):
                yield f"rest {plural(hours, 'hour')}" if hours else "start a new day"
            case events.Stabilised():
                yield "a friend stabilises you"
            case events.RolledToStabilise(is_stable):
                yield "you are stable" if is_stable else "lose 1 HP"
            case events.CheatedDeath(by_a_friend=True):
                yield f"you are at {game_of(copy).vitals(copy)}"
            case events.CheatedDeath():
                yield "cheat death on your own sheet"
            case events.SavedLife(friend):
                yield f"cheat death for {friend} on your own sheet"


def _hit(character: Character, amounts: Amounts, how: Taking) -> str:
    own = game_of(character).own_types(amounts)
    own = half_of(own) if how.halved else dict(own)
    plain = own.pop("physical", 0)
    typed = listed(f"{amount} {kind}" for kind, amount in own.items() if amount)
    words = ", and ".join(filter(None, [str(plain or ""), typed])) or "0"
    notes = {
        "already halved": how.halved,
        f"the parry takes off {how.softened_by}": how.softened_by,
        "bypasses damage reduction": how.bypasses
        or game_of(character).is_bypassed_by(character, amounts),
        "ignoring defenses": how.ignores_defenses,
        **dict.fromkeys(how.called, True),
    }
    return words + "".join(f" ({note})" for note, holds in notes.items() if holds)
