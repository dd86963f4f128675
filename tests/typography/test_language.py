import subprocess
import sys
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sentpick.core.languages import NAMES
from sentpick.typography.language import detect, identify
from tests.languages import NOTICES


@pytest.mark.parametrize("language", NOTICES)
def test_a_notice_in_each_language(language):
    text = NOTICES[language]
    assert detect(text) == detect(text.upper()) == language
    assert detect(unicodedata.normalize("NFD", text)) == language
    assert identify(f"{text}\n" * 50) == (language, True)


@pytest.mark.parametrize("language", NOTICES)
def test_most_of_a_mixed_text_decides(language):
    own, english = f"{NOTICES[language]} ", f"{NOTICES['en']} "
    assert detect(english * 4 + own * 40) == language
    assert detect(own * 4 + english * 40) == "en"
    assert detect(f"{own}https://example.org/the/path/to/the/page?id=1 " * 5) == language


@pytest.mark.parametrize(
    "text",
    [
        "",
        "12 34 56",
        "No.",
        "Die hard.",
        "Los Angeles, San Diego, El Paso",
        "Café au lait, s'il vous plaît!",
        "x = f(y); z = g(x)",
        "She said ありがとうございます and left the shop.",
        "Meeting in 北京 today",
    ],
)
def test_a_short_text_in_latin_letters_stays_english(text):
    assert identify(text) == ("en", False)


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("はい。", "ja"),
        ("ｺﾋﾟｰ機が故障", "ja"),
        ("東京都議会議員選挙の投票率", "ja"),
        ("経済産業省、新制度発表。対象企業拡大。", "ja"),
        ("Visual Studio CodeでGitHub Actionsを使う。", "ja"),
        ("今天下雨，我们不去公园。", "zh"),
        ("舊木橋在三月關閉了。孩子們現在走另一條路去學校。", "zh"),
        ("这家店叫做“の”，卖的东西很多，价格也很便宜，大家都喜欢去。", "zh"),
        ("我们都喜欢这部动画片《となりのトトロ》，它讲述了两个小女孩的故事。", "zh"),
        ("오늘은 비가 옵니다.", "ko"),
        ("An English abstract comes first. " * 20 + "本文は日本語で書かれている。" * 2000, "ja"),
        ("題名だけが日本語です。" + "The rest is in English. " * 2000, "en"),
    ],
    ids=lambda value: value[:12],
)
def test_east_asian_scripts(text, language):
    assert detect(text) == language


@given(st.text(st.characters() | st.sampled_from("\0\n 港のก\ud800")))
def test_any_text_gets_a_known_code(text):
    assert detect(text) in NAMES


def test_english_prose_loads_no_detector():
    code = "import sys; from sentpick.typography.language import detect; detect(sys.argv[1]); "
    command = [sys.executable, "-c", code + "sys.exit('fasttext' in sys.modules)", NOTICES["en"]]
    subprocess.run(command, check=True)
