"""Every numeric feature, written as its definition reads, for the fast code to be checked by."""

import math
from collections import Counter
from fractions import Fraction
from itertools import pairwise

import numpy as np

CLASSES = ["NN", "VB", "JJ", "RB"]


def divide(a, b):
    return a / b if b else 0


def joined(lists):
    return [item for items in lists for item in items]


def words(passage):
    return [token for token in passage.tokens if token.is_word]


def terms(passage, tags=None):
    return [t.lemma for t in words(passage) if not t.is_stop and (not tags or t.tag in tags)]


def edges(sentence):
    return [(a, b) for a, b in pairwise(sentence) if a != b]


def top(score, share):
    ranked = sorted(score, key=lambda term: -round(score[term], 9))
    return set(ranked[: math.ceil(Fraction(share) * len(ranked))])


def keywords(score, share):
    best = round(max(score.values(), default=0), 9)
    return top(score, share) | {term for term in score if round(score[term], 9) == best}


def overlap(x, y):
    return divide(len(set(x) & set(y)), min(len(set(x)), len(set(y))))


def jaccard(x, y):
    return divide(len(set(x) & set(y)), len(set(x) | set(y)))


def cosine(x, y):
    x, y = Counter(x), Counter(y)
    return divide(sum(x[t] * y[t] for t in x), math.hypot(*x.values()) * math.hypot(*y.values()))


def luhn(passage, chosen):
    clusters = []
    for place, word in enumerate(words(passage)):
        if not word.is_stop and word.lemma in chosen:
            if not clusters or place - clusters[-1][-1] - 1 > 4:
                clusters.append([])
            clusters[-1].append(place)
    return max((len(c) ** 2 / (c[-1] - c[0] + 1) for c in clusters), default=0)


def pagerank(nodes, links):
    """The fixed point, solved for rather than iterated to."""
    nodes, out = list(nodes), Counter(a for a, _ in links)
    system = np.eye(len(nodes))
    for a, b in links:
        system[nodes.index(b), nodes.index(a)] -= 0.85 / out[a]
    return dict(zip(nodes, np.linalg.solve(system, np.full(len(nodes), 0.15)), strict=True))


def textrank(sentences):
    rank = {}
    for i in reversed(range(len(sentences))):
        rank[i] = 0.15 + 0.85 * sum(
            divide(
                rank[j] * overlap(sentences[j], sentences[i]),
                sum(overlap(sentences[j], earlier) for earlier in sentences[:j]),
            )
            for j in range(i + 1, len(sentences))
        )
    return rank


def svd(sentences):
    vocabulary = [*dict.fromkeys(joined(sentences)), None]  # None keeps the matrix from being empty
    matrix = np.array([[sentence.count(term) for sentence in sentences] for term in vocabulary])
    _, sigma, vt = np.linalg.svd(matrix, full_matrices=False)
    return np.linalg.norm(np.diag(sigma**2) @ vt, axis=0)


def vector_features(sentences, title, i):
    """Those that MUSE and the POS features share."""
    own, rest = sentences[i], joined(sentences[:i] + sentences[i + 1 :])
    tf, n = Counter(joined(sentences)), len(sentences)
    chosen = keywords(tf, "0.9")
    isf = {t: 1 - divide(math.log(sum(t in s for s in sentences)), math.log(n)) for t in own}
    row = {
        "TF": divide(sum(tf[t] for t in own), len(own)),
        "KEY": sum(tf[t] for t in chosen & set(own)),
        "COV": divide(len(chosen & set(own)), len(chosen)),
        "TFISF": sum(tf[t] * isf[t] for t in set(own)) if n > 1 else 0,
    }
    for letter, similarity in {"O": overlap, "J": jaccard, "C": cosine}.items():
        row[f"TITLE_{letter}"] = similarity(own, title)
        row[f"D_COV_{letter}"] = similarity(own, rest)
    return row


