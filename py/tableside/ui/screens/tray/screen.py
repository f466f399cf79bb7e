"""The dice tray: typing or tapping dice, rolling them, and keeping favourites."""

from functools import lru_cache

import htpy as h
from markupsafe import Markup

from tableside import dice
from tableside.core import keyed
from tableside.core.thrown import Thrown, faces_of
from tableside.core.words import number
from tableside.saves.documents import FAVOURITES, TRAY, TRAY_LENGTH, Favourite, Favourites, Tray

from ..controls import action, adjustment, dialog, on
from ..form import Form
from ..scene import Scene, Tap
from ..widgets import button, dialogs, fields, panel, row
from ..widgets.dice import SHAPES, die, spread, thrown
from . import building
from .chart import chart

_SUFFIXES = {"Keep highest": "kh1", "Keep lowest": "kl1", "Drop lowest": "dl1", "Explode": "!"}


def screen(scene: Scene) -> h.Node:
    form, rolls = scene.form, scene.library.read(TRAY).rolls
    last = rolls[0] if rolls else None
    text, fault = form.get("dice", ""), _fault(form.get("dice", ""))
    charted = text if not fault else last.text if last and not text.strip() else ""
    rolled = last.roll.total if last and last.text == charted.strip() else None
    return h.div(".tray")[
        h.h1(".unseen")["Dice tray"],
        h.div[
            h.form(".panel", on(roll).attributes)[
                h.div(".entry")[
                    fields.text(form, "Dice", "dice", placeholder="4d6kh3 + 2", keys="text"),
                    button("Clear", on(fields.fill, dice=""), "plain icon", "x"),
                    h.button(".primary", type="submit")["Roll"],
                ],
                _keys(),
            ],
            h.div(".panel.felt", role="status")[
                _mistake(fault) if fault and _tried(form) else _result(last)
            ],
            _favourites(scene),
        ],
        h.div[
            panel(
                "Exact odds",
                chart(charted, form.peek("target"), rolled)
                if charted
                else h.p(".hint")["Type or tap some dice to see every chance."],
                fields.stepper(form, "At least", "target", ""),
            ),
            bool(rolls)
            and panel("History", h.ol(".list")[[_past(past.name, past.roll) for past in rolls]]),
        ],
    ]


def _fault(text: str) -> dice.DiceError | None:
    try:
        dice.parse(text)
    except dice.DiceError as error:
        return error
    return None


def _tried(form: Form) -> bool:
    """Half-typed text is not a mistake until the player tries to roll it."""
    return form.get("tried") == form["dice"]


def _mistake(error: dice.DiceError) -> h.Node:
    if not isinstance(error, dice.NotationError):
        return h.p(".refusal")[str(error)]
    text, place = error.text, error.position
    pointed = h.code[text[:place], h.mark[text[place : place + 1] or "?"], text[place + 1 :]]
    return [pointed, h.p(".refusal")[str(error)]]


@lru_cache
def _keys() -> Markup:
    shapes = [
        h.button(
            ".plain",
            on(add, sides=sides).repeating().attributes,
            type="button",
            aria_label=f"Add a d{sides}",
        )[die(sides)]
        for sides in (*SHAPES, 100)
    ]
    return Markup(
        h.fragment[
            h.div(".shapes")[shapes],
            row(
                button("−1", on(add, bonus=-1).repeating()),
                button("+1", on(add, bonus=1).repeating()),
                [button(label, on(add, suffix=suffix)) for label, suffix in _SUFFIXES.items()],
            ),
        ]
    )


def _result(last: Thrown | None) -> h.Node:
    if last is None:
        return h.p(".hint")["Your dice will land here."]
    return [
        spread([thrown(one) for one in last.roll.dice]),
        # A new id brings the result into view, wherever the tap was.
        h.strong(".total", id=f"roll{hash((last.text, last.faces))}", data_follow="nearest")[
            number(last.roll.total)
        ],
        h.p(".working")[f"{last.name}: {last.text}" if last.name else last.text],
        button("Again", on(roll, dice=last.text, name=last.name), "", "rotate-ccw"),
    ]


@lru_cache(maxsize=2 * TRAY_LENGTH)
def _past(name: str, result: dice.Roll) -> Markup:
    again = on(roll, dice=result.text, name=name)
    note = faces_of(result)
    return Markup(
        h.li[
            button(name or result.text, again, "plain grow", "rotate-ccw", note=note),
            h.b[number(result.total)],
        ]
    )


def _favourites(scene: Scene) -> h.Element:
    rows = [
        h.li[
            button(
                saved.name,
                on(roll, dice=saved.text, name=saved.name),
                "plain grow",
                "star",
                note=saved.text,
            ),
            button(f"Remove {saved.name}", on(forget, key=saved.key), "plain icon", "x"),
        ]
        for saved in scene.library.read(FAVOURITES).rolls
    ]
    return panel(
        "Favourites",
        h.ul(".list")[rows]
        if rows
        else h.p(".hint")["Name the dice you use most, and they are one tap away."],
        tools=button(
            "Add favourite", on(name_favourite, dice=scene.form["dice"][:300]), "plain", "plus"
        ),
    )


@adjustment
def add(tap: Tap) -> None:
    form, page = tap.form, tap.session.fields
    if sides := form.optional("sides"):
        # A die tapped after a roll starts a new handful.
        page["dice"] = building.with_die("" if _tried(form) else form["dice"], sides)
    elif bonus := form.optional("bonus"):
        page["dice"] = building.with_bonus(form["dice"], bonus)
    else:
        page["dice"] = building.with_suffix(form["dice"], form["suffix"])
    page.pop("tried", None)


@adjustment
def roll(tap: Tap) -> None:
    text = tap.form["dice"]
    tap.session.fields.update(dice=text, tried=text)
    if _fault(text):
        return
    faces = dice.roll(text, tap.dice).faces
    tap.done_rolling()
    latest = Thrown(name=tap.form.text("name"), text=text.strip(), faces=faces)
    tap.library.keep(TRAY, Tray((latest, *tap.library.read(TRAY).rolls)[:TRAY_LENGTH]))


@dialog
def name_favourite(scene: Scene) -> h.Node:
    return dialogs.frame(
        scene,
        "Add a favourite",
        fields.text(scene.form, "Name", "name", placeholder="Fireball"),
        fields.text(scene.form, "What it throws", "dice", placeholder="8d6[fire]", keys="text"),
        submit=("Add", on(keep)),
    )


@action
def keep(tap: Tap) -> None:
    dice.parse(tap.form.text("dice"))
    saved = Favourite(name=tap.form.text("name"), text=tap.form.text("dice"))
    rolls = keyed.put(tap.library.read(FAVOURITES).rolls, saved)
    tap.save(f"{saved.name} is a favourite.", values=[(FAVOURITES, Favourites(rolls))])


@action
def forget(tap: Tap) -> None:
    rolls, key = tap.library.read(FAVOURITES).rolls, tap.form.whole("key")
    label = f"{keyed.find(rolls, key).name} is no longer a favourite."
    tap.save(label, values=[(FAVOURITES, Favourites(keyed.without(rolls, key)))])
