"""Music, through Home Assistant's media players and Music Assistant."""

from muninn.tools.music import controls, multiroom, playing, reflexes
from muninn.tools.music.feature import capability

__all__ = ["capability", "controls", "multiroom", "playing", "reflexes"]
