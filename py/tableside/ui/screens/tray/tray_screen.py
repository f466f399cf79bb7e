"""Draw the dice tray: type or tap dice, roll them, and keep favourites."""

from functools import lru_cache

import htpy as h
from markupsafe import Markup

from tableside import dice
from tableside.core import keyed
from tableside.core.results import Thrown, faces_of, thrown_for
from tableside.core.words import number
from tableside.storage.documents import FAVOURITES, TRAY, TRAY_LENGTH, Favourite, Tray

from ...runtime import Scene, Tap, Typed, action, adjustment, dialog, on
from ...widgets import Code, Form, Stepper, Text, button, dialogs, panel, row
from ...widgets.dice import SHAPES, die, spread, thrown
from . import dice_text
from .chart import chart

_SUFFIXES = {"Keep highest": "kh1", "Keep lowest": "kl1", "Drop lowest": "dl1", "Explode": "!"}
_TRIED = "tried"


def _dice(typed: Typed) -> Code:
    return Code(typed, "Dice", placeholder="4d6kh3 + 2")


def screen(scene: Scene) -> h.Node:
    """Draw the tray, with the odds and the history beside it."""
    field, target = _dice(scene.typed), Stepper(scene.typed, "At least")
    rolls = scene.store.read(TRAY).rolls
    last = rolls[0] if rolls else None
    text, fault = field.text, _fault(field.text)
    charted = text if not fault else last.text if last and not text.strip() else ""
    rolled = last.roll.total if last and last.text == charted.strip() else None
    return h.div(".tray")[
        h.h1(".unseen")["Dice tray"],
        h.div[
            h.form(".panel", on(roll).attributes)[
                h.div(".entry")[
                    field,
                    button("Clear", field.filled_with(""), "plain icon", "x"),
                    h.button(".primary", type="submit")["Roll"],
                ],
                _keys(),
            ],
            h.div(".panel.felt", role="status")[
                _mistake(fault) if fault and _tried(scene.typed) else _result(last)
            ],
            _favourites(scene),
        ],
        h.div[
            panel(
                "Exact odds",
                chart(charted, target.so_far, rolled)
                if charted
                else h.p(".hint")["Type or tap some dice to see every chance."],
                target,
            ),
            bool(rolls)
            and panel("History", h.ol(".list")[[_past(past.name, past.roll) for past in rolls]]),
        ],
    ]


def _fault(text: str) -> dice.DiceError | None:
    """Return what is wrong with some dice text, if anything."""
    try:
        dice.check(text)
    except dice.DiceError as error:
        return error
    return None


def _tried(typed: Typed) -> bool:
    """Tell whether the player has tried to roll this text. Until then it is no mistake."""
    return typed.get(_TRIED) == _dice(typed).text


def _mistake(error: dice.DiceError) -> h.Node:
    """Draw an error in dice text, pointing at its place."""
    if not isinstance(error, dice.NotationError):
        return h.p(".refusal")[str(error)]
    text, place = error.text, error.position
    pointed = h.code[text[:place], h.mark[text[place : place + 1] or "?"], text[place + 1 :]]
    return [pointed, h.p(".refusal")[str(error)]]


@lru_cache
def _keys() -> Markup:
    """Draw the keys that add dice, bonuses and suffixes."""
    shapes = [
        h.button(
            ".plain",
            on(add_die, sides).repeating().attributes,
            type="button",
            aria_label=f"Add a d{sides}",
        )[die(sides)]
        for sides in (*SHAPES, 100)
    ]
    return Markup(
        h.fragment[
            h.div(".shapes")[shapes],
            row(
                button("−1", on(add_bonus, -1).repeating()),
                button("+1", on(add_bonus, 1).repeating()),
                [button(label, on(add_suffix, suffix)) for label, suffix in _SUFFIXES.items()],
            ),
        ]
    )


def _result(last: Thrown | None) -> h.Node:
    """Draw the last roll."""
    if last is None:
        return h.p(".hint")["Your dice will land here."]
    return [
        spread([thrown(one) for one in last.roll.dice]),
        # A new id brings the result into view, wherever the tap was.
        h.strong(".total", id=f"roll{hash((last.text, last.faces))}", data_follow="nearest")[
            number(last.roll.total)
        ],
        h.p(".working")[f"{last.name}: {last.text}" if last.name else last.text],
        button("Again", on(roll, last.text, last.name), "", "rotate-ccw"),
    ]


