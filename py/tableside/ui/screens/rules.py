"""Draw the searchable rules reference."""

import htpy as h

from tableside.core.game import GAMES
from tableside.core.words import listed

from ..games import Topic, views
from ..runtime import Scene
from ..widgets import Search, badge, table
from . import rule_search

MARKS = {
    "Ruling": "The original is unclear, and this is our reading.",
    "Stand-in": "The original needs a rule that it does not give. This is not the game’s own.",
    "House rule": "A ruling that your table can switch.",
}


def screen(scene: Scene) -> h.Node:
    """Draw the search, the contents and the topics that match."""
    search = Search(scene.typed, "Search the rules")
    words = search.value
    found, unknown = rule_search.search(words, {game: views(game).topics() for game in GAMES})
    contents = [
        h.div(class_=game)[
            h.strong[views(game).title], [h.a(href=f"#/rules/{t.slug}")[t.title] for t in topics]
        ]
        for game, topics in found.items()
    ]
    chapters = [
        h.section(class_=game)[
            h.h2[views(game).title],
            h.p(".hint")[views(game).credit],
            [_topic(topic, topic.slug == scene.segment(1) and not words) for topic in topics],
        ]
        for game, topics in found.items()
    ]
    return h.div(".reference")[
        h.header(".title")[h.h1["Rules"], search],
        h.nav(aria_label="Contents")[contents],
        h.div[
            not words
            and [
                h.p(".hint")[badge(mark, "mark"), " ", meaning] for mark, meaning in MARKS.items()
            ],
            bool(unknown) and _not_found(unknown, has_others=bool(found)),
            chapters,
        ],
    ]


def _not_found(words: list[str], *, has_others: bool) -> h.Element:
    """Say which words the rules do not mention."""
    missing = f"The rules do not mention {listed(f'“{word}”' for word in words)}."
    return h.p[missing, has_others and " These are the closest to the rest."]


def _topic(topic: Topic, linked: bool) -> h.Element:
    """Draw a topic. One that is `linked` is scrolled into view."""
    return h.article(".panel", id=topic.slug, data_follow="start" if linked else None)[
        h.h3[topic.title],
        [_paragraph(text) for text in topic.paragraphs],
        table(topic.table[0], topic.table[1:]) if topic.table else None,
    ]


def _paragraph(text: str) -> h.Element:
    """Draw a paragraph, with a badge if it starts with a mark such as "Ruling:"."""
    mark, _, rest = text.partition(": ")
    return h.p[badge(mark, "mark"), " ", rest] if mark in MARKS else h.p[text]
