"""Turn what has come in into a preview, and the one tap that takes it."""

from collections.abc import Callable, Sequence
from copy import copy
from functools import partial
from typing import NamedTuple

import htpy as h

from tableside.commit import imports
from tableside.core.character import Character
from tableside.core.words import listed, plural
from tableside.transfer.backup import REWARDS, Backup
from tableside.transfer.imports.plans import Plan
from tableside.transfer.rewards.deliveries import Letter
from tableside.transfer.store import SharingStore

from ...runtime import Scene
from . import preview, reward_preview

NOTHING = "There is nothing new to import."


class Offer(NamedTuple):
    """Hold a preview, the words on its button, and the function that saves it."""

    draw: Callable[[], h.Node]
    verb: str
    """The words on its button, or "" if it would change nothing."""
    save: Callable[[SharingStore], str]
    route: str = "#/"
    """Where its result can be seen."""


def of(scene: Scene, incoming: Backup) -> Offer:
    """Return the offer for what has come in. Scanned at a trial fight, it still goes outside it."""
    scene = copy(scene)
    scene.store = scene.store.outside_trial()
    offer = _of_all(scene, incoming)
    return offer._replace(save=lambda store: offer.save(store.outside_trial()))


def _of_all(scene: Scene, incoming: Backup) -> Offer:
    """Return the offer for rewards, anything else, or both."""
    letters = incoming.device.get(REWARDS)
    rest = incoming._replace(device={k: v for k, v in incoming.device.items() if k != REWARDS})
    if letters is not None and not (rest.characters or rest.device):
        return _of_rewards(scene, letters)
    plan = preview.plan(scene, rest)
    first = _of_plan(scene, rest, plan)
    if letters is None:
        return first
    then = _of_rewards(scene, letters, plan.imported)

    def save(store: SharingStore) -> str:
        # The rewards are weighed again, against the characters and the table as they now are.
        told = [first.save(store)] if first.verb else []
        told += [_of_rewards(scene, letters).save(store)] if then.verb else []
        return " ".join(told) or NOTHING

    verb = f"{first.verb} and {then.verb.lower()}" if first.verb and then.verb else ""
    return Offer(lambda: [then.draw(), first.draw()], verb or first.verb or then.verb, save)


def _of_rewards(
    scene: Scene, letters: Sequence[Letter], arriving: Sequence[Character] = ()
) -> Offer:
    """Return the offer to take rewards."""
    delivery = reward_preview.delivery(scene, letters, arriving)
    owners = {line.to for line in delivery.lines}
    return Offer(
        lambda: reward_preview.preview(scene, delivery),
        f"Take {plural(len(delivery.settled), 'reward')}" if delivery.settled else "",
        partial(imports.save_delivery, delivery),
        f"#/character/{min(owners)}" if len(owners) == 1 else "#/",
    )


def _of_plan(scene: Scene, incoming: Backup, plan: Plan) -> Offer:
    """Return the offer to import characters, packs and the rest of a backup."""
    heroes = [character.name for character in plan.imported if not character.owner]
    whom = heroes[0] if len(heroes) == 1 else plan.brings
    verb = f"Update {whom}" if plan.only_updates else f"Import {plan.brings}"
    verb = f"Seat {listed(plan.only_seats)}" if plan.only_seats else verb
    is_a_pack = not incoming.characters and all(key.startswith("pack:") for key in incoming.device)
    return Offer(
        lambda: preview.preview(scene, incoming, plan),
        verb if plan.brings else "",
        partial(imports.save_plan, plan),
        "#/library" if is_a_pack and incoming.device else "#/",
    )
