"""The 17 part-of-speech features of Dlikman and Last 2016."""

from collections.abc import Iterator, Sequence

import numpy as np

from sentpick.core.arrays import Array, Table, ratio, run_numbers
from sentpick.core.languages import Language
from sentpick.core.parsed import Parsed, Passage, Token
from sentpick.features._bag import Bag

COLUMNS = {
    "POS_NN_RATIO": "share of nouns",
    "POS_VB_RATIO": "share of verbs",
    "POS_JJ_RATIO": "share of adjectives",
    "POS_RB_RATIO": "share of adverbs",
    "POS_V_TITLE_O": "overlap of its content words with the title",
    "POS_V_TITLE_J": "Jaccard similarity of its content words to the title",
    "POS_V_TITLE_C": "cosine similarity of its content words to the title",
    "POS_V_TF": "mean frequency of its content words",
    "POS_V_COV": "share of the frequent content words",
    "POS_V_TFISF": "weight of frequent but concentrated content words",
    "POS_V_KEY": "total frequency of its content keywords",
    "POS_V_D_COV_O": "overlap of its content words with the other sentences",
    "POS_V_D_COV_J": "Jaccard similarity of its content words to the other sentences",
    "POS_V_D_COV_C": "cosine similarity of its content words to the other sentences",
    "POS_N2": "likeness of its word-class pairs to those of summaries",
    "POS_N3": "likeness of its word-class triples to those of summaries",
    "POS_N4": "likeness of its word-class runs of four to those of summaries",
}
_PENN_CLASSES = {"NN": 0, "VB": 1, "JJ": 2, "RB": 3}
_UNIVERSAL_CLASSES = {"NOUN": 0, "PROPN": 0, "VERB": 1, "AUX": 1, "ADJ": 2, "ADV": 3}
_N_CLASSES = 4
_PATTERN_LENGTHS = (2, 3, 4)


def word_class(token: Token, language: str) -> int | None:
    """Noun, verb, adjective or adverb as 0 to 3, by Penn tag where there is one."""
    if not token.is_word:
        return None
    if Language.of(language).is_english and token.tag != token.upos:
        return _PENN_CLASSES.get(token.tag[:2])
    return _UNIVERSAL_CLASSES.get(token.upos)


def extract(parsed: Parsed) -> Table:
    def content(passage: Passage) -> list[tuple[int, Token]]:
        classes = ((word_class(token, parsed.language), token) for token in passage.tokens)
        return [(number, token) for number, token in classes if number is not None]

    def terms(words: list[tuple[int, Token]]) -> list[str]:
        return [token.lemma for _, token in words if not token.is_stop]

    def sequences(sentences: list[list[tuple[int, Token]]]) -> tuple[Array, Array]:
        classes = np.array([number for words in sentences for number, _ in words], np.uint8)
        return classes, np.array(list(map(len, sentences)), int)

    sentences = list(map(content, parsed.passages))
    classes, lengths = sequences(sentences)
    counts = np.zeros((len(sentences), _N_CLASSES))
    np.add.at(counts, (run_numbers(lengths), classes), 1)
    n_words = np.array([sum(token.is_word for token in p.tokens) for p in parsed.passages])
    bag = Bag(list(map(terms, sentences)))
    columns = [
        *ratio(counts.T, n_words),
        *bag.similarity_to(terms(content(parsed.title))),
        bag.mean(bag.frequency),
        bag.keyword_coverage(bag.frequency, 90),
        bag.tf_isf(),
        bag.keyword_sum(bag.frequency, 90),
        *bag.similarity_to_rest(),
    ]
    in_references = sequences([content(p) for reference in parsed.references for p in reference])
    return {
        "values": np.array(columns, float).T,
        "classes": classes,
        "lengths": lengths,
        "reference_classes": in_references[0],
        "reference_lengths": in_references[1],
    }


def fit(tables: Sequence[Table]) -> Table:
    """Each pattern's relative frequency in the references over that in the documents."""

    def frequencies(prefix: str) -> Iterator[Array]:
        joined = [
            np.concatenate([t[prefix + key] for t in tables]) for key in ("classes", "lengths")
        ]
        for length, _, patterns in _patterns(*joined):
            yield ratio(np.bincount(patterns, minlength=_N_CLASSES**length), len(patterns))

    relevance = map(ratio, frequencies("reference_"), frequencies(""))
    return {f"relevance_{n}": values for n, values in zip(_PATTERN_LENGTHS, relevance, strict=True)}


def encode(table: Table, state: Table, lead: Array) -> Array:
    columns = []
    for length, sentence, patterns in _patterns(table["classes"], table["lengths"]):
        relevance = state[f"relevance_{length}"][patterns]
        total = np.bincount(sentence, relevance * (relevance > 1), len(lead))
        columns.append(total / np.maximum(table["lengths"] - length + 1, 1))
    return np.column_stack([table["values"], *columns])


def columns(state: Table) -> dict[str, str]:
    return COLUMNS


def _patterns(classes: Array, lengths: Array) -> Iterator[tuple[int, Array, Array]]:
    """For each pattern length, the sentence and the number of every n-gram of classes."""
    sentence, codes = run_numbers(lengths), classes.astype(int)
    for length in _PATTERN_LENGTHS:
        codes = codes[:-1] * _N_CLASSES + classes[length - 1 :]
        inside = sentence[: len(codes)] == sentence[length - 1 :]
        yield length, sentence[: len(codes)][inside], codes[inside]
