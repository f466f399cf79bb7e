from hypothesis import strategies as st
from hypothesis.stateful import initialize, invariant, precondition, rule

from tableside.lionheart import after_roll, attacking, levels, points, rolls, scores, weapons
from tableside.lionheart.character import ABILITIES, ABILITY_DICE, ALIGNMENTS
from tableside.lionheart.facts.kept_attack import WhichD20
from tableside.lionheart.sheet import health
from tableside.lionheart.stand_ins import common_arms
from tableside.lionheart.stand_ins.basics import CLASSES
from tests.machine import SETTINGS, Playing, rollers
from tests.support import hero

abilities = st.sampled_from(ABILITIES)
classes = st.sampled_from(list(CLASSES.values()))


class Lionheart(Playing):
    @initialize(
        dice=st.tuples(*(st.integers(1, sides) for sides in ABILITY_DICE)),
        alignment=st.sampled_from(ALIGNMENTS),
    )
    def create(self, dice, alignment):
        self.character = hero(dice=dice, alignment=alignment)

    @rule(ability=abilities, before=st.integers(0, 5), roller=rollers)
    def roll(self, ability, before, roller):
        self.attempt(lambda c: rolls.roll(c, rolls.ability_test(c, ability, 12), roller, before))

    @rule(roller=rollers)
    def secret_d4(self, roller):
        self.attempt(lambda c: rolls.secret_d4(c, roller))

    @rule(ac=st.none() | st.integers(5, 25), before=st.integers(0, 2), roller=rollers)
    def attack(self, ac, before, roller):
        rapier = weapons.wielded(self.character, "Rapier", common_arms.WEAPONS["Rapier"].weapon)
        self.attempt(lambda c: attacking.roll(c, rapier, roller, full=True, ac=ac, before=before))

    @rule(confirming=st.booleans(), bonus=st.sampled_from([1, 2, None]), roller=rollers)
    def spend_after_a_roll(self, confirming, bonus, roller):
        place = WhichD20(0, confirming)
        self.attempt(lambda c: after_roll.spend(c, bonus, roller, place))

    @rule(roller=rollers)
    def stabilise(self, roller):
        self.attempt(lambda c: rolls.roll(c, rolls.stabilise_test(c), roller))

    @rule(
        action=st.sampled_from([health.take_damage, health.heal]),
        amount=st.integers(0, 12),
    )
    def by_amount(self, action, amount):
        self.attempt(lambda c: action(c, amount))

    @rule(
        action=st.sampled_from(
            [points.new_day, points.override, points.cheat_death, levels.remove_level]
        )
    )
    def simple(self, action):
        self.attempt(action)

    @rule(class_=classes, count=st.integers(1, 4), roller=rollers)
    def level_up(self, class_, count, roller):
        self.attempt(lambda c: levels.level_up(c, class_, roller, count))

    @rule(ability=abilities)
    def advance(self, ability):
        self.attempt(lambda c: levels.advance(c, ability))

    @precondition(lambda self: not (self.character.stable or self.character.dead))  # HP end stable
    @rule(class_=classes, roller=rollers, ability=abilities)
    def removing_a_level_restores_the_sheet(self, class_, roller, ability):
        higher = levels.level_up(self.character, class_, roller).character
        if levels.pending_advances(higher) == [higher.level]:
            higher = levels.advance(higher, ability).character
        assert levels.remove_level(higher).character == self.character

    @invariant()
    def pools_stay_in_bounds(self):
        assert 0 <= self.character.lp <= scores.lp_maximum(self.character).value
        assert scores.hp(self.character) <= scores.hp_maximum(self.character).value


Lionheart.TestCase.settings = SETTINGS
TestLionheart = Lionheart.TestCase
