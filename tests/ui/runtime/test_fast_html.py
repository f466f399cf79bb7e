"""The short cuts through htpy write what htpy itself does."""

import os
import subprocess
import sys

import htpy as h
import pytest

from tableside.ui.runtime.fast_html import SHORT_CUTS

PROGRAM = """
import htpy as h
from markupsafe import Markup

class Own:
    def __html__(self):
        return "<i>own</i>"

bad = "<b a='1'>&amp;\\"é"
leaves = [bad, Markup(bad), "", 0, 7, None, True, False, Own(), h.br, h.p, lambda: bad, [], ()]
page = h.div(".a.b", {bad: bad}, title=Markup(bad), tabindex=0, hidden=True, lang=None)[
    leaves,
    [h.p(class_=[bad, {"on": 1, "off": 0}])[leaf, (leaf, [h.b[leaf]])] for leaf in leaves],
    h.fragment[leaves, h.input(value=bad, class_=bad)],
    h.a("#i.c", class_="", title="", lang=False, rel=1), h.a("#i.c"), h.a(class_=None),
    h.ul[map(h.li.__getitem__, leaves)],
]
html = str(h.fragment[page])
"""


def test_the_html_is_the_same():
    names = [(module.__name__, name) for module, name, _ in SHORT_CUTS]
    check = f"import sys; assert all(hasattr(sys.modules[m], name) for m, name in {names})"
    plain = subprocess.check_output(
        [sys.executable, "-c", f"{PROGRAM}\n{check}\nprint(html, end='')"],
        env=os.environ | {"PYTHONUTF8": "1"},
        encoding="utf-8",
    )
    assert all(getattr(module, name) is function for module, name, function in SHORT_CUTS)
    ours = {}
    exec(PROGRAM, ours)
    assert ours["html"] == plain


@pytest.mark.parametrize("child", [b"bytes", 1.5, object()])
def test_what_is_not_a_node_is_still_refused(child):
    with pytest.raises(TypeError, match="not a valid child"):
        str(h.p[[child]])
