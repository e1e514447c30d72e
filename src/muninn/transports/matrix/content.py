"""The content of events: reading what a person wrote, and writing what Muninn says."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any
from urllib.parse import unquote

from muninn.messages import IncomingMessage
from muninn.services.matrix_api import Json
from muninn.transports.markup import to_html

TEXT, NOTICE = "m.text", "m.notice"
"""Phones ring for text. They stay silent for a notice, and no bot answers one."""
FILES = ("m.image", "m.audio", "m.video", "m.file")
# Sizes are as JSON. An event may have 65,536 bytes; encryption adds a third, and an edit holds its text twice.
PART_BYTES = 6000
HTML_BYTES = 15_000
_REPLY_FALLBACK = re.compile(r"\A> (?:\* )?<@.*\n(?:>.*\n)*\n")
_FENCE = re.compile(r" {0,3}(`{3,9}|~{3,9})([\w+-]{0,20})\s*")


@dataclass(frozen=True)
class Said:
    """A message or a reaction, in the clear. Its sender chose every field of `content`, so none is relied on."""

    id: str
    sender: str
    kind: str
    content: Json

    @classmethod
    def of(cls, event: Json) -> "Said":
        content = event["content"] if isinstance(event["content"], dict) else {}
        return cls(event["event_id"], event["sender"], event["type"], content)

    def _field(self, *names: str) -> Any:
        value: Any = self.content
        for name in names:
            value = value.get(name) if isinstance(value, dict) else None
        return value

    def _text(self, *names: str) -> str:
        return value if isinstance(value := self._field(*names), str) else ""

    def _related(self, how: str) -> str:
        return self._text("m.relates_to", "event_id") if self._field("m.relates_to", "rel_type") == how else ""

    @property
    def is_message(self) -> bool:
        """Notices are left out: they are what bots send."""
        return self.kind == "m.room.message" and self._text("msgtype") in (TEXT, *FILES)

    @property
    def has_file(self) -> bool:
        return self._text("msgtype") in FILES

    @property
    def is_edit(self) -> bool:
        return bool(self._related("m.replace"))

    @property
    def thread(self) -> str:
        return self._related("m.thread")

    @property
    def follows(self) -> str:
        """The event that it reacts to, replies to, or comes after in a thread."""
        return self._related("m.annotation") or self._text("m.relates_to", "m.in_reply_to", "event_id")

    @property
    def is_reply(self) -> bool:
        return bool(self.follows) and not self._field("m.relates_to", "is_falling_back")

    @property
    def thumb(self) -> bool | None:
        """Up or down, in any skin tone."""
        return {"👍": True, "👎": False}.get(self._text("m.relates_to", "key")[:1])

    @property
    def text(self) -> str:
        body = self._text("body")
        if self.has_file and self._text("filename") in ("", body):  # then the body is a name, not a caption
            return ""
        return _REPLY_FALLBACK.sub("", body) if self.follows else body

    def mentions(self, user: str, name: str) -> bool:
        """A bare name counts only where it calls Muninn: "Muninn, lights off", but not "Muninn is slow"."""
        listed = self._field("m.mentions", "user_ids")
        linked = f'/#/{user}"' in unquote(self._text("formatted_body").rpartition("</mx-reply>")[2])
        called = _calling(user, name, gap=r"[:,]").search(self.text.strip())
        return (isinstance(listed, list) and user in listed) or linked or bool(called)

    def without(self, user: str, name: str) -> str:
        """The text, less the name by which it calls Muninn at its start or end."""
        return _calling(user, name, gap=r"[:,\s]").sub("", self.text.strip())


def _calling(user: str, name: str, gap: str) -> re.Pattern[str]:
    names = "|".join(map(re.escape, (user, name, user[1:].partition(":")[0])))
    tagged_first = rf"(?=@)@?(?:{names})[:,]?(?:\s|\Z)"  # "@muninn lights off"
    named_first = rf"(?:{names})(?:{gap}|\Z)"  # "Muninn, lights off"
    named_last = rf"(?:, @?| @| (?=@))(?:{names})(?=[?.!]?\Z)"  # "is it raining, Muninn?"
    return re.compile(rf"\A(?:{tagged_first}|{named_first})\s*|{named_last}", re.IGNORECASE)


def reply_type(message: IncomingMessage) -> str:
    """A stranger may be another bot, and two that answer each other never stop."""
    return TEXT if message.person_id else NOTICE


def text_content(markdown: str, msgtype: str) -> Json:
    """The empty `m.mentions` keeps a name or "@room" in the text from counting as a mention."""
    content: Json = {"msgtype": msgtype, "body": markdown, "m.mentions": {}}
    if _size(html := to_html(markdown)) > HTML_BYTES:
        return content
    return content | {"format": "org.matrix.custom.html", "formatted_body": html}


def relation(thread: str, reply_to: str = "") -> Json:
    if not thread:
        return {"m.relates_to": {"m.in_reply_to": {"event_id": reply_to}}} if reply_to else {}
    link = {"m.in_reply_to": {"event_id": reply_to or thread}, "is_falling_back": True}
    return {"m.relates_to": {"rel_type": "m.thread", "event_id": thread} | link}


def replacing(event: str, content: Json) -> Json:
    return content | {"m.new_content": content, "m.relates_to": {"rel_type": "m.replace", "event_id": event}}


def split(markdown: str) -> list[str]:
    """Parts that each fit an event. A block of code that is cut is closed, and opened again."""
    parts, fence = [], None
    for piece in _pieces(markdown):
        opening = f"{fence[1]}{fence[2]}\n" if fence else ""
        for mark in filter(None, map(_FENCE.fullmatch, piece.split("\n"))):
            if not fence:
                fence = mark
            elif mark[0].strip().startswith(fence[1]) and not mark[2]:
                fence = None
        parts.append(opening + piece.strip("\n") + (f"\n{fence[1]}" if fence else ""))
    return [part for part in parts if part.strip()]


def _pieces(text: str) -> Iterator[str]:
    """Cut at a paragraph if one ends in the second half of what fits; else at a line, a sentence or a word."""
    while _size(text) > PART_BYTES:
        fits = text[:PART_BYTES]
        while _size(fits) > PART_BYTES:
            fits = fits[: len(fits) * 9 // 10]
        ends = (at + len(gap) for gap in ("\n\n", "\n", ". ", " ") if (at := fits.rfind(gap, len(fits) // 2)) > 0)
        end = next(ends, len(fits))
        yield text[:end]
        text = text[end:]
    yield text


def _size(text: str) -> int:
    return len(json.dumps(text))
