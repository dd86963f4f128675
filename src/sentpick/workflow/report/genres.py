"""Hirao's Tables 3 and 4: accuracy from genre to genre, and each genre's effective features."""

import numpy as np
import pandas as pd

from sentpick.evaluation.significance import crossed_t
from sentpick.features import hirao
from sentpick.workflow.papers import HiraoPaper
from sentpick.workflow.report import names
from sentpick.workflow.report.results import PLACE, Results
from sentpick.workflow.report.tables import ResultTable, each, grid, listing, numbers

N_EFFECTIVE = 4  # the length of each list in the paper's Table 4
PAIR = ["train_genre", "test_genre"]
_FIXED = hirao.columns({"names": np.array([], str)})  # those that no corpus changes


def genre_table(results: Results) -> ResultTable:
    paper, keys = results.papers.hirao, ["corpus", "rate", *PAIR]
    found = [
        (
            *key,
            *crossed_t(list(draws.accuracy), list(draws.document), list(draws["repeat"]))[:3],
            len(draws),
        )
        for key, draws in results.experiment("accuracies").groupby(keys, sort=False)
    ]
    figures = ["accuracy", "ci_low", "ci_high", "n"]
    rows = titled(results.placed(pd.DataFrame(found, columns=[*keys, *figures])))
    rows[["ci_low", "ci_high"]] = rows[["ci_low", "ci_high"]].clip(0, 100)
    in_paper = published_grid(paper)
    lookup = in_paper.set_index(["corpus", "rate", *PAIR]).accuracy
    rows["published"] = [
        lookup.get((corpus, rate, train.title(), test.title()))
        for corpus, rate, train, test in rows[keys].to_numpy()
    ]
    shown = pd.concat([rows, in_paper[: len(in_paper) * bool(found)]], ignore_index=True)
    shown = shown.assign(
        column=each("Trained on {}".format, shown.train_genre),
        text=numbers(shown.accuracy, "accuracy"),
        value=shown.accuracy,
    )
    return ResultTable(
        "Hirao et al., Table 3: training on one genre and testing on another",
        "The SVM's accuracy, as a mean over the draws. The best training genre for each test "
        f"genre is bold. Genres that are too small are left out. {names.DERIVED_NOTE}",
        rows[[*PLACE, *PAIR, *figures, "published"]],
        grid(shown, {"Rate": "rate_name", "Tested on": "test_genre"}),
    )


def feature_table(results: Results) -> ResultTable:
    paper, rows = results.papers.hirao, titled(results.experiment("weights"))
    published = [
        (names.in_paper(paper.corpus), names.rate_name(rate), genre, feature)
        for rate, lists in paper.effective_features.items()
        for genre, features in lists.items()
        for feature in features * bool(len(rows))
    ]
    keys = ["title", "rate_name", "genre"]
    shown = pd.concat([effective(rows), pd.DataFrame(published, columns=[*keys, "feature"])])
    shown = shown.groupby(keys, sort=False).feature.agg(_in_words).reset_index()
    labels = {"Rate": shown.rate_name, "Genre": shown.genre, "Heaviest first": shown.feature}
    return ResultTable(
        "Hirao et al., Table 4: effective features and their pairs",
        "The four heaviest features or pairs of an SVM trained on a whole genre. The TSV file has "
        "the ten highest and the ten lowest, with their weights.",
        rows[[*PLACE, "genre", "direction", "rank", "feature", "weight"]],
        listing(labels, {}, shown.title),
    )


def effective(weights: pd.DataFrame) -> pd.DataFrame:
    """The features that the paper's Table 4 would list."""
    return weights[(weights.direction == "highest") & (weights["rank"] <= N_EFFECTIVE)]


def published_grid(paper: HiraoPaper) -> pd.DataFrame:
    found = [
        (rate, names.rate_name(rate), train, *score)
        for rate, by_training in paper.cross_genre.items()
        for train, by_test in by_training.items()
        for score in by_test.items()
    ]
    rows = pd.DataFrame(found, columns=["rate", "rate_name", *PAIR, "accuracy"])
    return rows.assign(corpus=paper.corpus, title=names.in_paper(paper.corpus))


def titled(rows: pd.DataFrame) -> pd.DataFrame:
    """The rows, with a title that says so where a corpus has venues in place of genres."""
    title = rows.title.astype(str)
    return rows.assign(title=title.where(rows.has_genres, title + ", by venue as a control"))


def _in_words(features: pd.Series) -> str:
    pairs = (" with ".join(map(_described, feature.split(" ∧ "))) for feature in features)
    return " ".join(f"({rank}) {pair}" for rank, pair in enumerate(pairs, 1))


def _described(feature: str) -> str:
    try:
        return _FIXED.get(feature) or hirao.columns({"names": np.array([feature])})[feature]
    except KeyError:  # a column of the user's own family, or one that is in words already
        return feature
