"""Undo and redo. A step holds the way to the other side of an action, so no dice are rerolled."""

import json
import zlib
from typing import Any, Literal, NamedTuple

from tableside.core.refusal import Refusal

from . import patches
from .reading import write_json
from .storage import Storage, Writes

DEPTH = 100

Pile = Literal["done", "undone"]


class Step(NamedTuple):
    id: str
    label: str
    at: int
    ways: dict[str, Any]
    """For each key: a checksum of this side, then the other side as edits, text or None."""
    logs: list[str]
    run: str = ""
    """Steps of one run, such as typing a note, merge into one."""


class History:
    """Works out writes for the caller to make, so a step is saved with what it changes."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def ids(self, pile: Pile) -> list[str]:
        return (self._storage.get(pile) or "").split()

    def top(self, pile: Pile) -> Step | None:
        ids = self.ids(pile)
        return self._step(ids[-1]) if ids else None

    def record(self, step: Step, changes: Writes) -> Writes:
        """Makes `changes` undoable, as `step`."""
        done, top = self.ids("done"), self.top("done") if step.run else None
        before = {key: self._storage.get(key) for key in changes}
        if top and top.run == step.run and self._fits(top):
            before |= self._other_side(top)
            step = step._replace(id=done.pop())
        done.append(step.id)
        step = step._replace(ways={key: _way(changes[key], before[key]) for key in changes})
        forgotten = self._forget([*done[:-DEPTH], *self.ids("undone")], done[-DEPTH:-1], changes)
        piles = {"done": " ".join(done[-DEPTH:]), "undone": None}
        return forgotten | changes | piles | {f"step:{step.id}": write_json(step)}

    def travel(self, pile: Pile) -> tuple[Step, Writes]:
        """Undoes the top of "done", or redoes the top of "undone"."""
        step = self.top(pile)
        if step is None:
            raise Refusal(f"There is nothing to {'undo' if pile == 'done' else 'redo'}.")
        if not self._fits(step):
            raise Refusal("That save was changed outside Tableside, so this step cannot be taken.")
        changes = self._other_side(step)
        ways = {key: _way(text, self._storage.get(key)) for key, text in changes.items()}
        other: Pile = "undone" if pile == "done" else "done"
        return step, changes | {
            pile: " ".join(self.ids(pile)[:-1]),
            other: " ".join([*self.ids(other), step.id]),
            f"step:{step.id}": write_json(step._replace(ways=ways)),
        }

    def clear(self) -> Writes:
        ids = [*self.ids("done"), *self.ids("undone")]
        return self._forget(ids, [], {}) | {"done": None, "undone": None}

    def _forget(self, ids: list[str], kept: list[str], changes: Writes) -> Writes:
        """Drops steps, and the log of any character whom no step can now bring back."""
        gone = {
            key
            for step in filter(None, map(self._step, ids))
            for key, (checksum, _) in step.ways.items()
            if checksum is None and key not in changes and self._storage.get(key) is None
        }
        if gone:
            gone -= {key for step in filter(None, map(self._step, kept)) for key in step.ways}
        logs = [key.replace("character:", "log:") for key in gone if key.startswith("character:")]
        return dict.fromkeys([*logs, *(f"step:{id}" for id in ids)])

    def _step(self, id: str) -> Step | None:
        try:
            return Step(*json.loads(self._storage.get(f"step:{id}") or ""))
        except (ValueError, TypeError):
            return None

    def _fits(self, step: Step) -> bool:
        return all(_checksum(self._storage.get(key)) == way[0] for key, way in step.ways.items())

    def _other_side(self, step: Step) -> Writes:
        sides: Writes = {}
        for key, (_, other) in step.ways.items():
            if isinstance(other, list):
                document = json.loads(self._storage.get(key) or "")
                patches.apply(document, other)
                other = write_json(document)
            sides[key] = other
        return sides


def _way(here: str | None, there: str | None) -> list[Any]:
    if here is None or there is None:
        return [_checksum(here), there]
    return [_checksum(here), list(patches.between(json.loads(here), json.loads(there)))]


def _checksum(text: str | None) -> int | None:
    return None if text is None else zlib.crc32(text.encode(errors="replace"))
