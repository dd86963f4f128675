"""Markdown's prose, without markup, code blocks, tables or link targets."""

import re

from sentpick.core.document import Document
from sentpick.core.limits import check_text
from sentpick.inputs import elements
from sentpick.inputs.decoding import decode
from sentpick.inputs.prose import join_paragraphs

_FRONT_MATTER = re.compile(
    r"(---|\+\+\+)[ \t]*\r?\n(?=[\w-]+ *[:=])(.*?)\n(?:\1|\.\.\.)[ \t]*(?:\r?\n|$)", re.DOTALL
)
_TITLE = re.compile(r"^title *[:=](.*)", re.MULTILINE)
# CommonMark leaves bold marks as they are between punctuation and a letter: **「例」**です.
_CODE_OR_STRAY_BOLD = re.compile(r"(<code>[^<]*</code>)|\*\*([^\s*][^*\n]*)\*\*")
_PLUGINS = ["table", "strikethrough", "footnotes", "task_lists"]


def read(data: bytes, name: str, encoding: str | None) -> Document:
    import mistune

    source = decode(data, name, encoding)
    check_text(source, name)
    title = ""
    if front_matter := _FRONT_MATTER.match(source):
        source = source[front_matter.end() :]
        if field := _TITLE.search(front_matter[2]):
            title = field[1].strip().strip("\"'")
    html = mistune.create_markdown(escape=False, plugins=_PLUGINS)(source)
    tree = elements.parse(_CODE_OR_STRAY_BOLD.sub(r"\1\2", str(html)), name)
    elements.remove_non_prose(tree)
    elements.remove(tree, "//table | //pre | //section[@class='footnotes']")
    text = join_paragraphs(elements.paragraphs(tree))
    return Document(name, text, title=title or elements.first_text(tree, "h1"))
