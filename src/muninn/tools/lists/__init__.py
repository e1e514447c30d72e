"""Named lists, shared or private."""

from muninn.tools.lists import reflexes
from muninn.tools.lists.actions import capability

__all__ = ["capability", "reflexes"]
