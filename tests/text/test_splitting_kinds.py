"""Kinds of text that break splitters. The texts are invented and model-labelled; ¦ marks an end."""

import pytest

from sentpick.text.splitting import split

ENGLISH = {
    "ellipses": [
        "We waited... and waited.¦ The bus never came.",
        "The tide turned...¦ Nobody noticed.",
        "It was… odd.¦ Well…¦ Then it stopped.",
        "The clerk wrote that the rent . . . was late.¦ He was right.",
        "The rent was late. . . .¦ The clerk knew it.",
        "I suppose... I could stay.",
        'The note says "the dam [...] Held well" in pencil.',
        "Wait...what happened?¦ Nothing.",
    ],
    "initials": [
        "The map by J. R. Okoro sold well.¦ A. Lind drew the next.",
        "Mara T. Quill and J.-P. Roux spoke.¦ P.K. Das did not.",
        "Kale has vitamin K.¦ Doctors like it.",
        "We chose plan B.¦ It failed.",
        "So did Tom and I.¦ Nobody else came.",
        "He served under Henry V.¦ The war was long.",
        "It fell in World War II.¦ Masons rebuilt it.",
        "The well held E. coli and S. aureus.¦ It was capped.",
        "The oven reached 200 °C.¦ Bread went in.",
        "She got an A.¦ Her brother did not.",
    ],
    "times and dates": [
        "At 5 a.m. Mrs. Holt lit the stove.¦ She left at 6 p.m.¦ Mr. Holt stayed.",
        "Doors open at 7 p.m. Friday and shut at 9 P.M. sharp.",
        "We dock at 6 a.m.¦ Porters will meet us.",
        "It ran from Jan. 5 to Sept. 30.¦ We sat in the sun.¦ Rain came later.",
        "It was built c. 1450 and burned in 1502.¦ 300 people died.",
        "The town dates from 300 B.C.¦ Its walls are later.",
        "The score was 3.¦ Nobody cheered.",
        "She turned 12.¦ Friends came round.",
    ],
    "names and companies": [
        "Brill Inc. bought Tarn Ltd. in May.¦ It also owns Voss & Co.¦ Shares rose.",
        "Brill Inc. Chairman Al Roy Jr. resigned.¦ He thanked Al Roy Sr.¦ Both left.",
        "It was Leeds vs. York again.¦ Gen. Ames and Sen. Cole watched.",
        "She lives on Elm St.¦ He lives near Mt. Hale.",
        "Turn at Elm St. and stop at 4 Oak Ave.¦ Parking is free.",
        "She has a Ph.D. in botany.¦ He has an M.A.¦ They teach.",
        "He moved to Washington, D.C.¦ His sister followed.",
        "The U.K. Parliament and the U.N. Security Council met.",
        "He lives in the U.S.¦ Mr. Lee does not.",
        "The parts are made in the U.S.¦ Buyers like that.",
        "She left Yahoo! in March.¦ Yahoo! Mail stayed.",
        "Mr. and Mrs. A. Best met Dr. No and Ms. Many.",
        "Bring tape, glue, etc. (but no knives).¦ It weighs 3 lbs. or so.",
        "Brill Corp. (NYSE: BRL) rose.¦ Smith et al. showed why.",
    ],
    "citations": [
        "See Hale v. Orr, 412 U.S. 88, 91 (1973).¦ The court agreed.",
        "It falls under 18 U.S.C. § 1030 and Fed. R. Civ. P. 12(b).¦ We affirm.",
        "See Orr, 55 F. Supp. 2d 10 (S.D.N.Y. 1999).¦ Id. at 12.",
        "See vol. II, ch. 3, sec. 4 and Eq. (2).¦ Fig. S1 agrees.",
        "The rate fell.12¦ Later work agrees.³¦ So do we.[citation needed]¦ Others do not.",
        "The rate fell. [4] [5]¦ Later work agrees. [6]",
        "The gap was small (p < .05).¦ It closed.",
    ],
    "letter case": [
        "the van is late.¦ we rang dr. patel at 9 a.m. today.¦ is it lost?¦ no idea.",
        "i tried it.¦ it broke!¦ ok then.",
        "DR. AMES LEFT THE U.S. ON MONDAY.¦ HE IS BACK NOW!¦ CALL HIM.",
        "Sales were strong.¦ iPhones led.¦ Costs were up.¦ eBay fell.",
        "It takes approx. ten mins. to cool.",
    ],
    "quotes and brackets": [
        '"Is it far?" Ana asked.¦ "No!" he said.¦ "Good."¦ She sat.',
        "“He told me, ‘Stay here.’”¦ We stayed.",
        "'Run!' she cried.¦ 'Why?'¦ He stood still.",
        'The sign read "Stop. Look. Listen." and nothing more.',
        '"We lost.¦ We will be back," he said.',
        'He said, "It is over.¦ Nobody knew why.¦ The hall emptied.',
        'The pipe is 5" wide.¦ The valve is 3" wide.',
        "The mill (it shut in May. Nobody came.) is for sale.",
        "The mill shut.¦ (Nobody came.)¦ It is for sale.",
        "He paid ten (!) pounds (see p. 4).¦ It was worth it.",
        "The mill (now shut is old.¦ It leaks.¦ The barn (new) does not.",
        'Her essay "Why Walk?" won a prize.',
        "What?!¦ Really!!!¦ Yes.",
    ],
    "emoji": [
        "We won! 🎉🎉¦ See you soon. 😀¦ Bye.",
        "Lovely day 😀¦ We went out.",
        "Thanks! :)¦ See you.",
    ],
    "lists": [
        "a. Wash the jars.¦\nb. Boil them.¦\nc. Fill them.",
        "Pack these:¦\n(a) a tent¦\n(b) two poles¦\n(c) pegs",
        "1) Wash the jars¦\n2) Boil them",
        "Do this: 1. Wash the jars.¦ 2. Boil them.¦ 3. Fill them.",
        "1. Wash the jars¦ 2. Boil them¦ 3. Fill them",
        "• Wash the jars¦ • Boil them",
        "You need (1) jars, (2) lids and (3) wax.",
        "- a long item that wraps onto\n  Another line¦\n- a second item¦\nThen we left.",
        "i. First point.¦\nii. Second point.",
        "* one¦\n  * nested¦\n* two",
        "2.1. Methods¦\n\nWe counted nests.",
        "1. a tent¦\n2. two poles",
    ],
    "lines": [
        "Results¦\nYields rose in every one of the plots.¦ Costs fell.",
        "We sowed in May.¦\nWinter Losses¦\nFrost killed a third of the young plants.",
        "Introduction¦\nBees matter.",
        "Results¦\n=======¦\nYields rose.",
        "The parish council met on Tuesday evening with Dr.\nAmes to discuss the bridge.",
        "The story of the flood first appeared in\nThe Courier and was soon copied elsewhere.",
        "The number of hives kept by the club rose to\n42.¦ Nobody had expected that many.",
        "The mayor thanked the visiting engineer\nHelen Marsh for her work on the weir.",
        "The bridge was closed for the whole winter\n- or so they said - and opened in April.",
        "We met\nin the old\nhall.¦ It was\ncold.",
        "Yesterday the committee met\nProfessor Ames, who explained the plan for\nthe weir.",
        "Dear Ms. Holt,¦\n\nThe parcel came.¦\n\nYours,\nAl",
        "From: Ana Roy¦\nSubject: Keys¦\n\nThey are here.",
        "Buy milk¦\nCall the vet¦\nFix the gate",
        "The first page ends in the middle of\n\fa sentence.¦\fThe next begins.",
        "One line.¦\rAnother line.¦\r\rA third.¦\u2028A fourth.",
        "THE POOL IS CLOSED TODAY BECAUSE STAFF\nARE REPLACING THE FILTER.¦ SORRY.",
    ],
    "code": [
        "Open config.yaml and run main.py.¦ Call os.path.join(a, b).¦ It uses .NET too.",
        "Use System.Console or String.Format here.¦ Ping 10.0.0.1.¦ Done.",
        "Test x != y and a?.b first.¦ Edit the .env file.",
        "Visit example.com/a?Q=1 or Example.Com today.",
    ],
    "odd spaces": [
        "Dr.\xa0Ames left.¦\xa0She came back.¦\u2003It rained.",
        "It rained.\u200b¦ We left.¦ \u200bThey stayed.",
        "It rained.\u200b¦We left.",
        "\ufeffIt rained.¦  We left .¦ They stayed .",
        "It ended in 2019.¦The next began.¦Prices rose!¦Nobody minded.",
    ],
}

