"""Which punctuation marks end a sentence, judged by the words on either side."""

import re
from collections.abc import Iterator

from sentpick.core.languages import Language
from sentpick.typography import cue_words as cues
from sentpick.typography.language import is_cjk
from sentpick.typography.patterns import lazy_pattern
from sentpick.typography.punctuation import CLOSERS, EMOJI, FOOTNOTE, INVISIBLE, STOPS, WIDE_STOPS

_OPENING_MARKS = "\"'“‘„«»‹([{¿¡*_—–-" + INVISIBLE
# Every look around a stop is this short, which keeps the time linear.
_REACH = 40
_PARTICLE_INITIALS = "っをのはがにへやでかと"

# Before a capital: a period after letters, or one that no abbreviation or list's number has.
_PLAIN_PERIOD = (
    r"(?<=[a-z]{3}\.)(?P<spaced>(?=\s[A-Z]))"
    r"|(?:(?<=[\w.][)\]%]\.)|(?<=\d{4}\.))(?P<sure>(?= [A-Z]))"
    r"""|(?<=[a-z]{2}\.)(?P<quoted>"?(?= "?[A-Z]))"""
)
_MARK = lazy_pattern(
    rf"[{STOPS}](?:{_PLAIN_PERIOD}|(?<=[たるすだいうん]。)(?P<wide>(?=\w)(?![{_PARTICLE_INITIALS}]))|)"
)
_ASCII_MARK = lazy_pattern(rf"[.!?](?:{_PLAIN_PERIOD}|)")
# A search for one character is several times as fast.
_PERIOD = lazy_pattern(rf"\.(?:{_PLAIN_PERIOD}|)")
_STOP = lazy_pattern(
    rf"""(?P<marks>[{STOPS}](?:[{STOPS}]|[ \xa0]\.(?!\w))*+)
    (?P<closers>(?:[{re.escape(CLOSERS.replace("“", "").replace("«", ""))}]
        |[“«](?!\w)|[ \xa0\u202f][»”](?!\w))*+)
    (?:{FOOTNOTE}|[¹²³⁰⁴-⁹†‡{INVISIBLE}]|[（(][笑泣汗涙][）)]
        |(?<=[a-z]{{3}}\.)\d{{1,2}}(?:[,–]\d{{1,2}}){{0,4}}(?=\ [A-Z][a-z])
        |\ ?(?:[{EMOJI}\ufe0f]|{FOOTNOTE}(?!\ [a-z])|[:;]-?[()DP](?!\w)))*+
    (?P<gap>\s*+)""",
    re.VERBOSE,
)
_WORD = lazy_pattern(r"[^\W_]+")
_NUMBER = lazy_pattern(r"[(\[$€£§#]?(?:\d|[IVX]+\b(?![ '’][a-z])|[A-Z][.-]?\d)")
_ENUMERATOR = lazy_pattern(r"[-•*⁃(]? ?(?:\d{1,3}(?:[.．]\d{1,2})*|[A-Za-z]|[ivx]{2,4}|[IVX]{2,4})")
_DOTTED = lazy_pattern(r"(?:[^\W\d_]{1,2}\.-?)+[^\W\d_]{1,2}")
_PLURAL_SUBJECT = lazy_pattern(r"[A-Z][a-z]{2,}(?:s|ly|ing),? [a-z]")
_SPEAKER = lazy_pattern(
    r"(?:[A-Z]\w*\.?\s){1,3}(\w+)(?:[.,;:]|\s(?:\w+ly|\w+ing|again|with|as|from|in|to|at)\b)"
)
_GLUED_WORD = lazy_pattern(r"(?:[A-ZА-Я][a-zа-я]+|[AI])(?:['’][a-z]+)?,?\s")
_QUOTING_PARTICLE = lazy_pattern(
    r"って|っと|など|なんて|と(?!ころ|ても|にかく|もかく|もあれ|もに|りあえず|りわけ|なり|きに|きど"
    r"|うとう|っ[てさく]|んでも|くに|はいえ|はいうも|は言え|いうのも|いうわけ|いうことで)"
)
_CASE_PARTICLE = lazy_pattern(r"を|(?:[のはがにへや]|で|から|とは?)(?![ぁ-ゖ、，,\s]|$)")
_NAMES_WITH_STOPS = ("ング娘。", "リー娘。", "君の名は。", "極み乙女。", "Yahoo!", "Jeopardy!")


