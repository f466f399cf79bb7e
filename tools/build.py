"""Gather the whole site into dist/."""

import base64
import hashlib
import html
import json
import re
import shutil
import subprocess
import tomllib
from importlib.metadata import distribution
from pathlib import Path
from string import Template
from typing import get_args
from urllib.parse import quote

from tableside.ui.widgets.icons import Icon
from tools import licences

from .dev import ROOT

NPM = ROOT / "node_modules"
STATIC = ROOT / "static"
PYSCRIPT = NPM / "@pyscript/core/dist"
PYTHON_LIBRARIES = (
    "attrs",
    "cattrs",
    "htpy",
    "icepool",
    "markupsafe",
    "segno",
    "typing_extensions",
)
NPM_LIBRARIES = (
    "@fontsource/source-sans-3",
    "@fontsource/young-serif",
    "@pyscript/core",
    "idiomorph",
    "lucide-static",
    "qr-scanner",
    "workbox-core",
    "workbox-precaching",
    "workbox-routing",
    "workbox-strategies",
)
NO_SCRIPT = "Tableside’s script did not load. Turn JavaScript on, check the connection, and reload."


def build(site: Path, source: Path = ROOT / "py") -> None:
    """Build the site into `site`, from the Python in `source`.

    Code goes in folders named by their contents, so two versions can never mix.
    """
    shutil.rmtree(site, ignore_errors=True)
    runtime, app = site / "runtime", site / "app"
    runtime.mkdir(parents=True)
    app.mkdir()
    bundles = [next(PYSCRIPT.glob(pattern)) for pattern in ("core.js", "core-*.js", "error-*.js")]
    for bundle in bundles:
        shutil.copy(bundle, runtime)
    for name in ("pyodide.asm.mjs", "pyodide.asm.wasm"):
        shutil.copy(NPM / "pyodide" / name, runtime)
    shutil.copy(STATIC / "manifest.webmanifest", site)
    shutil.copy(source / "main.py", app)
    _node("compile.mjs", runtime, app, json.dumps(_python_sources(source)))
    _node("bundle.mjs", "page", site)
    runtime, app = _fingerprinted(runtime), _fingerprinted(app)
    (site / "index.html").write_text(_page(runtime, app), encoding="utf-8")
    notices = licences.text(NPM_LIBRARIES, PYTHON_LIBRARIES, bundles)
    (site / "licences.txt").write_text(notices, encoding="utf-8")
    _node("bundle.mjs", "worker", site, json.dumps(_precache(site)))
    (site / ".nojekyll").touch()


def _node(script: str, *arguments: str | Path) -> None:
    subprocess.run(["node", ROOT / "tools" / script, *arguments], cwd=ROOT, check=True)


def _python_sources(source: Path) -> list[str]:
    """Return the app's package, and the top-level packages and modules of its libraries."""
    found = {source / "tableside"}
    for store in map(distribution, PYTHON_LIBRARIES):
        modules = [
            file for file in store.files or () if file.suffix == ".py" and ".." not in file.parts
        ]
        found |= {Path(str(store.locate_file(file.parts[0]))) for file in modules}
    return sorted(map(str, found))


def _files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())


def _fingerprinted(folder: Path) -> Path:
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in _files(folder)))
    return folder.rename(f"{folder}-{digest.hexdigest()[:10]}")


def _page(runtime: Path, app: Path) -> str:
    folders = {"runtime": runtime.name, "app": app.name}
    config = tomllib.loads(
        Template((ROOT / "pyscript.toml").read_text("utf-8")).substitute(folders)
    )
    big = [
        *runtime.glob("*.wasm"),
        *runtime.glob("*.packed"),
        *app.glob("*.packed"),
        app / "main.py",
    ]
    sizes = {f"{path.parent.name}/{path.name}": path.stat().st_size for path in big}
    page = Template((ROOT / "index.html").read_text(encoding="utf-8")).substitute(
        folders,
        pyscript_chunk=next(runtime.glob("core-*.js")).name,
        icon=f"data:image/svg+xml,{quote((STATIC / 'icon.svg').read_text('utf-8'))}",
        config=html.escape(json.dumps(config)),
        downloads=html.escape(json.dumps(sizes)),
    )
    page = re.sub(r'(<p id="boot-text"[^>]*>).*?</p>', rf"\1{NO_SCRIPT}</p>", page, flags=re.DOTALL)
    return page.replace("<!-- sprite -->", _sprite())


def _sprite() -> str:
    def inside(path: Path) -> str:
        return " ".join(re.split(r"</?svg[^>]*>", path.read_text("utf-8"))[1].split())

    paths = {name: inside(NPM / f"lucide-static/icons/{name}.svg") for name in get_args(Icon)}
    icons = [f'<symbol id="i-{n}" viewBox="0 0 24 24">{path}</symbol>' for n, path in paths.items()]
    return f"<svg>{''.join(icons)}{inside(STATIC / 'dice.svg')}</svg>"


def _precache(site: Path) -> list[dict[str, str | None]]:
    entries: list[dict[str, str | None]] = []
    for path in _files(site):
        digest = hashlib.sha256(path.read_bytes())
        entries.append(
            {
                "url": path.relative_to(site).as_posix(),
                # With no revision, Workbox may take what the page has just downloaded.
                "revision": digest.hexdigest()[:10] if path.parent == site else None,
                "integrity": f"sha256-{base64.b64encode(digest.digest()).decode()}",
            }
        )
    return entries


if __name__ == "__main__":
    build(ROOT / "dist")
    shutil.make_archive(str(ROOT / "tableside-site"), "zip", ROOT / "dist")
    print("Built dist/ and tableside-site.zip")
