"""`sentpick summarize`."""

import sys
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from importlib import import_module
from itertools import chain
from types import ModuleType
from typing import NamedTuple, TypeVar

from sentpick.api.analysed import Analysed
from sentpick.api.choosing import choose
from sentpick.api.documents import language_code
from sentpick.api.length import Length
from sentpick.api.summarizer import as_summarizer
from sentpick.api.summary import Summary
from sentpick.cli import BAD_INPUT, console
from sentpick.cli.sources import STDIN, Item, items_of
from sentpick.core.errors import InputError

R = TypeVar("R")
Numbered = tuple[int, Item]


class Options(NamedTuple):
    """What a worker needs to know, besides the document."""

    length: Length
    model: str | None
    language: str | None
    encoding: str | None
    format: str
    explain: bool

    @property
    def output(self) -> ModuleType:
        return import_module(f"sentpick.api.rendering.{self.format}")


class Rendered(NamedTuple):
    opening: str
    body: str
    note: str | None


def run(arguments: Namespace) -> int:
    if not arguments.files and (sys.stdin is None or sys.stdin.isatty()):
        raise InputError("name a file or folder to summarize, or - for standard input")
    budgets = {kind: getattr(arguments, kind) for kind in ("words", "sentences", "chars", "ratio")}
    request = Options(
        Length.of(**budgets),
        arguments.model,
        None if arguments.language is None else language_code(arguments.language),
        arguments.encoding,
        arguments.format,
        arguments.explain or arguments.format == "html",
    )
    as_summarizer(request.model)  # a bad model is one error, not one for each document
    console.prepare_output(request.output.ERRORS)

    batch = Batch(items_of(arguments.files or [STDIN], request.encoding), arguments.jobs)
    if not arguments.merge:
        _write(batch.map(partial(_summarize, request)), request)
    elif parts := list(batch.map(partial(_analyse, request))):
        summary = choose(parts, request.length, request.explain, merged=True)
        _write([_render(request, summary, summary.id, 0)], request)
    return BAD_INPUT if batch.has_failures else 0


class Batch:
    """Works through the items in order, reporting the bad ones and going on."""

    def __init__(self, items: Iterator[Item], jobs: int) -> None:
        self.items, self.jobs, self.has_failures = items, jobs, False

    def map(self, function: Callable[[Numbered], R]) -> Iterator[R]:
        first = next(self.items)
        numbered = enumerate(chain([first], self.items), 1 if first.in_batch else 0)
        attempt = partial(_attempt, function)
        results: Iterator[R | InputError] = map(attempt, numbered)
        if first.in_batch:
            if self.jobs > 1:
                from sentpick.cli.workers import map_in_order

                results = map_in_order(attempt, numbered, lambda pair: pair[1].size(), self.jobs)
            results = console.progress(results, "summarizing")
        for result in results:
            if isinstance(result, InputError):
                self.has_failures = True
                console.report(str(result))
            else:
                yield result


def _attempt(function: Callable[[Numbered], R], numbered: Numbered) -> R | InputError:
    try:
        return function(numbered)
    except InputError as error:
        return error
    except MemoryError:
        return InputError(f"{numbered[1].place}: too long for the memory that is free")


def _analyse(request: Options, numbered: Numbered) -> Analysed:
    _, item = numbered
    document = item.read(request.encoding)
    summarizer = as_summarizer(request.model)
    return summarizer.analyse(document, request.length, request.language, item.place)


def _summarize(request: Options, numbered: Numbered) -> Rendered:
    number, item = numbered
    summary = choose([_analyse(request, numbered)], request.length, request.explain, merged=False)
    return _render(request, summary, item.place, number)


def _render(request: Options, summary: Summary, place: str, number: int) -> Rendered:
    output, note = request.output, summary.note and f"{place}: {summary.note}"
    return Rendered(output.opening(summary, number), output.render(summary, number), note)


def _write(results: Iterable[Rendered], request: Options) -> None:
    has_opened = False
    for opening, body, note in results:
        if note:
            console.report(note)
        console.write(body if has_opened else opening + body)
        has_opened = True
    if has_opened:
        console.write(request.output.CLOSING)
