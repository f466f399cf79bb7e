"""Define what a view can see, and what a handler can do."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from tableside import dice
from tableside.commit import step
from tableside.commit.step import Committed
from tableside.core.character import C, Character, Outcome
from tableside.core.refusal import Refusal
from tableside.core.results import thrown_for, working_of
from tableside.storage.documents import CAMPAIGNS, Slot
from tableside.table.campaigns import Trial
from tableside.transfer.store import SharingStore

from .controls import Control
from .page import Page

if TYPE_CHECKING:
    from tableside.commit import evenings
    from tableside.transfer.backup import Backup

Typed = Mapping[str, str]
"""What the player has typed, ticked and tapped, by field. A field left alone is not in it."""


LASTING = "lasting "
"""Starts the name of a screen's field that is kept while another screen is shown."""

Cue = Literal["roll", "spared"]
"""Something that has just happened, which static/js/feel.js makes felt."""


class Toast(NamedTuple):
    """Hold one line of news, and the tone in which it is shown."""

    text: str
    tone: Literal["news", "refusal", "quiet"] = "news"  # quiet is for screen readers only


class DiceWanted(NamedTuple):
    """Hold a tap that is waiting for the faces of real dice."""

    control: Control
    typed: Typed
    faces: list[int]
    number: int
    sides: int
    whose: str
    purpose: str


class File(NamedTuple):
    """Hold a file that the player chose."""

    size: int
    data: bytes
    """Empty if the file was too big to read."""


class Worked(NamedTuple):
    """Hold what a chore last drew, and what that was made from."""

    key: object
    html: str
    is_done: bool = False


class Session:
    """Hold what is on screen but in no save."""

    def __init__(self) -> None:
        self.route = ""
        self.fields: dict[str, str] = {}
        self.dialog: Control | None = None
        self.dialog_fields: dict[str, str] = {}
        self.behind: tuple[Control | None, dict[str, str]] = None, {}
        """The dialog that a `@detour` returns to, with what was typed in it."""
        self.question: DiceWanted | None = None
        self.answer: dict[str, str] = {}
        self.toast = Toast("")
        self.refusal = ""
        self.committed: Committed | None = None
        """What the tap in hand has saved, until the app has followed it up."""
        self.cue: Cue | None = None
        self.cues_given = 0
        self.result_is_away = False
        self.crash = ""
        self.reported: set[str] = set()
        self.incoming: Backup | None = None
        self.chores: dict[str, Iterator[str]] = {}
        """Work that views have left for between taps, by the id of the element that it fills.

        Each gives "" at a pause, or else that element's HTML. Every draw starts them afresh.
        """
        self.worked: dict[str, Worked] = {}
        self.room_noted = 0.0
        """How full storage was when the player put its notice away."""

    @property
    def front(self) -> dict[str, str]:
        """Return the fields of whatever is in front: a question, a dialog or the screen."""
        return self.answer if self.question else self.dialog_fields if self.dialog else self.fields

    def close_dialog(self) -> None:
        """Close the dialog and forget what was typed in it. Any that waits behind it returns."""
        self.dialog, self.dialog_fields = self.behind if self.dialog else (None, {})
        self.behind = None, {}

    def ask(self, question: DiceWanted) -> None:
        """Ask for the faces of real dice, in front of everything else."""
        self.question, self.answer = question, {}

    def feel(self, cue: Cue) -> None:
        """Give static/js/feel.js a cue to play."""
        self.cue, self.cues_given = cue, self.cues_given + 1
        if cue == "roll":
            self.result_is_away = False

    def report_fault(self, source: str = "") -> None:
        """Show the exception being handled. A `source` reports once, so it can be dismissed."""
        import traceback  # costs start-up time

        if not source or source not in self.reported:
            self.reported.add(source)
            self.crash = f"{self.route[:80]}\n{traceback.format_exc()}"


