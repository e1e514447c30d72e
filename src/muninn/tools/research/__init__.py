"""Requests for research are recognised, and answered honestly: there are no actions here."""

from muninn.toolbox import Capability

capability = Capability("research", "research", setup="It needs web search. An admin can run: muninn connect search")
