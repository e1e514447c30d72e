"""Telling the admins when something fails, and when it is well again. No model takes part."""

from muninn.ops.alerts import machine, remedies, watching
from muninn.ops.alerts.base import feature

__all__ = ["feature", "machine", "remedies", "watching"]
