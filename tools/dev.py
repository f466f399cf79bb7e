#!/usr/bin/env python3
"""Build, run, test or measure Tableside. Each task first installs what it needs, in this folder."""

from __future__ import annotations  # so that an older Python gets as far as set_up's message

import argparse
import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / "python"
SITE_LOCK = "requirements-site.lock"  # only what the site ships, which is all that a build needs
FULL_LOCK = "requirements.lock"  # that, and the tools of the tests


def run(*command: str | Path) -> None:
    """Run a command in the project's root, and exit if it fails."""
    environment = os.environ | {"PYTHONPATH": str(ROOT / "py")}
    if code := subprocess.run(command, cwd=ROOT, env=environment, check=False).returncode:
        sys.exit(code)


def together(*jobs: Callable[[], None]) -> None:
    """Run jobs at the same time, and wait for them all."""
    with ThreadPoolExecutor() as pool:
        for job in [pool.submit(job) for job in jobs]:
            job.result()


def digest(lock: str) -> bytes:
    """Return the checksum of a lock file."""
    return hashlib.sha256((ROOT / lock).read_bytes()).hexdigest().encode()


def is_installed(lock: str, folder: Path) -> bool:
    """Tell whether `folder` was filled from the lock file as it now is."""
    stamp = folder / ".installed"
    return stamp.exists() and stamp.read_bytes() == digest(lock)


def install(lock: str, folder: Path, *commands: list[str | Path]) -> None:
    """Run `commands`, and note that `folder` was filled from this lock file."""
    print(f"Installing from {lock}", flush=True)
    for command in commands:
        run(*command)
    (folder / ".installed").write_bytes(digest(lock))


def install_python_packages(lock: str) -> None:
    """Make the virtual environment from a lock file, unless it is up to date."""
    if is_installed(lock, VENV) or is_installed(FULL_LOCK, VENV):
        return
    if not (find_spec("venv") and find_spec("ensurepip")):
        sys.exit(
            "This Python lacks its venv or ensurepip module. "
            "On Debian or Ubuntu, install the package python3-venv."
        )
    venv: list[str | Path] = [sys.executable, "-m", "venv", "--clear", VENV]
    pip: list[str | Path] = [PYTHON, "-m", "pip", "install", "-q", "--no-compile", "--no-deps"]
    install(lock, VENV, venv, [*pip, "--require-hashes", "-r", lock])


def install_node_packages(npm: str) -> None:
    """Install the npm packages, unless they are up to date."""
    lock, folder = "package-lock.json", ROOT / "node_modules"
    if not is_installed(lock, folder):
        install(lock, folder, [npm, "ci", "--ignore-scripts", "--no-audit", "--no-fund"])


def set_up(lock: str) -> None:
    """Check the versions of Python and Node, and install the packages of both."""
    node, npm = shutil.which("node"), shutil.which("npm")
    major = node and int(subprocess.check_output([node, "-p", "parseInt(process.versions.node)"]))
    if sys.version_info[:2] < (3, 11) or not npm or (major or 0) < 20:
        sys.exit("Tableside needs Python 3.11 or later, and Node 20 or later with npm.")
    together(lambda: install_python_packages(lock), lambda: install_node_packages(npm))


def check_source() -> None:
    """Run the linter, the format check, the import rules and the JavaScript type checks."""
    run(BIN / "ruff", "check")
    run(BIN / "ruff", "format", "--check")
    run(BIN / "lint-imports")
    for project in ("tsconfig.json", "tsconfig.worker.json"):
        run("node", "node_modules/typescript/bin/tsc", "--project", f"static/js/{project}")


def check_types() -> None:
    """Run mypy."""
    run(BIN / "mypy")


def build() -> None:
    """Build the site into dist/."""
    run(PYTHON, "-m", "tools.build")


def find_browsers(*options: str) -> None:
    """Find or install Chromium, and any other browser that `options` name."""
    run(PYTHON, "-m", "tools.browsers", *options)


def main() -> None:
    """Run the task that the command line names."""
    parser = argparse.ArgumentParser(description=__doc__)
    tasks = parser.add_subparsers(dest="task", required=True)
    tasks.add_parser("build", help="write the site to dist/, and a zip of it")
    serve = tasks.add_parser("run", help="build the site and serve it on this computer")
    serve.add_argument("--port", default="8000")
    test = tasks.add_parser("test", help="run every check; other arguments go to pytest")
    test.add_argument("--webkit", action="store_true", help="also play in Safari's engine")
    test.add_argument("--firefox", action="store_true", help="also play in Firefox")
    bench = tasks.add_parser("bench", help="measure the site; options are in docs/performance.md")
    bench.add_argument("--rounds", default="3")
    options, extra = parser.parse_known_args()
    if extra and options.task not in ("test", "bench"):
        parser.error(f"unknown arguments: {' '.join(extra)}")

    set_up(SITE_LOCK if options.task in ("build", "run") else FULL_LOCK)
    if options.task == "build":
        build()
    elif options.task == "run":
        build()
        run(PYTHON, "-m", "tools.serve", options.port)
    elif options.task == "test":
        others = [f"--{name}" for name in ("webkit", "firefox") if getattr(options, name)]
        together(build, check_source, check_types, lambda: find_browsers(*others))
        # This deals tests one at a time, or the first worker would be handed all the long ones.
        workers = ["-n", "auto", "--maxprocesses", "4", "--dist", "loadgroup"]
        run(PYTHON, "-m", "pytest", "-q", *workers, *others, *extra)
    elif options.task == "bench":
        together(build, find_browsers)
        run(PYTHON, "-m", "tools.bench", options.rounds, *extra)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
