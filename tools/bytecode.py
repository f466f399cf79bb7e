"""Pack the app and the standard library as bytecode. It runs inside Pyodide: see compile.mjs.

The standard library is cut down to what importing the whole app loads, and LOADED_LATE, less
what is OPTIONAL or IDLE.
"""

import ast
import marshal
import runpy
import sys
import zipfile
from collections.abc import Callable
from dataclasses import is_dataclass
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from typing import Any

import bundles

LOADED_LATE = (
    "base64",
    "difflib",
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

UNUSED = (
    "cattr/",
    "cattrs/preconf/",
    "cattrs/strategies/",
    "htpy/html2htpy.py",
    "pyodide/console.py",
    "segno/cli.py",
    "segno/helpers.py",
)
REPLACED = {
    # These two are imported but never called.
    "attr/validators.py": b"",  # which would compile thirteen classes at every start
    "segno/writers.py": b"",  # which would bring in XML, HTTP and email
    # This Python has all that the libraries take from it, or importing them fails the build.
    "typing_extensions.py": b"from typing import *; from typing import _TypedDictMeta",
}
OPTIONAL = ("_ssl.py", "bz2.py", "compression/", "lzma.py", "ssl.py")
"""Standard modules that asyncio and shutil try to import, and do without."""

IDLE = {
    "csv.py": b"",  # for icepool's tables
    "ipaddress.py": b"",  # for urllib to check a host, where the app only unquotes
    "locale.py": b"",  # for subprocess, which a browser cannot run
    "platform.py": b"def python_implementation(): return 'CPython'",  # all that attrs asks
    "zipfile/__init__.py": b"ZipFile = None",  # for Pyodide to install packages
}
"""Standard modules that are imported for work that the app never does, and what stands for each."""

_BEFORE_BUNDLES = (
    "encodings/",
    "importlib/__init__.py",
    "importlib/machinery.py",
    "sitecustomize.py",
    "types.py",
    "warnings.py",
    "_py_warnings.py",
)
_WRITTEN_BY = {
    "attr._make": b"<attrs generated",
    "cattrs.gen": b"structure_Character",
    "collections": b"_tuple_new",
    "dataclasses": b"__create_fn__",
}
_UNCHECKED_HASH = b"\x01" + bytes(11)

Files = dict[str, bytes]


def trimmed(source: bytes) -> ast.Module:
    """Parse a module, and leave out what the browser has no use for."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            _drop_signature(node)
        if hasattr(node, "col_offset"):
            _drop_columns(node)
    return tree


def _drop_signature(function: ast.FunctionDef) -> None:
    """Remove a function's annotations, each of which would compile to an unused function.

    The exception is a handler's `Reference`, which ui/runtime/handlers.py looks for.
    """
    function.returns = None
    for parameter in ast.walk(function.args):
        if isinstance(parameter, ast.arg) and not _is_reference(parameter.annotation):
            parameter.annotation = None


def _drop_columns(node: Any) -> None:
    """Keep only a node's line, so that one entry of the line table serves several instructions.

    A traceback names the same lines. For an attribute, that is the line on which it ends.
    """
    node.col_offset = node.end_col_offset = 0
    if not isinstance(node, ast.Attribute):
        node.end_lineno = node.lineno


def _is_reference(annotation: ast.expr | None) -> bool:
    return isinstance(annotation, ast.Name) and annotation.id == "Reference"


def compiled(sources: Files) -> Files:
    """Compile each source to marshalled bytecode, without docstrings or assertions."""
    return {
        name: marshal.dumps(compile(trimmed(source), name, "exec", dont_inherit=True, optimize=2))
        for name, source in sorted(sources.items())
    }


def files_in(folder: str, pattern: str) -> Files:
    """Read the files under `folder` that match `pattern`, by relative path."""
    paths = sorted(Path(folder).rglob(pattern))
    return {str(path.relative_to(folder)): path.read_bytes() for path in paths}


def generated_by(work: Callable[[], object]) -> dict[tuple[int, int], bytes]:
    """Run `work`, and return the code that libraries compile meanwhile, for a bundle to hold."""
    bundles.generated.clear()
    work()
    # Code of about one length is much alike, and side by side it packs a quarter smaller.
    return dict(sorted(bundles.generated.items(), key=lambda each: _likeness(each[1])))


def _likeness(code: bytes) -> tuple[list[bool], int]:
    return [word in code for word in (b"unstructure_", *_WRITTEN_BY.values())], len(code)


def load_app(app: Files) -> None:
    """Import every module, and have cattrs write its functions for everything that is stored."""
    bundles.install(marshal.dumps((app, {})))
    ours = [name for name in app if name.startswith("tableside") and name.endswith(".py")]
    modules = [
        name.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for name in ours
    ]
    for module in [*LOADED_LATE, *modules]:
        if module != "tableside.ui.runtime.browser":
            import_module(module)
    converter = import_module("tableside.storage.format").converter
    for kind in filter(is_dataclass, descendants(import_module("tableside.core.limits").Checked)):
        converter.gen_structure_attrs_fromdict(kind)
        converter.gen_unstructure_attrs_fromdict(kind)


def descendants(kind: type) -> list[type]:
    """Return all the subclasses of a class, at any depth."""
    children: list[type] = kind.__subclasses__()
    return [each for child in children for each in (child, *descendants(child))]


def pack_library(target: str) -> None:
    """Write the zip that Python starts from: the encodings, and a bundle of the other modules."""
    store = next(path for path in sys.path if path.endswith(".zip"))
    # A module that is frozen into the interpreter has no path for its origin.
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    loaded = {spec.origin for spec in specs if spec}
    with zipfile.ZipFile(store) as whole:
        used = {
            name: whole.read(name)
            for name in whole.namelist()
            if name.endswith(".py")
            and (f"{store}/{name}" in loaded or "pyodide/" in name)
            and not name.startswith((*UNUSED, *OPTIONAL, "zipfile/"))
        }
    used["sitecustomize.py"] = Path(bundles.__file__).read_bytes()
    code = compiled(used | IDLE | files_in("/runtime", "*.py"))
    # Its dataclasses are defined at every start, as they were before this script could listen.
    ready = generated_by(lambda: runpy.run_module("_colorize"))
    with zipfile.ZipFile(target, "w") as archive:
        for name in [name for name in code if name.startswith(_BEFORE_BUNDLES)]:
            pyc = MAGIC_NUMBER + _UNCHECKED_HASH + code.pop(name)
            archive.writestr(zipfile.ZipInfo(f"{name}c"), pyc)
        archive.writestr(zipfile.ZipInfo("stdlib.bundle"), marshal.dumps((code, ready)))


def main() -> None:
    """Write the app's bundle and the standard library's zip."""
    for name in bundles.GENERATORS.keys() & sys.modules.keys():
        vars(sys.modules[name]).update(bundles.GENERATORS[name])
    sources = {k: text for k, text in files_in("/app", "*.py").items() if not k.startswith(UNUSED)}
    app = compiled(sources | REPLACED) | files_in("/app", "tableside/**/*.json")
    ready = generated_by(lambda: load_app(app))
    for name in bundles.GENERATORS:
        if not any(_WRITTEN_BY[name] in code for code in ready.values()):
            raise RuntimeError(f"{name} no longer compiles its code as py/bundles.py expects.")
    Path("/tmp/app.bundle").write_bytes(marshal.dumps((app, ready)))
    pack_library("/tmp/stdlib.zip")


if __name__ == "__main__":
    main()
