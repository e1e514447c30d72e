"""What a YouTube video says, from its captions."""

from muninn.config import Section
from muninn.services.captions import fetch_video
from muninn.toolbox import Capability, Content, Context, Effect, Receipt
from muninn.tools.web_search.actions import Link, Query
from muninn.tools.web_search.answering import finished, lines_about
from muninn.tools.web_search.passages import inert, nearest, reading_budget
from muninn.tools.youtube.summary import clock_time, stretches, summary_of
from muninn.words import join


class YoutubeSettings(Section):
    section = "youtube"
    binary: str | None = None
    """A yt-dlp program to use instead of the one installed with Muninn."""


capability = Capability("youtube", "video summaries", emoji="📺", settings=[YoutubeSettings])
_LINK = r"(?P<url>(?:https?://)?(?:\w+\.)?(?:youtube\.com|youtu\.be)/\S+)"
_VIDEO = r"(?: (?:this|the|that)(?: youtube)?(?: video| clip| talk)?)?"


@capability.action(
    Effect.READ,
    output=Content.PUBLIC,
    reaches_out=True,
    address="url",
    quoted=("url",),
    timeout=900,
    says=[
        rf"(?:(?:summari[sz]e|sum up|tl;?dr(?: of)?|(?:give me |what are )?(?:the |a )?(?:key points|gist|summary) of){_VIDEO}:? )?{_LINK}",
        rf"what(?:'?s| is){_VIDEO} about[:?]? {_LINK}",
    ],
    worked={"no time to watch https://youtu.be/a1": {"url": "https://youtu.be/a1"}},
)
async def summarise(ctx: Context, url: Link) -> Receipt:
    """Summarise a YouTube video."""
    video = await fetch_video(url, ctx.house.config[YoutubeSettings].binary)
    ctx.listener.status(capability.emoji, "summarising")
    return Receipt(await summary_of(ctx.house, video))


@capability.action(
    Effect.READ,
    output=Content.PUBLIC,
    reaches_out=True,
    address="url",
    quoted=("url", "topic"),
    timeout=180,
    worked={"what does she say about glue in https://youtu.be/b2": {"url": "https://youtu.be/b2", "topic": "glue"}},
)
async def find(ctx: Context, url: Link, topic: Query) -> Receipt:
    """Find what a YouTube video says on one topic."""
    video = await fetch_video(url, ctx.house.config[YoutubeSettings].binary)
    timed = [f"{clock_time(each.seconds)} {inert(each.text)}" for each in stretches(video.lines)]
    kept = await nearest(ctx.house.embedder, timed, topic, reading_budget(await ctx.house.models.context_size()))
    text, task = "\n".join(kept), f"In two sentences, what does this video say about {topic}?"
    answer = " ".join(finished(await lines_about(ctx.house.models, text, task)))
    times = join([line.split()[0] for line in kept])
    return Receipt(f"{answer}\n\nFrom {inert(video.title)}, at {times}.")
