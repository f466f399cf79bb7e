"""Take a hit on one keypad, whatever protects the target. Its keys apply at a tap."""

from collections.abc import Callable
from typing import Any

import htpy as h

from tableside import dice
from tableside.core.words import capital, listed, number
from tableside.lionheart import scores
from tableside.lionheart.character import Character, Outcome
from tableside.lionheart.facts.damage_types import TYPES, refuse_misspelt
from tableside.lionheart.sheet import health, protection

from ...runtime import Control, Scene, Typed
from ...widgets import Form, Tick, dialogs, pads, row
from ...widgets.calls import Rulings


class HitForm(Form):
    """Ask for a hit's damage, and for whatever would lessen it."""

    def __init__(self, typed: Typed, character: Character, key: int | None = None) -> None:
        self.character = character
        self.pad = pads.HitPad(typed, TYPES, key)
        self.halved = Tick(typed, "Saved for half")
        self.can_evade = protection.evades(character, "Reflex")
        self.not_by_reflex = Tick(typed, "The save was Fortitude or Will")
        self.bypassed = Tick(typed, "Bypasses damage reduction")
        self.area = Tick(typed, "From an area")
        self.rulings = Rulings(typed, protection.questions_for_gm(character), "ruling")

    def taken(self, roller: dice.Roller) -> Outcome:
        """Apply the hit to the character."""
        amounts, working = self._hit(roller)
        if self._is_evaded:
            return Outcome(self.character, f"{self.character.name} evades, and takes no damage.")
        return protection.take_hit(self.character, amounts, **self._how).also(working)

    def draw(self) -> h.Node:
        reduces = bool(protection.reduction(self.character).value)
        ticks = row(
            self.halved,
            reduces and self.bypassed,
            self.character.protection.swarm and self.area,
            self.rulings,
            self.can_evade and self.halved.value and self.not_by_reflex,
        )
        return [ticks, dialogs.preview(self._steps)]

    def dialog(self, scene: Scene, control: Callable[[int | None], Control]) -> h.Element:
        """Draw the keypad, with this form after it."""
        state = health.state_of(self.character)
        return self.pad.dialog(scene, self.character.name, state, self, control)

    def _hit(self, roller: dice.Roller | None = None) -> pads.TypedHit:
        """Return the hit that is typed, unless one of its types is misspelt."""
        hit = self.pad.hit(roller)
        refuse_misspelt(hit.amounts)
        return hit

    @property
    def _is_evaded(self) -> bool:
        return self.can_evade and self.halved.value and not self.not_by_reflex.value

    @property
    def _how(self) -> dict[str, Any]:
        """Return the ticks and rulings, as arguments for the rule."""
        return {
            "halved": self.halved.value,
            "bypassed": self.bypassed.value,
            "area": self.area.value,
            "called": self.rulings.value,
        }

    def _steps(self) -> h.Node:
        """Draw how the damage is lessened, and the HP that it leaves."""
        if self._is_evaded:
            return "With evasion, a Reflex save leaves no damage to take."
        character, amounts = self.character, self._hit().amounts
        if not amounts:
            guards = capital(listed(protection.protections(character)))
            return f"{guards}. Enter the whole damage." if guards else self.pad.hint
        after = protection.take_hit(character, amounts, **self._how).character
        hit = protection.damage_taken(character, amounts, **self._how)
        cushion = character.temporary_hp - after.temporary_hp
        return pads.reductions(
            hit,
            bool(cushion) and f", {cushion} from temporary HP",
            f": from {number(scores.hp(character))} to {health.state_of(after)}",
        )
