"""Events, reminders and timers."""

from muninn.tools.calendar import adding, alarms, changing, exchange, questions, references, reflexes, sync
from muninn.tools.calendar.feature import capability

__all__ = ["adding", "alarms", "capability", "changing", "exchange", "questions", "references", "reflexes", "sync"]
