"""An area spell: its damage, its save, and who is caught in it."""

from collections import Counter

import htpy as h

from tableside import dice
from tableside.core.character import Character
from tableside.core.combat import Spell
from tableside.core.game import combat_of
from tableside.core.refusal import Refusal
from tableside.core.thrown import working_of
from tableside.core.words import listed, plural
from tableside.table import areas
from tableside.table.party import Party

from ...games import views
from ...runtime import Scene, Tap, action, dialog, on
from ...widgets import Amount, Form, Number, Radios, Select, dialogs, grid, stand_in
from ...widgets.pads import Hit
from . import attacks
from .group import Targets, damage_types, told

_SAVES: dict[areas.Save, str] = {"roll": "Roll", "saved": "Saved", "failed": "Failed"}


def spell_of(caster: Character, key: int) -> Spell:
    for spell in combat_of(caster).spells(caster):
        if spell.key == key:
            return spell
    raise Refusal("That spell is no longer ready.")


class _Area(Form):
    """With a `key`, it is that spell of the character whom the dialog is about."""

    def __init__(self, scene: Scene, key: int, target: str) -> None:
        typed = scene.typed
        self.party = party = scene.library.party()
        self.spell = spell = spell_of(scene.character(Character), key) if key else None
        if spell and spell.why_not:
            raise Refusal(f"{spell.name}: {spell.why_not}")
        self.targets = Targets(typed, party, lambda c: c.id == target)
        self.damage = Amount(typed, "Damage", placeholder="21 or 6d6")
        self.type = Select(typed, "Type", damage_types(party) or ["fire"], "fire")
        self.dc = Number(typed, "Save DC", spell and spell.dc, placeholder="none")
        caught = party.among(self.targets.ids)
        self.checks = {
            c.game: Select(typed, f"{views(c.game).title} save", combat_of(c).saves) for c in caught
        }
        usual: areas.Save = "failed" if self.dc.is_blank else "roll"
        self.saves = {
            c.id: Radios(typed, c.name, _SAVES, usual, name=f"save {c.id}") for c in caught
        }

    @property
    def area(self) -> areas.Area:
        saves = {id: field.value for id, field in self.saves.items()}
        checks = {game: field.value for game, field in self.checks.items()}
        return areas.Area(saves, checks, self.dc.optional)

    def after(self, caster: str, roller: dice.Roller) -> tuple[str, Party]:
        """What to tell the GM, and the party. A spell may be cast at no one who is seated."""
        party, area, lead, working = self.party, self.area, "An area spell", ""
        count = len(areas.caught(party, area)) if area.saves or not self.spell else 0
        if self.spell:
            party, amounts = areas.cast(party, caster, self.spell.key, roller)
            lead = f"{party.name(caster)}’s {self.spell.name}"
            if not (count and any(amounts.values())):
                return " ".join(outcome.told for outcome in party.outcomes), party
        else:
            amounts, working = self._typed_damage(roller)
        party, saved = areas.strike(party, area, amounts, roller)
        who = listed(map(party.name, saved)) if len(saved) < 4 else str(len(saved))
        dealt = f"{lead} deals {sum(amounts.values())} to {plural(count, 'target')}"
        return f"{dealt}; {who or 'none'} saved for half. {working}", party

    def _typed_damage(self, roller: dice.Roller) -> Hit:
        """A type written after an amount wins."""
        roll, amounts = dice.roll(self.damage.value, roller), Counter[str]()
        for label, amount in dice.label_totals(roll).items():
            amounts[label or self.type.value] += max(0, amount)
        return Hit(dict(amounts), working_of([roll]))

    def draw(self) -> h.Node:
        return [
            self.spell and h.p(".hint")[self.spell.facts],
            grid(not self.spell and [self.damage, self.type], self.dc, [*self.checks.values()]),
            self.targets,
            bool(self.saves) and h.div(".saving")[[*self.saves.values()]],
        ]


@dialog
def area_form(scene: Scene, key: int = 0, target: str = "") -> h.Node:
    form = _Area(scene, key, target)
    return dialogs.frame(
        scene,
        form.spell.name if form.spell else "Area spell",
        form,
        dialogs.preview(lambda: told(form.after(scene.who, dice.Given([]))[1])),
        stand_in("A save halves the damage, before each target’s own defences."),
        submit=("Cast" if key else "Apply", on(strike, key, target)),
        style="wide",
    )


@action
def strike(tap: Tap, key: int, target: str) -> None:
    form = _Area(tap, key, target)
    label, party = form.after(tap.who, tap.dice)
    tap.save_party(label, party)
    attacks.offer_rescue(tap, form.party, party)
