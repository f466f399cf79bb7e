"""What a view can see, and what a handler can do."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, NamedTuple

from tableside import dice
from tableside.core.character import C, Character, Outcome
from tableside.core.game import game
from tableside.core.refusal import Refusal
from tableside.core.thrown import working_of
from tableside.saves.documents import TABLE, Slot
from tableside.saves.library import Library
from tableside.table import battle
from tableside.table.party import Party

from .form import Form
from .page import Page

if TYPE_CHECKING:
    from tableside.saves.backup import Backup

    from .controls import Control


class Toast(NamedTuple):
    text: str
    tone: str = "news"  # or "refusal", or "quiet" for screen readers only


class Question(NamedTuple):
    """An action that is waiting for the faces of real dice."""

    action: str
    form: Form
    faces: list[int]
    number: int
    sides: int
    whose: str = ""


class Session:
    """What is on screen but in no save."""

    def __init__(self) -> None:
        self.route = ""
        self.fields = Form()
        self.dialog = ""
        self.dialog_fields = Form()
        self.question: Question | None = None
        self.answer = Form()
        self.toast = Toast("")
        self.refusal = ""
        self.crash = ""
        self.incoming: Backup | None = None

    @property
    def front(self) -> Form:
        """The fields of whatever is in front."""
        return self.answer if self.question else self.dialog_fields if self.dialog else self.fields


class Scene:
    def __init__(self, library: Library, page: Page, session: Session, form: Form) -> None:
        self.library = library
        self.page = page
        self.session = session
        self.form = form

    def segment(self, index: int) -> str:
        """One part of the route: 0 is "character" in #/character/<id>."""
        parts = self.session.route.removeprefix("#").removeprefix("/").split("/")
        return parts[index] if index < len(parts) else ""

    @property
    def who(self) -> str:
        return self.form.get("who") or (self.segment(1) if self.segment(0) == "character" else "")

    def character(self, kind: type[C]) -> C:
        """The character that the control names, or else the one whose sheet is open."""
        character = self.library.character(self.who)
        if not isinstance(character, kind):
            raise Refusal(f"{character.name} belongs to another game.")
        return character


class Tap(Scene):
    """A handler saves once, after its last die, so that a refusal or a replay changes nothing."""

    dice: dice.Roller

    def save(
        self,
        label: str,
        outcomes: Sequence[Outcome[Character]] = (),
        *,
        values: Iterable[tuple[Slot[Any], object]] = (),
        remove: Iterable[str] = (),
        run: str = "",
    ) -> None:
        self.done_rolling()
        self.library.commit(label, outcomes, values=values, remove=remove, run=run)
        self.say("" if run else label)
        self.page.ask_to_persist()

    def apply(self, outcome: Outcome[Character]) -> None:
        """Saves an outcome, with what it does to the turn order and the evening's total."""
        id, before = outcome.character.id, self.library.find(outcome.character.id)
        if not isinstance(before, Character):
            party = Party(self.library.read(TABLE), {}).after(outcome)
        elif game(before.game).rolled_initiative(outcome.character) is None:
            party = Party(self.library.read(TABLE), {id: before}).after(outcome)
        else:
            party = battle.follow_initiative(self.library.party(id), outcome)
        self.save_party(outcome.told, party)

    def save_party(self, label: str, party: Party, *, delete: Sequence[str] = ()) -> None:
        table = self.library.read(TABLE)
        moved = party.table.battle != table.battle
        news = battle.news(self.library.party(), party) if moved else []
        self.save(
            " ".join([label, *(sentence for sentence in news if sentence != label)]).strip(),
            [outcome for outcome in party.outcomes if outcome.character.id not in delete],
            values=[(TABLE, party.table)] if party.table != table else [],
            remove=[f"character:{id}" for id in delete],
        )

    def by_amount(
        self, rule: Callable[[C, int], Outcome[C]], character: C, label: str
    ) -> Outcome[C]:
        """Runs a rule on the field "amount", rolling any dice in it."""
        roll = dice.roll(self.form.dice("amount", label), self.dice)
        return rule(character, roll.total).also(working_of([roll]))

    def identified(self, outcome: Outcome[C]) -> Outcome[C]:
        return Outcome(replace(outcome.character, id=self.library.new_id()), outcome.told)

    def create(self, outcome: Outcome[Character]) -> None:
        outcome = self.identified(outcome)
        self.apply(outcome)
        self.hush()
        self.page.go(f"#/character/{outcome.character.id}")

    def done_rolling(self) -> None:
        if isinstance(self.dice, dice.Given) and self.dice.unused:
            raise Refusal(f"That is {len(self.dice.unused)} more than this roll takes.")

    def say(self, text: str, *, quietly: bool = False) -> None:
        self.session.toast = Toast(text, "quiet" if quietly else "news")

    def hush(self) -> None:
        """Leaves the news to screen readers, where the screen already shows it."""
        self.say(self.session.toast.text, quietly=True)

    def hush_on_sheet(self) -> None:
        if self.segment(0) == "character":
            self.hush()

    def open(self, control: "Control") -> None:
        fields = Form({"who": self.who, **dict(control.arguments)})
        self.session.dialog, self.session.dialog_fields = control.name, fields

    def close(self) -> None:
        self.session.dialog, self.session.dialog_fields = "", Form()
