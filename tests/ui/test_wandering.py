"""A seeded visitor taps and types at random. Nothing may crash, and every save must reopen."""

import os
import random
import re
from collections import Counter
from copy import copy
from functools import cache

import pytest

from tableside.ui.parts.characters import sample_party
from tableside.ui.parts.sheet import steady
from tableside.ui.runtime import on
from tableside.ui.runtime.app import App
from tableside.ui.screens import bar
from tests.support import store_on
from tests.ui.fake_page import FakePage, elements

MARKUP = '<marquee a="b">\'&'
NUMBERS = ["", "0", "1", "1", "2", "2", "3", "5", " 12 ", "−2", "20", "999", "999999999", "x"]
WORDS = ["", "Ada", "Zoë", MARKUP, MARKUP, "1d6", "2d4 + 1[fire]", "3", "x" * 80, "y" * 900]


# htpy escapes < and > everywhere but at the ends of a tag.
TAGS = re.compile(r'<(?:a|select|option) [^>]*>|<[^>]* (?:data-do|name)="[^>]*>')


@cache
def parsed(tag):
    return elements(tag)[0]


def choices(page):
    found, select = [], None
    for tag, attributes in map(parsed, TAGS.findall(page.front)):
        if tag == "select":
            select = attributes["name"]
        elif tag == "option":
            found.append(("input", {"name": select, "type": "radio", "value": attributes["value"]}))
        elif attributes.keys() & {"data-do", "name"} or (tag == "a" and "#" in attributes["href"]):
            found.append((tag, attributes))
    return found


def act(page, tag, attributes, source):
    if "data-do" in attributes:
        for field_tag, field in choices(page) if tag == "form" else ():
            if field.get("type") == "text" and not field["value"] and source.random() < 0.7:
                act(page, field_tag, field, source)
        page.tap(attributes)
    elif tag == "a":
        page.visit(attributes["href"])
    else:
        typed = source.choice(
            NUMBERS if attributes.get("inputmode") in ("numeric", "decimal") else WORDS
        )
        ticked = "" if "checked" in attributes else "on"
        value = {"radio": attributes.get("value"), "checkbox": ticked}.get(
            attributes.get("type"), typed
        )
        page.fill(attributes, value)


@pytest.fixture
def views_only_read(monkeypatch):
    render = App._render

    def state(app):
        """A view may leave work for later, and nothing else."""
        held = {name: copy(value) for name, value in vars(app.session).items() if name != "chores"}
        return held, copy(app.page.local.items)

    def checked(app, *arguments):
        before, html = state(app), render(app, *arguments)
        assert not html or state(app) == before  # the app reports a view that refuses or raises
        return html

    monkeypatch.setattr(App, "_render", checked)


@pytest.mark.parametrize("seed", range(int(os.environ.get("WANDERERS", "6"))))
@pytest.mark.usefixtures("views_only_read")
def test_wandering(seed):
    source, page, tried = random.Random(seed), FakePage(seed=seed), Counter()
    page.app.tap(on(sample_party.add))

    def kind(choice):
        return choice[1].get("data-do") or choice[1].get("name") or choice[1]["href"][-5:]

    for _ in range(700):
        luck, options = source.random(), choices(page)
        if luck < 0.04 or not options:
            page.app.dismiss()
            page.visit(
                source.choice(
                    [
                        "#/",
                        "#/",
                        "#/",
                        "#/table",
                        "#/table",
                        "#/dice",
                        "#/settings",
                        "#/import",
                        "#/library",
                    ]
                )
            )
        elif luck < 0.08:
            page.app.dismiss()
        elif luck < 0.11:
            page.app.tap(on(source.choice([bar.undo, bar.redo])))
        else:
            shown = Counter(map(kind, options))
            weights = [1 / shown[kind(option)] / (1 + tried[kind(option)]) for option in options]
            [choice] = source.choices(options, weights)
            tried[kind(choice)] += 1
            act(page, *choice, source)
        assert not page.app.session.crash, page.app.session.crash
        assert "<marquee" not in "".join(page.regions.values())

    reopened = store_on(page.local)
    assert reopened.damaged() == []
    assert reopened.characters() == page.app.store.characters()
    assert len(tried) > 60


@pytest.mark.parametrize("seed", range(2))
def test_what_a_sheet_keeps_between_taps_is_what_it_would_draw_afresh(seed, monkeypatch):
    source, page = random.Random(seed), FakePage(seed=seed)
    page.app.tap(on(sample_party.add))
    for character in page.app.store.characters():
        for _ in range(40):
            if not page.regions["dialog"] or source.random() < 0.2:
                page.app.dismiss()
                page.visit(f"#/character/{character.id}")
            kept = page.regions["screen"]
            with monkeypatch.context() as afresh:
                afresh.setattr(steady, "steadied", lambda character, **_: character)
                page.app.draw()
            assert kept == page.regions["screen"]
            taps = [c for c in choices(page) if "managing" not in c[1].get("data-do", "managing")]
            if taps:
                act(page, *source.choice(taps), source)
