"""Ask the GM for the AC, attack and damage of every hero who keeps them on paper."""

from collections.abc import Sequence

import htpy as h

from tableside.core.damage import Damaging
from tableside.core.refusal import Refusal
from tableside.core.words import listed, signed
from tableside.dice import DiceError
from tableside.lionheart.character import Character
from tableside.lionheart.edits import paper_figures
from tableside.lionheart.facts.paper_figures import PaperFigures
from tableside.lionheart.facts.terms import SAVES

from ..runtime import Scene, Tap, Typed, action, detour, on
from ..widgets import Fold, Form, Number, Slashed, button, dialogs
from .damage import Damage


class _Bonus(Number):
    """Ask for a bonus, on a keyboard that has a plus and a minus."""

    keys = "text"

    @staticmethod
    def written(default: object) -> str:
        return signed(default) if isinstance(default, int) else ""


class _Swings(Slashed):
    """Ask for the bonuses of a full attack, on a keyboard that has a slash."""

    keys = "text"

    @staticmethod
    def written(default: object) -> str:
        return "/".join(map(signed, default)) if isinstance(default, tuple) else ""


class _Damage(Damage):
    """Ask for damage in little room."""

    example, advice = "1d8+3", ""


class _Row:
    """Hold one hero's fields."""

    def __init__(self, typed: Typed, hero: Character) -> None:
        saved, id = hero.paper_figures, hero.id
        self.hero = hero
        self.ac = Number(typed, "AC", saved.ac, name=f"ac {id}", called="The AC")
        self.attack = _Swings(
            typed, "Attack", saved.attack, name=f"attack {id}", called="The attack"
        )
        self.attack.placeholder = "+7/+2"
        self.damage = _Damage(typed, "Damage", saved, f"damage {id}")
        self.touch = Number(typed, "Touch AC", saved.touch, name=f"touch {id}")
        self.saves = {s: _Bonus(typed, s, saved.saves.get(s), name=f"{s} {id}") for s in SAVES}
        self.seldom = [self.touch, *self.saves.values()]

    @property
    def value(self) -> PaperFigures:
        """Return the figures that are entered, or refuse and say whose are at fault."""
        try:
            read = Damaging() if self.damage.is_blank else self.damage.read
            return PaperFigures(
                ac=self.ac.optional,
                touch=self.touch.optional,
                attack=() if self.attack.is_blank else (self.attack.value, *self.attack.rest),
                damage=read.damage,
                critical=read.critical,
                saves={s: field.value for s, field in self.saves.items() if not field.is_blank},
            )
        except (Refusal, DiceError) as fault:
            raise Refusal(f"{self.hero.name}: {fault}") from fault


class _Figures(Form):
    """Ask for a row of figures for each of the heroes with `ids`, or else each at the table."""

    def __init__(self, scene: Scene, ids: Sequence[str]) -> None:
        found = map(scene.store.find, ids or scene.store.party().table.seated)
        heroes = [c for c in found if isinstance(c, Character) and c.chapter_only]
        self.rows = [_Row(scene.typed, hero) for hero in heroes]
        seldom = [field for row in self.rows for field in row.seldom]
        self.more = Fold(scene.typed, "more", seldom, filled=any(f.default for f in seldom))

    def draw(self) -> h.Node:
        rows = [
            h.fieldset(".paper-hero")[
                h.legend[row.hero.name],
                h.div(".fields")[row.ac, row.attack, row.damage],
                self.more.is_open and h.div(".fields.seldom")[row.seldom],
            ]
            for row in self.rows
        ]
        if self.more.is_open:
            return rows
        return [
            rows,
            h.div(".row")[button("Touch AC and saves", self.more.switch(), "plain", "plus")],
        ]


@detour
def figures_form(scene: Scene, ids: Sequence[str] = ()) -> h.Node:
    """Draw the form for the heroes with `ids`, or else for those at the table."""
    guests = listed(guest.name for guest in scene.store.party().table.guests)
    return dialogs.frame(
        scene,
        "Heroes on paper",
        h.p(".hint")["Copy their usual totals. The table and the forecast use them."],
        _Figures(scene, ids),
        guests
        and h.p(".hint")[
            f"A name alone has no HP to fight with, so the forecast leaves out {guests}."
        ],
        submit=("Save", on(save, ids)),
        game="lionheart",
    )


@action
def save(tap: Tap, ids: Sequence[str]) -> None:
    """Save every row that has changed, or none if one of them is refused."""
    entered = [(row.hero, row.value) for row in _Figures(tap, ids).rows]
    changed = [(hero, figures) for hero, figures in entered if figures != hero.paper_figures]
    if not changed:
        return
    party = tap.store.party(*(hero.id for hero, _ in changed))
    told = (f"{hero.name} has {paper_figures.written(figures)}." for hero, figures in changed)
    tap.commit(party.after(*(paper_figures.give(*pair) for pair in changed)), " ".join(told))
