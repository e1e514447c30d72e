from io import BytesIO

import pytest
from PIL import Image

from muninn.config import VisionModelSettings
from tests.support import GUS, KIT

pytestmark = pytest.mark.home


def frigate(face="Ada", people="2"):
    """One camera's entities, as Frigate's integration names them."""
    states = {
        "camera.front_door": None,
        "binary_sensor.front_door_motion": "on",
        "sensor.front_door_person_count": people,
        "sensor.front_door_last_recognized_face": face,
    }
    return [
        {"id": id, "name": id.partition(".")[2].replace("_", " ").title(), "state": state, "device": "door"}
        for id, state in states.items()
    ]


DEVICES = [{"id": "door", "name": "Front Door"}]


@pytest.fixture(autouse=True)
def server(furnish):
    return furnish(*frigate(), devices=DEVICES)


async def test_with_no_vision_model_it_gives_the_picture_and_sensors(say):
    reply = await say("who's at the door?")
    assert "There is motion. 2 people detected. Last recognised face: Ada. I cannot describe" in reply.text
    assert Image.open(BytesIO(reply.attachments[0].data)).size == (1280, 720) and reply.model_calls == 0


async def test_all_cameras_at_once_tell_what_they_detect(say):
    reply = await say("I heard something, do the cameras see anyone?")
    assert "Front Door: There is motion. 2 people detected." in reply.text and reply.model_calls == 0


async def test_a_face_that_has_reset_is_nobody(say, furnish):
    furnish(*frigate("None", "0"), devices=DEVICES)
    assert "Nobody detected. I cannot" in (await say("show me the front door camera")).text


async def test_a_description_is_outside_content_and_its_failure_keeps_the_picture(house, call, model):
    house.config.save(VisionModelSettings, name="eyes")
    model.script = ["A parcel."]
    receipt = (await call("camera", name="front door", question="any parcel?")).receipt
    assert receipt.text.endswith("A parcel.") and receipt.outside
    assert model.requests[0].tier == "vision" and model.requests[0].messages[-1].images
    receipt = (await call("camera", name="demo camera png")).receipt
    assert "not answering" in receipt.text and receipt.attachments


async def test_an_unclear_name_gets_a_question(say):
    assert "Which camera" in (await say("show me the camera")).text
    assert (await say("front door")).attachments


@pytest.mark.parametrize("who", [KIT, GUS, None])
async def test_it_is_for_adults(say, who):
    reply = await say("show me the front door camera", who)
    assert "not allowed" in reply.text and not reply.attachments


async def test_an_unexposed_camera_does_not_exist(call, server):
    server.expose("camera.front_door", exposed=False)
    assert "no camera called" in (await call("camera", name="camera.front_door")).receipt.text


async def test_a_follow_up_looks_through_another_camera(say):
    await say("who's at the door?")
    assert (await say("and at the front door?")).lane == "reflex"
