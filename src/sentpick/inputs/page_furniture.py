"""The parts of a web page that are not its content: menus, notices, galleries and comments."""

import re
from typing import Any

from sentpick.inputs.elements import HEADINGS, HIDDEN

# A tag or a name is only a hint. A part is kept after all if it holds this share of the prose.
NEVER, NEARLY_ALL, MOST = 2.0, 0.85, 0.6
LEAST_PROSE_RUN = 25
LONGEST_TEASER = 300
LONGEST_NOTICE = 2500
LEAST_SLIDES = 3

_TAGS = {"nav": NEARLY_ALL, "aside": MOST, "footer": NEARLY_ALL, "dialog": NEVER}
_ARIA_ROLES = {
    **dict.fromkeys(["dialog", "alertdialog", "menu", "search"], NEVER),
    **dict.fromkeys(["navigation", "banner", "contentinfo"], NEARLY_ALL),
    "complementary": MOST,
}
_NAMES = {
    NEVER: r"comments?|commentlist|comentarios|commentaires|kommentare|disqus"
    r"|cookies?|consent|gdpr|onetrust|cookiebot|didomi",
    NEARLY_ALL: r"gallery|galerie|slideshow|carousel|lightbox|swiper|slider|flickity",
    MOST: r"nav|navbar|navbox|navigation|menu|sidebar|footer|breadcrumbs?|related|recommended|promo"
    r"|teasers?|newsletter|share|sharing|advert|advertisement|ads?|outbrain|taboola|popup|modal"
    r"|player|vjs|most-?read|most-?popular|trending",
}
_NAME = re.compile(rf"(?<![a-z])(?:{'|'.join(f'({names})' for names in _NAMES.values())})(?![a-z])")
# These describe the page's layout or its subject, as "has-sidebar" and "tag-cookies" do.
_NOT_A_NAME = re.compile(r"(?<!\S)(?:tag|category|topic)-\S+|\S*\b(?:has|with|no|is)[-_]\S+")
_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
_SIGNS_OF_COMMENTS = (
    "boolean(.//form | .//time | .//*[contains(@class, 'comment')][not(self::span)])"
)
_SHOWN_TEXT = ".//text()[not(parent::script | parent::style | ancestor::button)]"
_NOTES = ("doc-footnote", "doc-endnotes", "note")
_ACCEPTS = re.compile(
    r"(?i)(?:i |yes,? i |alle |tout |j['’])?(?:accept|agree|allow|consent|got it|ok\b|understand"
    r"|akzept|zustimm|einverstanden|acept|accett|aceit|godta|принять|согласен|同意)"
)
_ABOUT_COOKIES = re.compile(r"(?i)cookie|クッキー|куки|personal data|partners (?:store|use)")
_ABOUT_THE_SITE = re.compile(r"(?i)consent|privac|site|brows|accept|datenschutz|seite|sitio|サイト")


def remove_consent_notices(page: Any) -> None:
    """Whatever it is called, a notice is a small part that speaks of cookies and has a button."""
    controls = page.xpath("//button | //a[not(@href) or starts-with(@href, '#')] | //a[@role]")
    for control in controls:
        label = control.text_content().strip()
        if len(label) > 40 or not _ACCEPTS.match(label):
            continue
        for part in control.iterancestors("div", "section", "aside", "form"):
            text = " ".join("".join(part.xpath(_SHOWN_TEXT)).split())
            if len(text) > LONGEST_NOTICE or part.xpath("boolean(.//h1 | .//article | .//main)"):
                break
            if _ABOUT_COOKIES.search(text):
                if part.getparent() is not None and _ABOUT_THE_SITE.search(text + label):
                    part.drop_tree()
                break


def remove_furniture(page: Any, headline: Any) -> None:
    """Remove each such part, unless it holds the `headline` element or most of the prose."""
    suspects = {e: share for e in page.body.iterdescendants() if (share := _suspicion(e))}
    hidden = set(page.xpath(HIDDEN)) - {page, page.body}
    suspects = dict.fromkeys(hidden, MOST) | suspects
    anchors = [headline, *page.xpath("//main | //*[@itemprop='articleBody']")[:1]]
    spared = {e for anchor in anchors if anchor is not None for e in _and_ancestors(anchor)}
    for element in [e for e, share in suspects.items() if share == NEVER and e not in spared]:
        element.drop_tree()
        del suspects[element]
    prose = _prose_lengths(page)
    suspects |= dict.fromkeys(_teasers(page, prose), NEVER)
    _mark_slides(page, prose)
    has_story = headline is not None and any(
        prose.get(story, 0) > 4 * LEAST_PROSE_RUN
        for story in headline.iterancestors("article", "main")
    )
    for element, share in suspects.items():
        if element not in prose:
            continue
        holds_prose = prose[element] > share * prose[page]
        if has_story and not any(e in spared for e in element.iterancestors("article", "main")):
            holds_prose = False
        if holds_prose or (element in spared and element not in hidden):
            element.attrib.clear()
            element.tag = "div" if element.tag in _TAGS else element.tag
        elif element.getparent() is not None:
            element.drop_tree()


