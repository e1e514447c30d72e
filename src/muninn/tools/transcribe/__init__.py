"""Voice messages and audio files, and the house's speech engines."""

from muninn.tools.transcribe import setup
from muninn.tools.transcribe.actions import capability
from muninn.tools.transcribe.ears import speech

__all__ = ["capability", "setup", "speech"]
