"""Keep totals typed from paper, each as its gap from the derived one, so that play moves it."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from typing import cast

from tableside.core import keyed
from tableside.core import paper as core
from tableside.core.game import Figures
from tableside.core.keyed import Reference
from tableside.core.limits import Between
from tableside.core.refusal import Refusal
from tableside.core.words import capital, listed, number, signed

from .. import scores, weapons
from ..character import ABILITIES, ABILITY_NAMES, Character, Outcome
from ..facts.spellbook import SPELL_LEVELS
from ..facts.terms import STATISTICS, Statistic, figure
from ..magic import books, spellcraft
from ..sheet import check_bonuses, common_effects, defence, health, totals

HP_NOW = "HP"  # the pool, where "hp" is its maximum


def set_totals(character: Character, given: Mapping[Statistic, int]) -> Outcome:
    """Set totals such as AC to what the player typed, within their limits."""
    for name, value in given.items():
        lowest, highest = {"hp": (1, 1_000_000), "speed": (0, 999)}.get(name, (-999, 999))
        Between(lowest, highest)(totals.LABELS[name], value)
    changes = listed(f"{totals.LABELS[name]} {number(value)}" for name, value in given.items())
    if not changes:
        raise Refusal("Type a total first.")
    after = typed_in(character, cast(Figures, given))
    return Outcome(after, f"{character.name} has {changes}, as typed.")


def typed_in(character: Character, figures: Figures) -> Character:
    """Make these totals what the paper says. Those that were typed before stand too."""
    return health.settle(standing(character, {**typed(character), **figures}))


def derive(character: Character, name: Statistic) -> Outcome:
    """Forget what was typed, so that the total follows from the sheet alone."""
    others = {other: value for other, value in typed(character).items() if other != name}
    after = health.settle(standing(forget(character, [name]), others))
    told = f"{totals.LABELS[name]} is worked out again: {totals.shown(after, name)}."
    return Outcome(after, f"{character.name}’s {told}")


def forget(character: Character, names: Collection[str]) -> Character:
    """Return this character with nothing typed for those totals."""
    return replace(
        character, paper={n: gap for n, gap in character.paper.items() if n not in names}
    )


def tidied(character: Character) -> Character:
    """Return this character without the totals of skills and weapons that are gone."""
    return forget(character, character.paper.keys() - set(_in_order(character)))


def finish(character: Character) -> Outcome:
    """End copying from paper, so that the character can be played."""
    if not character.copying:
        raise Refusal(f"{character.name} is already copied.")
    done = Outcome(replace(character, copying=False), f"{character.name} is ready to play.")
    return done.also(core.left_out(character, {HP_NOW: scores.hp_maximum(character).value}))


def typed(character: Character) -> dict[str, int]:
    """Return the present value of each total that was typed, by its name."""
    if not character.finished:
        return {}
    # Only levels move the LP maximum, so it has nothing to stand against.
    names = [name for name in _in_order(character) if name in character.paper and name != "lp"]
    if not character.dice:
        names += ABILITIES
    figures = {name: _value(character, name) for name in names}
    if character.copying and (hp := hp_to_keep(character)) is not None:
        figures[HP_NOW] = hp
    return figures


def hp_to_keep(character: Character) -> int | None:
    """Return the HP that a corrected maximum leaves alone, or None if they are simply full."""
    return core.current(character, HP_NOW, scores.hp(character), scores.hp_maximum(character).value)


def with_hp(character: Character, hp: int) -> Character:
    """Return this character at so many HP, or at the maximum for as long as that is lower."""
    maximum = scores.hp_maximum(character).value
    return core.with_pool_remembered(
        replace(character, damage=max(0, maximum - hp)), HP_NOW, hp, maximum
    )


def standing(character: Character, figures: Figures) -> Character:
    """Return this character with their gaps moved so that the sheet shows these figures."""
    for name in _in_order(character):
        if name == HP_NOW and name in figures:
            character = with_hp(character, figures[name])
        elif name in figures:
            character = _moved(character, name, 0)  # it is typed, even if the two agree
            # More than once from below a floor, or through a halving.
            while gap := figures[name] - _value(character, name):
                character = _moved(character, name, gap)
    has_scores = not figures.keys().isdisjoint(ABILITIES)
    return common_effects.recompute_trackers(character) if has_scores else character


def shown(character: Character) -> dict[str, str]:
    """Return every number on the sheet as text, by its label."""
    found = {ABILITY_NAMES[a]: number(scores.score(character, a).value) for a in ABILITIES}
    found |= {"Current HP": health.state_of(character)}
    found |= {totals.LABELS[name]: totals.shown(character, name) for name in STATISTICS}
    found |= {"Current LP": str(character.lp), "Maximum LP": str(scores.lp_maximum(character)[0])}
    for attack in weapons.attacks(character):
        found[capital(attack.name)] = "/".join(map(signed, attack.bonuses))
        found[f"{capital(attack.name)} damage"] = attack.damage
    found |= {
        c.name: signed(check_bonuses.check_bonus(character, c).value) for c in character.checks
    }
    saved_against = (spell for spell in character.spellbook.spells if spell.aimed.has_save)
    found |= {f"{s.name} DC": number(spellcraft.save_dc(character, s).value) for s in saved_against}
    each = books.each(character)
    found |= {f"Level {n} slots": str(sum(b.slots_at(n) for b in each)) for n in SPELL_LEVELS}
    found |= {tracker.name: tracker.count for tracker in character.trackers}
    if not character.is_npc:
        found["Skill ranks"] = str(scores.skill_ranks(character).value)
        found["Extra languages"] = str(scores.extra_languages(character).value)
    return found


def _in_order(character: Character) -> Iterator[str]:
    """Yield each figure that the sheet has, after those that it rests on."""
    yield from (*ABILITIES, *STATISTICS, "lp", HP_NOW)
    yield from (figure("check", check.key) for check in character.checks)
    armed = (item.key for item in character.items if item.weapon)
    yield from (figure(kind, key) for key in armed for kind in ("attack", "damage"))


def _value(character: Character, name: str) -> int:
    if name == "lp":
        return scores.lp_maximum(character).value
    if name in ABILITIES:
        return scores.score(character, name).value
    if name in STATISTICS:
        return totals.statistic(character, name).value
    kind, key = Reference(name).kind, Reference(name).key
    if kind == "check":
        return check_bonuses.check_bonus(character, keyed.find(character.checks, key)).value
    item = keyed.find(character.items, key)
    assert item.weapon
    attack = weapons.wielded(character, item.name, item.weapon, key)
    return (attack.bonus if kind == "attack" else attack.damage_bonus).value


def _moved(character: Character, name: str, by: int) -> Character:
    if name in ABILITIES:
        base = {**character.base, name: character.base[name] + by}
        return replace(character, base=base) if by else character
    gaps = character.paper
    if by and name == "ac":
        name = defence.typed_as(character, "ac")
    if name in gaps and not by:
        return character
    followed = gaps.get("ac", 0) if name == "flat-footed" else 0
    return replace(character, paper={**gaps, name: gaps.get(name, followed) + by})
