"""Real Python, in a sandbox."""

from muninn.tools.code_run import reflexes
from muninn.tools.code_run.actions import capability

__all__ = ["capability", "reflexes"]
