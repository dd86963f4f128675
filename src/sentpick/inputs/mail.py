"""A saved e-mail: its subject and its text, with earlier messages and signatures set aside."""

import re
from collections.abc import Iterator
from email import message_from_bytes, policy
from email.message import EmailMessage
from typing import cast

from sentpick.core.document import Document, Role
from sentpick.core.errors import InputError
from sentpick.inputs import elements
from sentpick.inputs.decoding import decode
from sentpick.inputs.prose import Paragraph, build_document, unwrap
from sentpick.inputs.unmarked.replies import message_parts
from sentpick.typography import layout

_REPLY_PREFIX = re.compile(r"(?:(?:re|aw|sv|fwd?|wg|tr|rv|回复|转发) ?[:：]\s*)*", re.IGNORECASE)
_FORWARD_PREFIX = re.compile(r"(?:fwd?|wg|tr|rv|转发) ?[:：]", re.IGNORECASE)
_QUOTE_MARKS = re.compile(r"^[ \t]*(?:> ?)+", re.MULTILINE)
_LINK_TARGET = re.compile(r" ?<(?:https?://|mailto:)[^\s<>]+>|\[(?:cid|image):[^\]\n]*\]")
_QUOTATIONS = "//blockquote[@type='cite' or contains(@class, 'gmail_quote')]"


def read(data: bytes, name: str, encoding: str | None) -> Document:
    if data.startswith((b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff")):  # saved by a text editor
        data, encoding = decode(data, name).encode(), "utf-8"
    if b"\n" not in data:
        data = data.replace(b"\r", b"\n")
    if b"quoted-printable" in data.lower():  # the standard allows spaces after a soft line break
        data = re.sub(rb"=[ \t]+(?=\r?\n)", b"=", data)
    try:
        message = message_from_bytes(data.lstrip(), policy=policy.default)
        subject = unwrap(str(message["subject"] or ""))
        paragraphs = list(_paragraphs(message, name, encoding))
    except InputError:
        raise
    except (ValueError, LookupError, AttributeError, RecursionError) as error:
        raise InputError(f"{name}: damaged, or not an e-mail") from error
    if not paragraphs:
        raise InputError(f"{name}: has no text; it may be encrypted, or hold only attachments")
    return build_document(name, paragraphs, _REPLY_PREFIX.sub("", subject, count=1))


def _paragraphs(message: EmailMessage, name: str, encoding: str | None) -> Iterator[Paragraph]:
    is_forward = bool(_FORWARD_PREFIX.match(str(message["subject"] or "")))
    text = "\n\n".join(_texts(message, name, encoding))
    for part in message_parts(text, is_forward):
        yield from _unwrapped(_QUOTE_MARKS.sub("", text[part.start : part.end]), part.role)
    for attached in message.iter_attachments():
        if attached.get_content_type() == "message/rfc822":
            yield from _paragraphs(attached.get_content(), name, encoding)


def _texts(part: EmailMessage, name: str, encoding: str | None) -> Iterator[str]:
    """The text of each part that a mail program shows, in order."""
    kind = part.get_content_type()
    children = cast(list[EmailMessage], list(part.iter_parts()))
    if kind == "multipart/alternative":
        # The plain version marks quotations best, but may only point to the other.
        versions = ["\n\n".join(_texts(child, name, encoding)) for child in children]
        longest = max(map(len, versions), default=0)
        yield next((text for text in versions if 2 * len(text) > longest), "")
    elif kind.startswith("multipart/"):
        for child in children:
            if not child.is_attachment():
                yield from _texts(child, name, encoding)
    elif kind in ("text/plain", "text/html") and (text := _decoded(part, name, encoding)).strip():
        yield _html_as_text(text, name) if kind == "text/html" else _plain_text(text, part)


def _decoded(part: EmailMessage, name: str, encoding: str | None) -> str:
    data = cast(bytes, part.get_payload(decode=True))
    declared = part.get_content_charset()
    # Mail programs name a subset of the encoding that they use.
    supersets = {"iso-8859-1": "cp1252", "gb2312": "gb18030", "shift_jis": "cp932"}
    try:
        return decode(data, name, encoding or supersets.get(declared or "", declared))
    except InputError:
        return decode(data, name, encoding)


def _plain_text(text: str, part: EmailMessage) -> str:
    text = _LINK_TARGET.sub("", text.replace("\r\n", "\n"))
    if str(part.get_param("format")).lower() != "flowed":
        return text
    # In flowed text a space at a line's end marks a wrap, except in the signature's "-- ".
    space = "" if str(part.get_param("delsp")).lower() == "yes" else " "
    return re.sub(r"(?m)^(?!-- $|>)(.*) \n(?=[^>\n])", rf"\1{space}", text)


def _html_as_text(html: str, name: str) -> str:
    """As the plain version would be, with ">" before each quoted line."""
    tree = elements.parse(html, name)
    elements.remove_non_prose(tree)
    elements.remove(tree, elements.HIDDEN)
    quotations = set(tree.xpath(_QUOTATIONS))
    texts = []
    for (text, *_), element, linked in elements.placed_paragraphs(tree):
        if quotations.intersection([element, *element.iterancestors()]):
            texts.append("> " + text.replace("\n", "\n> "))
        elif linked < 1:
            texts.append(text)
    return "\n\n".join(texts)


def _unwrapped(text: str, role: Role) -> Iterator[Paragraph]:
    for start, end, *_ in layout.blocks(text):
        paragraph = unwrap(text[start:end])
        is_greeting = start == 0 and paragraph.endswith(",") and len(paragraph) < 50
        yield Paragraph(paragraph, "front" if is_greeting and role == "body" else role)
