"""Coding tasks, relayed over NATS to a worker."""

from muninn.tools.huginn import reflexes, setup
from muninn.tools.huginn.actions import capability

__all__ = ["capability", "reflexes", "setup"]
