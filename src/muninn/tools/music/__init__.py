"""Requests for music are recognised, and answered honestly: there are no actions here."""

from muninn.toolbox import Capability

capability = Capability(
    "music", "music", setup="It plays through Home Assistant. An admin can run: muninn connect home"
)
