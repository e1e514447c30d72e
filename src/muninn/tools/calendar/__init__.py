"""Reminders and timers."""

from muninn.tools.calendar import reflexes
from muninn.tools.calendar.actions import capability

__all__ = ["capability", "reflexes"]
