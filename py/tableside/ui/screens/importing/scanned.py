"""What becomes of a whole text that was scanned."""

from tableside.saves import sharing

from ...runtime import Tap

_IMPORT = "#/import"


def receive(tap: Tap, text: str) -> None:
    """`text` is a link, a bare code or anything pasted. The Scan dialog shows a refusal."""
    incoming, session = sharing.read_pasted(text), tap.session
    tap.close()
    tap.page.go(_IMPORT)
    session.route, session.fields, session.incoming = _IMPORT, {}, incoming
