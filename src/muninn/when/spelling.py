"""One spelling for each way of writing a time, so that the grammars stay small."""

import re
from functools import lru_cache

from muninn.when.durations import with_plain_amounts
from muninn.words import with_digits

_ONES = "(?:one|two|three|four|five|six|seven|eight|nine)"
_TEENS = "(?:ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen)"
_TENS = "(?:(?:twen|thir|for|fif|six|seven|eigh|nine)ty)"
_SPOKEN_YEAR = re.compile(rf"\b(nineteen|twenty) ({_TEENS}|{_TENS}(?: {_ONES})?|oh {_ONES})\b")


def _rewrites(*pairs: tuple[str, str]) -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(pattern), replacement) for pattern, replacement in pairs]


_IN_WORDS = _rewrites(
    (r"[’`]", "'"),
    (r"[–—]", "-"),
    (r"\s*[()]\s*|\s+", " "),
    (r" ,", ","),
    (r" ?@ ?", " at "),
    (r"(?<!in )(?<!for )\b(\d\d?)h(\d\d)\b", r"\1:\2"),
    (r"\bthree quarters (?=past|after)", "45 minutes "),
    (rf"\b(five|ten|twenty) of (?={_ONES}|{_TEENS})", r"\1 minutes to "),
    (r"(?<![a-z])([ap])(?:\. ?| )?m\b\.?", r"\1m"),
    (rf"\b({_ONES}|{_TEENS}|{_TENS}|half|quarter|past|mid|oh)-(?=[a-z])", r"\1 "),
    (r"\btwenty second\b", "22nd"),
    (r"(?<!\ba )(?<!\bone )(?<!ty )(?<!\d )\bsecond\b(?<!every second$)", "2nd"),
    # In words "ten to six" is a time of day. In figures it may be a range.
    (r"(?<!from )\b(five|ten|twenty) (to|till?) (?=[a-z])", r"\1 minutes to "),
    (r"^for (?=\w+ (?:weeks?|fortnight) (?:today|tomorrow)\b)", ""),  # a day, where "for a week" alone is a length
    (r"\bmid (night|day)\b", r"mid\1"),
    (r"\b(?:tomm?orr?ow|tmrw?|tmw|tomoz?|2morrow|2moro)\b", "tomorrow"),
    (r"\b(?:tonite|2nite|to night)\b", "tonight"),
)
_IN_FIGURES = _rewrites(
    (r"(\d)[ .]?([ap]m)\b", r"\1\2"),
    (r"(\d)([ap])\b|(?<=:\d)(\d) ([ap])\b(?! \w)", r"\1\2\3\4m"),
    (r" ?\bo'? ?clock|(?<=\d)o'? ?clock", " o'clock"),
    (r"(\d|noon|night|day|clock|[ap]m)[ -]?ish\b", r"\1 ish"),
    (r"(\d) (st|nd|rd|th)\b", r"\1\2"),
    (r"(\d) ?: ?(\d)", r"\1:\2"),
    (r"(-\d\d)t(\d\d:)", r"\1 \2"),
    (r"(\d) (?:oh|o) (\d)\b", r"\1:0\2"),
    (r"(?<=\d )(?:more|extra) |\banother (?=\d)", ""),
)


@lru_cache(maxsize=256)
def plain(phrase: str) -> str:
    """Lower case, numbers as figures, "9 p.m." as "9pm"."""
    text = phrase.lower()
    for pattern, replacement in _IN_WORDS:
        text = pattern.sub(replacement, text)
    text = with_plain_amounts(_SPOKEN_YEAR.sub(_year_in_figures, text))
    for pattern, replacement in _IN_FIGURES:
        text = pattern.sub(replacement, text)
    return text.strip(" ,.!?")


def names_half_of_day(phrase: str) -> bool:
    """Whether a time needs no choice between morning and evening."""
    return bool(re.search(r"\d[ap]m|noon|midday|night|morning|evening|\b(?:1[3-9]|2\d|0\d)[:.]", plain(phrase)))


def _year_in_figures(match: re.Match[str]) -> str:
    return with_digits(match[1]) + with_digits(match[2].removeprefix("oh ")).zfill(2)
