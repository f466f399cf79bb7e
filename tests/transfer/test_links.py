"""Share links as they come out of mail and chat programs."""

import base64
import html
import quopri
import random
import re
import zlib
from dataclasses import replace
from urllib.parse import quote

import pytest

from tableside import transfer
from tableside.core.character import Outcome
from tableside.core.refusal import Refusal
from tableside.transfer import backup, share_codes
from tests.importing import code_of, share
from tests.support import hero, sample_party

MAREN, PIP = sample_party()[:2]


def link_to(character):
    return f"https://example.org/t/{share_codes.ROUTE}{code_of(character)}"


def wrapped(text, between, width=70):
    return between.join(text[start : start + width] for start in range(0, len(text), width))


def safe(link):
    return f"https://eur01.safelinks.example/?url={quote(link, safe='')}&data=05%7C02&reserved=0"


def printable(text):
    return quopri.encodestring(text.encode()).decode()


def proofpoint(link):
    inner = quote(link, safe="/").replace("-", "-2D").replace("_", "-5F")
    return f"https://defense.example/v2/url?u={inner.replace('%', '-').replace('/', '_')}&d=Dw"


MANGLINGS = {
    "words after": lambda link: f"Here is Maren: {link} see you on Friday",
    "words on the next line": lambda link: f"{link}\nSent from my iPad",
    "a smiley with braces": lambda link: f"{{hugs}} {link} :-}}",
    "brackets and a full stop": lambda link: f"(“<{link}>”).",
    "a bare code in a sentence": lambda link: f"Use {link.rpartition('/')[2]} tonight",
    "a mention of the route": lambda link: f"Open #/import/ and paste {link}",
    "quoted twice": lambda link: "> > " + wrapped(link, "\r\n> > "),
    "wrapped inside the route": lambda link: wrapped(link, "\n| ", 9),
    "percent-encoded": lambda link: quote(link, safe=""),
    "every letter percent-encoded": lambda link: "".join(f"%{ord(c):02x}" for c in link),
    "a safe link": safe,
    "a safe link, forwarded and wrapped": lambda link: wrapped(safe(safe(link)), "\n> ", 31),
    "Proofpoint": proofpoint,
    "quoted-printable": lambda link: printable(f"Voilà: {safe(link)} à bientôt"),
    "quoted-printable soft hyphens": lambda link: printable(wrapped(link, "\xad")),
    "entities": lambda link: link.replace("/", "&#x2F;").replace("-", "&#45;"),
    "HTML": lambda link: (
        f'<style>p {{}}</style><a href="{html.escape(safe(link))}">{wrapped(link, "<wbr>")}</a>'
    ),
    "an HTML quotation": lambda link: wrapped(link, "<br />&gt;&nbsp;"),
    "Markdown": lambda link: f"**[{link}]({link})**",
    "Markdown, shown short": lambda link: f"[{link[:40]}…]({link}) or [{link[:80]}...]({link})",
    "Markdown escapes": lambda link: re.sub("([_#.-])", r"\\\1", link),
    "zero-width characters": lambda link: "\ufeff" + wrapped(link, "\u200b\u2060\u200d", 20),
    "unbreakable hyphens": lambda link: link.replace("-", "\u2011"),
}


@pytest.mark.parametrize("mangle", MANGLINGS.values(), ids=MANGLINGS)
def test_a_link_survives(mangle):
    for character in sample_party():
        assert transfer.characters(mangle(link_to(character))) == [character]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32"])
def test_a_text_file_may_hold_a_link(encoding):
    data = f"Voilà\r\n{safe(link_to(MAREN))}\r\n".encode(encoding)
    assert transfer.characters(data) == [MAREN]


def test_several_links_all_arrive():
    assert transfer.characters("\n".join(map(link_to, [MAREN, PIP, MAREN]))) == [MAREN, PIP]


@pytest.mark.parametrize("order", [1, -1])
def test_two_links_of_one_hero_bring_the_newer_with_its_companions(store, order):
    cat = replace(PIP, id="cat", role="companion", owner=MAREN.id)
    store.save("", [Outcome(MAREN, ""), Outcome(cat, "")])
    older, hurt = share(store, MAREN.id), replace(MAREN, damage=3)
    store.save("", [Outcome(hurt, "")], remove=["character:cat"])
    store.now = lambda: 1  # the clock was put back
    assert transfer.characters(" or ".join([older, share(store, MAREN.id)][::order])) == [hurt]


def test_a_script_gets_the_characters_of_a_backup_or_hears_why_not():
    file = backup.write(backup.Backup([backup.Saved(MAREN), backup.Saved(PIP)]))
    assert transfer.characters(file.encode()) == [MAREN, PIP]
    with pytest.raises(ValueError, match="holds no character"):
        transfer.characters(share_codes.encode_backup(backup.of_rewards([])))
    with pytest.raises(ValueError, match="not a backup"):
        transfer.characters("See you on Friday")


@pytest.mark.parametrize("order", [1, -1])
def test_a_cut_link_among_whole_ones_is_not_dropped(order):
    with pytest.raises(Refusal, match="One of these share links is cut short"):
        share_codes.read_pasted(" and ".join([link_to(MAREN), link_to(PIP)[:300]][::order]))


def test_a_link_in_a_backups_notes_is_only_text():
    noted = backup.Backup([backup.Saved(replace(MAREN, notes=link_to(PIP)))])
    assert share_codes.read_pasted(f"{{hi}} {backup.write(noted)}") == noted


def test_new_links_suit_messaging_apps_and_old_codes_still_open():
    source, separated, padded = random.Random(0), 0, 0
    ada = hero(id="ada")
    for _ in range(300):
        character = replace(ada, notes=source.randbytes(source.randrange(400)).hex())
        link = link_to(character)
        assert max(map(len, link.split("-"))) < 200
        assert link[-1].isalnum()
        assert transfer.characters(link) == [character]
        data = backup.write(backup.Backup([backup.Saved(character)])).encode()
        old = base64.urlsafe_b64encode(zlib.compress(data, source.randint(0, 9))).decode()
        assert share_codes.decode(old.rstrip("=")).characters == [(character, ())]
        separated, padded = separated + (".-" in link), padded + link.endswith(("-AA", "_AA"))
    assert 0 < separated < 300
    assert padded


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "This file is empty"),
        (" \r\n".encode("utf-16"), "This file is empty"),
        (b"See you on Friday", "not a backup or a whole share code"),
        (b"\x89PNG\r\n", "not Unicode text"),
        (b'{"format": 1, "characters": [{"game": "li', "cut short: it stops at line 1"),
        (b'{"format": 1, "characters": [{}, tr', "cut short"),
        (b'Hi\n{"format": 1,\n"characters": [],}', "out of place at line 3, near “.*characters"),
        ("{“format”: 1}".encode(), "curly quotes"),
        (b"x &#" + b"9" * 5000 + b";", "not a backup or a whole share code"),
        (b"x &amp;#" + b"0" * 5000, "not a backup or a whole share code"),
        (b"import/" * 6000, "too many share links"),
        (b"word " * 900_000, "too long to search"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_gets_a_plain_answer(data, message):
    with pytest.raises(Refusal, match=message):
        share_codes.read_file(data)
