import base64
import json
import zlib
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tableside import transfer
from tableside.commit.step import commit
from tableside.core.character import Outcome
from tableside.core.refusal import Refusal
from tableside.lima import pools
from tableside.lionheart import scores
from tableside.storage import documents, format
from tableside.transfer import backup, share_codes
from tests.importing import code_of, take_in
from tests.support import FIXTURES, MemoryDevice, hero, sample_party, store_on
from tests.transfer.backups import TEXT, edited


def test_format_1_has_its_numbers(store):
    take_in(store, backup.read(TEXT.encode()))
    maren, sable = store.character("maren"), store.character("sable")
    assert (maren.lp, scores.hp(maren), scores.score(maren, "Str").value) == (12, 26, 19)
    assert (sable.sp, pools.hp(sable), pools.pe(sable)) == (52, 17, 630)
    assert store.read(documents.TABLE).battle.turn == "maren"


@pytest.mark.parametrize("number", range(1, format.FORMAT + 1))
@pytest.mark.usefixtures("as_released")
def test_each_format_opens_whole(store, number):
    opened = backup.read((FIXTURES / f"format-{number}.json").read_bytes())
    take_in(store, opened)
    assert backup.to_data(backup.of_everything(store)) == backup.to_data(opened)


def test_a_hero_whose_figures_are_corrected_arrives_with_one_line_about_it(store):
    for _ in range(2):
        take_in(store, backup.read((FIXTURES / "format-3.json").read_bytes()))
        lines = [entry.text for entry in store.entries("pip") if "are corrected" in entry.text]
        assert ["Sling damage 1d4 → 1d3" in line for line in lines] == [True]


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.encode("utf-16-be"),
        TEXT.replace("\n", "\r\n").encode(),
        json.dumps(json.loads(TEXT), sort_keys=True).encode(),
    ],
    ids=["byte-order mark", "UTF-16", "UTF-16 BE", "CRLF", "reformatted"],
)
def test_files_come_back_the_same_from_notepad_and_mail(data):
    assert backup.read(data) == backup.read(TEXT.encode())


def test_a_whole_number_may_come_back_with_a_point():
    pointed = json.dumps(json.loads(TEXT, parse_int=float))
    assert backup.read(pointed.encode()) == backup.read(TEXT.encode())


def test_a_backup_can_be_pasted_from_a_quoted_mail():
    quoted = "".join(f"> {line.replace('  ', chr(0xA0) * 2)}\r\n" for line in TEXT.split("\n"))
    mail = f"Here you are:\n```json\n{quoted}```\nSee you on Friday"
    assert share_codes.read_pasted(mail) == backup.read(TEXT.encode())


def test_importing_again_changes_nothing_and_keep_both_copies(store, device):
    parsed = backup.read(TEXT.encode())
    take_in(store, parsed)
    once = backup.write(backup.of_everything(store))
    take_in(store, parsed)
    assert backup.write(backup.of_everything(store)) == once
    commit(store, Outcome(replace(store.character("maren"), notes="Changed."), ""))
    take_in(store, parsed)
    names = [c.name for c in store.characters() if "Maren" in c.name]
    assert names == ["Maren Ashdown", "Maren Ashdown (copy)"]


def test_one_stored_save_can_be_imported(store, device):
    store.save("", [Outcome(hero(id="a"), "")])
    stored = device.get("tableside:character:a").encode()
    assert backup.read(stored).characters[0].character == hero(id="a")


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (edited(["maren", "lp"], "12"), r"character\.lp: This should be a whole number"),
        (edited(["maren", "lp"], 1.5), r"character\.lp"),
        (edited(["maren", "name"], "x" * 81), "Name can be 80 characters"),
        (edited(["maren", "name"], "\ud800"), "not text"),
        (edited(["maren", "dice"], "624124"), r"dice: This should be a list"),
        (edited(["maren", "alignment"], "chaotic"), "alignment: .* good, neutral, evil"),
        (edited(["maren", "nmae"], "x"), "nmae"),
        (edited(["sable", "items", 0, "weight"], "NaN"), r"items\[0\]\.weight"),
        (b"[" * 100_000, "20 deep"),
        (b'["]",' * 100_000, "20 deep"),
        (b'{"format": ' + b"9" * 5000 + b"}", "20 digits"),
        (b'{"format": 1, "format": 1}', "given twice"),
        (b" " * 20_000_001, "20 MB"),
        ('{"é": 1}'.encode("cp1252"), "UTF-8"),
        (b'{"format": "1"}', "format: This should be a whole number"),
        (b"{}", "not a Tableside save"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_error_names_the_field_or_limit(data, message):
    with pytest.raises(Refusal, match=message):
        backup.read(data)


@given(
    st.text(st.characters(exclude_categories=["Cc", "Cs"]), min_size=1, max_size=80).filter(
        str.strip
    )
)
def test_names_in_any_script_survive_storage_files_and_codes(name):
    device, named = MemoryDevice(), hero(id="a", name=name, notes=name)
    store_on(device).save(name, [Outcome(named, name)])
    saved = backup.of_everything(store_on(device))
    assert backup.read(backup.write(saved).encode()).characters == [
        (named, saved.characters[0].entries)
    ]
    assert saved.characters[0].entries[0].text == name
    assert transfer.characters(code_of(named)) == [named]


def test_a_share_link_survives_a_mail_client():
    maren = sample_party()[0]
    link = f"<https://example.org/t/{share_codes.ROUTE}{code_of(maren)}>"
    wrapped = "\r\n> ".join(link[start : start + 70] for start in range(0, len(link), 70))
    assert transfer.characters(wrapped) == [maren]


def test_a_share_code_is_refused_when_cut_or_swollen():
    with pytest.raises(Refusal, match="cut short"):
        share_codes.decode(code_of(replace(hero(), notes="x"))[:200])
    with pytest.raises(Refusal, match="2 MB"):
        share_codes.decode(base64.urlsafe_b64encode(zlib.compress(b" " * 50_000_000)).decode())


@settings(max_examples=200)
@given(st.integers(0, 900), st.integers(0, 5), st.text(max_size=3))
def test_a_mutated_share_code_is_the_same_character_or_our_error(start, length, junk):
    code = code_of(hero(id="a"))
    try:
        found = transfer.characters(code[:start] + junk + code[start + length :])
    except Refusal:
        return
    assert found == [hero(id="a")]
