"""List common conditions, tactics and spells, ready to pick. The figures are stand-ins."""

from dataclasses import replace

from tableside.core import effects, keyed, trackers
from tableside.core.entries import Effect, Tracker
from tableside.core.game import game_of
from tableside.core.modifiers import Modifier
from tableside.core.refusal import Refusal

from .. import scores
from ..character import ABILITY_NAMES, Character, Outcome
from ..targets import HASTED_SPEED
from . import health

RAGE_ROUNDS = "Rage rounds"
_AC = "armour class"
_ROLLS = ("attacks", "saves", "skills", "ability checks")


def _on(targets: tuple[str, ...], amount: int, kind: str = "", source: str = "") -> list[Modifier]:
    return [Modifier(target, amount, kind, source=source) for target in targets]


def _condition(name: str, *modifiers: Modifier) -> Effect:
    return Effect(name=name, modifiers=modifiers, is_seen=True)


def _brief(name: str, *modifiers: Modifier) -> Effect:
    return Effect(name=name, modifiers=modifiers, lasts="battle")


def _tactic(name: str, *modifiers: Modifier) -> Effect:
    return Effect(name=name, modifiers=modifiers, lasts="battle", is_tactic=True)


_HALF_SPEED = Modifier("half speed", 1)
_HELD = (Modifier("attacks", -2), Modifier("Dex", -4))
_OFF_GUARD = (Modifier(_AC, -2), Modifier("flat-footed", 1))
_AFRAID = Effect(
    name="Shaken",
    modifiers=tuple(_on(_ROLLS, -2, source="Fear")),
    is_seen=True,
    counts_as=("fear", "mind-affecting"),
)
_DAZED = Effect(name="Dazed", is_seen=True, stops_actions=True)
_HELPLESS = replace(_DAZED, makes_helpless=True, only_the_living=True)

CONDITIONS = (
    replace(_HELPLESS, name="Asleep", ends_on_damage=True, counts_as=("sleep",)),
    _condition("Blinded", *_OFF_GUARD),
    _DAZED,
    _condition("Dazzled", Modifier("attacks", -1)),
    _condition("Deafened", Modifier("initiative", -4)),
    _condition("Entangled", *_HELD, _HALF_SPEED),
    _condition("Exhausted", *_on(("Str", "Dex"), -6, source="Fatigue"), _HALF_SPEED),
    _condition("Fatigued", *_on(("Str", "Dex"), -2, source="Fatigue")),
    replace(_AFRAID, name="Frightened"),
    _condition("Grappled", *_HELD),
    replace(_HELPLESS, name="Paralysed", counts_as=("paralysis",)),
    _condition(
        "Prone",
        Modifier("melee attacks", -4),
        Modifier(_AC, -4, case="against melee"),
        Modifier(_AC, 4, case="against ranged"),
    ),
    _AFRAID,
    _condition("Sickened", *_on((*_ROLLS, "damage"), -2)),
    replace(
        _DAZED, name="Stunned", modifiers=_OFF_GUARD, only_the_living=True, counts_as=("stun",)
    ),
)
RAGE = Effect(
    name="Rage",
    modifiers=(
        *_on(("Str", "Con"), 4, "morale"),
        Modifier("saves", 2, "morale", only="Will"),
        Modifier(_AC, -2),
    ),
    lasts="battle",
    uses=RAGE_ROUNDS,
    is_tactic=True,
)
TACTICS = (
    replace(
        _tactic("Charging", Modifier("melee attacks", 2), Modifier(_AC, -2)), lasts="rounds", left=1
    ),
    _tactic("Fighting defensively", Modifier("attacks", -4), Modifier(_AC, 2, "dodge")),
    _tactic("Flanking", Modifier("melee attacks", 2)),
    _tactic("Power attack", Modifier("power attack", 1)),
    RAGE,
)
MAGIC = (
    _brief(
        "Bless",
        Modifier("attacks", 1, "morale"),
        Modifier("saves", 1, "morale", case="against fear"),
    ),
    _brief(
        "Haste",
        Modifier("attacks", 1),
        Modifier(_AC, 1, "dodge"),
        Modifier("saves", 1, "dodge", only="Reflex"),
        Modifier(HASTED_SPEED, 30, "enhancement"),
        Modifier("extra attack", 1),
    ),
    _brief("Heroism", *_on(("attacks", "saves", "skills"), 2, "morale")),
    _brief("Inspire courage", *_on(("attacks", "damage"), 1, "competence")),
    replace(_brief("Invisible", Modifier("attacks", 2)), ends_on_attack=True),
    Effect(name="Mage armour", modifiers=(Modifier(_AC, 4, "armour"),), lasts="days", left=1),
    _brief("Shield", Modifier(_AC, 4, "shield")),
    _brief("Shield of faith", Modifier(_AC, 2, "deflection")),
    *(
        _brief(f"Enhanced {name}", Modifier(ability, 4, "enhancement"))
        for ability, name in ABILITY_NAMES.items()
    ),
)
OF_POWERS = (*MAGIC, *CONDITIONS)
"""What a form offers for a spell, an item or a special attack to start."""
GROUPS = {"Tactics": TACTICS, "Magic": MAGIC, "Conditions": CONDITIONS}
EFFECTS = {effect.name: effect for group in GROUPS.values() for effect in group}


