"""A mail as people read it, whatever its charset and structure."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime
from email.errors import HeaderParseError
from email.header import decode_header
from email.message import Message
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from imap_tools import EmailAddress, MailMessage

_BLOCKS = ("p", "div", "br", "tr", "li", "h1", "h2", "h3", "h4", "h5", "h6", "blockquote", "table", "hr")
_MESSAGE_ID = re.compile(r"<[!-;=?-~]{1,500}>")
_INVISIBLE = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f\u00ad\u034f\u200b\u202a-\u202e\u2066-\u2069\ufeff\ud800-\udfff]")


def one_line(text: str) -> str:
    return " ".join(_INVISIBLE.sub("", text).split())


@dataclass(frozen=True)
class Handle:
    """Names one mail for as long as the server keeps its numbering. A position would not."""

    account: str
    folder: str
    validity: int
    uid: int


@dataclass(frozen=True)
class Query:
    folder: str = "INBOX"
    unread: bool = False
    since: date | None = None
    before: date | None = None
    terms: Sequence[tuple[str, str]] = ()
    """Search keys and their words, such as ("FROM", "sam"). All must match."""


@dataclass(frozen=True)
class Party:
    name: str
    address: str

    def __str__(self) -> str:
        return f"{self.name} <{self.address}>" if self.name else self.address


@dataclass(frozen=True)
class Mail:
    handle: Handle
    sender: Party
    to: list[Party]
    cc: list[Party]
    reply_to: list[Party]
    subject: str
    date: datetime | None
    unread: bool
    message_id: str
    references: list[str]
    text: str
    attachments: list[str]
    invitations: list[str]
    """The text of each iCalendar part."""
    source: Message | None
    """The mail as it came. None if only a part of it was fetched."""


def parsed(handle: Handle, message: MailMessage, *, whole: bool = True) -> Mail:
    from imap_tools.utils import decode_value

    _keep_undecodable_headers_raw(message.obj)

    def ids(header: str) -> list[str]:
        return _MESSAGE_ID.findall(str(message.obj.get(header, "")))

    calendars = [
        str(decode_value(part.get_payload(decode=True), part.get_content_charset()))  # type: ignore[arg-type]
        for part in message.obj.walk()
        if part.get_content_type() in ("text/calendar", "application/ics")
        or (part.get_filename() or "").lower().endswith(".ics")
    ]
    sent = message.date if message.date.year > 1900 else None  # the library's mark for an unreadable date
    return Mail(
        handle,
        sender=_party(message.from_values) if message.from_values else Party("an unknown sender", ""),
        to=[*map(_party, message.to_values)],
        cc=[*map(_party, message.cc_values)],
        reply_to=[*map(_party, message.reply_to_values)],
        subject=one_line(message.subject)[:300],
        date=sent and sent.replace(tzinfo=sent.tzinfo or UTC),
        unread="\\Seen" not in message.flags,
        message_id=next(iter(ids("Message-ID")), ""),
        references=ids("References") or ids("In-Reply-To"),
        text=_tidy(message.text) or _tidy(html_as_text(message.html)),
        attachments=[one_line(part.filename) for part in message.attachments if part.filename],
        invitations=calendars,
        source=message.obj if whole else None,
    )


def _keep_undecodable_headers_raw(message: Message) -> None:
    """Otherwise one broken subject would fail the whole listing."""
    for part in message.walk():
        for name, value in part.items():
            try:
                decode_header(value)
            except HeaderParseError:
                part.replace_header(name, value.replace("=?", "= ?"))


def _party(address: EmailAddress) -> Party:
    return Party(one_line(address.name)[:100], one_line(address.email))


def _tidy(text: str) -> str:
    return re.sub(r"\n{3,}", "\n\n", "\n".join(map(one_line, text.splitlines()))).strip()


def html_as_text(html: str) -> str:
    """What a reader would see: no styles, scripts or hidden parts."""
    from lxml import etree

    root = etree.HTML(one_line(html).encode(), etree.HTMLParser(encoding="utf-8", remove_comments=True))
    if root is None:
        return ""
    for element in list(root.iter()):
        hidden = re.search(r"(?i)display: ?none|visibility: ?hidden", element.get("style", ""))
        if hidden or element.tag in ("head", "script", "style"):
            element.clear(keep_tail=True)
        elif element.tag in _BLOCKS:
            element.text = f"\n{element.text or ''}"
            element.tail = element.tail if element.tag in ("br", "li", "tr") else f"\n{element.tail or ''}"
        elif element.tag in ("td", "th"):
            element.tail = f" {element.tail or ''}"
    return "".join(root.itertext())
