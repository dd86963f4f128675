import pytest

from benchmarks.tagging import held_out, measure, sentences
from sentpick.text.analysers.english import analyse
from sentpick.text.analysers.english_lexicon import lemmatize


def tokens(text):
    return analyse([text], "en", None)[0]


def token(text):
    """The analysis of the word that an asterisk precedes."""
    before, _, after = text.partition("*")
    return tokens(before + after)[len(tokens(before))]


def test_tokens():
    found = tokens("The U.S. can’t pay Ada's $1,200.50 -- well-known... cafe\u0301")
    assert " ".join(t.form for t in found) == (
        "The U.S. ca n’t pay Ada 's $ 1,200.50 -- well - known ... cafe\u0301"
    )
    assert [t.lemma for t in found[2:4]] == ["can", "not"]
    assert tokens("") == []


@pytest.mark.parametrize(
    ("text", "tag", "upos"),
    [
        ("We want *to go.", "TO", "PART"),
        ("We went *to the quay.", "IN", "ADP"),
        ("We know *that it sank.", "IN", "SCONJ"),
        ("A boat *that sank.", "WDT", "PRON"),
        ("We sat in *that boat.", "DT", "DET"),
        ("It will not *work.", "VB", "VERB"),
        ("They *work.", "VBP", "VERB"),
        ("It *works.", "VBZ", "VERB"),
        ("The *leaves fell.", "NNS", "NOUN"),
        ("This *shows it.", "VBZ", "VERB"),
        ("It has *said so.", "VBN", "VERB"),
        ("She *used it.", "VBD", "VERB"),
        ("It *is late.", "VBZ", "AUX"),
        ("We saw *her boat.", "PRP$", "PRON"),
        ("We saw *her.", "PRP", "PRON"),
        ("A *more useful boat.", "RBR", "ADV"),
        ("We gave *up.", "RP", "ADP"),
        ("We met *Zorblat.", "NNP", "PROPN"),
        ("It is *zorblatting.", "VBG", "VERB"),
        ("The *21st boat.", "JJ", "ADJ"),
    ],
)
def test_tags(text, tag, upos):
    assert token(text)[2:4] == (tag, upos)


@pytest.mark.parametrize(
    ("tag", "pairs"),
    [
        ("NNS", "boats:boat ferries:ferry movies:movie boxes:box classes:class shoes:shoe"),
        ("NNS", "women:woman mice:mouse caches:cache batches:batch biases:bias metrics:metric"),
        ("VBZ", "does:do goes:go uses:use passes:pass tries:try has:have is:be"),
        ("VBN", "obtained:obtain ordered:order hoped:hope hopped:hop passed:pass agreed:agree"),
        ("VBN", "parsed:parse tokenized:tokenize prepped:prep added:add taken:take"),
        ("VBG", "being:be doing:do using:use singing:sing changing:change seeing:see"),
        ("JJR", "greater:great larger:large bigger:big happier:happy better:good"),
    ],
)
def test_lemmas(tag, pairs):
    expected = dict(pair.split(":") for pair in pairs.split())
    assert {word: lemmatize(word, tag) for word in expected} == expected


def test_a_title_has_the_terms_of_running_text():
    def terms(text):
        return [t.lemma for t in tokens(text) if t.is_word and not t.is_stop]

    assert terms("Steps Towards Towns With CNNs") == ["step", "town", "cnn"]
    assert terms("The US may tell us in May.") == ["us", "tell", "may"]


@pytest.mark.parametrize(
    ("entity", "texts"),
    [
        ("DATE", ["on *Jan. 5", "in *March", "by *1999", "on *Sundays", "on *3/4/2020"]),
        ("TIME", ["at *9 p.m.", "at *10:30", "at *5 o’clock", "by *noon"]),
        ("MONEY", ["for *£3", "for *2.5 million dollars"]),
        ("PERCENT", ["by *3.5%", "by *1999 per cent"]),
        ("", ["*May we?", "in *Juneau", "all *12 boats", "*Jan left"]),
    ],
)
def test_entities(entity, texts):
    assert [token(text).entity for text in texts] == [entity] * len(texts)


def test_the_benchmark_scores_the_gold_words_of_held_out_files(tmp_path):
    rows = ["1-2 Boats'll _ _ _", "1 Boats Boat NOUN NNS", "2 'll shall AUX VB", "2.1 _ _ _ _"]
    for name in "abcde":
        text = "# text = Boats'll\n" + "\n".join(rows).replace(" ", "\t") + "\n\n"
        (tmp_path / f"{name}.conllu").write_text(text)
    paths = held_out(tmp_path)
    assert [path.stem for path in paths] == ["b", "c", "d"]
    assert list(measure(list(sentences(paths[0]))).values())[:4] == [2, 50, 50, 50]
