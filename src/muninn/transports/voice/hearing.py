"""From a recording to its words."""

import numpy as np

from muninn.toolbox import House
from muninn.tools.transcribe import speech
from muninn.tools.transcribe.ears import household_names

LONGEST_SECONDS = 30


async def samples_of(house: House, recording: bytes) -> np.ndarray:
    return await house.part(speech).decode(recording, LONGEST_SECONDS)


async def words_of(house: House, samples: np.ndarray) -> str:
    """Empty for silence and noise."""
    return await house.part(speech).transcribe(samples, await household_names(house))
