"""Hearing and speaking: audio files, speech to text, text to speech, and whose voice it is."""

from muninn.models.speech.audio import RATE
from muninn.models.speech.engines import Heard, Speech
from muninn.models.speech.settings import SpeechSettings
from muninn.models.speech.speakers import identify

__all__ = ["RATE", "Heard", "Speech", "SpeechSettings", "identify"]
