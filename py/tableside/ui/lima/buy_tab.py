"""Draw the Buy tab: the numbers that a hero uses, each with the cheapest way to raise it."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import islice

import htpy as h
from markupsafe import Markup

from tableside.core.refusal import Refusal, why_not
from tableside.core.words import listed
from tableside.lima import advice, figures, ledger
from tableside.lima.advice import Upgrade
from tableside.lima.basket import Basket, afford_more
from tableside.lima.character import Character
from tableside.lima.figures import Figure, Group

from ..runtime import Scene, dialog, on
from ..widgets import Hidden, button, dialogs, panel, stand_in
from . import basket as basket_view
from . import lessons, shop
from .gauges import encumbrance

_ROWS_AT_FIRST = 5
_MOST_NAMED = 2


def tab(character: Character, scene: Scene) -> h.Node:
    """Draw the Buy tab, by upgrades or by stats and skills."""
    if not ledger.are_spent_here(character):  # an NPC pays nothing, so has nothing to weigh up
        return shop.stats_and_skills(character)
    shows_stats = Hidden(scene.typed, "stats", 0)
    switch = h.div(".aisles", role="group", aria_label="Buy by")[
        button("Upgrades", shows_stats.filled_with(0), pressed=not shows_stats.value),
        button("Stats and skills", shows_stats.filled_with(1), pressed=bool(shows_stats.value)),
    ]
    if shows_stats.value:
        return [switch, shop.stats_and_skills(character)]
    basket = basket_view.of(scene)
    return [
        switch,
        h.div(".shop")[
            h.div(".upgrades")[
                encumbrance(character),
                _passing(character),
                h.div(".groups")[[_group(basket, scene, *each) for each in _titles(character)]],
                lessons.learn_buttons(character),
                stand_in(
                    "LiMa gives no price for a level, so the house rule’s "
                    f"{character.house_rules.level_price} SP is used."
                ),
            ],
            basket_view.aside(basket),
        ],
    ]


def _titles(character: Character) -> list[tuple[Group, str]]:
    """Return the groups in order. A caster's spells come first."""
    fighting: list[tuple[Group, str]] = [("attacks", "Attacks"), ("defenses", "Defenses")]
    if any(power.kind == "spell" for power in character.powers):
        return [("magic", "Energy and spells"), *fighting, ("skills", "Other skills")]
    title = "Energy and abilities" if character.powers else "Energy"
    return [*fighting, ("magic", title), ("skills", "Other skills")]


def _passing(character: Character) -> h.Node:
    """Say which passing effects the numbers count."""
    names = [e.name for e in character.effects if e.in_force and e.is_passing and e.supplies]
    return bool(names) and h.p(".hint")[f"These numbers count {_first_few(names)}, as Play does."]


def _group(basket: Basket, scene: Scene, group: Group, title: str) -> h.Node:
    """Draw one group of numbers, such as the attacks."""
    members = [figure for figure in figures.of(basket.hero).values() if figure.group == group]
    most = Hidden(scene.typed, f"most {group}", _ROWS_AT_FIRST)
    more = most.value * 3
    # A button for one more row would take that row's room.
    shown = members if len(members) <= most.value + 1 else members[: most.value]
    return bool(members) and panel(
        title,
        h.ul[[_row(basket, figure) for figure in shown]],
        len(shown) < len(members)
        and button(
            f"Show {min(len(members), more) - len(shown)} more",
            most.filled_with(more),
            "plain",
            "chevron-down",
            before=f"{title}: ",
        ),
        style="bare",
    )


def _row(basket: Basket, figure: Figure) -> Markup:
    """Draw a number, with the price of its next step."""
    was, now = figure.shown(basket.before), figure.shown(basket.after)
    if (upgrade := basket.next_upgrade(figure)) is None:
        return _line(figure.key, figure.name, figure.note, was, now, _why_none(basket, figure))
    price = button(
        f"{upgrade.cost} SP",
        on(basket_view.add, figure.key).repeating(),
        note=f"to {figure.shown(upgrade.after)}",
        off=bool(why_not(afford_more, basket, upgrade)),
        before=f"Raise {figure.name}: ",
    )
    how = " · ".join(filter(None, [", ".join(upgrade.buys), _others(upgrade)]))
    return _line(figure.key, figure.name, figure.note, was, now, how, price)


@lru_cache(maxsize=200)
def _line(
    key: str, name: str, note: str, was: str, now: str, how: str, price: Markup | None = None
) -> Markup:
    """Draw a row from its words."""
    return Markup(
        h.li(class_={"raised": was != now})[
            h.button(on(ways, key).attributes, type="button", class_="plain")[
                h.span[name, note and [" ", h.i[note]]],
                " ",
                h.span[was != now and f"{was} → ", h.b[now]],
                " ",
                h.small[how],
            ],
            price,
        ]
    )


def _others(upgrade: Upgrade) -> str:
    """Name the first few of the other numbers that it moves."""
    moved = (change.figure.label for change in upgrade.also if change.figure.group != "lesser")
    return f"also {names}" if (names := _first_few(moved)) else ""


def _first_few(names: Iterable[str]) -> str:
    """List the first few names, and "more" for the rest."""
    first = list(islice(names, _MOST_NAMED + 1))
    return listed([*first[:-1], "more"] if len(first) > _MOST_NAMED else first)


def _why_none(basket: Basket, figure: Figure) -> str:
    return figure.why_stuck(basket.after) or "Its next step is far out of reach"


@dialog
def ways(scene: Scene, key: str) -> h.Node:
    """Draw every way to a figure's next step, with all that each would move."""
    basket = basket_view.of(scene)
    if (figure := figures.of(basket.hero).get(key)) is None:
        raise Refusal("That is no longer on the sheet.")
    offers = [
        h.section(".way")[
            h.header[
                h.h3[", ".join(upgrade.buys)],
                button(
                    f"Add for {upgrade.cost} SP",
                    on(basket_view.add, key, avoiding),
                    off=bool(why_not(afford_more, basket, upgrade)),
                ),
            ],
            basket_view.before_and_after([upgrade.change, *upgrade.also]),
        ]
        for avoiding, upgrade in advice.ways(basket.hero, basket.after, figure)
    ]
    return dialogs.frame(scene, figure.label, offers or h.p[f"{_why_none(basket, figure)}."])
