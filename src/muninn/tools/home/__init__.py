"""Requests for the house's devices are recognised, and answered honestly: there are no actions here."""

from muninn.toolbox import Capability

capability = Capability("home", "the house's devices", setup="An admin can run: muninn connect home")
