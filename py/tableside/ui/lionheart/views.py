"""Lionheart's views, gathered for the shared screens."""

from collections import Counter

import htpy as h

from tableside.core.character import Effect
from tableside.core.words import plural
from tableside.lionheart import samples, scores
from tableside.lionheart.character import ABILITIES, Character, HouseRules
from tableside.lionheart.stand_ins import EFFECT_KINDS

from ..controls import on
from ..form import Form
from ..games import GameViews
from ..scene import Scene
from ..sheet import effects, writing
from ..widgets import button, fields, row, stand_in
from . import builder, explain, gm, levelling, paper, play, printout, reference


def summary(character: Character) -> str:
    classes = Counter(level.class_.name for level in character.levels)
    career = " / ".join(f"{name} {count}" for name, count in classes.items())
    who = " ".join(filter(None, [character.race.name if character.race else "", career]))
    return " · ".join(
        filter(None, [who, character.role if character.is_npc else character.alignment])
    )


def notes(character: Character, scene: Scene) -> h.Node:
    extra = plural(scores.extra_languages(character).value, "extra language")
    return h.div(".columns")[
        h.div(".panel")[
            writing.area(character, scene, "gear", 9),
            writing.area(character, scene, "languages", 2),
            row(button(extra, on(explain.languages), "", "info", note="stand-in")),
        ],
        h.div(".panel")[writing.area(character, scene, "notes", 17)],
    ]


def effect_fields(form: Form, effect: Effect) -> h.Node:
    kinds = {"": "No kind: always stacks"} | {kind: kind.capitalize() for kind in EFFECT_KINDS}
    listed = effect.kind if effect.kind in kinds else "other"
    chooser = fields.select(
        form, "Kind of bonus", "kind", kinds | {"other": "Another kind…"}, listed
    )
    return [
        fields.grid(
            chooser,
            form["kind"] == "other" and fields.text(form, "Its name", "other kind", effect.kind),
        ),
        effects.change_fields(form, ABILITIES, effect.changes),
    ]


def house_rule_fields(form: Form, rules: HouseRules) -> h.Node:
    return [
        row(
            fields.tick(
                form, "Low and high hit dice move the LP maximum", "luck", rules.hit_die_luck
            )
        ),
        fields.grid(
            fields.number(form, "DC to stabilise", "dc", rules.stabilise_dc),
            fields.number(
                form, "Dead this far below 0 HP", "dead", rules.dead_at, placeholder="Con score"
            ),
        ),
        stand_in("Lionheart gives none of these figures."),
    ]


def read_house_rules(form: Form) -> HouseRules:
    dead_at = form.optional("dead", "HP below zero")
    return HouseRules(
        hit_die_luck=form.flag("luck"),
        stabilise_dc=form.whole("dc", "The DC"),
        dead_at=dead_at and abs(dead_at),
    )


VIEWS = GameViews(
    title="Lionheart",
    blurb="A d20 game in which poor ability rolls are repaid in luck that you can spend.",
    credit="Lionheart is a chapter of the game Labyrinths & Liontaurs, retold here in our own "
    "words.",
    topics=reference.topics,
    samples=samples.party,
    begin=builder.begin,
    copy_from_paper=paper.copy_form,
    builder=builder.screen,
    tabs={"Play": play.tab, "Levels": levelling.tab, "Notes": notes},
    printout=printout.page,
    summary=summary,
    gauges=lambda c: [play.hp_gauge(c), c.has_lp and play.lp_gauge(c)],
    effect_fields=effect_fields,
    house_rule_fields=house_rule_fields,
    read_house_rules=read_house_rules,
    defenses=gm.defenses,
    card_buttons=gm.card_buttons,
    gm_calls=gm.calls,
    damage_types=("physical",),
    npc_fields=gm.npc_fields,
    make_npc=gm.make_npc,
)
