"""What the rules for unmarked structure work on."""

from collections.abc import Iterable, Sequence

from sentpick.core.document import Block, Role
from sentpick.typography.layout import is_closed
from sentpick.typography.punctuation import QUESTION_MARKS, WIDE_STOPS, final_mark

LEAST_PARAGRAPH = 120


class Segment:
    """A block with those that finish its last sentence, and its role so far.

    It is `closed` if it ends with the end of a sentence.
    """

    __slots__ = ("blocks", "closed", "ends_section", "level", "role", "start", "text")

    def __init__(self, text: str, blocks: list[Block]) -> None:
        self.blocks = blocks
        self.start, _, self.role, _, self.level = blocks[0][:5]
        self.text = text[self.start : blocks[-1].end]
        self.closed = is_closed(self.text)
        self.ends_section = False

    @property
    def is_spoken(self) -> bool:
        return bool(self.blocks[0].speaker) or self.blocks[0].time is not None

    @property
    def is_statement(self) -> bool:
        """Whether it ends as no title does: with a stop that neither asks nor exclaims."""
        return self.closed and final_mark(self.text) not in QUESTION_MARKS

    @property
    def is_running_text(self) -> bool:
        """Whether it reads as sentences, and not as names, addresses or titles."""
        if not (self.closed or len(self.text) > LEAST_PARAGRAPH):
            return False
        opening = self.text[: 3 * LEAST_PARAGRAPH]
        if not opening.isascii() and any(stop in opening for stop in WIDE_STOPS):
            return True
        words = [word.strip('()"“”,.;:') for word in opening.split()]
        common = [w for w in words if w[:1].isalpha() and not w[0].isupper() and "@" not in w]
        # A news lead is full of names, but an address has little beyond "of" and "and".
        has_verbs = sum(len(word) > 3 for word in common) > 2
        return len(common) >= (0.25 if has_verbs else 0.5) * len(words)


def segments_of(text: str, blocks: Sequence[Block]) -> list[Segment]:
    groups: list[list[Block]] = []
    for block in blocks:
        if groups and block.shares == "sentence":
            groups[-1].append(block)
        else:
            groups.append([block])
    return [Segment(text, group) for group in groups]


def set_aside(segments: Iterable[Segment], role: Role) -> None:
    """Give a role to those of the segments that are still taken for body text."""
    for segment in segments:
        if segment.role == "body":
            segment.role = role


def size_of(segments: Iterable[Segment]) -> int:
    return sum(len(segment.text) for segment in segments)
