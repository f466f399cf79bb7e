"""Sharing and importing as the app does them, for tests that need no screen."""

from dataclasses import replace

from tableside.core.character import Outcome
from tableside.transfer import backup, share_codes
from tableside.ui.runtime.scene import Scene, Session
from tableside.ui.screens.imports import offer
from tests.support import MemoryDevice, store_on


def take_in(store, sent, clashes="", route="#/import", typed=()):
    """Accepts the preview of a backup, its bytes or a code, and returns what the app then says.

    Every default stands, unless `clashes` is "replace", "both" or "skip", as by "Replace all".
    """
    if not isinstance(sent, backup.Backup):
        sent = (
            share_codes.read_pasted(sent) if isinstance(sent, str) else share_codes.read_file(sent)
        )
    session = Session()
    session.route = route
    scene = Scene(store, None, session, {"every clash": clashes, **dict(typed)})
    return offer.of(scene, sent).save(store)


def share(store, id):
    """The code that Share shows."""
    share_codes.count_share(store, id)
    return share_codes.encode_character(store, id, store.now())


def code_of(character, *companions):
    """The code that Share shows on a device that has only these."""
    store = store_on(MemoryDevice())
    character = replace(character, id=character.id or "sent")
    store.save("", [Outcome(c, "") for c in (character, *companions)])
    return share(store, character.id)
