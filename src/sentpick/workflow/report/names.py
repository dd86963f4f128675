"""How methods, rates and numbers are written for a reader."""

STUDIES = {"hirao": "Hirao et al. 2002", "dlikman": "Dlikman and Last 2016"}
METRICS = {
    "rouge1_f": "ROUGE-1 F",
    "rouge2_f": "ROUGE-2 F",
    "rouge1_content_f": "ROUGE-1 F, no stop words",
    "marked_share": "Marked share",
    "accuracy": "Accuracy",
}
_METHODS = {
    "lead": "Lead",
    "svm": "SVM",
    "c45": "C4.5",
    "c50": "C5.0",
    "lm": "LM",
    "lm_aic": "LM with AIC",
    "cart": "CART",
    "cubist": "Cubist",
    "ga": "GA",
    "muse": "MUSE",
    "coverage": "Coverage",
    "oracle": "Greedy oracle",
    "sumy_lexrank": "sumy LexRank",
    "sumy_lsa": "sumy LSA",
    "sumy_luhn": "sumy Luhn",
    "sumy_sumbasic": "sumy SumBasic",
    "sumy_textrank": "sumy TextRank",
}
_FEATURES = {
    "muse": "MUSE",
    "pos": "POS only",
    "pos_extended": "POS Extended",
    "muse_pos": "MUSE & POS",
}
_CORPORA = {
    "aclsum": "ACLSum",
    "gum": "GUM",
    "kyoto": "Kyoto",
    "kyoto_english": "Kyoto in English",
    "squality": "SQuALITY",
    "multiling2015": "MultiLing-2015",
    "tsc": "TSC",
    "duc2002": "DUC-2002",
    "duc2007": "DUC-2007",
    "multiling2013": "MultiLing-2013",
}
MISSING = "–"
DERIVED_NOTE = (
    "Derived labels are the sentences nearest to the summaries. Nobody marked them, so their "
    "accuracies are not comparable with the paper's."
)


def method_name(method: str, features: str = "") -> str:
    name = _METHODS.get(method, method)
    return f"{name} ({features_name(features)})" if features else name


def features_name(features: str) -> str:
    return _FEATURES.get(features, features)


def corpus_name(corpus: str) -> str:
    return _CORPORA.get(corpus, corpus)


def in_paper(corpus: str) -> str:
    return f"Paper ({corpus_name(corpus)})"


def rate_name(rate: str, labels: str = "") -> str:
    name = f"{rate}%" if rate.isdecimal() else rate
    return f"{name} (derived)" if labels == "derived" else name


def decimals(metric: str) -> int:
    return 1 if metric == "accuracy" else 3


def number(value: float | None, places: int, signed: bool = False) -> str:
    if value is None:
        return MISSING
    return f"{value:{'+' if signed else ''}.{places}f}".replace("-", "−")


def estimate(
    value: float, low: float | None, high: float | None, places: int, signed: bool = False
) -> str:
    """A value and its interval."""
    bounds = "" if low is None else f" [{number(low, places)}, {number(high, places)}]"
    return number(value, places, signed) + bounds


def p_value(p: float | None) -> str:
    return "<0.001" if p is not None and p < 0.001 else number(p, 3)


def percent(share: float) -> str:
    return f"{share:.0%}"
