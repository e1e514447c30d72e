"""The ways to be someone: sign-in links, sessions, API tokens, and handles on other transports."""

import re
from dataclasses import asdict
from typing import Any

from muninn.errors import MuninnError
from muninn.household.credentials import Credential
from muninn.household.names import checked_name
from muninn.household.people import Person
from muninn.messages import Handle
from muninn.ops import audit, people
from muninn.ops.rights import announce, require, require_own_device, self_or_other
from muninn.toolbox import Context, Feature, House, Role

feature = Feature("access")

HANDLE_FORMS = {"matrix": (r"@[^\s:]+:\S+", "@ada:example.org"), "voice": (r".+", "ada")}
MAX_HANDLE_CHARACTERS = 255


@feature.operation
async def invite(house: House, person: Person, name: str, role: str) -> dict[str, Any]:
    """Adds a person. `path` is their first sign-in link."""
    async with house.db.transaction():
        added = await people.add(house, person, name, role)
        return await _link_for(house, person, await house.people.named(added["name"]))


@feature.operation
async def sign_in_link(house: House, person: Person, name: str | None = None) -> dict[str, Any]:
    """A one-time link, in `path`. One made for someone else is announced to them."""
    async with house.db.transaction():
        subject = await self_or_other(house, person, name, "make a sign-in link")
        await announce(house, person, subject, "made a link that signs in as you")
        return await _link_for(house, person, subject)


async def _link_for(house: House, person: Person, subject: Person) -> dict[str, Any]:
    require_staying(person, subject)
    await house.audit.record("link_made", actor_id=person.id, subject_id=subject.id)
    return asdict(subject) | {"path": await house.credentials.issue_link(subject)}


def require_staying(person: Person, subject: Person) -> None:
    """A leaver's export is for them alone, so nobody may make a new way to be them."""
    if subject.role is Role.UNKNOWN and subject.id != person.id:
        raise MuninnError(f"{subject.name} has been removed. Give them a role again first.")


@feature.operation
async def api_token(house: House, person: Person, label: str) -> dict[str, Any]:
    """A token that speaks as the caller. It is shown only now."""
    require(person, Role.GUEST, "make an API token")
    label = checked_name(label)
    async with house.db.transaction():
        await house.audit.record("token_made", actor_id=person.id, subject_id=person.id)
        return {"label": label, "token": await house.credentials.issue_token(person, label)}


@feature.operation
async def sign_ins(house: House, person: Person, name: str | None = None) -> list[dict[str, Any]]:
    """A person's sessions, tokens and unused links, without their secrets."""
    subject = await self_or_other(house, person, name, "list sign-ins")
    return [described(house, credential) for credential in await house.credentials.of(subject.id)]


def described(house: House, credential: Credential) -> dict[str, Any]:
    times = {"created": credential.created, "used": credential.used}
    return {"id": credential.id, "kind": credential.kind, "label": credential.label} | {
        name: at.astimezone(house.config.zone).isoformat(timespec="seconds") for name, at in times.items()
    }


@feature.operation
async def revoke(house: House, person: Person, credential_id: int) -> dict[str, Any]:
    """Ends one of the caller's sign-ins. An admin can end anyone's."""
    require(person, Role.UNKNOWN, "end a sign-in")
    within_reach = await (house.credentials.all() if person.role is Role.ADMIN else house.credentials.of(person.id))
    credential = next((each for each in within_reach if each.id == credential_id), None)
    if credential is None:
        raise MuninnError(f"You have no sign-in with the number {credential_id}. It may have ended already.")
    async with house.db.transaction():
        await house.credentials.revoke(credential.id)
        await house.audit.record(
            "revoked",
            actor_id=person.id,
            subject_id=credential.person_id,
            device_id=credential.device_id,
            detail=credential.kind,
        )
    return described(house, credential)


@feature.operation
async def link_code(house: House, person: Person) -> dict[str, str]:
    """A code that the caller types on another transport, as `!link CODE`, to be known there too."""
    require(person, Role.GUEST, "link an account")
    return {"code": await house.credentials.issue_code(person)}


@feature.operation
async def link_handle(house: House, person: Person, name: str, kind: str, handle: str) -> dict[str, Any]:
    require(person, Role.ADMIN, "link a handle without a code")
    if kind not in HANDLE_FORMS:
        raise MuninnError(f"There is no kind of handle called {kind}. Choose {' or '.join(HANDLE_FORMS)}.")
    form, example = HANDLE_FORMS[kind]
    if not re.fullmatch(form, handle := checked_name(handle, MAX_HANDLE_CHARACTERS)):
        raise MuninnError(f"A {kind} handle looks like {example}.")
    subject = await house.people.named(name)
    await link(house, person, subject, Handle(kind, handle))
    return {"name": subject.name, "kind": kind, "handle": handle}


async def link(house: House, person: Person, subject: Person, handle: Handle) -> None:
    require_staying(person, subject)
    async with house.db.transaction():
        await house.people.link(subject, handle)
        await house.audit.record("handle_linked", actor_id=person.id, subject_id=subject.id, detail=handle.kind)
        await announce(house, person, subject, f"linked the {handle.kind} handle {handle.id} to you")
    house.strangers.forget(handle)


@feature.operation
async def unlink_handle(house: House, person: Person, kind: str, handle: str) -> dict[str, Any]:
    require(person, Role.UNKNOWN, "unlink a handle")
    holder = await house.people.with_handle(Handle(kind, handle))
    if holder is None or (holder.id != person.id and person.role is not Role.ADMIN):
        raise MuninnError(f"You have no {kind} handle {handle}. Check its spelling.")
    async with house.db.transaction():
        await house.people.unlink(Handle(kind, handle))
        await house.audit.record("handle_unlinked", actor_id=person.id, subject_id=holder.id, detail=kind)
    return {"name": holder.name, "kind": kind, "handle": handle}


@feature.command("link", Role.GUEST)
async def link_in_chat(ctx: Context, rest: str) -> str:
    """Get a code that makes another account, such as Matrix, yours too."""
    if rest:
        return "I already know you here. Type that from the account that you want to link."
    require_own_device(ctx)
    ctx.off_record = True
    code = (await link_code(ctx.house, ctx.person))["code"]
    return f"Within ten minutes, send me this from your other account: !link {code}"


@feature.command("signins", Role.UNKNOWN)
async def sign_ins_in_chat(ctx: Context, rest: str) -> str:
    """Show what can sign in as you. End one with !signins end NUMBER."""
    require_own_device(ctx)
    house, person = ctx.house, ctx.person
    if ending := re.fullmatch(r"(?i)end (\d{1,15})", rest):
        return f"I have ended that {(await revoke(house, person, int(ending[1])))['kind']}."
    lines = [
        *(
            f"- {row['id']}: {row['kind']} {row['label']}, made {row['created']}"
            for row in await sign_ins(house, person)
        ),
        *(f"- {handle.kind}: {handle.id}" for handle in await house.people.handles(person.id)),
    ]
    lately = [f"- {audit.line(house, event)}" for event in await house.audit.events(subject_id=person.id, limit=10)]
    return "\n".join([*(lines or ["Nothing is signed in as you."]), *(["", "Lately:", *lately] if lately else [])])
