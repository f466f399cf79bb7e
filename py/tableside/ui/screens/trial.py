"""Begin a game's trial fight, and clear it away."""

from dataclasses import replace

from tableside.core.refusal import Refusal
from tableside.storage.documents import CAMPAIGNS
from tableside.table import seats, trials
from tableside.table.campaigns import Trial

from ..games import views
from ..runtime import Tap
from .table import focus


def enter(tap: Tap, game: str) -> None:
    """Go to a game's trial fight with a target chosen, and begin it unless it is under way."""
    trial = tap.store.read(CAMPAIGNS).trial
    if trial is None or trial.game != game:
        trial = _begin(tap, game)
    focus.aim_both_sides(tap, tap.store.within(trial.id).party())
    tap.page.go("#/table")


def _begin(tap: Tap, game: str) -> Trial:
    """Save a new trial fight in place of any other, as one step of undo."""
    shown, new_id = views(game), tap.store.new_id
    heroes = [replace(hero, id=new_id()) for hero in shown.samples()]
    party = trials.fight(heroes, shown.trial_foes(), seats.Newcomers([], new_id))
    trial = Trial(id=new_id(), name="The trial fight", game=game, members=party.table.seated)
    tap.store = tap.store.within(trial.id)
    tap.commit(
        party,
        f"A trial fight of {shown.title} begins.",
        values=[(CAMPAIGNS, replace(tap.store.read(CAMPAIGNS), trial=trial))],
        discard=tap.store.trial_keys(),
    )
    tap.hide_toast()
    return trial


def clear(tap: Tap) -> None:
    """Remove the trial fight and everyone in it, and go to the list of characters."""
    campaigns = tap.store.read(CAMPAIGNS)
    if campaigns.trial is None:
        raise Refusal("The trial fight has already been cleared.")
    tap.store = tap.store.outside_trial()
    tap.commit(
        told="The trial fight is cleared.",
        values=[(CAMPAIGNS, replace(campaigns, trial=None))],
        discard=tap.store.trial_keys(),
    )
    tap.page.go("#/")
