import pytest

from muninn.tools.imagine.settings import ComfySettings
from tests.rigs.comfyui import comfyui


@pytest.fixture
async def comfy(house):
    async with comfyui() as comfy:
        house.config.save(ComfySettings, url=comfy.url)
        house.serving = True
        yield comfy
