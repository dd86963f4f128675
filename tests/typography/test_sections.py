import pytest

from sentpick.typography.ruby import without_ruby
from sentpick.typography.sections import heading_depth, section_kind

HEADINGS = {
    "abstract": ["A B S T R A C T", "Executive Summary:", "1. Summary", "Résumé", "【要旨】"],
    "introduction": ["I. INTRODUCTION", "Introduccion", "第1章 はじめに", "Введение"],
    "methods": ["2 Materials & Methods", "Méthodes"],
    "results": ["Results and discussion", "4.2 Evaluation", "Ergebnisse"],
    "discussion": ["Limitations", "考察"],
    "conclusion": ["7. Concluding Remarks", "6 Summary", "Conclusions", "４．まとめと今後の課題"],
    "references": ["VI. REFERENCES", "Works Cited", "Список литературы", "참고문헌"],
    "back": ["Appendix A: Proofs", "Acknowledgements", "謝辞"],
    "other": ["", "Abstract classes", "References and borrowing", "Summary judgment", "Civil war"],
}


@pytest.mark.parametrize("kind", HEADINGS)
def test_section_kind(kind):
    assert {heading: section_kind(heading) for heading in HEADINGS[kind]} == dict.fromkeys(
        HEADINGS[kind], kind
    )


def test_a_number_gives_a_headings_depth():
    headings = ["4.1.2 Data", "IV. Data", "Item 1A. Risks", "2024 in review", "12 shares", "Data"]
    assert list(map(heading_depth, headings)) == [3, 1, 1, 0, 0, 0]


def test_readings_go_and_titles_in_the_same_brackets_stay():
    assert without_ruby("所々｜丹塗《にぬり》の門［＃「門」に傍点］。") == "所々丹塗の門。"
    assert without_ruby("他读了《红楼梦》。") == "他读了《红楼梦》。"
