"""Export characters from the device, as backups and other files."""

import re
import time
from itertools import islice

import htpy as h

from tableside.core.refusal import Refusal
from tableside.core.words import plural
from tableside.storage.documents import SETTINGS
from tableside.transfer import backup

from ...runtime import Scene, Tap, action, adjustment, dialog, on
from ...widgets import button, dialogs, notice
from .. import preferences

DAY = 24 * 60 * 60
QUIET_DAYS = 7
STEPS_WORTH_A_BACKUP = 30


def last_backup(scene: Scene) -> str:
    """Say how long ago the last backup was made."""
    if not (at := scene.store.read(SETTINGS).last_backup):
        return "No backup yet."
    days = (scene.store.now() - at) // DAY
    return f"Last backup: {plural(days, 'day')} ago." if days > 0 else "Last backup: within a day."


def reminder(scene: Scene) -> h.Node:
    """Draw a reminder to back up, after real play and then at most once a week."""
    settings, latest = scene.store.read(SETTINGS), scene.store.history.top("done")
    is_due = latest and latest.at > settings.last_backup
    if not is_due or scene.store.now() < settings.remind_after or not _has_played(scene):
        return None
    return notice(
        "Time for a backup?",
        "A browser can clear its storage without asking. Only a file is safe from that.",
        button("Back up now", on(export), "primary", "download"),
        button("Next week", on(remind_later)),
    )


def _has_played(scene: Scene) -> bool:
    """Tell whether enough steps have changed what a backup would hold, as a trial's do not."""
    store = scene.store
    if len(store.history.ids("done")) < STEPS_WORTH_A_BACKUP:
        return False
    on_trial = set(store.trial_keys())
    lasting = (
        step
        for step in store.history.steps("done")
        if any(store.storage.get(key) for key in step.ways.keys() - on_trial)
    )
    return len([*islice(lasting, STEPS_WORTH_A_BACKUP)]) == STEPS_WORTH_A_BACKUP


def home_screen_advice() -> h.Element:
    """Draw the advice to add the app to an iPad's or iPhone's Home Screen."""
    return notice(
        "On an iPad or iPhone, add Tableside to the Home Screen.",
        "Safari erases a site after seven days of use without a visit. Tap Share, then Add to "
        "Home Screen. That app has storage of its own, so back up here and import the file there.",
    )


@action
def remind_later(tap: Tap) -> None:
    """Put the reminder off for a week."""
    preferences.change(tap, remind_after=tap.store.now() + QUIET_DAYS * DAY)


@dialog
def export(scene: Scene, only: str = "") -> h.Node:
    """Draw the dialog that backs up everything, or `only` the character with that id."""
    count = len({*scene.store.storage.keys("character:")} - {*scene.store.trial_keys()})
    features = scene.page.features()
    damaged = [] if only else scene.store.damaged()
    if not scene.store.storage.trouble:  # unsaved changes must still be able to leave
        scene.store.refuse_newer(save.key for save in damaged)
    return dialogs.frame(
        scene,
        f"Export {scene.store.character(only).name}" if only else "Back up everything",
        h.p[
            "One readable file with the character and the log."
            if only
            else f"One readable file with {plural(count, 'character')}, their logs, the table, "
            "the journal, the library, encounters, favourite rolls and house rules."
        ],
        bool(damaged)
        and notice("Damaged saves are left out.", "Download each one from the list of characters."),
        features.must_share and h.p(".hint")["To keep it on this device, choose Save to Files."],
        also=features.can_share
        and not features.must_share
        and button("Share…", on(send, only), "", "share-2"),
        submit=("Share…", on(send, only))
        if features.must_share
        else ("Download", on(download, only)),
    )


def deliver_file(
    tap: Tap, name: str, text: str, *, by_sharing: bool = False, is_backup: bool = False
) -> bool:
    """Download or share a file, and tell whether it was downloaded. Every file leaves by here."""
    if by_sharing or tap.page.features().must_share:
        # Share sheets and the iPad's file picker take .txt more readily than .json.
        name = re.sub(r"\.json$", ".txt", name)
        tap.page.share(name, text, lambda done: on(report_sharing, done, name if is_backup else ""))
        return False
    tap.page.download(name, text)
    return True


@adjustment
def download(tap: Tap, only: str = "") -> None:
    """Download a backup or one character, and ask whether a backup arrived."""
    name, text = _file(tap, only)
    if not deliver_file(tap, name, text, is_backup=not only):
        return
    if only:
        tap.say(f"Downloading {name}.")
        tap.close()
    else:
        tap.open(on(ask_if_arrived, name))


@dialog
def ask_if_arrived(scene: Scene, file: str, shared: bool = False) -> h.Node:
    """Ask whether the backup arrived.

    A page is never told of a download, and Android says "shared" once an app is picked.
    """
    where = "Look where you sent it for " if shared else "Look in your downloads for "
    return dialogs.frame(
        scene,
        "Did the file arrive?",
        h.p[where, h.strong[file], "."],
        h.p(".hint")["It counts as a backup once you have it."],
        also=button("Share again", on(send, ""), "", "share-2")
        if shared
        else button("Download again", on(download), "", "download"),
        submit=("I have the file", on(note_backup)),
    )


@action
def note_backup(tap: Tap) -> None:
    """Record that a backup has been made."""
    store = tap.store
    if not store.is_damaged(SETTINGS):
        preferences.change(
            tap, last_backup=store.now(), remind_after=store.now() + QUIET_DAYS * DAY
        )
    tap.say("Backed up.")


@adjustment
def send(tap: Tap, only: str) -> None:
    """Offer a backup or one character to the share sheet."""
    deliver_file(tap, *_file(tap, only), by_sharing=True, is_backup=not only)


@action
def report_sharing(tap: Tap, done: bool, backup: str) -> None:
    """Report how the sharing went. `backup` names the file, if it is one."""
    if not done:
        must = tap.page.features().must_share
        advice = "Try again, and choose Save to Files." if must else "Download works too."
        raise Refusal(f"Nothing was shared. {advice}")
    if backup:
        tap.open(on(ask_if_arrived, backup, shared=True))
    else:
        tap.say("Shared.")


def _file(tap: Tap, only: str) -> tuple[str, str]:
    """Return the name and the text of a backup, or of one character's file."""
    store = tap.store
    saved = backup.of_character(store, only) if only else backup.of_everything(store)
    name = store.character(only).name if only else "backup"
    return file_name(name, time.strftime("%Y-%m-%d")), backup.write(saved)


def file_name(name: str, edition: object) -> str:
    """Return the name for an exported file. `edition` is its date or its version."""
    stem = re.sub(r"\W+", "-", name).strip("-")
    return f"tableside-{stem}-{edition}.json"
