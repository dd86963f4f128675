"""Deals training examples into batches, so that a corpus of any size can be streamed."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple
from zlib import crc32

import numpy as np

from sentpick.core.arrays import Array
from sentpick.core.examples import Example
from sentpick.features.units.structure import Structure
from sentpick.learners.coverage.targets import Targets
from sentpick.learners.coverage.texts import TextBatch, batches_of

N_FOLDS = 4
#: Users' texts often lack a title, paragraphs or sections, or are in a language that the lexicon
#: does not know. These shares of the training documents are made so too.
_WITHOUT_TITLE, _WITHOUT_PARAGRAPHS, _WITHOUT_SECTIONS = 0.3, 0.3, 0.15
_WITHOUT_LEXICON, _WITHOUT_LEXICON_IF_GENERAL = 0.08, 0.25
_MAX_KEPT_WORDS = 600_000  # a larger corpus is counted anew in each pass, to save memory


class TrainingBatch(NamedTuple):
    """Examples of one inner fold. Those that share a text share a fold, and a `weight` of 1."""

    examples: Sequence[Example]
    weights: Array
    fold: int
    uses_lexicon: bool
    kept: Targets | None = None

    @property
    def targets(self) -> Targets:
        texts = (example.tables["units"] for example in self.examples)
        return self.kept or Targets(self.examples, TextBatch(list(texts)))


def n_words(example: Example) -> int:
    return len(example.tables["units"]["codes"])


def deal(
    examples: Sequence[Example], general: bool, generator: np.random.Generator
) -> list[TrainingBatch]:
    """Batches in random order."""
    digests = [crc32(example.tables["units"]["codes"].tobytes()) for example in examples]
    copies = Counter(digests)
    fold_of = dict(zip(copies, generator.permutation(len(copies)) % N_FOLDS, strict=True))
    unknown_share = _WITHOUT_LEXICON_IF_GENERAL if general else _WITHOUT_LEXICON
    hands: dict[tuple[int, bool], list[int]] = {}
    for index in generator.permutation(len(examples)).tolist():
        uses_lexicon = generator.random() > unknown_share
        hands.setdefault((int(fold_of[digests[index]]), uses_lexicon), []).append(index)

    def batches() -> Iterator[TrainingBatch]:
        for (fold, uses_lexicon), hand in hands.items():
            for indexes in batches_of(hand, lambda index: n_words(examples[index])):
                own = [_degraded(examples[index], generator) for index in indexes]
                weights = np.array([1 / copies[digests[index]] for index in indexes])
                yield TrainingBatch(own, weights, fold, uses_lexicon)

    dealt = list(batches())
    if sum(map(n_words, examples)) <= _MAX_KEPT_WORDS:
        dealt = [batch._replace(kept=batch.targets) for batch in dealt]
    return [dealt[index] for index in generator.permutation(len(dealt))]


def _degraded(example: Example, generator: np.random.Generator) -> Example:
    table = dict(example.tables["units"])
    if generator.random() < _WITHOUT_TITLE:
        table["title"] = table["title"][:0]
    if generator.random() < _WITHOUT_PARAGRAPHS:
        table["paragraphs"] = np.zeros_like(table["paragraphs"])
    if generator.random() < _WITHOUT_SECTIONS:
        table["structure"] = table["structure"] & Structure.HEADING.value
    return replace(example, tables={**example.tables, "units": table})
