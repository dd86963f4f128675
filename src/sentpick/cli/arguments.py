"""The command line's options. Nothing heavy is imported, so that help and errors are instant."""

import codecs
from argparse import Action, ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path
from typing import Any, NoReturn

from sentpick.core.errors import InputError
from sentpick.methods import (
    DEFAULT_FEATURE_SET,
    DEFAULT_METHOD,
    FEATURE_SETS,
    METHODS,
    REGRESSORS,
)

#: Each is a module of `sentpick.api.rendering`.
OUTPUT_FORMATS = ("text", "json", "html")


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see {self.prog} --help)")


class _Version(Action):
    def __call__(self, parser: ArgumentParser, *_: Any, **__: Any) -> None:
        from importlib.metadata import version

        print("sentpick", version("sentpick"))
        parser.exit()


def parse_arguments(argv: list[str]) -> Namespace:
    commands = {
        "summarize": (_summarize, "summarize documents"),
        "train": (_train, "train a model on a corpus"),
        "evaluate": (_evaluate, "score a model on a corpus, beside Lead"),
        "run": (None, "run the studies; what follows is passed to Snakemake"),
        "init": (_init, "write a config for running the studies on a corpus"),
    }
    name = argv[0] if argv else ""
    add_options, purpose = commands.get(name, (None, ""))
    if add_options:
        parser = _Parser(prog=f"sentpick {name}", description=purpose)
        add_options(parser)
        return parser.parse_intermixed_args(argv[1:], Namespace(command=name))
    parser = _Parser(prog="sentpick", description="Summarize documents by picking sentences.")
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    listed = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for name, (_, purpose) in commands.items():
        listed.add_parser(name, help=purpose)
    return parser.parse_args(argv)


def _summarize(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "files",
        metavar="FILE",
        nargs="*",
        default=[],
        help="text, a web page, a PDF, an office file, e-mail, subtitles or JSON Lines; "
        "a folder; or - for standard input",
    )
    budget = parser.add_argument_group(
        "budget", "give one at most; the default is a fifth of the sentences, up to 10"
    ).add_argument
    budget("--words", metavar="N", type=_count, help="at most N words")
    budget("--sentences", metavar="N", type=_count, help="N sentences")
    budget("--chars", metavar="N", type=_count, help="at most N characters")
    budget("--ratio", metavar="R", type=float, help="a share of the sentences, such as 0.2")
    budget("--tokens", metavar="N", type=_count, help="at most N tokens of a language model")
    budget(
        "--tokenizer",
        metavar="FILE_OR_HUB_NAME",
        help="what counts --tokens: a tokenizer.json, or a name such as openai-community/gpt2",
    )
    add("--query", metavar="TEXT", help="keep what bears on this question or topic")
    add(
        "--by-section", action="store_true", help="summarize each section, with the budget for each"
    )
    add("--merge", action="store_true", help="make one summary of all the documents")
    add("--format", choices=OUTPUT_FORMATS, default="text", help="default: text")
    add("--explain", action="store_true", help="say why each sentence was chosen")
    add("--jobs", metavar="N", type=_count, default=1, help="processes to use (default: 1)")
    _add_model(parser)
    _add_reading(parser)


def _train(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--out", metavar="MODEL", type=Path, required=True, help="the model file to write")
    add(
        "--method",
        choices=METHODS,
        metavar="NAME",
        default=DEFAULT_METHOD,
        help="%(choices)s (default: %(default)s)",
    )
    add(
        "--features",
        choices=list(FEATURE_SETS),
        metavar="SET",
        help=f"for {', '.join(REGRESSORS)}: %(choices)s (default: {DEFAULT_FEATURE_SET})",
    )
    add("--from-scratch", action="store_true", help="do not start from the shipped model")
    add("--seed", metavar="N", type=int, default=0, help="for the held-out split and the searches")
    _add_corpus(parser)


def _evaluate(parser: ArgumentParser) -> None:
    _add_model(parser)
    parser.add_argument(
        "--system",
        metavar="FILE",
        dest="systems",
        action="append",
        default=[],
        help="also score another system's summaries, a table of id and summary; can be repeated",
    )
    _add_corpus(parser)


def _init(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("corpus", metavar="CORPUS", type=Path, nargs="?", help="a file or folder")
    add("--out", type=Path, default=Path("sentpick.yaml"), help="default: %(default)s")


def _add_corpus(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("corpus", metavar="CORPUS", help="a table (JSON Lines, CSV, xlsx...), a folder, or aclsum")
    add("--split", metavar="NAME", help="the split to score (default: test, or else validation)")
    add("--labels", metavar="SET", help="the task is to find the sentences of this label set")
    add(
        "--rate",
        metavar="PERCENT",
        type=_count,
        help="the task is to find this share of the sentences, those nearest to the summaries",
    )
    add(
        "--words",
        metavar="N",
        type=_count,
        help="score summaries of N words (default: as long as the references)",
    )
    add("--sentences", metavar="N", type=_count, help="score summaries of N sentences")
    add("--layout", metavar="NAME", help="the corpus's layout (default: recognised)")
    add("--summaries", metavar="FOLDER", type=Path, help="the summaries, if they are kept apart")
    add("--format", choices=["text", "json"], default="text", help="of the scores (default: text)")
    _add_reading(parser)


def _add_model(parser: ArgumentParser) -> None:
    parser.add_argument("--model", metavar="PATH", help="a model file (default: the shipped one)")


def _add_reading(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--column",
        metavar="FIELD=NAME",
        dest="columns",
        action="append",
        default=[],
        help="your own name for a field, such as text=source; can be repeated",
    )
    add("--language", metavar="CODE", help="such as de or pt-BR (default: detected)")
    add("--encoding", metavar="NAME", type=_encoding, help="such as cp932 (default: detected)")


def _count(text: str) -> int:
    if not text.strip().isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"should be a whole number from 1 up, not {text!r}")
    return int(text)


def _encoding(name: str) -> str:
    try:
        codecs.lookup(name)
    except LookupError:
        raise ArgumentTypeError(f"unknown encoding {name!r}") from None
    return name
