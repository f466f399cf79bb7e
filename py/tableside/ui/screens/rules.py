"""The searchable rules reference."""

import htpy as h

from tableside.core.game import GAMES

from ..games import Topic, views
from ..runtime import Scene
from ..widgets import Search, badge, table
from ..widgets.search import answers

MARKS = {
    "Ruling": "The original is unclear, and this is our reading.",
    "Stand-in": "The original needs a rule that it does not give. This is not the game’s own.",
    "House rule": "A ruling that your table can switch.",
}


def screen(scene: Scene) -> h.Node:
    search = Search(scene.typed, "Search the rules")
    words = search.value
    matches = answers(words)
    found = {game: [t for t in views(game).topics() if matches(_text(game, t))] for game in GAMES}
    found = {game: topics for game, topics in found.items() if topics}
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
            chapters or h.p["No rule has all of those words."],
        ],
    ]


def _text(game: str, topic: Topic) -> str:
    rows = map(" ".join, topic.table)
    return " ".join([views(game).title, topic.title, topic.also, *topic.paragraphs, *rows])


def _topic(topic: Topic, linked: bool) -> h.Element:
    return h.article(".panel", id=topic.slug, data_follow="start" if linked else None)[
        h.h3[topic.title],
        [_paragraph(text) for text in topic.paragraphs],
        table(topic.table[0], topic.table[1:]) if topic.table else None,
    ]


def _paragraph(text: str) -> h.Element:
    mark, _, rest = text.partition(": ")
    return h.p[badge(mark, "mark"), " ", rest] if mark in MARKS else h.p[text]
