"""Markdown's prose, without markup, code blocks or link targets."""

import re
from html import escape
from textwrap import dedent

from sentpick.core.document import Document
from sentpick.core.limits import check_text
from sentpick.inputs import elements
from sentpick.inputs.decoding import decode
from sentpick.inputs.prose import build_document
from sentpick.inputs.styles import apply_styles

_FRONT_MATTER = re.compile(
    r"\s*(---|\+\+\+)[ \t]*\r?\n(.*?)\n(?:\1|\.\.\.)[ \t]*(?:\r?\n|$)", re.DOTALL
)
_SETTING = re.compile(r"""[\w."'-]+(?: [\w-]+)? *(?::(?!\S)|=)|[\s#\[\]{}]|- |$""")
_USUAL_KEY = re.compile(r"^(?:[a-z_][\w.-]*|Title|Author|Date|Tags) *[:=]", re.MULTILINE)
_TITLE = re.compile(r"^[Tt]itle *[:=] *(?:[>|][+-]?\s+)?(.*(?:\n[ \t]+\S.*)*)", re.MULTILINE)
# CommonMark leaves bold marks as they are between punctuation and a letter: **「例」**です.
_CODE_OR_STRAY_BOLD = re.compile(r"(<code>[^<]*</code>)|\*\*([^\s*][^*\n]*)\*\*")
# It also takes the stars in 2*3*4 for emphasis, which would leave 234.
_PRODUCT = re.compile(r"(?<=\d)<em>([^<]*)</em>|<em>([^<]*)</em>(?=\d)")
_PLUGINS = ["table", "strikethrough", "footnotes", "task_lists"]
_TAG = re.compile(r"</?([\w-]+)")
_EMPTY_TAGS = frozenset(["br", "img", "wbr", "input", "source"])
# An HTML parser reads all that follows one of these as its contents, until it is closed.
_ENCLOSING_TAGS = (
    "script|style|title|textarea|iframe|noscript|template|xmp|plaintext|select|svg|pre"
)
_UNCLOSED_AT_LINE_START = re.compile(
    rf"^([ \t>*+-]*)(?=<({_ENCLOSING_TAGS}|head|button|video)\b"
    r"(?:(?!</?\2\b|\n```).)*+(?!</\2))",
    re.MULTILINE | re.DOTALL | re.IGNORECASE,
)
# Site generators indent the prose of a note under "!!! note", where CommonMark sees code.
_INDENTED_NOTE = re.compile(r"^(?:!!!|\?\?\?\+?|===) \S.*\n((?:[ \t]*\n|(?:    |\t).*\n?)*)", re.M)
_NOTE_OR_TEMPLATE_LINE = re.compile(r"^(?:(> ?)\[![A-Z]+\]|:::.*|\{%.*%\})[ \t]*$", re.MULTILINE)


def read(data: bytes, name: str, encoding: str | None) -> Document:
    source = decode(data, name, encoding)
    check_text(source, name)
    title = ""
    if (front_matter := _FRONT_MATTER.match(source)) and _is_settings(front_matter[2]):
        source = source[front_matter.end() :]
        if field := _TITLE.search(front_matter[2]):
            title = " ".join(field[1].split()).strip("\"'")
    tree = elements.parse(_render(source), name)
    apply_styles(tree)
    elements.remove_non_prose(tree)
    elements.remove(tree, f"//pre | //a[@class='footnote'] | {elements.HIDDEN}")
    paragraphs = [placed.paragraph for placed in elements.placed_paragraphs(tree)]
    top = [at for at, paragraph in enumerate(paragraphs) if paragraph.level == 1]
    if len(top) == 1 and not any(paragraph.level for paragraph in paragraphs[: top[0]]):
        paragraphs[top[0]] = paragraphs[top[0]]._replace(role="title", level=0)
    return build_document(name, paragraphs, title or elements.first_text(tree, "h1"))


def _is_settings(text: str) -> bool:
    """Whether what stands between two rules is YAML or TOML, and not prose."""
    unquoted = re.sub(r'(?s)""".*?"""|"[^"]*"', "", text)
    return all(map(_SETTING.match, unquoted.splitlines())) and bool(_USUAL_KEY.search(text))


def _render(source: str) -> str:
    import mistune

    source = _INDENTED_NOTE.sub(lambda note: f"\n{dedent(note[1])}\n", source.replace("\r\n", "\n"))
    source = _NOTE_OR_TEMPLATE_LINE.sub(r"\1", source)
    closed = {name.lower() for name in re.findall(r"</([\w-]+)", source)} | _EMPTY_TAGS
    markup = closed - set(_ENCLOSING_TAGS.split("|")) - {"head", "body", "html", "table"}

    class Renderer(mistune.HTMLRenderer):
        def inline_html(self, html: str) -> str:
            """A tag in a sentence is a word of it, unless it can be markup there."""
            tag = _TAG.match(html)
            is_markup = not tag or tag[1].lower() in markup or html.endswith("/>")
            return html if is_markup else escape(html)

    render = mistune.create_markdown(renderer=Renderer(escape=False), plugins=_PLUGINS)
    html = str(render(_UNCLOSED_AT_LINE_START.sub(r"\1\\", source)))
    return _PRODUCT.sub(r"*\1\2*", _CODE_OR_STRAY_BOLD.sub(r"\1\2", html))
