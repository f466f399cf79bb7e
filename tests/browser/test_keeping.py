"""Every way of losing a character, tried for real."""

import io
import random
import re

import zxingcpp
from PIL import Image
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.lionheart.blocks import STALKER

FILL = """() => {
    for (const key of Object.keys(localStorage)) {
        if (/:(picture|done|step:.*)$/.test(key)) localStorage.removeItem(key);
    }
    for (let size = 1 << 22, n = 0; size; ) {
        try { localStorage.setItem(`junk${n++}`, "x".repeat(size)) } catch { size >>= 1 }
    }
}"""


def test_undo_is_deep_named_and_survives_a_reload(party):
    party.sheet("Maren").tap("Strength", "13", "Undo", "Log")
    expect(party.page.locator("s")).to_contain_text("rolls Strength: 17")
    party.tap("Redo", "Play").shows("17").tap("Real dice", "Dexterity")
    for _ in range(54):
        party.page.keyboard.press("Enter")
    party.tap("More for Maren", "Delete").reload().tap("Undo Maren Ashdown is deleted")
    for _ in range(55):
        party.page.keyboard.press("Enter")
    assert party.saved("Maren")["last_roll"]["face"] == 13


def test_rename_and_duplicate(party):
    party.tap("More for Pip", "Duplicate", "More for Pip Thistlewick (copy)", "Rename")
    party.type({"Name": "  Pop  "}).tap("Rename")
    assert party.saved("Pop") | {"id": "", "name": ""} == party.saved("Pip") | {
        "id": "",
        "name": "",
    }


def test_a_reload_mid_typing_keeps_notes_and_forms(party):
    party.sheet("Maren", "Notes").field("Notes").press_sequentially("\nOwes  Pip")
    expect(party.field("Notes")).to_be_focused()
    expect(party.reload().field("Notes")).to_have_value("\nOwes  Pip")
    party.tap("Play", "Add effect").type({"Spell, item or ability": "Bles"}).reload()
    expect(party.field("Spell, item or ability")).to_have_value("Bles")


def test_two_tabs_on_one_character(party, new_player):
    party.sheet("Maren").tap("Damage")
    other = new_player(beside=party).open().sheet("Maren").tap("Spend", "Swift")
    party.shows("14 / 16").tap("4")
    other.shows("14 / 16", "25 / 29")


def test_full_storage(party):
    party.sheet("Maren").page.wait_for_timeout(300)
    party.page.evaluate(FILL)
    party.tap("Damage", "4").sees("Not saved", "storage is full").go("#/").sees("Not saved")
    assert "damage" not in party.saved("Maren")
    assert b'"damage": 4' in party.download("Download a backup")
    party.page.evaluate("localStorage.removeItem('junk0'), localStorage.removeItem('junk2')")
    party.tap("Try again").sees("Everything is saved")
    assert party.saved("Maren")["damage"] == 4


def test_a_full_device_says_so_above_a_dialog_and_takes_the_creature_once_there_is_room(player):
    player.go("#/library").page.wait_for_timeout(300)
    player.page.evaluate(FILL)
    player.go("#/library/lionheart").sees("Storage is filling up", "Other sites")
    player.tap("Paste a stat block").type({"Stat block": STALKER}).tap("Keep, then another")
    expect(player.page.locator("#dialog [role=alert]")).to_contain_text("Not saved")
    expect(player.page.locator("#dialog [role=alert]")).to_be_in_viewport(ratio=1)
    expect(player.page.get_by_text("is kept").first).to_be_hidden()
    player.page.evaluate("localStorage.removeItem('junk0')")
    player.tap("Close", "Try again").reload().shows("Mire Stalker")


def test_damaged_saves_are_kept_and_the_rest_open(party):
    stored = party.stored()
    keys = sorted(key for key in stored if ":character:" in key)
    spoilt = [stored[keys[0]][:99], "[" * 90_000]
    damaged = dict(zip(keys, spoilt, strict=False))
    party.page.evaluate("(saves) => Object.assign(localStorage, saves)", damaged)
    party.reload().shows("cut short", "20 deep")
    expect(party.page.locator(".roster > li")).to_have_count(5)
    assert party.download("Download it").decode() == spoilt[0]
    party.go("#/table").tap("Rest", "Rest")
    assert damaged.items() <= party.stored().items()


def test_a_newer_save_offers_only_the_update(party):
    key, text = min(save for save in party.stored().items() if ":character:" in save[0])
    newer = {key: re.sub(r'"format":\d+', '"format":99', text)}
    party.page.evaluate("(saves) => Object.assign(localStorage, saves)", newer)
    for route in ("#/table/players", "#/table", "#/"):
        party.go(route)
        expect(party.page.get_by_role("button", name="Update now")).to_have_count(1)
        expect(party.page.get_by_role("button", name="Discard it")).to_have_count(0)
    assert newer.items() <= party.stored().items()


