"""Find the topics of the rules reference that answer a question, in a player's own words."""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise
from math import log
from typing import NamedTuple

from tableside.core.spelling import plain

from ..games import Topic
from ..widgets.search import word_pattern, words_of

_FILLER = re.compile(
    r"an?|about|after|all|am|an[dy]|are|as|at|be|been|but|by|can|cant|could|did|do|does|doesnt|dont"
    r"|else|even|for|from|gets?|getting|go(es)?|got|happens?|ha[sd]|have|how|i|if|im|in|into|is|its?"
    r"|just|many|me|means?|much|my|needs?|of|on|or|our|per|rules?|should|so|some(one|thing)?|still"
    r"|that|the|their|them|then|there|they|this|to|too|use|was|we|whats?|when|where|which|while|who"
    r"|why|with|works?|would|your?"
)
# Each line is one thing by all of its names. A word that belongs to one topic is in its `also`.
_NAMES = (
    "hp, hit points, health",
    "lp, lionheart points, luck points, hero points",
    "sp, skill points",
    "pe, potential energy, mana, magic points, mp",
    "ac, armor class",
    "gm, dm, game master, dungeon master",
    "character, hero, pc",
    "npc, monster, creature, enemy, foe",
    "ally, allied, friend, companion",
    "attack, strike, swing",
    "round, turn",
    "rest, sleep, night",
    "create, creation, make, build, generate",
    "raise, increase, improve, upgrade",
    "regain, recover, restore, refresh, replenish",
    "cost, price",
    "die, dying, death, dead, kill",
    "battle, fight, combat",
    "save, saving throw",
    "stat, score, attribute",
    "maximum, max, cap, limit",
    "natural, nat",
    "0, zero",
    "elf, elves",
    "dwarf, dwarves",
    "str, strength",
    "dex, dexterity",
    "con, constitution",
    "int, intelligence",
    "wis, wisdom",
    "cha, charisma",
)
_SAME = [line.split(", ") for line in _NAMES]
_PHRASES = [name for names in _SAME for name in names if " " in name]

_IN_THE_TITLE, _IN_ITS_OTHER_WORDS, _SIDE_BY_SIDE = 2.0, 1.5, 0.5
_NEARLY_AS_GOOD = 0.5
"""The share of the best score that a topic needs, for a question of several words."""
_MOST_FOR_A_QUESTION = 5


class Found(NamedTuple):
    """Hold the topics that answer a question."""

    topics: dict[str, list[Topic]]
    """By game. The best comes first, and so does its game."""
    unknown: list[str]
    """The words that no topic has, and that were left out."""


class _Page(NamedTuple):
    """Hold a topic with its words made plain, ready to be searched."""

    game: str
    topic: Topic
    title: str
    also: str
    text: str


def search(question: str, topics: Mapping[str, Sequence[Topic]]) -> Found:
    """Rank each game's `topics`. A question that names a game is about that game alone."""
    terms = _terms(question)
    games = [game for game in topics if game in terms] or [*topics]
    wanted = {term: _pattern(term) for term in terms if term not in topics}
    if not wanted:
        return Found({game: [*topics[game]] for game in games}, [])
    pages = [_page(game, topic) for game in games for topic in topics[game]]
    weights = {term: [_weight(found, page) for page in pages] for term, found in wanted.items()}
    known = [term for term in wanted if any(weights[term])]
    # A word that few topics have says more about which of them is meant.
    rarity = {term: log(1 + len(pages) / sum(map(bool, weights[term]))) for term in known}

    def score(index: int) -> float:
        alone = sum(rarity[term] * weights[term][index] for term in known)
        return alone + sum(
            _SIDE_BY_SIDE * (rarity[first] + rarity[second])
            for first, second in pairwise(known)
            if _side_by_side(wanted[first], wanted[second], pages[index])
        )

    scores = {index: points for index in range(len(pages)) if (points := score(index))}
    # A topic with every word comes first. Other names do not count, as too many topics have some.
    as_typed = [word_pattern(term, whole=False) for term in known]
    complete = {i for i in scores if all(_weight(word, pages[i]) for word in as_typed)}
    best = sorted(scores, key=lambda index: (index not in complete, -scores[index]))
    if len(known) > 1:  # one word finds every topic that has it
        least = _NEARLY_AS_GOOD * max(scores.values())
        best = [i for i in best[:_MOST_FOR_A_QUESTION] if i in complete or scores[i] >= least]
    found: dict[str, list[Topic]] = {}
    for index in best:
        found.setdefault(pages[index].game, []).append(pages[index].topic)
    return Found(found, [term for term in wanted if term not in known])


def _terms(question: str) -> list[str]:
    """Return the words that matter. A name of two words, such as "hit points", is one of them."""
    terms: list[str] = []
    for word in words_of(question):
        pair = f"{terms[-1]} {word}" if terms else ""
        if phrase := next((p for p in _PHRASES if _is_a_form_of(p, pair)), None):
            terms[-1] = phrase
        else:
            terms.append(word)
    return [term for term in terms if not _FILLER.fullmatch(term)] or terms


def _is_a_form_of(name: str, typed: str) -> bool:
    """Tell whether what is typed is `name`, with any ending."""
    return name[:2] == typed[:2] and bool(word_pattern(name, whole=True).fullmatch(typed))


def _pattern(term: str) -> re.Pattern[str]:
    """Match a term by any of its names. One that has none may be a word half typed."""
    names = [name for same in _SAME if any(_is_a_form_of(n, term) for n in same) for name in same]
    patterns = [word_pattern(name, whole=True) for name in names]
    patterns.append(word_pattern(term, whole=bool(names) or term.isdigit()))
    return re.compile(rf"(?:{'|'.join(pattern.pattern for pattern in patterns)})\w*")


def _page(game: str, topic: Topic) -> _Page:
    """Prepare a topic to be searched."""
    text = " ".join([*topic.paragraphs, *map(" ".join, topic.table)])
    return _Page(game, topic, plain(topic.title), plain(topic.also), plain(text))


def _weight(term: re.Pattern[str], page: _Page) -> float:
    """Say how much a topic is about a term. Each further mention adds less."""
    mentions = len(term.findall(page.text))
    weight = 2 * mentions / (mentions + 1)
    if term.search(page.title):
        return weight + _IN_THE_TITLE
    return weight + _IN_ITS_OTHER_WORDS if term.search(page.also) else weight


def _side_by_side(first: re.Pattern[str], second: re.Pattern[str], page: _Page) -> bool:
    """Tell whether one follows the other with at most a small word between, as in "0 HP"."""
    text = f"{page.title}. {page.also}. {page.text}"
    ends = [found.end() for found in first.finditer(text)]
    starts = [found.start() for found in second.finditer(text)]
    return any(0 < start - end <= len(" per ") for end in ends for start in starts)
