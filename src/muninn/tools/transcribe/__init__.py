"""Voice messages and audio files."""

from muninn.models.speech import Speech, SpeechSettings
from muninn.toolbox import Capability, House

capability = Capability("transcribe", "transcription", settings=[SpeechSettings])


def speech(house: House) -> Speech:
    """Reach it as `house.part(speech)`."""
    engines = Speech(house.config, house.http)
    house.cleanup.callback(engines.close)
    return engines
