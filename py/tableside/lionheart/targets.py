"""List what a modifier can aim at in Lionheart. All but the scores are stand-ins."""

from tableside.core import character as core
from tableside.core.entries import Effect
from tableside.core.modifiers import Modifier, stacked
from tableside.core.targets import Target, Targets

from .character import ABILITIES, DAYS_TO_LAST, Character, Race
from .facts.possessions import Item
from .facts.terms import Ability
from .stacking_rules import BEST_ONLY, FOR_SCORES, FOR_THE_REST
from .stand_ins import basics

SWITCHES = (
    "flat-footed",
    "half speed",
    "power attack",
    "acts while dying",
    "finesse",
    "two weapons",
    "evasion",
)
"""Targets that are on or off. A modifier of +1 turns one on."""


_SWITCHED = {
    "power attack": "trades melee accuracy for damage",
    "finesse": "Dex to hit with a light weapon or a rapier",
    "two weapons": "a full attack with a weapon in each hand",
    "evasion": "no damage on a Reflex save for half",
}
HASTED_SPEED = "speed, at most doubling it"
_ABILITIES = {ability.lower(): ability for ability in ABILITIES}


class _Targets(Targets):
    words = ("level", *_ABILITIES)

    def figure(self, character: core.Character, level_of: str, word: str) -> int:
        """Return the value of a word in a formula: a level, or an ability's present modifier."""
        assert isinstance(character, Character)
        if (ability := _ABILITIES.get(word)) is None or ability not in character.base:
            return character.level_in(level_of) if word == "level" else 0
        own = character.own_score(ability, character.level)
        return basics.modifier(self.number(character, ability, own, floor=1).value)

    def lasting_figure(self, character: core.Character, level_of: str, word: str) -> int:
        """Return the value of a word in a formula, counting only lasting changes."""
        assert isinstance(character, Character)
        if (ability := _ABILITIES.get(word)) is None or ability not in character.base:
            return self.figure(character, level_of, word)
        return basics.modifier(lasting_score(character, ability))

    def written(self, modifier: Modifier, with_kind: bool = True) -> str:
        """Word a modifier as a player would say it."""
        if modifier.target in SWITCHES and modifier.amount > 0:
            return _SWITCHED.get(modifier.target, modifier.target)
        if modifier.target in ("resistance", "damage reduction") and modifier.amount > 0:
            return f"{modifier.only} {modifier.target} {modifier.amount}".strip()
        return super().written(modifier, with_kind and modifier.kind != "racial")


def _rolled(label: str, within: str = "", one: str = "") -> Target:
    return Target(label, FOR_THE_REST, within, one, has_cases=True, takes_formulas=True)


def _damage(label: str, within: str = "", one: str = "") -> Target:
    return _rolled(label, within, one)._replace(takes_dice=True, noun="damage")


TARGETS = _Targets(
    {
        target.label: target
        for target in (
            _rolled("attacks", one="weapon"),
            _rolled("melee attacks", "attacks"),
            _rolled("ranged attacks", "attacks"),
            _damage("damage", one="weapon"),
            _damage("melee damage", "damage"),
            _damage("ranged damage", "damage"),
            _rolled("saves", one="save"),
            _rolled("skills", one="skill"),
            _rolled("ability checks"),
            _rolled("initiative", "ability checks"),
            _rolled("armour class"),
            _rolled("CMB", "melee attacks"),
            _rolled("CMD"),
            _rolled("spell DCs"),
            Target("speed", FOR_THE_REST, takes_formulas=True),
            Target(HASTED_SPEED, FOR_THE_REST, "speed"),
            Target("maximum HP", FOR_THE_REST, takes_formulas=True),
            Target("damage reduction", BEST_ONLY, takes_formulas=True),
            Target("resistance", BEST_ONLY, one="type of damage", takes_formulas=True),
            Target("extra attack", FOR_THE_REST),
            *(Target(switch, FOR_THE_REST) for switch in SWITCHES),
            *(Target(ability, FOR_SCORES) for ability in ABILITIES),
        )
    }
)


@core.derived
def racial_changes(character: Character) -> list[Race]:
    """Return the race, and each lasting change of the racial kind, which counts as race."""
    lasting = (s for s in character.countable().values() if s.in_force and s is not character.race)
    changes = [
        Race(source.name, modifiers=racial)
        for source in lasting
        if (racial := tuple(modifier for modifier in source.modifiers if modifier.is_racial))
    ]
    return [character.race, *changes] if character.race else changes


@core.derived
def lasting_score(character: Character, ability: Ability) -> int:
    """Return the score that ranks, slots and daily uses follow.

    Effects and items count after a week.
    """
    timed: list[Effect | Item] = [*character.effects, *character.items]
    aged = [s for s in timed if s.in_force and s.days_in_force >= DAYS_TO_LAST]
    sources = [*racial_changes(character), *character.features, *aged]
    own = character.own_score(ability, character.level)
    return stacked(own, TARGETS.supplied_by(sources, ability), FOR_SCORES, floor=1).value
