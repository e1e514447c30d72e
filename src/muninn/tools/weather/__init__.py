"""The weather now and for a week ahead, from Home Assistant."""

from muninn.tools.weather import reflexes
from muninn.tools.weather.actions import capability

__all__ = ["capability", "reflexes"]
