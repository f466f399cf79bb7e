"""Undo and redo. A step stores the edits that reverse an action, so no dice are rerolled."""

import json
import zlib
from collections.abc import Iterator, Mapping
from typing import Any, Literal, NamedTuple

from tableside.core.refusal import Refusal

from . import log, pack_index, patches, typing_runs
from .device import Storage, Writes
from .documents import OUTBOX, SETTINGS, TRAY
from .json_input import write_json

DEPTH = 100

_LOOSE = (SETTINGS.key, TRAY.key, OUTBOX.key)
"""These change between steps, so a step that discards one cannot count on what it will find."""

Pile = Literal["done", "undone"]


class Step(NamedTuple):
    """Hold one action that can be undone or redone."""

    id: str
    label: str
    at: int
    ways: dict[str, Any]
    """For each key: a checksum of this side, then the other side as edits, text or None."""
    logs: list[str]
    run: str = ""
    """Steps of one run, such as typing a note, merge into one."""
    held: Mapping[str, str] = {}
    """For each log that an import added to: the lines that are only on the other side."""


class History:
    """Work out writes for the caller to make, so a step is saved with what it changes."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._run: typing_runs.Run | None = None
        self._about: dict[str, set[str]] = {}

    def ids(self, pile: Pile) -> list[str]:
        """Return the ids of a pile's steps, with the top one last."""
        return (self._storage.get(pile) or "").split()

    def top(self, pile: Pile) -> Step | None:
        """Return the step that would be undone or redone next, or None."""
        ids = self.ids(pile)
        return self._step(ids[-1]) if ids else None

    def steps(self, pile: Pile) -> Iterator[Step]:
        """Yield a pile's steps from the top down, reading each only when it is asked for."""
        return filter(None, map(self._step, reversed(self.ids(pile))))

    def record(self, step: Step, changes: Writes) -> Writes:
        """Return the writes that save `changes` and make them undoable as `step`."""
        done, before = self.ids("done"), {key: self._storage.get(key) for key in changes}
        adds, fullest = bool(step.run) and typing_runs.adds(before, changes), before
        steps: Writes = {}
        if self._run and (top := self._continued(step, changes)):
            before, fullest = self._other_side(top), self._run.fullest
            if fullest != before and typing_runs.deletes_much(fullest, changes):
                # The last step ends where the deleting began, so that undo returns all of it.
                steps, before = _written(top, fullest, before), fullest
            else:
                step = step._replace(id=done.pop())
        self._run = typing_runs.Run(step.id, changes if adds else fullest) if step.run else None
        if step.run and before == changes and not step.logs:
            steps[f"step:{step.id}"] = None
        else:
            done.append(step.id)
            steps |= _written(step, changes, before)
        kept = [id for id in done[-DEPTH:] if id != step.id]
        forgotten = self._forget([*done[:-DEPTH], *self.ids("undone")], kept, changes)
        return forgotten | changes | {"done": " ".join(done[-DEPTH:]), "undone": None} | steps

    def _continued(self, step: Step, changes: Writes) -> Step | None:
        """Return the last step, if `step` carries straight on from it."""
        top = self.top("done") if step.run else None
        if not (top and self._run and (top.id, top.run) == (self._run.step, step.run)):
            return None
        unbroken = abs(step.at - top.at) <= typing_runs.PAUSE and top.ways.keys() == changes.keys()
        return top if unbroken and self._fits(top) else None

    def travel(self, pile: Pile) -> tuple[Step, Writes]:
        """Return a pile's top step, and the writes that undo ("done") or redo ("undone") it."""
        step = self.top(pile)
        if step is None:
            raise Refusal(f"There is nothing to {'undo' if pile == 'done' else 'redo'}.")
        if not self._fits(step):
            raise Refusal("That save was changed outside Tableside, so this step cannot be taken.")
        self._run = None
        changes, held = self._other_side(step), {}
        before = {key: self._storage.get(key) for key in changes}
        swap = log.taken_out if pile == "done" else log.brought_in
        logs: Writes = {}
        for id, lines in step.held.items():
            text, held[id] = swap(self._storage.get(f"log:{id}"), lines, step.id)
            logs[f"log:{id}"] = text or None
        other: Pile = "undone" if pile == "done" else "done"
        piles: Writes = {
            pile: " ".join(self.ids(pile)[:-1]),
            other: " ".join([*self.ids(other), step.id]),
        }
        return step, {
            **changes,
            **logs,
            **_written(step._replace(held=held), changes, before),
            **piles,
        }

    def clear(self) -> Writes:
        """Return the writes that forget every step."""
        ids = [*self.ids("done"), *self.ids("undone")]
        return self._forget(ids, [], {}) | {"done": None, "undone": None}

    def ways_to_make_room(self) -> Iterator[Writes]:
        """Yield writes that make room, each forgetting more of the oldest steps than the last.

        The latest goes last, and not at all if only it can bring a character back.
        """
        done, undone = self.ids("done"), self.ids("undone")
        ids = [*done, *undone]
        latest = self._step(ids[-1]) if ids else None
        most = len(ids) - bool(latest and any(map(_is_character, _absent(latest))))
        counts = {*(2**power for power in range(DEPTH.bit_length())), len(ids) - 1, len(ids)}
        for count in sorted(count for count in counts if 0 < count <= most):
            left = {"done": done[count:], "undone": undone[max(0, count - len(done)) :]}
            piles = {pile: " ".join(ids) or None for pile, ids in left.items()}
            yield self._forget(ids[:count], ids[count:], {}) | piles

    def _forget(self, ids: list[str], kept: list[str], changes: Writes) -> Writes:
        """Drop steps, and the log of any character whom no step can now bring back."""
        gone = {
            key
            for step in filter(None, map(self._step, ids))
            for key in filter(_is_character, _absent(step))
            if key not in changes and self._storage.get(key) is None
        }
        if gone:
            # Whom a step is about never changes, and reading them all again would double a tap.
            known = self._about
            self._about = {id: known[id] if id in known else self._whose(id) for id in kept}
            gone = gone.difference(*self._about.values())
        logs = [key.replace("character:", "log:") for key in gone]
        return dict.fromkeys([*logs, *(f"step:{id}" for id in ids)])

    def _whose(self, id: str) -> set[str]:
        step = self._step(id)
        return set(filter(_is_character, step.ways if step else ()))

    def _step(self, id: str) -> Step | None:
        try:
            return Step(*json.loads(self._storage.get(f"step:{id}") or ""))
        except (ValueError, TypeError):
            return None

    def _fits(self, step: Step) -> bool:
        return all(
            _checksum(self._this_side(key, checksum)) == checksum
            for key, (checksum, other) in step.ways.items()
            if key not in _LOOSE or isinstance(other, list)
        )

    def _this_side(self, key: str, checksum: int | None) -> str | None:
        """Return what is stored, joined up again for a step that was made on a whole pack."""
        text = self._storage.get(key)
        if pack_index.is_pack(key) and _checksum(text) != checksum:
            return pack_index.joined(self._storage, key)
        return text

    def _other_side(self, step: Step) -> Writes:
        sides: Writes = {}
        for key, (checksum, other) in step.ways.items():
            here = self._this_side(key, checksum)
            if isinstance(other, list):
                document = json.loads(here or "")
                patches.apply(document, other)
                other = write_json(document)
            is_joined = here != self._storage.get(key)
            sides |= pack_index.split(self._storage, key, other) if is_joined else {key: other}
        return sides


def _absent(step: Step) -> list[str]:
    """Return the keys that hold nothing on this side of the step."""
    return [key for key, (checksum, _) in step.ways.items() if checksum is None]


def _is_character(key: str) -> bool:
    return key.startswith("character:")


def _written(step: Step, here: Writes, there: Writes) -> Writes:
    ways = {key: _way(key, here[key], there[key]) for key in here}
    return {f"step:{step.id}": write_json(step._replace(ways=ways))}


def _way(key: str, here: str | None, there: str | None) -> list[Any]:
    if here is None or there is None or key in _LOOSE:
        return [_checksum(here), there]
    return [_checksum(here), list(patches.between(json.loads(here), json.loads(there)))]


def _checksum(text: str | None) -> int | None:
    return None if text is None else zlib.crc32(text.encode(errors="replace"))
