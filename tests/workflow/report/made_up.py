"""Runs whose true effects are known."""

import json
import tempfile
import zlib
from functools import cache
from pathlib import Path

import numpy as np
import yaml

from sentpick.features import muse, pos
from sentpick.workflow.files.tsv import write_tsv
from sentpick.workflow.papers import Papers
from sentpick.workflow.plan import Plan
from sentpick.workflow.report import catalog
from sentpick.workflow.report.canvas import save_figure
from sentpick.workflow.report.figures import tiles
from sentpick.workflow.report.page import report_page
from sentpick.workflow.report.results import Results
from sentpick.workflow.report.run_details import public_settings
from sentpick.workflow.report.tables import read_rows, write_rows
from sentpick.workflow.reporting import Reporting, describe
from sentpick.workflow.verdicts.judging import claim_table, forest_table

CLONE = Path(__file__).parents[3]
CLAIMS_FILE = CLONE / "config/claims.yaml"
PAPERS = Papers.load(CLAIMS_FILE)
CONFIG = yaml.safe_load((CLONE / "config/config.yaml").read_bytes())
TABLES = catalog.TABLES | {"claims": claim_table, "forest": forest_table}
FEATURES = [*muse.COLUMNS, *pos.COLUMNS]
_FOLDER = tempfile.TemporaryDirectory()


def saved(content):
    """A new file with these rows, or this JSON object."""
    with tempfile.NamedTemporaryFile(dir=_FOLDER.name, delete=False) as file:
        path = Path(file.name)
    if isinstance(content, dict):
        path.write_text(json.dumps(content))
    else:
        write_tsv(path, list(content[0]) if content else [], content)
    return str(path)


def corpus(name="news", **fields):
    rates = {"10": "derived", "30": "derived", "50": "derived", "human": "given"}
    about = {"corpus_role": "substitute", "train_on": "", "language": "en", "length": 0}
    return {
        "corpus": name,
        **about,
        "has_genres": True,
        "has_summaries": True,
        "rates": rates,
    } | fields


def cell(method, mean, features="", *, noise=0.01, n=40, genres=("",), columns=None, **fields):
    """A cell and its rows, with exactly this mean: accuracy if it has a rate, or else ROUGE."""
    study = "hirao" if "rate" in fields else "dlikman"
    about = {"corpus": "news", "study": study, "kind": "main", "method": method} | fields
    about["features"] = features
    errors = np.random.default_rng(zlib.crc32(str(about).encode())).normal(0, noise, n)
    metrics = ["rouge1_f", "rouge2_f", "whole_rouge1_f", "whole_rouge2_f"]
    rows = [
        {"document": f"d{at}", "genre": genres[at % len(genres)], "tied_cutoff": 0.0}
        | dict.fromkeys(["accuracy"] if study == "hirao" else metrics, float(mean + error))
        | (columns or {})
        for at, error in enumerate(errors - errors.mean())
    ]
    return about, rows


def extractors(rate="30", *, noise=2, corpus="news", genres=("",), **means):
    fields = {"rate": rate, "noise": noise, "corpus": corpus, "genres": genres}
    return [cell(method, mean, **fields) for method, mean in means.items()]


def run(*cells, corpora=(), **experiments):
    """Each experiment is a list of (owner, content)."""
    owned = {"scores": cells, **experiments}
    named = dict.fromkeys(owner["corpus"] for found in owned.values() for owner, _ in found)
    settings = {kind: [owner for owner, _ in found] for kind, found in owned.items()}
    settings |= {"corpora": corpora or list(map(corpus, named or ["news"]))}
    files = {kind: [saved(content) for _, content in found] for kind, found in owned.items()}
    return Results(files, settings | {"resamples": 200, "seed": 0, "version": "1"}, PAPERS)


def draws(accuracy, genres=("a", "b", "c")):
    """The genre experiment's rows; `accuracy` gives the mean for a pair of genres."""
    noise = np.random.default_rng(0)
    return [
        {
            "train_genre": train,
            "test_genre": test,
            "repeat": repeat,
            "document": f"{test}{(3 * repeat + at) % 17}",
            "accuracy": float(accuracy(train, test) + noise.normal(0, 3)),
        }
        for repeat in range(10)
        for train in genres
        for test in genres
        for at in range(4)
    ]


