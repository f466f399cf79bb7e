"""Define what a game's modifiers can aim at, and gather those that reach a number."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from . import formulas
from .character import Character, derived
from .explained import Explained, Part, added, total
from .modifiers import ALL_ADD, Modifier, Source, Stacking, Supplied, stacked
from .refusal import Refusal
from .words import folded, signed

_Found = tuple[int, Source, Modifier]
"""A modifier's place among all of a character's, and what supplies it."""


class Target(NamedTuple):
    """Describe a number that modifiers can change, and how they stack on it."""

    label: str
    stacking: Stacking = ALL_ADD
    within: str = ""
    """A wider target whose modifiers reach this one too, as attacks reach melee attacks."""
    one: str = ""
    """What a modifier can single out, such as "weapon"."""
    has_cases: bool = False
    """Whether a modifier can hold only in a named case."""
    takes_dice: bool = False
    takes_formulas: bool = False
    noun: str = ""
    """The word that follows whatever is singled out, as in "Longsword damage"."""


class Targets:
    """Represent one game's targets, by the names that modifiers store."""

    words: tuple[str, ...] = ()
    """Those that a formula can use, in small letters."""

    def __init__(self, targets: Mapping[str, Target]) -> None:
        self.by_name = targets

    def number(
        self,
        character: Character,
        target: str,
        base: Iterable[Part] = (),
        *,
        of: str = "",
        sort: str = "",
        floor: int | None = None,
    ) -> Explained:
        """Add to `base` every modifier that reaches `target`.

        `of` names the weapon, save or skill, and `sort` what it counts as, such as "rapier".
        """
        singled_out = _singled_out(character).intersection([folded(of), folded(sort)]) if of else ()
        return total([*base, *_counted(character, self, target, *singled_out)], floor)

    def figure(self, character: Character, level_of: str, word: str) -> int:
        """Return the number that a formula's `word` stands for. `level_of` may name a class."""
        return 0

    def lasting_figure(self, character: Character, level_of: str, word: str) -> int:
        """Return `figure` without passing effects, for something that is counted by the day."""
        return self.figure(character, level_of, word)

    def worked_out(self, character: Character, modifier: Modifier) -> Modifier:
        """Return a modifier with its formulas turned into plain numbers.

        One on a score is left as it is, since its formula could lead back to that score.
        """
        if not (modifier.formula or modifier.dice) or modifier.target in character.adjustable:
            return modifier
        figure = formulas.behind(
            partial(self.figure, character, modifier.level_of), modifier.levels_behind
        )
        more = formulas.value(modifier.formula, figure) if modifier.formula else 0
        amount = max(-999, min(modifier.amount + more, 999))
        dice = formulas.filled(modifier.dice, figure)
        return replace(modifier, amount=amount, formula="", dice="" if dice == "0" else dice)

    def unknown_word(self, name: str, formula: str = "", dice: str = "") -> str:
        """Return a complaint about `name` if its formulas use an unknown word, or else ""."""
        unknown = formulas.words_in(formula, dice) - set(self.words)
        return f"{name} follows “{min(unknown)}”, which no formula can use." if unknown else ""

    def supplied_by(self, sources: Iterable[Source], target: str) -> list[Supplied]:
        """Return the modifiers on `target` from `sources`, for a rule that counts only those."""
        return [_supplied(s, m) for s in sources for m in s.supplies if m.target == target]

    def written(self, modifier: Modifier, with_kind: bool = True) -> str:
        """Describe a modifier as a player would say it: "+1 morale on saves against fear"."""
        target = self.by_name.get(modifier.target, Target(modifier.target))
        what = target.label
        if modifier.only:
            what = f"{modifier.only} {target.noun}".strip()
        kind = f"{modifier.kind} on" if modifier.kind and with_kind else ""
        amount = added(modifier.amount, formulas.spoken(modifier.dice))
        if modifier.formula:
            dice = added(0, formulas.spoken(modifier.dice)) if modifier.dice else ""
            amount = formulas.spoken_bonus(modifier.formula, modifier.amount) + dice
        return " ".join(filter(None, [amount, kind, what, modifier.case]))

    def described(self, character: Character, source: Source) -> str:
        """Describe a source's modifiers, noting any that is capped or not counted."""
        standing, told = _standing(character, self), []
        for modifier in sorted(source.supplies, key=lambda m: (-m.amount, m.target)):
            if not (plain := self.worked_out(character, modifier)).does_something:
                continue
            words = self.written(plain, with_kind=modifier in source.modifiers)
            part = standing.get((id(source), id(modifier)))
            if part and not part.counted and not part.case:
                words += " (not counted)"
            elif part and part.amount != plain.amount:
                words += f", capped at {signed(part.amount)}"
            told.append(words)
        told += source.behaviour
        return ("; " if any(", " in words or "; " in words for words in told) else ", ").join(told)

    def strays(self, sources: Iterable[Source]) -> list[str]:
        """Return a complaint for each modifier whose target is unknown, or cannot take it."""
        faults = (self._fault(source.name, m) for source in sources for m in source.supplies)
        return [*filter(None, faults)]

    def _fault(self, name: str, modifier: Modifier) -> str:
        if (target := self.by_name.get(modifier.target)) is None:
            return f"{name} changes “{modifier.target[:40]}”, which this game does not have."
        if not (modifier.formula or modifier.dice):
            return ""
        if modifier.dice and not target.takes_dice:
            return f"{name} adds dice to {target.label}, which cannot take them."
        if not target.takes_formulas:
            return f"{name} has a formula for {target.label}, which cannot follow one."
        return self.unknown_word(name, modifier.formula, modifier.dice)

    def refuse_strays(self, source: Source | None) -> None:
        """Refuse a source with a modifier whose target is unknown, or cannot take it."""
        if source and (strays := self.strays([source])):
            raise Refusal(strays[0])


def _supplied(source: Source, modifier: Modifier) -> Supplied:
    return Supplied(
        modifier.source or source.name, modifier.kind, modifier.amount, modifier.case, modifier.dice
    )


@derived
def _index(character: Character) -> Mapping[tuple[str, str], list[_Found]]:
    """Index every modifier in force by its target and by what it singles out."""
    index = defaultdict(list)
    in_force = ((s, m) for s in character.sources() if s.in_force for m in s.supplies)
    for place, (source, modifier) in enumerate(in_force):
        index[modifier.target, folded(modifier.only)].append((place, source, modifier))
    return dict(index)


@derived
def _singled_out(character: Character) -> set[str]:
    return {only for _, only in _index(character) if only}


def _reaching(character: Character, targets: Targets, target: str, *only: str) -> list[_Found]:
    found: list[_Found] = []
    index = _index(character)
    while target:
        for name in {"", *only}:
            found += index.get((target, name), ())
        target = targets.by_name[target].within
    return sorted(found, key=lambda entry: entry[0])


@derived
def _counted(character: Character, targets: Targets, target: str, *only: str) -> tuple[Part, ...]:
    if not (found := _reaching(character, targets, target, *only)):
        return ()
    modifiers = [_supplied(s, targets.worked_out(character, m)) for _, s, m in found]
    return stacked((), modifiers, targets.by_name[target].stacking).parts


@derived
def _standing(character: Character, targets: Targets) -> Mapping[tuple[int, int], Part]:
    """Return what each modifier comes to on the very target that it names."""
    return {
        (id(source), id(modifier)): part
        for target, only in _index(character)
        if target in targets.by_name
        for (_, source, modifier), part in zip(
            _reaching(character, targets, target, only),
            _counted(character, targets, target, only),
            strict=True,
        )
        if (modifier.target, folded(modifier.only)) == (target, only)
    }
