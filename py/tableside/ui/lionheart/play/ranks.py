"""Place skill ranks, a whole skill at a tap."""

import htpy as h

from tableside.core import keyed
from tableside.core.refusal import Refusal
from tableside.core.words import plural, signed
from tableside.lionheart import scores
from tableside.lionheart.character import Character, Check, Outcome
from tableside.lionheart.classes import suggested
from tableside.lionheart.edits import skill_list
from tableside.lionheart.sheet import check_bonuses
from tableside.storage import packs

from ...parts.library import shelf
from ...runtime import Scene, Tap, adjusting_move, character_dialog, move, on
from ...widgets import button, dialogs
from .. import class_suggestions


def _skills(scene: Scene, character: Character) -> dict[str, Check]:
    """Return the character's skills and the library's, by name."""
    offered = (packs.copied(*hit) for hit in shelf.offered(scene, "lionheart", "skill"))
    found = keyed.by_name([*character.checks, *offered])
    return {name: found[name] for name in sorted(found) if found[name].kind == "skill"}


def _key(character: Character, name: str, skill: Check) -> h.Node:
    """Draw the button that fills one skill."""
    held = plural(len(skill.ranks), "rank") if skill.ranks else skill.ability
    note = f"{held} · {signed(check_bonuses.check_bonus(character, skill).value)}"
    return button(name, on(fill, name), note=note, pressed=bool(skill.ranks))


@character_dialog
def picker(character: Character, scene: Scene) -> h.Node:
    """Draw the skills that ranks can go into, class skills first."""
    unspent, skills = max(0, scores.unspent_ranks(character)), _skills(scene, character)
    groups: dict[bool, list[h.Node]] = {True: [], False: []}
    for name, skill in skills.items():
        groups[check_bonuses.is_class_skill(character, skill)].append(_key(character, name, skill))
    titles = {True: "Class skills: +3 with a rank", False: "Other skills"}
    can_suggest = unspent and (character.class_rules or any(s.ranks for s in skills.values()))
    return dialogs.frame(
        scene,
        f"{plural(unspent, 'skill rank')} to place",
        h.p(".hint")[
            "A tap fills a skill, to one rank a level. A second tap takes the new ones back."
        ],
        [
            h.fieldset[h.legend[titles[own]], h.div(".options")[keys]]
            for own, keys in groups.items()
            if keys
        ],
        submit=("Place as suggested", on(suggest)) if can_suggest else ("Done", on(shelf.done)),
        style="wide",
    )


@adjusting_move
def fill(character: Character, tap: Tap, name: str) -> Outcome:
    """Fill a skill with ranks, or take the new ones back."""
    if (skill := _skills(tap, character).get(name)) is None:
        raise Refusal(f"{name} is no longer in the library.")
    return skill_list.fill(character, skill)


@move
def suggest(character: Character, tap: Tap) -> Outcome:
    """Place the ranks as suggested."""
    return suggested.ranks(character, class_suggestions.library(tap))
