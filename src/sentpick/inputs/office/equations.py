"""Equations of Word, PowerPoint and Writer, written on one line as those of a web page are."""

from collections.abc import Iterable, Iterator
from html import escape
from typing import Any

from sentpick.inputs.elements import read_paragraphs
from sentpick.inputs.office.archives import attribute, local_name
from sentpick.inputs.prose import Paragraph
from sentpick.typography.punctuation import is_finished

_MATHML = {
    "sSup": "msup",
    "sSub": "msub",
    "sSubSup": "msubsup",
    "limLow": "munder",
    "limUpp": "mover",
    "f": "mfrac",
    "m": "mtable",
    "eqArr": "mtable",
    "mr": "mtr",
    "func": "mtr",
}


def office_equation(equation: Any) -> str:
    """The text of an element of Office Math."""
    return _text(_from_office(equation))


def mathml_equation(equation: Any) -> str:
    return _text(_without_prefixes(equation))


def with_equations_joined(paragraphs: Iterable[Paragraph]) -> Iterator[Paragraph]:
    """A displayed equation, marked as `continues`, is part of the sentence around it."""
    last = Paragraph("", "heading")
    for paragraph in paragraphs:
        if paragraph.text:
            goes_on = paragraph.continues or (last.continues and paragraph.text[0].islower())
            is_open = last.role == paragraph.role == "body" and not is_finished(last.text)
            yield paragraph._replace(continues=goes_on and is_open)
            last = paragraph


def _text(mathml: str) -> str:
    return " ".join(p.text for p in read_paragraphs(f"<p><math>{mathml}</math></p>", "a formula"))


def _without_prefixes(element: Any) -> str:
    tag = local_name(element)
    return f"<{tag}>{escape(element.text or '')}{''.join(map(_without_prefixes, element))}</{tag}>"


def _from_office(element: Any) -> str:
    tag = local_name(element)
    if tag == "t":
        return f"<mi>{escape(element.text or '').replace(' ', '</mi><mspace></mspace><mi>')}</mi>"
    parts = [_from_office(part) for part in element if not local_name(part).endswith(("Pr", "del"))]

    def setting(name: str, default: str) -> str:
        return escape(attribute(element.find(f"*/{{*}}{name}"), "val", default))

    match tag, parts:
        case ("d", _):
            marks = f'open="{setting("begChr", "(")}" close="{setting("endChr", ")")}"'
            return f"<mfenced {marks}>{''.join(parts)}</mfenced>"
        case ("rad", [degree, base]):
            return f"<mroot>{base}{degree}</mroot>"
        case ("nary", [lower, upper, base]):
            sign = f"<msubsup><mo>{setting('chr', '∫')}</mo>{lower}{upper}</msubsup>"
            return f"<mtr>{sign}{base}</mtr>"
    name = _MATHML.get(tag, "mrow")
    return f"<{name}>{''.join(parts)}</{name}>"
