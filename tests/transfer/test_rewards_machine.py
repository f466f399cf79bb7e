"""Two GMs and two players share, give, undo and scan in any order, by clocks that are all wrong."""

import random
from collections import Counter
from dataclasses import replace
from itertools import count

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from tableside.commit.step import commit
from tableside.core import items, keyed
from tableside.core.character import Outcome
from tableside.lima import gear, ledger, pools
from tableside.lima.character import Item
from tableside.storage.device import Storage
from tableside.transfer import backup, share_codes
from tableside.transfer.rewards.deliveries import waiting
from tableside.transfer.store import SharingStore
from tests.importing import share, take_in
from tests.support import MemoryDevice, adventurer, new_id

PLAYERS, GMS, START = ("ann", "bo"), ("gm", "deputy"), 5000
player, gm, pick = st.sampled_from(PLAYERS), st.sampled_from(GMS), st.integers(0, 99)
anyone = st.sampled_from([*PLAYERS, *GMS])


class Evening(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.clock, self.deeds = random.Random(1), count()
        self.disks = {name: MemoryDevice() for name in (*GMS, *PLAYERS)}
        self.devices, self.shares, self.codes, self.files = {}, [], [], []
        # What each GM's steps of undo meant to give, by (player, "SP" or the name of an item).
        self.meant = {name: {"done": [], "undone": []} for name in GMS}
        for name in self.disks:
            self.reload(name)
        for id in PLAYERS:
            commit(self.devices[id], Outcome(adventurer(START, id=id, name=id), "Made."))
            self.share(id)
            for name in GMS:
                take_in(self.devices[name], self.shares[-1])
        for device in self.devices.values():
            device.storage.write(device.history.clear())

    def now(self):
        return self.clock.randint(1, 2**32)

    def noting(self, name, act, gifts=()):
        history = self.devices[name].history
        before = history.ids("done")
        act(self.devices[name])
        if name in GMS and history.ids("done") != before:
            self.meant[name] = {"done": [*self.meant[name]["done"], dict(gifts)], "undone": []}

    def does(self, name, id, action, **gifts):
        meant = {(id, what): amount for what, amount in gifts.items()}
        self.noting(name, lambda device: commit(device, action(device.character(id))), meant)

    @rule(name=anyone)
    def reload(self, name):
        self.devices[name] = SharingStore(Storage(self.disks[name]), self.now, new_id)

    @rule(name=gm, id=player, amount=st.integers(1, 30))
    def gm_awards(self, name, id, amount):
        self.does(
            name, id, lambda c: ledger.award(c, amount, f"deed {next(self.deeds)}"), SP=amount
        )

    @rule(name=gm, id=player, by=st.sampled_from([-20, -1, 7]))
    def gm_corrects_sp(self, name, id, by):
        self.does(name, id, lambda c: ledger.correct_sp(c, c.sp + by, "a typo"), SP=by)

    @rule(name=gm, id=player, quantity=st.integers(2, 3), corrected=st.booleans())
    def gm_gives(self, name, id, quantity, corrected):
        item = Item(name=f"Gem{next(self.deeds)}", quantity=quantity)
        self.does(name, id, lambda c: gear.put_item(c, item), **{item.name: quantity})
        if corrected:
            key = keyed.named(self.devices[name].character(id).items, item.name).key
            self.does(name, id, lambda c: items.count(c, key, -1), **{item.name: -1})

    @rule(name=gm | st.none(), id=player)
    def hit(self, name, id):
        self.does(name or id, id, lambda c: pools.lose_hp(c, 1))

    @rule(name=gm, id=player)
    def gm_edits(self, name, id):
        self.does(name, id, lambda c: Outcome(replace(c, notes=str(self.now())), "Noted."))

    @rule(id=player)
    def share(self, id):
        self.shares.append(share(self.devices[id], id))

    @rule(name=gm, index=pick, clashes=st.sampled_from(["", "replace"]))
    def gm_scans(self, name, index, clashes=""):
        code = self.shares[index % len(self.shares)]
        self.noting(name, lambda device: take_in(device, code, clashes))

    @rule(name=gm, only=st.none() | player, is_scanned=st.booleans())
    def gm_shows(self, name, only, is_scanned):
        copies = [c for c in self.devices[name].characters() if only in (None, c.id)]
        self.devices[name].update_outbox(lambda outbox: outbox.with_shown(copies))
        self.codes.append(share_codes.encode_backup(backup.of_rewards(waiting(copies))))
        for id in PLAYERS * is_scanned:
            self.player_scans(id, -1)

    @precondition(lambda self: self.codes)
    @rule(id=player, index=pick)
    def player_scans(self, id, index):
        take_in(self.devices[id], self.codes[index % len(self.codes)])

    @rule(name=anyone, piles=st.lists(st.sampled_from(["done", "undone"]), min_size=1, max_size=3))
    def travels(self, name, piles):
        for pile in piles:
            if self.devices[name].history.top(pile):
                self.devices[name].travel(pile)
                if meant := self.meant.get(name):
                    meant["undone" if pile == "done" else "done"].append(meant[pile].pop())

    @rule(name=gm, id=player, redone=st.booleans())
    def gm_regrets_an_award_that_was_taken(self, name, id, redone):
        self.gm_awards(name, id, 99)
        self.gm_shows(name, id, True)
        self.travels(name, ["done", *["undone"] * redone])

    @rule(name=anyone)
    def backs_up(self, name):
        self.files.append((name, backup.write(backup.of_everything(self.devices[name]))))

    @precondition(lambda self: self.files)
    @rule(index=pick, on_a_new_phone=st.booleans())
    def restores(self, index, on_a_new_phone):
        name, text = self.files[index % len(self.files)]
        if on_a_new_phone and name in PLAYERS:
            self.disks[name] = MemoryDevice()
            self.reload(name)
            take_in(self.devices[name], text)
            self.devices[name].storage.write(self.devices[name].history.clear())
        else:
            self.noting(name, lambda device: take_in(device, text, "replace"))

    @invariant()
    def each_gm_has_one_copy_of_each_and_each_player_owns_theirs(self):
        for name, device in self.devices.items():
            found = [(c.id, bool(c.copy)) for c in device.characters()]
            assert found == ([(id, True) for id in PLAYERS] if name in GMS else [(name, False)])

    def teardown(self):
        """One last exchange leaves each player with just what the GMs meant, and none waiting."""
        for name in GMS * 2:
            for id in PLAYERS:
                self.share(id)
                self.gm_scans(name, -1, "replace")
            self.gm_shows(name, None, True)
        meant, found = Counter(), Counter()
        for step in (step for name in GMS for step in self.meant[name]["done"]):
            meant.update(step)
        for id in PLAYERS:
            character = self.devices[id].character(id)
            found[id, "SP"] = character.sp - START
            found.update({(id, item.name): item.quantity for item in character.items})
        assert found == meant
        assert [waiting(self.devices[name].characters()) for name in GMS] == [[], []]


TestEvening = Evening.TestCase
TestEvening.settings = settings(max_examples=25, stateful_step_count=40)
