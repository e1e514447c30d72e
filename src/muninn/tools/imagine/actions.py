"""Drawing a picture, and changing one."""

import re
from asyncio import to_thread
from typing import Annotated

from pydantic import Field

from muninn.errors import MuninnError
from muninn.jobs.queue import Job
from muninn.net.addresses import WEB_ADDRESS
from muninn.toolbox import Ask, Capability, Context, Effect, House, Receipt
from muninn.tools.imagine import delivery, sources
from muninn.tools.imagine.pictures import prepared
from muninn.tools.imagine.recipes import Purpose, plan, purpose_of
from muninn.tools.imagine.settings import ComfySettings, server

MOST_WAITING_EACH = 4
NO_SUBJECT = r"(?:something|an? (?:picture|drawing|image))"
LONGEST_SECONDS = 3700  # a lone command waits for its picture

Prompt = Annotated[str, Field(min_length=1, max_length=2000)]

capability = Capability(
    "imagine",
    "making pictures",
    emoji="🎨",
    setup="An admin can run: muninn connect comfyui",
    is_set_up=lambda config: config[ComfySettings].url,
    settings=[ComfySettings],
    migrations=sources.MIGRATIONS,
    declines=["draw the curtains"],
)
capability.job(delivery.KIND)(delivery.poll)


@capability.action(
    Effect.OUTSIDE,
    cues=r"draw(?! up)|paint(?! the)|sketch|illustrat|imagine|render|design|generate|picture(?! this)|image|poster|logo|"
    r"cartoon|art(?:work)?\b|wallpaper|cards?\b|portrait|colou?ring|watercolou?r|doodle|banner|invitation|would look like",
    worked={
        "I'd love a cartoon of an owl on skis": {"prompt": "a cartoon of an owl on skis"},
        "design a sign saying Fresh Eggs": {"prompt": "a sign saying Fresh Eggs"},
    },
    timeout=LONGEST_SECONDS,
)
async def draw(ctx: Context, prompt: Prompt) -> Receipt:
    """Make a new picture."""
    if re.fullmatch(NO_SUBJECT, prompt, re.IGNORECASE):
        raise Ask("What shall I draw?", "prompt")
    await _check_queue(ctx)
    comfy = server(ctx.house)
    chosen = await plan(comfy, ctx.house.config.home, purpose_of(prompt))
    return await delivery.follow(ctx, await comfy.submit(chosen.graph_for(prompt)), prompt)


@capability.action(
    Effect.OUTSIDE,
    cues=r"(?:this|that|the|my|last) (?:photo|picture|image|one|drawing)|it\b|cam(?:era)?\b|https?:|edit|restyle",
    quoted=("source",),
    worked={
        "redo that picture with more snow": {"prompt": "add more snow"},
        "the shed camera as a comic": {"prompt": "as a comic", "source": "shed camera"},
    },
    reaches_out=True,
    timeout=LONGEST_SECONDS,
)
async def edit(ctx: Context, prompt: Prompt, source: str = "") -> Receipt:
    """Change the last picture, or one from a camera or URL."""
    await _check_queue(ctx)
    comfy = server(ctx.house)
    chosen = await plan(comfy, ctx.house.config.home, Purpose.EDIT)
    picture = await to_thread(prepared, await sources.find(ctx, source))
    prompt = re.sub(WEB_ADDRESS, "this picture", prompt)
    return await delivery.follow(ctx, await comfy.submit(chosen.graph_for(prompt, await comfy.upload(picture))), prompt)


async def _check_queue(ctx: Context) -> None:
    if sum(job.person_id == ctx.person.id for job in await ctx.house.jobs.waiting(delivery.KIND)) >= MOST_WAITING_EACH:
        raise MuninnError(f"I am still making {MOST_WAITING_EACH} pictures for you. Ask again when one has arrived.")


@capability.job("expire_pictures", every=sources.KEPT_FOR)
async def expire_pictures(house: House, _job: Job) -> None:
    await house.db.execute("DELETE FROM recent_pictures WHERE at < ?", house.now() - sources.KEPT_FOR)