def _teasers(page: Any, prose: dict[Any, int]) -> list[Any]:
    """Beside a long article, the short ones whose headings lead to other pages."""
    longest = max((prose[article] for article in page.iter("article")), default=0)
    linked = "(.//h2 | .//h3 | .//h4)[(a | ancestor::a)[not(starts-with(@href, '#'))]]"
    articles = page.xpath(f"//article[{linked}]")
    return [article for article in articles if prose[article] < min(LONGEST_TEASER, longest / 4)]


def _mark_slides(page: Any, prose: dict[Any, int]) -> None:
    """Whatever it is called, a gallery is a row of pictures that each have a line of text."""
    for row in page.xpath(f"//*[self::ul or self::div][count(*[.//img]) >= {LEAST_SLIDES}]"):
        are_slides = all(
            slide.tag in ("li", "div")
            and prose[slide] < LONGEST_TEASER
            and slide.xpath("count(.//img) = 1 and not(.//h2 | .//h3 | .//img[../self::p])")
            for slide in row
        )
        if are_slides and prose[row] < prose[page] / 2:
            row.set("class", "caption")


def _and_ancestors(element: Any) -> list[Any]:
    return [element, *element.iterancestors()]


def _suspicion(element: Any) -> float:
    """The share of the prose that a part needs if it is to stay, or 0 if it is not suspect."""
    tag, role = element.tag, element.get("role")
    if role in _NOTES or "footnote" in element.get("class", ""):
        return 0
    if element.get("aria-modal") == "true" or element.get("data-slide") is not None:
        return NEVER if element.get("aria-modal") else NEARLY_ALL
    if share := _ARIA_ROLES.get(role) or _TAGS.get(tag):
        return share
    if tag == "header":
        return (
            0 if element.xpath("ancestor::article | ancestor::main | ancestor::section") else MOST
        )
    id, classes = element.get("id", ""), element.get("class", "")
    if not (id or classes) or tag in HEADINGS:
        return 0
    share = _share_for_names(classes)
    if not share and (share := _share_for_names(id)) and _is_section(element):
        del element.attrib["id"]
        return 0
    return 0 if share and (_is_in_running_text(element) or _is_baked(element)) else share


def _is_baked(element: Any) -> bool:
    """Inside an article, a part that is named for cookies may be a recipe."""
    if "cookie" not in element.get("class", "") + element.get("id", ""):
        return False
    is_inside = element.xpath("ancestor::article | ancestor::main")
    return bool(is_inside) and not _ABOUT_THE_SITE.search(element.text_content())


def _share_for_names(names: str) -> float:
    names = _CAMEL_HUMP.sub("-", names).lower()
    if not _NAME.search(names):
        return 0
    shares = list(_NAMES)
    found = _NAME.finditer(_NOT_A_NAME.sub("", names))
    return max((shares[(name.lastindex or 1) - 1] for name in found), default=0)


def _is_section(element: Any) -> bool:
    """A manual's section takes its id from its heading, which may be "Comments" or "Cookies"."""
    heading = next((child for child in element[:3] if child.tag in HEADINGS), None)
    if heading is None or element.xpath(_SIGNS_OF_COMMENTS):
        return False
    peer = f"(self::{heading.tag} | self::{element.tag}/{heading.tag})"
    neighbours = "(preceding-sibling::*[position() < 50] | following-sibling::*[position() < 50])"
    has_peer = element.xpath(f"boolean({neighbours}[{peer}])")
    return bool(has_peer or element.getparent().find("h1") is not None)


def _is_in_running_text(element: Any) -> bool:
    parent = element.getparent()
    if parent.tag in HEADINGS:
        return True
    return element.tag in ("a", "span", "code", "em") and bool((element.tail or "").strip())


def _prose_lengths(page: Any) -> dict[Any, int]:
    """For each element, the characters in it that are in long runs and outside links."""
    lengths: dict[Any, int] = {}
    for element in reversed(list(page.iter())):
        runs = [element.text, *(child.tail for child in element)]
        own = sum(n for run in runs if run and (n := len(run.strip())) >= LEAST_PROSE_RUN)
        is_link = element.tag == "a" and "href" in element.attrib
        lengths[element] = 0 if is_link else own + sum(lengths[child] for child in element)
    return lengths
