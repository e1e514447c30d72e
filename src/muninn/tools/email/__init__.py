"""Requests for mail are recognised, and answered honestly: there are no actions here."""

from muninn.toolbox import Capability

capability = Capability("email", "mail", setup="Run: muninn connect mail")
