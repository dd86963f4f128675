from email.message import EmailMessage

import pytest

from sentpick.core.errors import InputError
from sentpick.inputs import read_bytes
from sentpick.inputs.structure import find_structure
from sentpick.text.splitting import split_document

NEW = "The stone has come. The café won’t close."
OLD = "Has the stone come?"


def mail(text=None, html=None, subject="Re: Weir", **options):
    message = EmailMessage()
    message["From"], message["Subject"], message["Date"] = "a@example.org", subject, "6 May 24 9:00"
    if text is not None:
        message.set_content(text, **options)
    if html:
        (message.add_alternative if text else message.set_content)(html, subtype="html")
    return message


def texts(message, role="body", name="a.eml"):
    document = find_structure(read_bytes(bytes(message), name))
    return " ".join(s.text for s in split_document(document, "en") if s.role == role)


@pytest.mark.parametrize("name", ["a.eml", "-"])
@pytest.mark.parametrize("cte", ["8bit", "base64", "quoted-printable"])
@pytest.mark.parametrize("charset", ["utf-8", "cp1252"])
def test_the_body_is_decoded(charset, cte, name):
    message = mail(NEW, subject="RE: Café", cte=cte, charset=charset)
    message.add_attachment("Not this.", filename="a.txt")
    assert texts(message, name=name) == NEW
    assert read_bytes(bytes(message), name).title == "Café"


@pytest.mark.parametrize("newline", [b"\r\n", b"\r", b" \n"])
def test_line_ends_do_not_matter(newline):
    header = b"Content-Transfer-Encoding: quoted-printable\n\n".replace(b"\n", newline.strip(b" "))
    assert read_bytes(header + b"It rai=" + newline + b"ned.", "a.eml").text == "It rained."


@pytest.mark.parametrize("label", ["iso-8859-1", "us-ascii", "unknown-8bit"])
def test_a_wrong_charset_is_survived(label):
    data = f"Subject: A\nContent-Type: text/plain; charset={label}\n\n{NEW}".encode("cp1252")
    assert read_bytes(data, "a.eml").text == NEW


@pytest.mark.parametrize(
    "history",
    [
        f"On Mon, 6 May 2024 at 09:00, Tom Moss <tom@example.org>\nwrote:\n\n> {OLD}\n>> Yes.",
        f"Am 06.05.2024 um 09:00 schrieb Tom Moss:\n> {OLD}",
        f"-----Original Message-----\nFrom: Tom\nSent: Monday\n\n{OLD}",
        f"________________\nFrom: Tom Moss\nSent: Monday\nTo: Ann\nSubject: Weir\n\n{OLD}",
    ],
)
@pytest.mark.parametrize(
    "signature",
    ["", "-- \nAnn Lee. Ask me about weirs.", "Kind regards,\nAnn Lee\nVarn Works Ltd.\n555 0100"],
)
def test_history_and_signatures_are_set_aside(history, signature):
    message = mail(f"Hi Tom,\n\n{NEW}\n\n{signature}\n\n{history}")
    assert texts(message) == NEW
    assert OLD in texts(message, "quoted")


def test_answers_between_quotations_and_a_postscript_are_kept():
    message = mail(
        f"> {OLD}\nIt has.\n\n> And the sand?\nNot yet.\n\nBest,\nAnn\n\nPS Bring boots."
    )
    assert texts(message) == "It has. Not yet. PS Bring boots."


def test_thanks_in_the_middle_is_no_signature():
    assert NEW in texts(mail(f"Tom, I got it.\n\nThanks!\n\n{NEW}"))


def test_a_forwarded_message_is_read():
    inline = f"See below.\n\n---------- Forwarded message ---------\nFrom: Tom\nDate: May\n\n{NEW}"
    assert texts(mail(inline, subject="Fwd: Weir")) == f"See below. {NEW}"
    attached = mail("See below.")
    attached.add_attachment(mail(NEW))
    assert texts(attached) == f"See below. {NEW}"


@pytest.mark.parametrize("text", [None, "See HTML."])
def test_html_is_read_when_the_plain_version_says_little(text):
    message = mail(text, f"<div>{NEW}</div><blockquote type='cite'><p>{OLD}</p></blockquote>")
    assert (texts(message), texts(message, "quoted")) == (NEW, OLD)


def test_flowed_lines_are_joined():
    message = mail("We met \nTom \nToday.", params={"format": "flowed"})
    assert texts(message) == "We met Tom Today."


def test_a_message_with_only_an_attachment_is_refused():
    message = mail()
    message.add_attachment(b"%PDF", "application", "pdf", filename="a.pdf")
    with pytest.raises(InputError, match="only attachments"):
        texts(message)
