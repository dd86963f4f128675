"""Trainable, explainable extractive summarization.

>>> import sentpick
>>> print(sentpick.summarize("The ferry is late. The ferry is late.", words=100))
The ferry is late.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sentpick.api.evaluate import evaluate
    from sentpick.api.result import Summary
    from sentpick.api.score_table import Assessment
    from sentpick.api.summarize import Summarizer, load, merge, summarize, summarize_many
    from sentpick.api.train import train
    from sentpick.core.document import Document
    from sentpick.core.errors import InputError

__all__ = [
    "Assessment",
    "Document",
    "InputError",
    "Summarizer",
    "Summary",
    "evaluate",
    "load",
    "merge",
    "summarize",
    "summarize_many",
    "train",
]

# Loaded on first use: every workflow job imports this package, and depends on what it imports.
_MODULES = {
    "Assessment": "api.score_table",
    "Document": "core.document",
    "InputError": "core.errors",
    "Summarizer": "api.summarize",
    "Summary": "api.result",
    "evaluate": "api.evaluate",
    "load": "api.summarize",
    "merge": "api.summarize",
    "summarize": "api.summarize",
    "summarize_many": "api.summarize",
    "train": "api.train",
}


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    globals()[name] = getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
    return globals()[name]


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