JAPANESE = {
    "dialogue": [
        "「もう帰るの？」¦\n「うん、また明日」¦\n彼は手を振った。",
        "「行くよ。」¦「待って。」¦二人は走った。",
        "「おはよう」¦「おはようございます」",
        "「はい」「いいえ」で答える。",
        "「待て！」¦彼は叫んだ。",
        "「雨だ。傘がない。」¦彼は困った。",
        "「もう遅い。」\nと母は言った。",
        "先生は「『走れ。止まるな。』と書いた。覚えよ」と言った。¦皆うなずいた。",
        "彼は“もう行く。またね。”と言った。¦雨だった。",
        "映画『海へ行こう！』公開が決まった。",
    ],
    "particles": [
        "本当に来るの？と聞いた。¦来るよ！って答えた。",
        "明日は晴れるか？¦ところで傘はあるか？¦とても心配だ。",
        "「寒い。」って言った。¦「暑い。」などとは言わない。",
        "なぜ今か？が問われている。¦はい、そうです。",
        "雨が降った。¦が、試合は続いた。¦のどが渇いた。",
        "もう帰ろう。と彼は言った。",
        "準備はいいか？¦では始めよう。¦もう少しだ！¦はっきり見える。",
    ],
    "runs": [
        "えっ！？¦本当に！！¦信じられない。",
        "それは……違う。¦そうか……。¦分かった。",
        "そうだね。。。¦また明日。",
        "すごい!¦本当?¦うん。",
        "楽しかった。（笑）¦また行こう！😀¦次は海だ。",
        "もう駄目だ……¦\n彼は座り込んだ。",
    ],
    "names": [
        "モーニング娘。のライブに行った。¦楽しかった。",
        "モーニング娘。はまだ人気だ。¦Yahoo!ニュースで読んだ。",
        "劇団あおぞら。の公演を見た。",
        "J.K.ローリングとMr.Childrenが好きだ。¦資料.pdfを開く。",
    ],
    "periods": [
        "水温を測定した.¦平均は24.6度だった.¦ 結果を図1に示す.",
        "既に報告がある[1]．¦値は10．¦翌年に再測定した．",
        "Ｕ．Ｓ．Ａ．の製品を使った．¦精度は高い．",
        "寺は焼失した。[1]¦翌年に再建された。",
    ],
    "lines": [
        "1. 材料を切る。¦\n2. 鍋で煮る。",
        "１．はじめに¦\n本稿では水路の水温について述べる。",
        "手順は次のとおり。¦\n（１）切る¦\n（２）煮る¦\n①盛る¦\n②出す",
        "今日は晴れです¦\n明日は雨が降るでしょう¦\n週末は寒くなります",
        "朝から雨が降った¦\n傘を忘れた¦\n駅まで走って帰ることにした",
        "遠足のお知らせ¦\n来週の金曜日に海浜公園へ行きます。¦雨なら延期します。",
        "【注意】¦\n池に入らないでください。¦\n※雨天中止",
        "市は来月から、\n開館時間を延ばす。",
        "館長は「改修は来春に終わる。\n展示も一新したい」と話した。¦工事は来月始まる。",
        "会場は公園（旧競馬場です。¦屋台（十軒）も出ます。¦「雨なら中止です。¦以上です。",
        "利用者(通勤者を含む。以下同じ。)は登録する。¦（詳細は別紙。）¦期間は三年だ。",
    ],
}

