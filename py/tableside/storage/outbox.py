"""Record what has left this device, and so cannot be undone: versions and rewards."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Self

from tableside.core.character import Character
from tableside.core.copies import Reward, latest
from tableside.core.limits import Between, Checked

_MOST_UNSHOWN = 1000


@dataclass(frozen=True, kw_only=True)
class Outbox(Checked):
    """Hold the counts of shares, and which rewards are unshown or were undone after showing."""

    versions: Annotated[Mapping[str, int], Between(0, 1_000_000)] = field(default_factory=dict)
    """How often each of this device's characters has been shared."""
    unshown: tuple[str, ...] = ()
    """The rewards that no one else can have. It is safe to forget one, which is then reversed."""
    turned: Mapping[str, tuple[Reward, ...]] = field(default_factory=dict)
    """For each copy, the rewards that were undone or redone after they had been shown."""

    def version_of(self, character: Character) -> int:
        """Return how many times a character's owner is known to have shared them."""
        shared = 0 if character.copy else self.versions.get(character.id, 0)
        return max(character.version, shared)

    def with_shared(self, characters: Iterable[Character]) -> Self:
        """Count one more share of each of these characters whom this device owns."""
        counts = {c.id: self.version_of(c) + 1 for c in characters if not c.copy}
        return replace(self, versions={**self.versions, **counts})

    def with_unshown(self, ids: Iterable[str]) -> Self:
        """Record the rewards with these ids as made but not yet shown."""
        return replace(self, unshown=(*self.unshown, *ids)[-_MOST_UNSHOWN:])

    def with_shown(self, characters: Iterable[Character]) -> Self:
        """Record every reward that waits for these copies as shown."""
        shown = {reward.id for c in characters if c.copy for reward in c.copy.waiting}
        return replace(self, unshown=tuple(id for id in self.unshown if id not in shown))

    def with_turned(self, id: str, rewards: Iterable[Reward]) -> Self:
        """Record rewards of the copy `id` that were undone or redone after being shown."""
        turned = latest((*self.turned.get(id, ()), *rewards))
        return replace(self, turned={**self.turned, id: (*turned.values(),)})