def sentence_ends(text: str, language: str) -> Iterator[int]:
    """The offsets inside one block at which punctuation ends a sentence, in order."""
    start = following = 0
    marks = _MARK if not text.isascii() else _ASCII_MARK if "?" in text or "!" in text else _PERIOD
    for mark in marks.finditer(text, 0, len(text) - 1):
        at, kind = mark.start(), mark.lastgroup
        if at < following:
            continue
        # Most stops are plain, and these tests spare them the rules.
        if kind == "spaced":
            word = text[at - _REACH if at > _REACH else 0 : at].rpartition(" ")[2]
            if word.isalpha() and word.lower() not in cues.ABBREVIATIONS:
                yield at + 1
                start = at + 2
                continue
        elif kind == "sure" and at > start:
            yield at + 1
            start = at + 2
            continue
        elif kind == "quoted":
            word = text[max(at - _REACH, start) : at].rpartition(" ")[2]
            if word.isalpha() and word.lower() not in cues.ABBREVIATIONS and word.strip("ivx"):
                yield mark.end()
                start = mark.end() + 1
                continue
        elif kind == "wide" and at > start:
            start = at + 1
            yield start
            continue
        stop = _STOP.match(text, at)
        assert stop
        following = stop.end()
        if following < len(text) and _ends_sentence(text, start, stop, language):
            yield stop.start("gap")
            start = following


def continues_quotation(text: str, at: int = 0) -> bool:
    """Whether Japanese text goes on with a particle that takes the words before it."""
    return bool(_QUOTING_PARTICLE.match(text, at) or _CASE_PARTICLE.match(text, at))


def may_be_abbreviation(word: str) -> bool:
    """`word` comes without its last period."""
    return (
        word.lower() in cues.ABBREVIATIONS
        or (len(word) == 1 and word.upper() != word.lower())
        or ("." in word and bool(_DOTTED.fullmatch(word)))
    )


def first_word(text: str) -> str:
    word = _WORD.match(text[:_REACH].lstrip(_OPENING_MARKS + " "))
    return word[0] if word else ""


def _ends_sentence(text: str, start: int, stop: re.Match[str], language: str) -> bool:
    at, following = stop.span()
    marks, closers, gap = stop.groups()
    before = text[at - _REACH if at - _REACH > start else start : at]
    after = text[following : following + _REACH]
    if not before.strip() or after[0] in ",;:、，､":
        return False
    if marks[-1] in WIDE_STOPS or is_cjk(before[-1]) or is_cjk(after[0]):
        return _ends_japanese(before, marks, closers, gap, after)
    if not marks.strip(".… \xa0"):
        if marks != ".":
            return bool(gap) and _ends_at_ellipsis(before, marks, closers, after)
    elif marks[-1] not in ".!?":
        return True
    if not gap:
        return (stop.end("closers") < following and after[0].isupper()) or _lacks_space(
            before, after
        )
    lower_case_text = text[start].islower()
    if marks == ".":
        return _ends_at_period(before, bool(closers), after, lower_case_text, language)
    return _ends_at_question(before + marks, closers, after, lower_case_text)


def _ends_japanese(before: str, marks: str, closers: str, gap: str, after: str) -> bool:
    if marks[-1] == "…" or marks.endswith(("..", "．．")):
        return gap == "\u3000"
    if marks in ".．" and not closers:
        return _ends_at_japanese_period(before, marks, gap, after)
    if (before + marks).endswith(_NAMES_WITH_STOPS) and not closers:
        return bool(gap) or not (marks == "!" or after[0] in _PARTICLE_INITIALS + "も（(")
    if closers or marks[-1] not in "。｡":
        in_address = marks == "?" and not gap and after[0].isascii() and "=" in after
        return not (in_address or continues_quotation(after))
    return bool(gap) or not (after.startswith("って") or _CASE_PARTICLE.match(after))


def _ends_at_japanese_period(before: str, mark: str, gap: str, after: str) -> bool:
    last, following = before[-1], after[0]
    if is_cjk(last) or not last.isalnum():
        is_file_suffix = mark == "." and not gap and following.isascii() and following.isalpha()
        return not is_file_suffix or ("ぁ" <= last <= "ゖ" and following.isupper())
    if last.isdigit():
        label = re.split("[\\s:：、，]", before)[-1]
        return not (following.isdigit() and not gap) and not _ENUMERATOR.fullmatch(label)
    if not gap and following.isalnum() and not is_cjk(following):
        return False
    letters = "".join(" " if is_cjk(char) else char for char in before).replace("．", ".")
    word = letters.split()[-1].lstrip(_OPENING_MARKS + "（「")
    return not (may_be_abbreviation(word) or continues_quotation(after))


