import numpy as np
import pytest

from muninn.messages import Attachment, Role
from muninn.models.speech import RATE, SpeechSettings
from muninn.toolbox import Capability, Effect, Receipt, Risk
from tests.rigs import voices
from tests.support import KIT

pytestmark = pytest.mark.voice

ORDER = "Add bananas to the shopping list."

vault = Capability("vault", "the vault", examples=[], role=Role.ADULT)


@vault.action(Effect.OUTSIDE, says=["open the vault"], risk=Risk.SERIOUS)
async def unseal(_ctx):
    """Open the vault."""
    return Receipt("Opened.", changed=True)


@pytest.fixture(autouse=True)
def one_whisper(house):
    house.config.save(SpeechSettings, second_whisper="off")


@pytest.fixture
def extra_features():
    return [vault]


def recording(text, silence=0):
    samples = np.pad(voices.spoken(text), (0, silence * RATE)) if text else voices.noise(2 * RATE) / 9
    return (Attachment("note.ogg", "application/octet-stream", voices.encoded(samples, "ogg", "libopus")),)


async def test_a_voice_message_is_what_the_person_said(say):
    reply = await say("", KIT, attachments=recording(ORDER))
    assert [call.changed for call in reply.calls] == [True]
    assert "bananas" in (await say("note.ogg", attachments=recording("What is on the shopping list?"))).text.lower()
    reply = await say("", attachments=recording(""))
    assert "no speech" in reply.text and not reply.calls
    reply = await say("", attachments=(Attachment("note.ogg", "audio/ogg", b"OggS and then nothing"),))
    assert "damaged" in reply.text


async def test_a_voice_message_cannot_approve_something_serious(say):
    assert (await say("open the vault")).approval_id
    reply = await say("", attachments=recording("Yes please."))
    assert "own" in reply.text and not any(call.changed for call in reply.calls)


async def test_a_recording_is_written_out_and_never_obeyed(house, say):
    for text, silence in (("Could you transcribe this, please?", 0), ("what does this say", 0), ("", 61)):
        reply = await say(text, attachments=recording(ORDER, silence))
        assert (reply.text, [call.tool for call in reply.calls]) == (ORDER, ["transcribe"])
    assert await house.db.all("SELECT DISTINCT outside FROM exchanges") == [{"outside": 1}]


async def test_a_question_is_answered_from_the_recording(say, model):
    model.script = ["Bananas."]
    reply = await say("Which fruit does he want?", attachments=recording(ORDER))
    assert reply.text == "From note.ogg: Bananas."
    assert ORDER in model.requests[-1].messages[-1].text


async def test_a_saved_recording_is_transcribed_only_in_private(say):
    assert "Saved note.ogg" in (await say("save this", attachments=recording(ORDER))).text
    assert (await say("transcribe note.ogg")).text == ORDER
    assert "private" in (await say("transcribe note.ogg", shared=True)).text
    assert "not allowed" in (await say("transcribe note.ogg", KIT)).text
    assert "Send the recording" in (await say("transcribe this")).text
