"""Gaining and losing feats, class features and traits."""

from tableside.core import keyed
from tableside.core.character import changed

from ..character import Character, Outcome
from ..facts.possessions import Feature
from ..targets import TARGETS


def put(character: Character, feature: Feature) -> Outcome:
    TARGETS.refuse_strays(feature)
    keyed.refuse_twin(character.features, feature)
    told = f"{character.name} {'changes' if feature.key else 'gains'} {feature.name}."
    return changed(character, character.with_entry("features", feature), told)


def remove(character: Character, key: int) -> Outcome:
    told = f"{character.name} loses {keyed.find(character.features, key).name}."
    return changed(character, character.without_entry("features", key), told)
