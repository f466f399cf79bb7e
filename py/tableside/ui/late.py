"""Load each of the app's modules when something first uses it, which keeps start-up short.

`from . import spells` costs nothing until `spells.tab` is read. `from .spells import tab` is such a
use, so a module that many screens load imports by module whatever only some of them need.
"""

import sys
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any


class _Waiting(ModuleType):
    """Stand in for a module until one of its names is read.

    importlib's LazyLoader would do, but it brings in threading and more at start-up.
    """

    def __getattr__(self, name: str) -> Any:
        self.__class__ = ModuleType  # type: ignore[assignment]
        try:
            self.__loader__.loader.exec_module(self)  # type: ignore[union-attr]
        except BaseException:
            self.__class__ = _Waiting
            raise
        return getattr(self, name)


class _Loader:
    """Put off running a module, and keep the loader that will run it."""

    def __init__(self, loader: Any) -> None:
        self.loader = loader

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        module.__class__ = _Waiting


class _Finder:
    """Find the app's modules as usual, and give each a `_Loader`."""

    def find_spec(self, name: str, *where: Any) -> ModuleSpec | None:
        if not name.startswith("tableside."):
            return None
        found = (finder.find_spec(name, *where) for finder in sys.meta_path if finder is not self)
        spec = next(filter(None, found), None)
        if spec and spec.submodule_search_locations is None:
            spec.loader = _Loader(spec.loader)  # type: ignore[assignment]
        return spec


def install() -> None:
    """Make every later import of one of the app's modules wait until it is used."""
    sys.meta_path.insert(0, _Finder())


def loaded() -> list[str]:
    """Return the names of the modules that have run."""
    return [name for name, module in sys.modules.items() if type(module) is not _Waiting]
