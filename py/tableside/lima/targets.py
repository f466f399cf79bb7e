"""List what a modifier can aim at in LiMa. They all add."""

from tableside.core.targets import Target, Targets

from .character import STATS
from .damage import RESISTANCES
from .formulas import FORMULAS


def _uncapitalised(name: str) -> str:
    return name.lower() if name[1:].islower() else name


TARGETS = Targets(
    {
        "armour": Target("armour"),
        "rolls": Target("all rolls", has_cases=True),
        "strikes": Target("strikes", within="rolls", one="weapon", has_cases=True),
        "parries": Target("parries", within="rolls", has_cases=True),
        "skills": Target("skills", within="rolls", one="skill", has_cases=True),
        "casting": Target("spells and abilities", within="rolls", one="spell", has_cases=True),
        "initiative": Target("initiative", within="rolls", has_cases=True),
        "damage": Target("damage", one="weapon", has_cases=True, noun="damage"),
        **{stat: Target(stat) for stat in STATS},
        **{kind: Target(f"{kind} resistance") for kind in RESISTANCES},
        **{key: Target(_uncapitalised(formula.name)) for key, formula in FORMULAS.items()},
    }
)
