"""For admins: people, strangers, what each role may do, and the audit log."""

from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import BaseModel

from muninn.messages import Role
from muninn.ops import access, audit, people, roles, strangers
from muninn.transports.web.auth import Admin, Home
from muninn.transports.web.links import SignInLink, presented
from muninn.transports.web.shapes import Id, Record, Short

router = APIRouter(prefix="/api", tags=["people"])


class Member(BaseModel):
    name: Short
    role: Role


class Permission(BaseModel):
    role: Role
    target: Short
    """A capability, or one of its tools."""
    allowed: bool | None
    """Null restores the default."""


@router.get("/people")
async def everyone(house: Home, admin: Admin) -> list[Record]:
    """Everyone, with their roles, handles and rooms."""
    return await people.everyone(house, admin)


@router.post("/people")
async def invite(house: Home, admin: Admin, member: Member) -> SignInLink:
    """Add a person, and get their first link."""
    return await presented(house, (await access.invite(house, admin, member.name, member.role))["path"])


@router.put("/people")
async def set_role(house: Home, admin: Admin, member: Member) -> Record:
    """Change a person's role, at once."""
    return await people.set_role(house, admin, member.name, member.role)


@router.delete("/people")
async def remove_person(house: Home, admin: Admin, name: Short) -> Record:
    """End a person's rights, offer them their data, and erase it."""
    return await people.remove(house, admin, name)


@router.post("/people/link")
async def link_for(house: Home, admin: Admin, name: Short) -> SignInLink:
    """A new link for a person, who is told of it."""
    return await presented(house, (await access.sign_in_link(house, admin, name))["path"])


@router.get("/strangers")
async def waiting(house: Home, admin: Admin) -> list[Record]:
    """Who is waiting to be let in. A name is only what they claim."""
    return await strangers.waiting(house, admin)


@router.post("/strangers/{number}")
async def admit(house: Home, admin: Admin, number: Id, member: Member) -> Record:
    """Let a stranger in, as a new person."""
    return await strangers.admit(house, admin, number, member.role, member.name)


@router.delete("/strangers/{number}")
async def dismiss(house: Home, admin: Admin, number: Id) -> Record:
    """Turn a stranger away."""
    return await strangers.dismiss(house, admin, number)


@router.get("/roles")
async def role_table(house: Home, admin: Admin) -> list[Record]:
    """Each tool, and the roles that may use it."""
    return await roles.table(house, admin)


@router.put("/roles")
async def permit(house: Home, admin: Admin, permission: Permission) -> Record:
    """Allow or forbid something to a role."""
    return await roles.permit(house, admin, permission.role, permission.target, permission.allowed)


@router.get("/audit")
async def audit_log(
    house: Home,
    admin: Admin,
    since: Short | None = None,
    until: Short | None = None,
    room: Short | None = None,
    limit: Annotated[int, Query(ge=1, le=1000)] = 200,
) -> list[Record]:
    """Who came and who was let in, newest first. Times are ISO."""
    return await audit.events(house, admin, since, until, room=room, limit=limit)