class Scene:
    """Give a view all that it can read: the saves, the page, the session and what is typed."""

    def __init__(
        self, store: SharingStore, page: Page, session: Session, typed: Typed, who: str = ""
    ) -> None:
        self.store = store
        self.page = page
        self.session = session
        self.typed = typed
        self.who = who or (self.segment(1) if self.segment(0) == "character" else "")
        """The character that the control names, or else the one whose sheet is open."""
        if (trial := store.read(CAMPAIGNS).trial) and self._shows(trial):
            self.store = store.within(trial.id)

    def _shows(self, trial: Trial) -> bool:
        """Tell whether this screen is a trial fight's: the table, or the sheet of someone in it.

        Every other screen sees the player's own campaign, so whatever is made there is theirs.
        """
        if self.segment(0) == "character":
            return self.segment(1) in trial.members
        return self.segment(0) == "table"

    def segment(self, index: int) -> str:
        """Return one part of the route: 0 is "character" in #/character/<id>."""
        parts = self.session.route.removeprefix("#").removeprefix("/").split("/")
        return parts[index] if index < len(parts) else ""

    def character(self, kind: type[C], id: str = "") -> C:
        """Return the character with that id, or else `who`. Refuse one of another game."""
        character = self.store.character(id or self.who)
        if not isinstance(character, kind):
            raise Refusal(f"{character.name} belongs to another game.")
        return character


class Tap(Scene):
    """Give a handler a scene, dice, and the means to save and to say things.

    A handler saves once, after its last die, so that a refusal or a replay changes nothing.
    """

    dice: dice.Roller
    file: File | None = None
    has_thrown = False
    has_opened = False

    def commit(
        self,
        change: step.Change = None,
        told: str | None = None,
        *,
        values: Iterable[tuple[Slot[Any], object]] = (),
        delete: Sequence[str] = (),
        discard: Sequence[str] = (),
        tonight: "evenings.Change | None" = None,
        is_closing: bool = False,
        run: str = "",
        quietly: bool = False,
    ) -> Committed:
        """Save a change through `step.commit`, and announce it.

        `quietly` leaves the news to screen readers on a sheet, which shows it anyway.
        """
        self.done_rolling()
        done = self.session.committed = step.commit(
            self.store,
            change,
            told,
            values=values,
            delete=delete,
            discard=discard,
            tonight=tonight,
            is_closing=is_closing,
            run=run,
        )
        self.say("" if run else done.news)
        if quietly and self.segment(0) == "character" and not done.to_tell:
            self.hide_toast()
        self.page.ask_to_persist()
        return done

    def identified(self, outcome: Outcome[C]) -> Outcome[C]:
        """Return the outcome with a new id on its character."""
        return outcome.with_character(replace(outcome.character, id=self.store.new_id()))

    def create(self, outcome: Outcome[Character]) -> None:
        """Save a new character, and open their sheet."""
        outcome = self.identified(outcome)
        self.commit(outcome)
        self.hide_toast()
        self.page.go(f"#/character/{outcome.character.id}")

    def by_amount(
        self, rule: Callable[[C, int], Outcome[C]], character: C, amount: str
    ) -> Outcome[C]:
        """Run a rule on an amount, rolling any dice in it."""
        roll = dice.roll(amount, thrown_for(amount, self.dice))
        return rule(character, roll.total).also(working_of([roll]))

    def done_rolling(self) -> None:
        """Refuse if the player gave more faces than the roll took."""
        if isinstance(self.dice, dice.Given) and self.dice.unused:
            raise Refusal(f"That is {len(self.dice.unused)} more than this roll takes.")

    def say(self, text: str) -> None:
        """Show news in a toast."""
        self.session.toast = Toast(text)

    def warn(self, text: str) -> None:
        """Show a toast in the tone of a refusal."""
        self.session.toast = Toast(text, "refusal")

    def hide_toast(self) -> None:
        """Leave the news to screen readers, where the screen already shows it."""
        self.session.toast = Toast(self.session.toast.text, "quiet")

    def forget(self, *names: str) -> None:
        """Put fields of the screen back to their defaults."""
        for name in names:
            self.session.fields.pop(name, None)

    def open(self, control: Control, **typed: str) -> None:
        """Open a dialog, with any of its fields already `typed`."""
        self.session.dialog = control.about(control.who or self.who)
        self.session.dialog_fields, self.has_opened = typed, True
        self.session.behind = None, {}

    def close(self) -> None:
        """Close the dialog, and forget what was typed in it."""
        self.session.close_dialog()
