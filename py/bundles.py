"""Import modules from the bundles that tools/bytecode.py packs.

zipimport would open its archive and read each module twice. This goes into the standard library
as `sitecustomize`, so it runs before Pyodide imports anything, and imports little itself.
"""

import gc
import marshal
import sys
import zlib
from importlib import machinery
from types import CodeType, ModuleType

_Namespace = dict[str, object]

generated: dict[tuple[int, int], bytes] = {}
"""The methods that libraries write as they run, by `mark`. The build fills it."""


def mark(source: str) -> tuple[int, int]:
    """Return checksums that stand for a source, since the sources would add 1% to a first visit."""
    text = source.encode()
    return zlib.crc32(text), zlib.adler32(text)


def _compile(source: str, filename: str, mode: str) -> CodeType:
    if (key := mark(source)) not in generated:
        generated[key] = marshal.dumps(compile(source, filename, mode))
    code: CodeType = marshal.loads(generated[key])
    return code


def _exec(source: str, *namespaces: _Namespace) -> None:
    exec(_compile(source, "<string>", "exec"), *namespaces)


def _eval(source: str, *namespaces: _Namespace) -> object:
    return eval(_compile(source, "<string>", "eval"), *namespaces)


GENERATORS: dict[str, _Namespace] = {
    "attr._make": {"compile": _compile},  # cattrs makes its own classes with attrs
    "collections": {"eval": _eval},  # for each NamedTuple
    "cattrs.gen": {"compile": _compile},  # saves 7% of a start on the list, and 17% of a first tap
    "dataclasses": {"exec": _exec},  # saves 8% of a start
}
"""The modules that write such code, and what each gets in place of a built-in function.

The build fails if one stops calling it.
"""


class Bundle:
    """Find and load modules among `files`, which holds bytecode and data by path."""

    def __init__(self, files: dict[str, bytes]) -> None:
        self.files = files

    def find_spec(self, name: str, *_: object) -> machinery.ModuleSpec | None:
        """Return the spec of a module that is in the bundle, or None."""
        stem = name.replace(".", "/")
        for path, is_package in (f"{stem}.py", False), (f"{stem}/__init__.py", True):
            if path in self.files:
                spec = machinery.ModuleSpec(name, self, origin=path, is_package=is_package)  # type: ignore[arg-type]
                spec.has_location = True
                return spec
        return None

    def create_module(self, spec: machinery.ModuleSpec) -> None:
        """Leave it to Python to make the module."""
        return

    def exec_module(self, module: ModuleType) -> None:
        """Run a module's bytecode, with any of its `GENERATORS` in place."""
        vars(module).update(GENERATORS.get(module.__name__, {}))
        exec(marshal.loads(self.files[str(module.__file__)]), vars(module))

    def get_data(self, path: str) -> bytes:
        """Return the bytes of a bundled file."""
        return self.files[path]


def install(bundle: bytes) -> None:
    """Make a bundle's modules importable, ahead of the file system."""
    files, code = marshal.loads(bundle)
    generated.update(code)
    sys.meta_path.insert(sys.meta_path.index(machinery.PathFinder), Bundle(files))


if __name__ == "sitecustomize":
    gc.disable()  # what start-up makes lasts as long as the page; main.py turns it on again
    install(__spec__.loader.get_data("stdlib.bundle"))  # type: ignore[union-attr]
