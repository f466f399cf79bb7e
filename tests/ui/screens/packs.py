"""The manual's example pack, and what a device has kept."""

import re

from tableside.storage.documents import KEPT
from tools.dev import ROOT

EXAMPLE = re.search("```json\n(.*?)```", (ROOT / "docs/packs.md").read_text("utf-8"), re.DOTALL)


def kept(visitor):
    return visitor.app.store.read(KEPT).entries


def imported(visitor, text):
    return visitor.at("#/import").choose_file(text.encode()).press("Import")
