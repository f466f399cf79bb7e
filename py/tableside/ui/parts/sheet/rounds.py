"""Draw and move a sheet's battle clock. In a battle at the table, it is the table's clock."""

import htpy as h

from tableside.core.character import Character, Outcome
from tableside.core.words import listed, plural
from tableside.storage.documents import TABLE
from tableside.table import battle
from tableside.table.party import Party

from ...runtime import Scene, Tap, action, adjusting_move, move, on
from ...widgets import button, link


def clock(character: Character, scene: Scene) -> h.Node:
    """Draw the round and the buttons that move it on, or the button that starts a battle."""
    if not character.round:
        return button("Start battle", on(start), "", "swords")
    counter = h.strong(class_="round")[f"Round {character.round}"]
    if turn := scene.store.read(TABLE).turn_for(character.id):
        return [
            counter,
            link(_whose(scene, turn), "#/table", "plain"),
            button("Next turn", on(next_turn), "primary"),
        ]
    return [
        counter,
        button("Next round", on(next_round_alone), "primary"),
        button("End battle", on(end_alone)),
    ]


def next_round_button(character: Character, scene: Scene) -> h.Node:
    """Draw a way to the next round, for a player who forgot to move their own clock on."""
    return not scene.store.read(TABLE).turn_for(character.id) and button(
        f"It is round {character.round + 1} now", on(next_round_in_place).about(character.id)
    )


def _whose(scene: Scene, turn: str) -> str:
    """Say whose turn it is."""
    found = scene.store.find(turn)
    known = {turn: found} if isinstance(found, Character) else {}
    return f"{Party(scene.store.read(TABLE), known).name(turn)}’s turn"


@action
def start(tap: Tap) -> None:
    """Start a battle, or join the table's if there is one, so that there is one clock."""
    character, party = tap.character(Character), tap.store.party()
    if party.table.battle and character.id in party.table.seated:
        party = battle.join(party, {character.id: None}, tap.dice)
        tap.commit(party, f"{character.name} joins the battle at the table.")
    else:
        tap.commit(battle.start_alone(character))


@move
def next_round_alone(character: Character, tap: Tap) -> Outcome[Character]:
    """Start the next round on a character's own clock."""
    return battle.next_round_alone(character, tap.dice)


@adjusting_move
def next_round_in_place(character: Character, tap: Tap) -> Outcome[Character]:
    """Start the next round on a character's own clock, and leave the dialog open."""
    return battle.next_round_alone(character, tap.dice)


@move
def end_alone(character: Character, tap: Tap) -> Outcome[Character]:
    """End the battle on a character's own clock."""
    return battle.finish_alone(character)


@action
def next_turn(tap: Tap) -> None:
    """Start the next turn at the table."""
    before = tap.store.party()
    after = battle.next_turn(before, tap.dice)
    tap.commit(after, "")
    if len(battle.news(before.table, after)) == 1:  # only whose turn it is, which the screen shows
        tap.hide_toast()


@action
def next_round(tap: Tap) -> None:
    """Start the next round at the table, and name anyone whose turn that skips."""
    party = tap.store.party()
    skipped = [party.name(id) for id in battle.turns_to_come(party)]
    who = listed(skipped) if len(skipped) < 4 else plural(len(skipped), "combatant")
    tap.commit(
        battle.next_round(party, tap.dice), f"The round ends without {who}." if skipped else ""
    )
