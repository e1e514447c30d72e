"""A short recording with no other words is what the person said."""

from dataclasses import replace

from muninn.errors import MuninnError
from muninn.messages import IncomingMessage
from muninn.models.speech import RATE
from muninn.toolbox import Context
from muninn.tools.transcribe.ears import hear_request, speech
from muninn.tools.transcribe.mending import mended
from muninn.tools.transcribe.recordings import is_audio

LONGEST_SECONDS = 60
"""Anything longer is a recording of something, rather than a request."""


def is_voice_message(message: IncomingMessage) -> bool:
    """Some clients put the file's name where the text would be."""
    files = message.attachments
    return len(files) == 1 and is_audio(files[0]) and message.text in ("", files[0].name) and not message.quoted


async def listen(ctx: Context) -> bool:
    """Puts the words in place of the recording, unless it is too long. It may be a forwarded one, so it signs nobody in."""
    if ctx.is_stranger:
        raise MuninnError("I take voice messages only from people I know. Please type it.")
    ctx.listener.status("🎙️", "transcribe")
    samples = await ctx.house.part(speech).decode(ctx.message.attachments[0].data)
    if len(samples) > LONGEST_SECONDS * RATE:
        return False
    if not (text := await mended(ctx.house, await hear_request(ctx.house, samples))):
        raise MuninnError("I hear no speech in that voice message. Please record it again, nearer the microphone.")
    ctx.message = replace(ctx.message, text=text, attachments=(), spoken=True, signed_in=False)
    return True
