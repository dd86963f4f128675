"""Formulas in HTML, written out on one line so that they stay in their sentences."""

import re
from typing import Any

from sentpick.inputs.prose import subscript, superscript

# Pages carry a formula twice: as MathML, often hidden, and as a drawing of it.
_WRAPPERS = (
    "ancestor::*[position() < 4][self::mjx-container or @class='katex'"
    " or contains(@class, 'mwe-math-element')]"
)
_TEX = (
    "//script[starts-with(@type, 'math/tex')]"
    " | //img[@alt][contains(@class, 'latex') or contains(@class, 'math') or @class='tex']"
)
_INVISIBLE_OPERATORS = dict.fromkeys(range(0x2061, 0x2065))
_SPACED = frozenset("=<>≤≥≈≠×±→")
_DEEPEST = 50


def write_formulas(tree: Any) -> None:
    for math in list(tree.iter("math", "mml:math", "m:math")):
        text = " ".join((_linear(math, 0) or math.get("alttext", "")).split())
        _replace((math.xpath(_WRAPPERS) or [math])[0], text)
    for element in tree.xpath(_TEX):
        _replace(element, element.get("alt") or element.text or "")


def _replace(element: Any, text: str) -> None:
    element.clear(keep_tail=True)
    element.tag, element.text = "span", text


def _linear(element: Any, depth: int) -> str:
    tag = element.tag.rpartition(":")[2]
    if tag.startswith("annotation") or tag == "mphantom":
        return ""
    if not len(element) or depth > _DEEPEST:
        text = element.text_content().strip().translate(_INVISIBLE_OPERATORS)
        return f" {text} " if text in _SPACED or tag in ("mtext", "mspace") else text
    parts = [_linear(child, depth + 1) for child in element]
    match tag, parts:
        case ("msup" | "mover", [base, raised]):
            return base + superscript(raised, base)
        case ("msub" | "munder", [base, lowered]):
            return base + subscript(lowered, base)
        case ("msubsup" | "munderover", [base, lowered, raised]):
            return base + subscript(lowered, base) + superscript(raised, base)
        case ("mfrac", [above, below]):
            # In a mixed number, 2 1/3 must not read as 21/3.
            gap = " " if element.getprevious() is not None else ""
            return f"{gap}{_grouped(above)}/{_grouped(below)}"
        case ("mroot", [base, degree]):
            return f"{superscript(degree)}√{_grouped(base)}"
        case ("msqrt", _):
            return "√" + _grouped("".join(parts))
        case ("mfenced", _):
            return f"{element.get('open', '(')}{', '.join(parts)}{element.get('close', ')')}"
    return (" " if tag in ("mtable", "mtr", "mmultiscripts") else "").join(parts)


def _grouped(text: str) -> str:
    return text if re.fullmatch(r"[\w.]+", text) else f"({text.strip()})"
