"""Following a job on the server, and putting its picture or its failure where the placeholder is."""

import asyncio
from contextlib import suppress
from datetime import datetime, timedelta

from pydantic import BaseModel

from muninn.errors import MuninnError
from muninn.jobs import outbox
from muninn.jobs.queue import Job
from muninn.messages import Address, Attachment, OutgoingMessage
from muninn.services.comfyui import Unreachable
from muninn.toolbox import Context, House, Receipt
from muninn.tools.imagine import sources
from muninn.tools.imagine.pictures import placeholder
from muninn.tools.imagine.settings import ComfySettings, server

KIND = "imagine"
POLL_SECONDS = 2.0


class Order(BaseModel):
    job: str
    prompt: str
    deadline: datetime
    conversation_id: int
    person_id: int | None
    address: Address | None
    shared: bool

    @property
    def placeholder_id(self) -> str:
        return f"{KIND}:{self.job}"

    def message(self, text: str, *pictures: Attachment, final: bool = True) -> OutgoingMessage:
        return OutgoingMessage(
            f"{self.placeholder_id}:done" if final else self.placeholder_id,
            self.person_id,
            text,
            self.address,
            in_company=None if self.shared else "",
            attachments=pictures,
            replaces=self.placeholder_id if final else None,
        )


async def follow(ctx: Context, job: str, prompt: str) -> Receipt:
    house, message = ctx.house, ctx.message
    order = Order(
        job=job,
        prompt=prompt[:200],
        deadline=house.now() + timedelta(minutes=house.config[ComfySettings].wait_minutes),
        conversation_id=ctx.conversation_id,
        person_id=ctx.person.id,
        address=None if message.spoken and ctx.person.id else message.address,
        shared=message.shared,
    )
    if not house.serving:  # a lone command has no jobs to finish its work
        while (picture := await _outcome(house, order)) is None:
            await asyncio.sleep(POLL_SECONDS)
        return Receipt("Here it is.", changed=True, attachments=(picture,))
    waiting = order.message(f"🎨 {order.prompt}", await asyncio.to_thread(placeholder), final=False)
    async with house.db.transaction():
        await house.outbox.send(waiting)
        await house.jobs.add(KIND, order.model_dump(mode="json"), key=order.placeholder_id, person_id=order.person_id)
    where = "" if order.address else " on your own device"
    return Receipt(f"I have started on it. The picture will follow{where}.", changed=True)


async def poll(house: House, job: Job) -> datetime | None:
    order = Order.model_validate(job.payload)
    try:
        if (picture := await _outcome(house, order)) is None:
            return house.now() + timedelta(seconds=POLL_SECONDS)
        message = order.message(f"🎨 {order.prompt}", picture)
    except MuninnError as error:
        message = order.message(f'I could not make "{order.prompt}". {error}')
    async with house.db.transaction():
        # A placeholder that is still undelivered would otherwise arrive after the picture, and stay.
        await house.jobs.cancel(f"{outbox.KIND}:{order.placeholder_id}")
        await house.outbox.send(message)
        await house.jobs.cancel(job.key)
    return None


async def _outcome(house: House, order: Order) -> Attachment | None:
    """The picture, or None while there is hope of one."""
    comfy, overdue = server(house), house.now() > order.deadline
    try:
        picture = await comfy.result(order.job)
    except Unreachable:
        if overdue:
            raise
        return None
    except (KeyError, TypeError, AttributeError) as error:
        raise MuninnError("ComfyUI gave an answer that I cannot read. An admin can run: muninn doctor") from error
    if picture:
        await sources.remember(house, order.conversation_id, order.person_id, picture)
    elif overdue:
        with suppress(MuninnError):
            await comfy.withdraw(order.job)
        raise MuninnError("ComfyUI did not finish it in time. Try later, or raise comfyui.wait_minutes.")
    return picture