def _past(name: str, result: dice.Roll) -> Markup:
    """Draw an earlier roll, as a button that rolls it again."""
    again = on(roll, result.text, name)
    note = faces_of(result)
    return Markup(
        h.li[
            button(name or result.text, again, "plain grow", "rotate-ccw", note=note),
            h.b[number(result.total)],
        ]
    )


def _favourites(scene: Scene) -> h.Element:
    """Draw the favourite rolls."""
    rows = [
        h.li[
            button(
                saved.name,
                on(roll, saved.text, saved.name),
                "plain grow",
                "star",
                note=saved.text,
            ),
            button(f"Remove {saved.name}", on(forget, saved.key), "plain icon", "x"),
        ]
        for saved in scene.store.read(FAVOURITES).rolls
    ]
    return panel(
        "Favourites",
        h.ul(".list")[rows]
        if rows
        else h.p(".hint")["Name the dice you use most, and they are one tap away."],
        tools=button(
            "Add favourite", on(name_favourite, _dice(scene.typed).text[:300]), "plain", "plus"
        ),
    )


@adjustment
def add_die(tap: Tap, sides: int) -> None:
    """Add a die to the text. After a roll, it starts a new handful."""
    _build(tap, dice_text.with_die("" if _tried(tap.typed) else _dice(tap.typed).text, sides))


@adjustment
def add_bonus(tap: Tap, bonus: int) -> None:
    """Raise or lower the text's bonus."""
    _build(tap, dice_text.with_bonus(_dice(tap.typed).text, bonus))


@adjustment
def add_suffix(tap: Tap, suffix: str) -> None:
    """Give the last dice a suffix, such as "kh1"."""
    _build(tap, dice_text.with_suffix(_dice(tap.typed).text, suffix))


def _build(tap: Tap, text: str) -> None:
    """Put new text in the field, as not yet tried."""
    tap.session.fields[_dice(tap.typed).name] = text
    tap.forget(_TRIED)


@adjustment
def roll(tap: Tap, text: str = "", name: str = "") -> None:
    """Roll `text`, or else what is typed."""
    field = _dice(tap.typed)
    text = text or field.text
    tap.session.fields.update({field.name: text, _TRIED: text})
    if _fault(text):
        return
    faces = dice.roll(text, thrown_for(text, tap.dice)).faces
    tap.done_rolling()
    latest = Thrown(name=name, text=text.strip(), faces=faces)
    tap.store.keep(TRAY, Tray((latest, *tap.store.read(TRAY).rolls)[:TRAY_LENGTH]))


class _FavouriteForm(Form):
    """Ask for a favourite roll's name and dice."""

    def __init__(self, typed: Typed, text: str) -> None:
        self.name = Text(typed, "Name", placeholder="Fireball")
        self.dice = Code(typed, "What it throws", text, placeholder="8d6[fire]")

    def favourite(self) -> Favourite:
        """Return the favourite that is entered."""
        dice.check(self.dice.value)
        return Favourite(name=self.name.value, text=self.dice.value.strip())

    def draw(self) -> h.Node:
        return [self.name, self.dice]


@dialog
def name_favourite(scene: Scene, text: str) -> h.Node:
    """Draw the form for a new favourite."""
    form = _FavouriteForm(scene.typed, text)
    return dialogs.frame(scene, "Add a favourite", form, submit=("Add", on(keep, text)))


@action
def keep(tap: Tap, text: str) -> None:
    """Save a new favourite."""
    saved = _FavouriteForm(tap.typed, text).favourite()
    kept = tap.store.read(FAVOURITES).with_roll(saved)
    tap.commit(told=f"{saved.name} is a favourite.", values=[(FAVOURITES, kept)])


@action
def forget(tap: Tap, key: int) -> None:
    """Remove a favourite."""
    kept = tap.store.read(FAVOURITES)
    label = f"{keyed.find(kept.rolls, key).name} is no longer a favourite."
    tap.commit(told=label, values=[(FAVOURITES, kept.without_roll(key))])
