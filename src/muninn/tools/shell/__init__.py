"""Shell commands for admins, off by default, and restarting Muninn."""

from muninn.tools.shell import reflexes, restart
from muninn.tools.shell.actions import capability

__all__ = ["capability", "reflexes", "restart"]
