"""`sentpick summarize`."""

import sys
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from importlib import import_module
from itertools import chain
from types import ModuleType
from typing import Any, NamedTuple, TypeVar, cast

from sentpick.api.batches import batches
from sentpick.api.languages import assign_language
from sentpick.api.options import Keywords, Options
from sentpick.api.pipeline import MERGED_ID, NO_MEMORY, Placed, merged_document, summarize_batch
from sentpick.api.rendering.output import Rendered, bodies
from sentpick.api.result import Summary
from sentpick.api.summarize import as_summarizer
from sentpick.cli import BAD_INPUT, console
from sentpick.cli.files import STDIN, Item, items_of
from sentpick.core.document import Document
from sentpick.core.errors import InputError

R = TypeVar("R")
#: Items with their numbers, which count from 1 in a batch; a lone document is number 0.
NumberedItems = Sequence[tuple[int, Item]]


class Instructions(NamedTuple):
    """What a worker needs to know, besides the documents."""

    options: Options
    model: str | None
    encoding: str | None
    format: str

    @property
    def output(self) -> ModuleType:
        return _renderer(self.format)


class Finished(NamedTuple):
    """A rendered summary, and what standard error says of it."""

    rendered: Rendered
    note: str | None
    warning: str | None


@cache
def _renderer(format: str) -> ModuleType:
    return import_module(f"sentpick.api.rendering.{format}")


def run(arguments: Namespace) -> int:
    if not arguments.files and (sys.stdin is None or sys.stdin.isatty()):
        raise InputError("name a file or folder to summarize, or - for standard input")
    if arguments.merge and arguments.by_section:
        raise InputError("a merged summary has no sections; give --merge or --by-section")
    given = {name: getattr(arguments, name) for name in Keywords.__optional_keys__}
    given["explain"] |= arguments.format == "html"
    options = as_summarizer(arguments.model).options(cast(Keywords, given))
    instructions = Instructions(options, arguments.model, arguments.encoding, arguments.format)
    console.prepare_output(instructions.output.ERRORS)

    items = items_of(arguments.files or [STDIN], instructions.encoding, arguments.columns)
    first = next(items)
    numbered = enumerate(chain([first], items), int(first.in_batch))
    work: Callable[[NumberedItems], list] = partial(
        _read_to_merge if arguments.merge else _summarize, instructions
    )
    results = _each(work, numbered, arguments.jobs) if first.in_batch else work(list(numbered))
    messages = _Messages()
    if arguments.merge:
        results = _merge(instructions, list(messages.passing(results)))
    frame = instructions.output.frame if first.in_batch and not arguments.merge else bodies
    for piece in frame(messages.passing(results)):
        console.write(piece)
    return BAD_INPUT if messages.has_failures else 0


class _Messages:
    """Reports each failure and note as its result goes by, and each warning once."""

    def __init__(self) -> None:
        self.has_failures = False
        self._warnings: set[str] = set()

    def passing(self, results: Iterable[Finished | Document | InputError]) -> Iterator[Any]:
        for result in results:
            if isinstance(result, InputError):
                self.has_failures = True
                console.report(str(result))
            elif isinstance(result, Finished):
                if result.warning and result.warning not in self._warnings:
                    self._warnings.add(result.warning)
                    console.report(result.warning)
                if result.note:
                    console.report(result.note)
            yield result.rendered if isinstance(result, Finished) else result


def _each(
    function: Callable[[NumberedItems], list[R]], items: Iterable[tuple[int, Item]], jobs: int
) -> Iterator[R]:
    groups = batches(items, lambda pair: pair[1].size())
    results: Iterator[list[R]] = map(function, groups)
    if jobs > 1:
        from sentpick.cli.workers import map_in_order

        results = map_in_order(function, groups, jobs, lambda group: group[-1][1].pauses)
    return console.progress(chain.from_iterable(results), "summarizing")


def _read(instructions: Instructions, item: Item) -> Placed | InputError:
    try:
        return Placed(item.read(instructions.encoding), item.place)
    except InputError as error:
        return error
    except MemoryError:
        return InputError(f"{item.place}: {NO_MEMORY}")


def _read_to_merge(instructions: Instructions, items: NumberedItems) -> list[Document | InputError]:
    """A document that the model cannot read is an error of its own, and the rest are merged."""
    model, results = as_summarizer(instructions.model).model, []
    for found in (_read(instructions, item) for _, item in items):
        try:
            if isinstance(found, Placed) and model:
                assign_language(found.document, instructions.options.language, model, found.place)
        except InputError as error:
            found = error
        results.append(found.document if isinstance(found, Placed) else found)
    return results


def _merge(
    instructions: Instructions, read: Sequence[Document | InputError]
) -> list[Finished | InputError]:
    documents = [found for found in read if isinstance(found, Document)]
    if not documents:
        return []
    merged = Placed(merged_document(documents, instructions.options.query), MERGED_ID)
    (result,) = summarize_batch(
        [merged], instructions.options, as_summarizer(instructions.model).model
    )
    if isinstance(result, Summary):
        result = replace(result, left_out=[str(e) for e in read if isinstance(e, InputError)])
    return [_finish(instructions, result, MERGED_ID, 0)]


def _summarize(instructions: Instructions, items: NumberedItems) -> list[Finished | InputError]:
    documents = [_read(instructions, item) for _, item in items]
    results = summarize_batch(
        documents, instructions.options, as_summarizer(instructions.model).model
    )
    return [
        _finish(instructions, result, item.place, number)
        for (number, item), result in zip(items, results, strict=True)
    ]


def _finish(
    instructions: Instructions, result: Summary | InputError, place: str, number: int
) -> Finished | InputError:
    if isinstance(result, InputError):
        return result
    note = result.note and f"{place}: {result.note}"
    return Finished(instructions.output.render(result, number), note, result.warning)
