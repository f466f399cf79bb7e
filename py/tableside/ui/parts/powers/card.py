"""Use a power: its tile, and the card that asks whom it is for."""

from dataclasses import replace

import htpy as h
from markupsafe import Markup

from tableside.core import effects
from tableside.core.character import Character
from tableside.core.entries import Effect
from tableside.core.game import game_of
from tableside.core.powers import Power
from tableside.core.refusal import Refusal
from tableside.core.words import signed
from tableside.table import aim, attacks, powers
from tableside.table.casts import Target

from ...games import views
from ...runtime import Control, Scene, Tap, action, dialog, on
from ...widgets import Form, Hidden, Number, badge, button, dialogs, grid, numbers, row
from . import result, targets


def tile(power: Power, explain: Control | None, aimed_at: str = "", who: str = "") -> Markup:
    """Draw the tile that uses a power. `who` is its user's id, if this is not their sheet."""
    return numbers.tile(
        power.name,
        "" if power.uses is None else f"×{power.uses}",
        on(begin, power.key, aimed_at).about(who),
        explain,
        " · ".join(filter(None, [power.price, *power.facts])) or power.text[:60],
        "none left" if power.uses == 0 else power.why_not,
    )


def give_button(potion: Power) -> Markup:
    """Draw the button that asks whom a potion is for, since its tile gives it to its owner."""
    return button(f"Give {potion.name}", on(card, potion.key), "plain", "users")


def rider_button(power: Power, aimed_at: str = "", who: str = "") -> Markup:
    """Draw the button of a power that a hit offers: "Grab +14", or "Poison, Fortitude DC 15"."""
    label = power.name
    if power.aim.is_attack:
        label += f" {signed(power.bonus)}"
    elif power.dc is not None:
        label += f", {power.aim.save or 'save'} DC {power.dc}"
    control = on(begin, power.key, aimed_at).about(who)
    return button(label, control, "", "sparkles", why_not=power.why_not)


class _Card(Form):
    """Hold the power `key` of the character whom the scene is about, and its targets."""

    def __init__(self, scene: Scene, key: str, aimed_at: str, *, is_open: bool = True) -> None:
        typed = scene.typed if is_open else {}
        self.party = party = scene.store.party(scene.who)
        self.user = user = party.characters.get(scene.who) or scene.character(Character)
        power = powers.find(user, key)
        if power.why_not:
            raise Refusal(f"{power.name}: none left" if power.uses == 0 else power.why_not)
        if power.is_potion:
            power = replace(power, aim=replace(power.aim, reach="one"))
        self.by_hand = Hidden(typed, "by hand", 0)
        self.dc = Number(typed, "Save DC", power.dc, placeholder="none")
        is_untested = power.aim.test == "none" and power.aim.side == "foes"
        self.may_gain_a_save = is_untested and views(user.game).has_save_dcs
        self.power = power = power.with_dc(self.dc.so_far) if self.dc.is_touched else power
        present = party.seated if user.id in party.table.seated else [user]
        has_no_foe = all(aim.is_friend(user, other) for other in present)
        if (
            has_no_foe
            and power.aim.side == "foes"
            and not power.healing
            and scene.segment(0) == "character"
        ):
            present = [user]  # the foes are on the GM's side of the screen
        self.is_alone = len(present) == 1
        self.likely = [c.id for c in aim.likely_targets(power, user, present, aimed_at)]
        is_for_two = bool(power.damage and power.healing) or power.aim.rays not in ("", "1")
        only_one = power.aim.reach == "one" and not is_for_two
        self.targets = targets.Targets(typed, power, user, present, self.likely, only_one=only_one)
        self.is_aimed = bool(power.weapon) and self.likely == [aimed_at]

    @property
    def needs_a_choice(self) -> bool:
        """Tell whether there is anything to ask before the power is used."""
        reach = self.power.aim.reach
        if reach == "user":
            return False
        if self.power.is_potion:  # it is drunk at a tap, unless a friend has more need of it
            return self.likely != [self.user.id] or not aim.can_be_healed(self.user)
        if self.is_alone:
            return reach == "one" and bool(self.likely)
        return not self.is_aimed or self.targets.has_questions

    def use(self, tap: Tap, chosen: list[Target]) -> None:
        """Use the power on the `chosen` targets, and show what came of it."""
        power, user, shown = self.power, self.user, views(self.user.game)
        if self.dc.is_touched:
            power = power.with_dc(self.dc.optional)
        if self.targets.several.value:
            power = replace(power, aim=replace(power.aim, reach="several"))
        party = attacks.with_rider_used(self.party, user.id, power)
        terms = shown.terms(tap.session.fields, user, power)
        result.commit(tap, powers.use(party, power, chosen, tap.dice, user.id, terms))
        shown.forget_terms(tap, user, power)

    def draw(self) -> h.Node:
        """Draw the targets, and for a save the way to settle it by hand."""
        has_save = self.power.aim.has_save
        is_only_healing = bool(self.power.healing) and not self.targets.questions
        if is_only_healing or not (has_save or self.may_gain_a_save):
            return self.targets
        if self.by_hand.value:
            return [self.targets, grid(self.dc), has_save and self.targets.verdicts()]
        label = "Say who saved, or change the DC" if has_save else "Allow a save"
        return [self.targets, row(button(label, self.by_hand.filled_with(1), "", "shield"))]


