import math

import pytest
from markdown_it import MarkdownIt
from scipy import stats

from sentpick.workflow.files.tsv import read_tsv
from sentpick.workflow.report import aic, coverage, dlikman, formats, hirao
from sentpick.workflow.report.results import Corpus, Scored
from sentpick.workflow.report.scores import score_rows
from sentpick.workflow.report.table import Panel, Table
from tests.workflow.report.made_up import NEWS, PAPERS, cell, extractors, run

HIRAO, DLIKMAN = PAPERS.published.hirao, PAPERS.published.dlikman


def test_scores_are_means_by_genre_over_the_documents_that_have_the_metric(tmp_path):
    path = tmp_path / "cell.tsv"
    path.write_text(
        "document\tgenre\trouge1_f\tmarked_share\tsignature\n"
        "a\tall\t0.2\t\tsig\nb\tall\t0.4\t\tsig\nc\t\t0.9\t0.5\tsig\n"
    )
    scored = Scored.read(path, {"corpus": "news", "study": "dlikman", "method": "lead"})
    rows = score_rows(run(scored), "1.0")
    assert [(r["genre"], r["metric"], r["value"], r["n"], r["signature"]) for r in rows] == [
        ("all", "rouge1_f", pytest.approx(0.5), 3, "sig|sentpick:1.0"),
        ("all", "marked_share", 0.5, 1, "sentpick:1.0"),
        ("all (genre)", "rouge1_f", pytest.approx(0.3), 2, "sig|sentpick:1.0"),
    ]


def test_a_score_row_does_not_depend_on_the_others():
    alone = list(score_rows(run(cell("lm", 0.4, "muse")), "1"))
    among = list(score_rows(run(cell("lead", 0.3, n=17), cell("lm", 0.4, "muse")), "1"))
    assert among[-len(alone) :] == alone


def test_published_genres_stand_only_beside_the_papers_corpus():
    tsc = Corpus("tsc", "original", rates={"30": "given"})
    cells = [c for n in ("news", "tsc") for c in extractors(corpus=n, genres=["National"], svm=50)]
    table = hirao.accuracy_table(run(*cells, corpora=[NEWS, tsc]), HIRAO)
    assert [row["published"] for row in table.rows] == [None, 51.6, 55.9, 51.6]
    assert [(panel.title, panel.rows[0][0]) for panel in table.panels] == [
        ("news (substitute)", "30% (derived)"),
        ("TSC", "30%"),
    ]


def test_coverage_is_shown_but_is_not_one_of_tukeys_groups():
    four = extractors(svm=50, c45=49, c50=48, lead=47)
    five = run(*four, *extractors(coverage=90, noise=30))
    rows = hirao.tukey_table(five, HIRAO).rows
    assert len(rows) == 6
    assert rows == hirao.tukey_table(run(*four), HIRAO).rows
    assert "Coverage" in hirao.accuracy_table(five, HIRAO).panels[0].header


def test_a_new_feature_set_is_tested_against_the_papers_best():
    best, mine = cell("lm", 0.4, "muse_pos"), cell("lm", 0.405, "mine")
    row, _ = dlikman.paired_table(run(best, mine, cell("ga", 0.4, "pos")), DLIKMAN).rows
    samples = mine.values("rouge1_f"), best.values("rouge1_f")
    assert (row["features"], row["difference"]) == ("mine", pytest.approx(0.005))
    assert row["p"] == pytest.approx(stats.ttest_rel(*samples).pvalue)
    assert row["p_holm"] == pytest.approx(2 * row["p"])
    assert row["p_wilcoxon"] == pytest.approx(stats.wilcoxon(*samples).pvalue)


def test_margins_leave_out_the_oracle_and_their_average_leaves_out_test_sets():
    corpora = [Corpus("a"), Corpus("b"), Corpus("held", train_on="a")]
    cells = [
        scored
        for name, ours in (("a", 0.45), ("b", 0.5), ("held", 0.9))
        for scored in (
            cell("lead", 0.3, corpus=name),
            cell("lm", 0.4, "pos", corpus=name),
            cell("oracle", 0.95, corpus=name, kind="baseline"),
            cell("coverage", ours, corpus=name),
        )
    ]
    rows = coverage.margin_table(run(*cells, corpora=corpora)).rows
    found = {
        (r["corpus"], r["against"]): r["difference"] for r in rows if r["metric"] == "rouge1_f"
    }
    assert found["held", "best"] == pytest.approx(0.5)
    assert found["average", "best"] == pytest.approx(0.075)
    assert found["average", "lead"] == pytest.approx(0.175)


def test_an_ablation_shows_what_is_lost():
    results = run(cell("coverage", 0.5), cell("coverage", 0.47, kind="ablation", without="prior"))
    last = coverage.ablation_table(results).panels[0].rows[-1]
    assert last[0] == "Coverage without prior"
    assert last[3].startswith("−0.030 [")


def test_an_exact_fit_has_its_tables(tmp_path):
    undefined = dict.fromkeys(["std_error", "ci_low", "ci_high", "t", "p"], math.nan)
    coefficients = [{"feature": f, "estimate": 1.0, **undefined} for f in ("(intercept)", "SVD")]
    selection = {"start_aic": -math.inf, "path": [], "aliased": ["TF"]}
    tables = aic.aic_tables(run(), {"news": selection | {"coefficients": coefficients}}, DLIKMAN)
    formats.write_tables(tables, [tmp_path / "aic.tsv"])
    rows = read_tsv(tmp_path / "aic.tsv")
    assert [(r["feature"], r["status"], r["aic"], r["dropped_in_paper"]) for r in rows] == [
        ("", "start", "-inf", ""),
        ("TF", "aliased", "", "no"),
        ("SVD", "kept", "", "yes"),
    ]
    assert "nan" not in formats.markdown(tables["aic_coefficients"])


AWKWARD = "a|b *c* _d_ <i>e</i> [f](g) `h` &amp; \\ ~~j~~ $k$ 仏教"


def test_markdown_shows_a_users_text_as_it_is():
    parser = MarkdownIt().enable(["table", "strikethrough"])
    tokens = parser.parse(formats.markdown_panel(Panel("", ["x"], rows=[[AWKWARD + "\nend"]])))
    *_, last = (token for token in tokens if token.type == "inline")
    assert [(part.type, part.content) for part in last.children] == [("text", AWKWARD + " end")]


def test_latex_escapes_every_special_character():
    panel = Panel("", ["x", "y"], rows=[["[a] 10% & $_#{}~^\\", "0.9≤P<1 ∧ −2"]], bold=[(0, 1)])
    assert (
        r"{[}a{]} 10\% \& \$\_\#\{\}\textasciitilde{}\textasciicircum{}\textbackslash{} & "
        r"\textbf{0.9$\leq$P\textless{}1 $\wedge$ $-$2} \\"
    ) in formats.latex(Table("t", "n", panels=[panel])).splitlines()
