"""The styles that change what a page's text says: raised, lowered and hidden."""

import re
from functools import lru_cache
from typing import Any

_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)", re.DOTALL)
_CLASS_SELECTOR = re.compile(r"\s*(\w*)\.([\w-]+)\s*")
_ALIGNED = re.compile(r"vertical-align:(?:(super|[\d.]*[1-9])|sub|-[\d.]*[1-9])")
_SHIFTED = re.compile(r"(?<![\w-])(top|bottom):(-?)[\d.]*[1-9]")


def apply_styles(tree: Any, linked_sheets: str = "", hides: bool = False) -> None:
    """Make a `sup` or a `sub` of each span that its style or its class raises or lowers.

    What a class hides is marked too if `hides` is set. On the web, a script may show it again.
    """
    rules = _class_rules(linked_sheets + "".join(tree.xpath("//style/text()")))
    for element in tree.xpath(f"//body//{'*' if hides else 'span'}[@class or @style]"):
        names = element.get("class", "").split()
        style = ";".join(rules.get((tag, name), "") for name in names for tag in ("", element.tag))
        if hides and "display:none" in style:
            element.set("hidden", "")
        if element.tag == "span":
            _mark_script(element, style)


@lru_cache(1)  # a book's chapters share their sheets
def _class_rules(sheet: str) -> dict[tuple[str, str], str]:
    """The declarations for each tag and class, from rules with such simple selectors."""
    rules: dict[tuple[str, str], str] = {}
    for rule in _COMMENT.sub("", sheet).split("}"):
        selectors, _, declarations = rule.rpartition("{")
        if any(word in declarations for word in ("vertical-align", "relative", "display")):
            for selector in selectors.rpartition(";")[2].split(","):
                if simple := _CLASS_SELECTOR.fullmatch(selector):
                    rules[simple[1], simple[2]] = "".join(declarations.lower().split())
    return rules


def _mark_script(span: Any, class_style: str) -> None:
    style = f"{class_style};{''.join(span.get('style', '').lower().split())}"
    if aligned := _ALIGNED.search(style):
        span.tag = "sup" if aligned[1] else "sub"
    elif "position:relative" in style and "font-size" in style:
        if shift := _SHIFTED.search(style):
            span.tag = "sup" if (shift[1] == "top") == bool(shift[2]) else "sub"
    elif "vertical-align:top" in style and re.search(r"font-size:(?:[5-8]\d%|0?\.\d+em)", style):
        span.tag = "sup"
