"""Requests for contacts are recognised, and answered honestly: there are no actions here."""

from muninn.toolbox import Capability

capability = Capability("contacts", "contacts", setup="An admin can run: muninn connect contacts")
