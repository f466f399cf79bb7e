"""Packs the app and the standard library as bytecode. It runs inside Pyodide: see compile.mjs.

The standard library is cut down to what importing the whole app loads, and LOADED_LATE.
"""

import marshal
import sys
import zipfile
from collections.abc import Iterable
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path

LOADED_LATE = (
    "base64",
    "encodings.ascii",
    "encodings.cp437",
    "encodings.latin_1",
    "encodings.unicode_escape",
    "encodings.utf_16",
    "encodings.utf_16_be",
    "encodings.utf_16_le",
    "encodings.utf_32",
    "encodings.utf_32_be",
    "encodings.utf_32_le",
    "encodings.utf_8_sig",
    "html",
    "icepool",
    "random",
    "segno",
    "traceback",
)
"""Modules that something imports only when it runs."""

_UNCHECKED_HASH = b"\x01" + bytes(11)


def pack(target: str, sources: Iterable[tuple[str, bytes]], data: Iterable[Path] = ()) -> None:
    with zipfile.ZipFile(target, "w") as archive:
        for path in sorted(data):
            archive.writestr(zipfile.ZipInfo(str(path.relative_to("/app"))), path.read_bytes())
        for name, source in sorted(sources):
            code = compile(source, name, "exec", dont_inherit=True, optimize=2)
            compiled = MAGIC_NUMBER + _UNCHECKED_HASH + marshal.dumps(code)
            archive.writestr(zipfile.ZipInfo(f"{name}c"), compiled)


def sources_in(folder: str) -> list[tuple[str, bytes]]:
    return [
        (str(path.relative_to(folder)), path.read_bytes()) for path in Path(folder).rglob("*.py")
    ]


def main() -> None:
    library = next(path for path in sys.path if path.endswith(".zip"))
    sys.path.insert(0, "/app")
    app = sources_in("/app")
    ours = [name.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for name, _ in app]
    for module in [*LOADED_LATE, *(name for name in ours if name.startswith("tableside"))]:
        if module != "tableside.ui.runtime.browser":
            import_module(module)
    loaded = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    with zipfile.ZipFile(library) as whole:
        used = [
            (name, whole.read(name))
            for name in whole.namelist()
            if name.endswith(".py") and (f"{library}/{name}" in loaded or "pyodide/" in name)
        ]
    pack("/tmp/stdlib.zip", used + sources_in("/runtime"))
    pack("/tmp/app.zip", app, Path("/app/tableside").rglob("*.json"))


if __name__ == "__main__":
    main()
