"""A program written against a released version keeps working.

At a release, `PYTHONPATH=py python tests/test_promises.py` prints the next fixture.
"""

import ast
import dataclasses
import inspect
import json
import pkgutil
from importlib import import_module
from inspect import Parameter
from itertools import product
from pathlib import Path

import pytest

import tableside

FIXTURES = sorted((Path(__file__).parent / "fixtures").glob("api-*.json"))
RELEASED = [pair for path in FIXTURES for pair in json.loads(path.read_text("utf-8")).items()]
MARKS = {Parameter.VAR_POSITIONAL: "*", Parameter.VAR_KEYWORD: "**", Parameter.KEYWORD_ONLY: ":"}


def parameters(thing):
    """Such as "a b= :c *rest": "=" has a default, and ":" is by keyword only."""
    return " ".join(
        MARKS.get(p.kind, "/" * (p.kind is p.POSITIONAL_ONLY))
        + p.name
        + "=" * (p.default is not p.empty)
        for p in inspect.signature(thing).parameters.values()
    )


def fields(kind):
    named = dataclasses.fields(kind) if dataclasses.is_dataclass(kind) else ()
    return {field.name for field in named}


def attributes(kind):
    """What the methods of a class, and of its bases, set on an instance."""
    ours = [base for base in kind.__mro__ if base.__module__.startswith("tableside")]
    return {
        node.attr
        for base in ours
        for tree in ast.walk(ast.parse(inspect.getsource(inspect.getmodule(base))))
        if isinstance(tree, ast.ClassDef) and tree.name == base.__name__
        for node in ast.walk(tree)
        if isinstance(node, ast.Attribute)
        and isinstance(node.ctx, ast.Store)
        and ast.unparse(node.value) == "self"
    }


def described(module):
    """Each public name with its parameters, or with None if it is not for calling."""
    names = [*getattr(module, "__all__", ())]
    found = {"__all__": " ".join(names)} if names else {}
    for node in ast.parse(inspect.getsource(module)).body:
        targets = getattr(node, "targets", [getattr(node, "target", node)])
        names += [n.id for t in targets if t is not node for n in ast.walk(t) if hasattr(n, "id")]
        names += [node.name] if hasattr(node, "name") else []
    for name in (name for name in names if not name.startswith("_")):
        thing = getattr(module, name)
        found[name] = parameters(thing) if inspect.isfunction(inspect.unwrap(thing)) else None
        if inspect.isclass(thing) and thing.__module__ == module.__name__:
            built = {"__init__", "_fields"} & {*vars(thing)}
            if built and not getattr(thing, "_is_protocol", False):
                found[name] = parameters(thing)
            for member in sorted({*vars(thing), *fields(thing), *attributes(thing)}):
                if not member.startswith("_"):
                    value = getattr(thing, member, None)
                    found[f"{name}.{member}"] = (
                        parameters(value) if inspect.isroutine(value) and callable(value) else None
                    )
    return found


def is_callable_as(old, new):
    """Whether every call that suited the parameters `old` suits `new`."""
    old, new = old.split(), new.split()
    places = [[p for p in each if p[0] not in ":*"] for each in (old, new)]
    if len(places[0]) > len(places[1]):
        return False
    now = {
        was: p
        for was, p in zip(*places, strict=False)
        if was[0] == "/" or p.rstrip("=") == was.rstrip("=")
    }
    for was, p in product(old, new):
        same_keyword = was[0] == ":" and p.strip(":=") == was.strip(":=")
        same_stars = was[0] == "*" and p.count("*") == was.count("*")
        if same_keyword or (same_stars and (was[1] == "*" or len(places[0]) == len(places[1]))):
            now[was] = p
    kept = all(was in now and (now[was][-1] == "=" or was[-1] != "=") for was in old)
    return kept and all(p[-1] == "=" or p[0] == "*" for p in new if p not in now.values())


@pytest.mark.parametrize(
    ("old", "new", "suits"),
    [
        ("a b=", "a= b= c= :d=", True),
        ("a :b", "a b", True),
        ("/a *rest", "/x *more **options", True),
        ("a b", "b a", False),
        ("a b", "a c", False),
        ("a b", "a", False),
        ("a b=", "a b", False),
        ("a b", "a :b", False),
        ("a", "/a", False),
        ("a", "a b", False),
        ("a", "a :b", False),
        ("a :b=", "a", False),
        ("a *rest", "a b= *rest", False),
    ],
)
def test_what_counts_as_callable_as_before(old, new, suits):
    assert is_callable_as(old, new) == suits


@pytest.mark.parametrize(("name", "promised"), RELEASED, ids=[name for name, _ in RELEASED])
def test_every_released_name_is_still_there(name, promised):
    module, broken = import_module(name), []
    for path, old in promised.items():
        owner, _, member = path.rpartition(".")
        holder = getattr(module, owner, None) if owner else module
        if path == "__all__":
            broken += sorted({*old.split()} - {*module.__all__})
        elif not hasattr(holder, member):
            if not (inspect.isclass(holder) and member in fields(holder) | attributes(holder)):
                broken.append(f"{path} is gone")
        elif old is not None and not is_callable_as(
            old, new := parameters(getattr(holder, member))
        ):
            broken.append(f"{path}({old}) is now ({new})")
    assert broken == []


if __name__ == "__main__":
    walked = [found.name for found in pkgutil.walk_packages(tableside.__path__, "tableside.")]
    public = [name for name in walked if "._" not in name and name.split(".")[1] != "ui"]
    lines = [f'"{name}": {json.dumps(described(import_module(name)))}' for name in public]
    print("{\n" + ",\n".join(lines) + "\n}")
