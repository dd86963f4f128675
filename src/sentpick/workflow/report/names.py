"""What methods, corpora, metrics and rates are called for a reader."""

from collections.abc import Iterable

STUDIES = {"hirao": "Hirao et al. 2002", "dlikman": "Dlikman and Last 2016"}
METRICS = {
    "rouge1_f": "ROUGE-1 F",
    "rouge2_f": "ROUGE-2 F",
    "whole_rouge1_f": "ROUGE-1 F, whole sentences",
    "whole_rouge2_f": "ROUGE-2 F, whole sentences",
    "rouge1_content_f": "ROUGE-1 F, no stop words",
    "marked_share": "Marked share",
    "whole_marked_share": "Share of the summary that people marked",
    "whole_marked_kept": "Share of the marked sentences that is kept",
    "accuracy": "Accuracy",
}
_METHODS = {
    **{name: name.upper() for name in ("svm", "lm", "cart", "ga", "muse", "bm25")},
    **{name: name.title() for name in ("lead", "random", "longest", "cubist", "coverage")},
    **{
        f"sumy_{n.lower()}": f"sumy {n}" for n in ("LexRank", "LSA", "Luhn", "SumBasic", "TextRank")
    },
    "c45": "C4.5",
    "c50": "C5.0",
    "lm_aic": "LM with AIC",
    "lm_redundancy": "LM with redundancy control",
    "coverage_labels_only": "Coverage, labels only",
    "oracle": "Greedy oracle",
    "gpt3": "GPT-3",
}
_FEATURES = {
    "muse": "MUSE",
    "pos": "POS only",
    "pos_extended": "POS Extended",
    "muse_pos": "MUSE & POS",
}
_CORPORA = {
    **{
        name.lower().replace("-", ""): name
        for name in """News ACLSum GUM Kyoto SQuALITY MultiLing-2015 PLOS QMSum NorSumm VCSum
        Opinosis XQuAD TSC DUC-2002 DUC-2007 MultiLing-2013""".split()  # noqa: SIM905
    },
    **{f"xquad_{language}": f"XQuAD-{language}" for language in "ar de en es ru zh".split()},  # noqa: SIM905
    "kyoto_english": "Kyoto in English",
    "qmsum_queries": "QMSum queries",
    "squality_queries": "SQuALITY queries",
    "average": "Average",
    "pooled": "All corpora",
}
MISSING = "–"
DERIVED_NOTE = (
    "Derived labels are the sentences nearest to the summaries. Nobody marked them, so their "
    "accuracies are not comparable with the paper's."
)


def method_name(method: str, features: str = "", without: str = "") -> str:
    name = _METHODS.get(method, method) + (f" without {without}" if without else "")
    return f"{name} ({features_name(features)})" if features else name


def features_name(features: str) -> str:
    return _FEATURES.get(features, features)


def corpus_name(corpus: str) -> str:
    return _CORPORA.get(corpus, corpus)


def corpus_title(corpus: str, role: str, train_on: str) -> str:
    """A corpus's name, with what a reader must know before comparing its scores."""
    notes = [role] * (role == "substitute") + [f"trained on {corpus_name(train_on)}"] * bool(
        train_on
    )
    return corpus_name(corpus) + (f" ({', '.join(notes)})" if notes else "")


def in_paper(corpus: str) -> str:
    return f"Paper ({corpus_name(corpus)})"


def rate_name(rate: str, labels: str = "") -> str:
    name = f"{rate}%" if rate.isdecimal() else rate
    return f"{name} (derived)" if labels == "derived" else name


def listed(names: Iterable[str]) -> str:
    """Distinct names, as `a, b and c`."""
    *others, last = list(dict.fromkeys(names)) or [""]
    return f"{', '.join(others)} and {last}" if others else last
