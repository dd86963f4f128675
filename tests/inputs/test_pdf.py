import pytest

from sentpick.core.errors import InputError
from sentpick.inputs import read_bytes


def line(text, y, x=72, size=10):
    return f"BT /F {size} Tf {x} {y} Td ({text}) Tj ET\n"


def column(*texts, top=700, x=72):
    return "".join(line(text, top - 12 * row, x) for row, text in enumerate(texts) if text)


def pdf(*pages, trailer=""):
    kids = " ".join(f"{4 + 2 * number} 0 R" for number in range(len(pages)))
    font = "<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Courier>>>>>>"
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}/MediaBox[0 0 612 792]/Resources{font}>>",
        "<</Title(The Weir)>>",
    ]
    for page in pages:
        objects.append(f"<</Type/Page/Parent 2 0 R/Contents {len(objects) + 2} 0 R>>")
        objects.append(f"<</Length {len(page)}>>stream\n{page}\nendstream")
    body = "".join(f"{number} 0 obj\n{text}\nendobj\n" for number, text in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer<</Root 1 0 R/Info 3 0 R{trailer}>>\n%%EOF".encode()


def paragraphs(*pages):
    return read_bytes(pdf(*pages), "a.pdf").text.split("\n\n")


def test_paragraphs_run_across_pages_without_their_furniture():
    first = line("Repairs", 720, size=16) + column(
        "The crew raised the weir in May and",
        "June. It held through the summer.",
        "",
        "The engineer came back to measure",
    )
    second = column("the flow, and found that it was low.", "Nobody was surprised by that.")
    pages = [
        line(f"River Board Report, page {number}", 750) + body + line(f"- {number} -", 40, x=300)
        for number, body in enumerate([first, second], 1)
    ]
    assert paragraphs(*pages) == [
        "Repairs",
        "The crew raised the weir in May and June. It held through the summer.",
        "The engineer came back to measure the flow, and found that it was low. "
        "Nobody was surprised by that.",
    ]


def test_indents_short_lines_and_columns():
    left = column("The crew raised the weir in May,", "and it held through the summer.")
    left += line("The engineer came back to", 676, x=90)
    right = column("measure the flow of the river at", "dawn.", "Costs", "They were low.", x=320)
    assert paragraphs(left + right) == [
        "The crew raised the weir in May, and it held through the summer.",
        "The engineer came back to measure the flow of the river at dawn.",
        "Costs",
        "They were low.",
    ]


def test_a_hyphen_is_kept_only_where_it_belongs():
    page = column(
        "The stone-built weir was recon-",
        "structed by a crew of the Anglo-",
        "Dutch firm, as was the old stone-",
        "built mill.",
    )
    assert paragraphs(page) == [
        "The stone-built weir was reconstructed by a crew of the Anglo-Dutch firm, "
        "as was the old stone-built mill."
    ]


def test_a_pdf_is_known_by_its_contents():
    document = read_bytes(pdf(line("It rained.", 700)), "-")
    assert (document.title, document.text) == ("The Weir", "It rained.")


LOCK = f"/ID[<00><00>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{'ab' * 32}>/U<{'cd' * 32}>>>"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (pdf("BI /W 1 /H 1 /BPC 8 /CS /G ID x EI"), "has no text; if it is a scan"),
        (pdf(line("It rained.", 700), trailer=LOCK), "encrypted"),
        (pdf(line("It rained.", 700))[:60], "damaged"),
        (b"It rained.", "damaged, or not a PDF"),
    ],
    ids=["scan", "encrypted", "truncated", "misnamed"],
)
def test_refusals(data, cause):
    with pytest.raises(InputError, match=f"^a.pdf: {cause}"):
        read_bytes(data, "a.pdf")


def test_a_table_of_contents_is_left_out():
    assert paragraphs(column("Costs . . . . . . . . 4", "", "It rained.")) == ["It rained."]
