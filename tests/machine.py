"""What the two games' state machines share."""

import copy

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from tableside.core import clock, effects
from tableside.core.entries import Effect
from tableside.core.modifiers import from_changes
from tableside.core.refusal import Refusal
from tableside.storage import format
from tableside.storage.json_input import read_json, write_json
from tests.support import seeded

SETTINGS = settings(max_examples=40, stateful_step_count=50)
rollers = st.integers(0, 999).map(seeded)


class Playing(RuleBasedStateMachine):
    def attempt(self, action):
        """Takes an action. Refused or not, it must leave the old character as it was."""
        before = self.character
        snapshot = copy.deepcopy(format.to_data(before))
        try:
            self.character = action(before).character
        except Refusal as refusal:
            assert str(refusal).endswith(".")
        assert format.to_data(before) == snapshot

    @rule(which=st.integers(0, 4), amount=st.integers(-8, 8), left=st.integers(1, 3))
    def effect(self, which, amount, left):
        changes = {self.character.adjustable[which]: amount}
        effect = Effect(name="Hex", modifiers=from_changes(changes), lasts="rounds", left=left)
        self.attempt(lambda c: effects.put(c, effect))

    @rule()
    def next_round(self):
        self.attempt(clock.new_round)

    @rule()
    def peace(self):
        self.character = clock.end_battle(self.character)

    @invariant()
    def saving_and_loading_is_the_identity(self):
        text = write_json(format.character_to_data(self.character))
        assert format.character_from_data(read_json(text)) == self.character
