"""One record a language: all that the other stages need to know of it."""

import re
from functools import cache
from typing import Any, Literal, NamedTuple

from sentpick.core.errors import InputError

#: The language of a text that is too short to tell, and of a model that names none.
DEFAULT_LANGUAGE = "en"


class Language(NamedTuple):
    """How a language is analysed, counted and scored. The defaults serve any with spaces."""

    code: str
    #: In English and in lower case, or the code if the language is not listed here.
    name: str
    #: The code that finds its Snowball stemmer, and its stop words in Stopwords ISO.
    word_lists: str
    #: A module of `text.analysers`. English and Japanese have their own stop words.
    analyser: Literal["english", "japanese", "snowball"] = "snowball"
    #: What a budget counts: what lies between spaces, ICU's words, or the analyser's lemmas.
    words: Literal["spaces", "dictionary", "lemmas"] = "spaces"
    #: What ROUGE compares: ROUGE-1.5.5's tokens, the budget's words, or the analyser's stems.
    rouge_tokens: Literal["porter", "words", "stems"] = "stems"
    #: The name, without its suffix, of the model in `data/` that summarizes it by default.
    shipped_model: str = "en"
    #: The module of `features.hirao` that has its cue words and its table of nouns.
    cues: Literal["english", "japanese"] = "english"
    #: Whether an ordinal is written as a number and a period.
    dotted_ordinals: bool = False
    #: Whether I is the capital of ı, and İ of i.
    dotless_i: bool = False
    #: A pattern for the endings that are removed from its words, where Snowball has no stemmer.
    endings: str = ""

    @staticmethod
    @cache
    def of(code: str) -> "Language":
        special: dict[str, Any] = {}
        for codes, fields in _SPECIAL.items():
            if code in codes.split():
                special |= fields
        return Language(code, NAMES.get(code, code), code)._replace(**special)

    @property
    def is_spaced(self) -> bool:
        """Whether spaces part its words. If not, a line may be wrapped inside a word."""
        return self.words == "spaces"

    @property
    def is_english(self) -> bool:
        """English has Penn tags and a choice of taggers, and its words can be had without one."""
        return self.analyser == "english"

    def is_like(self, code: str) -> bool:
        """Whether `code` is this language, or one so close that detection confuses the two."""
        return code == self.code or any({code, self.code} <= group for group in _CLOSE)


# Korean joins particles, and the forms of "do" and "be", to a noun. Most of them also end some
# nouns of two syllables, so those must leave two.
_KOREAN_ENDINGS = (
    "(?<=.)(?:[을를은는에]|에서|에게|으로|부터|까지|처럼|입니다)"
    "|(?<=..)(?:[이가의와과도로만들]|보다|이다|이며|였다|이었다|[하되][다고며여어게기지는]|[한할된될]"
    "|[한된했됐]다|[하되][였었]다|[합됩]니다|[했됐]습니다)"
)
_SPECIAL: dict[str, dict[str, Any]] = {
    "en": {"analyser": "english", "rouge_tokens": "porter"},
    "ja": {
        "analyser": "japanese",
        "words": "lemmas",
        "rouge_tokens": "words",
        "shipped_model": "ja",
        "cues": "japanese",
    },
    "zh yue th lo km my bo dz": {"words": "dictionary"},
    "yue": {"word_lists": "zh"},
    "nb nn": {"word_lists": "no"},
    "de da no nb nn fi et cs sk pl hu hr sl sr tr is lv": {"dotted_ordinals": True},
    "tr az": {"dotless_i": True},
    "ko": {"endings": _KOREAN_ENDINGS},
}
_CLOSE = [{"no", "nb", "nn", "da"}, {"bs", "hr", "sr"}, {"id", "ms"}, {"zh", "yue"}]

_LISTED = """
    af afrikaans am amharic ar arabic as assamese az azerbaijani ba bashkir be belarusian
    bg bulgarian bn bengali bo tibetan br breton bs bosnian ca catalan ceb cebuano ckb sorani
    cs czech cy welsh da danish de german dv dhivehi dz dzongkha el greek en english eo esperanto
    es spanish et estonian eu basque fa persian fi finnish fr french fy frisian ga irish gd gaelic
    gl galician gu gujarati ha hausa he hebrew hi hindi hr croatian hu hungarian hy armenian
    id indonesian is icelandic it italian ja japanese jv javanese ka georgian kk kazakh km khmer
    kn kannada ko korean ku kurdish ky kyrgyz la latin lb luxembourgish lo lao lt lithuanian
    lv latvian mg malagasy mk macedonian ml malayalam mn mongolian mr marathi ms malay mt maltese
    my burmese nb bokmål ne nepali nl dutch nn nynorsk no norwegian or odia pa punjabi pl polish
    ps pashto pt portuguese ro romanian ru russian sa sanskrit sd sindhi si sinhala sk slovak
    sl slovenian so somali sq albanian sr serbian st sesotho sv swedish sw swahili ta tamil
    te telugu tg tajik th thai tk turkmen tl tagalog tr turkish tt tatar ug uyghur uk ukrainian
    ur urdu uz uzbek vi vietnamese yi yiddish yo yoruba yue cantonese zh chinese zu zulu
""".split()  # noqa: SIM905
NAMES = dict(zip(_LISTED[::2], _LISTED[1::2], strict=True))
_CODES = {name: code for code, name in NAMES.items()} | {
    "eng": "en", "jpn": "ja", "jp": "ja", "zho": "zh", "chi": "zh", "cmn": "zh", "cn": "zh",
    "deu": "de", "ger": "de", "fra": "fr", "fre": "fr", "spa": "es", "por": "pt", "ita": "it",
    "nld": "nl", "rus": "ru", "ara": "ar", "hin": "hi", "kor": "ko", "tha": "th", "vie": "vi",
    "nor": "no", "nob": "nb", "nno": "nn", "iw": "he",
}  # fmt: skip


def plain_code(given: str) -> str:
    """`pt` for `PT`, `pt-BR` or `Portuguese`. Whether it names a language is not checked."""
    code = re.split("[-_]", given.strip().lower())[0]
    return _CODES.get(code, code)


@cache
def language_code(given: str) -> str:
    """The plain code of the language that a user names, which must be one that exists."""
    code = plain_code(given) if isinstance(given, str) else ""
    if code not in NAMES:
        from locale import locale_alias

        if not any(name.startswith(f"{code}_") for name in locale_alias.values()):
            raise InputError(f"unknown language {given!r}; give a code such as en, ja, de or pt-BR")
    return code
