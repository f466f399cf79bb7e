"""Add and remove feats, class features and traits."""

from dataclasses import replace
from functools import partial

from tableside.core import formulas, keyed
from tableside.core.consequences import changed

from ..character import Character, Outcome
from ..facts.possessions import Feature
from ..targets import TARGETS

_UNARMED = "Unarmed strike"


def weapon_names(character: Character) -> list[str]:
    """Name the weapons that a feat for one weapon could be taken for."""
    return [*dict.fromkeys(item.name for item in character.items if item.weapon)] or [_UNARMED]


def name_for(feat: str, weapon: str) -> str:
    """Name a feat for one weapon, as in "Weapon focus (Longsword)"."""
    return f"{feat} ({weapon})"[:80] if weapon else feat


def for_weapon(feature: Feature, weapon: str) -> Feature:
    """Return a feat with its name and its modifiers tied to one weapon."""
    modifiers = tuple(replace(m, only=m.only or weapon) for m in feature.modifiers)
    name = name_for(feature.name, weapon)
    return replace(
        feature, name=name, modifiers=modifiers, for_a_weapon=False, choice_of=feature.name
    )


def has_taken(character: Character, feat: Feature) -> bool:
    """Tell whether they have a feat already, for any weapon."""
    typed = name_for(feat.name, weapon_names(character)[0])  # as if entered by hand
    return any(
        feat.name == held.choice_of or held.name in (feat.name, typed)
        for held in character.features
    )


def put(character: Character, feature: Feature) -> Outcome:
    """Add or edit a feature. A feat that still needs a weapon takes the first."""
    TARGETS.refuse_strays(feature)
    if feature.for_a_weapon:
        feature = for_weapon(feature, weapon_names(character)[0])
    keyed.refuse_twin(character.features, feature)
    told = f"{character.name} {'changes' if feature.key else 'gains'} {feature.name}."
    return changed(character, character.with_entry("features", feature), told)


def remove(character: Character, key: int) -> Outcome:
    """Remove the feature with this key."""
    told = f"{character.name} loses {keyed.find(character.features, key).name}."
    return changed(character, character.without_entry("features", key), told)


def _feats_due(character: Character) -> int:
    """Count one feat at each odd level, and any from a race or a class."""
    by_class = (
        formulas.value(rules.feats, partial(TARGETS.lasting_figure, character, name))
        for name, rules in character.class_rules.items()
        if rules.feats
    )
    return (
        (character.level + 1) // 2 + (character.race.feats if character.race else 0) + sum(by_class)
    )


def feats_owed(character: Character) -> int:
    """Count the feats left to choose, below 0 if there are too many.

    They are counted only once a class knows its rules.
    """
    taken = sum(feature.kind == "feat" for feature in character.features)
    return _feats_due(character) - taken if character.class_rules else 0


def without_last_feats(before: Character, lower: Character) -> Character:
    """Take off the latest feats, as many as a lost level had paid for."""
    over = min(0, feats_owed(before)) - feats_owed(lower)
    latest = [feature for feature in reversed(lower.features) if feature.kind == "feat"]
    for feat in latest[: max(0, over)]:
        lower = lower.without_entry("features", feat.key)
    return lower
