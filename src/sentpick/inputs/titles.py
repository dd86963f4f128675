"""The title in a file's metadata, which is often the name of a program or of a file."""

import re

_PLACEHOLDER = re.compile(
    r"untitled(?: \w+)?|unknown(?: title)?|title|about:blank|(?:word )?document ?\d*|slide \d+"
    r"|(?:powerpoint )?presentation ?\d*|microsoft (?:word|powerpoint) - .*"
    r"|.*\.(?:docx?|dvi|html?|indd|odt|pdf|pptx?|ps|qx[dp]|rtf|tex|txt|wpd|xlsx?)",
    re.IGNORECASE,
)


def stated_title(text: str | None) -> str:
    """The title on one line, or nothing if no person wrote it."""
    title = "".join(filter(str.isprintable, " ".join((text or "").split())))
    return "" if _PLACEHOLDER.fullmatch(title) else title
