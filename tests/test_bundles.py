"""The importer that the page starts with."""

import marshal
import pkgutil
import sys
from importlib import import_module
from types import CodeType

import pytest

import bundles
from tools import bytecode
from tools.dev import ROOT


def code(source):
    return marshal.dumps(compile(source, "bundled", "exec"))


@pytest.fixture
def installed(monkeypatch):
    monkeypatch.setattr(sys, "meta_path", [*sys.meta_path])
    monkeypatch.setattr(bundles, "generated", {})
    monkeypatch.setitem(bundles.GENERATORS, "box.maker", bundles.GENERATORS["cattrs.gen"])
    files = {
        "box/__init__.py": code("from .inner import ANSWER"),
        "box/inner.py": code("ANSWER = 42"),
        "box/maker.py": code("make = lambda source: eval(compile(source, '', 'eval'))"),
        "box/list.json": b"[]",
    }
    ready = {bundles.mark("1 + 1"): marshal.dumps(compile("'from the bundle'", "bundled", "eval"))}
    bundles.install(marshal.dumps((files, ready)))
    yield
    for name in [name for name in sys.modules if name.partition(".")[0] == "box"]:
        del sys.modules[name]


def test_packages_modules_and_data_load(installed):
    assert import_module("box").ANSWER == 42
    assert pkgutil.get_data("box", "list.json") == b"[]"
    with pytest.raises(ModuleNotFoundError, match=r"box\.missing"):
        import_module("box.missing")


def test_generated_code_is_compiled_only_if_the_bundle_lacks_it(installed):
    make = import_module("box.maker").make
    assert (make("1 + 1"), make("1 + 2")) == ("from the bundle", 3)


def lines_of(code):
    """Return the line of each instruction, in this code and in all the code inside it."""
    inner = [lines_of(each) for each in code.co_consts if isinstance(each, CodeType)]
    return [[line for line, *_ in code.co_positions()], inner]


def test_a_traceback_names_the_same_lines_without_columns(monkeypatch):
    sources = [path.read_bytes() for path in sorted((ROOT / "py/tableside/storage").glob("*.py"))]

    def lines():
        return [lines_of(compile(bytecode.trimmed(source), "", "exec")) for source in sources]

    without_columns = lines()
    monkeypatch.setattr(bytecode, "_drop_columns", lambda node: None)
    assert without_columns == lines() != []
