"""From a recording to its words."""

import numpy as np

from muninn.conversation import reflex, wording
from muninn.conversation.turn import context_for
from muninn.messages import IncomingMessage
from muninn.models.speech import Heard
from muninn.toolbox import House
from muninn.tools.home.reflexes import is_unsure
from muninn.tools.transcribe import speech
from muninn.tools.transcribe.ears import hear_request
from muninn.tools.transcribe.mending import mended, without_slips
from muninn.transports.voice.addressed import without_name

LONGEST_SECONDS = 30


async def samples_of(house: House, recording: bytes) -> np.ndarray:
    return await house.part(speech).decode(recording, LONGEST_SECONDS)


async def words_of(house: House, samples: np.ndarray) -> str:
    """Empty for silence and noise."""
    return await mended(house, await hear_request(house, samples))


async def as_request(house: House, message: IncomingMessage, heard: Heard) -> str:
    """The words of a message for Muninn, mended if they were misheard. A question or a remark never becomes an order."""
    ctx, first = await context_for(house, message), without_slips(message.text)
    # A first word such as "closed" reads as a report, but nobody calls Muninn to make one.
    may_order = wording.stance(first) is wording.Stance.REQUEST or first.split()[0].endswith("ed")

    async def is_command(text: str) -> bool:
        calls = await reflex.match(ctx, wording.bare(text))
        return bool(calls) and not any(map(is_unsure, calls))

    request, _ = without_name(await mended(house, heard, is_command))
    became_an_order = not may_order and wording.stance(request) is wording.Stance.REQUEST
    return first if became_an_order or not request else without_slips(request)
