"""Sums on the clock: a time some hours away, a time in another zone, and the gap between two times."""

import asyncio
import re
from datetime import UTC, datetime, timedelta

from muninn.errors import MuninnError
from muninn.toolbox import Context
from muninn.tools.calculate.places import zone_of
from muninn.when import describe_time
from muninn.words import count, join, with_digits

CLOCK = r"(?:\d\d?(?:[:.]\d\d)? ?[ap]\.?m\.?|\d\d?:\d\d|noon|midday|midnight)"
_FINISH = r"\b(?:done|ready|finish\w*|ends?|over|arrive|land|get (?:there|in|home)|out)\b"
_START = r"\b(?:start|begin|leave|set off|go (?:in|on)|put)\b"


def moment(ctx: Context, when: str) -> datetime:
    return ctx.times.parse(when).start if when else ctx.now


async def time_in(ctx: Context, place: str, when: str) -> str:
    zone = await asyncio.to_thread(zone_of, place) if place else ctx.house.config.zone
    if zone is None:
        raise MuninnError(f"I do not know one time zone for {place}. Name a large city near it.")
    there = moment(ctx, when).astimezone(zone)
    where = f" on {there:%A} in {place.rpartition(' in ')[2].title()}" if place else ""
    return f"{'That' if when else 'It'} is {describe_time(there)}{where}."


def start_or_finish(ctx: Context, story: str, question: str) -> datetime | None:
    """For "it goes in at 11:40 and takes 3 hours, when is it done?", and for the same backwards."""
    story = with_digits(story)
    clocks, rest = re.findall(CLOCK, story), re.sub(CLOCK, "", story)
    lengths = re.findall(r"(?<![\d.])(\d{1,3}(?:\.\d+)?) ?(h(?:ou)?r|min)", rest)
    if len(clocks) != 1 or not lengths or len(lengths) != len(re.findall(r"[\d.]*\d|half|quarter|\ban hour", rest)):
        return None
    forwards, backwards = (bool(re.search(words, question.lower())) for words in (_FINISH, _START))
    if forwards == backwards or not ctx.times.understands(clocks[0]):
        return None
    length = timedelta(minutes=sum(float(number) * (1 if unit == "min" else 60) for number, unit in lengths))
    return moment(ctx, clocks[0]) + (length if forwards else -length)


def gap(ctx: Context, since: str, until: str) -> str:
    """To the first such time after the start, so that 10pm to 6am is a night."""
    start, end = moment(ctx, since), moment(ctx, until)
    end = datetime.combine(start.date(), end.timetz())
    step = timedelta(hours=12 if re.fullmatch(r"(?:[1-9]|1[0-2]):\d\d", until) else 24)
    end = start + (end - start) % step
    hours, minutes = divmod((end.astimezone(UTC) - start.astimezone(UTC)) // timedelta(minutes=1), 60)
    length = join([count(number, unit) for number, unit in ((hours, "hour"), (minutes, "minute")) if number])
    return f"It is {length or 'no time'} from {describe_time(start)} to {describe_time(end)}."
