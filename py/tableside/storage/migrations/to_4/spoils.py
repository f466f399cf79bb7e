"""Make the treasure that waits at a table into one hoard."""

import json
import zlib

from .. import EARLIER_HOARD
from ..unchecked import Document, changed


def migrate(data: Document, holds: str) -> Document:
    """Turn the spoils of each evening in a document into a hoard."""
    if holds != "backup":
        return changed(data, "value", _tonight) if _is_tonight(holds) else data
    for key in filter(_is_tonight, data):
        data = changed(data, key, _tonight)
    return data


def _is_tonight(key: str) -> bool:
    return key.partition("@")[0] == "tonight"


def _tonight(tonight: Document) -> Document:
    if "spoils" not in tonight:
        return tonight
    rest = {name: value for name, value in tonight.items() if name != "spoils"}
    # Named for what it holds, it has one id on the device and in the device's backups.
    checksum = zlib.crc32(json.dumps(tonight["spoils"], sort_keys=True).encode())
    return {**rest, "hoards": {f"{EARLIER_HOARD}{checksum:x}": {"left": tonight["spoils"]}}}
