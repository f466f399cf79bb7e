"""Build the yardstick: PyScript and Pyodide as npm ships them, on a page that does nothing."""

import shutil
from pathlib import Path

from ..build import NPM, PYSCRIPT

_PAGE = """<!doctype html>
<meta charset="utf-8">
<link rel="icon" href="data:,">
<script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
import js
js.document.documentElement.setAttribute("data-ready", "")
</script>
"""


def build(folder: Path) -> Path:
    """Write the stock site into `folder`, and return that."""
    shutil.copytree(PYSCRIPT, folder / "pyscript")
    shutil.copytree(NPM / "pyodide", folder / "pyodide")
    (folder / "index.html").write_text(_PAGE, encoding="utf-8")
    return folder
