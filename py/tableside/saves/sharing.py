"""Share codes: characters without their logs, a pack or slips, packed to fit in a link."""

import base64
import json
import re
import zlib
from collections.abc import Iterable
from dataclasses import replace

from tableside.core.character import Character
from tableside.core.refusal import Refusal
from tableside.table import companions

from . import _copies, backup
from .reading import _NOT_UNICODE, check_size, write_json

ROUTE = "#/import/"
MAX_UNPACKED = 2_000_000

_SEPARATOR = ".-"
_ROOM_FOR_AN_ADDRESS = 100
_FIELD = re.compile('["“](?:format|characters?)["”]\\s*:')


def encode(character: Character) -> str:
    return encode_with_companions(character, ())


def encode_with_companions(character: Character, everyone: Iterable[Character]) -> str:
    """The code for a character, and for those among `everyone` who are their companions."""
    saved = [backup.Saved(c) for c in (character, *companions.of(character, everyone))]
    return encode_backup(backup.Backup(saved), character.name)


def encode_dated(character: Character, everyone: Iterable[Character], at: int) -> str:
    """The same, as copies that know their age. An NPC of no one's is simply given away."""
    sent = [character, *companions.of(character, everyone)]
    if character.owner or not character.is_npc:
        sent = [_copies.dated(each, at) for each in sent]
    return encode_backup(backup.Backup([*map(backup.Saved, sent)]), character.name)


def encode_backup(sent: backup.Backup, name: str = "This") -> str:
    """The code for anything that a backup can hold. Portraits would crowd out all the rest."""
    saved = [backup.Saved(replace(character, portrait="")) for character, _ in sent.characters]
    data = write_json(backup.to_data(sent._replace(characters=saved))).encode()
    if len(data) > MAX_UNPACKED:
        raise Refusal(f"{name} is too big for a link. Send a backup file instead.")
    code = base64.urlsafe_b64encode(zlib.compress(data, 9)).decode().rstrip("=")
    if code.endswith(("-", "_")):  # chat programs take that for punctuation
        code += "AA"
    # iMessage cuts a link where it runs for about 300 characters without a hyphen.
    link = " " * _ROOM_FOR_AN_ADDRESS + code
    return re.sub("[^-]{198}(?=[^-]{2})", rf"\g<0>{_SEPARATOR}", link).lstrip()


def decode(text: str) -> backup.Backup:
    """Reads every code or link in `text`, even as mail and chat wrap, quote and re-encode them."""
    if (found := _shared(text)) is None:
        raise Refusal("This is not a backup or a whole share code. Copy it again.")
    return found


def read_pasted(text: str) -> backup.Backup:
    """Reads whichever was pasted: a backup's JSON, share links or share codes."""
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
    """Reads a file that holds anything that could be pasted."""
    check_size(len(data))
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        raise Refusal(_NOT_UNICODE) from error
    if not text.strip():
        raise Refusal("This file is empty. If it is in a cloud folder, download it first.")
    return read_pasted(text)


def _shared(text: str) -> backup.Backup | None:
    from . import _links  # costs start-up time

    backups = [backup.read(data) for data in _links.unpacked(text, MAX_UNPACKED, _SEPARATOR)]
    if len(backups) < 2:
        return next(iter(backups), None)
    characters, ids = [], set()
    for character, entries in (saved for each in backups for saved in each.characters):
        # Two versions of one character both arrive, the later as someone new.
        unique = replace(character, id="") if character.id in ids else character
        characters.append(backup.Saved(unique, entries))
        ids.add(character.id)
    device = {key: value for each in backups for key, value in each.device.items()}
    if letters := [letter for each in backups for letter in each.device.get(backup.SLIPS, ())]:
        device[backup.SLIPS] = tuple(letters)
    return backup.Backup(characters, device)
