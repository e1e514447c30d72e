"""Requests for cameras are recognised, and answered honestly: there are no actions here."""

from muninn.toolbox import Capability

capability = Capability(
    "camera", "cameras", setup="They come from Home Assistant. An admin can run: muninn connect home"
)
