"""Which role may use which action: each action's default, then the owner's table."""

from dataclasses import dataclass

from muninn.messages import Role
from muninn.store.database import Database
from muninn.toolbox.action import Action
from muninn.toolbox.capability import Capability
from muninn.toolbox.context import Context

MIGRATIONS = [
    """CREATE TABLE permissions (
        role TEXT NOT NULL,
        target TEXT NOT NULL,  -- a capability, or one of its tools
        allowed INTEGER NOT NULL,
        PRIMARY KEY (role, target)
    )"""
]


@dataclass(frozen=True)
class Permissions:
    role: Role
    overrides: dict[str, bool]

    def allows(self, action: Action) -> bool:
        default = self.overrides.get(action.capability, self.role.covers(action.role))
        return self.overrides.get(action.tool, default)

    def offered(self, capability: Capability) -> list[Action]:
        """The actions that a model may be told of."""
        return [action for action in capability.actions.values() if self.allows(action) and not action.hidden]


async def permissions_of(db: Database, role: Role) -> Permissions:
    rows = await db.all("SELECT target, allowed FROM permissions WHERE role = ?", role)
    return Permissions(role, {row["target"]: bool(row["allowed"]) for row in rows})


async def set_permission(db: Database, role: Role, target: str, allowed: bool | None) -> None:
    """None restores the default."""
    if allowed is None:
        await db.execute("DELETE FROM permissions WHERE role = ? AND target = ?", role, target)
    else:
        await db.execute("REPLACE INTO permissions VALUES (?, ?, ?)", role, target, allowed)


async def permissions(ctx: Context) -> Permissions:
    """Read afresh each time, so that a demotion takes effect in mid-turn."""
    role = ctx.person.role
    if ctx.person.id is not None:
        person = await ctx.house.people.get(ctx.person.id)
        role = person.role if person else Role.UNKNOWN
    own, permit = await permissions_of(ctx.db, role), ctx.message.permit
    if permit and role is Role.CHILD and (parent := await ctx.house.people.get(permit.parent_id)):
        theirs, capability = (
            await permissions_of(ctx.db, parent.role),
            ctx.house.toolbox.capabilities.get(permit.capability),
        )
        actions = capability.actions.values() if capability else []
        return Permissions(role, own.overrides | {action.tool: True for action in actions if theirs.allows(action)})
    return own


def refuse(ctx: Context, capability: Capability) -> str:
    """The refusal, noted in the turn so that a child can be offered a parent's say."""
    ctx.refused = capability.name
    return refusal(capability)


def refusal(capability: Capability) -> str:
    return f"Sorry, you are not allowed to do that with {capability.summary}. An admin can change this."