def weights(features_by_genre):
    return [
        {"genre": genre, "direction": "highest", "rank": rank, "feature": feature, "weight": 0.1}
        for genre, features in features_by_genre.items()
        for rank, feature in enumerate(features, 1)
    ]


def selection(dropped, features=FEATURES):
    statistics = {"std_error": 0.01, "t": 3.0, "p": 0.01}
    coefficients = [
        {"feature": name, "estimate": at / 50, "ci_low": at / 50 - 0.1, "ci_high": at / 50 + 0.1}
        | statistics
        for at, name in enumerate(["(intercept)", *features], -5)
        if name not in dropped
    ]
    path = [{"feature": name, "aic": -100.0 - at} for at, name in enumerate(dropped)]
    found = {"features": features, "aliased": [], "start_aic": -99.0, "path": path}
    return found | {"coefficients": coefficients}


def planned(**config):
    return Reporting(Plan(CONFIG | {"resamples": 50} | config), PAPERS)


def invented(reporting, n=12):
    """Results for every cell and experiment of a plan."""
    plan, random = reporting.plan, np.random.default_rng(0)
    settings = reporting.evidence(experiments=[*reporting.shown, "sizes"]).settings

    def genres(name):
        return {"news": [""], "kyoto": ["仏教", "歴史"]}.get(name, ["fiction", "letters"])

    def scores(planned):
        labels = plan.corpora[planned.corpus].survey.label_sets
        columns = {"budget": 60, "whole_words": 55, "signature": "rouge"}
        columns |= dict.fromkeys(["whole_marked_share", "whole_marked_kept"] * bool(labels), 0.5)
        columns = {"single_leaf": int(planned.method == "c50")} if planned.rate else columns
        mean = random.uniform(0.35, 0.45) * (100 if planned.rate else 1)
        size = n - 3 * (planned.kind == "system")
        fields = {"noise": mean / 10, "n": size, "genres": genres(planned.corpus)}
        return cell(mean=mean, columns=columns, **fields, **describe(planned))

    def content(kind, corpus, rate=None):
        named = list(filter(None, genres(corpus)))
        if kind == "accuracies":
            return draws(lambda train, test: 40 + 4 * (train == test), named)
        if kind == "weights":
            features = ["Func=は ∧ Lead", "POS=NNP ∧ 0.4≤Len+1<0.5", "Semdep=4", "Symbol"]
            return weights(dict.fromkeys(named, features))
        if kind == "selections":
            return selection(list(random.choice(FEATURES, 15, replace=False)))
        sizes = {"sentences": 30, "marked": 9}
        return [{"rate": r, "genre": g} | sizes for g in genres(corpus) for r in plan.tasks(corpus)]

    experiments = {
        kind: [(owner, content(kind, **owner)) for owner in settings[kind]]
        for kind in [*reporting.shown, "sizes"]
    }
    return run(*map(scores, plan.cells.values()), corpora=settings["corpora"], **experiments)


def written(folder, tables):
    """The tables' rows, as a later job reads them."""
    for name, table in tables.items():
        write_rows(folder / f"{name}.tsv", table.rows)
    return {name: read_rows(folder / f"{name}.tsv") for name in tables}


def page_of(folder, results, figures=(), samples=None, tables=None, **config):
    tables = tables or {name: build(results) for name, build in TABLES.items()}
    rows = written(folder, tables)
    return report_page(
        results,
        rows["claims"],
        {name: table._asdict() for name, table in tables.items()},
        figures={n: save_figure(folder / n, list(tiles(n, results, rows))) for n in figures},
        samples=samples or {},
        signatures=["rouge"],
        config=public_settings(CONFIG | config),
    )


@cache
def open_results():
    """Invented scores for a run with every kind of corpus that the open run has."""
    corpora = [
        {"name": "news", "ablations": ["pairs"]},
        {"name": "aclsum", "studies": ["hirao"]},
        {"name": "multiling2015", "studies": ["dlikman"], "train_on": "news"},
        {"name": "kyoto"},
        {"name": "vcsum", "studies": []},
        {"name": "xquad_zh", "studies": ["queries"], "words": 80},
        {"name": "opinosis", "studies": ["merging"]},
    ]
    pool = [{"corpus": "aclsum"}, {"corpus": "kyoto"}]
    return invented(planned(corpora=corpora, pool=pool, baselines=["oracle", "sumy_luhn"]))


@cache
def open_tables():
    return {name: build(open_results()) for name, build in TABLES.items()}
