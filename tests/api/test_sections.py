from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import sentpick
from sentpick.api.sections import sections_of
from sentpick.core.document import Sentence
from tests.api.cases import LEAD, check_invariants
from tests.api.test_structure import document_of
from tests.invented import write


def markdown(*headings, size=2):
    body = " ".join(f"Rule {n} of {{0}} applies to every boat." for n in range(size))
    return "".join(f"{heading}\n\n{body.format(heading.strip('# '))}\n\n" for heading in headings)


def headings_of(text):
    path = write(Path("a.md"), text)
    return [own.heading for own in sentpick.summarize(path, by_section=True).sections]


def test_each_section_has_the_whole_budget_under_its_heading(cli):
    path = write(Path("a.md"), markdown("## Fees", "## Berths", "### Winter", "## Fuel"))
    command = ["summarize", path, "--by-section", "--sentences", 1, "--model", LEAD]
    expected = "\n".join(
        f"# {name}\nRule 0 of {name} applies to every boat.\n"
        for name in ("Fees", "Berths", "Fuel")
    )
    assert cli(*command).out == expected
    assert f"{sentpick.summarize(path, by_section=True, sentences=1, model=LEAD)}\n" == expected
    (record,) = cli(*command, "--format", "json").records
    assert [own["summary"] for own in record["sections"]] == record["summary"].splitlines()
    assert "Berths</h3>" in cli(*command, "--format", "html").out


@pytest.mark.usefixtures("cli")
def test_the_level_is_the_shallowest_that_divides_the_text():
    wrapped = markdown("## Notice") + "## Terms\n\n" + markdown("### A", "### B", "### C")
    assert headings_of(wrapped) == ["Notice", "A", "B", "C"]
    book = "".join(f"## Part {p}\n\n{markdown(f'### {p}1', f'### {p}2', size=400)}" for p in "ABC")
    assert headings_of(book) == ["A1", "A2", "B1", "B2", "C1", "C2"]
    assert headings_of(markdown("## In", "## Out")) == ["In", "Out"]


@pytest.mark.usefixtures("cli")
def test_a_section_goes_by_its_heading_even_if_that_seems_a_title_or_is_the_only_one():
    assert headings_of(markdown("# Fees", "# Berths", "# Fuel")) == ["Fees", "Berths", "Fuel"]
    assert headings_of(markdown("# Rules", "## Fees", "## Fuel")) == ["Rules", "Fees", "Fuel"]
    assert headings_of(markdown("", "## Fees", "## Fuel")) == ["Opening", "Fees", "Fuel"]
    assert headings_of("# Rules\n\n" + markdown("## Fees")) == ["Fees"]


def test_pages_parents_and_a_section_in_which_nothing_fits():
    document = document_of(
        ("Terms", "heading", "Terms", 1, 1),
        ("Fees", "heading", "Fees", 2, 1),
        ("Fees are due in May.", "body", "Fees", 0, 1),
        ("Late ones double.", "body", "Fees", 0, 2),
        ("Fuel", "heading", "Fuel", 2, 3),
        ("Fuel is sold at the north quay.", "body", "Fuel", 0, 3),
        ("Sources", "heading", "Sources", 1, 4),
        ("A history of quays.", "reference", "Sources", 0, 4),
    )
    summary = sentpick.summarize(document, by_section=True, words=5, model=LEAD)
    check_invariants(document.text, summary.to_dict())
    assert str(summary) == (
        "# Terms\n\n## Fees (pp. 1–2)\nFees are due in May.\n\n"
        "## Fuel (p. 3)\n(no sentence fits in 5 words; the shortest has 7)"
    )


@pytest.mark.parametrize("gap", [" ", "\n\n"])
def test_a_text_without_headings_is_cut_into_even_parts(gap):
    text = gap.join(f"Boat {n} came in. Its catch weighed {n} stone." for n in range(10, 34))
    summary = sentpick.summarize(text, by_section=True, sentences=1)
    assert [(own.heading, len(own.indexes)) for own in summary.sections] == [
        (f"Part {n} of 4", 12) for n in (1, 2, 3, 4)
    ]
    assert len(summary.selected) == 4


@given(
    st.lists(
        st.tuples(
            st.sampled_from(["body", "body", "heading", "reference"]),
            st.integers(0, 3),
            st.sampled_from([1, 20, 900]),
        ),
        min_size=1,
        max_size=60,
    )
)
def test_all_prose_is_in_exactly_one_section(shapes):
    sentences = [
        Sentence("w" * size, 0, size, index // 3, role, level=level)
        for index, (role, level, size) in enumerate(shapes)
    ]
    prose = [index for index, sentence in enumerate(sentences) if sentence.role == "body"]
    found = [[i for i in own.indexes if i in prose] for own in sections_of(sentences, "en")]
    assert [index for own in found for index in own] == prose
    assert all(found) or not prose
