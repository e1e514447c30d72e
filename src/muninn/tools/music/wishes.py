"""Reading what someone wants to hear."""

import re
from dataclasses import dataclass
from typing import Literal

from muninn.words import key_words

Mode = Literal["named", "favorites", "discover", "radio", "genre"]

_STYLES = re.compile(
    r"(?:(?:jazz|blues|rock|roll|n|pop|classical|classic|country|folk|soul|funk|disco|reggae|rap|hip|hop|metal|heavy|"
    r"punk|indie|alternative|electronic|techno|house|dance|ambient|lo|fi|lofi|opera|gospel|latin|salsa|motown|swing|"
    r"piano|acoustic|instrumental|christmas|party|dinner|workout|study|sleep|kids|lullabies|chill|calm|relaxing|"
    r"mellow|upbeat|happy|sad|smooth|soft|cheerful|(?:19|20)?\d0s|(?:six|seven|eigh|nine|fif)ties) )+"
)
_KINDS = {"song": "track", "track": "track", "band": "artist", "station": "radio", "book": "audiobook"}
_KIND = r"album|playlist|song|track|artist|band|station|podcast|audiobook|book"


@dataclass(frozen=True)
class Wish:
    mode: Mode
    name: str = ""
    kind: str = ""
    """Music Assistant's media type, if the words give it."""


def read_wish(said: str) -> Wish:
    text = said.strip(' "“”').lower()
    if re.fullmatch(
        r"(?:some |a |the )?(?:music|song|songs|tunes|something|anything)?|(?:some of )?(?:my |our )?(?:favou?rites|(?:favou?rite|liked) (?:songs|music|tracks)|music)",
        text,
    ):
        return Wish("favorites")
    if re.fullmatch(
        r"(?:something|anything|some|a) (?:new|different|random)(?: music| songs?)?|something i haven't heard|surprise(?: me)?",
        text,
    ):
        return Wish("discover")
    if match := re.fullmatch(r"(?:more|something|(?:more |some )?(?:music|songs)) (?:like|similar to) (.+)", text):
        return Wish("radio", "" if re.fullmatch(r"(?:this|that|it)(?: one| song| track)?", match[1]) else match[1])
    if text in ("radio", "the radio"):
        return Wish("named", "", "radio")
    if match := re.fullmatch(r"(.+) radio", text):
        return Wish("radio", match[1])
    if match := re.fullmatch(r"(?:some )?(?:something|anything|music|songs|a song) by (.+)", text):
        return Wish("named", match[1], "artist")
    style = " ".join(
        word
        for word in key_words(text.replace("'s", "s"))
        if word not in ("music", "songs", "song", "tunes", "hits", "something", "anything")
    )
    if _STYLES.fullmatch(f"{style} "):
        return Wish("genre", style)
    before = re.fullmatch(rf"(?:the |my |our )?(?P<kind>{_KIND}) (?:called )?(?P<name>.+)", text)
    if match := before or re.fullmatch(rf"(?:the |my |our )(?P<name>.+) (?P<kind>{_KIND})", text):
        return Wish("named", match["name"], _KINDS.get(match["kind"], match["kind"]))
    return Wish("named", text)
