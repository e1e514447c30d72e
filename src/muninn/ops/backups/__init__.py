"""Backups, and restoring one."""

from muninn.ops.backups.rotation import feature

__all__ = ["feature"]
