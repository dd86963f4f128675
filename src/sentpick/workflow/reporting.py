"""Which tables and figures a run has, and which files each is made from."""

from collections.abc import Callable, Iterable
from dataclasses import asdict
from functools import cached_property, partial
from importlib import metadata
from typing import Any, NamedTuple

from sentpick.core.examples import Task
from sentpick.methods import CONTROLS, DEFAULT_FEATURE_SET
from sentpick.workflow.cells import Cell, slug
from sentpick.workflow.papers import Papers
from sentpick.workflow.plan import Plan
from sentpick.workflow.sensitivity import Sensitivity

_CELL_FIELDS = ("corpus", "study", "method", "features", "rate", "kind", "without")
#: These kinds of cell are tabulated as methods of their own, beside the main cells.
_AS_METHODS = ("labels_only", "redundancy")


class Evidence(NamedTuple):
    """What `Results` is made from: files by kind, and settings that say whose each file is."""

    files: dict[str, list[str]]
    settings: dict[str, Any]


class Reporting:
    """The report shows an experiment only if the run has the method that it is about."""

    def __init__(self, plan: Plan, papers: Papers) -> None:
        self.plan, self.papers = plan, papers
        self.main_cells = plan.cells_of("main", *_AS_METHODS)
        self.aic_corpora = plan.corpora_of("dlikman", trained=True)
        self.genre_corpora = plan.corpora_of("hirao", trained=True)
        dlikman = plan.config.dlikman
        has_lm = "lm" in dlikman.methods and DEFAULT_FEATURE_SET in dlikman.features
        self.shows_aic = bool(self.aic_corpora) and has_lm
        self.shows_genres = bool(self.genre_corpora) and "svm" in plan.config.hirao.methods
        self.shown = ["selections"] * self.shows_aic + ["accuracies", "weights"] * self.shows_genres

    def tables(self, *names: str) -> list[str]:
        kinds = ("tsv", "md", "tex")
        return [f"{self.plan.root}/tables/{name}.{kind}" for name in names for kind in kinds]

    def figures(self, *names: str) -> list[str]:
        kinds = ("svg", "pdf")
        return [f"{self.plan.root}/figures/{name}.{kind}" for name in names for kind in kinds]

    def study_tables(self) -> list[str]:
        plan, summarized = self.plan, self.plan.corpora_of("dlikman")
        cells = plan.cells.values()
        kinds = {cell.kind for cell in cells if cell.study == "dlikman"}
        ours = [c for c in cells if c.method == "coverage" and c.study == "dlikman"]
        wanted = {
            "best": summarized or plan.corpora_of("hirao"),
            "accuracy hirao_table1 hirao_table2 hirao_tukey": plan.corpora_of("hirao"),
            "rouge dlikman_table2 dlikman_grid dlikman_tests whole_sentences": summarized,
            "coverage": any(
                c.method == "coverage" and c.study != "queries" for c in self.main_cells
            ),
            "ablation": "ablation" in kinds,
            "baselines": "baseline" in kinds,
            "transfer": "transfer" in kinds,
            "systems": plan.cells_of("system"),
            "marked": any(plan.corpora[cell.corpus].survey.label_sets for cell in ours),
            "queries": plan.corpora_of("queries"),
            "merging": plan.corpora_of("merging"),
        }
        return self.tables(*(name for names in wanted if wanted[names] for name in names.split()))

    def study_figures(self) -> list[str]:
        wanted = {
            "forest": True,
            "accuracy": self.plan.corpora_of("hirao"),
            "genres": self.shows_genres,
            "rouge1 rouge2 differences": self.plan.corpora_of("dlikman"),
            "coefficients": self.shows_aic,
        }
        return self.figures(*(name for names in wanted if wanted[names] for name in names.split()))

    def specification_curves(self) -> list[str]:
        claims = (claim for claim in self.papers.claims if self.plan.corpora_of(claim.study))
        return self.figures(*(f"specification_{claim.name}" for claim in claims))

    def evidence(
        self,
        cells: Iterable[Cell] = (),
        experiments: Iterable[str] = (),
        root: Callable[[Task], str] | None = None,
    ) -> Evidence:
        """`root` gives the folder of the experiments on a task, if it is not the run's."""
        plan, cells = self.plan, list(cells)
        files = {"scores": list(map(plan.scores_of, cells))}
        settings = self._run | {"scores": list(map(describe, cells))}
        for kind in experiments:
            found = self._experiments(kind)
            files[kind] = [f"{root(task) if root else plan.root}/{path}" for _, task, path in found]
            settings[kind] = [owner for owner, _, _ in found]
        return Evidence(files, settings)

    def variants(self, sensitivity: Sensitivity) -> Evidence:
        """Every variant's files, each listed once, with their places in those lists."""
        places: dict[str, dict[str, int]] = {}
        studies = []
        for study in filter(self.plan.corpora_of, ("hirao", "dlikman")):
            cells, variants = sensitivity.cells(study), {}
            kinds = [kind for kind in self.shown if (kind == "selections") == (study == "dlikman")]
            for variant in sensitivity.variants(study):
                files, run = self.evidence(cells, kinds, partial(sensitivity.root, variant))
                files["scores"] = [path for _, path in sensitivity.scores(study, variant)]
                variants[variant.name] = {
                    kind: [known.setdefault(path, len(known)) for path in paths]
                    for kind, paths in files.items()
                    for known in [places.setdefault(kind, {})]
                }
            studies.append({"study": study, "run": run | {"papers": None}, "variants": variants})
        files = {kind: list(paths) for kind, paths in places.items()}
        return Evidence(files, self._run | {"studies": studies})

    def tasks(self, corpus: str) -> list[tuple[str, dict[str, Any]]]:
        return [(rate, asdict(task)) for rate, task in self.plan.tasks(corpus).items()]

    def aic_cells(self) -> list[Cell]:
        """LM with selection, and without it if the run has that."""
        cells = self.plan.cells_of("aic", "main")
        models = {("lm", DEFAULT_FEATURE_SET), ("lm_aic", DEFAULT_FEATURE_SET)}
        return [
            c for c in cells if c.corpus in self.aic_corpora and (c.method, c.features) in models
        ]

    def sample_cells(self, corpus: str) -> list[Cell]:
        """Lead, the paper's best method (or else the first that ran) and ours, on one task."""
        cells = [
            c for c in self.plan.cells_of("main") if c.corpus == corpus and c.study != "queries"
        ]
        if not cells:
            return []
        task = min(cells, key=lambda cell: (cell.study != "dlikman", cell.recipe.task.derived))
        cells = [cell for cell in cells if (cell.study, cell.rate) == (task.study, task.rate)]
        learned = [cell for cell in cells if cell.method not in ("lead", "coverage")]
        favoured = "svm/", self.papers.dlikman.best
        learned.sort(
            key=lambda c: (f"{c.method}/{c.features}" not in favoured, c.method in CONTROLS)
        )
        lead, ours = ([c for c in cells if c.method == method] for method in ("lead", "coverage"))
        return [*lead, *learned[:1], *ours]

    def _experiments(self, kind: str) -> list[tuple[dict[str, str], Task, str]]:
        """The owner, the task and the path of each file of one kind."""
        plan = self.plan
        if kind == "selections":
            return [
                ({"corpus": c}, plan.summary_task(c), f"aic/{c}.json") for c in self.aic_corpora
            ]
        if kind == "sizes":
            return [
                ({"corpus": c}, Task(), f"report/sizes/{c}.tsv") for c in plan.corpora_of("hirao")
            ]
        return [
            ({"corpus": corpus, "rate": rate}, task, f"genre/{corpus}/{slug(rate)}/{kind}.tsv")
            for corpus in self.genre_corpora
            for rate, task in plan.tasks(corpus).items()
        ]

    @cached_property
    def _run(self) -> dict[str, Any]:
        return {
            "corpora": list(map(self._corpus, self.plan.corpora)),
            "resamples": self.plan.config.resamples,
            "seed": self.plan.config.seed,
            "version": metadata.version("sentpick"),
            "papers": self.papers.model_dump(),
        }

    def _corpus(self, name: str) -> dict[str, Any]:
        corpus = self.plan.corpora[name]
        tasks = self.plan.tasks(name) if name in self.plan.corpora_of("hirao") else {}
        return {
            "corpus": name,
            "corpus_role": "original" if name in self.papers.originals else "substitute",
            "train_on": corpus.config.train_on or "",
            "language": corpus.survey.language,
            "has_summaries": corpus.survey.has_summaries,
            "length": corpus.config.words or 0,
            "has_genres": not corpus.open or corpus.open.has_genres,
            "rates": {rate: "derived" if tasks[rate].derived else "given" for rate in tasks},
        }


def describe(cell: Cell) -> dict[str, str]:
    fields = {name: getattr(cell, name) for name in _CELL_FIELDS if getattr(cell, name)}
    if cell.kind in _AS_METHODS:
        fields |= {"kind": "main", "method": f"{cell.method}_{cell.kind}"}
    return fields
