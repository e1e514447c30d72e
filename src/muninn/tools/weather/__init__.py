"""Requests for the weather are recognised, and answered honestly: there are no actions here."""

from muninn.toolbox import Capability

capability = Capability(
    "weather", "the weather", setup="It comes from Home Assistant. An admin can run: muninn connect home"
)
