"""How well each sentence, and the text around it, matches its document's query, by BM25."""

from collections.abc import Sequence

import numpy as np

from sentpick.core.arrays import Array, Table, run_numbers
from sentpick.features.units.words import KEY_MASK, PREFIX_SHIFT, WordKind
from sentpick.learners.coverage.context import Context
from sentpick.learners.coverage.groups import Groups, find
from sentpick.learners.coverage.lexicon import look_up
from sentpick.learners.coverage.network import Columns
from sentpick.learners.coverage.texts import TextBatch, has_kind, pair_keys

_K1, _B = 1.2, 0.5
_RADII = (1, 3, 10, 30)  # of the windows around a sentence, in sentences
_MAX_TERMS = 40


def bears_on(table: Table, query: Table) -> bool:
    """Whether a document has any of the query's terms, or the speaker that it names."""
    terms = query["codes"][query["is_term"]]
    codes = np.concatenate([table["codes"], table["title"]])
    return bool(
        query["names_speaker"].any()
        or np.isin(terms & KEY_MASK, codes & KEY_MASK).any()
        or np.isin(terms >> PREFIX_SHIFT, codes >> PREFIX_SHIFT).any()
    )


class Relevance:
    """The query's share of the networks' inputs. `matched` marks the query's terms in the text."""

    def __init__(self, context: Context, queries: Sequence[Table]) -> None:
        self.context, texts = context, context.texts
        self.queries = queries
        codes = np.concatenate([query["codes"] for query in queries])
        document = run_numbers([len(query["codes"]) for query in queries])
        is_term = np.concatenate([query["is_term"] for query in queries])
        self.in_query = texts.words.among(codes, document)
        self.matched = texts.words.among(codes[is_term], document[is_term])
        phrases = np.zeros(texts.pairs.size + 1)
        has_term = (is_term[:-1] | is_term[1:]) & (document[:-1] == document[1:])
        phrases[texts.pairs.find(pair_keys(codes & KEY_MASK), document[1:])[has_term]] = 1
        self.phrases = np.bincount(
            texts.pairs.sentence, phrases[texts.pairs.unit], texts.n_sentences
        )

        scored = [self._scores(number) for number in range(len(queries))]
        self.scores = {name: np.concatenate([s[name] for s in scored]) for name in scored[0]}
        best = {name: texts.documents.best(scores) for name, scores in self.scores.items()}
        self.relative = {
            name: scores / (best[name] + 1e-9)[texts.documents.of]
            for name, scores in self.scores.items()
        }
        n_terms = np.bincount(document, is_term, len(queries))
        self.of_document = {
            "query_terms": np.log1p(n_terms) - 1.5,
            "query_stop_share": 1 - n_terms / np.bincount(document),
            "query_asks": np.array([query["asks"][0] for query in queries]),
            "query_best_match": best["sentence"] * 2,
            "query_best_window": best["window_3"] * 2,
            "query_breadth": np.log1p(texts.documents.total(self.relative["sentence"] ** 2)) / 2,
        }

    def sentence_inputs(self) -> Columns:
        texts, documents = self.context.texts, self.context.texts.documents
        own, is_new = self.relative["sentence"], ~self.in_query[texts.words.unit]
        has_number = texts.sentences.total(has_kind(texts.codes, WordKind.NUMBER) & is_new) > 0
        asks_number = np.array([query["asks_number"][0] for query in self.queries])[documents.of]
        rank = np.empty(texts.n_sentences)
        rank[documents.best_first(own, np.arange(texts.n_sentences))] = documents.ranks
        window = self.relative["window_10"] ** 4
        # Answers run on from where their subject is raised.
        centre = np.zeros(documents.count)
        peaks = documents.first_best(np.round(self.relative["window_3"], 9))
        centre[documents.of[peaks]] = peaks
        distance = np.arange(texts.n_sentences) - centre[documents.of]
        return {
            **{f"match_{name}": values * 2 for name, values in self.relative.items()},
            **{
                f"query_share_{n}": self.scores[n] * 3
                for n in ("sentence", "window_1", "paragraph")
            },
            **{name: values[documents.of] for name, values in self.of_document.items()},
            "match_rank": 2 / (1 + rank) * (own > 0),
            "match_peak": window * 2,
            "previous_match": documents.neighbour(own, -1) * 2,
            "next_match": documents.neighbour(own, 1) * 2,
            "from_best_window": np.sign(distance) * np.log1p(np.abs(distance)) / 3,
            "near_best_window": 2 / (1 + np.abs(distance) / 5),
            "query_phrases": np.log1p(self.phrases),
            "named_speaker": np.concatenate([query["names_speaker"] for query in self.queries]),
            "gives_number": has_number & asks_number,
            "lacks_number": ~has_number & asks_number,
            "match_by_feedback": self._feedback(own**2 + window),
        }

    def word_inputs(self) -> Columns:
        texts, words = self.context.texts, self.context.texts.words
        inputs = {"in_query": self.in_query}
        for name in ("sentence", "window_3", "window_10", "window_30"):
            weights = (self.relative[name] ** 3)[texts.sentence]
            inputs[f"count_in_matching_{name}"] = np.log(words.total(weights) + 0.05) / 2
        return inputs | {name: values[words.document] for name, values in self.of_document.items()}

    def _feedback(self, weights: Array) -> Array:
        """Each sentence's likeness to the best-matching ones, which finds the query's synonyms."""
        texts, words = self.context.texts, self.context.texts.words
        elsewhere = words.total(weights[texts.sentence])[words.unit] - weights[texts.sentence]
        shared = elsewhere * (self.context.rarity / words.count)[words.unit]
        likeness = texts.sentences.total(shared) / np.sqrt(texts.lengths + 4.0)
        return likeness / (texts.documents.best(likeness) + 1e-9)[texts.documents.of] * 2

    def _scores(self, number: int) -> dict[str, Array]:
        """One document's BM25 scores, as shares of the weight of the query's terms."""
        context, texts, query = self.context, self.context.texts, self.queries[number]
        start, n = texts.documents.starts[number], texts.documents.sizes[number]
        own = slice(start, start + n)
        terms = query["codes"][query["is_term"]]
        terms = terms[np.sort(np.unique(terms & KEY_MASK, return_index=True)[1])[:_MAX_TERMS]]
        counts, headed = _term_counts(texts, own, terms)
        known = look_up(context.lexicon, "words", (terms & KEY_MASK).astype(np.uint32)).documents
        rarity = 1 - 0.6 * np.log1p(known) / np.log(context.n_documents + 2)
        found = np.count_nonzero(counts, axis=0)
        weights = np.log1p((n - found + 0.5) / (np.maximum(found, 1) + 0.5)) * rarity
        weights /= weights.sum() + 1e-9
        totals = np.cumsum(np.vstack([np.zeros(len(terms)), counts + headed]), axis=0)
        words = np.append(0, np.cumsum(texts.lengths[own]))

        def bm25(first: Array, end: Array) -> Array:
            tf, lengths = totals[end] - totals[first], words[end] - words[first]
            damping = _K1 * (1 - _B + _B * lengths / (lengths.mean() + 1e-9))
            return tf / (tf + damping[:, None]) @ weights

        def of_runs(runs: Groups) -> Array:
            first = runs.starts[runs.of[own]] - start
            return bm25(first, first + runs.sizes[runs.of[own]])

        index = np.arange(n)
        scores = {"sentence": bm25(index, index + 1), "terms": np.minimum(counts, 1) @ weights}
        for radius in _RADII:
            first, end = np.maximum(index - radius, 0), np.minimum(index + radius + 1, n)
            scores[f"window_{radius}"] = bm25(first, end)
        scores["before"] = bm25(np.maximum(index - 4, 0), index + 1)
        return scores | {
            "paragraph": of_runs(context.paragraphs),
            "section": of_runs(context.sections),
        }


def _term_counts(texts: TextBatch, sentences: slice, terms: Array) -> tuple[Array, Array]:
    """How often each sentence has each term, and how often the heading just above it has.

    A word that only begins like the term counts for half, which stands in for a stemmer.
    """

    def count(codes: Array, sentence: Array) -> Array:
        own = slice(*sentence.searchsorted([sentences.start, sentences.stop]))
        codes, rows = codes[own], sentence[own] - sentences.start
        counts = np.zeros((sentences.stop - sentences.start + 1, len(terms)))
        for wanted, present, weight in [
            (terms & KEY_MASK, codes & KEY_MASK, 0.5),
            (terms >> PREFIX_SHIFT, codes >> PREFIX_SHIFT, 0.5),
        ]:
            hits = np.flatnonzero(find(np.sort(wanted), present) >= 0)
            hit, term = np.nonzero(present[hits, None] == wanted)
            np.add.at(counts, (rows[hits[hit]], term), weight)
        return counts[:-1]

    headed = count(texts.heading_codes, texts.heading_sentence + 1)
    return count(texts.codes, texts.sentence), headed
