"""Running background work, and the commands for it."""

from dataclasses import replace

from muninn.conversation.commands import number_in
from muninn.conversation.turn import context_for
from muninn.errors import MuninnError
from muninn.household.people import Person
from muninn.jobs.queue import Job
from muninn.messages import Address, Attachment, OutgoingMessage
from muninn.ports import Listener
from muninn.toolbox import Context, Feature, House, background
from muninn.toolbox.background import JOB, Work
from muninn.toolbox.gate import run_call
from muninn.words import mentions

feature = Feature("background")


@feature.command("bg")
async def start(ctx: Context, task: str) -> str:
    """Do this in the background, and send the result when it is ready."""
    if not task or task.startswith("!"):
        raise MuninnError("Put the request after it in plain words, such as: !bg summarise https://example.org")
    return await background.start(ctx, task)


@feature.command("jobs")
async def show(ctx: Context, _rest: str) -> str:
    """List your background jobs, and how far they are."""
    return await background.listing(ctx)


@feature.command("cancel")
async def cancel(ctx: Context, rest: str) -> str:
    """Cancel the background job with this number."""
    works = await background.works_of(ctx.house, ctx.person_id)
    return await background.cancel(ctx, [work for work in works if not rest or work.number == number_in(rest)])


class _Reporter(Listener):
    def __init__(self, reports: dict[str, str], key: str) -> None:
        self._reports = reports
        self._key = key

    def status(self, emoji: str, label: str) -> None:
        self._reports[self._key] = f"{emoji} {label}"


@feature.job(JOB)
async def run(house: House, job: Job) -> None:
    work, reports = Work.model_validate(job.payload), house.part(background.progress)
    if not (owner := await house.people.get(job.person_id)):
        return
    reports[work.key] = "working"
    try:
        text, attachments = await _outcome(house, work, _Reporter(reports, work.key))
    finally:
        del reports[work.key]
    hint = None if work.message.shared else f"A background job for {owner.name} has finished."
    text = f'Job {work.number}, "{work.title}":\n\n{text}'
    async with house.db.transaction():
        if await house.jobs.cancel(work.key):  # ends the job together with its result, unless it was cancelled first
            await house.outbox.send(
                OutgoingMessage(work.key, owner.id, text, work.message.address, hint, attachments=attachments)
            )


async def _outcome(house: House, work: Work, listener: Listener) -> tuple[str, tuple[Attachment, ...]]:
    # A conversation of its own holds up no chat. The id is the same after a restart, so nothing is done twice.
    message = replace(work.message, address=Address(JOB, work.message.id))
    if work.call:
        receipt = (await run_call(await context_for(house, message, listener), work.call)).receipt
        return receipt.text, receipt.attachments
    reply = await house.turns.answer(message, listener)
    assert reply
    if reply.awaits_answer and not reply.approval_id:
        return f"I could not finish without asking: {reply.text} Please ask again with that detail.", ()
    return reply.text, tuple(reply.attachments)


@feature.on_export
async def export(house: House, person: Person) -> list[str]:
    return [work.message.text for work in await background.works_of(house, person.id or 0)]


@feature.on_forget
async def forget(house: House, person_id: int, texts: list[str]) -> None:
    for work in await background.works_of(house, person_id):
        if any(mentions(work.message.text, text) for text in texts):
            await house.jobs.cancel(work.key)
