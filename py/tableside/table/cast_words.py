"""Word what came of a power: for the GM, and for a player to announce."""

from tableside.core import effects, events
from tableside.core.damage import Amounts
from tableside.core.entries import Effect
from tableside.core.game import game_of
from tableside.core.words import listed, number, plural

from .casts import Cast, Target
from .party import Party

_MOST_NAMED = 3


def summary(party: Party, cast: Cast) -> str:
    """Sum up a power that has just been used, in the words of its step of undo."""
    power, others = cast.power, [target for target in cast.targets if target.id != cast.by]
    is_for_user = any(target.gets != "effect" for target in cast.targets) and not others
    has_news = power.damage or power.healing or power.effect or power.written_test
    is_done = power.aim.reach == "user" or (is_for_user and power.aim.reach == "one")
    only_stabilises = power.aim.stabilises and not has_news
    if cast.rolled is None or only_stabilises or (not others and (is_done or not has_news)):
        return " ".join(outcome.told for outcome in party.outcomes if outcome.told)
    if not others:
        paid, *later = party.outcomes
        own = [o.told for o in later if o.has(events.Healed, events.Damaged, events.Gift)]
        return " ".join(
            [f"{announcement(party, cast)}.", *own, paid.told if power.own_roll else ""]
        ).strip()
    return " ".join(filter(None, [_of_the_dice(party, cast), _of_the_effect(party, cast)]))


def announcement(party: Party, cast: Cast) -> str:
    """Return what a power's user says aloud, as in "Fireball: 21 fire, Reflex DC 16 for half"."""
    power, rolled = cast.power, cast.rolled
    if rolled is None or rolled.has_failed:
        return f"{power.name} fails"
    against = {"touch": "touch AC", "manoeuvre": "CMD"}.get(power.aim.test, "AC")
    attacks = [
        f"{number(roll.total)} against {against}"
        + (f" for {amounts(roll.damage)}" if roll.damage else "")
        for roll in rolled.attacks
    ]
    said = [
        "; ".join(attacks),
        amounts(rolled.damage),
        f"heals {rolled.healing}" if power.healing and not attacks else "",
        "" if attacks else _save(cast),
        effect(party, cast, power.effect) if power.effect and not power.aim.effect_on_user else "",
    ]
    return f"{power.name}: {', '.join(filter(None, said))}" if any(said) else power.name


def _save(cast: Cast) -> str:
    """Word the save. Against healing, only those whom its energy harms have one."""
    test, energy = cast.power.written_test, cast.power.aim.energy
    if test and cast.power.healing and energy != "none":
        return f"or harms the {'undead' if energy == 'positive' else 'living'} ({test})"
    return test


def amounts(damage: Amounts) -> str:
    """Word damage by type, such as "21 fire" or "9 damage and 4 cold"."""
    plain = ("other", "physical")
    return listed(f"{n} {'damage' if kind in plain else kind}" for kind, n in damage.items())


def effect(party: Party, cast: Cast, started: Effect) -> str:
    """Name a power's effect, with what it changes and how long it lasts."""
    changes = [game_of(c).targets.described(c, started) for c in party.among([cast.by])]
    details = ", ".join(filter(None, [*changes, effects.time_left(started)]))
    return details if started.name == cast.power.name else f"{started.name} ({details})"


def _of_the_dice(party: Party, cast: Cast) -> str:
    """Say what a power dealt and healed, and who escaped it."""
    power, rolled = cast.power, cast.rolled
    lead = f"{party.name(cast.by)}’s {power.name}" if cast.by else power.name
    tested = [target for target in cast.targets if target.gets == "all"]
    healed = [target for target in cast.targets if target.gets == "healing"]
    deeds = []
    if rolled and rolled.attacks:
        hits = [r for t in tested for r in cast.attacks_on(t) if not (r.missed or r.is_answered)]
        dealt = sum(sum(roll.damage.values()) for roll in hits if roll.damage)
        deeds.append((f"hits for {dealt}" if dealt else "hits") if hits else "misses")
    elif rolled and tested and (dealt := sum(rolled.damage.values()) or rolled.healing):
        deeds.append(f"deals {dealt} to {plural(len(tested), 'target')}")
    elif tested and (power.aim.has_save or not power.effect):
        deeds.append(f"reaches {plural(len(tested), 'target')}")
    if healed:
        deeds.append(f"heals {_names(party, healed)} for {cast.share(healed[0]).healing}")
    saved = _names(party, [target for target in tested if target.verdict == "saved"])
    resisted = _names(party, [target for target in tested if target.verdict == "resisted"])
    parts = [f"{lead} {listed(deeds)}"] if deeds else []
    if saved or (tested and power.aim.has_save and power.dc is not None):
        for_half = " for half" if power.aim.test == "half" else ""
        parts.append(f"{saved} saved{for_half}" if saved else "none saved")
    if resisted:
        parts.append(f"{resisted} resisted")
    return f"{'; '.join(parts)}." if parts else ""


def _of_the_effect(party: Party, cast: Cast) -> str:
    """Say on whom a power's effect started, and whom it could not touch."""
    if cast.power.effect is None:
        return ""
    started = _names(party, [target for target in cast.targets if target.started])
    left_out = _names(party, [target for target in cast.targets if target.is_immune])
    if not (started or left_out) and cast.power.aim.test != "none":
        return ""  # the saves or the misses have said it
    told = f"{cast.power.effect.name} starts on {started or 'no one'}."
    return f"{told} It leaves out {left_out}, on whom it cannot work." if left_out else told


def _names(party: Party, targets: list[Target]) -> str:
    if len(targets) > _MOST_NAMED:
        return plural(len(targets), "character")
    return listed(party.name(target.id) for target in targets)
