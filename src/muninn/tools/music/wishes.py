"""Reading what someone wants to hear."""

import re
from dataclasses import dataclass
from typing import Literal

from muninn.words import key_words

Mode = Literal["named", "favorites", "discover", "radio", "genre"]

_STYLE = (
    r"jazz|blues|rock|roll|n|pop|classical|classic|country|folk|soul|funk|disco|reggae|rap|hip|hop|metal|heavy|punk|"
    r"indie|alternative|electronic|techno|ambient|lo|fi|lofi|opera|gospel|motown|acoustic|instrumental|lullabies|"
    r"(?:19|20)?\d0s|(?:six|seven|eigh|nine|fif)ties"
)
_MOOD = (
    r"house|dance|latin|salsa|swing|piano|christmas|party|dinner|workout|study|sleep|kids|chill|calm|relaxing|"
    r"mellow|upbeat|happy|sad|smooth|soft|cheerful"
)
"""These name music only beside a word for it: "put on dinner" does not."""
_MUSIC = {"music", "songs", "song", "tunes", "hits", "something", "anything"}
_ANYTHING = (
    r"(?:some |a |the )?(?:music|song|songs|tunes|something|anything)?|"
    r"(?:some of )?(?:my |our )?(?:favou?rites|(?:favou?rite|liked) (?:songs|music|tracks)|music)"
)
_SOMETHING_NEW = (
    r"(?:something|anything|some|a) (?:new|different|random)(?: music| songs?)?|"
    r"something i haven't heard|surprise(?: me)?"
)
_KINDS = {"song": "track", "band": "artist", "station": "radio", "book": "audiobook"}
_KIND = r"album|playlist|song|track|artist|band|station|podcast|audiobook|book"


@dataclass(frozen=True)
class Wish:
    mode: Mode
    name: str = ""
    kind: str = ""
    """Music Assistant's media type, if the words give it."""


def read_wish(said: str) -> Wish:
    text = said.strip(' "“”').lower()
    if re.fullmatch(_ANYTHING, text):
        return Wish("favorites")
    if re.fullmatch(_SOMETHING_NEW, text):
        return Wish("discover")
    if match := re.fullmatch(r"(?:more|something|(?:more |some )?(?:music|songs)) (?:like|similar to) (.+)", text):
        return Wish("radio", "" if re.fullmatch(r"(?:this|that|it)(?: one| song| track)?", match[1]) else match[1])
    if text in ("radio", "the radio"):
        return Wish("named", "", "radio")
    if match := re.fullmatch(r"(.+) on the radio", text):
        return Wish("named", match[1], "radio")
    if match := re.fullmatch(r"(.+) radio", text):
        return Wish("radio", match[1])
    if match := re.fullmatch(r"(?:some )?(?:something|anything|music|songs|a song) by (.+)", text):
        return Wish("named", match[1], "artist")
    if style := _style(text):
        return Wish("genre", style)
    before = re.fullmatch(rf"(?:the |my |our )?(?P<kind>{_KIND}) (?:called )?(?P<name>.+)", text)
    if match := before or re.fullmatch(rf"(?:the |my |our |that )(?P<name>.+) (?P<kind>{_KIND})", text):
        return Wish("named", match["name"], _KINDS.get(match["kind"], match["kind"]))
    return Wish("named", text)


def _style(text: str) -> str:
    words = key_words(text.replace("'s", "s"))
    style = [word for word in words if word not in _MUSIC]
    is_music = style != words or any(re.fullmatch(_STYLE, word) for word in style)
    return " ".join(style) if is_music and all(re.fullmatch(f"{_STYLE}|{_MOOD}", word) for word in style) else ""
