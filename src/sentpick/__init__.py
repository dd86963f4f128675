"""Trainable, explainable extractive summarization.

>>> import sentpick
>>> print(sentpick.summarize("The ferry is late. The ferry is late.", words=100))
The ferry is late.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sentpick.api.assessment import Assessment
    from sentpick.api.evaluating import evaluate
    from sentpick.api.summarizer import Summarizer, load, merge, summarize
    from sentpick.api.summary import Summary
    from sentpick.api.training import train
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
    "train",
]

# Loaded on first use: every workflow job imports this package, and depends on what it imports.
_MODULES = {
    "Assessment": "api.assessment",
    "Document": "core.document",
    "InputError": "core.errors",
    "Summarizer": "api.summarizer",
    "Summary": "api.summary",
    "evaluate": "api.evaluating",
    "load": "api.summarizer",
    "merge": "api.summarizer",
    "summarize": "api.summarizer",
    "train": "api.training",
}


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    globals()[name] = getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
    return globals()[name]


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
