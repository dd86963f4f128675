"""Small invented corpora, as a user's records and in the layouts of the papers' corpora.

Each document has a subject. Its key sentences name the subject, give a figure and tend to come
early, and its summaries and labels are made from them, so a learner has something to find.
"""

import hashlib
import random
from pathlib import Path

GENRES = ("news", "science", "opinion", "travel")
TSC_SECTIONS = dict(zip(GENRES, ("総合", "社会", "社説", "解説"), strict=True))
RATES = (10, 30, 50)

PHRASES = {
    "en": {
        "place": "Alder Brackwater Corran Dunmere Elsby Farrow Glenholt Harwick Islay Kelmouth",
        "subject": "bridge harbour library railway orchard reservoir museum clinic tunnel market",
        "body": "council ministry committee university cooperative trust",
        "verb": "approved funded rebuilt expanded inspected reopened",
        "unit": "workers visitors households tonnes lorries students",
        "person": "neighbour cyclist baker painter child shopkeeper driver tourist gardener",
        "thing": "umbrella kettle ladder postcard bicycle lantern basket scarf notebook fence",
        "quality": "quiet damp faded crooked pleasant dusty narrow heavy",
        "act": "noticed carried mentioned borrowed painted forgot",
        "time": "morning evening weekend winter afternoon spring",
    },
    "ja": {
        "place": "青葉 若松 白浜 高砂 緑川 朝日 桜井 松原 大沢 北野",
        "subject": "図書館 鉄道 港 病院 市場 博物館 貯水池 空港 工場 学校",
        "body": "議会 政府 委員会 大学 組合 財団",
        "verb": "承認 再建 拡張 調査 公開 支援",
        "unit": "人 世帯 件 台 社 団体",
        "person": "隣人 画家 子供 店主 運転手 旅行者 庭師 学生 漁師",
        "thing": "傘 やかん はしご 葉書 自転車 提灯 かご 帽子 手帳 時計",
        "quality": "古い 小さな 重い 静かな 白い 細い 珍しい 丸い",
        "act": "見つけた 運んだ 借りた 忘れた 眺めた 直した",
        "time": "朝 夕方 週末 冬 午後 春",
    },
}
TEMPLATES = {
    "en": {
        "title": "{place} {subject} {verb} by the {body}",
        "key": (
            "The {body} {verb} the {place} {subject} for {number} {unit}.",
            "In total, the {subject} at {place} will serve {number} {unit}, the {body} said.",
            "A report on the {place} {subject} counted {number} {unit} after it was {verb}.",
        ),
        "filler": (
            "One {person} {act} the {quality} {thing} that {time}.",
            "But the {thing} looked {quality} to the {person} all {time}.",
            'The {person} said, "I {act} my {quality} {thing} last {time}."',
            "Perhaps every {person} has {act} some {quality} {thing}.",
        ),
        "aside": "It matters to each {person}.",
    },
    "ja": {
        "title": "{place}の{subject}を{body}が{verb}",
        "key": (
            "{body}は{number}{unit}のために{place}の{subject}を{verb}した。",
            "{place}の{subject}は合計{number}{unit}が利用すると{body}は発表した。",
            "{verb}された{place}の{subject}について、報告書は{number}{unit}と数えている。",
        ),
        "filler": (
            "ある{person}が{time}に{quality}{thing}を{act}。",
            "しかし{time}の{person}には{quality}{thing}に見えた。",
            "{person}は「{time}に{quality}{thing}を{act}」と話す。",
            "どの{person}も{quality}{thing}を{act}だろう。",
        ),
        "aside": "{person}にも関わる。",
    },
}


def records(n, language="en", seed=0):
    """`n` documents of a user's corpus, with two summaries and the label sets 10, 30 and 50."""
    return [_record(number, language, seed) for number in range(n)]


def _record(number, language, seed):
    rng = random.Random(f"{language} {seed} {number}")
    phrases = {slot: words.split() for slot, words in PHRASES[language].items()}
    templates = TEMPLATES[language]
    topic = {slot: rng.choice(phrases[slot]) for slot in ("place", "subject")}

    def fill(template):
        words = {slot: rng.choice(choices) for slot, choices in phrases.items()}
        return template.format(**words | topic, number=rng.randint(12, 980))

    n_sentences = rng.randint(12, 20)
    by_importance = sorted(range(n_sentences), key=lambda index: index + rng.uniform(0, 30))
    sizes = {rate: (rate * n_sentences + 50) // 100 for rate in RATES}
    sentences = []
    while (index := len(sentences)) < n_sentences:
        kind = "key" if index in by_importance[: sizes[30]] else "filler"
        if (sentence := fill(rng.choice(templates[kind]))) not in sentences:
            sentences.append(sentence)
    space = "" if language == "ja" else " "
    return {
        "id": f"{language}{number:03}",
        "title": fill(templates["title"]),
        "genre": GENRES[number % len(GENRES)],
        "sentences": sentences,
        "summaries": [
            space.join([*(sentences[i] for i in sorted(chosen)), fill(templates["aside"])])
            for chosen in (by_importance[:3], by_importance[1:4])
        ],
        "labels": {str(rate): sorted(by_importance[:size]) for rate, size in sizes.items()},
    }


def paragraphs_of(record):
    sentences = record["sentences"]
    return [sentences[start : start + 3] for start in range(0, len(sentences), 3)]


def write(path, text, encoding="utf-8"):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode(encoding))
    return path


