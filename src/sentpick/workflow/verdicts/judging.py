"""Turns the comparisons behind each claim into a verdict for each corpus, and one for them all."""

from functools import cache
from typing import Any

import pandas as pd

from sentpick.evaluation.significance import Effect, holm, random_effects
from sentpick.workflow.papers import Claim, ClaimTest
from sentpick.workflow.report import names, overview
from sentpick.workflow.report.overview import HOLDS, NOT_SIGNIFICANT, POOLED, REVERSED
from sentpick.workflow.report.results import Results
from sentpick.workflow.report.tables import EFFECT, ResultTable
from sentpick.workflow.verdicts import caveats
from sentpick.workflow.verdicts.comparisons import compared_cells, comparisons

SMALLER, TOO_FEW = "smaller than the paper's effect", "too small a sample to say"
_COLUMNS = [
    *("claim", "study", "corpus", "verdict", *EFFECT, "p", "unit", "corpus_role", "labels"),
    *("statement", "detail", "answer", "paper_effect", "alpha", "caveats"),
]
_FOREST = ["claim", "corpus", "comparison", *EFFECT, "paper_effect"]


def claim_table(results: Results) -> ResultTable:
    roles = results.corpora.set_index("corpus").corpus_role
    found = []
    for claim in results.papers.claims:
        problems, cells = caveats.caveats(claim, results), compared_cells(claim, results)
        verdicts = judged(claim, results)[0]
        about = {"study": claim.study, "statement": claim.statement, "alpha": claim.test.alpha}
        for row in verdicts:
            corpora = (
                [v["corpus"] for v in verdicts] if row["corpus"] == POOLED else [row["corpus"]]
            )
            words = caveats.on_all_corpora if row["corpus"] == POOLED else caveats.on_corpus
            row = (
                row
                | about
                | {
                    "unit": results.papers.kinds[claim.test.kind].unit,
                    "corpus_role": roles.get(row["corpus"], POOLED),
                    "labels": names.listed(sorted(cells.labels[cells.corpus.isin(corpora)])),
                    "caveats": words(problems[problems.corpus.isin(corpora)]),
                }
            )
            found.append(row)
    rows = pd.DataFrame(found, columns=_COLUMNS)
    return ResultTable("The papers' claims", overview.LEGEND, rows, overview.answers(rows))


def forest_table(results: Results) -> ResultTable:
    found = [row for claim in results.papers.claims for row in judged(claim, results)[1]]
    return ResultTable("What is pooled", "", pd.DataFrame(found, columns=_FOREST), [])


@cache
def judged(claim: Claim, results: Results) -> tuple[list[dict[str, Any]], list[dict[str, Any]]]:
    """A claim's verdicts, and the rows of its forest plot. Several corpora get a pooled row."""
    test, rows = claim.test, comparisons(claim, results).assign(claim=claim.name)
    rows = results.corpora[["corpus"]].merge(rows.astype({"corpus": str}))
    tested = rows[rows.role != "summary"]
    verdicts = [judge(test, part) for _, part in tested.groupby("corpus", sort=False)]
    if not verdicts or len(results.corpora) == 1:
        return verdicts, verdicts
    if test.everywhere or len(verdicts) == 1:
        on_corpus = tested.comparison + " on " + tested.corpus.map(names.corpus_name)
        pooled, forest = judge(test, tested.assign(comparison=on_corpus)), verdicts
    else:
        rows = rows[rows.role == "summary"] if len(tested) < len(rows) else rows
        pooled = judge(test, _pool(test, rows), is_pooled=True)
        forest = rows[rows.comparison == pooled["comparison"]].to_dict("records")
    outcomes = [row["verdict"] for row in verdicts]
    if pooled["answer"] == TOO_FEW and {HOLDS, REVERSED} <= set(outcomes):
        pooled["answer"] = "the corpora disagree"
    tally = f"of {len(outcomes)} tested, it holds on {outcomes.count(HOLDS)}"
    tally += f" and is reversed on {outcomes.count(REVERSED)}"
    pooled |= {"corpus": POOLED, "detail": f"{tally}; {pooled['detail']}"}
    return [*verdicts, pooled], [*forest, pooled]


def judge(test: ClaimTest, rows: pd.DataFrame, is_pooled: bool = False) -> dict[str, Any]:
    """The least favourable of the comparisons, with the verdict that it decides.

    To hold, a claim must pass every test, which needs no correction. One failure reverses it,
    which does, unless the p-values are Tukey's and so simultaneous already.
    """
    p = rows.p.fillna(1.0)
    corrected = p if test.kind == "tukey" else pd.Series(holm(list(p)), p.index)
    rows = rows.assign(ahead=rows.effect > 0, support=p.where(rows.effect <= 0, -p))
    if is_pooled:  # a wide lead has a high p if it varies by corpus, so the narrowest is shown
        rows["support"] = rows.support.mask(rows.ahead, (p < test.alpha).astype(float))
    rows["p"] = rows.p.mask(rows.p.notna() & (rows.effect < 0), corrected)
    counted = rows[(rows.role != "must not lose") | (~rows.ahead & (rows.p < test.alpha))]
    row = counted.sort_values(["ahead", "support", "effect"], kind="stable").iloc[0].to_dict()
    verdict = _verdict(test, Effect(*(row[column] for column in [*EFFECT, "p"])))
    is_smaller = test.kind != "tie" and row["ci_high"] < row["paper_effect"]
    answers = {
        HOLDS: f"holds, but {SMALLER}" if is_smaller else HOLDS,
        NOT_SIGNIFICANT: SMALLER if is_smaller else TOO_FEW,
    }
    count = f"ahead in {rows.ahead.sum()} of {len(rows)} comparisons; weakest: " * (len(rows) > 1)
    detail = "; ".join(filter(None, [count + row["comparison"], row["note"]]))
    return row | {"verdict": verdict, "answer": answers.get(verdict, verdict), "detail": detail}


def _verdict(test: ClaimTest, effect: Effect) -> str:
    is_significant = effect.p < test.alpha
    match test.kind:
        case "tie":  # a wide interval shows only that the data are few
            holds, fails = -test.margin < effect.low and effect.high < test.margin, is_significant
        case "position":  # every list has one, as in the paper; or most have none
            holds, fails = effect.value == 1, effect.high < 0.5
        case "dropped":
            holds, fails = effect.low > 0, effect.high < 0
        case _:
            holds, fails = is_significant and effect.value > 0, is_significant
    return HOLDS if holds else REVERSED if fails else NOT_SIGNIFICANT


def _pool(test: ClaimTest, rows: pd.DataFrame) -> pd.DataFrame:
    """Each comparison over the corpora, leaving out those that only one corpus can make.

    Pooling each corpus's weakest margin instead would turn noise into a reversal.
    """
    n_corpora = rows.groupby("comparison").corpus.transform("size")
    groups = rows[n_corpora >= min(2, n_corpora.max())].groupby("comparison", sort=False)
    pooled = groups.first().reset_index().assign(note="")
    pooled[[*EFFECT, "p"]] = [
        random_effects(list(map(Effect._make, part[[*EFFECT, "p"]].to_numpy())), test.alpha)
        for _, part in groups
    ]
    if test.kind == "dropped":
        pooled[EFFECT] = pooled[EFFECT].clip(-1, 1)
    return pooled
