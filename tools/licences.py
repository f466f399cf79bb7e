"""Write licences.txt: a notice for everything of others' that the site ships."""

import json
import re
from collections.abc import Iterable
from importlib.metadata import distribution
from pathlib import Path

from .dev import ROOT

_NPM = ROOT / "node_modules"

_PYODIDE = """Pyodide is under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Its source is at https://github.com/pyodide/pyodide

It includes Python, copyright the Python Software Foundation, under the PSF License:
https://docs.python.org/3/license.html
The standard library is shipped as bytecode, without the modules that Tableside never uses."""

_JSQR = """jsQR is by Cosmo Wolfe, and comes here as the fork jsqr-es6: https://github.com/cozmo/jsQR
It is under the Apache License 2.0, whose text is given for polyscript:
https://www.apache.org/licenses/LICENSE-2.0"""

# Pyodide's package carries no notices. These were found by their symbols in its wasm and scripts.
_EMBEDDED = (
    ("Emscripten, with MiniLZ4", "MIT", "https://github.com/emscripten-core/emscripten"),
    ("musl, Emscripten's C library", "MIT", "https://musl.libc.org/"),
    ("libc++, libc++abi and compiler-rt", "Apache-2.0 WITH LLVM-exception", "https://llvm.org/"),
    ("bzip2", "bzip2-1.0.6", "https://sourceware.org/bzip2/"),
    ("error-stack-parser and stackframe", "MIT", "https://github.com/stacktracejs"),
    ("Expat", "MIT", "https://libexpat.github.io/"),
    ("HACL*", "MIT", "https://github.com/hacl-star/hacl-star"),
    ("hiwire", "MPL-2.0", "https://github.com/pyodide/hiwire"),
    ("libffi", "MIT", "https://github.com/libffi/libffi"),
    ("liblzma, of XZ Utils", "public domain, or 0BSD from 5.6", "https://tukaani.org/xz/"),
    ("libmpdec", "BSD-2-Clause", "https://www.bytereef.org/mpdecimal/"),
    ("mimalloc", "MIT", "https://github.com/microsoft/mimalloc"),
    ("SQLite", "public domain", "https://sqlite.org/copyright.html"),
    ("The Unicode Character Database", "Unicode-3.0", "https://www.unicode.org/license.txt"),
    ("zlib", "Zlib", "https://zlib.net/"),
    ("Zstandard", "BSD-3-Clause", "https://github.com/facebook/zstd"),
)


def text(npm: Iterable[str], python: Iterable[str], bundles: Iterable[Path]) -> str:
    """Return the notices for the named npm and Python packages.

    `bundles` are scripts that hold other packages, which their source maps name.
    """
    notices = {name: _npm_notice(name) for name in [*npm, *_packages_in(bundles)]}
    for store in map(distribution, python):
        texts = [
            file.read_text("utf-8") for file in store.files or () if "LICEN" in file.name.upper()
        ]
        notices[store.name] = "\n".join(texts)
    notices["jsQR, inside qr-scanner"] = _JSQR
    notices["Pyodide and Python"] = _PYODIDE
    notices["Inside Pyodide"] = "\n\n".join(
        f"{name}\nLicence: {licence}\n{address}" for name, licence, address in _EMBEDDED
    )
    return "".join(f"===== {name} =====\n\n{text.strip()}\n\n" for name, text in notices.items())


def _packages_in(bundles: Iterable[Path]) -> list[str]:
    maps = [json.loads(Path(f"{bundle}.map").read_bytes()) for bundle in bundles]
    sources = "\n".join(source for found in maps for source in found["sources"])
    return sorted(set(re.findall(r".*node_modules/((?:@[^/]+/)?[^/]+)", sources)))


def _npm_notice(name: str) -> str:
    if file := next((_NPM / name).glob("LICENSE*"), None):
        return file.read_text(encoding="utf-8")
    package = json.loads((_NPM / name / "package.json").read_bytes())
    return f"By {package['author']}, under the {package['license']} licence."
