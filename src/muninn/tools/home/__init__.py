"""The house's devices, through Home Assistant."""

from muninn.tools.home import actions, queries, reflexes
from muninn.tools.home.feature import capability

__all__ = ["actions", "capability", "queries", "reflexes"]
