"""A reply as sentences that can be said aloud."""

import html
import re
import textwrap
import unicodedata
from collections.abc import Callable

from muninn.messages import Reply
from muninn.net.addresses import WEB_ADDRESS
from muninn.ports import Listener
from muninn.transports.markup import to_html

MOST_CHARACTERS = 400
THERE_IS_MORE = "There is more, which is easier to read in the app."
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\b[A-Z]\.)(?<!\b[DM]r\.)(?<!\bMrs\.)(?<!\bSt\.)\s+(?![a-z])|\n")
_SAID_AS = {
    r"(?s)<pre>.*?</pre>": "I cannot read code aloud.",
    r"</t[dh]>\s*<t[dh]>": ", ",
    r"<[^>]*>": "",
    WEB_ADDRESS: "a link",
    r" ?\[\d+\]": "",
    r"\(yes or no\)": "Yes or no?",
    r"(?<=Timer set)(.*), until .*?\.": r"\1.",
    r" ?°[CF]?": " degrees",
    r" ?%": " percent",
    r" = ": " is ",
    r" [×*] ": " times ",
    r" [÷/] ": " divided by ",
    r"[•·]": ",",
}


def sentences(text: str) -> list[str]:
    """Without markup, emoji, citations or web addresses."""
    text = to_html(text)
    for written, said in _SAID_AS.items():
        text = re.sub(written, said, text)
    text = "".join(c for c in html.unescape(text) if unicodedata.category(c) not in ("So", "Cf") and c != "\ufe0f")
    parts = [part.strip(" ,") for whole in _SENTENCE_END.split(text) for part in textwrap.wrap(whole, MOST_CHARACTERS)]
    return [part if part.rstrip('")')[-1] in ".!?:" else f"{part}." for part in parts if re.search(r"\w", part)]


class Narrator(Listener):
    """Passes on each sentence of a reply as soon as it is finished, and none twice."""

    def __init__(self, say: Callable[[str], object] = lambda _sentence: None) -> None:
        self._say = say
        self._draft = ""
        self.said: list[str] = []

    def text(self, chunk: str) -> None:
        self._draft += chunk
        self._add(sentences(self._draft)[:-1], MOST_CHARACTERS)

    def finish(self, reply: Reply) -> str:
        """Everything that was said. A question or the account of a change is never cut short."""
        whole = reply.awaits_answer or any(call.changed for call in reply.calls)
        if not self._add(sentences(reply.text), None if whole else MOST_CHARACTERS):
            self._add([THERE_IS_MORE], None)
        return " ".join(self.said)

    def _add(self, parts: list[str], limit: int | None) -> bool:
        """Whether they all fitted."""
        for sentence in parts:
            if sentence not in self.said:
                if limit and sum(map(len, self.said)) + len(sentence) > limit and self.said:
                    return False
                self.said.append(sentence)
                self._say(sentence)
        return True
