"""How full this device's storage is."""

from collections import Counter

from .storage import PREFIX, Storage

LEAST = 2_500_000
"""The letters that Safari holds. Other browsers hold about twice as many."""

_PARTS = {
    "character": "Characters",
    "log": "Logs",
    "kept": "Library",
    "pack": "Library",
    "encounters": "Library",
    "step": "Undo",
}


def used(storage: Storage) -> Counter[str]:
    """The letters that each part takes up."""
    sizes: Counter[str] = Counter()
    for key in storage.keys(""):
        part = _PARTS.get(key.partition(":")[0].partition("@")[0], "The rest")
        sizes[part] += len(PREFIX + key) + len(storage.get(key) or "")
    return sizes
