import math
import re
import shutil
import subprocess
import sys

import pytest
from markdown_it import MarkdownIt
from scipy import stats

from sentpick.workflow.files.tsv import read_tsv
from sentpick.workflow.report import formats
from sentpick.workflow.report.catalog import TABLES
from sentpick.workflow.report.tables import Panel, ResultTable
from tests.workflow.report.made_up import cell, corpus, extractors, open_tables, run, selection

AWKWARD = "[a]|b *c* _d_ <i>e</i> [f](g) `h` &amp; \\ ~~j~~ $k$ 10% #{^} 仏教"


def rows(name, results, *columns):
    return TABLES[name](results).rows[list(columns)].astype(object).fillna("").to_numpy().tolist()


def test_planning_a_run_does_not_import_pandas():
    code = "import sys, sentpick.workflow.reporting, sentpick.workflow.report.run_details\n"
    subprocess.run([sys.executable, "-c", code + "assert 'pandas' not in sys.modules"], check=True)


def test_scores_are_means_by_genre_over_the_documents_that_have_the_metric():
    documents = [("1", "all", 0.25, None), ("01", "all", 0.5, None), ("NA", "", 0.75, 0.5)]
    columns = ["document", "genre", "rouge1_f", "marked_share"]
    records = [dict(zip(columns, row, strict=True)) | {"signature": "sig"} for row in documents]
    results = run((cell("lead", 0)[0], records))
    assert rows("scores", results, "genre", "metric", "value", "n", "signature") == [
        ["all", "rouge1_f", 0.5, 3, "sig|sentpick:1"],
        ["all", "marked_share", 0.5, 1, "sentpick:1"],
        ["all (genre)", "rouge1_f", 0.375, 2, "sig|sentpick:1"],
    ]


def test_a_score_row_does_not_depend_on_the_others():
    alone = rows("scores", run(cell("lm", 0.4, "muse")), "value", "ci_low")
    among = rows("scores", run(cell("lead", 0.3, n=17), cell("lm", 0.4, "muse")), "value", "ci_low")
    assert among[-len(alone) :] == alone


def test_sizes_are_sums_by_genre():
    sizes = [("b", 10, 3), ("a", 20, 6), ("b", 30, 9), ("", 5, 2)]
    records = [{"rate": "30", "genre": g, "sentences": n, "marked": m} for g, n, m in sizes]
    results = run(sizes=[({"corpus": "news"}, records)])
    assert rows("hirao_table1", results, "genre", "documents", "sentences", "marked")[:4] == [
        ["a", 1, 20, 6],
        ["b", 2, 40, 12],
        ["all", 4, 65, 20],
        ["General", 16, 342, 34],
    ]


def test_published_genres_stand_only_beside_the_papers_corpus():
    corpora = [corpus(), corpus("tsc", corpus_role="original", rates={"30": "given"})]
    cells = [c for n in ("news", "tsc") for c in extractors(corpus=n, genres=["National"], svm=50)]
    results = run(*cells, corpora=corpora)
    assert rows("hirao_table2", results, "published") == [[""], [51.6], [55.9], [51.6]]
    assert [(p.title, p.rows[0][0]) for p in TABLES["hirao_table2"](results).panels] == [
        ("News (substitute)", "30% (derived)"),
        ("TSC", "30%"),
    ]


def test_other_methods_are_shown_but_are_not_tukeys_groups():
    four = extractors(svm=50, c45=49, c50=48, lead=47)
    six = run(*four, *extractors(coverage=90, random=10, noise=30))
    assert len(rows("hirao_tukey", six, "p")) == 6
    assert rows("hirao_tukey", six, "p") == rows("hirao_tukey", run(*four), "p")
    assert "Coverage" in TABLES["hirao_table2"](six).panels[0].header


def test_a_new_feature_set_is_tested_against_the_papers_best():
    best, mine = cell("lm", 0.4, "muse_pos"), cell("lm", 0.405, "mine")
    row = TABLES["dlikman_tests"](run(best, mine, cell("ga", 0.4, "pos"))).rows.iloc[0]
    samples = [[record["rouge1_f"] for record in records] for _, records in (mine, best)]
    assert (row.features, row.difference) == ("mine", pytest.approx(0.005))
    assert row.p == pytest.approx(stats.ttest_rel(*samples).pvalue)
    assert row.p_holm == pytest.approx(2 * row.p)
    assert row.p_wilcoxon == pytest.approx(stats.wilcoxon(*samples).pvalue)


def test_a_system_is_compared_on_the_documents_that_it_covers():
    lead, (about, records) = cell("lead", 0.3), cell("bart", 0.5, kind="system")
    results = run(lead, (about, records[:9:-1]))
    samples = [[record["rouge1_f"] for record in found[10:]] for found in (records, lead[1])]
    row = TABLES["systems"](results).rows.iloc[0]
    assert (row.method, row.rival_method, row.n) == ("bart", "lead", 30)
    assert (row.other, row.p) == pytest.approx(
        (sum(samples[1]) / 30, stats.ttest_rel(*samples).pvalue), rel=1e-6, abs=0
    )


