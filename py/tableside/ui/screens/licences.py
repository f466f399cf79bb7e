"""Show the licences as a screen, since an installed app has no way back from a plain file."""

import re

import htpy as h

from ..runtime import Scene
from ..widgets import link


def screen(scene: Scene) -> h.Node:
    """Draw each licence, folded under its name."""
    text = scene.page.licences()
    parts = re.split(r"^===== (.+) =====$", text or "", flags=re.MULTILINE)
    notices = [
        h.details[h.summary[name], h.pre[notice.strip()]]
        for name, notice in zip(parts[1::2], parts[2::2], strict=True)
    ]
    missing = "Loading…" if text is None else "They did not load. Check the connection, and reload."
    return h.div(".narrow")[
        h.header(".title")[h.h1["Licences"], link("Back to Settings", "#/settings")],
        h.div(".panel.licences")[notices or h.p[missing]],
    ]
