"""Requests for photos are recognised, and answered honestly: there are no actions here."""

from muninn.toolbox import Capability

capability = Capability("photos", "photos", setup="An admin can run: muninn connect photos")
