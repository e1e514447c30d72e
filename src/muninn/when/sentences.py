"""Finding the time phrase at the edges of a sentence."""

import re
from collections.abc import Callable

from muninn.when.feasts import FEAST
from muninn.when.names import MONTH, ORDINAL
from muninn.when.spelling import plain

LONGEST_PHRASE_WORDS = 18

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
            # The first word belongs to what goes before: "turn the light on at six".
            r"(?:on|in|for|of|by|like) (?:on|at|in|every|each|daily)\b.*",
            r"(?:on|in) (?:today|tomorrow|tonight|this|next)\b.*",
        ]
    )
)
_OPENS_A_NOUN = re.compile(r"\w+ly|(?:.* )?(?:today|tomorrow|tonight|\w+day),? \d\d?", re.IGNORECASE)
_FEAST = re.compile(FEAST)


def split_off_time(text: str, understands: Callable[[str], bool]) -> tuple[str, str]:
    """The longest opening and closing words that together are a time, and the words between them."""
    words = text.split()
    sizes = range(min(LONGEST_PHRASE_WORDS, len(words)), 0, -1)

    def stands_out(some: list[str], after: list[str]) -> bool:
        return not _ORDINARY.fullmatch(plain(" ".join(some))) and understands(" ".join(after + some))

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
    return " ".join(between).strip(" ,"), " ".join(head + tail)
