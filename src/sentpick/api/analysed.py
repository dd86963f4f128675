"""A document made ready for one model to rank."""

from collections.abc import Iterable, Sequence

import numpy as np

from sentpick.api.length import Length
from sentpick.api.summary import ChosenSentence, Extract
from sentpick.core.document import Document
from sentpick.core.examples import Request
from sentpick.core.parsed import has_word
from sentpick.core.selection import Budget, Ranking
from sentpick.features import extract_tables
from sentpick.models.model import Model
from sentpick.text.parsing import Analysis, parse


class Analysed:
    """`keys` are equal for repeats. `candidates` are the prose sentences, each just once."""

    def __init__(self, document: Document, model: Model, length: Length) -> None:
        self.ranker, self.length = model.ranker, length
        analysis = Analysis(model.recipe.analyser, model.recipe.stanza_models)
        self.parsed = parse(document, analysis, tagged=self.ranker.tagged)
        self.tables = extract_tables(self.parsed, ["outline", *self.ranker.tables])
        self.costs = length.costs(self.parsed.sentences, self.tables["outline"]["words"])
        self.keys = [passage.text.casefold().replace(" ", "") for passage in self.parsed.passages]
        self.n_sentences = len(self.keys) - self.keys.count("")
        self.candidates = self._distinct(np.flatnonzero(self.parsed.candidates).tolist())

    def rank(self, limit: int) -> Ranking:
        budget = Budget(np.array(self.candidates), self.costs, limit, self.length.unit)
        return self.ranker.rank(Request(self.tables, budget))

    def reserves(self) -> list[int]:
        """What may stand in for prose: headings, and to make up a count, anything else."""
        others = self._distinct([*self.candidates, *range(len(self.keys))])[len(self.candidates) :]
        headings = [index for index in others if has_word(self.keys[index])]
        if self.length.unit != "sentences":
            return headings
        return list(dict.fromkeys([*headings, *others]))

    def extract(self, ranking: Ranking, reasons: dict[int, Sequence[str]]) -> Extract:
        """`reasons` has an entry for each chosen sentence."""
        choices = {
            index: ChosenSentence(self._line(index), reasons[index]) for index in sorted(reasons)
        }
        return Extract(self.parsed.document, ranking.scores.tolist(), choices)

    def _distinct(self, indexes: Iterable[int]) -> list[int]:
        firsts: dict[str, int] = {}
        for index in indexes:
            firsts.setdefault(self.keys[index], index)
        firsts.pop("", None)
        return list(firsts.values())

    def _line(self, index: int) -> str:
        text = self.parsed.sentences[index].text
        return self.parsed.passages[index].text if len(text.splitlines()) > 1 else text
