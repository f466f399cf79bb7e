"""Make, open and rename campaigns, and move characters between them."""

import htpy as h

from tableside.core.character import Character
from tableside.core.words import plural
from tableside.storage.documents import CAMPAIGNS, OF_A_CAMPAIGN, TABLE, key_in
from tableside.table import seats
from tableside.table.campaigns import FIRST

from ...runtime import Scene, Tap, action, character_dialog, dialog, on
from ...widgets import Text, button, dialogs, empty


def switch_button(scene: Scene) -> h.Node:
    """Draw the button that lists the campaigns, if there are several."""
    campaigns = scene.store.read(CAMPAIGNS)
    name = campaigns.find(campaigns.current).name
    return len(campaigns.each) > 1 and button(name, on(listing), "", "map", before="Campaign: ")


@dialog
def listing(scene: Scene) -> h.Node:
    """Draw the list of campaigns, each to open or to edit."""
    campaigns = scene.store.read(CAMPAIGNS)
    lines = [
        h.li[
            button(
                campaign.name,
                on(switch, campaign.id),
                "grow",
                note=plural(len(scene.store.within(campaign.id).ids()), "character"),
                pressed=campaign.id == campaigns.current,
            ),
            button(f"Edit {campaign.name}", on(edit, campaign.id), "plain icon", "pencil"),
        ]
        for campaign in campaigns.each
    ]
    return dialogs.frame(
        scene,
        "Campaigns",
        h.p(".hint")["Each has its own characters, table, encounters, journal and house rules."],
        h.ul(".list")[lines],
        submit=("New campaign", on(edit, None)),
    )


@action
def switch(tap: Tap, id: str) -> None:
    """Open another campaign.

    It is a step of undo, so that undo comes back here before it changes what is out of sight.
    """
    campaigns = tap.store.read(CAMPAIGNS)
    tap.commit(
        told=f"Opened {campaigns.find(id).name}.", values=[(CAMPAIGNS, campaigns.opened(id))]
    )


def _name(scene: Scene, id: str | None) -> Text:
    """Return the field for a campaign's name."""
    name = None if id is None else scene.store.read(CAMPAIGNS).find(id).name
    return Text(scene.typed, "Name", name, called="The name")


@dialog
def edit(scene: Scene, id: str | None) -> h.Node:
    """Draw the form for a campaign's name, or with no `id` for a new campaign."""
    first = scene.store.read(CAMPAIGNS).find(FIRST).name
    return dialogs.frame(
        scene,
        "New campaign" if id is None else "Edit the campaign",
        _name(scene, id),
        id
        and h.p(".hint")[
            f"Deleting it ends its table, encounters and journal. Its characters move to {first}."
        ],
        also=id and button("Delete", on(delete, id), "danger", "trash"),
        submit=("Create" if id is None else "Rename", on(save, id)),
    )


@action
def save(tap: Tap, id: str | None) -> None:
    """Rename a campaign, or with no `id` begin a new one."""
    name, campaigns = _name(tap, id).required, tap.store.read(CAMPAIGNS)
    if id is None:
        id = tap.store.new_id()
        tap.commit(
            told=f"Began {name}.", values=[(CAMPAIGNS, campaigns.named(id, name).opened(id))]
        )
        tap.page.go("#/")
    else:
        tap.commit(
            told=f"The campaign is now {name}.", values=[(CAMPAIGNS, campaigns.named(id, name))]
        )


@action
def delete(tap: Tap, id: str) -> None:
    """Delete a campaign, and move its characters to the first."""
    campaigns = tap.store.read(CAMPAIGNS)
    rest, emptied = campaigns.without(id), seats.seat(tap.store.within(id).party(), [])
    tap.commit(
        emptied._replace(table=tap.store.read(TABLE)),  # its own table is discarded
        f"Deleted {campaigns.find(id).name}. Its characters are in {rest.find(FIRST).name}.",
        values=[(CAMPAIGNS, rest)],
        discard=[key_in(id, key) for key in OF_A_CAMPAIGN],
    )


def move_button(scene: Scene, character: Character) -> h.Node:
    """Draw the button that moves a character, if there is another campaign to go to."""
    several = len(scene.store.read(CAMPAIGNS).each) > 1
    return several and not character.owner and button("Move", on(move_form), "", "map")


@character_dialog
def move_form(character: Character, scene: Scene) -> h.Node:
    """Draw the campaigns that a character can move to."""
    campaigns = scene.store.read(CAMPAIGNS)
    others = [c for c in campaigns.each if c.id != campaigns.home_of(character.id)]
    return dialogs.frame(
        scene,
        f"Move {character.name} to another campaign",
        h.div(".menu")[[button(campaign.name, on(move, campaign.id)) for campaign in others]],
    )


@action
def move(tap: Tap, id: str) -> None:
    """Move a character and their companions to another campaign."""
    character, campaigns = tap.character(Character), tap.store.read(CAMPAIGNS)
    ids = [character.id, *(companion.id for companion in tap.store.companions(character))]
    party = seats.unseat(tap.store.party(), ids)
    told = f"{character.name} moves to {campaigns.find(id).name}."
    tap.commit(party, told, values=[(CAMPAIGNS, campaigns.with_moved(ids, id))])
    if tap.segment(0) == "character":
        tap.page.go("#/")


def other_campaign_screen(scene: Scene, character: Character) -> h.Node:
    """Stand in for the sheet of someone whose campaign is not the open one."""
    campaigns = scene.store.read(CAMPAIGNS)
    home = campaigns.find(campaigns.home_of(character.id))
    opener = button(f"Open {home.name}", on(switch, home.id), "primary", "map")
    return empty(character.name, f"They are in the campaign {home.name}.", opener)
