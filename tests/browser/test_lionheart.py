import pytest
from playwright.sync_api import expect

from tableside.lionheart.character import ABILITY_NAMES
from tests.browser.player import PHONE


def test_a_battle_a_night_and_a_level(party):
    party.sheet("Pip").shows("18 / 18", "21 / 21").tap("Start battle", "Add effect")
    party.tap("Change a score")
    party.type({"Spell, item or ability": "Grace", "Dex": "+6", "Rounds left": 1}).tap("Add")
    party.tap("Explain Dexterity").sees("+6 capped at +4").tap("Close")

    party.tap("DC").type({"DC": 25}).tap("Stealth")
    party.sees("Roll as it is 21 LP left 45%", "17 LP left 65%")
    party.tap("Roll as it is", "10")
    party.shows("Missed by 2", "4 LP: +2 makes it 25 certain", "keep the higher 45%")
    party.control("4 LP: +2").dblclick()
    party.shows("17 / 21", "Success", "used this round")
    party.tap("GM: peaceful?", "Roll in secret", "1").shows("21 / 21")

    party.tap("Spend", "Move").sees("already used this round").tap("Close", "Next round")
    party.sees("Grace ends").tap("Spend", "The GM has none", "Spend", "The GM has one")
    party.tap("Damage").type({"Another amount": 40}).tap("Take damage").sees("Cheat death?")
    party.tap("GM: allow another use", "Pip Thistlewick spends").shows(
        "stable", "−1 / 18", "8 / 21"
    )
    party.tap("Damage", "1", "Roll to stabilise", "3").shows("dying", "−3 / 18")
    party.tap("Heal", "10", "End battle").shows("New day +10 LP and more")
    party.tap("New day").sees("4 HP").tap("Start the day").shows("18 / 21", "11 / 18")

    party.tap("Levels", "Level up", "Level up", "1").shows("Level 5", "LP maximum 22→24")
    party.tap("Wisdom", "One rank more in Stealth").shows("advanced a lower score, Wis")
    party.tap("Remove the last level").sees("and 1 skill rank")
    party.reload().tap("Play").shows("Rogue 4", "18 / 21").tap("Log").shows("GM allowed this")


def test_joining_at_level_9_from_paper_or_by_rolling(party):
    party.tap("Copy from paper: Lionheart").type({"Name": "Old Tom", "Constitution": 14})
    party.type({"Levels": 9, "Maximum HP": 71}).tap("Copy in").sees("Maximum LP needs a number")
    party.type({"Maximum LP": " 17 "}).tap("Copy in").shows("Fighter 9", "71 / 71", "17 / 17")
    party.tap("Add a skill", "Perception", "Close", "Perception", "20").shows("Natural 20")
    party.tap("Lionheart points", "Correct by hand", "Lower Current LP")
    party.type({"Reason, for the log": "Forgot a hint"}).tap("Correct", "Log").shows(
        "16 LP: Forgot"
    )

    party.sheet("Maren", "Levels", "Level up").type({"Levels to gain": 5}).tap("Level up")
    party.throw("5 5 5 5 5").shows("Paladin 9", "The advance for level 5")


def test_the_pools_rolls_and_result_need_no_scrolling(party):
    party.sheet("Pip").tap("DC").type({"Foe’s AC": 20}).tap("Sling", "9")
    for name in ("Hit points", "AC 1", "Will", "Charisma", "Stealth", "5 LP rerolls it"):
        expect(party.control(name)).to_be_in_viewport(ratio=1)
    assert party.page.evaluate("scrollY") == 0


def test_a_barbarian_from_nothing_and_her_fight_in_few_taps(player):
    player.page.evaluate(
        """() => {
            self.counted = { taps: 0, fields: new Set() };
            self.counting = new AbortController();
            const options = { capture: true, signal: counting.signal };
            // A chip is one tap, though the browser repeats its click on the box inside.
            addEventListener("click", (e) => counted.taps += e.target.tagName != "INPUT", options);
            addEventListener("input", ({ target }) => {
                const dialog = target.closest("form").querySelector("h2").textContent;
                if (target.matches("[type=text], select")) counted.fields.add(dialog + target.name);
            }, options);
        }"""
    )

    def counted():
        return player.page.evaluate("[counted.taps, counted.fields.size]")

    player.tap("Copy from paper: Lionheart").select("Class", "Barbarian")
    player.type({"Name": "Ada", "Strength": 19, "Dexterity": 14, "Constitution": 16, "Wisdom": 12})
    player.type({"Levels": 7, "Maximum LP": 12}).tap("Copy in", "Add a weapon").tick("+1")
    player.tap("Greataxe", "Add armour", "Breastplate", "Gear", "Add an item", "Add a modifier")
    player.type({"Name": "Ring"}).select("On", "armour class").select("Kind", "deflection")
    player.tap("Save", "Play").shows("+12/+7", "1d12+7", "AC 19", "Fortitude +8")
    taps, fields = counted()
    assert (taps <= 25, fields <= 12) == (True, True), (taps, fields)

    player.tap("Rage: Off", "Greataxe").shows("+14/+9", "1d12+10")
    assert counted() == [taps + 2, fields]
    player.tap("AC ").sees("CMD 24")
    player.page.evaluate("counting.abort()")  # the next test takes over this tab
    swings = player.saved("Ada")["last_roll"]["swings"]
    assert [bool(s.get("throws")) for s in swings] == [s["d20"]["face"] > 1 for s in swings]
    assert len(swings) == 2


