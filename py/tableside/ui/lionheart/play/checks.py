"""Add and edit skills, and any further saves."""

from dataclasses import replace
from typing import get_args

import htpy as h

from tableside.core import keyed
from tableside.core.words import folded, plural, signed
from tableside.lionheart import scores
from tableside.lionheart.character import ABILITIES, Character, Check, CheckKind, Outcome
from tableside.lionheart.edits import paper, skill_list
from tableside.lionheart.facts.terms import figure
from tableside.lionheart.sheet import check_bonuses

from ...parts.library import keep_entry, shelf
from ...runtime import Scene, Tap, Typed, adjusting_move, character_dialog, dialog, move, on
from ...widgets import (
    Form,
    Number,
    Question,
    Stepper,
    Text,
    Tick,
    button,
    dialogs,
    grid,
    numbers,
    panel,
    row,
)
from . import explain as explanations

_KINDS: tuple[CheckKind, ...] = get_args(CheckKind)


def section(character: Character) -> h.Element:
    """Draw the ranks of every skill, for spending what a level gave."""
    unspent = scores.unspent_ranks(character)
    rows = [
        h.li[
            button(
                check.name,
                on(edit, key=check.key),
                "plain grow",
                note=f"{_kind(character, check)} · "
                f"{check.ability} · {signed(check_bonuses.check_bonus(character, check).value)}",
            ),
            button(
                f"One rank fewer in {check.name}",
                on(train, key=check.key, by=-1).repeating(),
                "icon",
                "minus",
                off=not check.ranks,
            ),
            h.b[len(check.ranks)],
            button(
                f"One rank more in {check.name}",
                on(train, key=check.key, by=1).repeating(),
                "icon",
                "plus",
            ),
        ]
        for check in character.checks
        if check.kind == "skill"
    ]
    budget = (
        f"{plural(unspent, 'skill rank')} to spend"
        if unspent >= 0
        else f"{plural(-unspent, 'skill rank')} too many"
    )
    return panel(
        "Ranks",
        button(budget, on(explanations.ranks), "danger" if unspent < 0 else "", "info"),
        h.ul(".list")[rows] if rows else h.p["Ranks go into skills, so add a skill first."],
        h.p(".hint")[
            "As a stand-in, each rank adds +1 to its skill, and a skill’s ranks cannot pass the "
            "level. Tap its name to mark a class skill."
        ],
        tools=add_button(),
    )


def add_button() -> h.Node:
    """Draw the button that adds a skill."""
    return button("Add a skill", on(offer), "plain", "plus")


@character_dialog
def offer(character: Character, scene: Scene) -> h.Node:
    """Draw the library's skills that a character lacks, to pick from."""
    have = {folded(check.name) for check in character.checks}
    found = [
        hit for hit in shelf.offered(scene, "lionheart", "skill") if folded(hit[1].name) not in have
    ]
    own = [button(f"Your own {k}", on(edit, kind=k), "", "plus") for k in _KINDS]
    return dialogs.frame(
        scene,
        "Add a skill",
        shelf.picker(
            scene,
            found,
            lambda pack, entry: shelf.pick(pack, entry, on(take, pack.id, entry.name)),
            style="names",
        ),
        row(own),
        style="wide",
    )


@adjusting_move
def take(character: Character, tap: Tap, pack: str, name: str) -> Outcome:
    """Add a skill. The dialog stays open, since skills are added several at a time."""
    return skill_list.put_check(character, shelf.copied(tap, character, "skill", pack, name)[0], 0)


class CheckForm(Form):
    """Ask for a skill or a save."""

    def __init__(
        self,
        typed: Typed,
        character: Character,
        key: int,
        kind: CheckKind,
        model: Check | None = None,
    ) -> None:
        blank = model or Check(name="New", kind=kind, ability="Str")
        self.saved = saved = keyed.edited(character.checks, key, blank)
        self.name = Text(typed, "Name", saved.name if key else "")
        usual = saved.ability if key or model else None
        self.ability = Question(typed, "Which ability does it use?", ABILITIES, usual)
        self.ranks = Stepper(typed, "Ranks", len(saved.ranks))
        self.bonus = Stepper(typed, "Other bonus", saved.bonus, called="The other bonus")
        is_typed = figure("check", key) in character.paper
        total = check_bonuses.check_bonus(character, saved).value if is_typed else None
        self.total = Number(typed, "Total on paper", total, called="The total", placeholder="none")
        self.class_skill = Tick(typed, "Class skill: +3 with a rank", saved.class_skill)

    def check(self) -> Check:
        """Return the skill or save that is entered."""
        return replace(
            self.saved,
            name=self.name.required,
            ability=self.ability.answer,
            bonus=self.bonus.or_zero,
            class_skill=self.class_skill.value,
        )

    def draw(self) -> h.Node:
        return [
            self.ability,
            grid(self.ranks, self.bonus, self.total),
            self.saved.kind == "skill" and row(self.class_skill),
        ]


def _form(scene: Scene, key: int, kind: CheckKind) -> CheckForm:
    """Return the form for a skill or a save, filled in from the sheet or the library."""
    character, typed, model, _ = shelf.start(scene, scene.character(Character), "skill", key)
    return CheckForm(typed, character, key, kind, model)


@dialog
def edit(scene: Scene, key: int = 0, kind: CheckKind = "skill") -> h.Node:
    """Draw the form for a skill or a save, or with no `key` for a new one."""
    form = _form(scene, key, kind)
    return keep_entry.form_dialog(
        scene,
        "skill",
        form.saved,
        form.name,
        form,
        title=f"Your own {kind}",
        submit=("Save", on(save, key, kind)),
        remove=on(remove, key),
        sort=kind,
    )


@move
def save(character: Character, tap: Tap, key: int, kind: CheckKind) -> Outcome:
    """Save a skill or a save, with its ranks and any total from paper."""
    form = _form(tap, key, kind)
    total = form.total.optional if form.total.is_touched else None
    if form.total.is_blank:
        character = paper.forget(character, [figure("check", key)])
    return skill_list.put_check(character, form.check(), form.ranks.or_zero, total)


@adjusting_move
def train(character: Character, tap: Tap, key: int, by: int) -> Outcome:
    """Add ranks to a skill, or take some away."""
    check = keyed.find(character.checks, key)
    return skill_list.put_check(character, check, len(check.ranks) + by)


@move
def remove(character: Character, tap: Tap, key: int) -> Outcome:
    """Remove a skill or a save."""
    return skill_list.remove_check(character, key)


@character_dialog
def explain(character: Character, scene: Scene, key: int) -> h.Node:
    """Explain the bonus of a skill or a save."""
    check = keyed.find(character.checks, key)
    bonus = check_bonuses.check_bonus(character, check)
    return numbers.explanation(
        scene,
        check.name,
        "spending",
        numbers.breakdown(bonus, signed(bonus.value)),
        also=button("Edit", on(edit, key), "", "pencil"),
    )


def _kind(character: Character, check: Check) -> str:
    return "class skill" if check_bonuses.is_class_skill(character, check) else check.kind
