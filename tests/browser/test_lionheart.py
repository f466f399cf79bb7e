from playwright.sync_api import expect


def test_a_battle_a_night_and_a_level(party):
    party.sheet("Pip").shows("18 / 18", "21 / 21").tap("Start battle", "Add effect")
    party.type({"Spell, item or ability": "Grace", "Dex": "+6", "Rounds left": 1}).tap("Add")
    party.tap("Explain Dexterity").sees("+6 capped at +4").tap("Close")

    party.type({"DC": 21}).tap("No LP", "Stealth")
    party.sees("Roll as it is 21 LP left 45%", "17 LP left 65%")
    party.tap("Roll as it is", "10")
    party.shows("Missed by 2", "4 LP: +2 makes it 21 certain", "keep the higher 45%")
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
    party.tap("Heal", "10", "End battle").shows("New day +10 LP").tap("New day").shows("18 / 21")

    party.tap("Levels", "Level up", "Level up", "1").shows("Level 5", "LP maximum 22→24")
    party.tap("Wisdom", "One rank more in Stealth").shows("advanced a lower score, Wis")
    party.tap("Remove the last level").sees("losing 1 skill rank")
    party.reload().tap("Play").shows("Rogue 4", "18 / 21").tap("Log").shows("GM allowed this")


def test_joining_at_level_9_from_paper_or_by_rolling(party):
    party.tap("Copy from paper: Lionheart").type({"Name": "Old Tom", "Constitution": 14})
    party.type({"Levels": 9, "Maximum HP": 71}).tap("Copy in").sees("Maximum LP needs a number")
    party.type({"Maximum LP": " 17 "}).tap("Copy in").shows("Fighter 9", "71 / 71", "17 / 17")
    party.tap("Add a check", "Perception", "Close", "Perception", "20").shows("Natural 20")
    party.tap("Lionheart points", "Correct by hand", "Lower Current LP")
    party.type({"Reason, for the log": "Forgot a hint"}).tap("Correct", "Log").shows(
        "16 LP: Forgot"
    )

    party.sheet("Maren", "Levels", "Level up").type({"Levels to gain": 5}).tap("Level up")
    party.throw("5 5 5 5 5").shows("Paladin 9", "The advance for level 5")


def test_the_pools_rolls_and_result_need_no_scrolling(party):
    party.sheet("Pip").type({"DC": 30}).tap("Sling", "Roll as it is", "9")
    for name in ("Hit points", "Charisma", "Stealth", "5 LP: reroll", "Damage 1d4"):
        expect(party.control(name)).to_be_in_viewport(ratio=1)
    assert party.page.evaluate("scrollY") == 0
