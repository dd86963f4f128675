from sentpick.inputs.prose import Paragraph, build_document
from sentpick.text.splitting import split_document


def test_a_sentence_crosses_a_page_and_its_footnote_follows():
    document = build_document(
        "a",
        [
            Paragraph("Weirs", "title", page=1),
            Paragraph("1. Stone", "heading", 1, page=1),
            Paragraph("It came. The crew laid twenty-", page=1),
            Paragraph("1 By barge.", "footnote", page=1),
            Paragraph("five blocks. They\x07 held.", page=2, continues=True),
            "",
            "• sand",
            "• lime",
        ],
    )
    assert document.title == "Weirs"
    sentences = split_document(document, "en")
    assert [(s.text, s.paragraph, s.role, s.page) for s in sentences] == [
        ("Weirs", 0, "title", 1),
        ("1. Stone", 1, "heading", 1),
        ("It came.", 2, "body", 1),
        ("The crew laid twenty-five blocks.", 2, "body", 1),
        ("They held.", 2, "body", 2),
        ("1 By barge.", 3, "footnote", 1),
        ("• sand", 4, "body", None),
        ("• lime", 4, "body", None),
    ]
    assert [s.section for s in sentences] == ["", *["1. Stone"] * 7]
