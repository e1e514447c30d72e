"""Announcements on the house's speakers. `speak_in` says something in a room, with no model and no turn."""

from muninn.tools.speak.actions import capability
from muninn.tools.speak.speakers import is_quiet, speak_in

__all__ = ["capability", "is_quiet", "speak_in"]
