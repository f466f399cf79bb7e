from hypothesis import strategies as st
from hypothesis.stateful import invariant, precondition, rule

from tableside.lima import ledger, lessons, pools, purchases, rolls, stats, tasks
from tableside.lima.character import STATS, HouseRules, Power, Skill
from tests.machine import SETTINGS, Playing, rollers


class LiMa(Playing):
    def __init__(self):
        super().__init__()
        self.character = purchases.begin("Bo", HouseRules())

    def lessons(self):
        return [*self.character.skills, *self.character.powers]

    @rule(
        action=st.sampled_from([purchases.buy, purchases.take_back]),
        point=st.sampled_from([*STATS, "ice"]),
    )
    def trade(self, action, point):
        self.attempt(lambda c: action(c, point))

    @rule(name=st.sampled_from("ABCDEFGHIJKLMN"), level=st.integers(1, 4), spell=st.booleans())
    def learn(self, name, level, spell):
        before = self.character
        power = Power(name=name, level=level, skill=1)
        lesson = power if spell else Skill(name=name, level=level, stat="INT")
        self.attempt(lambda c: lessons.learn(c, lesson, 5))
        if self.character is not before:
            assert lessons.count_known(self.character) <= stats.number(before, "KNO").value
            assert level <= stats.number(before, "LVL").value

    @precondition(lessons)
    @rule(which=st.integers(0, 9), up=st.booleans())
    def train(self, which, up):
        lesson = self.lessons()[which % len(self.lessons())]
        self.attempt(
            lambda c: lessons.improve(c, lesson, 5) if up else lessons.take_back(c, lesson)
        )

    @rule(boost=st.integers(0, 3), roller=rollers)
    def roll(self, boost, roller):
        self.attempt(lambda c: rolls.attempt(c, tasks.skill_check(c, 1), roller, boost))

    @rule(roller=rollers)
    def reroll(self, roller):
        self.attempt(lambda c: rolls.reroll(c, 0, roller))

    @rule(
        action=st.sampled_from(
            [pools.lose_hp, pools.heal, pools.spend_pe, pools.regain_pe, pools.sleep]
        ),
        amount=st.integers(0, 300),
    )
    def by_amount(self, action, amount):
        self.attempt(lambda c: action(c, amount))

    @rule(
        action=st.sampled_from(
            [purchases.finish, pools.turn_sp_into_pe, lambda c: ledger.award(c, 9, "Wit")]
        )
    )
    def simple(self, action):
        self.attempt(action)

    @invariant()
    def the_ledger_paid_for_exactly_what_is_owned(self):
        c = self.character
        owned = 10 * (sum(c.stats.values()) - 25) + 20 * sum(c.resistances.values())
        owned += 5 * sum(lesson.level for lesson in self.lessons())
        assert sum(line.amount for line in c.ledger if not line.bought) - owned == c.sp >= 0

    @invariant()
    def limits_hold(self):
        c = self.character
        assert pools.hp(c) <= stats.number(c, "HP").value
        assert pools.pe(c) <= stats.number(c, "PE").value
        levels = {skill.key: skill.level for skill in c.skills}
        assert all(power.level <= levels[power.skill] for power in c.powers)


LiMa.TestCase.settings = SETTINGS
TestLiMa = LiMa.TestCase
