"""Annual reports and official notices: their forms, tables and run-in headings."""

import pytest

from sentpick.inputs import read_bytes
from sentpick.inputs.structure import find_structure
from sentpick.typography.sections import section_kind
from tests.inputs.blocks import roles
from tests.inputs.test_structure import FILLER


def read(*paragraphs):
    html = "".join(p if p.startswith("<") else f"<p>{p}</p>" for p in paragraphs)
    return find_structure(read_bytes(html.encode(), "a.html"))


def with_role(document, wanted):
    return [text for role, text in roles(document) if role == wanted]


def test_a_phrase_with_no_verb_heads_its_paragraph():
    headings = ["Income taxes.", "Fair value of financial instruments.", "Audit Committee."]
    sentences = [
        "Prices increased in May.",
        "Check the logs.",
        "We agree.",
        "Servers process requests.",
    ]
    paragraphs = [f"{opening} {FILLER[0]}" for opening in headings + sentences]
    document = read("<h1>Accounts</h1><h2>Policies</h2>", *paragraphs)
    assert with_role(document, "heading") == ["Policies", *headings]
    assert with_role(document, "body")[3:] == paragraphs[3:]


def test_one_such_phrase_is_prose():
    document = read("<h1>Accounts</h1><h2>Policies</h2>", f"Big mistake. {FILLER[0]}", FILLER[1])
    assert with_role(document, "heading") == ["Policies"]


def test_only_the_prose_of_a_filing_is_body():
    rows = [
        ["Cash", "1,200", "900"],
        ["Current liabilities:"],
        ["Change in the estimated fair value of the swap that hedges the term loan", "(66)", "12"],
    ]
    cells = ("".join(f"<td>{cell}</td>" for cell in row) for row in rows)
    document = read(
        "FORM 10-K",
        "Weir Works, Inc.",
        "(Exact name of registrant as specified in its charter)",
        "Indicate by check mark whether the registrant is a shell company.",
        "Indicate the number of shares outstanding of each class of stock: 1,000.",
        "FORWARD-LOOKING STATEMENTS",
        "These statements relate to future events, and may prove to be wrong.",
        "ITEM 1. BUSINESS",
        *FILLER,
        "NOTE 3. DEBT",
        f"<table><tr>{'</tr><tr>'.join(cells)}</tr></table>",
    )
    assert document.title == "Weir Works, Inc."
    assert with_role(document, "body") == FILLER
    assert with_role(document, "heading")[-2:] == ["ITEM 1. BUSINESS", "NOTE 3. DEBT"]


@pytest.mark.parametrize(
    ("heading", "kind"), [("Item 1. Business", "introduction"), ("Business", "other")]
)
def test_a_report_opens_with_its_business(heading, kind):
    assert section_kind(heading) == kind


def test_a_notice_is_titled_by_its_subject_and_loses_its_banner_and_addresses():
    document = read(
        "<h1>Proposed Rules</h1>",
        "This section of the gazette contains notices to the public.",
        "Safety Zone; Varn Weir",
        "AGENCY: Coast Guard.",
        "ACTION: Proposed rule.",
        "ADDRESSES: You may send comments by post.",
        "SUPPLEMENTARY INFORMATION:",
        *FILLER,
    )
    assert document.title == "Safety Zone; Varn Weir"
    assert {"This section", "ADDRESSES: Y"} <= {t[:12] for t in with_role(document, "front")}
    assert with_role(document, "body")[-6:] == FILLER
