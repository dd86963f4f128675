"""What kind of section a heading opens, in many languages."""

import re
import unicodedata
from functools import cache, lru_cache
from typing import Literal

from sentpick.typography.patterns import lazy_pattern

SectionKind = Literal[
    "abstract",
    "introduction",
    "methods",
    "results",
    "discussion",
    "conclusion",
    "references",
    "back",
    "other",
]
LONGEST_HEADING = 120

# A heading of one of these kinds sets text aside or promotes it, so it must be just the phrase.
_WHOLE: dict[SectionKind, str] = {
    "abstract": """abstract, summary, executive summary, management summary, author summary,
        authors summary, editors summary, lay summary, plain language summary,
        structured abstract, synopsis, tl dr, tldr, key points, key findings, key messages,
        key takeaways, main points, highlights, at a glance, in brief, summary of findings,
        summary for policymakers, executive overview, zusammenfassung, kurzfassung,
        das wichtigste in kürze, résumé, synthèse, resumen, resumen ejecutivo, resumo,
        resumo executivo, sumário executivo, riassunto, sintesi, samenvatting, sammendrag,
        samandrag, sammanfattning, resumé, tiivistelmä, streszczenie, abstrakt, shrnutí, özet,
        öz, abstrak, ringkasan, tóm tắt, rezumat, összefoglaló, περίληψη, аннотация, реферат,
        резюме, анотація, ملخص, الملخص, چکیده, תקציר, सारांश, บทคัดย่อ, 요약, 초록, 국문초록,
        摘要, 内容摘要, 内容提要, 执行摘要, 要旨, 概要, 要約, 抄録, あらまし, アブストラクト,
        エグゼクティブサマリー""",
    "references": """references, reference list, list of references, bibliography,
        selected bibliography, select bibliography, works cited, literature cited,
        cited literature, references cited, references and notes, notes and references,
        citations, sources, works consulted, further reading, normative references,
        informative references, external links, general references,
        references and further reading, literatur, literaturverzeichnis, quellen,
        quellenverzeichnis, einzelnachweise, weblinks, références, bibliographie,
        références bibliographiques, notes et références, liens externes, referencias,
        bibliografía, referencias bibliográficas, enlaces externos, referências bibliográficas,
        ligações externas, riferimenti bibliografici, collegamenti esterni, literatuur,
        referenties, bronnen, referanser, litteratur, kilder, referenser, källor, lähteet,
        literatura, przypisy, piśmiennictwo, kaynakça, kaynaklar, daftar pustaka, referensi,
        tài liệu tham khảo, irodalomjegyzék, βιβλιογραφία, литература, список литературы,
        библиография, источники, список использованных источников, ссылки, література,
        список літератури, المراجع, مراجع, المصادر, منابع, ביבליוגרפיה, संदर्भ, सन्दर्भ,
        เอกสารอ้างอิง, บรรณานุกรม, อ้างอิง, 참고문헌, 参考文献, 參考文獻, 参考资料, 參考資料,
        引用文献, 文献, 出典, 外部リンク, 外部链接""",
    "back": """notes, endnotes, footnotes, see also, index, glossary, about the author,
        about the authors, funding, funding information, competing interests,
        conflict of interest, conflicts of interest, declaration of competing interest,
        declaration of interests, author contributions, authors contributions,
        data availability, data availability statement, availability, ethics statement,
        supporting information, supplementary material, supplementary materials,
        supplementary information, abbreviations, authors addresses, authors address,
        author s address, full copyright statement, disclosures, anmerkungen, fußnoten,
        siehe auch, voir aussi, notas, véase también, примечания, см также, 脚注, 注釈, 注释,
        注, 関連項目, 각주""",
}
# A heading that opens with one of these words has its kind, as "Results and discussion" does.
_OPENING: dict[SectionKind, str] = {
    "conclusion": """conclusion, conclusions, concluding, closing remarks, final remarks,
        final thoughts, summary and conclusion, summary and conclusions, summary and future,
        summary and outlook, discussion and conclusion, discussion and conclusions,
        in conclusion, wrapping up, the bottom line, fazit, schluss, schlussfolgerung,
        schlussfolgerungen, zusammenfassung und ausblick, conclusiones, conclusão, conclusões,
        considerações finais, conclusione, conclusioni, conclusie, conclusies, konklusjon,
        konklusion, slutsats, slutsatser, johtopäätökset, wnioski, podsumowanie, závěr, sonuç,
        kesimpulan, kết luận, concluzii, συμπεράσματα, заключение, выводы, висновки, الخاتمة,
        خاتمة, מסקנות, निष्कर्ष, สรุป, บทสรุป, 결론, 结论, 結論, 结语, 结束语, 总结, おわりに,
        終わりに, まとめ, むすび, 結び, 結言, 結語""",
    "introduction": """introduction, background, motivation, overview, preface, foreword,
        einleitung, einführung, hintergrund, introducción, introdução, introduzione, inleiding,
        innledning, indledning, inledning, johdanto, wstęp, wprowadzenie, úvod, giriş,
        pendahuluan, giới thiệu, mở đầu, introducere, bevezetés, εισαγωγή, введение, вступ,
        مقدمة, المقدمة, مقدمه, מבוא, परिचय, प्रस्तावना, บทนำ, 서론, 引言, 前言, 绪论, 緒論,
        背景, はじめに, 初めに, まえがき, 序論, 緒言""",
    "methods": """method, methods, methodology, materials and methods, material and methods,
        patients and methods, subjects and methods, models and methods, study design,
        experimental setup, experimental procedures, experimental design, approach,
        our approach, proposed method, implementation, methode, methoden, methodik,
        material und methoden, méthodes, méthodologie, matériel et méthodes, métodos,
        metodología, materiales y métodos, metodi, metode, metod, metody, yöntem, phương pháp,
        методы, материалы и методы, методика, 방법, 연구 방법, 方法, 研究方法, 材料与方法, 手法,
        提案手法, 実験方法""",
    "results": """result, results, findings, evaluation, experiments, experiment,
        experimental results, experimental evaluation, main results, principal findings,
        ergebnisse, résultats, resultados, risultati, resultaten, resultater, resultat,
        tulokset, wyniki, výsledky, bulgular, hasil, kết quả, αποτελέσματα, результаты,
        результати, النتائج, परिणाम, 결과, 结果, 实验, 結果, 実験, 評価""",
    "discussion": """discussion, general discussion, limitations, future work, implications,
        diskussion, discusión, discussão, discussione, discussie, diskusjon, dyskusja, diskuse,
        tartışma, pembahasan, thảo luận, συζήτηση, обсуждение, обговорення, المناقشة, 고찰,
        논의, 讨论, 討論, 考察, 議論""",
    "back": """acknowledgment, acknowledgments, acknowledgement, acknowledgements, appendix,
        appendices, annex, danksagung, anhang, remerciements, annexe, agradecimientos, anexo,
        apéndice, agradecimentos, ringraziamenti, appendice, dankwoord, bijlage, vedlegg,
        bilaga, podziękowania, teşekkür, lampiran, благодарности, приложение, 감사의 글, 부록,
        致谢, 附录, 謝辞, 付録""",
}
_NUMBERING = lazy_pattern(
    r"""(?:(?:chapter|section|part|article|clause|item|note|kapitel|chapitre|capítulo|глава)\s+)?
    (?:(?P<digits>\d{1,3}(?:[.．]\d{1,3})*)(?!\d)(?:[A-C](?=\.))?[.．):、]?\s*
      |(?:[IVX]{1,5}(?:[.):]\s*|\s+|$)|[A-Z](?:\.\d{1,2})*[.):]\s+)
      |第?[\d一二三四五六七八九十]{1,3}[章節节条、.．\s]\s*)""",
    re.VERBOSE | re.IGNORECASE,
)
# An annual report opens with this. Alone, "Business" is as often a newspaper's rubric.
_BUSINESS = lazy_pattern(
    r"(?i)\W*(?:items?\s1\b.{0,12}business\b.*|(?:description of|our) business"
    r"|(?:business|company) overview)\W*"
)
_FIRST = ("1 ", "1.", "0 ", "0.")
_SEPARATOR = lazy_pattern(r"[\W_]+")


