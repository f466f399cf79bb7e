"""An area spell: its damage, its save, and who is caught in it."""

from collections import Counter

import htpy as h

from tableside import dice
from tableside.core.character import Character
from tableside.core.combat import SpellOnOffer
from tableside.core.damage import of_one_type
from tableside.core.game import game_of
from tableside.core.refusal import Refusal
from tableside.core.results import thrown_for, working_of
from tableside.core.words import listed, plural
from tableside.table import areas
from tableside.table.open_rolls import Area, AreaSave
from tableside.table.party import Party

from ...games import views
from ...runtime import Scene, Tap, action, dialog, on
from ...widgets import Amount, Form, Number, Radios, Select, Tick, dialogs, group, stand_in
from ...widgets.calls import Rulings
from ...widgets.pads import TypedHit
from .group import Calls, Ticked, damage_types, told

_SAVES: dict[AreaSave, str] = {"roll": "Roll", "saved": "Saved", "failed": "Failed"}
_HALVES = "A save halves the damage, before each target’s own defenses."
_AVOIDS = "A save avoids all of the damage."


def spell_of(caster: Character, key: int, *, to_cast: bool = False) -> SpellOnOffer:
    spell = next((s for s in game_of(caster).spells(caster) if s.key == key), None)
    if spell is None:
        raise Refusal("That spell is no longer ready.")
    if to_cast and spell.why_not:
        raise Refusal(f"{spell.name}: {spell.why_not}")
    return spell


class _Area(Form):
    """With a `key`, it is that spell of the character whom the dialog is about."""

    def __init__(self, scene: Scene, key: int, target: str) -> None:
        typed = scene.typed
        self.party = party = scene.store.party()
        self.spell = spell = (
            spell_of(scene.character(Character), key, to_cast=True) if key else None
        )
        self.targets = Ticked(typed, party, lambda c: c.id == target)
        self.damage = Amount(typed, "Damage", placeholder="21 or 6d6")
        self.type = Select(typed, "Type", damage_types(party), "fire")
        self.dc = Number(typed, "Save DC", spell and spell.dc, placeholder="none")
        caught = party.among(self.targets.ids)
        self.checks = {
            c.game: Select(
                typed, f"{views(c.game).title} save", game_of(c).saves, spell and spell.save
            )
            for c in caught
        }
        self.has_save = not (spell and self.dc.is_blank)
        usual: AreaSave = "failed" if self.dc.is_blank else "roll"
        self.saves = {
            c.id: Radios(typed, c.name, _SAVES, usual, name=f"save {c.id}") for c in caught
        }
        self.resisted = {
            c.id: Tick(typed, f"Resisted ({strength})", name=f"resisted {c.id}")
            for c in caught
            if (not spell or spell.is_magic)
            and (strength := game_of(c).protections(c).spell_resistance)
        }
        self.rulings = {
            c.id: Rulings(typed, game_of(c).protections(c).calls, f"ruling {c.id}") for c in caught
        }
        rolling = [c for c in caught if not self.dc.is_blank and self.saves[c.id].value == "roll"]
        self.calls = Calls(typed, rolling)

    @property
    def area(self) -> Area:
        saves = {id: f.value if self.has_save else "failed" for id, f in self.saves.items()}
        checks = {game: field.value for game, field in self.checks.items()}
        return Area(
            saves,
            checks,
            self.dc.optional,
            self.calls.totals,
            resisted=tuple(id for id, tick in self.resisted.items() if tick.value),
            ruled={id: rulings.value for id, rulings in self.rulings.items()},
            spreads=self.has_save or len(saves) > 1,
            negates=bool(self.spell and self.spell.negates),
        )

    def after(self, caster: str, roller: dice.Roller) -> tuple[str, Party]:
        """What to tell the GM, and the party. A spell may be cast at no one who is seated."""
        party, area, lead, working = self.party, self.area, "An area spell", ""
        count = len(areas.caught(party, area)) if area.saves or not self.spell else 0
        if self.spell:
            party, amounts = areas.cast(party, caster, self.spell.key, roller, area)
            lead = f"{party.name(caster)}’s {self.spell.name}"
            if not (count and any(amounts.values())):
                return " ".join(outcome.told for outcome in party.outcomes), party
        else:
            amounts, working = self._typed_damage(roller)
        party, saved = areas.strike(party, area, amounts, roller, caster if self.spell else "")
        who = listed(map(party.name, saved)) if len(saved) < 4 else str(len(saved))
        dealt = f"{lead} deals {sum(amounts.values())} to {plural(count, 'target')}"
        halved = f"; {who or 'none'} saved{' for half' * (not area.negates)}" * (
            bool(saved) or area.dc is not None
        )
        halved += f"; {listed(map(party.name, area.resisted))} resisted" * bool(area.resisted)
        return f"{dealt}{halved}. {working}".strip(), party

    def _typed_damage(self, roller: dice.Roller) -> TypedHit:
        """A type written after an amount wins."""
        roll, amounts = dice.roll(self.damage.value, thrown_for("Damage", roller)), Counter[str]()
        for label, amount in of_one_type(dice.label_totals(roll)).items():
            amounts[label or self.type.value] += max(0, amount)
        return TypedHit(dict(amounts), working_of([roll]))

    def draw(self) -> h.Node:
        checks = not self.dc.is_blank and [*self.checks.values()]
        return [
            self.spell and h.p(".hint")[self.spell.facts],
            h.div(".fields.steady")[not self.spell and [self.damage, self.type], self.dc, checks],
            self.targets,
            self.has_save and bool(self.saves) and h.div(".saving")[[*self.saves.values()]],
            [
                group(self.party.name(id), self.resisted.get(id), rulings)
                for id, rulings in self.rulings.items()
                if rulings.fields or id in self.resisted
            ],
            self.calls,
        ]


@dialog
def area_form(scene: Scene, key: int = 0, target: str = "") -> h.Node:
    form = _Area(scene, key, target)
    return dialogs.frame(
        scene,
        form.spell.name if form.spell else "Area spell",
        form,
        dialogs.preview(lambda: told(form.after(scene.who, dice.Given([]))[1])),
        form.has_save and stand_in(_AVOIDS if form.spell and form.spell.negates else _HALVES),
        submit=("Cast" if form.spell and form.spell.is_magic else "Apply", on(strike, key, target)),
        style="wide",
    )


@action
def strike(tap: Tap, key: int, target: str) -> None:
    form = _Area(tap, key, target)
    label, party = form.after(tap.who, tap.dice)
    tap.commit(party, label)
