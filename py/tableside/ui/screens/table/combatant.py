"""Draw the acting or chosen combatant: their attacks, defences, spells and notes."""

from dataclasses import replace
from functools import lru_cache, partial

import htpy as h
from markupsafe import Markup

from tableside.core import due_saves, effects
from tableside.core.character import Character, derived
from tableside.core.game import game_of
from tableside.core.powers import Power
from tableside.core.words import signed
from tableside.table import powers
from tableside.table.attacks import react as roll_reaction
from tableside.table.party import Party

from ...games import views
from ...parts import offers
from ...parts.powers import card
from ...parts.sheet import effects as effect_list
from ...parts.sheet import reread_offer, save_offers
from ...runtime import Control, Scene, Tap, action, character_dialog, on
from ...widgets import badge, button, dialogs
from ...widgets.icons import icon
from .. import faults
from . import attacks, focus, guests, order
from .rows import in_any_round

MOST_NOTES = 3000


def panel(scene: Scene, party: Party, aimed: focus.Focus) -> h.Node:
    """Draw the combatant who is chosen, if any."""
    if guest := party.table.guest(aimed.chosen):
        return _frame(
            h.header[h.h2[guest.name], _more(guest.name, on(guests.guest_form).about(guest.id))],
            h.p(".hint")["Their sheet is on paper, so they roll and keep their own HP."],
        )
    if (character := party.characters.get(aimed.chosen)) is None:
        return None
    target = aimed.target and party.name(aimed.target)
    resistance = "".join(
        game_of(c).protections(c).spell_resistance for c in party.among([aimed.target])
    )
    view = partial(_panel, in_any_round(character), aimed.target, target, resistance)
    saves = bool(due_saves.due(character)) and save_offers.section(character)
    return faults.attempt(scene, character, lambda: [saves, view(), _offer(party, character)])


def _offer(party: Party, character: Character) -> h.Node:
    """Draw the spend for any failed roll that the attack's card does not already show."""
    attack = party.table.blow
    if character.copy or (attack and attack.at and character.id in attack.followed):
        return None
    return (row := offers.row(party, character)) and h.div(".spends")[row]


def _frame(*children: h.Node, game: str = "") -> h.Element:
    return h.section(class_=["combatant", game], aria_label="Chosen combatant")[children]


def _more(name: str, control: Control) -> Markup:
    return button(f"More for {name}", control, "plain icon", "ellipsis")


@derived
def _panel(character: Character, target: str, target_name: str, resistance: str) -> Markup:
    """Draw a character's attacks, defences, spells and notes."""
    id, shown, rules = character.id, views(character.game), game_of(character)
    reactions = [
        button(f"{guard.name} {signed(guard.bonus)}", on(react, guard.key).about(id).early())
        for guard in rules.reactions(character)
    ]
    powers = rules.powers(character)
    switches = [
        button(e.name, on(effect_list.switch, e.key).about(id), "toggle", pressed=e.active)
        for e in effects.switches(character)
        if e.uses and not character.copy and all(power.name != e.name for power in powers)
    ]
    lasting = [f"{e.name}: {effects.time_left(e)}" for e in character.effects if e.active]
    ready = [power for power in powers if not power.weapon]
    if rules.is_down(character):
        ready = [power for power in ready if not power.why_not]
    unread = rules.read_notes(character)
    is_resisted = resistance and any(power.is_magic for power in ready)
    return Markup(
        _frame(
            _header(id, character.name, target_name),
            attacks.buttons(character, target),
            h.div(class_="row")[shown.card_buttons(character), reactions, switches],
            _facts(tuple(shown.defenses(character)), tuple(lasting)),
            _powers(id, ready, target),
            is_resisted and h.p(".hint")[f"{target_name} has {resistance} against spells."],
            unread is not None and reread_offer.offer(unread.told, on(reread_offer.read).about(id)),
            character.notes and _notes(character.notes),
            game=character.game,
        )
    )


@lru_cache(maxsize=200)
def _header(id: str, name: str, target: str) -> Markup:
    """Draw a combatant's name, their target and their menu."""
    return Markup(
        h.header[
            h.h2[h.a(href=f"#/character/{id}")[h.span[name], icon("chevron-right")]],
            button(target, on(focus.aim), "target", "crosshair", before="Stop aiming at ")
            if target
            else h.small[icon("crosshair"), " No target"],
            _more(name, on(order.card_menu).about(id)),
        ]
    )


@lru_cache(maxsize=200)
def _facts(defenses: tuple[str, ...], lasting: tuple[str, ...]) -> Markup:
    """Draw a combatant's defences, and the effects on them."""
    return Markup(
        h.p(".defenses")[[[h.span[text], " "] for text in defenses], [*map(badge, lasting)]]
    )


def _powers(id: str, ready: list[Power], target: str) -> h.Node:
    """Draw a tile for each power."""
    tiles = [
        card.tile(power, on(read, power.key).about(id) if power.text else None, target, id)
        for power in ready
    ]
    return bool(tiles) and h.div(".tiles.spells")[tiles]


def _notes(notes: str) -> h.Element:
    """Draw the start of a combatant's notes."""
    return h.p(class_="prose")[notes[:MOST_NOTES], len(notes) > MOST_NOTES and "… (see the sheet)"]


@action
def react(tap: Tap, key: str) -> None:
    """Roll a dodge or a parry that answers no attack on the card."""
    tap.commit(roll_reaction(tap.store.party(), tap.who, key, tap.dice))


@character_dialog
def read(character: Character, scene: Scene, key: str) -> h.Node:
    """Draw a power's text."""
    power = powers.find(character, key)
    heading = card.heading(replace(power, text=""), character)
    return dialogs.frame(scene, power.name, heading, h.p(".prose")[power.text])
