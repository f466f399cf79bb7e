"""Draw a character's menu, and rename, duplicate or delete them."""

import htpy as h
from markupsafe import Markup

from tableside.core import character as core
from tableside.core.character import Character, Outcome
from tableside.table import companions as kin
from tableside.table import seats

from ...runtime import Scene, Tap, Typed, action, character_dialog, move, on
from ...widgets import Text, button, dialogs, link
from .. import preferences
from ..library import keep_entry
from ..transfer import backups, copies
from . import campaigns, companions, house_rules


def menu_button(character: Character) -> Markup:
    """Draw the button that opens a character's menu."""
    return button(
        f"More for {character.name}", on(menu).about(character.id), "plain icon", "ellipsis"
    )


def keep_button() -> Markup:
    """Draw the button that keeps a character in the library."""
    return button("Keep in the library", on(keep_entry.creature_form), "", "bookmark-plus")


@character_dialog
def menu(character: Character, scene: Scene) -> h.Node:
    """Draw all that can be done to a character as a whole."""
    if scene.store.is_in_trial:
        return _trial_menu(character, scene)
    return dialogs.frame(
        scene,
        character.name,
        h.div(".menu")[
            button("Rename", on(rename_form), "", "pencil"),
            button("Duplicate", on(duplicate), "", "copy"),
            companions.menu_button(character),
            button("Share", on(copies.share), "", "qr-code"),
            button("Export", on(backups.export, only=character.id), "", "download"),
            character.finished
            and link("Print", f"#/character/{character.id}/print", "", "printer"),
            scene.segment(0) == "character" and preferences.real_dice_button(scene),
            button("House rules", on(house_rules.edit), "", "settings"),
            not character.is_npc
            and button(
                "Played elsewhere", on(copies.keeper_form), "", "send", pressed=bool(character.copy)
            ),
            character.finished and keep_button(),
            campaigns.move_button(scene, character),
            button("Delete", on(delete), "danger", "trash"),
        ],
    )


def _trial_menu(character: Character, scene: Scene) -> h.Node:
    """Draw the shorter menu of someone who cannot leave their trial fight."""
    return dialogs.frame(
        scene,
        character.name,
        h.div(".menu")[
            link("Print", f"#/character/{character.id}/print", "", "printer"),
            preferences.real_dice_button(scene),
            button("House rules", on(house_rules.edit), "", "settings"),
            button("Delete", on(delete), "danger", "trash"),
        ],
    )


def _name(typed: Typed, character: Character) -> Text:
    return Text(typed, "Name", character.name)


@character_dialog
def rename_form(character: Character, scene: Scene) -> h.Node:
    """Draw the form for a character's name."""
    name = _name(scene.typed, character)
    return dialogs.frame(scene, "Rename", name, submit=("Rename", on(rename)))


@move
def rename(character: Character, tap: Tap) -> Outcome[Character]:
    """Give a character the name that is typed."""
    return core.rename(character, _name(tap.typed, character).value)


@action
def duplicate(tap: Tap) -> None:
    """Make a twin of a character, with twins of their companions."""
    original = tap.character(Character)
    twin = seats.duplicate(original, tap.store.new_id())
    outcome = Outcome(twin, f"{original.name} is duplicated.")
    party = tap.store.party()
    needs_a_seat = twin.is_npc and not twin.owner
    party = seats.arrive(party, [outcome]) if needs_a_seat else party.after(outcome)
    theirs = kin.of(original, tap.store.companions(original))
    copies = kin.for_twin(original, twin, theirs, tap.store.new_id)
    for model, copy in zip([original, *theirs], [outcome, *copies], strict=True):
        party = seats.treat_alike(party, model.id, [copy.character.id])
    tap.commit(party.after(*copies), outcome.told)


@action
def delete(tap: Tap) -> None:
    """Delete a character, and leave their sheet."""
    character = tap.character(Character)
    seats.refuse_if_unapplied(tap.store.party(), [character.id])
    party = seats.remove(tap.store.party(), [character.id])
    tap.commit(party, f"{character.name} is deleted.", delete=[character.id])
    tap.say(f"{character.name} is deleted. Undo brings them back.")
    if tap.segment(0) == "character":
        tap.page.go("#/table" if character.is_npc and not character.owner else "#/")
