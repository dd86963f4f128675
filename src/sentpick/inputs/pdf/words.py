"""Words that the layout has broken: by a hyphen at a line's end, or by a drop cap."""

import re
from collections.abc import Iterable
from itertools import pairwise

from sentpick.core.word_tables import word_table

_WORD = re.compile(r"\w+(?:-\w+)*")
_LAST_WORD = re.compile(r"[\w-]*\w(?=-$)")
_INITIAL = re.compile(r"^(\W?[^\W\d])\s*(\w+)")
_PUNCTUATION = ".,;:!?()[]\"'“”‘’«»"
_HYPHENATED_PREFIXES = frozenset(["self", "well", "non", "half", "cross", "quasi"])
# Words that also open or close many longer ones, which the lexicon cannot all hold.
_AFFIXES = frozenset(
    """able age ally ant anti ate auto con counter dis down ess fore ful hood hyper ice ill ing
    inter ion ions ism ist less like man men ment micro multi mis ness out over per pre pro
    ship some sub super ted ter under ward ware wise work""".split()  # noqa: SIM905
)
# The pronouns, particles and numbers that French, Portuguese and Russian join with a hyphen.
_ALWAYS_HYPHENATED = re.compile(
    r"(?:peut|après|demi|dix|vingt|trente|quarante|cinquante|soixante|кое|северо|юго)-\w+"
    r"|\w+-(?:ils?|elles?|mêmes?|là|vous|nous|moi|dessus|dessous|delà|lhes?|либо|нибудь|таки)"
    r"|(?:celui|celles?|ceux)-ci|est-ce|из-(?:за|под)|по-\w+(?:ски|цки|ому|ему)"
    r"|(?:кто|что|где|как|когда|куда|почему|как\w\w|кого|чего|кому)-то"
)
# After these, a hyphen stands for a part that two words share: "pre- and post-war".
_CONJUNCTIONS = frozenset(["and", "or", "und", "oder", "bzw", "og", "och", "eller"])


class Hyphenation:
    """The evidence on whether each hyphen at a line's end belongs to its word."""

    def __init__(self, lines: Iterable[str]) -> None:
        texts = list(lines)
        tokens = set(" ".join(texts).lower().split())
        self._words = {token.strip(_PUNCTUATION) for token in tokens}
        self._is_english = {"the", "of"} <= self._words or {"the", "and"} <= self._words
        halves = [_halves(*pair) for pair in pairwise(texts) if pair[0].endswith("-")]
        joined = [head + tail in self._words for head, tail in filter(None, halves)]
        # Most word processors break a line only at a hyphen that is there already.
        self._never_hyphenates = len(joined) >= 8 and not any(joined)

    def join(self, above: str, below: str) -> tuple[str, str]:
        """The line `above`, which ends in a hyphen, as it is kept, and the space after it."""
        if not (halves := _halves(above, below)):
            return above, "" if above[-2:-1].strip() else " "
        head, tail = halves
        if head + tail in self._words:
            return above[:-1], ""
        if tail in _CONJUNCTIONS and not _is_english_word(head + tail):
            return above, " "
        return (above if self._is_compound(head, tail) else above[:-1]), ""

    def _is_compound(self, head: str, tail: str) -> bool:
        if f"{head}-{tail}" in self._words:
            return True
        is_in_compound = "-" in head + tail
        head, tail = head.rpartition("-")[2], tail.partition("-")[0]
        if self._words & {head + tail, head + tail + "s", (head + tail).removesuffix("s")}:
            return False
        if not self._is_english:
            if 1 in (len(head), len(tail)) or _ALWAYS_HYPHENATED.fullmatch(f"{head}-{tail}"):
                return True
            return all(len(half) > 3 and half in self._words for half in (head, tail)) and (
                is_in_compound or self._never_hyphenates
            )
        if min(len(head), len(tail)) > 3 and _is_english_word(f"{head}-{tail}"):
            return True
        if _is_english_word(head + tail):
            return False
        if head in _HYPHENATED_PREFIXES or self._never_hyphenates:
            return True
        if is_in_compound:
            return _is_english_word(head) or _is_english_word(tail)
        return all(
            len(half) > 2 and half not in _AFFIXES and _is_english_word(half)
            for half in (head, tail)
        )


def _halves(above: str, below: str) -> tuple[str, str] | None:
    """What stands on each side of a hyphen, in lower case, if the two could be one word."""
    head, tail = _LAST_WORD.search(above[-40:].rpartition(" ")[2]), _WORD.match(below)
    if not (head and tail and head[0][-1].isalpha() and tail[0][0].isalpha()):
        return None
    if tail[0][0].isupper() != head[0].isupper() or (head[0].isupper() and not tail[0].isupper()):
        return None
    return head[0].lower(), tail[0].lower()


def _is_english_word(word: str) -> bool:
    return word in word_table("lexicon_en.tsv")


def with_initial_joined(line: str) -> str:
    """A drop cap is the first letter of a word, unless it is a word of its own."""

    def join(match: re.Match[str]) -> str:
        initial, rest = match.groups()
        is_word = initial[-1] in "AI" and _is_english_word(rest.lower())
        is_word = is_word and not _is_english_word((initial[-1] + rest).lower())
        return f"{initial} {rest}" if is_word else initial + rest

    return _INITIAL.sub(join, line)
