"""The manual's examples run, and its links lead somewhere."""

import doctest
import re

import pytest

from tableside.transfer import backup
from tableside.transfer.slips import delivering
from tools.dev import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def example(page, language):
    return re.search(f"```{language}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)[1]


def test_the_engine_does_what_the_readme_shows():
    shown = doctest.DocTestParser().get_doctest(example("README.md", "pycon"), {}, "README", "", 0)
    failed, attempted = doctest.DocTestRunner().run(shown)
    assert (failed, attempted > 7) == (0, True)


def test_the_example_backup_can_be_imported():
    [(character, log)] = backup.read(example("docs/backups.md", "json").encode()).characters
    assert (character.name, character.sp, len(log)) == ("Bo", 12, 1)


def test_the_example_slips_can_be_read():
    [letter] = backup.read(example("docs/sharing.md", "json").encode()).device[backup.SLIPS]
    assert [*map(delivering.described, letter.slips)] == [
        "Award of 14 SP: saved the miller",
        "Taken back: Item: Rope × 2",
    ]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    targets = re.findall(r"\]\(([^):#]+)[)#]", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
