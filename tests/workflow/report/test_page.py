import re
import shutil
import subprocess
from xml.etree import ElementTree

import pytest
from playwright.sync_api import sync_playwright

from sentpick.workflow.report.overview import headline
from tests.workflow.report.made_up import (
    FEATURES,
    PAPERS,
    cell,
    draws,
    extractors,
    open_results,
    open_tables,
    page_of,
    run,
    written,
)

MARKUP = "<script>$x^$"
GENRES = [MARKUP, "仏教\x01"]
FIGURES = ["forest", "accuracy", "genres", "rouge1", "differences", "coefficients"]


def test_a_users_text_stays_text_and_paths_stay_out(tmp_path):
    summary = {"method": "Lead", "score": 1.0, "sentences": [(1, MARKUP)]}
    sample = dict.fromkeys(["id", "title", "language", "reference"], MARKUP) | {"rate": None}
    sample |= {"metric": "rouge1_f", "n_sentences": 1, "summaries": [summary]}
    corpora = [{"name": "news", "path": "private/a.jsonl", "systems": {"b": "private/b.jsonl"}}]
    crossed = [({"corpus": "news", "rate": "30"}, draws(lambda *_: 50, GENRES))]
    results = run(*extractors(svm=50, genres=GENRES), accuracies=crossed)
    page = page_of(tmp_path, results, ["genres"], {"news": [sample]}, corpora=corpora)
    assert "<script" not in page
    assert '<li value="1">&lt;script&gt;$x^$</li>' in page
    assert "private" not in page
    texts = ElementTree.parse(tmp_path / "genres.svg").getroot().itertext()
    assert {MARKUP, "仏教"} <= set(map(str.strip, texts))


def test_the_page_and_its_figures_are_the_same_every_time(tmp_path):
    results = run(cell("lead", 0.3), cell("lm", 0.4, "muse_pos"))
    first = page_of(tmp_path, results, ["rouge1"]), (tmp_path / "rouge1.pdf").read_bytes()
    assert first == (page_of(tmp_path, results, ["rouge1"]), (tmp_path / "rouge1.pdf").read_bytes())
    assert first[1].startswith(b"%PDF")


@pytest.mark.parametrize("size", [1, 5])
def test_a_run_in_which_nothing_varies_holds_no_claim(tmp_path, size):
    cells = []
    for name in "ab":
        same = {"noise": 0, "n": size, "corpus": name}
        cells += [cell(m, 50, rate="30", **same) for m in ("lead", "svm", "c45", "c50")]
        cells += [cell(m, 0, "muse_pos", **same) for m in ("lm", "cart", "ga")]
        cells += [cell("coverage", 0, **same)]
    page = page_of(tmp_path, run(*cells), ["forest", "differences"])
    assert 'class="holds"' not in page
    assert 'class="reversed"' not in page
    assert not re.search(r"\b(nan|None|NA)\b", page)


@pytest.mark.parametrize("cells", [[], [cell("lead", 0.3)], [cell("coverage", 30, rate="30")]])
def test_a_run_of_one_method_or_none_says_what_its_claims_need(tmp_path, cells):
    page = page_of(tmp_path, run(*cells), FIGURES)
    assert page.count("Not tested:") == len(PAPERS.claims)
    assert page.count('id="hirao"') + page.count('id="dlikman"') == len(cells)


def test_the_headline_of_a_large_run_is_short(tmp_path):
    claims = written(tmp_path, {"claims": open_tables()["claims"]})["claims"]
    lines = headline(open_tables()["best"].panels, claims).splitlines()
    assert len(lines) <= 25
    assert max(map(len, lines)) <= 100
    assert lines[1].split()[:2] == ["News", "ROUGE-1"]
    assert all(any(claim.statement in line for line in lines) for claim in PAPERS.claims)


@pytest.fixture(scope="module")
def browsed(tmp_path_factory):
    program = next(filter(None, map(shutil.which, ["chromium", "google-chrome"])), None)
    if not program:
        pytest.skip("Chromium is not on the PATH")
    folder = tmp_path_factory.mktemp("page")
    with sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=program, args=["--disable-gpu"])
        page = browser.new_page(offline=True, viewport={"width": 390, "height": 800})
        page.set_content(page_of(folder, open_results(), FIGURES, tables=open_tables()))
        yield page


def test_it_opens_with_the_answers_and_gives_features_in_words(browsed):
    first, second = (browsed.locator("table").nth(at).text_content() for at in range(2))
    assert "Significant" in first
    assert all(claim.statement in second for claim in PAPERS.claims)
    text = browsed.locator("main").text_content()
    assert not [name for name in FEATURES if "_" in name and name in text]
    assert "the function word “は” with a place among the opening sentences" in text


def test_on_a_phone_nothing_is_cut_off_or_tiny(browsed):
    assert browsed.evaluate("document.documentElement.scrollWidth") <= 390
    panels = browsed.locator(".panel:visible")
    assert panels.evaluate_all("all => all.every(p => p.scrollWidth <= p.clientWidth)")
    sizes = browsed.locator("svg text").evaluate_all(
        "all => all.map(t => parseFloat(getComputedStyle(t).fontSize) * t.ownerSVGElement"
        ".getScreenCTM().a)"
    )
    assert min(sizes) > 11


def test_the_dark_theme_covers_the_plots(browsed):
    def brightness(selector, style):
        colour = browsed.locator(selector).first.evaluate(f"e => getComputedStyle(e).{style}")
        return sum(map(int, re.findall(r"\d+", colour))) / 3

    for scheme, sign in (("dark", 1), ("light", -1)):
        browsed.emulate_media(color_scheme=scheme)
        for selector, style in (("td", "color"), ("svg text", "fill")):
            assert (
                sign * (brightness(selector, style) - brightness("body", "backgroundColor")) > 150
            )


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="Poppler is not installed")
def test_every_cell_is_printed(browsed):
    def squeezed(text):
        return re.sub(r"\s", "", text)

    pdf = browsed.pdf(format="A4", margin=dict.fromkeys(["left", "right"], "1cm"))
    printed = subprocess.run(["pdftotext", "-raw", "-", "-"], input=pdf, capture_output=True)
    text = squeezed(printed.stdout.decode())
    rows = browsed.locator("tbody tr, summary, caption").all_text_contents()
    assert len(rows) > 500
    assert [row for row in rows if squeezed(row) not in text] == []
