"""Pack characters without their logs, a pack or rewards into a code that fits in a link."""

import base64
import json
import re
import zlib
from collections.abc import Sequence
from dataclasses import replace

from tableside.core.character import Character
from tableside.core.refusal import Refusal
from tableside.storage.documents import OUTBOX
from tableside.storage.json_input import NOT_UNICODE, check_size, write_json

from . import backup, copies, links
from .store import SharingStore

ROUTE = "#/import/"
MAX_UNPACKED = 2_000_000

_SEPARATOR = ".-"
_ROOM_FOR_AN_ADDRESS = 100
_FIELD = re.compile('["“](?:format|characters?)["”]\\s*:')


def count_share(store: SharingStore, id: str) -> None:
    """Make the next code of a character newer than every one before it."""
    sent = _with_companions(store, id)
    store.update_outbox(lambda outbox: outbox.with_shared(sent))


def encode_character(store: SharingStore, id: str, at: int) -> str:
    """Return the code for a character and their companions, as copies dated `at`.

    An NPC of no one's is simply given away.
    """
    sent, outbox = _with_companions(store, id), store.read(OUTBOX)
    if sent[0].owner or not sent[0].is_npc:
        sent = [copies.dated(replace(c, version=outbox.version_of(c)), at) for c in sent]
    return encode_backup(backup.Backup([*map(backup.Saved, sent)]), sent[0].name)


def _with_companions(store: SharingStore, id: str) -> list[Character]:
    character = store.character(id)
    return [character, *store.companions(character)]


def encode_backup(sent: backup.Backup, name: str = "This") -> str:
    """Return the code for a backup, without portraits. `name` is for a refusal of its size."""
    saved = [backup.Saved(replace(character, portrait="")) for character, _ in sent.characters]
    data = write_json(backup.to_data(sent._replace(characters=saved))).encode()
    if len(data) > MAX_UNPACKED:
        raise Refusal(f"{name} is too big for a link. Send a backup file instead.")
    code = base64.urlsafe_b64encode(zlib.compress(data)).decode().rstrip("=")
    if code.endswith(("-", "_")):  # chat programs take that for punctuation
        code += "AA"
    # iMessage cuts a link where it runs for about 300 characters without a hyphen.
    link = " " * _ROOM_FOR_AN_ADDRESS + code
    return re.sub("[^-]{198}(?=[^-]{2})", rf"\g<0>{_SEPARATOR}", link).lstrip()


def decode(text: str) -> backup.Backup:
    """Read every code or link in `text`, even as mail and chat wrap, quote and re-encode them."""
    if (found := _shared(text)) is None:
        raise Refusal("This is not a backup or a whole share code. Copy it again.")
    return found


def read_pasted(text: str) -> backup.Backup:
    """Read whichever was pasted: a backup's JSON, share links or share codes."""
    check_size(len(text))
    if not text.strip():
        raise Refusal("Paste a backup, a share link or a share code first.")
    if "{" not in text:
        return decode(text)
    if not _FIELD.search(text) and (found := _shared(text)):
        return found
    # Mail and chat add words around it, and quote marks and no-break spaces before each line.
    opening = re.search('{[\\s>]*+["“]', text)
    start, end = opening.start() if opening else text.index("{"), text.rfind("}") + 1
    lines = text[start : end if end > start else None].split("\n")
    bare = "\n" * text.count("\n", 0, start) + "\n".join(line.lstrip("> \t\xa0") for line in lines)
    return backup.read(bare.encode(errors="surrogatepass"))


def read_file(data: bytes) -> backup.Backup:
    """Read a file that holds anything that could be pasted."""
    check_size(len(data))
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        raise Refusal(NOT_UNICODE) from error
    if not text.strip():
        raise Refusal("This file is empty. If it is in a cloud folder, download it first.")
    return read_pasted(text)


def _shared(text: str) -> backup.Backup | None:
    backups = [backup.read(data) for data in links.unpacked(text, MAX_UNPACKED, _SEPARATOR)]
    if len(backups) < 2:
        return next(iter(backups), None)
    device = {key: value for each in backups for key, value in each.device.items()}
    if letters := [letter for each in backups for letter in each.device.get(backup.REWARDS, ())]:
        device[backup.REWARDS] = tuple(letters)
    return backup.Backup(_newest(backups), device)


def _newest(backups: Sequence[backup.Backup]) -> list[backup.Saved]:
    """Return the newest version of each character, with its companions. The last wins a tie."""
    every = [(saved, each) for each in backups for saved in each.characters]
    ranked = sorted(every, key=lambda pair: copies.rank(pair[0].character))
    best = {saved.character.id: (saved, each) for saved, each in ranked}

    def is_stale(character: Character, source: backup.Backup) -> bool:
        came_with_owner = any(c.id == character.owner for c, _ in source.characters)
        return bool(character.owner) and came_with_owner and best[character.owner][1] is not source

    current = [saved for saved, each in ranked if not is_stale(saved.character, each)]
    kept = {saved.character.id or id(saved): saved for saved in current}.values()
    chosen = {*map(id, kept)}
    return [saved for saved, _ in every if id(saved) in chosen]
