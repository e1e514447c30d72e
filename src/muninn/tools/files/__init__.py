"""Requests for files are recognised, and answered honestly: there are no actions here."""

from muninn.toolbox import Capability

capability = Capability("files", "files")
