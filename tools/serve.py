"""Serve a folder on loopback, with the caching that GitHub Pages uses."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from .dev import ROOT


class Site(ThreadingHTTPServer):
    """Serve `folder` under the path `prefix`, and record the files that are asked for."""

    def __init__(self, folder: Path, prefix: str, port: int) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.folder = folder
        self.prefix = prefix
        self.url = f"http://127.0.0.1:{self.server_port}{prefix}"
        self.served: list[Path] = []

    def handle_error(self, request: Any, client_address: Any) -> None:
        """Report an error, unless a tab merely closed during a download."""
        if not isinstance(sys.exception(), ConnectionError):  # a tab closed mid-download
            super().handle_error(request, client_address)


class _Handler(SimpleHTTPRequestHandler):
    server: Site

    def translate_path(self, path: str) -> str:
        """Return the file for a URL's path and record it, or "" if it is outside the prefix."""
        if not path.startswith(self.server.prefix):
            return ""
        self.directory = str(self.server.folder)
        found = super().translate_path(path[len(self.server.prefix) - 1 :])
        self.server.served.append(Path(found))
        return found

    def guess_type(self, path: Any) -> str:
        """Return a file's media type, whatever the system says of scripts and WebAssembly."""
        known = {".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm"}
        return known.get(Path(path).suffix) or super().guess_type(path)

    def send_response(self, code: int, message: str | None = None) -> None:
        """Start a response, with the cache header that GitHub Pages sends."""
        super().send_response(code, message)
        self.send_header("Cache-Control", "max-age=600" if code < 400 else "no-store")

    def log_message(self, format: str, *args: Any) -> None:
        """Log nothing."""


@contextmanager
def serving(folder: Path, prefix: str = "/", port: int = 0) -> Iterator[Site]:
    """Serve a folder in the background for the length of this block. Port 0 is any free one."""
    with Site(folder, prefix, port) as site:
        threading.Thread(target=site.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield site
        finally:
            site.shutdown()


if __name__ == "__main__":
    try:
        with Site(ROOT / "dist", "/", int(sys.argv[1])) as site:
            print(f"Tableside is at {site.url} (Ctrl+C stops it)", flush=True)
            site.serve_forever()
    except OSError as error:
        sys.exit(f"Cannot serve on port {sys.argv[1]}: {error.strerror}. Try another --port.")
    except KeyboardInterrupt:
        pass
