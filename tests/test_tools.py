"""The commands work on machines unlike the one that they were written on."""

import ast
import re
import sys

import pytest

from tools import browsers, dev
from tools.dev import ROOT

ENCODING_COMES_AT = {"read_text": 0, "write_text": 1}


def leaves_encoding_open(call):
    name = getattr(call.func, "attr", None) or getattr(call.func, "id", None)
    keywords = {keyword.arg: keyword.value for keyword in call.keywords}
    if "encoding" in keywords:
        return False
    if name in ENCODING_COMES_AT:
        return len(call.args) <= ENCODING_COMES_AT[name]
    if name in ("run", "check_output", "Popen"):
        return "text" in keywords
    # Many things have an `open`. A file's takes a mode, or is the whole of a `with`: see below.
    modes = [node.value for node in [*call.args, *keywords.values()] if hasattr(node, "value")]
    return name == "open" and any(mode in ("r", "w", "a", "x", "r+") for mode in modes)


def lines_with_no_encoding(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call) and leaves_encoding_open(node):
            yield node.lineno
        if isinstance(node, ast.withitem) and ast.unparse(node.context_expr).endswith(".open()"):
            yield node.context_expr.lineno


@pytest.mark.parametrize(
    "line",
    [
        "path.read_text()",
        "path.write_text(words)",
        "path.open('w')",
        "with path.open() as file: pass",
        "subprocess.run(command, text=True)",
    ],
)
def test_a_missing_encoding_is_noticed(line):
    assert list(lines_with_no_encoding(line)) == [1]


def test_no_text_is_read_or_written_in_the_machines_own_encoding():
    """On Windows that is not UTF-8. Ruff bans the built-in `open`, but cannot follow a path."""
    files = [path for folder in ("py", "tests", "tools") for path in (ROOT / folder).rglob("*.py")]
    sources = {path: path.read_text("utf-8") for path in files}
    assert [
        f"{path}:{line}"
        for path, source in sources.items()
        if re.search(r"_text\(|open\(|text=", source)
        for line in lines_with_no_encoding(source)
    ] == []


def pins(lock):
    return set(re.split(r"\n(?=\S)", (ROOT / lock).read_text("utf-8").strip()))


def test_the_site_is_built_from_the_versions_that_are_tested():
    assert pins(dev.SITE_LOCK) < pins(dev.FULL_LOCK)


@pytest.fixture
def commands(monkeypatch, tmp_path):
    """Those that dev.py would run, with nothing installed yet."""
    ran = []
    monkeypatch.setattr(dev, "VENV", tmp_path)
    monkeypatch.setattr(dev, "run", lambda *command: ran.append(command))
    monkeypatch.setattr(dev, "install_node_packages", lambda npm: None)
    return ran


def test_the_test_tools_are_installed_only_for_tests_and_then_stay(commands, monkeypatch):
    for task in ("run", "build", "test", "run", "test"):
        monkeypatch.setattr(sys, "argv", ["dev.py", task])
        dev.main()
    assert [c[-1] for c in commands if "pip" in c] == [dev.SITE_LOCK, dev.FULL_LOCK]
    assert not any(pin.startswith(("psutil", "pytest")) for pin in pins(dev.SITE_LOCK))


def test_a_python_with_no_venv_is_told_what_to_install(commands, monkeypatch):
    monkeypatch.setitem(sys.modules, "ensurepip", None)
    with pytest.raises(SystemExit, match="install the package python3-venv"):
        dev.install_python_packages(dev.SITE_LOCK)
    assert commands == []


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere a browser brings its libraries")
def test_a_library_that_the_browser_lacks_is_named(monkeypatch, tmp_path):
    program = tmp_path / "chromium"
    complaint = "error while loading shared libraries: libnss3.so"
    program.write_text(f"#!/bin/sh\necho {complaint} >&2\nexit 127\n", "utf-8")
    program.chmod(0o755)
    monkeypatch.setenv(browsers.SETTING, str(program))
    with pytest.raises(SystemExit, match=r"libnss3\.so"):
        browsers.ensure_chromium()
