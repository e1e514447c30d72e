"""What a YouTube video says, from its captions."""

from muninn.tools.youtube import reflexes
from muninn.tools.youtube.actions import YoutubeSettings, capability

__all__ = ["YoutubeSettings", "capability", "reflexes"]
