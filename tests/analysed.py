"""Documents whose analysis is given directly, so that a test does not depend on a tagger."""

from hypothesis import strategies as st

from sentpick.core.document import Document
from sentpick.core.parsed import Parsed, Passage, Token, has_word

_UNIVERSAL = {"NN": "NOUN", "VB": "VERB", "JJ": "ADJ", "RB": "ADV", "DT": "DET", ".": "PUNCT"}


def token(form, tag="NN", lemma=None, is_stop=False):
    return Token(form, lemma or form.lower(), tag, _UNIVERSAL[tag], has_word(form), is_stop)


def passage(tokens):
    return Passage(" ".join(token.form for token in tokens).replace(" .", "."), tokens)


def document(paragraphs, title=(), references=(), **fields):
    """Each sentence, like the title, is a list of tokens."""
    passages = [list(map(passage, paragraph)) for paragraph in paragraphs]
    texts = [[sentence.text for sentence in paragraph] for paragraph in passages]
    return Parsed(
        Document.from_paragraphs("invented", texts, language="en", **fields),
        "en",
        passage(title),
        [sentence for paragraph in passages for sentence in paragraph],
        [list(map(passage, reference)) for reference in references],
    )


_TOKENS = [
    *map(token, ["ox", "tide", "quay", "gull", "mast", "harbor", "lighthouse", "Tide"]),
    *[token("tides", lemma="tide"), token("tide", "VB"), token("row", "VB"), token("moor", "VB")],
    *[token("calm", "JJ"), token("slowly", "RB"), token("12", "DT"), token(".", ".")],
    *[token("the", "DT", is_stop=True), token("is", "VB", "be", True)] * 3,
]
_sentences = st.lists(st.sampled_from(_TOKENS), max_size=18)
_paragraphs = st.lists(st.lists(_sentences, min_size=1, max_size=4), min_size=1, max_size=3)
documents = st.builds(document, _paragraphs, _sentences, _paragraphs)
