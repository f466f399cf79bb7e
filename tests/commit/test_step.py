"""What follows from an outcome comes from its events, whichever way it is reached."""

from dataclasses import replace

from tableside.commit import evenings
from tableside.commit.step import commit
from tableside.core.copies import Copy
from tableside.lionheart import points
from tableside.lionheart.sheet import health
from tableside.storage.documents import TONIGHT
from tests.lionheart.beasts import beast, natural
from tests.lionheart.fighters import holding, under, weapon
from tests.support import hero, vitals
from tests.ui.screens.battles import in_battle
from tests.ui.screens.test_offers import burning
from tests.ui.screens.test_spoken_fights import pip, seated
from tests.ui.visitor import Visitor


def wolf(damage):
    return replace(beast(natural("bite", damage)), id="w", name="Wolf", role="enemy")


def last_fight(gm):
    return gm.app.store.read(TONIGHT).fights[-1]


def moments(gm):
    return evenings.so_far(gm.app.store).moments.splitlines()


def does(gm, id, rule, *arguments):
    commit(gm.app.store, rule(gm[id], *arguments))
    return gm.at("#/table")


def test_healing_hides_no_damage_and_a_fall_is_never_minor():
    gm = in_battle(wolf("1"), *(hero(id=id, name=id.upper()) for id in "abcd"))
    for id in "abcd":
        does(does(gm, id, health.take_damage, 4), id, health.heal, 4)
    does(gm, "a", health.take_damage, 16).press("End battle")
    assert (last_fight(gm).cost.hp, last_fight(gm).grade) == (52, "major")


def test_damage_that_is_applied_after_the_battle_is_part_of_its_cost():
    ada = hero(id="a", paper={"hp": 10})
    gm = in_battle(wolf("6"), ada).throwing(15).press("Target Ada", "bite", "End battle")
    assert (vitals(gm["a"]), last_fight(gm).cost.hp) == ("21 HP", 0)
    assert last_fight(gm.press("Apply 8")).cost.hp == 38
    assert last_fight(gm.press("Undo")).cost.hp == 0


def test_the_end_of_a_rage_is_no_damage():
    gm = in_battle(wolf("1"), under(hero(id="a"), "Rage")).press("End battle")
    assert "Rage" not in [effect.name for effect in gm["a"].effects if effect.on]
    assert last_fight(gm).cost.hp == 0


def test_a_hero_whose_save_is_bought_did_not_fall():
    gm = burning(Visitor(hero(id="a")), 14, 13)
    assert moments(gm) == ["Ada fell."]
    assert "Ada fell." not in moments(gm.press("2 LP makes it succeed"))


def test_corrected_lp_cheat_no_death_and_lp_for_an_ally_do():
    gm = does(Visitor(hero(id="a", damage=14, stable=True)), "a", points.correct_lp, 10, "")
    assert moments(gm) == []
    does(gm, "a", points.cheat_death_for, "Rex")
    assert moments(gm) == ["Ada cheated death for Rex."]


def test_each_player_is_told_an_effects_whole_name():
    gm = seated(pip(), hero(id="q", name="Quin", copy=Copy(at=1)))
    gm.at("#/table").press("Table menu", "Group effect", "All")
    gm.type({"Spell, item or ability": "St. Elmo's fire"}).press("Add")
    gm.sees("Tell Pip: St. Elmo's fire", "Tell Quin: St. Elmo's fire")


def test_death_by_an_attackers_later_spend_is_offered_a_rescue():
    duellist = holding(hero(id="d", name="Dee"), weapon("Dagger", damage="30"))
    gm = in_battle(duellist, hero(id="a")).throwing(7).press("Target Ada", "Dagger")
    assert not gm["a"].dead
    gm.press("2 LP", "Apply").sees("Ada spends 10 LP")


def test_death_by_the_end_of_a_rage_is_offered_a_rescue():
    gm = in_battle(wolf("1"), under(hero(id="a"), "Rage"))
    does(gm, "a", health.take_damage, 24).press("End battle").sees("Ada spends 10 LP")
