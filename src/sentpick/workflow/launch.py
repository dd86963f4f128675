"""Runs the workflow that ships with the package, in any folder."""

import json
import re
import shlex
from collections.abc import Sequence
from itertools import pairwise, takewhile
from pathlib import Path

from sentpick.core.errors import InputError

_SOURCES = Path(__file__).parents[2]
#: The clone of an editable install, or else the copy that the wheel puts beside the package.
WORKFLOW = _SOURCES.parent if _SOURCES.name == "src" else _SOURCES / "sentpick_workflow"

_CONFIG_OPTIONS = ("--configfile", "--configfiles")
_PATH_OPTIONS = (*_CONFIG_OPTIONS, "--profile")
# Snakemake takes every word after one of these as the option's own, even a target.
_GREEDY_OPTIONS = (*_CONFIG_OPTIONS, "--config", "-C")

_CONFIG_HEAD = """\
# Run both studies on your corpus with:
#   sentpick run --cores 8 --configfile {config}

run: {run} # results go to results/<run>/
corpora:
  - path: {corpus} # from the folder that you run in
    # studies: [hirao, dlikman]
    # language: en # detected unless given
    # encoding: cp932 # detected unless given
    # words: 100 # the length of a summary

# The other settings, at their defaults. To change one, uncomment it and the line that it is under.
"""


def run(arguments: Sequence[str]) -> int:
    """Run Snakemake in this process, so that signals reach it, and return its exit status."""
    from snakemake.cli import main

    words = snakemake_arguments(arguments)
    for option, value in pairwise(words):
        if option in _CONFIG_OPTIONS and not Path(value).exists():
            raise InputError(f"{value}: no such config file; sentpick init writes one")
    try:
        main(words)
    except SystemExit as end:
        return end.code if isinstance(end.code, int) else int(end.code is not None)
    return 0


def snakemake_arguments(arguments: Sequence[str]) -> list[str]:
    """Name the Snakefile, find packaged configs and profiles, and put misplaced targets last."""
    words = list(takewhile("--".__ne__, arguments))
    kept, targets, option, n_values = [], list(arguments[len(words) + 1 :]), "", 0
    for word in words:
        if word.startswith("-"):
            option, equals, value = word.partition("=")
            kept.append(option + equals + (value and _located(option, value)))
            option, n_values = "" if equals else option, 0
        elif n_values and option in _GREEDY_OPTIONS and _is_target(option, word):
            targets.append(word)
        else:
            kept.append(word if n_values and option == "--profile" else _located(option, word))
            n_values += 1
    return [
        "--snakefile",
        str(WORKFLOW / "Snakefile"),
        *kept,
        *(["--", *targets] if targets else []),
    ]


def _located(option: str, value: str) -> str:
    if option in _PATH_OPTIONS and not Path(value).exists() and (WORKFLOW / value).exists():
        return str(WORKFLOW / value)
    return value


def _is_target(option: str, word: str) -> bool:
    if option in _PATH_OPTIONS:
        return word.startswith(("results/", "resources/")) or not Path(word).suffix
    return "=" not in word


def init(path: str | Path, corpus: str | Path | None = None) -> None:
    """Write a commented config for a corpus. An existing file is left as it is."""
    corpus = Path(corpus or "corpus.jsonl")
    name = re.sub(r"\W+", "_", corpus.resolve().stem).strip("_")
    head = _CONFIG_HEAD.format(
        config=shlex.quote(str(path)),
        run=json.dumps(
            "mine" if name in ("", "default", "published") else name, ensure_ascii=False
        ),
        corpus=json.dumps(str(corpus), ensure_ascii=False),
    )
    try:
        with Path(path).open("x", encoding="utf-8") as file:
            file.write(head + _commented_defaults())
    except FileExistsError:
        raise InputError(f"{path}: exists already; remove it or choose another name") from None
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error


def _commented_defaults() -> str:
    """The default config, less its title and the two settings that the head gives."""
    text = (WORKFLOW / "config" / "config.yaml").read_text(encoding="utf-8").partition("\n\n")[2]
    text = re.sub(r"^(?:#.*\n)*(?:run|corpora):.*\n(?: .*\n)*", "", text, flags=re.MULTILINE)
    return "\n" + re.sub(r"^(?=.)", "# ", text, flags=re.MULTILINE)
