"""Where ComfyUI is."""

from pydantic import Field

from muninn.config import Section, Url
from muninn.services.comfyui import ComfyUI
from muninn.toolbox import House


class ComfySettings(Section):
    section = "comfyui"
    url: Url | None = None
    """The address of the ComfyUI server."""
    wait_minutes: int = Field(15, ge=1, le=60)
    """How long a picture may take, its time in the queue included."""


def server(house: House) -> ComfyUI:
    return ComfyUI(house.http, house.config[ComfySettings].url or "")
