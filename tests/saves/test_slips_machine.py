"""A GM and three players share, act and scan in any order, with codes lost and repeated."""

import itertools
from collections import Counter
from dataclasses import replace

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from tableside.core.character import Outcome
from tableside.lima import ledger, pools
from tableside.saves import _plan, backup, sharing, slips
from tableside.saves.library import Library
from tableside.saves.storage import Storage
from tableside.table.slips import waiting
from tests.support import MemoryDevice, adventurer, new_id

PLAYERS = ("ann", "bo", "cy")
player, pick = st.sampled_from(PLAYERS), st.integers(0, 99)


class Evening(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.now = itertools.count(1_790_000_000).__next__
        self.disks = {name: MemoryDevice() for name in ("gm", *PLAYERS)}
        self.devices = {}
        self.shares, self.codes, self.files, self.awards = [], [], [], {id: [] for id in PLAYERS}
        self.reload("gm")
        for id in PLAYERS:
            self.reload(id)
            self.devices[id].apply(Outcome(adventurer(id=id, name=id), "Made."))
            self.devices[id].storage.write(self.devices[id].history.clear())
            self.share(id)
            self.gm_scans(len(self.shares) - 1)

    @rule(name=st.sampled_from(["gm", *PLAYERS]))
    def reload(self, name):
        self.devices[name] = Library(Storage(self.disks[name]), self.now, new_id)

    @rule(id=player, amount=st.integers(1, 30))
    def gm_awards(self, id, amount):
        reason, gm = f"deed {self.now()}", self.devices["gm"]
        gm.apply(ledger.award(gm.character(id), amount, reason))
        self.awards[id].append((amount, reason))

    @rule(id=player)
    def gm_awards_by_mistake(self, id):
        gm = self.devices["gm"]
        gm.apply(ledger.award(gm.character(id), 99, "a mistake"))
        gm.travel("done")

    @rule(id=player, on=st.sampled_from(["gm", "own"]), heals=st.booleans())
    def hit_or_heal(self, id, on, heals):
        device = self.devices[id if on == "own" else on]
        character = device.character(id)
        if heals and (character.damage or character.copy):
            device.apply(pools.heal(character, 4))
        else:
            device.apply(pools.take_hit(character, {"fire": 5}))

    @rule(id=player)
    def gm_edits(self, id):
        gm = self.devices["gm"]
        gm.apply(Outcome(replace(gm.character(id), notes=str(self.now())), "Noted."))

    @rule(id=player)
    def share(self, id):
        self.shares.append(sharing.encode_dated(self.devices[id].character(id), [], self.now()))

    @rule(index=pick)
    def gm_scans(self, index):
        sent, gm = sharing.decode(self.shares[index % len(self.shares)]), self.devices["gm"]
        _plan.make(gm, sent.characters, sent.device, lambda _, usual: usual or "replace").save(gm)

    @rule(only=st.none() | player)
    def gm_shows(self, only=None):
        letters = waiting(c for c in self.devices["gm"].characters() if only in (None, c.id))
        self.codes.append(sharing.encode_backup(backup.of_slips(letters)))

    @precondition(lambda self: self.codes)
    @rule(id=player, index=pick)
    def player_scans(self, id, index):
        letters = sharing.decode(self.codes[index % len(self.codes)]).device[backup.SLIPS]
        slips.deliver(self.devices[id], letters).save(self.devices[id])

    @rule(id=player, pile=st.sampled_from(["done", "undone"]))
    def player_travels(self, id, pile):
        if self.devices[id].history.top(pile):
            self.devices[id].travel(pile)

    @rule(id=player)
    def player_backs_up(self, id):
        self.files.append((id, backup.write(backup.of_everything(self.devices[id]))))

    @precondition(lambda self: self.files)
    @rule(index=pick)
    def player_restores(self, index):
        id, text = self.files[index % len(self.files)]
        backup.restore(self.devices[id], backup.read(text.encode()))

    def earned(self, id):
        lines = self.devices[id].character(id).ledger
        return Counter((line.amount, line.reason) for line in lines if line.is_award)

    @invariant()
    def no_award_is_taken_twice_or_made_up(self):
        for id in PLAYERS:
            assert self.earned(id) <= Counter(self.awards[id])

    @invariant()
    def the_gm_has_one_copy_of_each(self):
        assert [(c.id, bool(c.copy)) for c in self.devices["gm"].characters()] == [
            (id, True) for id in PLAYERS
        ]

    def teardown(self):
        """One last exchange leaves every award in its ledger, and none waiting."""
        for _ in range(2):
            for id in PLAYERS:
                self.share(id)
                self.gm_scans(-1)
            self.gm_shows()
            for id in PLAYERS:
                self.player_scans(id, -1)
        for id in PLAYERS:
            assert self.earned(id) == Counter(self.awards[id])
            assert all(s.kind != "award" for s in self.devices["gm"].character(id).copy.waiting)


TestEvening = Evening.TestCase
TestEvening.settings = settings(max_examples=25, stateful_step_count=40)
