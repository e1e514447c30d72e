"""Summing up a video, and answering a question from it."""

from functools import partial

from muninn.config import Section
from muninn.services.captions import Video, fetch_video
from muninn.toolbox import Capability, Content, Context, Effect, Receipt
from muninn.tools.web_search.actions import Link, Query
from muninn.tools.web_search.answering import finished, lines_about
from muninn.tools.web_search.passages import inert, nearest, reading_budget
from muninn.tools.web_search.web import proxy_of
from muninn.tools.youtube.summary import clock_time, stretches, summary_of
from muninn.words import join


class YoutubeSettings(Section):
    section = "youtube"
    binary: str | None = None
    """A yt-dlp program to use instead of the one installed with Muninn."""


capability = Capability("youtube", "video summaries", emoji="📺", settings=[YoutubeSettings])
_reads_captions = partial(
    capability.action, Effect.READ, output=Content.PUBLIC, reaches_out=True, address="url", quoted=("url",)
)


async def _video(ctx: Context, url: str) -> Video:
    return await fetch_video(url, ctx.house.config[YoutubeSettings].binary, proxy_of(ctx.house.config))


@_reads_captions(
    timeout=900,
    worked={"no time to watch https://youtu.be/a1": {"url": "https://youtu.be/a1"}},
)
async def summarise(ctx: Context, url: Link) -> Receipt:
    """Summarise a YouTube video."""
    video = await _video(ctx, url)
    ctx.listener.status(capability.emoji, "summarising")
    return Receipt(await summary_of(ctx.house, video))


@_reads_captions(
    timeout=180,
    worked={"https://youtu.be/b2 which glue is best": {"url": "https://youtu.be/b2", "topic": "which glue is best"}},
)
async def find(ctx: Context, url: Link, topic: Query) -> Receipt:
    """Find what a YouTube video says on one topic or question."""
    video = await _video(ctx, url)
    timed = [f"{clock_time(each.seconds)} {inert(each.text)}" for each in stretches(video.lines)]
    kept = await nearest(ctx.house.embedder, timed, topic, reading_budget(await ctx.house.models.context_size()))
    text, task = "\n".join(kept), f"In at most two sentences, answer from these captions: {topic}"
    answer = " ".join(finished(await lines_about(ctx.house.models, text, task)))
    times = join([line.split()[0] for line in kept])
    return Receipt(f"{answer}\n\nFrom {inert(video.title)}, at {times}.")
