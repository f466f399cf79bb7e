"""Brawl, the least that a game can be: everyone has 10 HP, and rolls d20 + Might for everything."""

from dataclasses import dataclass, replace
from typing import ClassVar

from tableside.core import hits, rolls
from tableside.core.character import Character, Outcome
from tableside.core.combat import ArmourClasses, AttackOnOffer, AttackRoll
from tableside.core.game import CheckOnOffer, Game
from tableside.core.results import INITIATIVE, Thrown

MOST_HP = 10


@dataclass(frozen=True, kw_only=True)
class Brawler(Character):
    game: ClassVar[str] = "brawl"

    might: int = 0
    last_roll: Thrown | None = None


class Brawl(Game[Brawler]):
    character = Brawler
    saves = ("Might",)

    def hp(self, character):
        return MOST_HP - character.damage, MOST_HP

    def take_hit(self, character, amounts, how):
        lost = sum((hits.half_of(amounts) if how.halved else amounts).values())
        hurt = replace(character, damage=character.damage + lost)
        told = f"{character.name} takes {lost}: {self.vitals(hurt)}."
        return hits.wounded(character, hurt, self.hp(character)[0], lost, told)

    def heal(self, character, amount):
        return hits.heal(character, amount)

    def rest(self, character, hours):
        return Outcome(replace(character, damage=0), f"{character.name} rests.")

    def checks(self, character):
        return {"Might": CheckOnOffer(character.might)}

    def roll_check(self, character, name, dc, roller):
        roll = Thrown(name=name, text=f"1d20 + {character.might}", faces=(*roller(1, 20),), dc=dc)
        return rolls.rolled(character, roll, f"{character.name} rolls {roll.total} for {name}.")

    def roll_initiative(self, character, roller):
        return rolls.with_total(self.roll_check(character, INITIATIVE, None, roller))

    def attacks(self, character):
        return [AttackOnOffer("punch", "Punch", f"+{character.might}", "1d6")]

    def roll_attack(self, character, key, full, armour, roller):
        rolled = self.roll_check(character, "Punch", armour and armour.full, roller)
        roll = rolled.character.last_roll
        punch = AttackRoll(name="Punch", face=roll.faces[0], total=roll.total, missed=roll.fails)
        return [rolled], (punch,)

    def roll_damage(self, character, key, roller):
        return Outcome(character), {"physical": roller(1, 6)[0]}

    def armour(self, character):
        return ArmourClasses(full=10, touch=10)


GAME = Brawl()
