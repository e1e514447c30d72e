"""The family's photos in Immich: finding them, and slideshows on a room's display."""

from muninn.tools.photos import reflexes, setup
from muninn.tools.photos.actions import capability

__all__ = ["capability", "reflexes", "setup"]