@pytest.fixture
def taps(player):
    """Gives the number of taps since it was last asked."""
    player.page.evaluate(
        """() => {
            self.taps = 0;
            self.counting = new AbortController();
            const options = { capture: true, signal: counting.signal };
            addEventListener("click", (e) => taps += e.target.tagName != "INPUT", options);
        }"""
    )
    yield lambda: player.page.evaluate("() => { const n = taps; taps = 0; return n }")
    player.page.evaluate("counting.abort()")


def test_just_the_chapter_in_12_taps_and_on_one_phone_screen(player, taps):
    player.page.set_viewport_size(PHONE)
    player.seed().tap("New Lionheart character", "Scores, HP and luck", "Roll the dice")
    player.tap(*ABILITY_NAMES.values(), "Neutral", "d10").type({"Name": "Wren"}).tap("Finish")
    player.shows("Wren", "Level 1 · neutral")
    assert taps() <= 12
    player.tap("Change a score").type({"Spell, item or ability": "Belt", "Str": 2}).tap("Add")
    player.tap("Raise Bonus", "Roll d20").shows("Bonus +1", "5 LP: reroll")
    for control in player.page.locator(".chapter button").all():
        expect(control).to_be_in_viewport(ratio=1)
    assert player.page.evaluate("document.documentElement.scrollHeight") == PHONE["height"]


def test_a_cleric_in_12_taps_and_at_level_5_in_20_more(player, taps):
    player.seed().tap("New Lionheart character", "Cleric", "Roll the dice", "Place as suggested")
    player.tap("Human", "The cleric’s start").type({"Name": "Ada"}).tap("Finish")
    player.shows("Cleric 1", "Cure light wounds level 1 · heals 1d8+1 ×1", "Mace", "Channel energy")
    assert taps() <= 12
    player.tap("Levels", "Level up", *["Raise Levels to gain"] * 3, "Level up", "Play")
    player.shows("Still to choose").tap("1 advance", "Wisdom")
    for fill in ("Place as suggested", "Take as suggested", "Fill as suggested"):
        player.tap("", within=player.page.locator(".owed")).tap(fill)
    player.shows("Cleric 5", "heals 1d8+5", "Cure serious wounds", "heals 3d6")
    expect(player.page.locator(".owed")).to_have_count(0)
    assert taps() <= 20


def test_a_sneak_attack_in_2_taps(player, taps):
    player.seed().tap("New Lionheart character", "Rogue", "Roll the dice", "Place as suggested")
    player.tap("Elf", "The rogue’s start").type({"Name": "Ada"}).tap("Finish")
    taps()
    player.tap("Rapier", "Sneak attack")
    assert taps() == 2
    (swing,) = player.saved("Ada")["last_roll"]["swings"]
    assert [t["text"] for t in swing.get("added_throws", [])] == ["1d6"] * (
        swing["d20"]["face"] > 1
    )


def test_a_spell_is_cast_in_one_tap(party):
    party.sheet("Ilvane").tap("Mage armour")
    assert party.saved("Ilvane")["spellbook"]["used"] == [1]
    party.shows("AC 16")


def type_the_totals(player):
    player.tap("AC ", "Type totals from paper").type({"CMB": 15, "Armour class": 23, "Speed": 20})
    player.tap("Save", "AC ", "Type totals from paper").type({"Base attack": 10}).tap("Save")


def add_the_armour(player):
    player.tap("Add armour", "Breastplate", "Add armour", "Heavy shield")


def add_the_sword(player):
    player.tap("Add a weapon", "Your own weapon").type({"Name": "Edge", "Damage": "1d8+7/19-20"})
    player.type({"Attack total on paper": 16}).tap("Save")


def add_the_belt(player):
    player.tap("Gear", "Add an item").type({"Name": "Girdle"}).tap("Add a modifier")
    player.select("On", "Con").type({"Amount": 2}).tap("Save", "Play")


PAPER = (type_the_totals, add_the_armour, add_the_sword, add_the_belt)


@pytest.mark.parametrize("order", [(0, 1, 2, 3), (3, 2, 1, 0), (2, 0, 3, 1)])
def test_a_paper_hero_comes_out_the_same_in_any_order(player, order):
    player.tap("Copy from paper: Lionheart").type({"Name": "Dag", "Race": "Dwarf", "Levels": 9})
    player.type({"Strength": 18, "Constitution": 16, "Maximum HP": 88, "Maximum LP": 9})
    player.tap("Copy in")
    for step in order:
        PAPER[step](player)
    player.tap("Done copying").shows("88 / 88", "AC 23", "+16/+11", "1d8+7")
    player.tap("AC ").sees("CMB as typed +15", "Base attack as typed +10", "20 ft")
