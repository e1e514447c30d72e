"""Time phrases, read by code. A parse that leaves a word unexplained is no parse."""

from muninn.when.basics import NotATime, UnclearTime, When
from muninn.when.describe import describe_day, describe_duration, describe_moment, describe_recurrence, describe_time
from muninn.when.durations import parse_duration
from muninn.when.phrases import TimeReader

__all__ = [
    "NotATime",
    "TimeReader",
    "UnclearTime",
    "When",
    "describe_day",
    "describe_duration",
    "describe_moment",
    "describe_recurrence",
    "describe_time",
    "parse_duration",
]