def _ends_at_ellipsis(before: str, marks: str, closers: str, after: str) -> bool:
    word = first_word(after)
    if before[-1] in "[(" or not word[:1].isupper():
        return False
    # "I" has a capital anywhere, and three spaced dots mark an omission.
    return bool(closers) or marks.count(".") > 3 or (word != "I" and " " not in marks)


def _lacks_space(before: str, after: str) -> bool:
    """Whether a stop with no space after it is a typing slip, rather than code or an address."""
    if not _GLUED_WORD.match(after):
        return False
    word = before.rsplit(None, 1)[-1]
    if not word.isalnum() or may_be_abbreviation(word):
        return False
    return first_word(after).lower() in cues.OPENERS or (len(word) > 4 and word.islower())


def _ends_at_question(before: str, closers: str, after: str, lower_case_text: bool) -> bool:
    if before[-2] in "([" or (before.endswith(_NAMES_WITH_STOPS) and not opens_sentence(after)):
        return False
    if first_word(after)[:1].islower():
        return lower_case_text and not closers
    speaker = closers and _SPEAKER.match(after)
    return not (speaker and speaker[1] in cues.SPEECH_VERBS)


def _ends_at_period(
    before: str, closed: bool, after: str, lower_case_text: bool, language: str
) -> bool:
    words = before.split()
    word = words[-1].rpartition("—")[2].lstrip(_OPENING_MARKS)
    previous = words[-2].lower() if len(words) > 1 else ""
    following = first_word(after)
    if not closed and _ENUMERATOR.fullmatch(word) and previous[-1:] in ":;•⁃-":
        # This is a list's marker, unless it is too high for one: "Total: 85."
        return word.isdecimal() and int(word) > 20 and previous.endswith(":")
    if may_be_abbreviation(word) and not (closed and following[:1].isupper()):
        return _ends_at_abbreviation(words, word, after, lower_case_text)
    if word.isdecimal() and len(word) < 3 and not opens_sentence(after):
        return not (
            Language.of(language).dotted_ordinals
            or previous in cues.BEFORE_ORDINALS
            or following.lower() in cues.AFTER_ORDINALS
            or (following.islower() and not lower_case_text)
        )
    if following.islower() and not lower_case_text and not _is_list_marker(after):
        # A short word may be an abbreviation that is not listed.
        return not closed and len(word) > 4 and not word.istitle()
    return not (closed and following.islower())


def _ends_at_abbreviation(words: list[str], word: str, after: str, lower_case_text: bool) -> bool:
    key, following = word.lower(), first_word(after)
    previous = words[-2] if len(words) > 1 else ""
    if (key in cues.LEADING and word != "V") or word == "Ms":
        return False
    if word in ("Dr", "St") and not previous[:1].isupper() and not previous[:1].isdigit():
        return False  # Only a street's name ends with one of these.
    if _NUMBER.match(after) or after[0] in "([&":
        return after[0] == "(" and opens_sentence(after)
    if following.islower():
        return lower_case_text and key in ("no", "etc") and following in cues.OPENERS
    if opens_sentence(after):
        # "At 5 a.m. I left" has no sentence before the period.
        is_opening_phrase = len(words) < 4 and words[0].lower() in cues.DANGLING - {"the"}
        return not (key in ("a.m", "p.m") and is_opening_phrase)
    if len(word) == 1:
        if previous in ("and", "than"):
            return word == "I"
        is_label = previous.lower() in cues.LABELLED or (word.islower() and key not in cues.TITLES)
        return is_label and len(following) > 1
    if key in cues.TITLES:
        return word.islower() and not lower_case_text and key not in ("ed", "eds", "dr", "prof")
    if following.lower() in cues.CONTINUATIONS:
        return False
    if key in cues.TRAILING:
        return len(words) > 3 or (len(words) > 1 and words[0].lower() not in cues.DANGLING)
    if key in cues.BEFORE_NUMBERS:
        return len(following) != 1
    if following in ("Mr", "Mrs", "Ms", "Dr"):
        return True
    return len(words) > 3 and bool(_PLURAL_SUBJECT.match(after))


def opens_sentence(after: str) -> bool:
    word = first_word(after)
    is_initial = len(word) == 1 and after[1:2] == "."
    # In capitals, "ON" is more likely to go on than to open.
    goes_on = word.isupper() and word.lower() in cues.DANGLING and word not in ("A", "THE")
    return word[:1].isupper() and word.lower() in cues.OPENERS and not (is_initial or goes_on)


def _is_list_marker(after: str) -> bool:
    marker = _ENUMERATOR.match(after)
    return bool(marker and after.startswith((") ", ". "), marker.end()))
