"""Add, edit, switch and end effects."""

from collections.abc import Mapping
from dataclasses import replace

from . import events, keyed, trackers
from .character import C, Character, Outcome
from .consequences import changed
from .entries import Effect
from .game import game_of
from .modifiers import Modifier
from .refusal import Refusal
from .words import folded, plural, signed


def written(changes: Mapping[str, int]) -> str:
    """Describe changes as a player would write them, the largest first."""
    ordered = sorted(changes.items(), key=lambda change: (-change[1], change[0]))
    return ", ".join(f"{signed(amount)} {target}" for target, amount in ordered)


def time_left(effect: Effect) -> str:
    """Describe how long an effect lasts, such as "3 rounds"."""
    if effect.is_timed:
        return plural(effect.left, effect.lasts.removesuffix("s"))
    if effect.heals_nightly:
        return "heals 1 a night"
    if effect.uses:
        return f"uses {effect.uses}"
    return "for the battle" if effect.lasts == "battle" else effect.lasts


def switches(character: Character) -> tuple[Effect, ...]:
    """Return every effect on the sheet, running or ended, in a fixed order."""
    return keyed.merged(character.ended, character.effects)


def put(character: C, effect: Effect) -> Outcome[C]:
    """Add or edit an effect. Changing a slow score's amount restarts its days in force."""
    game_of(character).targets.refuse_strays(effect)
    old = keyed.edited(switches(character), effect.key, effect)
    if any(
        _amounts(old, target) != _amounts(effect, target) for target in character.slow_to_change
    ):
        effect = replace(effect, days_in_force=0)
    if (old.lasts, old.left) != (effect.lasts, effect.left):
        effect = replace(effect, elapsed=0)
    if effect.key and not effect.active and _has_ended(character, effect.key):
        after = character.with_entry("ended", effect)
        return Outcome(after, f"{character.name} changes {_described(after, effect)}.")
    begins = effect.active and not (effect.key and old.active)
    return _placed(character, effect, "changes" if effect.key else "gains", begins=begins)


def start(character: C, effect: Effect, turn: str = "") -> Outcome[C]:
    """Start an effect at its full length on `turn`, in the place of any with its name.

    This is how a spell starts its effect, so that casting it twice leaves one.
    """
    old = keyed.named(switches(character), effect.name)
    return _started(character, replace(effect, key=old.key if old else 0), turn)


def own(character: Character, name: str) -> Effect | None:
    """Return the character's own effect of this name, if it is one that spends a tracker."""
    found = keyed.named(switches(character), name)
    return replace(found.rewound(), key=0) if found and found.uses else None


def as_given(character: Character, effect: Effect) -> tuple[Modifier, ...]:
    """Return an effect's modifiers for someone else, at the strength that this character gives."""
    plain = (game_of(character).targets.worked_out(character, m) for m in effect.modifiers)
    return tuple(replace(modifier, level_of="", levels_behind=0) for modifier in plain)


def afford_casting(character: Character, uses: str, effect: Effect | None) -> None:
    """Refuse unless the trackers can pay for a cast, and for its effect's first round."""
    trackers.afford(character, uses)
    if effect:
        trackers.afford(character, effect.uses, 1 + (folded(uses) == folded(effect.uses)))


def restart(character: C, key: int, turn: str = "") -> Outcome[C]:
    """Start an effect again at its full length, counting from the combatant whose `turn` it is."""
    effect = keyed.find(switches(character), key)
    _refuse_if_cast(character, effect)
    return _started(character, replace(effect, kept_up_by=""), turn)


def switch(character: C, key: int, turn: str | None = None) -> Outcome[C]:
    """Switch an effect off, which stops its time, or on. One that has ended starts again."""
    if _has_ended(character, key):
        return restart(character, key, turn or "")
    effect = keyed.find(character.effects, key)
    if effect.active and character.must_cast(effect):
        return end(character, key)
    _refuse_if_cast(character, effect)
    effect = replace(effect, active=not effect.active, days_in_force=0)
    if effect.active:
        game_of(character).refuse_to_start(character, effect)
    if effect.active and turn is not None:
        effect = replace(effect, began_on=turn, due=False)
    paid = trackers.use(character, effect.uses if effect.active else "")
    told = f"{character.name} switches {effect.name} {'on' if effect.active else 'off'}."
    switched = changed(character, paid.character.with_entry("effects", effect), told).after(paid)
    return switched.with_events(events.EffectStarted(key)) if effect.active else switched


def end(character: C, key: int) -> Outcome[C]:
    """End an effect before its time. Unless it must be cast, it stays as a switch."""
    effect = keyed.find(character.effects, key)
    after = character.without_entry("effects", key).with_ended([effect])
    return changed(character, after, f"{effect.name} ends on {character.name}.")


def remove(character: C, key: int) -> Outcome[C]:
    """Delete an effect from the sheet, running or ended."""
    told = f"{character.name} loses {keyed.find(switches(character), key).name}."
    after = replace(character, ended=keyed.without(character.ended, key))
    return changed(
        character, after.without_entry("effects", key).with_retired_keys({"effects": key}), told
    )


def _refuse_if_cast(character: Character, effect: Effect) -> None:
    if character.must_cast(effect):
        raise Refusal(f"{effect.name} comes from a spell of {character.name}’s. Cast it again.")


def _has_ended(character: Character, key: int) -> bool:
    return keyed.get(character.effects, key) is None and bool(keyed.get(character.ended, key))


def _started(character: C, effect: Effect, turn: str) -> Outcome[C]:
    is_cast = character.must_cast(effect)
    effect = replace(effect.rewound(), active=True, began_on=turn, is_cast=is_cast)
    return _placed(character, effect, "starts", begins=True)


def _placed(character: C, effect: Effect, verb: str, *, begins: bool) -> Outcome[C]:
    """Put an effect among those that are running. As it `begins`, it pays for its first round."""
    if begins:
        game_of(character).refuse_to_start(character, effect)
    paid = trackers.use(character, effect.uses if begins else "")
    after = paid.character
    if _has_ended(after, effect.key):
        running = keyed.merged(after.effects, [effect])
        after = replace(after, effects=running, ended=keyed.without(after.ended, effect.key))
    else:
        after = after.with_entry("effects", effect)
    placed = keyed.edited(after.effects, effect.key, after.effects[-1])
    told = f"{character.name} {verb} {_described(after, placed)}."
    outcome = changed(character, after, told).after(paid)
    return outcome.with_events(events.EffectStarted(placed.key)) if placed.active else outcome


def _described(character: Character, effect: Effect) -> str:
    details = [game_of(character).targets.described(character, effect), time_left(effect)]
    return f"{effect.name} ({', '.join(filter(None, details))})"


def _amounts(effect: Effect, target: str) -> list[int]:
    return [modifier.amount for modifier in effect.supplies if modifier.target == target]
