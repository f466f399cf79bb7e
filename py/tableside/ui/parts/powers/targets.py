"""Ask whom a power is aimed at, and whatever only the people at the table can say of each."""

from collections.abc import Callable, Collection, Sequence

import htpy as h

from tableside.core.character import Character
from tableside.core.game import game_of
from tableside.core.powers import Power
from tableside.core.words import number, signed
from tableside.table import aim
from tableside.table.casts import Target, Verdict

from ...games import views
from ...runtime import Tap, Typed, adjustment, on
from ...widgets import Form, Hidden, Number, Radios, Select, Tick, button, group, percent
from ...widgets.calls import Rulings

SETS: dict[str, Callable[[Character], bool]] = {
    "All": lambda character: True,
    "Friends": lambda character: character.role != "enemy",
    "Enemies": lambda character: character.role == "enemy",
    "None": lambda character: False,
}
_VERDICTS: dict[Verdict, str] = {"roll": "Roll", "saved": "Saved", "failed": "Failed"}


def tick(typed: Typed, character: Character, is_usual: bool) -> Tick:
    """Make the tick for one character, which the buttons of `sets` can change."""
    return Tick(typed, character.name, is_usual, name=f"target {character.id}")


def sets() -> h.Element:
    """Draw the buttons that tick everyone, one side or no one."""
    return h.div(".row.sets")[[button(name, on(pick, name), "plain") for name in SETS]]


@adjustment
def pick(tap: Tap, name: str) -> None:
    """Tick exactly those who are in one of `SETS`."""
    for character in tap.store.party().seated:
        field = tick({}, character, SETS[name](character))
        tap.session.front[field.name] = field.text


class _Questions(Form):
    """Ask how one target meets a power, where their sheet cannot tell."""

    def __init__(self, typed: Typed, power: Power, target: Character, save: str) -> None:
        id, protections = target.id, game_of(target).protections(target)
        self.target, self.power, self.save = target, power, save
        usual: Verdict = "failed" if power.dc is None and power.aim.has_save else "roll"
        self.verdict = Radios(typed, target.name, _VERDICTS, usual, name=f"save {id}")
        strength = power.is_magic and power.aim.side == "foes" and protections.spell_resistance
        self.resisted = Tick(typed, f"Resisted ({strength})", name=f"resisted {id}")
        self.may_resist = bool(strength)
        self.rulings = Rulings(typed, protections.calls if power.damage else (), f"ruling {id}")
        self.called = self._call(typed)

    def _call(self, typed: Typed) -> Number | None:
        """Make the field for a total that the target's player knows, and this device does not."""
        target, power, name = self.target, self.power, f"called {self.target.id}"
        is_on_paper = aim.is_on_paper(power, target, self.save)
        if power.aim.is_attack and is_on_paper:
            what = {"touch": "touch AC", "manoeuvre": "CMD"}.get(power.aim.test, "AC")
            return Number(typed, f"{target.name}’s {what}", name=name)
        dodges = power.aim.is_attack and aim.defence(power, target) is None
        saves = power.aim.has_save and power.dc is not None and self.verdict.value == "roll"
        if not ((saves or dodges) and (target.copy or target.is_brief)):
            return None
        against = f", DC {number(power.dc)}" if saves and power.dc is not None else ""
        return Number(
            typed,
            f"{target.name} calls",
            name=name,
            hint=f"Ask them to roll {self.save}{against}.",
            placeholder="their total" if is_on_paper else "or roll it here",
        )

    @property
    def are_asked(self) -> bool:
        """Tell whether there is anything to ask."""
        return bool(self.may_resist or self.rulings.fields or self.called)

    @property
    def value(self) -> Target:
        """Return the target, with the answers."""
        return Target(
            id=self.target.id,
            verdict="resisted" if self.may_resist and self.resisted.value else self.verdict.value,
            total=self.called.optional if self.called else None,
            save=self.save,
            rulings=self.rulings.value,
        )

    def draw(self) -> h.Node:
        """Draw the questions under the target's name."""
        ruled = [self.may_resist and self.resisted, self.rulings]
        is_ruled = self.may_resist or bool(self.rulings.fields)
        return [is_ruled and group(self.target.name, ruled), self.called]


