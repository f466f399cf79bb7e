"""Roll a task, its damage or its healing, and explain each."""

import htpy as h
from markupsafe import Markup

from tableside.core.explained import total
from tableside.core.keyed import Reference
from tableside.core.refusal import Refusal, why_not
from tableside.core.words import number, signed
from tableside.lima import gear, ledger, rolls, tasks
from tableside.lima.character import STATS, Character, Outcome, Power, Stat

from ..parts.sheet import effects, play_layout
from ..runtime import Scene, Tap, Typed, action, character_dialog, on, quiet_move
from ..widgets import Fold, Number, Select, Stepper, button, numbers, row
from . import lessons, unarmed

_STATS: dict[Stat | None, str] = {None: "As usual", **{stat: stat for stat in STATS}}


class NextRoll:
    """Hold the DC, the SP boost and the stat for the next roll."""

    def __init__(self, typed: Typed) -> None:
        self.dc = Number(typed, "DC", placeholder="none", called="The DC")
        self.boost = Stepper(typed, "SP boost", called="The boost")
        self.stat = Select(typed, "Stat", _STATS)
        self.terms = Fold(typed, play_layout.TERMS, [self.boost, self.dc, self.stat])


def next_roll(character: Character, typed: Typed) -> Markup:
    """Draw the fields for the next roll."""
    form, may_boost = NextRoll(typed), ledger.are_spent_here(character)
    return Markup(
        h.div(".next-roll")[
            h.h2["Attacks"],
            play_layout.terms_switch(
                "SP boost, DC or stat" if may_boost else "DC or stat", form.terms
            ),
            form.terms.is_open and h.div(".terms")[may_boost and form.boost, form.dc, form.stat],
        ]
    )


def task_of(character: Character, task: Reference, swapped: Stat | None = None) -> tasks.Task:
    """Return the task that a reference names.

    `task` is a stat, "dodge", "unarmed", or a skill, strike, parry or cast with its key.
    """
    for stat in STATS:
        if task.kind == stat:
            return tasks.stat_check(character, stat)
    if task.kind == "dodge":
        return tasks.dodge(character)
    if task.kind == "unarmed":
        return tasks.unarmed(character, swapped)
    if task.kind == "parry":
        return tasks.parry(character, task.key)
    rule = {"skill": tasks.skill_check, "strike": tasks.strike, "cast": tasks.cast}[task.kind]
    return rule(character, task.key, swapped)


@action
def attempt(tap: Tap, task: Reference) -> None:
    """Roll a task, and clear the fields for the next."""
    character, form = tap.character(Character), NextRoll(tap.typed)
    tried, boost = task_of(character, task, form.stat.value), form.boost.or_zero
    if boost and tried.skill is None:  # its field may be far up the page
        tap.forget(form.boost.name)
        raise Refusal(f"{why_not(rolls.afford, character, tried, boost)} The boost is back at 0.")
    tap.commit(rolls.attempt(character, tried, tap.dice, boost, form.dc.optional), quietly=True)
    tap.forget(*(field.name for field in form.terms.fields))


@character_dialog
def explain(character: Character, scene: Scene, task: Reference) -> h.Node:
    """Explain a task's bonus, and any damage."""
    tried = task_of(character, task, NextRoll(scene.session.fields).stat.value)
    power = tasks.power_of(character, tried.source)
    is_weapon = task.kind in ("strike", "unarmed")
    return numbers.explanation(
        scene,
        tried.name,
        "rolls",
        power is not None and _about(character, power),
        numbers.breakdown(tried.bonus._replace(working=""), signed(tried.bonus.value)),
        tried.bonus.working and h.p[f"{tried.bonus.working} = DC {number(tried.dc or 0)}."],
        is_weapon and _damage(character, Reference(tried.source)),
        task.kind not in ("dodge", "parry")
        and h.p(".hint")["As a stand-in, the roll is d20 + skill level + the stat’s skill bonus."],
        tried.source == gear.UNARMED
        and h.p(".hint")[f"Its damage dice are {character.unarmed.damage}. LiMa gives none."],
        also=[
            power is not None
            and button("Edit", on(lessons.edit, Reference(tried.source)), "", "pencil"),
            tried.source == gear.UNARMED
            and button("Change its dice or skill", on(unarmed.edit), "", "pencil"),
        ],
    )


def _damage(character: Character, source: Reference) -> h.Node:
    """Explain what is added to a weapon's damage, with a button that rolls it alone."""
    _, text, parts = rolls.damage_of(character, source)
    added = total(parts)._replace(working=f"Added to {text}")
    alone = button("Roll damage alone", on(roll_damage, source), "", "dices", note=text)
    return [bool(parts) and numbers.breakdown(added, signed(added.value)), row(alone)]


def _about(character: Character, power: Power) -> h.Node:
    """Draw what a spell or an ability does."""
    facts = {"Range": power.range, "Duration": power.duration, "Spends one of": power.uses}
    known = [f"{name}: {fact}" for name, fact in facts.items() if fact]
    return [
        bool(known) and h.p(".hint")[" · ".join(known)],
        power.description and h.p(".prose")[power.description],
        effects.started_by_casting(character, power.effect),
    ]


@quiet_move
def roll_damage(character: Character, tap: Tap, source: Reference) -> Outcome:
    """Roll the damage of a weapon, spell or ability."""
    return rolls.roll_damage(character, source, tap.dice)