OTHERS = {
    "de": "Am 3. Oktober kam Dr. Lenz, z. B. mit 20 Kisten.¦ „Gut.“¦ Es war im 19. Jahrhundert.",
    "fr": "M. Roux est là.¦ « Vous venez ? »¦ Il attend !¦ Écoutez-le.",
    "es": "La Sra. Gil llegó.¦ ¿Dónde está?¦ ¡Aquí!¦ Él no vino.",
    "ru": "А. С. Орлов живёт в г. Тверь на ул. Мира.¦ Он врач, т. е. занят.¦ Правда?",
    "zh": "今天下雨。¦他说：“走吧。”¦你去吗？¦我不去！",
    "ko": "비가 온다.¦ 우산이 있니?¦ 알겠어 네.¦ 가자.",
    "hi": "आज बारिश है।¦ डॉ. राय आए॥¦ क्या तुम आओगे?¦ हाँ।",
    "ar": "وصل القطار.¦ هل أنت هنا؟¦ نعم.",
    "el": "Πού είσαι;¦ Είμαι εδώ.¦ Έλα.",
    "th": "วันนี้ฝนตกหนักมากตั้งแต่เช้าจนถึงเย็นในตัวเมือง¦ พรุ่งนี้อากาศจะดีขึ้น",
}


def examples(kinds, language):
    return [
        pytest.param(marked, language, id=f"{language}-{kind}-{number}")
        for kind, texts in kinds.items()
        for number, marked in enumerate(texts)
    ]


@pytest.mark.parametrize(
    ("marked", "language"),
    [
        *examples(ENGLISH, "en"),
        *examples(JAPANESE, "ja"),
        *(pytest.param(text, code, id=code) for code, text in OTHERS.items()),
        *(pytest.param(text, "en", id=f"{code}-as-en") for code, text in OTHERS.items()),
    ],
)
def test_splits_at_the_marks(marked, language):
    sentences = split(marked.replace("¦", ""), language)
    assert [s.text for s in sentences] == [part.strip() for part in marked.split("¦")]
