"""A sentence a line, with any reasons under it."""

from sentpick.api.summary import Summary

CLOSING = ""
ERRORS = "replace"


def opening(first: Summary, number: int = 0) -> str:
    return ""


def render(summary: Summary, number: int = 0) -> str:
    lines = [f"==> {summary.id} <=="] if number else []
    for document, _, choices in summary.extracts:
        for line, reasons in choices.values():
            lines.append(f"{line} [{document.id}]" if summary.merged else line)
            lines += [f"    - {reason}" for reason in reasons]
    return "".join(f"{line}\n" for line in lines) + ("\n" if number else "")