def start(character: Character, name: str, turn: str = "") -> Outcome:
    """Start a starter effect, with the tracker that it uses."""
    effect = _named(name)
    return effects.start(supply_tracker(character, effect.uses), effect, turn)


def refuse_to_start(character: Character, effect: Effect) -> None:
    """Refuse a tactic or a power of one who cannot act, and a condition they are immune to."""
    if game_of(character).is_immune(character, effect):
        why = " has no Con score, and" if character.protection.lifeless else ""
        raise Refusal(f"{character.name}{why} is immune to {effect.name}.")
    if character.finished and (effect.uses or effect.is_tactic):
        health.refuse_if_unable_to_act(character)


def keep_ready(character: Character, name: str) -> Outcome:
    """Put a starter effect on the sheet, switched off."""
    effect = _named(name)
    keyed.refuse_twin(effects.switches(character), effect)
    return effects.put(supply_tracker(character, effect.uses), replace(effect, active=False))


def with_rage_ready(made: Outcome) -> Outcome:
    """Give a new barbarian their rage, ready to switch on."""
    hero = made.character
    has_rage = any(effect.uses == RAGE.uses for effect in effects.switches(hero))
    if has_rage or not _barbarian_levels(hero) or keyed.named(effects.switches(hero), RAGE.name):
        return made  # no two effects may share a name
    return Outcome(keep_ready(hero, RAGE.name).character, made.told)


def rage_rounds(character: Character) -> int:
    """Return the rounds of rage a day.

    They are 4 and the Con modifier, and 2 more for each barbarian level after the first.
    """
    calm = replace(character, effects=())
    return max(1, 4 + scores.modifier(calm, "Con") + 2 * max(0, _barbarian_levels(character) - 1))


def recompute_trackers(character: Character) -> Character:
    """Return this character with each tracker's maximum worked out again from its formula."""
    followed = tuple(trackers.recompute(character, tracker) for tracker in character.trackers)
    return character if followed == character.trackers else replace(character, trackers=followed)


def update_rage_rounds(before: Character, after: Character) -> Character:
    """Fit the rounds of rage to a new level, unless the player has typed another number."""
    tracker = next((tracker for tracker in after.trackers if tracker.follows_level), None)
    if tracker is None or tracker.formula or tracker.maximum != rage_rounds(before):
        return after
    most = rage_rounds(after)
    left = max(0, tracker.left + most - tracker.maximum)
    return after.with_entry("trackers", replace(tracker, maximum=most, left=left))


def _barbarian_levels(character: Character) -> int:
    return sum(level.class_.rages for level in character.levels)


def _named(name: str) -> Effect:
    if (effect := keyed.named(EFFECTS.values(), name)) is None:
        raise Refusal(f"“{name[:40]}” is not one of the starter effects.")
    return effect


def supply_tracker(character: Character, name: str) -> Character:
    """Give them rounds of rage, if that is the tracker named and they lack it."""
    if name != RAGE_ROUNDS or trackers.named(character, RAGE_ROUNDS):
        return character
    most = rage_rounds(character)
    tracker = Tracker(name=RAGE_ROUNDS, maximum=most, left=most, daily=True, follows_level=True)
    return character.with_entry("trackers", tracker)
