"""Requests for transcription are recognised, and answered honestly: there are no actions here."""

from muninn.toolbox import Capability

capability = Capability("transcribe", "transcription")