@lru_cache(4096)
def section_kind(heading: str) -> SectionKind:
    """The kind of the section under a heading, such as "conclusion" for "7. Concluding Remarks".

    "abstract" covers any summary of the whole, and "back" acknowledgements, appendices and notes.
    """
    if len(heading) > LONGEST_HEADING:
        return "other"
    whole, opening = _phrases()
    words = heading_words(heading)
    if ("business" in words or "company" in words) and _BUSINESS.fullmatch(heading):
        return "introduction"
    if kind := whole.get("".join(words)):
        # A numbered "Summary" closes a paper or a chapter.
        is_closing = words == ["summary"] and heading_depth(heading) and heading[:2] not in _FIRST
        return "conclusion" if is_closing else kind
    if words and "ぁ" <= words[0][0] <= "鿿":
        words = list("".join(words)[:8])
    for length in range(min(len(words), 8), 0, -1):
        if kind := opening.get("".join(words[:length])):
            return kind
    return "other"


def is_section_name(line: str) -> bool:
    """Whether a line is nothing but a usual name for a section, such as "2. Methods"."""
    name = "".join(heading_words(line))
    return any(name in phrases for phrases in _phrases())


def heading_words(heading: str) -> list[str]:
    """A heading's words without its number, punctuation, case and accents."""
    heading = unicodedata.normalize("NFKC", heading).lstrip("#*_=■□◆◇●【[§ \t")
    number = _NUMBERING.match(heading)
    is_letter_spaced = heading[1:2] == heading[3:4] == " " and heading[0].isalpha()
    return _words(heading[number.end() :] if number and not is_letter_spaced else heading)


def heading_depth(heading: str) -> int:
    """The depth that a heading's number shows, such as 2 for "4.1 Data", or else 0."""
    number = _NUMBERING.match(heading.lstrip("# "))
    # An amount is no section's number: "23,523 shares", "0 shares", "101.INS".
    if not number or re.match(r"\d+(?:,\d| [a-z]|\.[A-Z]+$)", heading):
        return 0
    return len(re.findall(r"\d+", number["digits"])) if number["digits"] else 1


def _words(text: str) -> list[str]:
    text = text.casefold().replace("&", " and ")
    if not text.isascii():
        text = "".join(
            c for c in unicodedata.normalize("NFD", text) if not "\u0300" <= c < "\u0370"
        )
        text = unicodedata.normalize("NFC", text)
    return _SEPARATOR.sub(" ", text).split()


@cache
def _phrases() -> list[dict[str, SectionKind]]:
    """Without their spaces, which a PDF may put between any two capitals."""
    return [
        {
            "".join(phrase.split() if phrase.isascii() else _words(phrase)): kind
            for kind, text in table.items()
            for phrase in text.split(",")
        }
        for table in (_WHOLE, _OPENING)
    ]
