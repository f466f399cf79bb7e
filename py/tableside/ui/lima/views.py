"""LiMa's views, gathered for the shared screens."""

import htpy as h

from tableside.lima import gear, samples, stats, tasks
from tableside.lima.character import STATS, Character, HouseRules
from tableside.lima.damage import RESISTANCES, TYPES

from ..controls import on
from ..form import Form
from ..games import GameViews
from ..sheet import effects, writing
from ..widgets import button, fields, numbers, row, stand_in
from . import earning, pack, play, printout, reference, shop, typed


def summary(character: Character) -> str:
    best = max(character.skills, key=lambda skill: skill.level, default=None)
    strongest = max(STATS, key=character.stats.__getitem__)
    return " · ".join(
        filter(
            None,
            [
                character.race.name if character.race else "",
                f"{strongest} {stats.score(character, strongest).value}",
                f"{best.name} {best.level}" if best else "",
                character.role if character.is_npc else "",
            ],
        )
    )


def gauges(character: Character) -> h.Node:
    sp = not character.is_npc and numbers.gauge("SP", character.sp, None, "luck")
    return [play.hp_gauge(character), play.pe_gauge(character), sp]


def defenses(character: Character) -> list[str]:
    guards = {"Dodge": tasks.dodge(character).bonus, "Armour": gear.armour(character)}
    guards |= {key: stats.number(character, key) for key in ("DEF", "MGD")}
    guards |= {kind.capitalize(): stats.score(character, kind) for kind in RESISTANCES}
    shown = [f"{name} {guard.value}" for name, guard in guards.items() if guard.value]
    return ["Encumbered", *shown] if gear.is_encumbered(character) else shown


def calls(character: Character) -> h.Node:
    return [
        h.div(".tiles")[play.fighting(character)],
        not character.is_npc and row(button("Award SP", on(earning.award_form), "", "award")),
    ]


def house_rule_fields(form: Form, rules: HouseRules) -> h.Node:
    return [
        fields.grid(
            fields.number(
                form,
                "PE a sleep, per WIL",
                "pe",
                rules.pe_per_willpower,
                hint="The original says both 20 and 30.",
            ),
            fields.number(form, "SP for a resistance", "resistance", rules.resistance_price),
            fields.number(form, "SP for a level", "level", rules.level_price),
        ),
        stand_in("LiMa gives no price for a level of a skill, spell or ability."),
        row(
            fields.tick(
                form,
                "Magic defense applies once a hit, not to each type",
                "once",
                rules.magic_defense_once,
            )
        ),
    ]


def read_house_rules(form: Form) -> HouseRules:
    return HouseRules(
        pe_per_willpower=form.whole("pe", "PE a sleep"),
        resistance_price=form.whole("resistance", "SP for a resistance"),
        level_price=form.whole("level", "SP for a level"),
        magic_defense_once=form.flag("once"),
    )


VIEWS = GameViews(
    title="LiMa",
    blurb="A point-buy game in which the skill points that you save can rescue a roll.",
    credit="LiMa is the game of LiMaWiki, retold here in our own words.",
    topics=reference.topics,
    samples=samples.party,
    begin=shop.begin,
    copy_from_paper=typed.copy_form,
    builder=shop.builder,
    tabs={
        "Play": play.tab,
        "Buy": shop.tab,
        "Gear": pack.tab,
        "Ledger": earning.tab,
        "Notes": lambda character, scene: h.div(".panel")[
            writing.area(character, scene, "notes", 17)
        ],
    },
    printout=printout.page,
    summary=summary,
    gauges=gauges,
    effect_fields=lambda form, effect: effects.change_fields(
        form, Character.adjustable, effect.changes
    ),
    house_rule_fields=house_rule_fields,
    read_house_rules=read_house_rules,
    defenses=defenses,
    card_buttons=play.wound_buttons,
    gm_calls=calls,
    damage_types=TYPES,
    npc_fields=typed.stat_fields,
    make_npc=typed.make_npc,
    table_tools=lambda: button("Award SP", on(earning.award_form), "", "award"),
    card_note=earning.evening_total,
)
