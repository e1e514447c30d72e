"""Requests for making pictures are recognised, and answered honestly: there are no actions here."""

from muninn.toolbox import Capability

capability = Capability("imagine", "making pictures", setup="An admin can run: muninn connect comfyui")
