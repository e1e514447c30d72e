import pytest

from muninn.messages import Role
from muninn.toolbox.policy import set_permission
from muninn.tools.imagine.settings import ComfySettings
from tests.rigs.comfyui import comfyui
from tests.support import ADA

pytestmark = pytest.mark.home


async def test_a_camera_is_painted_only_for_those_who_may_look_through_it(house, say, furnish):
    furnish(*({"id": f"camera.{end}_drive", "name": f"{end} drive", "state": None} for end in ("top", "bottom")))
    async with comfyui() as comfy:
        house.config.save(ComfySettings, url=comfy.url)
        comfy.instant = True
        assert "Which camera" in (await say("make the drive camera look like a Van Gogh")).text
        assert [file.data for file in (await say("top")).attachments] == [comfy.drawn]
        await set_permission(house.db, Role.ADULT, "camera", False)
        assert "not allowed" in (await say("turn the top drive camera into a cartoon", ADA)).text
        assert len(comfy.uploads) == 1
