"""Requests for web search are recognised, and answered honestly: there are no actions here."""

from muninn.toolbox import Capability

capability = Capability("web_search", "web search", setup="An admin can run: muninn connect search")