def heading(power: Power, user: Character | None) -> h.Element:
    """Draw what a power does and what it costs, for the top of its card."""
    left = "" if power.uses is None else f"{power.uses} left"
    does = power.written_dice or power.written_test
    return h.div(".power")[
        does and h.p(".does")[h.b[does]],
        h.p[
            power.written_dice and power.usual_test and badge(power.usual_test, "best"),
            [badge(fact) for fact in (power.own_roll, power.price, left) if fact],
        ],
        power.effect is not None and h.p(".hint")[_starts(power, power.effect, user)],
        power.text and h.p(".hint.about")[power.text[:300]],
    ]


def _starts(power: Power, effect: Effect, user: Character | None) -> str:
    """Say what a power's effect does, and for how long."""
    changes = game_of(user).targets.described(user, effect) if user else ""
    length = f"{power.aim.rounds} rounds" if power.aim.rounds else effects.time_left(effect)
    return f"Starts {effect.name}: {' · '.join(filter(None, [changes, length]))}."


@action
def begin(tap: Tap, key: str, aimed_at: str = "") -> None:
    """Use a power at once if there is nothing to choose, and otherwise open its card."""
    form = _Card(tap, key, aimed_at, is_open=False)
    if form.needs_a_choice:
        tap.open(on(card, key, aimed_at))
    else:
        form.use(tap, form.targets.value)


@dialog
def card(scene: Scene, key: str, aimed_at: str = "") -> h.Node:
    """Draw a power's card. With no table, it asks only whether the power is for its user."""
    form = _Card(scene, key, aimed_at)
    power, top = form.power, heading(form.power, form.user)
    if form.is_alone:
        asked = "Whom does it heal?" if power.healing else "Who is it for?"
        answers = h.div(".either")[
            button("You", on(use_alone, key, True), "primary", "user"),
            button("Someone else", on(use_alone, key, False), "", "users"),
        ]
        return dialogs.frame(scene, power.name, top, h.p[asked], answers)
    submit = (power.verb, on(use, key, aimed_at))
    return dialogs.frame(scene, power.name, top, form, submit=submit, style="wide")


@action
def use(tap: Tap, key: str, aimed_at: str = "") -> None:
    """Use a power on those who are ticked on its card."""
    form = _Card(tap, key, aimed_at)
    form.use(tap, form.targets.value)


@action
def use_alone(tap: Tap, key: str, on_user: bool) -> None:
    """Use a power on its user, or on someone who is not on this device."""
    form = _Card(tap, key, "", is_open=False)
    form.use(tap, [Target(id=form.user.id)] if on_user else [])
