"""The parts of an e-mail's text: the new message, its signature, and the earlier ones it quotes."""

import re

from sentpick.core.document import Block, Role
from sentpick.typography.punctuation import STOPS

OPENING = 5000
MOST_HEADER_LINES = 40
LONGEST_SIGNATURE = 12
LONGEST_SIGNATURE_LINE = 80

# A period may end a company's name.
_SURE_STOPS = tuple(STOPS.replace(".", ""))
# As in "On 6 May 2024, Ann <ann@example.org> wrote:", which may be wrapped.
_ATTRIBUTION = (
    r"(?s)(?=On |.*(?:\d{4}|\d:\d\d|@)).{0,250}"
    r"(?:wrote|writes|schrieb[^:]{0,90}|écrit|escribió|scritto|escreveu|schreef[^:]{0,90}|skrev[^:]{0,90}"
    r"|писал\S*|пишет|写道|書きました|@[\w.-]+>) ?[:：]"
)
_ORIGINAL = (
    r"(?i)[-_ ]{3,}(?:original|urspr|message d'origine|mensaje orig|元のメッセージ|原始邮件)"
)
_FORWARDED = r"(?i)[-_ ]{3,}(?:forwarded|weitergeleitete|message transféré)|begin forwarded message"
_SENDER = r"\*?(?:From|Von|De|Da|Van|Från|Fra|От|差出人|发件人) ?[:：]"
_HEADER = (
    rf"{_SENDER}|\*?(?:Sent|Date|To|Cc|CC|Subject|Reply-To|Gesendet|An|Betreff|Envoyé|À|Objet|Enviado"
    r"|Para|Asunto|Кому|Тема|送信日時|宛先|件名|发送时间|收件人|主题) ?[:：]"
)
_FAREWELL = (
    r"(?i)(?:(?:(?:with )?(?:best|kind|warm|warmest) )?(?:regards|wishes)|best|all the best|cheers"
    r"|(?:many )?thanks(?: again)?|thank you|(?:yours )?(?:sincerely|faithfully|truly)|yours"
    r"|(?:mit )?\w+ grü(?:ß|ss)en?|(?:bien )?cordialement|(?:un )?saludos?|atentamente"
    r"|с уважением)[,.!]?|sent from my .{1,30}|get outlook for .{1,20}"
)


def message_parts(text: str, is_forward: bool = False) -> list[Block]:
    """Cover a message with blocks: "body", "quoted", and "front" for headers and signatures.

    A message that is forwarded is what the sender wants read, and so it is not "quoted".
    """
    raw_lines = text.splitlines(keepends=True)
    roles = _line_roles([line.strip() for line in raw_lines], is_forward)
    parts: list[Block] = []
    offset = 0
    for line, role in zip(raw_lines, roles, strict=True):
        if content := line.strip():
            start = offset + line.index(content[0])
            if parts and parts[-1].role == role:
                parts[-1] = parts[-1]._replace(end=start + len(content))
            else:
                parts.append(Block(start, start + len(content), role))
        offset += len(line)
    return parts


def parts_set_aside(text: str) -> list[Block]:
    """The parts that are not the new message, if a plain text is plainly an e-mail."""
    opening = text[:OPENING]
    has_headers = "Subject:" in opening and ("From:" in opening or "To:" in opening)
    is_signed = "\n-- \n" in opening or "\n--  \n" in opening
    has_history = "wrote:" in opening or "\n>" in opening or "Original Message" in opening
    if not (has_headers or has_history or is_signed):
        return []
    parts = [part for part in message_parts(text) if part.role != "body"]
    # An essay may set a quotation off with ">" too, but names no sender above it.
    openings = (text[part.start : part.start + 1] for part in parts if part.role == "quoted")
    return parts if has_headers or is_signed or set(openings) - {">"} else []


def _line_roles(lines: list[str], is_forward: bool) -> list[Role]:
    roles: list[Role] = ["body"] * len(lines)
    has_text = False
    at = 0
    while at < len(lines):
        line = lines[at]
        length = 1
        if line.startswith(">") and not is_forward:
            roles[at] = "quoted"
        elif re.match(_FORWARDED, line):
            roles[at], is_forward = "front", True
        elif length := _header_lines(lines, at):
            if has_text and not is_forward:
                return _with_signatures(lines, roles[:at] + ["quoted"] * (len(lines) - at))
            roles[at : at + length] = ["front"] * length
            is_forward = False
        elif length := _attribution_lines(lines, at):
            below = next(filter(None, lines[at + length : at + length + 4]), "")
            if not below.startswith(">") and "@" in "".join(lines[at : at + length]):
                length = len(lines) - at
            elif not below.startswith(">"):
                length = 0
            roles[at : at + length] = ["quoted"] * length
        else:
            has_text |= any(map(str.isalnum, line))
        at += length or 1
    return _with_signatures(lines, roles)


def _header_lines(lines: list[str], at: int) -> int:
    """How many lines from here are the headers of a message, with the rule above them."""
    first = at + bool(re.match(_ORIGINAL, lines[at]))
    end = first
    while end < min(len(lines), first + MOST_HEADER_LINES) and re.match(_HEADER, lines[end]):
        end += 1
        # A long list of addresses is wrapped.
        while end < len(lines) and "@" in lines[end] and lines[end - 1].endswith((",", ";", "<")):
            end += 1
    has_sender = any(re.match(_SENDER, line) for line in lines[first:end])
    return end - at if first > at or (end - first > 1 and has_sender) else 0


def _attribution_lines(lines: list[str], at: int) -> int:
    for length in (1, 2):
        joined = " ".join(lines[at : at + length])
        may_wrap = length == 1 or lines[at].startswith(("On ", "Am ", "Le ", "El ", "Il ", "Op "))
        if may_wrap and joined.endswith((":", "：")) and re.fullmatch(_ATTRIBUTION, joined):
            return length
    return 0


def _with_signatures(lines: list[str], roles: list[Role]) -> list[Role]:
    """A signature is a few short lines after "-- " or a farewell, up to any postscript."""
    at = 0
    while at < len(lines):
        line = lines[at]
        is_rule = line == "--" or (len(line) > 9 and not line.strip("-_=*━─"))
        if roles[at] == "body" and (is_rule or (len(line) < 45 and re.fullmatch(_FAREWELL, line))):
            end = at + 1
            while end < min(len(lines), at + 3 * LONGEST_SIGNATURE) and roles[end] == "body":
                if lines[end].startswith(("PS", "P.S")) or (line != "--" and _is_text(lines[end])):
                    break
                end += 1
            is_last = end == len(lines) or roles[end] != "body" or lines[end].startswith("P")
            is_signed = line.endswith(",") and any(lines[at + 1 : end])
            is_short = sum(map(bool, lines[at:end])) <= LONGEST_SIGNATURE
            if is_short and (is_last or is_signed) and any(lines[:at]):
                roles[at:end] = ["front"] * (end - at)
                at = end - 1
        at += 1
    return roles


def _is_text(line: str) -> bool:
    words = line.split()
    is_sentence = len(words) > 3 and sum(word.islower() for word in words) > 0.6 * len(words)
    return len(line) > LONGEST_SIGNATURE_LINE or is_sentence or line.endswith(_SURE_STOPS)
