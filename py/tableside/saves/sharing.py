"""Share codes: one character, without the log, packed to fit in a link."""

import base64
import re
import zlib

from tableside.core.character import Character
from tableside.core.refusal import Refusal

from . import backup
from .reading import check_size, write_json

ROUTE = "#/import/"
MAX_UNPACKED = 2_000_000


def encode(character: Character) -> str:
    data = write_json(backup.to_data(backup.Backup([backup.Saved(character)]))).encode()
    if len(data) > MAX_UNPACKED:
        raise Refusal(f"{character.name} is too big for a link. Send a backup file instead.")
    return base64.urlsafe_b64encode(zlib.compress(data, 9)).decode().rstrip("=")


def decode(text: str) -> backup.Backup:
    """Reads a code, or a link that holds one, even as a mail client wraps and quotes it."""
    code = re.sub(r"[\s>]", "", text).rpartition(ROUTE)[2].strip("<\"'()=.,")
    unpacker = zlib.decompressobj()
    try:
        packed = base64.b64decode(code + "=" * (-len(code) % 4), altchars=b"-_", validate=True)
        data = unpacker.decompress(packed, MAX_UNPACKED + 1)
    except (ValueError, zlib.error) as error:
        raise Refusal("This is not a backup or a whole share code. Copy it again.") from error
    if len(data) > MAX_UNPACKED:
        raise Refusal(f"A share code can unpack to {MAX_UNPACKED // 1_000_000} MB at most.")
    if not unpacker.eof:
        raise Refusal("This share code is cut short. Copy all of it again.")
    return backup.read(data)


def read_pasted(text: str) -> backup.Backup:
    """Reads whichever was pasted: a backup's JSON, a share link or a share code."""
    check_size(len(text))
    if not text.strip():
        raise Refusal("Paste a backup, a share link or a share code first.")
    if "{" not in text:
        return decode(text)
    # Mail and chat add words around it, and quote marks and no-break spaces before each line.
    start, end = text.index("{"), text.rfind("}") + 1 or None
    lines = [line.lstrip("> \t\xa0") for line in text[start:end].split("\n")]
    return backup.read("\n".join(lines).encode(errors="surrogatepass"))