@pytest.mark.parametrize(("second", "significant"), [(0.3, "yes"), (0.3999, "no")])
def test_the_best_method_must_be_ahead_of_every_other(second, significant):
    oracle = cell("oracle", 0.9, kind="baseline")
    results = run(cell("lead", 0.2), cell("lm", 0.4, "pos"), cell("ga", second, "pos"), oracle)
    found = rows("best", results, "method", "rival_method", "significant")
    assert found == [["lm", "ga", significant]] * 2


def test_in_accuracy_coverage_is_judged_like_for_like():
    results = run(*extractors(svm=50, coverage=60, coverage_labels_only=45))
    assert rows("best", results, "method") == [["svm"]]
    assert dict(rows("coverage", results, "against", "difference")) == pytest.approx(
        {"like_for_like": -5, "best": 10}
    )


def test_margins_leave_out_the_oracle_and_their_average_leaves_out_test_sets():
    corpora = [corpus("a"), corpus("b"), corpus("held", train_on="a")]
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
    table = TABLES["coverage"](run(*cells, corpora=corpora)).rows
    found = table[table.metric == "rouge2_f"].set_index(["corpus", "against"]).difference
    assert found["held", "best"] == pytest.approx(0.5)
    assert found["average", "best"] == pytest.approx(0.075)
    assert found["average", "lead"] == pytest.approx(0.175)


def test_an_ablation_shows_what_is_lost():
    results = run(cell("coverage", 0.5), cell("coverage", 0.47, kind="ablation", without="prior"))
    last = TABLES["ablation"](results).panels[0].rows[-1]
    assert last[0] == "Coverage without prior"
    assert last[3].startswith("−0.030 (")


@pytest.mark.parametrize(
    ("name", "study", "cells"),
    [
        ("transfer", "dlikman", "coverage/transfer lead/baseline sumy_lsa/baseline"),
        ("queries", "queries", "coverage/main lead/baseline bm25/baseline"),
        ("merging", "merging", "coverage/merged lead/merged coverage/transfer"),
    ],
)
def test_a_margin_is_over_the_better_baseline(name, study, cells):
    means = zip((each.split("/") for each in cells.split()), (0.5, 0.3, 0.4), strict=True)
    made = [cell(method, mean, study=study, kind=kind) for (method, kind), mean in means]
    weaker = cell("sumy_luhn", 0.35, kind="baseline")
    (line,) = TABLES[name](run(*made, weaker, corpora=[corpus(language="no")])).panels[0].rows
    assert line[:5] == ["News", "no", "0.300", "0.400", "0.500"]
    assert line[5].startswith("+0.100 (")


def test_an_exact_fit_has_its_tables(tmp_path):
    undefined = dict.fromkeys(["std_error", "ci_low", "ci_high", "t", "p"], math.nan)
    coefficients = [{"feature": f, "estimate": 1.0, **undefined} for f in ("(intercept)", "SVD")]
    exact = selection([]) | {
        "start_aic": -math.inf,
        "aliased": ["TF"],
        "coefficients": coefficients,
    }
    results = run(selections=[({"corpus": "news"}, exact)])
    formats.write_table(tmp_path / "aic.tsv", TABLES["aic"](results))
    assert [list(row.values())[2:] for row in read_tsv(tmp_path / "aic.tsv")] == [
        ["0", "", "start", "-inf", ""],
        ["", "TF", "aliased", "", "no"],
        ["", "SVD", "kept", "", "yes"],
    ]
    assert "nan" not in formats.markdown(TABLES["aic_coefficients"](results))


def test_markdown_shows_a_users_text_as_it_is():
    parser = MarkdownIt().enable(["table", "strikethrough"])
    tokens = parser.parse(formats.markdown_panels([Panel("", ["x"], [[AWKWARD + "\nend"]])]))
    *_, last = (token for token in tokens if token.type == "inline")
    assert [(part.type, part.content) for part in last.children] == [("text", AWKWARD + " end")]


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="TeX is not installed")
def test_each_latex_file_is_one_labelled_table_that_compiles_and_fits(tmp_path):
    awkward = ResultTable(AWKWARD, AWKWARD, None, [Panel(AWKWARD, [AWKWARD], [[AWKWARD]] * 2)])
    tables = {name: t for name, t in (open_tables() | {"awkward": awkward}).items() if t.panels}
    body = ""
    for name, table in tables.items():
        text = formats.latex(table, name)
        assert len(re.findall(r"\\begin\{(long)?table\}", text)) == 1
        body += f"{text}\\clearpage\n"
    (tmp_path / "all.tex").write_text(
        "\\documentclass{article}\\usepackage{booktabs,graphicx,longtable}\n"
        f"\\begin{{document}}\n{body}\\end{{document}}\n",
        "utf-8",
    )
    command = ["pdflatex", "-no-shell-escape", "-interaction=nonstopmode", "all.tex"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, errors="replace")
    assert done.returncode == 0, done.stdout[-3000:]
    assert not re.findall(r"Overfull \\hbox.*|Float too large.*", done.stdout)
    labels = re.findall(r"newlabel\{tab:(\w+)\}", (tmp_path / "all.aux").read_text("utf-8"))
    assert labels == list(tables)
