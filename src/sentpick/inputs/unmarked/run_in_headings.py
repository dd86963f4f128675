"""Headings that run into their paragraph, as "Income taxes. We account for" does."""

import re
from itertools import pairwise

from sentpick.core.document import Block
from sentpick.core.word_tables import word_table
from sentpick.inputs.unmarked.segment import Segment
from sentpick.typography.patterns import lazy_pattern
from sentpick.typography.stops import sentence_ends

# One such phrase is a figure of speech. This many, in a text with sections, are its style.
LEAST_RUN_IN_HEADINGS = 3
# Of the short openings. A manual has many, and a few of its orders look like nouns.
LEAST_SHARE = 0.3
LEVEL = 6

_PHRASE = lazy_pattern(r"[A-Z][^.!?:;\n]{3,80}+\.(?=\s+[A-Z“\"(])")
_NOUN_PHRASE_TAGS = ("NN", "JJ", "OF", "IN", "CC", "CD", "VBG", "VBN", "TO", "DT")
# The lexicon gives a word one tag, so a verb may pass for a participle or a noun: "Prices
# increased in May", "Servers process requests", "Speed scales with load".
_HIDDEN_VERB = r"NN\w* VBN|NNS NNS?\b|NN\w* NNS (?:IN|TO|NN|JJ)"


def with_run_in_headings(segments: list[Segment], text: str) -> list[Segment]:
    """Cut the heading off each paragraph that opens with a phrase of English that has no verb."""
    if not any(segment.role == "heading" for segment in segments):
        return segments
    phrases = {
        at: phrase[0]
        for at, segment in enumerate(segments)
        if segment.role == "body"
        and "." in segment.text[:82]
        and (phrase := _PHRASE.match(segment.text))
        and phrase[0].count(" ") < 12
        and not segment.is_spoken
        and segment.start + phrase.end() + 40 < segment.blocks[0].end
    }
    if len(phrases) < LEAST_RUN_IN_HEADINGS or " the " not in text:
        return segments
    headings = {at: p for at, p in phrases.items() if _is_heading(p, segments[at].text)}
    if len(headings) < max(LEAST_RUN_IN_HEADINGS, LEAST_SHARE * len(phrases)):
        return segments
    return [
        part
        for at, segment in enumerate(segments)
        for part in (_cut(segment, len(headings[at]), text) if at in headings else [segment])
    ]


def _is_heading(phrase: str, paragraph: str) -> bool:
    if next(sentence_ends(paragraph[:200], "en"), 0) != len(phrase):
        return False
    lexicon = word_table("lexicon_en.tsv")
    first, *others = re.findall(r"[\w’'-]+", phrase)
    tags = [lexicon.get(first.lower(), "NN")]
    tags += ["NNP" if word[0].isupper() else lexicon.get(word, "NN") for word in others]
    tags = ["OF" if word == "of" else tag for word, tag in zip([first, *others], tags, strict=True)]
    if re.search(r"\b(?:years?|months) ended ", phrase):  # an account's period, and no verb
        tags[others.index("ended") + 1] = "JJ"
    if re.search(_HIDDEN_VERB, " ".join(tags)):
        return False
    # An article that follows no preposition follows a verb: "Check the logs."
    articles = [before for before, tag in pairwise(tags) if tag == "DT"]
    inner = tags[1:] if tags[:2] == ["RB", "VBN"] else tags
    return (
        all(tag.startswith(_NOUN_PHRASE_TAGS) for tag in inner)
        and set(articles) <= {"IN", "OF", "TO"}
        and inner[0] not in ("IN", "OF", "CC", "TO", "DT")
        and (tags[-1].startswith(("NN", "VBG", "CD")) or phrase.endswith(", net."))
    )


def _cut(segment: Segment, length: int, text: str) -> list[Segment]:
    first, *others = segment.blocks
    end = first.start + length
    rest = first.end - len(text[end : first.end].lstrip())
    heading = Block(first.start, end, "heading", "", LEVEL, first.page, shares=first.shares)
    body = Segment(text, [first._replace(start=rest, shares=""), *others])
    body.ends_section = segment.ends_section
    return [Segment(text, [heading]), body]
