"""Tell words that only name a roll from words that were meant to change it."""

import re

WORD_END = r"(?![^\W\d_])"
EDGE = r"(?:adv(?:antage)?|dis(?:adv(?:antage)?)?)"
"""The words for advantage and disadvantage."""

SUCCESSES = "Rollers disagree on counting successes. Roll the dice and count the faces."
SIGNED = (
    "Is this number part of the roll, or of its name? "
    "To count it, put it before the words. If it is only a note, put # before it."
)
_NOTE = " If this is only a note, put # before it."
_DICE = re.compile(r"(?<![^\W\d_])x?d[0-9%]|(?<=[0-9])d\s+[0-9]|(?<=[0-9])\s+d\s+[0-9]")
_SIGNED = re.compile(r"[-+*/\u2010-\u2015]\s*[0-9]")
_COMPARISON = re.compile("[<>=≤≥]")

# What other rollers, or a person, would act on. Each is a whole word, with or without a number.
_REQUESTS = {
    r"(?:drop|keep)(?:ping|ing|-?(?:low|high)[a-z]*)?|highest|lowest|best|worst|[kd][hl]"
    r"|(?:k|p[hl])(?=[0-9])|^[kd]": (
        "To keep or drop dice, write kh, kl, dh or dl straight after them, as in 4d6dl1."
    ),
    r"re-?roll(?:s|ing|ed)?|ro|rr|r(?=[0-9])|^r": (
        "Rollers disagree on how often to reroll. To reroll a 1 once, write ro1, as in 2d6ro1."
    ),
    r"explod(?:e|es|ing)|xo|e(?=[0-9])|^e": "To make dice explode, write ! as in 3d6!.",
    r"half(?!-(?:orc|elf|elven|dragon|plate))|halved?|divided?|½": (
        "To divide, write / as in (8d6)/2."
    ),
    r"doubled?|tripled?|twice|times|multipl(?:y|ied)|^crit(?:ical)?$|x(?=\s*[0-9])|^x(?!-)": (
        "To multiply, write × before any words, as in (2d6 + 3) × 2."
    ),
    r"min(?:imum)?|max(?:imum|imi[sz]ed?)?|m[ia](?=[0-9])|at (?:least|most)": (
        "A roll cannot be given a minimum or a maximum."
    ),
    r"c[sf]|f(?=[0-9])": SUCCESSES,
    r"^df": "Fate dice are not built in. For four of them, write 4d3 − 8.",
    r"(?:and|add|less|subtract|plus|minus)(?=\s*[0-9])": "To add or subtract, write + or −.",
    EDGE: "Write adv or dis as a word of its own, as in 1d20 + 5 adv.",
}


def fault_in_comment(words: str) -> tuple[int, str] | None:
    """Find dice in lower-case `words` that would not be rolled. Return the place and a hint."""
    if found := _DICE.search(words):
        start = len(words[: found.start()].rstrip("0123456789"))
        return start, "These dice would not be rolled. Join them on with +, or take them out."
    return None


def fault_in_title(words: str) -> tuple[int, str] | None:
    """Find a request in lower-case `words` that would be ignored. Return the place and a hint."""
    if re.match("d[0-9]", words):
        return 0, "To add dice, put + between them. To drop dice, leave no space, as in 4d6d1."
    if fault := fault_in_comment(words):
        return fault
    for pattern, hint in _REQUESTS.items():
        if found := re.search(rf"(?<![^\W\d_])(?:{pattern}){WORD_END}", words):
            return found.start(), hint + _NOTE
    if found := _COMPARISON.search(words):
        return found.start(), SUCCESSES + _NOTE
    if found := _SIGNED.search(words):
        return found.start(), SIGNED
    return None