def write_tsc(folder, n_documents=24):
    """Write `records(n_documents, "ja")` as TSC, and return the folder."""
    articles, gold = [], ["doc_id\trate\tsentence\n"]
    for number, record in enumerate(records(n_documents, "ja")):
        id = 940101001 + number
        body = "".join(
            "<PARAGRAPH>\n"
            + "".join(f"<SENTENCE>{sentence}</SENTENCE>\n" for sentence in paragraph)
            + "</PARAGRAPH>\n"
            for paragraph in paragraphs_of(record)
        )
        articles.append(
            f"<DOC>\n<DOCNO>{id}</DOCNO>\n<SECTION>{TSC_SECTIONS[record['genre']]}</SECTION>\n"
            f"<HEADLINE>{record['title']}</HEADLINE>\n<TEXT>\n{body}</TEXT>\n</DOC>\n"
        )
        for rate, indexes in record["labels"].items():
            gold += [f"{id}\t{rate}\t{index + 1}\n" for index in indexes]
    write(Path(folder, "mai94.tsc"), "".join(articles), "euc_jp")
    write(Path(folder, "gold.tsv"), "".join(gold))
    return Path(folder)


def write_duc2002(folder, n_documents=24):
    """Write `records(n_documents, seed=2002)` as DUC-2002, raw and split, and return the folder."""
    abstracts = {}
    for number, record in enumerate(records(n_documents, seed=2002)):
        id, group = f"AP880101-{number:04}", f"d{61 + number // 6:03}j"
        raw = "".join(f"   {' '.join(paragraph)}\n" for paragraph in paragraphs_of(record))
        split = "".join(
            f'<s docid="{id}" num="{num}" wdcount="{len(sentence.split())}"> {sentence}</s>\n'
            for num, sentence in enumerate(record["sentences"], 2)
        )
        for name, body in (
            (f"docs/{group}/{id}", raw),
            (f"docs.with.sentence.breaks/{group}/{id}.S", split),
        ):
            head = f"<DOCNO> {id} </DOCNO>\n<HEAD>{record['title']}</HEAD>"
            write(Path(folder, name), f"<DOC>\n{head}\n<TEXT>\n{body}</TEXT>\n</DOC>\n")
        for letter, summary in zip("ab", record["summaries"], strict=True):
            abstracts.setdefault(group + letter, []).append(
                f'<SUM\nTYPE="PERDOC"\nSIZE="100"\nDOCREF=" {id}"\nSELECTOR="J"\n'
                f'SUMMARIZER="{letter.upper()}">\n{summary}\n</SUM>\n'
            )
    for name, elements in abstracts.items():
        write(Path(folder, "summaries", "summaries", name, "perdocs"), "".join(elements))
    return Path(folder)


def write_duc2007(folder, n_documents=12):
    """Write `records(n_documents, seed=2007)` as topics of two articles, and return the folder."""
    topics = []
    for number, record in enumerate(records(n_documents, seed=2007), 701):
        topic = f"D{number:04}"
        paragraphs = [f"<P>\n{' '.join(paragraph)}\n</P>\n" for paragraph in paragraphs_of(record)]
        # The earlier article has the later name.
        for id, body in (
            ("XIE19980105.0001", paragraphs[:2]),
            ("APW19990310.0002", paragraphs[2:]),
        ):
            write(
                Path(folder, "duc2007_testdocs", "main", f"{topic}A", id),
                f"<DOC>\n<DOCNO> {id} </DOCNO>\n<BODY>\n<HEADLINE> Wire report </HEADLINE>\n"
                f"<TEXT>\n{''.join(body)}</TEXT>\n</BODY>\n</DOC>\n",
            )
        for letter, summary in zip("AB", record["summaries"], strict=True):
            path = Path(folder, "mainEval", "ROUGE", "models", f"{topic}.M.250.A.{letter}")
            write(path, summary.replace(". ", ".\n") + "\n")
        topics.append(
            f"<topic>\n<num> {topic}A </num>\n<title> {record['title']} </title>\n"
            "<narr>\nSay what happened.\n</narr>\n</topic>\n"
        )
    write(Path(folder, "duc2007_topics.sgml"), "".join(topics))
    return Path(folder)


def write_multiling(folder, n_documents=8):
    """Write `records(n_documents, seed=2013)` as MultiLing-2013, and return the folder."""
    top = Path(folder, "multilingpilot2013")
    for record in records(n_documents, seed=2013):
        id = hashlib.sha256(record["id"].encode()).hexdigest()[:32]
        lines = ["Background", *map(" ".join, paragraphs_of(record))]
        write(top / "body" / "text" / "en" / f"{id}_body.txt", "\n".join(lines) + "\n")
        write(top / "summary" / "en" / f"{id}_summary.txt", record["summaries"][0] + "\n")
    return Path(folder)