def test_an_unexpected_exception_can_be_copied_and_dismissed(party):
    party.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    before = party.sheet("Maren").saved("Maren")
    party.control("Damage").evaluate("(button) => { button.dataset.do += '_gone'; button.click() }")
    party.sees("Something went wrong").control("Copy details").click()
    party.sees("Copied.")
    assert "KeyError" in party.page.evaluate("navigator.clipboard.readText()")
    assert party.saved("Maren") == before
    party.tap("Dismiss", "Heal").sees("Heal Maren")


def test_a_backup_moves_everything_to_another_device(party, new_player):
    party.tap("More for Pip", "Rename").type({"Name": "ピップ Ωμέγα 🎲"}).tap("Rename")
    text = party.download("Back up", "Download").decode()
    party.shows("Last backup: within a day")
    other = new_player().open().choose_file(text[:900].encode()).shows("Nothing was imported")
    other.choose_file(text.replace("\n", "\r\n").encode("utf-16"), "backup.txt").tap("Import 7")
    assert other.download("Back up", "Download").decode() == text

    other.sheet("Maren").tap("Damage", "4").go("#/import")
    other.page.context.grant_permissions(["clipboard-write"])
    other.page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
    other.field("A backup, share link or share code").press("ControlOrMeta+v")
    other.tap("Preview").shows("On this device", "25 / 29", "29 / 29")
    other.tap("Import 1 character").shows("Maren Ashdown (copy)")
    other.choose_file(text.encode()).tick("Keep only mine").shows("nothing new to import")
    other.tap("Done").shows("25 / 29")
    other.choose_file(text.encode()).tick("Replace").tap("Import 1 character")
    assert other.saved("Maren Ashdown")["effects"] == party.saved("Maren")["effects"]
    assert "25 / 29" not in other.page.locator("#screen").inner_text()


def test_an_empty_file_gets_an_answer(player):
    player.choose_file(b"").shows("Nothing was imported")


def test_the_qr_code_carries_the_character(party, new_player):
    party.tap("More for Sable", "Share", "One dense code")
    picture = party.page.get_by_role("img", name="QR code").screenshot()
    link = zxingcpp.read_barcode(Image.open(io.BytesIO(picture))).text
    friend = new_player(link).open("").tick("This device").tap("Import 1")
    assert friend.saved("Sable") | {"version": 0} == party.saved("Sable") | {"version": 0}

    party.tap("Close").sheet("Sable", "Notes").type(
        {"Notes": random.Random(1).randbytes(4000).hex()}
    )
    party.tap("More for Sable", "Share").sees("Frame")
    expect(party.control("One dense code")).to_have_count(0)
    friend.go("#/import").type(
        {"A backup, share link or share code": party.field("Link").input_value()}
    )
    friend.tap("Preview").tick("Replace").tap("Import 1")
    assert friend.saved("Sable") | {"version": 0} == party.saved("Sable") | {"version": 0}


def test_a_printed_sheet_takes_one_page(party):
    for name, expected in (("Maren", "Longsword"), ("Sable", "Shadow bolt")):
        party.go("#/").tap(f"More for {name}", "Print")
        for paper in ("A4", "Letter"):
            [page] = PdfReader(io.BytesIO(party.page.pdf(format=paper))).pages
            assert expected in page.extract_text()
            assert "Undo" not in page.extract_text()


def test_no_printed_page_holds_only_headings(party):
    for name in ("Pip", "Ilvane", "Korrag", "Tamsin"):
        party.go("#/").tap(f"More for {name}", "Print")
        headings = party.page.locator(".paper :is(header, h2, thead)").all_inner_texts()
        for paper in ("A4", "Letter"):
            last = PdfReader(io.BytesIO(party.page.pdf(format=paper))).pages[-1]
            assert set(last.extract_text().split()) - set(" ".join(headings).split()), name


def test_markup_stays_text_and_the_policy_bans_inline_script_and_other_origins(party):
    name = '<img src=x onerror="self.ran=1">'
    party.tap("More for Pip", "Rename").type({"Name": name}).tap("Rename").shows(name)
    party.go("#/table").shows(name).page.wait_for_timeout(300)
    expect(party.reload().page.locator("img")).to_have_count(0)
    refused = party.page.evaluate(
        """async () => {
            const refused = [];
            addEventListener("securitypolicyviolation", (e) => refused.push(e.effectiveDirective));
            document.body.appendChild(document.createElement("script")).text = "self.ran = 1";
            // Our own server, under the name of another origin.
            await fetch(`http://localhost:${location.port}/`).catch(() => {});
            await new Promise((go) => setTimeout(go, 100));
            return [self.ran ?? 0, ...refused];
        }"""
    )
    assert refused == [0, "script-src-elem", "connect-src"]
