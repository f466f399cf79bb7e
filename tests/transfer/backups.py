"""A backup of format 1, to edit."""

import json

from tests.support import FIXTURES

TEXT = (FIXTURES / "format-1.json").read_text(encoding="utf-8")


def edited(path, value):
    data = holder = json.loads(TEXT)
    holder = next(c for c in data["characters"] if c["character"]["id"] == path[0])["character"]
    for key in path[1:-1]:
        holder = holder[key]
    holder[path[-1]] = value
    return json.dumps(data).encode()
