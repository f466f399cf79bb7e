"""Files and links on their way between devices, sent and taken by the app's own handlers."""

from tableside.ui.parts.transfer import backups, copies, rewards
from tableside.ui.runtime import on
from tableside.ui.runtime.scene import File
from tableside.ui.screens.imports import import_screen, scanned, scanner
from tests.ui.wandering.wanderer import act, choices


def back_up(page, only=""):
    page.app.tap(on(backups.download, only))
    page.app.dismiss()
    return page.files.pop().encode()


def send(page, source):
    """Returns a file's bytes, the links of a code, or None if there is nothing to send."""
    ids, way = page.store.ids(), source.choice(["backup", "file", "code", "code", "rewards"])
    page.visit("#/")
    if way == "backup" or not ids:
        return back_up(page)
    if way == "file":
        return back_up(page, source.choice(ids))
    page.app.tap(
        on(rewards.show) if way == "rewards" else on(copies.share).about(source.choice(ids))
    )
    links = page.shown_links() if "<qr-frames" in page.front else None
    page.app.dismiss()
    return links


def preview(page, file):
    page.visit("#/")
    page.visit("#/import")
    page.app.tap(on(import_screen.read_file), File(len(file), file))
    assert "Nothing was imported" not in page.front


def scan(page, links, route="#/table"):
    page.app.dismiss()
    page.visit(route)
    page.app.tap(on(scanner.scan))
    page.scan(*links)


def accept(page):
    handler = scanned.accept if page.app.session.dialog else import_screen.restore
    if handler.name in page.front:
        page.app.tap(on(handler))
        assert page.app.session.toast.tone != "refusal", page.app.session.toast.text
        assert not page.app.session.refusal
    page.app.dismiss()


def take(page, sent, source):
    """Opens what was sent, changes a few of the preview's choices, and accepts it."""
    if isinstance(sent, bytes):
        preview(page, sent)
    elif len(sent) == 1 and source.random() < 0.5:
        page.visit(sent[0].removeprefix(page.address()))
    else:
        scan(page, sent, source.choice(["#/", "#/table"]))
    for _ in range(source.randrange(4)):
        if fields := [c for c in choices(page) if c[1].get("type") in ("radio", "checkbox")]:
            act(page, *source.choice(fields), source)
    accept(page)
