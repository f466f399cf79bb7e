"""Preview the rewards that have come for this device's characters."""

from collections.abc import Sequence

import htpy as h

from tableside.core.character import Character
from tableside.core.copies import Reward
from tableside.core.words import listed, plural
from tableside.transfer.rewards.deliveries import Delivered, Delivery, Letter, deliver, described

from ...runtime import Scene, Typed
from ...widgets import Tick, panel


def _tick(typed: Typed, to: str, reward: Reward) -> Tick:
    return Tick(typed, described(reward), default=True, name=f"reward {to} {reward.id}")


def delivery(
    scene: Scene, letters: Sequence[Letter], arriving: Sequence[Character] = ()
) -> Delivery:
    """Work out what the rewards would do, without those unticked as done by hand."""
    rewards = ((letter.to, reward) for letter in letters for reward in letter.slips)
    by_hand = {
        (to, reward.id) for to, reward in rewards if not _tick(scene.typed, to, reward).value
    }
    return deliver(scene.store, letters, by_hand, arriving)


def preview(scene: Scene, planned: Delivery) -> h.Node:
    """Draw each character's rewards."""
    owners = planned.party.among(dict.fromkeys(line.to for line in planned.lines))
    return [
        [
            panel(
                f"For {owner.name}",
                h.ul(".rewards")[
                    [_line(scene, line) for line in planned.lines if line.to == owner.id]
                ],
                style=owner.game,
            )
            for owner in owners
        ],
        any(line.reward.kind != "note" for line in planned.lines)
        and h.p(".hint")["Untick anything that you have already done by hand."],
        bool(planned.known) and h.p[f"{plural(planned.known, 'reward')} had been taken already."],
        _others(scene, planned),
    ]


def _line(scene: Scene, line: Delivered) -> h.Element:
    """Draw a reward, with what it would do or why it cannot be taken."""
    if line.reward.kind == "note":
        hint = "It is from an older Tableside, and changes nothing by itself."
        return h.li[h.b[described(line.reward)], h.p(".hint")[hint]]
    tick = _tick(scene.typed, line.to, line.reward)
    if line.refusal:
        said = h.p(".refusal")[f"{line.refusal} It will go on waiting, unless you untick it."]
    else:
        said = h.p[line.told if tick.value else "Done by hand, so nothing changes."]
    return h.li[tick, said]


def _others(scene: Scene, planned: Delivery) -> h.Node:
    """Say which rewards are for another device."""
    if not planned.others:
        return None
    found = (scene.store.find(letter.to) for letter in planned.others)
    copies = [c.name for c in found if isinstance(c, Character) and c.copy]
    names = listed(letter.name or "someone" for letter in planned.others[:12])
    return [
        h.p[f"The rewards for {names} are for another device."],
        bool(copies)
        and h.p(".hint")[
            f"This device has only a copy of {listed(copies)}. If you play them here, "
            "say so under ⋯ on their sheet, and scan again."
        ],
    ]
