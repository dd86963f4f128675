import pytest

from sentpick.typography.language import detect


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("", "en"),
        ("はい。", "ja"),
        ("ｺﾋﾟｰ機が故障", "ja"),
        ("東京都議会議員選挙の投票率", "ja"),
        ("Visual Studio CodeでGitHub Actionsを使う。", "ja"),
        ("今天下雨，我们不去公园。", "zh"),
        ("这家店叫做“の”，卖的东西很多，价格也很便宜，大家都喜欢去。", "zh"),
        ("오늘은 비가 옵니다.", "ko"),
        ("She said ありがとうございます and left the shop.", "en"),
        ("An English abstract comes first. " * 20 + "本文は日本語で書かれている。" * 2000, "ja"),
        ("題名だけが日本語です。" + "The rest is in English. " * 2000, "en"),
    ],
    ids=lambda value: value[:12],
)
def test_detect(text, language):
    assert detect(text) == language
