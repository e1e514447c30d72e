"""The house's devices, through Home Assistant."""

from muninn.tools.home import actions, follow_ups, queries, reflexes, todo
from muninn.tools.home.feature import capability

__all__ = ["actions", "capability", "follow_ups", "queries", "reflexes", "todo"]
