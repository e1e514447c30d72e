"""Adding people, changing their roles, and seeing them off."""

import json
from dataclasses import asdict
from datetime import timedelta
from typing import Any

from muninn.errors import MuninnError
from muninn.household.people import Person
from muninn.household.presence import Sighting
from muninn.jobs.queue import Job
from muninn.messages import Attachment, OutgoingMessage, Reply, new_id
from muninn.ops.belongings import ERASE_BELONGINGS
from muninn.ops.rights import require, require_own_device, role_named
from muninn.store.database import moment
from muninn.toolbox import Call, Context, Feature, House, Receipt, Role, approvals
from muninn.toolbox.context import Step
from muninn.tools.memory.base import memories
from muninn.when import describe_moment

feature = Feature("people")

ERASURE = "erase_person"
TIME_TO_EXPORT = timedelta(days=7)


def member_role(name: str) -> Role:
    if (role := role_named(name)) is Role.UNKNOWN:
        raise MuninnError("The role unknown is for strangers. Choose admin, adult, child or guest.")
    return role


@feature.operation
async def add(house: House, person: Person, name: str, role: str) -> dict[str, Any]:
    require(person, Role.ADMIN, "add people")
    async with house.db.transaction():
        added = await house.people.add(name, member_role(role))
        await house.audit.record("person_added", actor_id=person.id, subject_id=added.id, detail=added.role)
    return asdict(added)


@feature.operation
async def everyone(house: House, person: Person) -> list[dict[str, Any]]:
    """Names and roles. An admin also gets handles, rooms, where each was last, and when a leaver is erased."""
    require(person, Role.CHILD, "list the household")
    return [
        asdict(each) | (await _details(house, each) if person.role is Role.ADMIN else {})
        for each in await house.people.all()
    ]


async def _details(house: House, person: Person) -> dict[str, Any]:
    seen = await house.presence.of(person.id)
    erasure = await house.db.one("SELECT due FROM jobs WHERE key = ?", _erasure_key(person))
    return {
        "handles": [asdict(handle) for handle in await house.people.handles(person.id)],
        "rooms": [room.name for room in await house.rooms.of(person.id)],
        "last_room": seen.room if seen else None,
        "last_seen": seen.at.astimezone(house.config.zone).isoformat(timespec="seconds") if seen else None,
        "erased_at": moment(erasure["due"]).astimezone(house.config.zone).isoformat() if erasure else None,
    }


@feature.operation
async def set_role(house: House, person: Person, name: str, role: str) -> dict[str, Any]:
    """Giving a role to someone who is leaving calls their removal off."""
    require(person, Role.ADMIN, "change roles")
    async with house.db.transaction():
        subject = await house.people.named(name)
        changed = await _give_role(house, subject, member_role(role))
        await house.db.execute("DELETE FROM jobs WHERE key = ?", _erasure_key(subject))
        detail = f"{subject.role} to {changed.role}"
        await house.audit.record("role_changed", actor_id=person.id, subject_id=subject.id, detail=detail)
    return asdict(changed)


async def _give_role(house: House, subject: Person, role: Role) -> Person:
    if not role.covers(subject.role):
        await approvals.withdraw(house.db, subject)
    return await house.people.set_role(subject, role)


@feature.operation
async def set_rooms(house: House, person: Person, name: str, rooms: list[str]) -> dict[str, Any]:
    require(person, Role.ADMIN, "say whose a room is")
    subject, chosen = await house.people.named(name), [await house.rooms.named(room) for room in rooms]
    await house.rooms.assign(subject.id, chosen)
    await house.audit.record("rooms_assigned", actor_id=person.id, subject_id=subject.id)
    return asdict(subject) | await _details(house, subject)


@feature.operation
async def remove(house: House, person: Person, name: str, now: bool = False) -> dict[str, Any]:
    """Their rights end at once. If they can be reached, they get a week to take their data, unless `now`."""
    require(person, Role.ADMIN, "remove people")
    subject = await house.people.named(name)
    if now or not (await house.credentials.of(subject.id) or await house.people.handles(subject.id)):
        await _erase(house, subject, person.id)
        return {"name": subject.name, "erased": True, "message": f"Removed {subject.name}, and erased their data."}
    due = house.now() + TIME_TO_EXPORT
    when = describe_moment(due, house.now())
    offer = (
        f"{person.name} has removed you from this household. I will erase your data on {when}. "
        "Until then, type !export for a copy, which only you can get."
    )
    async with house.db.transaction():
        await _give_role(house, subject, Role.UNKNOWN)
        await house.jobs.add(ERASURE, {"person": subject.id}, key=_erasure_key(subject), due=due)
        await house.outbox.send(OutgoingMessage(f"leaving:{new_id()}", subject.id, offer))
        await house.audit.record("person_removed", actor_id=person.id, subject_id=subject.id)
    message = f"Removed {subject.name}. I have offered them a copy of their data, and will erase it on {when}."
    return {"name": subject.name, "erased": False, "message": message}


def _erasure_key(person: Person) -> str:
    return f"{ERASURE}:{person.id}"


@feature.job(ERASURE)
async def erase_when_due(house: House, job: Job) -> None:
    if (subject := await house.people.get(job.payload["person"])) and subject.role is Role.UNKNOWN:
        await _erase(house, subject, None)


async def _erase(house: House, subject: Person, actor_id: int | None) -> None:
    async with house.db.transaction():
        await house.people.remove(subject)
        await house.db.execute("DELETE FROM jobs WHERE key = ?", _erasure_key(subject))
        await house.audit.record("person_erased", actor_id=actor_id, subject_id=subject.id)
        await house.part(memories).scrub()
    if not house.serving:
        await house.jobs.run_now(ERASE_BELONGINGS)


@feature.operation
async def export(house: House, person: Person) -> dict[str, Any]:
    """The caller's own data. Nobody can ask for another's."""
    require(person, Role.UNKNOWN, "export their data")
    data: dict[str, Any] = {"person": asdict(person) | await _details(house, person)}
    for each in house.toolbox.features.values():
        if parts := [await hook(house, person) for hook in each.on_export]:
            data[each.name] = parts[0] if len(parts) == 1 else parts
    await house.audit.record("exported", actor_id=person.id, subject_id=person.id)
    return data


@feature.command("export", Role.UNKNOWN)
async def export_in_chat(ctx: Context, _rest: str) -> str:
    """Get a copy of everything that I keep about you."""
    require_own_device(ctx)
    data = json.dumps(await export(ctx.house, ctx.person), indent=2, ensure_ascii=False)
    file = Attachment("muninn-export.json", "application/json", data.encode())
    ctx.steps.append(
        Step(Call("export", {}), Receipt("Here is everything that I keep about you.", attachments=(file,)))
    )
    return ""


@feature.after_turn
async def note_presence(ctx: Context, _reply: Reply) -> None:
    if ctx.person.id and ctx.message.room and not ctx.message.unattended:
        await ctx.house.presence.note(ctx.person.id, Sighting(ctx.message.room, ctx.message.device, ctx.now))
