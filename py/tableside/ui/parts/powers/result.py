"""Save a power that has been used, and show who saved, what landed and any luck on offer."""

from dataclasses import replace

import htpy as h

from tableside.core import effects
from tableside.core.character import Character, Outcome
from tableside.core.game import game_of
from tableside.core.refusal import Refusal
from tableside.core.words import number
from tableside.table import cast_words, powers
from tableside.table import offers as spends
from tableside.table.casts import Cast, Target
from tableside.table.party import Party

from ...games import views
from ...runtime import Scene, Tap, dialog, on
from ...widgets import badge, dialogs
from ...widgets.dice import die
from .. import offers

_UNTOUCHED = {"resisted": "Resisted", "immune": "Immune", "too strong": "Too many Hit Dice"}


def commit(tap: Tap, party: Party, working: str = "") -> None:
    """Save the party that `powers.use` returned, and show the result if anyone was tested.

    `working` has any dice that were rolled before the power was made.
    """
    cast = party.table.casts[-1]
    is_on_own_sheet = tap.segment(0) == "character" and tap.segment(1) == cast.by
    has_failed = cast.rolled is None and not is_on_own_sheet
    is_shown = has_failed or any(_was_tested(cast, target) for target in cast.targets)
    told = f"{cast_words.summary(party, cast)} {working}".strip()
    done = tap.commit(party.with_last_cast(replace(cast, is_shown=is_shown)), told)
    if is_shown:
        # A missed ray has no DC, so it is not among the failures that the commit found.
        unlucky = [
            c.id for c in party.among([cast.by]) if c.id in cast.followed and spends.best(party, c)
        ]
        failed, dead = tuple(dict.fromkeys([*unlucky, *done.failed])), [c.id for c in done.dead]
        tap.open(on(result, tuple(done.to_tell), tuple(dead), failed))
        tap.hide_toast()
        tap.session.committed = None  # the card asks all that is left to ask
    elif is_on_own_sheet:  # whose dock offers any spend
        tap.session.committed = done._replace(failed=())


def commit_amended(tap: Tap, amended: Outcome[Character]) -> None:
    """Save a change to a sheet's last roll, and finish any power that now works after all."""
    id = amended.character.id
    party = tap.store.party(id).after(amended)
    landed = powers.land_if_rescued(party, id, tap.dice)
    is_plain = landed is party
    done = tap.commit(amended if is_plain else landed, quietly=is_plain)
    tap.session.committed = done._replace(failed=())


def _was_tested(cast: Cast, target: Target) -> bool:
    if target.total is not None or target.attacks:
        return True
    return cast.power.aim.test != "none" and target.verdict not in ("failed", "roll")


@dialog
def result(
    scene: Scene, said: tuple[str, ...], dead: tuple[str, ...], failed: tuple[str, ...]
) -> h.Node:
    """Draw what came of the last power. The card follows any spend that is made on it."""
    table = scene.store.party().table
    if not (table.casts and (cast := table.casts[-1]).is_shown):
        raise Refusal("That is over.")
    party = scene.store.party(*filter(None, [cast.by]), *(target.id for target in cast.targets))
    fallen = [
        h.section(".fallen")[
            h.h3[f"{character.name} is at {game_of(character).vitals(character)}"],
            views(character.game).rescue_offers(character, scene),
        ]
        for character in party.among(dead)
    ]
    shown = [t for t in cast.targets if cast.rolled and t.id in party.characters]
    savers = {target.id for target in shown if target.has_rolled and target.id in failed}
    rows = [_row(party, cast, t, is_offered=t.has_rolled and t.id in savers) for t in shown]
    style = "outcomes lucky" if savers else "outcomes"
    return dialogs.frame(
        scene,
        f"{party.name(cast.by)}’s {cast.power.name}" if cast.by else cast.power.name,
        _heading(party, cast),
        offers.rows(party, [id for id in failed if id not in savers]),
        fallen,
        bool(rows) and h.ul(class_=style, aria_label="What landed")[rows],
        bool(said) and h.ul(".to-say")[[h.li[sentence] for sentence in said]],
        also=h.button(".primary", type="button", data_dismiss=True)["Done"],
        style="wide",
    )


def _heading(party: Party, cast: Cast) -> h.Element:
    power, rolled = cast.power, cast.rolled
    if rolled is None or rolled.has_failed:
        rolls = [c.last_roll.outcome for c in party.among([cast.by]) if c.last_roll]
        return h.div(".power")[h.p(".does")[h.b["It fails"]], h.p[[*map(badge, rolls)]]]
    healing = f"heals {rolled.healing}" if rolled.healing else ""
    dice = ", ".join(filter(None, [cast_words.amounts(rolled.damage), healing]))
    test = power.written_test
    return h.div(".power")[
        h.p(".does")[h.b[dice or test or power.name]], dice and test and h.p[badge(test, "best")]
    ]


def _row(party: Party, cast: Cast, target: Target, *, is_offered: bool) -> h.Element:
    """Draw one target: how they stand, their rolls, what landed, and any luck on offer."""
    character, share = party.characters[target.id], cast.share(target)
    landed = []
    if share.hits and target.wound:
        landed.append(f"takes {target.wound.taken}")
    if share.healing:
        landed.append(f"heals {share.healing if character.copy else target.healed}")
    if share.effect and target.started:
        landed.append(f"{share.effect.name}, {effects.time_left(share.effect)}")
    if target.ability_damage and share.effect and (again := share.effect.repeat_save):
        landed.append(f"{target.ability_damage} {again.ability} damage")
    vitals = game_of(character).vitals(character)
    return h.li(class_={"untouched": not landed})[
        h.span(class_="whom")[h.b[character.name], " ", h.small[vitals]],
        h.span(class_="rolls")[_rolls(cast, target)],
        h.span(class_="took")[" · ".join(landed) or _nothing(cast, target)],
        is_offered and offers.rows(party, [target.id]),
    ]


def _nothing(cast: Cast, target: Target) -> str:
    """Say why nothing landed. The GM plays out a power that has no result here."""
    power = cast.power
    if target.evades and target.verdict == "saved":
        return "evades it"
    has_result = power.damage or power.healing or power.effect
    hits = not target.attacks or any(not roll.missed for roll in cast.attacks_on(target))
    return "is affected" if target.verdict == "failed" and hits and not has_result else "no effect"


def _rolls(cast: Cast, target: Target) -> h.Node:
    if target.verdict in _UNTOUCHED:
        return badge(_UNTOUCHED[target.verdict])
    if target.attacks:
        return [
            _roll(roll.face, roll.total, *_judged(roll.missed, roll.is_answered, roll.critical))
            for roll in cast.attacks_on(target)
        ]
    if not (cast.power.aim.has_save and target.gets == "all"):
        return None
    verdict = ("Saved", "good") if target.verdict == "saved" else ("Failed", "bad")
    return _roll(target.face, target.total, *verdict)


def _judged(missed: bool, is_answered: bool, is_critical: bool) -> tuple[str, str]:
    if missed or is_answered:
        return "Miss" if missed else "Dodged", ""
    return ("Critical", "best") if is_critical else ("Hit", "bad")


def _roll(face: int, total: int | None, verdict: str, tone: str) -> h.Element:
    shown = total is not None and h.b[number(total)]
    return h.span[bool(face) and die(20, face), shown, badge(verdict, tone)]
