"""Let the GM type a power on the spot: an area spell, a hit on several, or an effect on several."""

from collections import Counter
from dataclasses import replace

import htpy as h

from tableside import dice
from tableside.core import effects
from tableside.core.character import Character, Outcome
from tableside.core.damage import Amounts, of_one_type
from tableside.core.entries import Effect
from tableside.core.game import game_of
from tableside.core.powers import Aim, Power
from tableside.core.refusal import Refusal, why_not
from tableside.core.results import thrown_for, working_of
from tableside.core.words import folded
from tableside.library import catalogue
from tableside.table import powers
from tableside.table.casts import Target
from tableside.table.group import chosen
from tableside.table.party import Party

from ...parts.library import shelf
from ...parts.powers import result
from ...parts.powers.targets import Targets
from ...parts.sheet import effect_forms
from ...runtime import Scene, Tap, action, dialog, on
from ...widgets import Amount, Form, Number, Select, Text, dialogs, stand_in
from ...widgets.pads import HitPad, TypedHit
from .group import damage_types, told

_AREA = Power(name="Area spell", aim=Aim(reach="several", test="half"), damage="1", is_magic=True)
_HIT = Power(name="Group hit", damage="1")
_EFFECT = Power(name="Group effect", aim=Aim(reach="several", side="friends"))
_NAME = "Name"


def _dealt(party: Party, targets: Targets, amounts: Amounts, roller: dice.Roller) -> Party:
    """Use the power of these `targets`, with `amounts` for its damage."""
    if not any(amounts.values()):
        raise Refusal("Enter the damage first.")
    damage = "+".join(f"{amount}[{kind}]" for kind, amount in amounts.items())
    return powers.use(party, replace(targets.power, damage=damage), targets.value, roller)


class _Area(Form):
    """Hold an area spell's damage, its DC, and who is caught in it."""

    def __init__(self, scene: Scene) -> None:
        typed = scene.typed
        self.party = party = scene.store.party()
        self.damage = Amount(typed, "Damage", placeholder="21 or 6d6")
        self.type = Select(typed, "Type", damage_types(party), "fire")
        self.dc = Number(typed, "Save DC", placeholder="none")
        self.targets = Targets(typed, replace(_AREA, dc=self.dc.so_far), None, party.seated)

    def after(self, roller: dice.Roller) -> tuple[Party, str]:
        """Return the party once the spell has landed, and the working of its dice."""
        chosen(self.party, [character.id for character in self.targets.chosen])
        if self.dc.optional is None and any(t.verdict == "roll" for t in self.targets.value):
            raise Refusal("Give the DC, or say who saved.")
        amounts, working = self._hit(roller)
        return _dealt(self.party, self.targets, amounts, roller), working

    def _hit(self, roller: dice.Roller) -> TypedHit:
        """Roll the damage. A type that is written after an amount wins over the chosen one."""
        roll, amounts = dice.roll(self.damage.value, thrown_for("Damage", roller)), Counter[str]()
        for label, amount in of_one_type(dice.label_totals(roll)).items():
            amounts[label or self.type.value] += max(0, amount)
        return TypedHit(dict(amounts), working_of([roll]))

    def draw(self) -> h.Node:
        """Draw the fields, the targets and how each of them saves."""
        fields = h.div(".fields.steady")[self.damage, self.type, self.dc]
        return [fields, self.targets, self.targets.verdicts()]


@dialog
def area_form(scene: Scene) -> h.Node:
    """Draw the card for an area spell."""
    form = _Area(scene)
    return dialogs.frame(
        scene,
        _AREA.name,
        form,
        dialogs.preview(lambda: told(form.after(dice.Given([]))[0])),
        stand_in("A save halves the damage, before each target’s own defenses."),
        submit=("Apply", on(area)),
        style="wide",
    )


@action
def area(tap: Tap) -> None:
    """Land an area spell."""
    result.commit(tap, *_Area(tap).after(tap.dice))


class _Hit(Form):
    """Hold one hit, and who takes it."""

    def __init__(self, scene: Scene, key: int | None = None) -> None:
        self.party = party = scene.store.party()
        self.targets = Targets(scene.typed, _HIT, None, party.seated)
        self.pad = HitPad(scene.typed, damage_types(party), key)

    def after(self, roller: dice.Roller) -> tuple[Party, str]:
        """Return the party once the hit has landed, and the working of its dice."""
        chosen(self.party, [character.id for character in self.targets.chosen])
        amounts, working = self.pad.hit(roller)
        return _dealt(self.party, self.targets, amounts, roller), working

    def draw(self) -> h.Node:
        """Draw the targets, and then the keypad, whose keys apply at a tap."""
        keys = self.pad.keys(lambda key: on(hit, key))
        return h.div(".columns")[h.div[self.targets], h.div[keys, dialogs.preview(self._outcome)]]

    def _outcome(self) -> h.Node:
        """Draw what the typed hit would do, or else what a key does."""
        if self.targets.chosen and not self.pad.hit().amounts:
            return self.pad.hint
        return told(self.after(dice.Given([]))[0])


