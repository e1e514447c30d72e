"""Requests for scheduled tasks are recognised, and answered honestly: there are no actions here."""

from muninn.toolbox import Capability

capability = Capability("schedule", "scheduled tasks")