class Targets(Form):
    """Hold everyone who is `present`, with the `likely` ids ticked.

    With `only_one`, choosing someone lets go of the last, until the player asks for several.
    """

    def __init__(
        self,
        typed: Typed,
        power: Power,
        user: Character | None,
        present: Sequence[Character],
        likely: Collection[str] = (),
        *,
        only_one: bool = False,
    ) -> None:
        self.power, self.user = power, user
        wants_friends = power.aim.side == "friends"
        self.present = sorted(
            present, key=lambda c: bool(user) and aim.is_friend(user, c) != wants_friends
        )
        self.several = Hidden(typed, "several", 0)
        self.only_one = only_one and not self.several.value
        self.one = Select(
            typed, "Who", ["", *(c.id for c in present)], next(iter(likely), ""), name="target"
        )
        usual = [self.one.value] if only_one else likely
        self.ticks = {c.id: tick(typed, c, c.id in usual) for c in present}
        self.chosen = [
            c for c in present if (c.id in usual if self.only_one else self.ticks[c.id].value)
        ]
        tested = [c for c in self.chosen if not aim.heals(power, user, c)]
        self.saves = {
            c.game: Select(
                typed, f"{views(c.game).title} save", game_of(c).saves, aim.save_of(power, c)
            )
            for c in tested
            if power.aim.has_save and power.dc is not None
            if power.aim.save not in game_of(c).saves
        }
        self.questions = {c.id: _Questions(typed, power, c, self._save(c)) for c in tested}

    def _save(self, target: Character) -> str:
        asked = self.saves.get(target.game)
        return asked.value if asked else aim.save_of(self.power, target)

    @property
    def value(self) -> list[Target]:
        """Return those who are chosen, with all that has been said of each."""
        asked = self.questions
        return [asked[c.id].value if c.id in asked else Target(id=c.id) for c in self.chosen]

    @property
    def has_questions(self) -> bool:
        """Tell whether more must be asked than who is chosen."""
        return any(questions.are_asked for questions in self.questions.values())

    def verdicts(self) -> h.Node:
        """Draw for each target the choice of rolling their save, or saying how it went."""
        fields = [questions.verdict for questions in self.questions.values()]
        return bool(fields) and h.div(".saving")[fields]

    def draw(self) -> h.Node:
        """Draw a row for each who is present, and under them any questions."""
        rows = [self._row(character) for character in self.present]
        tools: h.Node = sets()
        if self.only_one:
            several = button("Several", self.several.filled_with(1), "plain")
            tools = not self.power.is_potion and h.div(".row.sets")[several]
        if self.only_one and self.user:  # a trap has nothing to pay or announce
            box = h.input(type="radio", name=self.one.name, value="", checked=not self.chosen)
            rows.append(_row(box, "Someone else", "not on this device"))
        asked = [questions for questions in self.questions.values() if questions.are_asked]
        style = "aimed may-ask" if self._may_ask() else "aimed"
        return [
            h.fieldset(class_=style)[h.legend["Who"], tools, h.div(".each")[rows]],
            bool(self.saves or asked) and h.div(".fields.asked")[[*self.saves.values()], asked],
        ]

    def _may_ask(self) -> bool:
        """Tell whether ticking someone could add a question, for which the card keeps room."""
        return self.power.aim.has_save or any(
            _Questions({}, self.power, c, self._save(c)).are_asked for c in self.present
        )

    def _row(self, character: Character) -> h.Element:
        id, is_chosen = character.id, any(character is c for c in self.chosen)
        if self.only_one:
            box = h.input(type="radio", name=self.one.name, value=id, checked=is_chosen)
        else:
            box = h.input(type="checkbox", name=self.ticks[id].name, checked=is_chosen)
        notes = [game_of(character).vitals(character), is_chosen and self._outlook(character)]
        return _row(box, character.name, " · ".join(note for note in notes if note))

    def _outlook(self, target: Character) -> str:
        """Say how a chosen target is likely to fare, such as "Reflex +4, 45% to save"."""
        power, rules = self.power, game_of(target)
        if target.id not in self.questions:
            return "is healed" if power.damage else ""
        if power.effect and not power.damage and aim.is_immune(target, power.effect):
            return "immune"
        if not any(target is c for c in aim.within_hit_dice(power, self.chosen)):
            return "too many Hit Dice"
        save = self.questions[target.id].save
        if power.aim.test == "none" or (chance := aim.chance_to_land(power, target, save)) is None:
            return "is harmed" if power.healing else ""
        if power.aim.is_attack:
            return f"{percent(chance)} to hit"
        if power.dc is None or rules.is_down(target):
            return ""
        return f"{save} {signed(rules.save(target, save).bonus)}, {percent(1 - chance)} to save"


def _row(box: h.Node, name: str, note: str) -> h.Element:
    return h.label(class_="chip")[box, h.span[name, " ", h.small[note]]]
