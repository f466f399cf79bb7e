"""Keep one d20 after it has landed."""

from dataclasses import dataclass, replace
from typing import Annotated

from tableside.core.limits import Between
from tableside.core.results import Highlight, Result
from tableside.core.words import number

Face = Annotated[int, Between(1, 20)]


@dataclass(frozen=True, kw_only=True)
class D20(Result):
    """Hold the last d20 roll, and the LP spent on it."""

    face: Face
    before: Annotated[int, Between(0, 4)] = 0
    after: Annotated[int, Between(0, 2)] = 0
    second_face: Annotated[int | None, Between(1, 20)] = None
    refund_rolled: bool = False
    to_stabilise: bool = False
    decisive: bool = False  # an attack or a save, which a natural 20 or 1 settles
    is_save: bool = False

    @property
    def natural(self) -> int:
        """Return the face that counts, which is the higher after a reroll."""
        return max(self.face, self.second_face or 0)

    @property
    def bonus(self) -> int:
        """Return the bonus that LP bought, before or after the roll."""
        return self.before + self.after

    @property
    def total(self) -> int:
        """Return the face plus the modifier and any bonus from LP."""
        return self.natural + self.modifier + self.bonus

    @property
    def is_pass_or_fail(self) -> bool:
        """Tell whether only the verdict counts. The GM may read more into a check's total."""
        return self.decisive or self.to_stabilise

    @property
    def by_the_die(self) -> bool | None:
        """Return success or failure, if the face settles it whatever is added."""
        if self.natural == 20 and self.is_pass_or_fail:
            return True
        return False if self.natural == 1 and self.decisive else None

    @property
    def succeeds(self) -> bool:
        """Tell whether the face alone succeeds, or else whether the total meets a known DC."""
        return super().succeeds if self.by_the_die is None else self.by_the_die

    @property
    def judgement(self) -> str:
        """Return the words that follow the total, such as "a natural 20, success"."""
        if self.by_the_die is None:
            return super().judgement
        return f"a natural {self.natural}, {'success' if self.by_the_die else 'failure'}"

    @property
    def outcome(self) -> str:
        """Return the end of a log line. A roll to stabilise that its face settles has no total."""
        if self.by_the_die is None:
            return super().outcome
        return self.judgement if self.to_stabilise else f"{number(self.total)}, {self.judgement}"

    @property
    def took_a_use(self) -> bool:
        """Tell whether LP were spent on it."""
        return bool(self.bonus or self.second_face)

    @property
    def highlights(self) -> list[Highlight]:
        """Return any natural 20, and "luck" if LP made the roll succeed."""
        found: list[Highlight] = ["natural 20"] if self.natural == 20 else []
        is_bought = self.took_a_use and self.succeeds
        if is_bought and not replace(self, before=0, after=0, second_face=None).succeeds:
            found.append("luck")
        return found
