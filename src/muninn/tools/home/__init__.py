"""The house's devices, through Home Assistant."""

from muninn.tools.home import actions, queries, reflexes, todo
from muninn.tools.home.feature import capability

__all__ = ["actions", "capability", "queries", "reflexes", "todo"]
