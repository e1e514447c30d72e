"""The reader that the rest of Muninn uses: one moment, a range, a repeat or a period."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from muninn.when.basics import DAY, NotATime, UnclearTime, Viewpoint, When, country_of
from muninn.when.feasts import FEAST
from muninn.when.moments import read_part_of_day
from muninn.when.names import MONTH, ORDINAL
from muninn.when.periods import read_period
from muninn.when.ranges import read_range
from muninn.when.recurrence import read_recurrence
from muninn.when.spelling import plain

LONGEST_PHRASE_WORDS = 18
LONGEST_PHRASE_CHARACTERS = 200
# Times when said alone, but more likely something else at the edge of a sentence.
_ORDINARY_WORDS = re.compile(
    rf"(?:(?:the|of|for|on|at|about|all|early|late) )*(?:sun|sat|wed|night|morning|evening|{MONTH}|spring|summer|autumn"
    r"|fall|winter|week|month|quarter|year|day|[12]\d{3}(?<!at \d{4})|(?:right |just )?now|currently|1st thing"
    r"|[ap]m)|(?:tea|bed|dinner|lunch) ?time"
    rf"|(?:the |of |for )*(?:{ORDINAL}|weekend|afternoon)|(?:\w+ )?the \d+|\d+(?:[ .-]\d+| to \d+)?|(?:for|about|of) {FEAST}|(?=\S+$){FEAST}"
    r"|.* (?:the|of|for|about|on|at|by|like|in|from|and|early|late)"
    r"|(?:on|in|for|of|about|by|around|like) (?:on|at|in|every|each|daily)\b.*|(?:on|in) (?:today|tomorrow|tonight|this|next)\b.*"
)


@dataclass(frozen=True)
class TimeReader(Viewpoint):
    """Reads phrases as of `now`, in its zone."""

    def parse(self, phrase: str) -> When:
        with _reading(phrase) as text:
            try:
                return read_recurrence(text, self) or read_range(text, self)
            except NotATime:
                if not (days := read_period(text, self)):
                    raise
            if days[1] - days[0] > 2 * DAY:
                raise UnclearTime(f'Which day do you mean by "{phrase}"?')
            return When(self.at(max(days[0], min(self.today, days[1] - DAY))), has_time=False, has_day=True)

    def span(self, phrase: str) -> tuple[datetime, datetime]:
        """The start and the exclusive end of a period. A time of day stands for the hour that it begins."""
        with _reading(phrase) as text:
            if days := read_period(text, self):
                return self.at(days[0]), self.at(days[1])
            when = self.parse(phrase)
            if when.rrule:
                raise UnclearTime("That repeats. Which day or days do you mean?")
            if when.end or not when.has_time:
                return when.start, when.end or self.at(when.start.date() + DAY)
            return read_part_of_day(text, self) or (when.start, when.start + timedelta(hours=1))

    def understands(self, phrase: str) -> bool:
        """Whether the words are a time phrase, even one that would need a question."""
        try:
            self.parse(phrase)
        except UnclearTime as unclear:
            return not isinstance(unclear, NotATime)
        return True

    def split(self, text: str) -> tuple[str, str]:
        """The other words and the time phrase, which may open the text, close it, or both."""
        words = text.split()
        sizes = range(min(LONGEST_PHRASE_WORDS, len(words)), 0, -1)
        head = next((words[:n] for n in sizes if self._stands_out(words[:n])), [])
        if len(head) == 1 < len(words) and head[0].endswith("ly") and words[1] not in ("to", "that"):
            head = []  # "weekly shop"
        rest = words[len(head) :]
        tail = next((rest[-n:] for n in sizes if n <= len(rest) and self._stands_out(rest[-n:], head)), [])
        if (
            tail
            and rest[-len(tail) - 1 : -len(tail)] in (["for"], ["about"], ["of"])
            and re.match(FEAST, plain(" ".join(tail)))
        ):
            tail = []  # "flowers for Mother's Day"
        return " ".join(rest[: len(rest) - len(tail)]).strip(" ,"), " ".join(head + tail)

    def _stands_out(self, words: list[str], after: list[str] | None = None) -> bool:
        """Inside a sentence, a bare number or "the sun" is not a time."""
        phrase = " ".join(words)
        return not _ORDINARY_WORDS.fullmatch(plain(phrase)) and self.understands(" ".join([*(after or []), phrase]))


@contextmanager
def _reading(phrase: str) -> Iterator[str]:
    """Gives the phrase in plain spelling, and words a failure to read it as a question."""
    try:
        if len(phrase) > LONGEST_PHRASE_CHARACTERS:
            raise NotATime
        yield plain(phrase)
    except NotATime:
        raise NotATime(f'I could not read "{phrase}" as a time. When do you mean?') from None
    except (OverflowError, ValueError):
        raise UnclearTime("That is too far away for a calendar. When do you mean?") from None


def writes_day_first(zone: ZoneInfo) -> bool:
    """Whether the zone's country reads 3/4 as the 3rd of April."""
    return country_of(zone.key) not in ("US", "CA", "PH", "PR", "GU")
