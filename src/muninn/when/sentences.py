"""Finding the time phrase in a sentence."""

import re
from collections.abc import Callable

from muninn.when.feasts import FEAST
from muninn.when.names import MONTH, ORDINAL, WEEKDAYS
from muninn.when.spelling import plain

LONGEST_PHRASE_WORDS = 18
LONGEST_SENTENCE_WORDS = 40

TIME_WORDS = re.compile(
    rf"(?i)\b(?:every|daily|weekly|tomorrow|tonight|noon|\d+ ?[ap]m|\d+:\d\d|at \d+|in \d+ \w+|o'?clock"
    rf"|(?:on|next|this) (?:{'|'.join(WEEKDAYS)})|{ORDINAL} (?:of )?{MONTH}|\d\d? {MONTH}|{MONTH} \d\d?)\b(?!')"
)
"""Words that can hardly be anything but part of a time."""
# Followed by anything else, it describes a thing: "the 5 May concert".
_AFTER_A_TIME = re.compile(
    r"(?i)\S+(?:$|[,:;.] | (?:to|about|for|at|in|on|with|that|called|named|as|so|because|and|re|can|please)\b)"
)
_ANCHOR = re.compile(rf"{TIME_WORDS.pattern}|\b(?:today|{'|'.join(WEEKDAYS)})s?\b(?!')")

# Times when said alone, but more likely something else inside a sentence.
_ORDINARY = re.compile(
    "|".join(
        [
            rf"(?:(?:the|of|for|on|at|about|all|early|late) )*(?:sun|sat|wed|night|morning|evening|{MONTH})",
            r"(?:(?:the|of|for|on|at|about|all) )*(?:spring|summer|autumn|fall|winter|week|month|quarter|year)",
            r"(?:(?:the|of|for|on|about) )*(?:(?:last )?day|[12]\d{3}|[ap]m|1st thing|(?:tea|bed|dinner|lunch) ?time)",
            rf"(?:(?:the|of|for) )*(?:{ORDINAL}|weekend|afternoon)",
            r"(?:right |just )?now|currently|immediately",
            r"(?:(?:\w+ )?the |on )?\d+(?:[ .-]\d+| to \d+)?",
            rf"(?:for|about|of) {FEAST}|(?=\S+$){FEAST}",
            r".* (?:the|of|for|about|on|at|by|like|in|from|and|early|late)",
            # The first word belongs to what goes before: "turn the light on at six", "quiz night on Friday".
            r"(?:on|in|for|of|by|like) (?:on|at|in|every|each|daily)\b.*",
            r"(?:coming|night|morning|afternoon|evening),? .*",
            r"(?:on|in) (?:today|tomorrow|tonight|this|next)\b.*",
        ]
    )
)
_OPENS_A_NOUN = re.compile(r"\w+ly|(?:.* )?(?:today|tomorrow|tonight|\w+day),? \d\d?", re.IGNORECASE)
_FEAST = re.compile(FEAST)


def _stands_out(phrase: str, understands: Callable[[str], bool], after: str = "") -> bool:
    return not _ORDINARY.fullmatch(plain(phrase)) and understands(f"{after} {phrase}".strip())


def find_time(text: str, understands: Callable[[str], bool]) -> tuple[str, str]:
    """The other words, and the longest run of words anywhere that is plainly a time."""
    words = text.split()
    for size in range(min(LONGEST_PHRASE_WORDS, len(words)), 0, -1) if len(words) <= LONGEST_SENTENCE_WORDS else ():
        for start in range(len(words) - size + 1):
            phrase = " ".join(words[start : start + size]).strip(",:")
            ends = not start or _AFTER_A_TIME.match(" ".join(words[start + size - 1 :]))
            if ends and _ANCHOR.search(phrase) and _stands_out(phrase, understands):
                return " ".join(words[:start] + words[start + size :]).strip(" ,"), phrase
    return text, ""


def split_off_time(text: str, understands: Callable[[str], bool]) -> tuple[str, str]:
    """The longest opening and closing words that together are a time, and the words between them."""
    words = text.split()
    sizes = range(min(LONGEST_PHRASE_WORDS, len(words)), 0, -1)

    def stands_out(some: list[str], after: list[str]) -> bool:
        return _stands_out(" ".join(some), understands, " ".join(after))

    def opens(size: int) -> bool:
        """Not "weekly shop", nor "tomorrow 2 apples"."""
        is_closed = words[size : size + 1] in ([], ["to"], ["that"]) or words[size - 1].endswith(",")
        return (is_closed or not _OPENS_A_NOUN.fullmatch(" ".join(words[:size]))) and stands_out(words[:size], [])

    head = next((words[:size] for size in sizes if opens(size)), [])
    rest = words[len(head) :]
    tail = next((rest[-size:] for size in sizes if size <= len(rest) and stands_out(rest[-size:], head)), [])
    between = rest[: len(rest) - len(tail)]
    if between[-1:] in (["for"], ["about"], ["of"]) and _FEAST.match(plain(" ".join(tail))):
        between, tail = rest, []  # "flowers for Mother's Day"
    elif head and tail and (tail[0] in ("for", "by", "before") or between[-1:] in (["is"], ["are"], ["due"])):
        between, tail = rest, []  # "at 5 to book a table for Friday"
    return " ".join(between).strip(" ,"), " ".join(head + tail)
