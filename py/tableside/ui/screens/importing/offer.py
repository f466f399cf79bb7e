"""What has come in, as a preview and the one tap that takes it."""

from collections.abc import Callable
from typing import NamedTuple

import htpy as h

from tableside.core.words import plural
from tableside.saves.backup import SLIPS, Backup
from tableside.saves.library import Library

from ...runtime import Scene
from . import preview, slips

NOTHING = "There is nothing new to import."


class Offer(NamedTuple):
    draw: Callable[[], h.Node]
    verb: str
    """The words on its button, or "" if it would change nothing."""
    save: Callable[[Library], str]
    route: str = "#/"
    """Where its result can be seen."""


def of(scene: Scene, incoming: Backup) -> Offer:
    if SLIPS in incoming.device and not incoming.characters:
        delivery = slips.delivery(scene, incoming.device[SLIPS])
        owners = {line.to for line in delivery.lines}
        return Offer(
            lambda: slips.preview(scene, delivery),
            f"Take {plural(len(delivery.settled), 'slip')}" if delivery.settled else "",
            delivery.save,
            f"#/character/{min(owners)}" if len(owners) == 1 else "#/",
        )
    plan = preview.plan(scene, incoming)
    verb = f"Update {plan.imported[0].name}" if plan.only_updates else f"Import {plan.brings}"
    is_a_pack = not incoming.characters and all(key.startswith("pack:") for key in incoming.device)
    return Offer(
        lambda: preview.preview(scene, incoming, plan),
        verb if plan.brings else "",
        plan.save,
        "#/library" if is_a_pack and incoming.device else "#/",
    )
