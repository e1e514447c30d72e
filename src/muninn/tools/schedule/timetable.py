"""When a schedule fires: once, by an RRULE or by a cron line, always in the house's wall time."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from itertools import islice, pairwise

from cronsim import CronSim, CronSimError
from dateutil.rrule import rrulestr

from muninn.errors import MuninnError
from muninn.toolbox import Ask
from muninn.when import TimeReader, UnclearTime, describe_moment, describe_recurrence, describe_time
from muninn.when.spelling import names_half_of_day

CRON = r"[\d*][\d*,/-]* [\d*][\d*,/-]* [\d*lL][\w*,/-]* [\w*,/-]+ [\w*,/#-]+"
SHORTEST_GAP = timedelta(minutes=5)


@dataclass(frozen=True)
class Timetable:
    start: str
    """The first firing, as an ISO wall time."""
    rrule: str = ""
    cron: str = ""

    def next_after(self, now: datetime) -> datetime | None:
        # By timestamp, because wall times repeat when the clocks go back.
        return next((each for each in self._firings(now) if each.timestamp() > now.timestamp()), None)

    def describe(self, now: datetime) -> str:
        start = self._start(now)
        if self.cron:
            words = CronSim(self.cron, now).explain()
            return words[0].lower() + words[1:]
        if not self.rrule:
            return f"on {describe_moment(start, now)}"
        repeat, until, last_day = describe_recurrence(self.rrule, now.tzinfo).partition(" until ")
        clock = "" if re.search("HOURLY|MINUTELY", self.rrule) else f" at {describe_time(start)}"
        return f"{repeat}{clock}{until}{last_day}"

    def is_too_dense(self, now: datetime) -> bool:
        walls = (each.replace(tzinfo=None) for each in islice(self._firings(now), 100))
        return any(timedelta() < later - earlier < SHORTEST_GAP for earlier, later in pairwise(walls))

    def _start(self, now: datetime) -> datetime:
        return datetime.fromisoformat(self.start).replace(tzinfo=now.tzinfo)

    def _firings(self, now: datetime) -> Iterator[datetime]:
        if self.cron:
            return CronSim(self.cron, now)
        return iter(rrulestr(self.rrule, dtstart=self._start(now)) if self.rrule else [self._start(now)])


def read_timetable(words: str, times: TimeReader) -> Timetable:
    line = words.strip("\"'`")
    timetable = _from_cron(line, times.now) if re.fullmatch(CRON, line) else _from_words(words, times)
    if timetable.next_after(times.now) is None:
        raise Ask("That time has passed, or never comes. When should I do it?", "when", "time")
    if timetable.is_too_dense(times.now):
        raise MuninnError("I can repeat a task at most every 5 minutes. Choose a longer gap.")
    return timetable


def retimed(old: Timetable, words: str, times: TimeReader) -> Timetable:
    """A new time keeps the old days and half of the day, and new days keep the old time."""
    if old.cron:
        raise MuninnError("That one runs by a cron line. Delete it and schedule it anew.")
    when, start = times.parse(words), datetime.fromisoformat(old.start)
    if when.rrule or when.has_day:
        if old.rrule and not when.rrule:
            raise Ask('That task repeats. Give a time, or days such as "every Friday".', "when", "time")
        return read_timetable(words if when.has_time else f"{words} at {start:%H:%M}", times)
    moved = datetime.combine(start.date(), when.start.time())
    if not names_half_of_day(words):
        moved = min(
            (moved.replace(hour=moved.hour % 12 + half) for half in (0, 12)), key=lambda each: abs(each - start)
        )
    return replace(old, start=moved.isoformat())


def _from_cron(line: str, now: datetime) -> Timetable:
    try:
        CronSim(line, now)
    except CronSimError as error:
        raise MuninnError(
            f'I cannot read "{line}" as cron ({error}). The fields are minute, hour, day, month and weekday.'
        ) from None
    return Timetable(now.replace(tzinfo=None).isoformat(), cron=line)


def _from_words(words: str, times: TimeReader) -> Timetable:
    if not words:
        raise Ask("When should I do that?", "when", "time")
    try:
        when = times.parse(words)
    except UnclearTime as unclear:
        raise Ask(str(unclear), "when", "time") from None
    if not when.has_time:
        raise Ask("At what time?", "when", "time", keep=words)
    if when.end:
        raise MuninnError("A task runs at one moment. Schedule its start and its end as two tasks.")
    return Timetable(when.start.replace(tzinfo=None).isoformat(), when.rrule or "")
