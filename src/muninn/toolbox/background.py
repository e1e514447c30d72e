"""Work that goes on after its turn has ended: starting, listing and cancelling it."""

from dataclasses import replace

from pydantic import BaseModel, ConfigDict

from muninn.errors import MuninnError
from muninn.messages import IncomingMessage, new_id
from muninn.models.chat import Call
from muninn.toolbox.context import Context
from muninn.toolbox.house import House

JOB = "background"
MOST_PER_PERSON = 5


class Work(BaseModel):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")
    number: int
    message: IncomingMessage
    call: Call | None = None
    """What to run. Without it, the message is taken as a turn."""

    @property
    def key(self) -> str:
        return f"{JOB}:{self.message.id}"

    @property
    def title(self) -> str:
        return " ".join(self.message.text.split())[:80]


def progress(_house: House) -> dict[str, str]:
    """What each running piece of work last reported, by its key."""
    return {}


async def works_of(house: House, person_id: int) -> list[Work]:
    return [Work.model_validate(job.payload) for job in await house.jobs.waiting(JOB) if job.person_id == person_id]


async def start(ctx: Context, text: str, call: Call | None = None) -> str:
    """Returns what to tell the person."""
    message = replace(ctx.message, text=text, id=new_id(), at=ctx.now, unattended=True, fresh=True, earlier=())
    async with ctx.db.transaction():
        numbers = [work.number for work in await works_of(ctx.house, ctx.person_id)]
        if len(numbers) >= MOST_PER_PERSON:
            raise MuninnError(f"You have {MOST_PER_PERSON} jobs under way, which is the limit. Wait, or !cancel one.")
        work = Work(number=max(numbers, default=0) + 1, message=message, call=call)
        await ctx.house.jobs.add(JOB, work.model_dump(mode="json"), key=work.key, person_id=ctx.person_id)
    when = "I will send the result when it is ready" if ctx.house.serving else "It starts when Muninn is running"
    return f'Job {work.number}: "{work.title}". {when}. !jobs shows progress, and !cancel {work.number} stops it.'


async def listing(ctx: Context) -> str:
    reports = ctx.house.part(progress)
    lines = [
        f"- Job {work.number}: {_named(ctx, work)} ({reports.get(work.key, 'waiting')})"
        for work in await works_of(ctx.house, ctx.person_id)
    ]
    return "\n".join(lines) or "You have no jobs under way."


async def cancel(ctx: Context, works: list[Work]) -> str:
    """Cancels the one piece of work that was meant."""
    if not works:
        raise MuninnError("You have no such job under way. !jobs lists them.")
    if len(works) > 1:
        raise MuninnError(f"Say which, with !cancel and its number.\n{await listing(ctx)}")
    await ctx.house.jobs.cancel(works[0].key)
    return f"Cancelled job {works[0].number}: {_named(ctx, works[0])}. Anything that it had already done stays done."


def _named(ctx: Context, work: Work) -> str:
    return "something private" if ctx.message.shared and not work.message.shared else f'"{work.title}"'