@dialog
def hit_form(scene: Scene) -> h.Node:
    """Draw the card for one hit on several."""
    return dialogs.frame(
        scene, "One hit, several targets", _Hit(scene), submit=("Apply", on(hit)), style="wide"
    )


@action
def hit(tap: Tap, key: int | None = None) -> None:
    """Land the hit that is tapped or typed on all who are ticked."""
    result.commit(tap, *_Hit(tap, key).after(tap.dice))


def _model(start: "shelf.Start[Character]", among: list[Character]) -> Effect:
    """Return the library's effect, as strong as any of them gives it: a bard's own, for one."""
    common: Effect = start.thing
    for character in among:
        own = effects.own(character, common.name)
        if own and character.game == start.character.game and not common.uses:
            given = effects.as_given(character, own)
            return replace(common, modifiers=given, kept_up_by=character.id)
    return common


class _Effect(Form):
    """Hold an effect, in the fields of the first target whose game has one of its name."""

    def __init__(self, scene: Scene) -> None:
        self.scene, self.party = scene, scene.store.party()
        self.targets = Targets(scene.typed, _EFFECT, None, self.party.seated)
        among = self.targets.chosen or chosen(self.party, self.party.table.seated)
        models = {character.game: character for character in reversed(among)}
        starts = [
            shelf.start(scene, models[g], "effect") for g in dict.fromkeys(c.game for c in among)
        ]
        self.games = [start.character.game for start in starts]
        self.listed = {start.character.game: start for start in starts if start.entry}
        self.forms = {
            start.character.game: effect_forms.EffectForm(
                start.typed, start.character, 0, start.thing and _model(start, among)
            )
            for start in self.listed.values() or starts[:1]
        }
        self.fields = next(iter(self.forms.values()))
        self.fields.may_be_secret = any(character.is_npc for character in among)

    def on(self, character: Character) -> Effect:
        """Return the library's for their own game, or else the form's, if it fits that game."""
        effect = self.forms.get(character.game, self.fields).effect()
        if self.listed and character.game not in self.listed:
            raise Refusal(f"{character.name}’s game has no effect called {effect.name}.")
        if self.listed and (own := effects.own(character, effect.name)):
            effect = replace(effect, modifiers=own.modifiers, uses=own.uses)
        game_of(character).targets.refuse_strays(effect)
        return effect

    def after(self, roller: dice.Roller) -> Party:
        """Return the party once the effect has started on all whose game has it."""
        party, targets = self.party, []
        ticked = chosen(party, [character.id for character in self.targets.chosen])
        fitting = [character for character in ticked if not why_not(self.on, character)]
        power = replace(_EFFECT, effect=self.on((fitting or ticked)[0]))
        for character in ticked:
            if character not in fitting:
                targets.append(Target(id=character.id, is_immune=True))
                continue
            if (listed := self.listed.get(character.game)) and listed.entry:
                party = party.after(Outcome(catalogue.equip(character, listed.entry)))
            targets.append(Target(id=character.id, effect=self.on(character)))
        return powers.use(party, power, targets, roller)

    def draw(self) -> h.Node:
        """Draw the targets, the library's effects, and the fields of any other."""
        offered = (hit for game in self.games for hit in shelf.offered(self.scene, game, "effect"))
        found = list({folded(entry.name): (pack, entry) for pack, entry in offered}.values())
        name: Text = self.fields.name
        picks = shelf.effect_picker(self.scene, found, name, lambda picked: on(add, picked))
        return [self.targets, name, picks, self.fields]


@dialog
def effect_form(scene: Scene) -> h.Node:
    """Draw the card for an effect on several."""
    return dialogs.frame(
        scene, "An effect on several", _Effect(scene), submit=("Add", on(add)), style="wide"
    )


@action
def add(tap: Tap, picked: str = "") -> None:
    """Start the effect that is typed, or the one that is `picked` from the library."""
    if picked:  # by its name, since each game has its own
        tap.typed = {**tap.typed, _NAME: picked.partition("/")[2]}
    result.commit(tap, _Effect(tap).after(tap.dice))
