"""Whatever changes a hero's fights at the table changes their forecast, or is named by it."""

from dataclasses import replace
from random import Random

import pytest

from tableside import forecast
from tableside.core.entries import Effect
from tableside.core.game import game_of
from tableside.core.modifiers import Modifier
from tableside.lionheart.facts.possessions import Feature
from tableside.table import attacks, powers
from tableside.table.casts import Target
from tableside.table.party import Party, Table
from tests.forecast.fighters import printed, started, swordsman

FOES = [
    "Melee club +6 (2d6)",
    "Melee touch +2 touch (2d6 fire)",
    "Melee bite +6 (2d6 plus trip)",
    "Special Attacks breath weapon (20-ft. line, 3d6 fire, Reflex DC 14 half)",
]


def generated(source, game):
    """Make a hero with one weapon and HP to spare, so that no choice or defeat hides a change."""
    if game == "lima":
        return sturdy(swordsman(damage=source.choice(["1d8 + 3", "2d6[fire]"])), "HP")
    hero = started(source.choice(["Fighter", "Rogue", "Ranger"]), source.randint(1, 3))
    weapon = source.choice([item for item in hero.items if item.weapon])
    armed = replace(hero, items=(replace(weapon, worn=True),), effects=(), ended=())
    return sturdy(armed, "maximum HP")


def sturdy(hero, target):
    return hero.with_entry("effects", Effect(name="Sturdy", modifiers=(Modifier(target, 80),)))


def changed(source, hero, target):
    rule = game_of(hero).targets.by_name[target]
    modifier = Modifier(target, source.choice([-6, 6, 6]))
    if rule.takes_dice and source.random() < 0.5:
        modifier = Modifier(target, dice=source.choice(["2d6", "1d6[fire]"]))
    if rule.has_cases and source.random() < 0.3:
        modifier = replace(modifier, case="by moonlight")
    if hero.game == "lionheart" and source.random() < 0.5:
        return hero.with_entry("features", Feature(name="Gift", modifiers=(modifier,)))
    return hero.with_entry("effects", Effect(name="Gift", modifiers=(modifier,)))


def at_the_table(hero, foe):
    """Return what comes of the same dice, as each attacks the other with every extra ticked."""
    everyone = {"h": replace(hero, id="h"), "f": replace(foe, id="f")}
    results = [game_of(hero).hp(hero)]
    for seed in range(4):
        source = Random(seed)

        def dice(count, sides, source=source):
            return source.choices(range(1, sides + 1), k=count)

        party = Party(Table(seated=("h", "f")), everyone)
        results.append(game_of(hero).roll_initiative(hero, dice)[1])
        for by, at in ("h", "f"), ("f", "h"):
            actor = party.characters[by]
            for attack in [a for a in game_of(actor).attacks(actor) if not a.why_not][:1]:
                party = attacks.roll_attack(party, by, attack.key, at, dice)
                for guard in attacks.guards(party)[:1]:
                    party = attacks.guard(party, guard.key, dice)
                for extra in attacks.extras(party):
                    party = attacks.switch_extra(party, extra.key, dice)
                party = attacks.apply(party) if attacks.current(party).is_owed else party
        for power in game_of(foe).powers(foe):
            party = powers.use(party, power, [Target(id="h")], dice, "f")
        results += [(c.damage, len(c.effects) - len(everyone[c.id].effects)) for c in party.seated]
    return results


def is_noticed(game, target, seed):
    """Tell whether the forecast notices a change, or return None if the table does not."""
    source = Random(f"{target} {seed}")
    hero = generated(source, game)
    other = changed(source, hero, target)
    foe = printed("Foe", f"AC 15\nhp 40\nCMB +5\n{source.choice(FOES)}")
    if at_the_table(hero, foe) == at_the_table(other, foe):
        return None
    return forecast.fights([hero], [foe], count=25) != forecast.fights([other], [foe], count=25)


@pytest.mark.parametrize("game", ["lionheart", "lima"])
def test_every_modifier_that_the_table_heeds_is_played_or_named(game):
    targets = game_of(generated(Random(0), game)).targets.by_name
    noticed = {target: is_noticed(game, target, 0) for target in targets}
    assert [target for target, found in noticed.items() if found is False] == []
    assert sum(found is True for found in noticed.values()) >= 6
