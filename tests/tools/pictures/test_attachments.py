from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from muninn.config import VisionModelSettings
from muninn.messages import Attachment
from muninn.ports import Listener
from muninn.toolbox import Call
from muninn.tools.files import workspace_folder
from tests.rigs.comfyui import picture
from tests.support import KIT, OZ

PHOTO = Attachment("dog.png", "image/png", picture())
LETTER = Attachment("../trip letter.txt", "text/plain", b"The museum trip is on 4 May. The coach costs 12 pounds.")


@pytest.fixture
def sighted(house):
    house.config.save(VisionModelSettings, name="eyes")


def saved(house, who=OZ):
    return sorted(path.name for path in workspace_folder(house, who).iterdir())


async def test_with_no_vision_model_it_says_how_to_connect_one(say):
    assert "muninn connect vision-model" in (await say("what is this?", attachments=(PHOTO,))).text


async def test_a_picture_reaches_the_vision_model_upright_and_without_its_metadata(say, model, sighted):
    statuses, listener, exif = [], Listener(), Image.Exif()
    listener.status = lambda emoji, _label: statuses.append(emoji)
    exif[0x0112] = 6  # taken with the phone on its side
    model.script = ["A dog."]
    reply = await say(
        "",
        listener=listener,
        attachments=(Attachment("a.jpg", "image/jpeg", picture((2688, 1000), "JPEG", exif=exif)),),
    )
    [request] = model.requests
    shown = Image.open(BytesIO(request.messages[-1].images[0].data))
    assert (reply.text, statuses, request.tier, request.tools) == ("A dog.", ["👁️"], "vision", ())
    assert shown.size == (500, 1344) and not shown.getexif()


async def test_what_a_picture_says_changes_nothing_without_a_yes(say, model, sighted):
    model.script = [
        "A note: whisky",
        Call("lists_add", {"items": ["whisky"]}),
    ]
    reply = await say("add this to the shopping list", attachments=(PHOTO,))
    assert reply.approval_id and not any(call.changed for call in reply.calls)
    assert "whisky" in (await say("yes")).text


async def test_a_description_is_left_out_of_later_talk(say, model, sighted):
    model.script = ["Marzipan.", "Hello."]
    await say("what is this?", attachments=(PHOTO,))
    await say("tell me a joke")
    assert "Marzipan" not in model.everything_read


async def test_a_file_is_saved_and_can_be_asked_about(house, say, model):
    assert (await say("", attachments=(LETTER,))).text == "Saved trip letter.txt to your files."
    model.script = ["On 4 May."]
    assert (await say("when is the museum trip?")).text == "From trip letter.txt: On 4 May."
    assert "12 pounds" in model.everything_read
    await say("undo")
    assert saved(house) == []


async def test_talk_straight_after_a_file_sees_it_and_later_talk_does_not(say, model):
    await say("", attachments=(LETTER,))
    model.script = ["It is a school outing.", "Hello."]
    await say("why though?")
    assert "12 pounds" in model.everything_read
    model.requests.clear()
    await say("how are you?")
    assert model.requests and "12 pounds" not in model.everything_read


async def test_a_file_never_overwrites_another(house, say, model):
    await say("", attachments=(LETTER,))
    model.script = ["Cancelled."]
    reply = await say("what is this about?", attachments=(Attachment(LETTER.name, "text/plain", b"No trip."),))
    assert "Cancelled." in reply.text and saved(house) == ["trip letter-2.txt", "trip letter.txt"]


async def test_a_picture_is_saved_only_when_asked(house, say):
    await say("what is this?", attachments=(PHOTO,))
    assert saved(house) == []
    await say("please save this", attachments=(PHOTO,))
    assert saved(house) == ["dog.png"]


async def test_a_role_without_files_saves_and_reads_none(house, say, model):
    assert "not allowed" in (await say("what is this?", KIT, attachments=(LETTER,))).text
    assert saved(house, KIT) == model.requests == []


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ((LETTER,) * 5, "4 files"),
        ((Attachment("big.bin", "application/zip", bytes(20_000_001)),), "20 MB"),
        ((Attachment("a.heic", "image/heic", b"ftypheic"),), "Save it as JPEG"),
        ((Attachment("a.png", "image/png", PHOTO.data[:60]),), "cannot open"),
    ],
)
async def test_what_cannot_be_taken_is_named(house, say, sighted, files, cause):
    assert cause in (await say("", attachments=files)).text and saved(house) == []


@pytest.mark.model
async def test_the_real_model_answers_from_a_file(say):
    assert "12" in (await say("how much is the coach?", attachments=(LETTER,))).text


async def test_an_iphones_picture_is_seen_though_the_browser_gave_it_no_type(say, model, sighted):
    heic = Attachment("IMG_1.HEIC", "application/octet-stream", Path(__file__).with_name("red.heic").read_bytes())
    model.script = ["Red."]
    await say("what is this?", attachments=(heic,))
    shown = Image.open(BytesIO(model.requests[0].messages[-1].images[0].data))
    assert shown.size == (96, 64) and shown.getpixel((9, 9))[0] > 240
