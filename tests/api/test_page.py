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
    page.keyboard.press("Tab")  # to the link back, in the same highlight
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
    assert markup in page.locator("mark").all_inner_texts()
    page.locator(".summary a:lang(ja)").last.click()
    assert page.locator("mark:focus:lang(ja)").inner_text() == "利用者は三割減った。"


def test_reasons_stand_beside_their_sentence_and_highlights_link_back(show):
    page = show(WIDE, HARBOUR, "--ratio", 0.8)
    for mark, note in zip(page.locator("mark").all(), page.locator(".why").all(), strict=True):
        sentence, reasons = mark.bounding_box(), note.bounding_box()
        assert reasons["y"] < sentence["y"] + sentence["height"] < reasons["y"] + reasons["height"]
    page.locator("mark a").last.click()
    assert page.locator("li:target").inner_text() == page.locator("mark").last.inner_text()


def test_a_batch_opens_with_its_summaries_and_its_failures(show):
    page = show(NARROW, "missing.txt", HARBOUR, write(Path("b.txt"), "It rains."), "--sentences", 1)
    failed, harbour, rain = page.locator("main > :first-child li").all_inner_texts()
    assert "missing.txt: No such file" in failed and "It rains." in rain
    assert str(sentpick.summarize(HARBOUR, sentences=1)) in harbour
    page.get_by_role("link", name="Harbour board backs").click()
    assert page.locator("article:target h1").inner_text() == "Harbour board backs a flood barrier"


def test_sources_go_by_their_titles_and_a_failed_one_is_named(show):
    sources = [{"title": "Weirs", "text": "The weir failed."}, {"id": "b", "text": "It rains."}]
    page = show(NARROW, write_jsonl("a.jsonl", sources), "gone.txt", "--merge", "--sentences", 2)
    assert page.locator(".failed").inner_text().startswith("Left out: gone.txt")
    assert sorted(page.locator("cite").all_inner_texts()) == ["Weirs", "b"]


@pytest.mark.parametrize(
    ("text", "direction"),
    [
        ("iPhone Pro Max هاتف. وقالت الشركة إن الهاتف سيطرح في الأسواق قريبا.", "rtl"),
        ("Google השיקה היום מוצר חדש. המחיר טרם פורסם.", "rtl"),
        ("שלום is a greeting. It also means peace.", "ltr"),
    ],
)
def test_a_sentence_runs_the_way_of_its_document(show, text, direction):
    page = show(NARROW, write(Path("a.txt"), text), "--ratio", 1)
    shown = page.locator("mark, .summary li")
    assert (
        shown.evaluate_all("all => all.map(e => getComputedStyle(e).direction)") == [direction] * 4
    )


@pytest.mark.parametrize(
    "lines",
    [
        [
            "The ferry to the islands is late again today, and the",
            "company blames the weather. Nobody on the quay minds.",
            "Buses run on time, as they have all through the week.",
        ],
        [
            "市は来年の春から路線バスの運賃を全面的に見",
            "直す。見直しは実に十二年ぶりのこととなる。",
            "利用者はこの十年間におよそ三割も減った。",
        ],
    ],
)
def test_wrapped_text_is_reflowed(show, lines):
    page = show(NARROW, write(Path("a.txt"), "\n".join(lines)), "--sentences", 1)
    space = " " * lines[0].isascii()
    assert page.locator(".document p").all_inner_texts() == [space.join(lines)]


def test_an_empty_summary_shows_its_note():
    assert "no sentence fits in 1 word;" in sentpick.summarize(HARBOUR, words=1).to_html()
