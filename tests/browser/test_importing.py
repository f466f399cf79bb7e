"""Imports that need the pruned standard library, or the browser's own storage."""

import html
from urllib.parse import quote

from tableside.transfer import backup, share_codes
from tests.importing import code_of
from tests.support import FIXTURES, sample_party

FILE = (FIXTURES / "format-1.json").read_bytes()


def test_links_from_a_mail_and_then_a_backup_with_another_table(player):
    links = [f"{player.url}{share_codes.ROUTE}{code_of(c)}" for c in sample_party()[:2]]
    mail = html.escape(
        f"Voilà <https://mail.example/?url={quote(links[0], safe='')}&a=1> {links[1]}"
    )
    player.choose_file(f"{mail} Bye".encode("utf-16"), "mail.txt").tap("Import 2 characters")
    player.go("#/table").tap("Who is here", "Seat them")

    before = player.stored()
    player.choose_file(FILE).tap("Replace all").tick("Take the backup’s table")
    player.shows("in round 1 of a battle").tap("Import 7 characters")
    after = backup.read(player.download("Back up", "Download"))
    assert after.device == backup.read(FILE).device
    player.choose_file(FILE).shows("nothing new to import").tap("Done", "Undo")
    saves = (":character:", ":log:", ":table")
    assert {k: v for k, v in player.stored().items() if any(s in k for s in saves)} == {
        k: v for k, v in before.items() if any(s in k for s in saves)
    }
