"""Events, reminders and timers."""

from muninn.tools.calendar import (
    add_reflexes,
    alarms,
    change_reflexes,
    changing,
    exchange,
    follow_ups,
    question_reflexes,
    questions,
    sync,
)
from muninn.tools.calendar.feature import capability

__all__ = [
    "add_reflexes",
    "alarms",
    "capability",
    "change_reflexes",
    "changing",
    "exchange",
    "follow_ups",
    "question_reflexes",
    "questions",
    "sync",
]
