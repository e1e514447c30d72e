"""An admin's answer to a stranger who has given a name."""

from typing import Any

from muninn.conversation.commands import number_in
from muninn.errors import MuninnError
from muninn.household.people import Person
from muninn.household.strangers import Stage, Stranger
from muninn.messages import OutgoingMessage, new_id
from muninn.ops import people
from muninn.ops.rights import require, require_own_device
from muninn.toolbox import Context, Feature, House, Role

feature = Feature("strangers")


@feature.operation
async def waiting(house: House, person: Person) -> list[dict[str, Any]]:
    """`name` is only what each claims."""
    require(person, Role.ADMIN, "see who is waiting")
    return [
        {
            "number": stranger.number,
            "name": stranger.name,
            "kind": stranger.handle.kind,
            "handle": stranger.handle.id,
            "room": stranger.room,
            "seen": stranger.seen.astimezone(house.config.zone).isoformat(timespec="seconds"),
        }
        for stranger in house.strangers.waiting()
    ]


@feature.operation
async def admit(
    house: House, person: Person, number: int, role: str = "guest", name: str | None = None
) -> dict[str, Any]:
    """Always as a new person: a claimed name never joins a stranger to someone who is already here."""
    stranger = _numbered(house, person, number)
    async with house.db.transaction():
        added: dict[str, Any] = await people.add(house, person, name or stranger.name, role)
        newcomer = await house.people.named(added["name"])
        await house.people.link(newcomer, stranger.handle)
        await house.audit.record("stranger_admitted", actor_id=person.id, subject_id=newcomer.id, room=stranger.room)
        welcome = f"Welcome, {newcomer.name}. {person.name} has let you in."
        await house.outbox.send(OutgoingMessage(f"welcome:{new_id()}", newcomer.id, welcome, stranger.address))
    house.strangers.forget(stranger.handle)
    return added


@feature.operation
async def dismiss(house: House, person: Person, number: int) -> dict[str, int]:
    stranger = _numbered(house, person, number)
    stranger.stage, stranger.name = Stage.DISMISSED, ""
    await house.audit.record("stranger_dismissed", actor_id=person.id, room=stranger.room)
    return {"number": number}


def _numbered(house: House, person: Person, number: int) -> Stranger:
    require(person, Role.ADMIN, "answer a stranger")
    for stranger in house.strangers.waiting():
        if stranger.number == number:
            return stranger
    raise MuninnError(f"No stranger with the number {number} is waiting. Ask them to give their name again.")


@feature.command("strangers", Role.ADMIN)
async def waiting_in_chat(ctx: Context, _rest: str) -> str:
    """Show who is waiting to be let in."""
    require_own_device(ctx)
    ctx.off_record = True
    lines = [
        f"- {row['number']}: says they are {row['name']} ({row['kind']} {row['handle']})"
        for row in await waiting(ctx.house, ctx.person)
    ]
    return "\n".join([*lines, "Answer with !admit NUMBER ROLE or !dismiss NUMBER."]) if lines else "Nobody is waiting."


@feature.command("admit", Role.ADMIN)
async def admit_in_chat(ctx: Context, rest: str) -> str:
    """Let a waiting stranger in: !admit NUMBER, then a role and a name if you like."""
    require_own_device(ctx)
    number, *role_and_name = rest.split(maxsplit=2) or [""]
    added = await admit(ctx.house, ctx.person, number_in(number), *role_and_name)
    return f"Added {added['name']} ({added['role']})."


@feature.command("dismiss", Role.ADMIN)
async def dismiss_in_chat(ctx: Context, rest: str) -> str:
    """Turn away the waiting stranger with this number."""
    await dismiss(ctx.house, ctx.person, number_in(rest))
    return "All right, they stay a stranger."
