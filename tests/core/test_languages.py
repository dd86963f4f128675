from importlib.util import find_spec

import pytest
import stopwordsiso

from sentpick.core.errors import InputError
from sentpick.core.languages import NAMES, Language, language_code
from sentpick.core.word_tables import DATA


@pytest.mark.parametrize(
    ("given", "code"),
    [
        ("PT", "pt"),
        ("pt-BR", "pt"),
        ("zh_Hant", "zh"),
        ("German", "de"),
        ("jp", "ja"),
        ("fo", "fo"),
    ],
)
def test_the_ways_to_name_a_language(given, code):
    assert language_code(given) == code


@pytest.mark.parametrize("given", ["", "xx", "klingon", "e n", 5])
def test_an_unknown_language_is_refused(given):
    with pytest.raises(InputError, match="unknown language"):
        language_code(given)


def test_every_record_names_things_that_exist():
    assert stopwordsiso.langs() <= set(NAMES)
    for language in map(Language.of, [*NAMES, "xx"]):
        assert (DATA / f"{language.shipped_model}.model").is_file()
        assert find_spec(f"sentpick.text.analysers.{language.analyser}")
        assert find_spec(f"sentpick.features.hirao.{language.cues}")


def test_close_languages_are_alike_and_others_are_not():
    assert Language.of("nb").is_like("no")
    assert not Language.of("ru").is_like("uk")
