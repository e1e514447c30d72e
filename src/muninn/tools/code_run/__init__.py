"""Requests for running code are recognised, and answered honestly: there are no actions here."""

from muninn.toolbox import Capability

capability = Capability("code_run", "running code")
