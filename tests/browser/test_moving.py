"""Back, Forward and links."""

import json

from playwright.sync_api import expect

from tools.dev import ROOT


def back(player, step="back"):
    player.page.evaluate(f"history.{step}()")
    return player


def is_at(player, heading, dialogs=0):
    expect(player.page.locator("dialog[open]")).to_have_count(dialogs)
    expect(player.page.locator("main h1")).to_contain_text(heading)
    player.settle()
    return player


def test_back_closes_what_is_in_front_and_only_then_leaves(party):
    party.sheet("Sable").tap("Award").type({"SP, or dice to roll": "2d6"}).tap("Award")
    is_at(party, "Sable", dialogs=2)
    is_at(back(party), "Sable", dialogs=1)
    expect(party.field("SP, or dice to roll")).to_have_value("2d6")
    is_at(back(party), "Sable")

    party.tap("Sleep").reload()
    is_at(back(is_at(party, "Sable", dialogs=1)), "Sable")
    is_at(back(party), "Characters")


def test_dialogs_that_were_closed_cost_no_step_back_or_forward(party):
    party.sheet("Sable").tap("Sleep", "Close", "Award").type({"SP, or dice to roll": "d6"})
    party.tap("Award", "3")
    is_at(back(party), "Characters")

    party.sheet("Maren").tap("Explain Strength", "Read the rule")
    is_at(back(is_at(party, "Rules")), "Maren")
    is_at(back(party), "Characters")
    is_at(back(party, "forward"), "Maren")
    is_at(back(party, "forward"), "Rules")


def test_closing_a_dialog_by_back_keeps_the_scroll(party):
    party.page.set_viewport_size({"width": 390, "height": 600})
    party.sheet("Maren").tap("Damage", "Close", "Add a skill")
    scrolled = party.page.evaluate("scrollY")
    assert is_at(back(party), "Maren").page.evaluate("scrollY") == scrolled > 0


def test_the_licences_are_a_screen_and_name_what_the_bundles_hold(player):
    player.go("#/settings").tap("Licences", "polyscript").shows("Apache License")
    player.tap("Inside Pyodide").shows("zlib", "libffi", "Emscripten")
    [chunk] = (ROOT / "node_modules/@pyscript/core/dist").glob("core-*.js.map")
    names = player.page.locator("summary").all_text_contents()
    for source in json.loads(chunk.read_bytes())["sources"]:
        assert "node_modules" not in source or any(f"/{name}/" in source for name in names)
    is_at(player.tap("Back to Settings"), "Settings")


def test_a_linked_rule_is_shown_on_arrival_and_at_each_link_but_not_by_a_search(player):
    rule, search = player.page.locator("#damage h3"), player.field("Search the rules")
    player.go("#/rules/damage")
    expect(rule).to_be_in_viewport()
    search.click()
    player.type({"Search the rules": "sleep"}).type({"Search the rules": ""}).settle()
    expect(search).to_be_in_viewport()

    title = rule.text_content()
    player.tap(title)
    expect(rule).to_be_in_viewport()
    player.type({"Search the rules": "sleep"}).tap(title)
    expect(search).to_have_value("")
    expect(rule).to_be_in_viewport()
