"""Hold upgrades that a player has chosen and not yet bought."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tableside.core.refusal import Refusal
from tableside.core.words import listed

from . import advice, figures, ledger, wares
from .advice import Change, Upgrade
from .character import Character, Outcome
from .figures import Figure
from .rolls import REROLL_COST
from .wares import Bought, Ware


class Choice(NamedTuple):
    """Name a figure to raise by its key, in the cheapest way that buys none of `avoiding`."""

    figure: str
    avoiding: tuple[Ware, ...] = ()


class Basket(NamedTuple):
    """Hold a hero's chosen upgrades.

    Each choice is priced after those before it, so no prerequisite is paid for twice.
    """

    hero: Character
    lines: tuple[tuple[Choice, Upgrade], ...] = ()

    @property
    def before(self) -> Character:
        """Return the hero on credit, with nothing in the basket bought."""
        return advice.on_credit(self.hero)

    @property
    def after(self) -> Character:
        """Return the hero on credit, with everything in the basket bought."""
        return self.lines[-1][1].after if self.lines else self.before

    @property
    def choices(self) -> tuple[Choice, ...]:
        """Return the choices in the order that they were made."""
        return tuple(choice for choice, _ in self.lines)

    @property
    def wares(self) -> tuple[Ware, ...]:
        """Return every single purchase that the basket would make."""
        return tuple(ware for _, upgrade in self.lines for ware in upgrade.wares)

    @property
    def cost(self) -> int:
        """Return the price of the whole basket in SP."""
        return self.before.sp - self.after.sp

    @property
    def sp_left(self) -> int:
        """Return the SP that the hero would have after buying the basket."""
        return self.hero.sp - self.cost

    @property
    def rerolls_left(self) -> int:
        """Return how many rerolls the SP left over would pay for."""
        return max(0, self.sp_left) // REROLL_COST

    def changes(self) -> Iterator[Change]:
        """Yield every number that buying it would move."""
        among = figures.of(self.hero).values()
        return advice.changes(among, self.before, Bought(self.after, self.wares))

    def next_upgrade(self, figure: Figure, avoiding: tuple[Ware, ...] = ()) -> Upgrade | None:
        """Return the cheapest way to raise a figure once the basket is bought."""
        return advice.cheapest(self.hero, self.after, figure, avoiding)


def fill(hero: Character, choices: Iterable[Choice]) -> Basket:
    """Price choices in order, leaving out any that the sheet no longer offers."""
    basket = Basket(hero)
    for choice in choices:
        figure = figures.of(hero).get(choice.figure)
        if figure and (upgrade := basket.next_upgrade(figure, choice.avoiding)):
            basket = Basket(hero, (*basket.lines, (choice, upgrade)))
    return basket


def afford_more(basket: Basket, upgrade: Upgrade) -> None:
    """Refuse an upgrade that the SP left over would not pay for."""
    if upgrade.cost > max(0, basket.sp_left):
        if basket.lines:
            raise Refusal(f"Needs {upgrade.cost} SP; the basket leaves {max(0, basket.sp_left)}.")
        ledger.afford(basket.hero, upgrade.cost)


def add(basket: Basket, choice: Choice) -> Basket:
    """Return the basket with one more choice, or refuse one that is gone or too dear."""
    fuller = fill(basket.hero, (*basket.choices, choice))
    if len(fuller.lines) == len(basket.lines):
        raise Refusal("That upgrade is no longer on offer.")
    afford_more(basket, fuller.lines[-1][1])
    return fuller


def afford(basket: Basket) -> None:
    """Refuse as `buy` would, without buying anything."""
    if not ledger.are_spent_here(basket.hero):
        raise Refusal(f"{basket.hero.name} has no SP to spend on this device.")
    if not basket.lines:
        raise Refusal("The basket is empty. Tap a price to add to it.")
    ledger.afford(basket.hero, basket.cost)


def buy(basket: Basket) -> Outcome:
    """Make every purchase in one outcome. Each still has its own line in the ledger."""
    afford(basket)
    outcome = Outcome(basket.hero, "")
    for ware in basket.wares:
        outcome = outcome.then(wares.buy(outcome.character, ware))
    bought = listed(wares.named(outcome.character, basket.wares))
    return outcome.retold(f"{basket.hero.name} buys {bought} for {basket.cost} SP.")
