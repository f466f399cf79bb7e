"""Make devices that differ only in one list's length, to show how a tap's cost grows."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from decimal import Decimal
from typing import NamedTuple, TypeVar

from tableside.commit.step import commit
from tableside.core.character import Character, Outcome
from tableside.core.entries import Effect
from tableside.core.keyed import Keyed
from tableside.core.modifiers import Modifier
from tableside.lima import character as lima
from tableside.lionheart import character as lionheart
from tableside.lionheart.facts import possessions, spellbook
from tableside.table import battle, seats

from . import campaign
from .campaign import Device

K = TypeVar("K", bound=Keyed)
TARGET = 12
SHEET = "#/character/hero"


class Case(NamedTuple):
    """Describe a list that grows, and the tap that is timed on it."""

    stored: Callable[[int], dict[str, str]]
    most: int = 500
    """It is measured at this size, and at a tenth of it."""
    route: str = SHEET
    button: tuple[str, str] = (".score button", "Strength")


def _many(entry: K, count: int) -> tuple[K, ...]:
    return tuple(replace(entry, key=n, name=f"{entry.name} {n}") for n in range(1, count + 1))


def _effects(character: Character, count: int) -> tuple[Effect, ...]:
    """Make effects that each raise one score and lower another, and outlast the measurement."""
    scores = character.adjustable[:5]
    return tuple(
        replace(effect, modifiers=(Modifier(scores[n % 5], 1), Modifier(scores[(n + 1) % 5], -1)))
        for n, effect in enumerate(_many(Effect(name="Charm", lasts="rounds", left=9999), count))
    )


def _alone(character: Character) -> dict[str, str]:
    device = Device()
    device.store.save("Arrival", [Outcome(replace(character, id="hero"), "")])
    return device


def _battle(count: int) -> dict[str, str]:
    """Return a device with `count` enemies in battle.

    Each size has ids of its own, or one would find its rows cached by the other.
    """
    device, models = Device(), campaign.party()
    crowd = [
        replace(c, id=f"npc{n}of{count}", name=f"NPC {n}", role="enemy", effects=_effects(c, 2))
        for n, c in enumerate((models * count)[:count])
    ]
    party = seats.arrive(device.store.party(), [Outcome(c, "") for c in crowd])
    party = battle.join(party, dict.fromkeys(party.table.seated), device.roll)
    commit(device.store, party, "Battle")
    return device


def cases() -> Mapping[str, Case]:
    """Return every case, by its name in the report."""
    heroes = {hero.id: hero for hero in campaign.party()}
    pip, sable = heroes["pip"], heroes["sable"]
    assert isinstance(pip, lionheart.Character) and isinstance(sable, lima.Character)
    dagger = possessions.Item(name="Dagger", weapon=possessions.Weapon(damage="1d4"))
    ray = spellbook.Spell(name="Ray", level=0, dice="1d3")
    knife = lima.Item(name="Knife", weight=Decimal("0.1"), weapon=lima.Weapon(damage="1d4"))
    bolt = lima.Power(name="Bolt", skill=1, cost=5, dc=10, damage="1d6")
    return {
        "Lionheart weapons": Case(lambda n: _alone(replace(pip, items=_many(dagger, n)))),
        "Lionheart spells": Case(
            lambda n: _alone(replace(pip, spellbook=spellbook.Spellbook(spells=_many(ray, n))))
        ),
        "Lionheart effects": Case(lambda n: _alone(replace(pip, effects=_effects(pip, n)))),
        "LiMa weapons": Case(lambda n: _alone(replace(sable, items=_many(knife, n)))),
        "LiMa spells": Case(lambda n: _alone(replace(sable, powers=_many(bolt, n)))),
        "LiMa effects": Case(lambda n: _alone(replace(sable, effects=_effects(sable, n)))),
        "LiMa spells, at a basket tap": Case(
            lambda n: _alone(replace(sable, powers=_many(bolt, n))),
            route=f"{SHEET}/buy",
            button=(".groups button", "Raise PE"),
        ),
        "Seats, at Next round": Case(_battle, 300, "#/table", (".gm button", "Next round")),
    }
