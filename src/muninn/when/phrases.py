"""The reader that the rest of Muninn uses: one moment, a range, a repeat or a period."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from muninn.when.basics import DAY, NotATime, UnclearTime, Viewpoint, When, country_of
from muninn.when.durations import elapsed, parse_duration
from muninn.when.moments import read_part_of_day
from muninn.when.periods import read_period, unit_around
from muninn.when.ranges import read_range
from muninn.when.recurrence import read_recurrence
from muninn.when.sentences import TIME_WORDS, find_time, split_off_time
from muninn.when.spelling import plain

LONGEST_PHRASE_CHARACTERS = 200


@dataclass(frozen=True)
class TimeReader(Viewpoint):
    """Reads phrases as of `now`, in its zone."""

    def parse(self, phrase: str) -> When:
        with _reading(phrase) as text:
            try:
                return read_recurrence(text, self) or read_range(text, self)
            except NotATime:
                if not (days := read_period(text, self)) and not self._open_ended(text):
                    raise
            if not days or days[1] - days[0] > 2 * DAY:
                raise UnclearTime(f'Which day do you mean by "{phrase}"?')
            return When(self.at(max(days[0], min(self.today, days[1] - DAY))), has_time=False, has_day=True)

    def span(self, phrase: str) -> tuple[datetime, datetime]:
        """The start and the exclusive end of a period. A time of day stands for the hour that it begins."""
        with _reading(phrase) as text:
            if days := read_period(text, self):
                return self.at(days[0]), self.at(days[1])
            if bounds := self._open_ended(text):
                return bounds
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
        return split_off_time(text, self.understands)

    def find(self, text: str) -> str:
        """The longest unbroken time phrase in the text, if it has one."""
        return find_time(text, self.understands)[1]

    def take_out(self, text: str) -> tuple[str, str]:
        """Like `split`, but the phrase, or a part of it, may also stand in the middle."""
        words, phrase = self.split(text)
        if phrase and (not TIME_WORDS.search(words) or text.startswith(phrase)):
            return words, phrase
        others, inner = find_time(words, self.understands)
        whole = f"{inner} {phrase}".strip()
        belongs = inner and not (phrase and inner.lower().startswith(("for ", "about ")))
        return (others, whole) if belongs and self.understands(whole) else (words, phrase)

    def _open_ended(self, text: str) -> tuple[datetime, datetime] | None:
        """Periods that begin or end now, and the week around a day."""
        if match := re.fullmatch(r"since (.+)", text):
            return replace(self, looks_back=True).span(match[1])[0], self.now
        if re.fullmatch(r"(?:for )?(?:the )?rest of (?:today|the day)", text):
            return self.now, self.at(self.today + DAY)
        if match := re.fullmatch(r"(?:in |for )?(?:the )?week (?:of|beginning|starting|commencing) (.+)", text):
            first, end = unit_around(self.parse(match[1]).start.date(), "week")
            return self.at(first), self.at(end)
        match = re.fullmatch(r"(?:(?:in|for|over|within) )?(?:the )?(next|last|past) (\d.*|hour)", text)
        if match and (length := parse_duration("1 hour" if match[2] == "hour" else match[2])):
            other = elapsed(self.now, length if match[1] == "next" else -length)
            return min(self.now, other), max(self.now, other)
        return None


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
