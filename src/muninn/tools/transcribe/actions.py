"""Writing out a recording. Its words may be anyone's, so they are outside content."""

from asyncio import to_thread

from muninn.errors import MuninnError
from muninn.messages import Attachment
from muninn.models.speech import SpeechSettings
from muninn.toolbox import Capability, Content, Context, Effect, Receipt
from muninn.toolbox.policy import permissions, refuse
from muninn.tools.files import actions as files
from muninn.tools.transcribe.ears import names_hint, speech
from muninn.tools.transcribe.recordings import AUDIO_SUFFIX, is_audio

MOST_SHOWN_CHARACTERS = 4000
_RECORDING = r"(?:audio |voice )?(?:audio|recording|file|message|note|memo|clip|voicemail)s?"
THIS = rf"(?:this|these|that|it|(?:this|these|that|the|my)(?: attached)? {_RECORDING})"
ASKS = (
    rf"transcribe(?: {THIS})?|transcript(?:ion)?|(?:write|type) (?:(?:out|up|down) {THIS}|{THIS} (?:out|up|down))"
    rf"|(?:give me |make )?a transcript(?:ion)?(?: of {THIS})?|what does {THIS} say|(?:turn|convert) {THIS} (?:in)?to text"
)

capability = Capability("transcribe", "transcription", emoji="🎙️", settings=[SpeechSettings])


@capability.action(
    Effect.READ,
    says=[rf"transcribe(?: {THIS})?", rf"transcribe (?P<name>.+{AUDIO_SUFFIX})"],
    cues="transcri",
    quoted=("name",),
    worked={"give me a transcript of the lecture": {"name": "lecture"}},
    output=Content.OUTSIDE,
    timeout=1800,
)
async def transcribe(ctx: Context, name: str = "", pinned_index: int | None = None) -> Receipt:
    """Write out the words of an audio file."""
    attached = [file for i, file in enumerate(ctx.message.attachments) if is_audio(file) and pinned_index in (i, None)]
    engines = ctx.house.part(speech)
    samples = await engines.decode(attached[0].data if attached else await _saved(ctx, name))
    if not (text := await engines.transcribe(samples, await names_hint(ctx.house))):
        raise MuninnError("I hear no speech in that recording.")
    if len(text) <= MOST_SHOWN_CHARACTERS:
        return Receipt(text, material=text)
    shown = f"{text[:MOST_SHOWN_CHARACTERS]}\n… The whole transcript is attached."
    return Receipt(shown, material=text, attachments=(Attachment("transcript.txt", "text/plain", text.encode()),))


async def _saved(ctx: Context, name: str) -> bytes:
    if not name:
        raise MuninnError('Send the recording with "transcribe this", or name one of your files.')
    if not (await permissions(ctx)).allows(files.read):
        raise MuninnError(refuse(ctx, files.capability))
    if ctx.message.shared:
        raise MuninnError("Your files are private, and others can hear or read this. Ask me on your own device.")
    space = files.workspace(ctx)
    return await to_thread(lambda: space.read(space.find(name)) or b"")
