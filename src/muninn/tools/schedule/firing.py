"""Running a schedule when it falls due."""

from datetime import datetime, timedelta

from muninn.jobs.queue import Job
from muninn.messages import Address, Attachment, IncomingMessage, OutgoingMessage
from muninn.toolbox import House
from muninn.tools.schedule import store
from muninn.tools.schedule.actions import capability
from muninn.tools.schedule.store import Schedule
from muninn.tools.schedule.timetable import SHORTEST_GAP
from muninn.when import describe_moment

TOO_LATE = timedelta(hours=1)
"""A door that was to open at three must not open at midnight."""


@capability.job(store.JOB)
async def fire(house: House, job: Job) -> None:
    schedule = await store.get(house.db, job.payload["id"])
    if schedule is None or schedule.due is None or not (owner := await house.people.get(schedule.owner_id)):
        return
    # The same for every attempt at this firing, so a retry gets the stored answer and does nothing twice.
    firing = f"schedule:{schedule.id}:{schedule.due.timestamp():.0f}"
    missed = house.now() - schedule.due > TOO_LATE
    text, attachments = (_missed(house, schedule, schedule.due), ()) if missed else await _run(house, schedule, firing)
    # After a gap, a firing that is still fresh gets its turn.
    following = await schedule.next_after(house.now() - SHORTEST_GAP if missed else house.now())
    hint = None if schedule.shared else f"🔁 There is a scheduled message for {owner.name}."
    async with house.db.transaction():
        if text or attachments:
            await house.outbox.send(
                OutgoingMessage(
                    firing, owner.id, text, schedule.address, hint, None if missed else schedule.due, attachments
                )
            )
        if await store.get(house.db, schedule.id) == schedule:  # nobody paused or deleted it meanwhile
            await (store.set_due(house, schedule, following) if following else store.remove(house, schedule))


async def _run(house: House, schedule: Schedule, firing: str) -> tuple[str, tuple[Attachment, ...]]:
    reply = await house.turns.answer(
        IncomingMessage(
            schedule.task,
            Address("schedule", str(schedule.id)),  # its own conversation, so it cannot answer an open question
            schedule.owner_id,
            id=firing,
            shared=schedule.shared,
            room=schedule.room,
            unattended=True,
            fresh=True,
        )
    )
    if reply is None:
        return "", ()
    text = reply.text
    if reply.awaits_answer and not reply.approval_id:
        text = f'I could not do "{schedule.task}" without asking: {text} Please schedule it again with that detail.'
    elif reply.failure or not all(call.ok for call in reply.calls):
        text = f'About "{schedule.task}": {text}'
    return f"🔁 {text}", tuple(reply.attachments)


def _missed(house: House, schedule: Schedule, due: datetime) -> str:
    return f'🔁 I missed "{schedule.task}" on {describe_moment(due, house.now())}, and it is too late to do it now.'
