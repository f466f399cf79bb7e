"""Every number on a sheet, by names that each release has had."""

from tableside import lionheart
from tableside.lima import gear, pools, stats, tasks
from tableside.lima.formulas import FORMULAS
from tableside.lionheart import scores
from tableside.lionheart.character import ABILITIES
from tableside.lionheart.facts.terms import SAVES, STATISTICS
from tableside.lionheart.magic import spellcraft
from tableside.lionheart.sheet import check_bonuses, health


def numbers(c):
    found = {"name": c.name, "round": c.round, "finished": c.finished}
    found["effects"] = [[e.name, e.left, e.active] for e in (*c.effects, *c.ended)]
    found["trackers"] = [[tracker.name, tracker.count] for tracker in c.trackers]
    roll = c.last_roll or getattr(c, "last_attack", None) or getattr(c, "last_damage", None)
    found["last roll"] = roll and [roll.name, roll.total]
    return found | (_lima(c) if c.game == "lima" else _lionheart(c))


def _lima(c):
    found = {target: stats.score(c, target).value for target in c.adjustable}
    found |= {key: gear.under_load(c, key).value for key in FORMULAS}
    found |= {"hp": pools.hp(c), "pe": pools.pe(c), "sp": c.sp, "armour": gear.armour(c).value}
    found |= {s.name: tasks.skill_check(c, s.key).bonus.value for s in c.skills}
    return found | {p.name: tasks.cast(c, p.key).dc for p in c.powers}


def _lionheart(c):
    found = {ability: scores.score(c, ability).value for ability in ABILITIES if ability in c.base}
    if not c.finished:
        return found
    found |= {name: lionheart.statistic(c, name).value for name in STATISTICS}
    found |= {"state": health.state_of(c), "lp": c.lp, "LP": scores.lp_maximum(c).value}
    found["attacks"] = sorted(
        [a.name, a.reach, [*a.bonuses], a.damage, a.critical_damage] for a in lionheart.attacks(c)
    )
    others = (k for k in c.checks if k.kind != "attack" and k.name not in SAVES)
    found |= {check.name: check_bonuses.check_bonus(c, check).value for check in others}
    return found | {s.name: spellcraft.save_dc(c, s).value for s in c.spellbook.spells}
