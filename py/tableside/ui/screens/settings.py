"""Draw the settings screen."""

import htpy as h

from tableside.core.game import GAMES
from tableside.storage import room
from tableside.storage.documents import SETTINGS

from ..games import views
from ..parts import preferences
from ..parts.characters import campaigns, house_rules
from ..parts.transfer import backups
from ..runtime import Scene, on
from ..widgets import button, link, panel, row
from .home import OFFLINE
from .notices import room_taken

_THEMES: dict[preferences.Theme, str] = {
    "system": "Match the device",
    "light": "Paper",
    "dark": "Dark",
}


def screen(scene: Scene) -> h.Node:
    """Draw the settings."""
    settings, features = scene.store.read(SETTINGS), scene.page.features()
    themes = [
        button(label, on(preferences.set_theme, theme), pressed=theme == settings.theme)
        for theme, label in _THEMES.items()
    ]
    return h.div(".narrow")[
        h.header(".title")[h.h1["Settings"]],
        panel("Theme", row(themes)),
        panel(
            "At the table",
            row(
                preferences.real_dice_button(scene),
                button(
                    "Sound",
                    on(preferences.switch_sound),
                    "",
                    "volume-2" if settings.sound else "volume-x",
                    note="Dice clatter as they land",
                    pressed=settings.sound,
                ),
                preferences.keep_awake_button(scene),
            ),
        ),
        panel(
            "Campaigns",
            h.p["Playing in more than one? Keep their characters and tables apart."],
            row(
                campaigns.switch_button(scene)
                or button("New campaign", on(campaigns.edit, None), "", "plus")
            ),
        ),
        panel(
            "House rules for new characters",
            row(
                [
                    button(views(game).title, on(house_rules.edit_defaults, game), game, "pencil")
                    for game in GAMES
                ]
            ),
        ),
        panel(
            "Backups",
            h.p[
                f"{backups.last_backup(scene)} Characters live in this browser only, which has ",
                "agreed to keep them. " if features.persistent else "not promised to keep them. ",
                "Only a file is a backup.",
            ],
            row(
                button("Back up everything", on(backups.export), "primary", "download"),
                link("Import", "#/import", "", "upload"),
            ),
            backups.home_screen_advice(),
        ),
        _storage(scene),
        panel(
            "About",
            h.p[OFFLINE[features.offline]],
            [h.p[views(game).credit] for game in GAMES],
            row(link("Licences of the software and fonts", "#/licences")),
        ),
    ]


def _storage(scene: Scene) -> h.Element:
    """Draw how full the storage is, and with what."""
    space = room.of(scene.page.features().stored)
    return panel(
        "Storage",
        h.p[
            h.strong[f"{space.used:.0%}"],
            " of what an iPad or iPhone holds. Other browsers hold about twice as much.",
        ],
        h.meter(value=f"{space.used:.3f}", aria_label="Storage used"),
        (parts := room_taken(space)) and h.p(".hint")[parts],
        space.lent > 0.005
        and h.p(".hint")[
            f"Undo borrows another {space.lent:.0%}, and gives it back when a save needs the room."
        ],
    )
