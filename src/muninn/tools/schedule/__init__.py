"""Things for Muninn to do by itself later, and the briefing."""

from muninn.tools.schedule import briefing, firing, sentences
from muninn.tools.schedule.actions import capability

__all__ = ["briefing", "capability", "firing", "sentences"]
