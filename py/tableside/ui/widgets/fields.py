"""Form fields. What is typed lives in the Form, so no redraw or refusal loses it.

A field's `default` goes into the Form when it is first drawn.
"""

from collections.abc import Iterable, Mapping

import htpy as h

from tableside.core import words

from ..controls import Control, adjustment, on
from ..form import Form
from ..scene import Tap
from .basics import button

Options = Mapping[str, str] | Iterable[str]


@adjustment
def fill(tap: Tap) -> None:
    tap.session.front.update(tap.form)


@adjustment
def nudge(tap: Tap) -> None:
    name = tap.form["_field"]
    tap.session.front[name] = words.number((tap.form.peek(name) or 0) + tap.form.whole("_by"))


def text(
    form: Form,
    label: str,
    name: str,
    default: object = "",
    *,
    hint: str = "",
    placeholder: str = "",
    keys: str | None = None,
    saves: Control | None = None,
) -> h.Element:
    field = _input(form, name, default, keys, placeholder, saves)
    return h.div(class_=["field", keys])[h.label[h.span[label], field], hint and h.small[hint]]


def number(
    form: Form,
    label: str,
    name: str,
    default: object = "",
    *,
    hint: str = "",
    placeholder: str = "",
) -> h.Element:
    return text(form, label, name, default, hint=hint, placeholder=placeholder, keys="numeric")


def stepper(form: Form, label: str, name: str, default: object = 0, *, hint: str = "") -> h.Element:
    """A number with − and + beside it, because many keypads have no minus key."""
    return h.div(".field.numeric.stepped")[
        h.span(aria_hidden="true")[label],
        h.div(".stepper")[
            button(f"Lower {label}", on(nudge, _field=name, _by=-1).repeating(), "icon", "minus"),
            _input(form, name, default, "numeric", label=label),
            button(f"Raise {label}", on(nudge, _field=name, _by=1).repeating(), "icon", "plus"),
        ],
        hint and h.small[hint],
    ]


def prose(
    label: str, name: str, value: str, saves: Control | None = None, rows: int = 6
) -> h.Element:
    area = h.textarea(name=name, rows=rows, aria_label=label, data_saves=saves and saves.name)
    # HTML drops one line break after the tag.
    return h.div(".field.wide")[h.label[h.span[label], area["\n" + value]]]


def select(form: Form, label: str, name: str, options: Options, default: object = "") -> h.Element:
    labels, chosen = _choices(form, name, options, default)
    items = [
        h.option(value=value, selected=value == chosen)[shown] for value, shown in labels.items()
    ]
    return h.div(".field")[h.label[h.span[label], h.select(name=name)[items]]]


def radios(form: Form, label: str, name: str, options: Options, default: object = "") -> h.Element:
    labels, chosen = _choices(form, name, options, default)
    chips = [
        h.label(".chip")[
            h.input(type="radio", name=name, value=value, checked=value == chosen), shown
        ]
        for value, shown in labels.items()
    ]
    return group(label, chips)


def tick(form: Form, label: h.Node, name: str, default: bool = False) -> h.Element:
    ticked = bool(form.setdefault(name, "on" if default else ""))
    return h.label(".chip")[h.input(type="checkbox", name=name, checked=ticked), h.span[label]]


def group(label: str, *children: h.Node) -> h.Element:
    return h.fieldset[h.legend[label], h.div(".row")[children]]


def grid(*children: h.Node) -> h.Element:
    return h.div(".fields")[children]


def _choices(
    form: Form, name: str, options: Options, default: object
) -> tuple[dict[str, str], str]:
    labels = (
        dict(options)
        if isinstance(options, Mapping)
        else {o: o[:1].upper() + o[1:] for o in options}
    )
    if form.setdefault(name, str(default)) not in labels:
        form[name] = next(iter(labels), "")
    return labels, form[name]


def _input(
    form: Form,
    name: str,
    default: object,
    keys: str | None,
    placeholder: str = "",
    saves: Control | None = None,
    label: str | None = None,
) -> h.VoidElement:
    code = keys is not None
    return h.input(
        type="text",
        name=name,
        value=form.setdefault(name, "" if default is None else str(default)),
        inputmode=keys,
        placeholder=placeholder or None,
        autocomplete="off",
        autocapitalize="off" if code else None,
        spellcheck="false" if code else None,
        aria_label=label,
        data_saves=saves and saves.name,
    )
