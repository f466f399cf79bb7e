"""What has left this device, and so cannot be undone: versions shared, and rewards shown."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Self

from tableside.core.character import Character
from tableside.core.copies import Reward, latest
from tableside.core.limits import Between, Checked

_MOST_UNSHOWN = 1000


@dataclass(frozen=True, kw_only=True)
class Outbox(Checked):
    versions: Annotated[Mapping[str, int], Between(0, 1_000_000)] = field(default_factory=dict)
    """How often each of this device's characters has been shared."""
    unshown: tuple[str, ...] = ()
    """The rewards that no one else can have. It is safe to forget one, which is then reversed."""
    turned: Mapping[str, tuple[Reward, ...]] = field(default_factory=dict)
    """For each copy, the rewards that were undone or redone after they had been shown."""

    def version_of(self, character: Character) -> int:
        shared = 0 if character.copy else self.versions.get(character.id, 0)
        return max(character.version, shared)

    def sharing(self, characters: Iterable[Character]) -> Self:
        counts = {c.id: self.version_of(c) + 1 for c in characters if not c.copy}
        return replace(self, versions={**self.versions, **counts})

    def making(self, ids: Iterable[str]) -> Self:
        return replace(self, unshown=(*self.unshown, *ids)[-_MOST_UNSHOWN:])

    def showing(self, characters: Iterable[Character]) -> Self:
        shown = {reward.id for c in characters if c.copy for reward in c.copy.waiting}
        return replace(self, unshown=tuple(id for id in self.unshown if id not in shown))

    def turning(self, id: str, rewards: Iterable[Reward]) -> Self:
        turned = latest((*self.turned.get(id, ()), *rewards))
        return replace(self, turned={**self.turned, id: (*turned.values(),)})
