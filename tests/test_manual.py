"""The manual's examples run, and its links lead somewhere."""

import doctest
import re
from importlib import import_module
from pathlib import Path

import pytest

from tableside.core.character import Outcome
from tableside.transfer import backup
from tableside.transfer.rewards import deliveries
from tests.support import MemoryDevice, sample_party, store_on
from tools.dev import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def example(page, heading):
    text = (ROOT / page).read_text("utf-8")
    return re.search(f"## {heading}\n.*?```json\n(.*?)```", text, re.DOTALL)[1].encode()


def examples(page, *languages):
    return re.findall(f"```(?:{'|'.join(languages)})\n(.*?)```", page.read_text("utf-8"), re.DOTALL)


@pytest.mark.parametrize("page", [p for p in PAGES if examples(p, "pycon")], ids=lambda p: p.name)
def test_the_engine_does_what_the_manual_shows(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    store = store_on(MemoryDevice())
    store.save("Arrivals", [Outcome(character, "") for character in sample_party()])
    Path("backup.json").write_text(backup.write(backup.of_everything(store)), "utf-8")
    shown = doctest.DocTestParser().get_doctest(
        "".join(examples(page, "pycon")), {}, page.name, "", 0
    )
    assert doctest.DocTestRunner().run(shown).failed == 0


def test_every_example_for_scripts_is_one_that_runs():
    assert [page.name for page in PAGES if examples(page, "python")] == ["architecture.md"]


def test_every_name_that_the_manual_shows_is_public():
    text = "".join(page.read_text("utf-8") for page in PAGES if page.name != "architecture.md")
    shown = set(
        re.findall(
            r"(?<![/\w.])(dice|lima|lionheart|transfer|forecast)\.(?!md|json|py|png)(\w+)", text
        )
    )
    assert len(shown) > 15
    assert {
        (p, name) for p, name in shown if name not in import_module(f"tableside.{p}").__all__
    } == set()


def test_the_example_backup_can_be_imported():
    [(character, log)] = backup.read(example("docs/formats.md", "Backups and links")).characters
    assert (character.name, character.sp, len(log)) == ("Bo", 12, 1)


def test_the_example_rewards_can_be_read():
    [letter] = backup.read(example("docs/formats.md", "Rewards")).device[backup.REWARDS]
    assert [*map(deliveries.described, letter.slips)] == [
        "Award of 14 SP: saved the miller",
        "Taken back: Item: Rope × 2",
    ]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    targets = re.findall(r"\]\(([^):#]+)[)#]", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def anchors(page):
    headings = re.findall("^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_to_headings(page):
    links = re.findall(r"\]\(([^):#]*)#([^)]+)\)", page.read_text("utf-8"))
    assert [
        (to, at) for to, at in links if at not in anchors(page.parent / (to or page.name))
    ] == []
