"""The HTML page, in a real browser."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

import sentpick
from tests.api.cases import HARBOUR, JAPANESE, write_jsonl
from tests.invented import write

WIDE, NARROW = 1200, 375


@pytest.fixture(scope="module")
def browser():
    program = next(filter(None, map(shutil.which, ["chromium", "google-chrome"])), None)
    if not program:
        pytest.skip("Chromium is not on the PATH")
    with sync_playwright() as driver:
        yield driver.chromium.launch(
            executable_path=program, args=["--disable-gpu", "--disable-quic"]
        )


@pytest.fixture
def show(browser, cli):
    page = browser.new_page(has_touch=True, offline=True)
    requests = []
    page.on("request", lambda request: requests.append(request.url))

    def show(width, *arguments):
        path = write(Path("page.html"), cli("summarize", *arguments, "--format", "html").out)
        page.set_viewport_size({"width": width, "height": 800})
        page.goto(path.resolve().as_uri())
        assert requests == [page.url]
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        return page

    yield show
    page.close()


def test_a_wide_page_has_the_whole_document_and_the_reasons_beside_it(show):
    page, summary = show(WIDE, HARBOUR), sentpick.summarize(HARBOUR, explain=True)
    assert page.title() == "Summary: Harbour board backs a flood barrier"
    assert page.locator("mark").all_inner_texts() == [s.text for s in summary.selected]
    shown = page.locator(".document").inner_text()
    assert all(sentence.text in shown for sentence in summary.sentences)
    text = page.locator(".document p").first.bounding_box()
    for note, sentence in zip(page.get_by_role("note").all(), summary.selected, strict=True):
        assert note.inner_text().splitlines() == sentence.reasons
        assert note.bounding_box()["x"] > text["x"] + text["width"]


def test_a_narrow_page_opens_reasons_by_touch_and_by_keyboard(show):
    page = show(NARROW, HARBOUR, "--sentences", 3)

    def open_notes():
        return [note.is_visible() for note in page.locator(".why").all()]

    assert open_notes() == [False, False, False]
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    assert open_notes() == [True, False, False]
    page.keyboard.press("Tab")
    assert open_notes() == [False, True, False]
    page.locator("mark").last.tap()
    assert open_notes() == [False, False, True]


@pytest.mark.parametrize(("options", "n_articles"), [([], 2), (["--merge"], 1)])
def test_several_documents_keep_their_markup_as_text(show, options, n_articles):
    markup = '</title><b id="mine">&amp; "bold"</b>'
    documents = [
        {"id": markup, "title": markup, "sentences": [markup, "w" * 300]},
        {"id": "ja", "text": JAPANESE},
    ]
    page = show(NARROW, write_jsonl("a.jsonl", documents), "--ratio", 1, *options)
    assert page.locator("article").count() == n_articles
    assert page.locator("b").count() == 0
    assert page.locator("mark").first.inner_text() == markup
    page.locator(".summary a").last.click()
    assert page.locator("mark:focus:lang(ja)").inner_text() == "利用者は三割減った。"


def test_an_empty_summary_shows_its_note():
    assert "no sentence fits in 1 word;" in sentpick.summarize(HARBOUR, words=1).to_html()
