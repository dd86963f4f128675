"""The rule behind each kind of verdict, in words."""

#: What a test measures, and what a run needs for it.
RULES = {
    "best_accuracy": (
        "A paired t-test on the documents' accuracies, against each rival at each rate. The "
        "effect is the weakest of these margins, in points of accuracy.",
        "all four of the paper's methods, on labels of that kind",
    ),
    "tukey": (
        "Tukey's test at the paper's level, which ignores the pairing. The effect is the weakest "
        "margin in points of accuracy, with a simultaneous interval at that level.",
        "all four of the paper's methods at that rate",
    ),
    "own_genre": (
        "Each genre's model meets the test genre's own model on the same test documents, over "
        "the other genres and all rates. The effect is the own model's weakest margin, in points "
        "of accuracy. The draws reuse documents and models, so errors are clustered by both "
        "document and repeat.",
        "the SVM, and two genres with enough documents",
    ),
    "position": (
        "Weights have no interval, so this asks whether position alone (Lead, Posd and Posp, "
        "fitted on the genre's other documents) beats a random choice, over all rates. The effect "
        "is the gain in the weakest genre, in points of accuracy.",
        "the SVM, and a genre with enough documents",
    ),
    "best_rouge": (
        "A paired t-test on the documents' ROUGE-1 F. With several rivals, the effect is the "
        "weakest margin.",
        "each of the models that it compares",
    ),
    "tie": (
        "A tie holds if the whole interval of the paired difference in ROUGE-1 F lies within the "
        "margin. Failing that, a significant difference either way reverses it. Otherwise the "
        "data cannot tell: a high p alone, which the paper takes for a tie, is not enough.",
        "both models",
    ),
    "dropped": (
        "The share of the paper's eight that AIC drops, minus the share of the other features "
        "that it drops, with Newcombe's interval. This is weaker than the same list, and is "
        "approximate, since it takes correlated features to be independent.",
        "LM with MUSE & POS, trained on the corpus",
    ),
    "ranking": (
        "Kendall's tau between the models' ROUGE-1 F here and their mean over the other corpora, "
        "or on the training corpus of a test set, with a bootstrap over documents. It holds if "
        "the rankings agree more than they disagree, which is weaker than the same order.",
        "two corpora and three models",
    ),
}
