"""A digest of exactly the code, data files and library versions that a job uses.

The code is found by following imports, and the libraries by following their requirements.
Comments, docstrings and formatting do not count.
"""

import ast
import fnmatch
import hashlib
import re
import sys
from collections.abc import Iterable, Iterator
from functools import cache
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

PACKAGE = Path(__file__).parents[1]
_SCOPES = (ast.Module, ast.ClassDef, ast.FunctionDef, ast.AsyncFunctionDef)
_PACKAGE_LOOKUPS = {"distribution", "find_spec"}
_TEMPLATE_INCLUDE = re.compile(rb"""\{%[-+]?\s*(?:include|extends|import|from)\s+["']([^"']+)""")
_FOR_AN_EXTRA = re.compile(r";.*\bextra\b")
#: Libraries that only fetch, install, annotate or show progress. They can move no number.
_PLUMBING = {
    *("certifi", "filelock", "huggingface-hub", "pooch", "requests", "urllib3"),
    *("packaging", "pip", "platformdirs", "setuptools", "wheel"),
    *("click", "colorama", "tqdm", "typing-extensions"),
}


class Ingredients(NamedTuple):
    """What a job runs: a digest of each of our modules with its data, and libraries' versions."""

    code: dict[str, str]
    libraries: dict[str, str]


class _Library(NamedTuple):
    version: str
    requirements: list[Requirement]


class _Source(NamedTuple):
    digest: str
    imports: frozenset[str]


def fingerprint(script: Path, modules: Iterable[str] = ()) -> str:
    """`modules` are those that the script loads by name, such as the learner of its method."""
    return _digest(repr(ingredients(script, frozenset(modules))).encode())


@cache
def ingredients(script: Path, modules: frozenset[str]) -> Ingredients:
    code, packages = {script.name: _read(script).digest}, set()
    pending, seen = [*_read(script).imports, *modules], set()
    while pending:
        name = pending.pop()
        if name in seen:
            continue
        seen.add(name)
        top = name.partition(".")[0]
        if top != PACKAGE.name:
            packages.add(top)
            continue
        if name != top:
            pending.append(name.rpartition(".")[0])
        if path := _file_of(name):
            code[name] = _read(path).digest
            pending += _read(path).imports
    versions = {"python": "{}.{}".format(*sys.version_info)}
    for package in packages - sys.stdlib_module_names:
        versions |= _versions(package)
    return Ingredients(dict(sorted(code.items())), dict(sorted(versions.items())))


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


@cache
def _file_of(module: str) -> Path | None:
    place = PACKAGE.parent.joinpath(*module.split("."))
    return next(filter(Path.is_file, [place / "__init__.py", place.with_suffix(".py")]), None)


@cache
def _read(path: Path) -> _Source:
    """A string that names one of the package's data files makes that file part of the module."""
    tree = ast.parse(path.read_bytes(), path)
    imports: set[str] = set()
    data: set[Path] = set()
    for node in _nodes(tree):
        if isinstance(node, ast.Constant):
            data.update(_data_files().get(node.value, ()))
        elif isinstance(node, ast.JoinedStr):
            data.update(_files_matching(node))
        elif isinstance(node, ast.Import):
            imports.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = _absolute(node, path)
            imports.update([base, *(f"{base}.{alias.name}" for alias in node.names)])
        elif isinstance(node, ast.Call) and node.args and isinstance(node.args[0], ast.Constant):
            called = getattr(node.func, "id", None) or getattr(node.func, "attr", None)
            if called in _PACKAGE_LOOKUPS:
                imports.add(str(node.args[0].value))
    contents = [ast.dump(tree).encode(), *map(Path.read_bytes, sorted(_with_includes(data)))]
    return _Source(_digest(b"\0".join(contents)), frozenset(imports))


def _files_matching(text: ast.JoinedStr) -> Iterator[Path]:
    """The data files that an f-string can name, if it spells out their suffix."""
    pattern = "".join(str(p.value) if isinstance(p, ast.Constant) else "*" for p in text.values)
    if Path(pattern).suffix[1:].isalnum():
        for name in fnmatch.filter(map(str, _data_files()), pattern):
            yield from _data_files()[name]


def _with_includes(files: Iterable[Path]) -> set[Path]:
    """Add the files that templates pull in."""
    pending, found = list(files), set()
    while pending:
        if (file := pending.pop()) not in found:
            found.add(file)
            for name in _TEMPLATE_INCLUDE.findall(file.read_bytes()):
                pending += _data_files().get(name.decode(), ())
    return found


def _nodes(tree: ast.AST) -> Iterator[ast.AST]:
    """Walk the tree, removing what never runs: docstrings, and imports for type checkers."""
    pending = [tree]
    while pending:
        node = pending.pop()
        if isinstance(node, _SCOPES):
            node.body = [statement for statement in node.body if not _is_inert(statement)]
        pending += ast.iter_child_nodes(node)
        yield node


def _is_inert(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.If):
        return getattr(statement.test, "id", None) == "TYPE_CHECKING" and not statement.orelse
    return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)


def _absolute(node: ast.ImportFrom, path: Path) -> str:
    parents = path.relative_to(PACKAGE.parent).parts[: -node.level] if node.level else ()
    return ".".join(filter(None, [*parents, node.module]))


@cache
def _data_files() -> dict[object, list[Path]]:
    files: dict[object, list[Path]] = {}
    for path in PACKAGE.rglob("*.*"):
        if path.suffix not in (".py", ".pyc") and path.is_file():
            files.setdefault(path.name, []).append(path)
    return files


@cache
def _versions(package: str) -> dict[str, str]:
    """The versions of the libraries that provide a package, and of all that they require."""
    versions: dict[str, str] = {}
    providers = [package] if _library(package, "") else _distributions().get(package, [])
    pending, seen = [(provider, "") for provider in providers], set()
    while pending:
        name, extra = pending.pop()
        name = canonicalize_name(name)
        if name not in _PLUMBING and (name, extra) not in seen:
            seen.add((name, extra))
            if library := _library(name, extra):
                versions[name] = library.version
                pending += ((r.name, e) for r in library.requirements for e in ("", *r.extras))
    return versions


@cache
def _library(name: str, extra: str) -> _Library | None:
    try:
        version, lines = metadata.version(name), metadata.requires(name) or []
    except metadata.PackageNotFoundError:
        return None
    # Most lines are for extras, and parsing one is slow.
    wanted = (Requirement(line) for line in lines if extra or not _FOR_AN_EXTRA.search(line))
    return _Library(
        version, [r for r in wanted if not r.marker or r.marker.evaluate({"extra": extra})]
    )


_distributions = cache(metadata.packages_distributions)
