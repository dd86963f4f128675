"""The groups of an RTF file that striprtf skips, though they hold text."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from lxml import etree
from striprtf.striprtf import rtf_to_text

from sentpick.inputs.office.equations import office_equation

_BRACE = re.compile(r"\\[\\{}]|[{}]")


def groups(source: str, words: str) -> Iterator[tuple[int, int, str]]:
    """The start, end and control word of each outermost group that opens with one of `words`."""
    opening = re.compile(rf"(?<!\\)\{{\s*(?:\\\*\s*)?\\({words})(?![a-zA-Z])")
    end = 0
    while group := opening.search(source, end):
        depth, end = 0, len(source)
        for brace in _BRACE.finditer(source, group.start()):
            depth += (brace[0] == "{") - (brace[0] == "}")
            if not depth:
                end = brace.end()
                break
        yield group.start(), end, group[1]


def with_groups_replaced(source: str, words: str, replace: Callable[[str, str], str]) -> str:
    """`replace` is given each such group's control word, and what follows that in the group."""
    pieces: list[str] = []
    done = 0
    for start, end, word in groups(source, words):
        pieces += source[done:start], replace(word, source[start : end - 1].partition(word)[2])
        done = end
    return "".join(pieces) + source[done:]


def equation_text(source: str) -> str:
    """RTF writes Office Math with a group for each element of its XML."""
    root = etree.Element("oMath")
    _add_elements(root, source)
    return office_equation(root)


def _add_elements(parent: Any, source: str) -> None:
    for start, end, word in groups(source, "m[a-zA-Z]+"):
        if word == "mmathPict":
            continue
        contents = source[start : end - 1].partition(word)[2]
        element = etree.SubElement(parent, "t" if word == "mr" else word[1:])
        if word == "mr" or word.lower().endswith("chr"):
            element.text = "".join(filter(str.isprintable, rtf_to_text(f"{{\\plain{contents}}}")))
            element.set("val", element.text)
        else:
            _add_elements(element, contents)
