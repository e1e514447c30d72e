"""Connecting ComfyUI, and checking what it can make."""

from muninn.config import Strict, Url
from muninn.errors import MuninnError
from muninn.household.people import Person
from muninn.services.comfyui import ComfyUI
from muninn.toolbox import House
from muninn.tools.imagine.actions import capability
from muninn.tools.imagine.recipes import Purpose, plan
from muninn.tools.imagine.settings import ComfySettings, server
from muninn.words import join


class Form(Strict):
    """Make and edit pictures on a ComfyUI server."""

    url: Url
    """Address of ComfyUI, such as http://gpu.lan:8188"""


@capability.connector("comfyui", Form, is_connected=lambda config, _: capability.is_set_up(config))
async def connect(house: House, _person: Person, form: Form) -> str:
    abilities = await _abilities(house, ComfyUI(house.http, form.url))
    house.config.save(ComfySettings, url=form.url)
    return f"Connected to ComfyUI. {abilities}"


@capability.check
async def comfyui(house: House) -> str | None:
    return await _abilities(house, server(house)) if capability.is_set_up(house.config) else None


async def _abilities(house: House, comfy: ComfyUI) -> str:
    """Which model serves each purpose. It is a failure only if none can be served."""
    able, unable = [], {}
    await comfy.models("vae")  # a wrong address is one failure, not one for each purpose
    for purpose in Purpose:
        try:
            chosen = await plan(comfy, house.config.home, purpose)
            classes = sorted({node["class_type"] for node in chosen.graph.values()})
            if missing := [name for name in classes if not await comfy.knows(name)]:
                raise MuninnError(f"ComfyUI lacks {join(missing)}, which {chosen.title} needs. Update it.")
            able.append(f"{purpose.title()}: {chosen.title}.")
        except MuninnError as error:
            unable[purpose] = str(error)
    if not able:
        raise MuninnError(unable[Purpose.DRAW])
    return " ".join([*able, *(f"{purpose.title()}: {cause}" for purpose, cause in unable.items())])
