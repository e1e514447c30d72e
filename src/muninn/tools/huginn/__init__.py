"""Requests for coding tasks are recognised, and answered honestly: there are no actions here."""

from muninn.toolbox import Capability

capability = Capability("huginn", "coding tasks", setup="An admin can run: muninn connect huginn")
