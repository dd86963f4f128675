import contextlib
import threading
from concurrent.futures import ThreadPoolExecutor

import pypdfium2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sentpick.core.errors import InputError
from sentpick.inputs import read_bytes
from tests.inputs.pdf.pages import CHARACTERS, PROSE, lines, pdf, read, text, wrapped

LOCK = f"/ID[<00><00>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{'ab' * 32}>/U<{'cd' * 32}>>>"


def test_a_pdf_is_known_by_its_contents():
    assert read_bytes(pdf("", text("It rained.")), "-").text == "It rained."


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (pdf("BI /W 1 /H 1 /BPC 8 /CS /G ID x EI"), "has no text; if it is a scan"),
        (pdf(text("\x03\x04\x05$%&\x06\x07", font="Unmapped")), "its fonts do not say"),
        (pdf(text("It rained."), trailer=LOCK), "encrypted"),
        (pdf(text("It rained."))[:60], "damaged"),
        (b"It rained.", "damaged, or not a PDF"),
    ],
    ids=["scan", "unmapped", "encrypted", "truncated", "misnamed"],
)
def test_refusals(data, cause):
    with pytest.raises(InputError, match=f"^a.pdf: {cause}"):
        read_bytes(data, "a.pdf")


def test_one_thread_at_a_time_uses_pdfium(monkeypatch):
    """The first thread waits, with its file open, for the second to open one too."""
    events = []
    both_open = threading.Barrier(2)

    class Watched(pypdfium2.PdfDocument):
        def __init__(self, data):
            events.append("open")
            with contextlib.suppress(threading.BrokenBarrierError):
                both_open.wait(0.3)
            super().__init__(data)

        def __exit__(self, *error):
            super().__exit__(*error)
            events.append("close")

    monkeypatch.setattr(pypdfium2, "PdfDocument", Watched)
    with ThreadPoolExecutor(2) as pool:
        texts = list(pool.map(lambda page: read(page).text, [lines(wrapped()), text("It rained.")]))
    assert texts == [PROSE, "It rained."]
    assert events == ["open", "close", "open", "close"]


PIECES = st.builds(
    text,
    st.text("abc ABC 123.-=()" + CHARACTERS, min_size=1, max_size=40),
    st.integers(0, 600),
    st.integers(600, 700),
    st.sampled_from([0, 1, 6, 10, 10, 10, 40, -10]),
    st.sampled_from([0, 0, 0, 3, 45, 90, 180]),
)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.lists(PIECES, max_size=12), max_size=2))
def test_no_clutter_breaks_the_reader_or_loses_the_prose_beside_it(clutter):
    document = read(lines(wrapped()), *clutter)
    assert PROSE in " ".join(document.text.split())
    assert document.text.replace("\n", "").isprintable()