def muse(parsed):
    sentences, title = list(map(terms, parsed.passages)), terms(parsed.title)
    tf, links = Counter(joined(sentences)), set(joined(map(edges, sentences)))
    degree = {a: sum((a, b) in links or (b, a) in links for b in tf) for a in tf}
    families = [("DEG", degree, "0.9", "0.9", "0.8"), ("PR", pagerank(tf, links), 0, "0.1", "0.1")]
    ranks, norms = textrank(sentences), svd(sentences)
    for i, (own, passage) in enumerate(zip(sentences, parsed.passages, strict=True)):
        row = vector_features(sentences, title, i) | {
            "POS_F": 1 / (i + 1),
            "POS_L": i + 1,
            "POS_B": max(1 / (i + 1), 1 / (len(sentences) - i)),
            "LEN_W": len(words(passage)),
            "LEN_CH": len(passage.text),
            "LUHN": luhn(passage, keywords(tf, "0.9")),
            "SVD": norms[i],
            "ML_TR": ranks[i],
        }
        for name, score, for_luhn, for_key, for_cov in families:
            row[name] = divide(sum(score[t] for t in own), len(own))
            row[f"LUHN_{name}"] = luhn(passage, keywords(score, for_luhn))
            row[f"KEY_{name}"] = sum(score[t] for t in keywords(score, for_key) & set(own))
            chosen = keywords(score, for_cov)
            row[f"COV_{name}"] = divide(len(chosen & set(own)), len(chosen))
        rest = joined(map(edges, sentences[:i] + sentences[i + 1 :]))
        for letter, similarity in {"O": overlap, "J": jaccard}.items():
            row[f"TITLE_E_{letter}"] = similarity(edges(own), edges(title))
            row[f"D_COV_E_{letter}"] = similarity(edges(own), rest)
        yield row


def patterns(passage, n):
    tags = [token.tag for token in passage.tokens if token.tag in CLASSES]
    return [tuple(tags[start : start + n]) for start in range(len(tags) - n + 1)]


def relevance(training, n):
    texts = Counter(joined(patterns(p, n) for d in training for p in d.passages))
    summaries = Counter(joined(patterns(p, n) for d in training for p in joined(d.references)))
    return {
        pattern: divide(summaries[pattern] * texts.total(), summaries.total() * count)
        for pattern, count in texts.items()
    }


def pos(parsed, training):
    sentences = [terms(passage, CLASSES) for passage in parsed.passages]
    for i, passage in enumerate(parsed.passages):
        shared = vector_features(sentences, terms(parsed.title, CLASSES), i)
        row = {f"POS_V_{name}": value for name, value in shared.items()}
        tags = [word.tag for word in words(passage)]
        row |= {f"POS_{tag}_RATIO": divide(tags.count(tag), len(tags)) for tag in CLASSES}
        for n in (2, 3, 4):
            found = [relevance(training, n).get(pattern, 0) for pattern in patterns(passage, n)]
            row[f"POS_N{n}"] = divide(sum(r for r in found if r > 1), len(found))
        yield row


def density(passage, weights):
    places, start = [], 0
    for token in passage.tokens:
        start = passage.text.index(token.form, start)
        if token.tag == "NN" and token.lemma in weights:
            places.append((start, weights[token.lemma]))
        start += len(token.form)
    window = len(passage.text) / 2
    sums = [
        sum(
            0.5 * (1 + math.cos(2 * math.pi * (k - m) / window)) * weight
            for k, weight in places
            if abs(k - m) <= window / 2
        )
        for m in range(len(passage.text))
    ]
    return max(sums, default=0)


def hirao(parsed):
    nouns = [[t.lemma for t in passage.tokens if t.tag == "NN"] for passage in parsed.passages]
    tf = Counter(joined(nouns))
    w = {
        t: 0.8 * sum(1 / len(set(s)) for s in nouns if t in s) / len(nouns) + 0.2 * n / tf.total()
        for t, n in tf.items()
    }
    lengths = [len(passage.text) for passage in parsed.passages]
    for i, sentence in enumerate(parsed.sentences):
        mates = [j for j, s in enumerate(parsed.sentences) if s.paragraph == sentence.paragraph]
        yield {
            "Posd": 1 - divide(sum(lengths[:i]), sum(lengths)),
            "Posp": 1 - divide(sum(lengths[mates[0] : i]), sum(lengths[j] for j in mates)),
            "Len": divide(lengths[i], max(lengths)),
            "Wf": sum(w[t] for t in nouns[i]),
            "Den": density(parsed.passages[i], {t: w[t] for t in top(w, "0.3")}),
        }


def hirao_bits(parsed):
    rows = list(hirao(parsed))

    def bits(name, i):
        if not 0 <= i < len(rows):
            return [False] * 10
        value = rows[i][name]
        if name in ("Wf", "Den"):
            value = divide(value, max(row[name] for row in rows))
        return [j == min(9, math.floor(10 * value + 1e-9)) for j in range(10)]

    blocks = [
        ("Posd", 0), ("Posp", 0), ("Len", 0), ("Len", -1), ("Len", 1),
        ("Wf", 0), ("Wf", -1), ("Wf", 1), ("Den", 0),
    ]  # fmt: skip
    return [joined(bits(name, i + shift) for name, shift in blocks) for i in range(len(rows))]
