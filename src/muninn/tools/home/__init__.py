"""The house's devices, through Home Assistant."""

from muninn.tools.home.feature import capability

__all__ = ["capability"]
