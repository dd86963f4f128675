"""The methods by kind. Each has a module of its name in `sentpick.learners`."""

#: Learn from marked sentences, on Hirao's Boolean features.
CLASSIFIERS = ("svm", "c45", "c50")
#: Learn from summaries, on any of Dlikman and Last's feature sets.
REGRESSORS = ("lm", "lm_aic", "cart", "cubist", "ga", "muse")
#: Take no feature set, and serve both tasks.
WHOLE_METHODS = ("lead", "coverage")
METHODS = (*WHOLE_METHODS, *CLASSIFIERS, *REGRESSORS)
#: Learn nothing, and show what a score is worth. Both studies run them.
CONTROLS = ("random", "longest")
DEFAULT_METHOD = "coverage"

CLASSIFIER_FEATURES = ("hirao",)
#: Dlikman and Last's feature sets: whole families, and single columns as family.COLUMN.
FEATURE_SETS = {
    "muse": ["muse"],
    "pos": ["pos"],
    "pos_extended": ["pos", "muse.POS_F", "muse.LEN_W"],
    "muse_pos": ["muse", "pos"],
}
DEFAULT_FEATURE_SET = "muse_pos"
