"""Reading and changing the table of who may use what."""

from typing import Any

from muninn.errors import MuninnError
from muninn.household.people import Person
from muninn.ops.rights import require, role_named
from muninn.toolbox import Feature, House, Role
from muninn.toolbox.policy import permissions_of, set_permission
from muninn.words import did_you_mean

feature = Feature("roles")


@feature.operation
async def table(house: House, person: Person) -> list[dict[str, Any]]:
    """A row for each tool: the roles that may use it, and those for which that is not the default."""
    require(person, Role.ADMIN, "read the table of roles")
    columns = [await permissions_of(house.db, role) for role in Role]
    return [
        {
            "capability": action.capability,
            "tool": tool,
            "description": action.spec.description,
            "allowed": [column.role for column in columns if column.allows(action)],
            "changed": [column.role for column in columns if column.allows(action) != column.role.covers(action.role)],
        }
        for tool, action in sorted(house.toolbox.actions.items())
    ]


@feature.operation
async def permit(house: House, person: Person, role: str, target: str, allowed: bool | None) -> dict[str, Any]:
    """Allows or forbids a capability, or one tool, to a role. None restores the default."""
    require(person, Role.ADMIN, "change the table of roles")
    capabilities = house.toolbox.capabilities
    if target not in (targets := [*capabilities, *house.toolbox.actions]):
        raise MuninnError(f"There is no tool called {target}.{did_you_mean(target, targets)} See: muninn roles list")
    chosen, word = role_named(role), {True: "allowed", False: "forbidden", None: "as by default"}[allowed]
    async with house.db.transaction():
        for action in capabilities[target].actions.values() if target in capabilities else []:
            await set_permission(house.db, chosen, action.tool, None)  # or an older, narrower rule would win
        await set_permission(house.db, chosen, target, allowed)
        await house.audit.record("permission_changed", actor_id=person.id, detail=f"{target} is {word} for {chosen}")
    return {"role": chosen, "target": target, "state": word}
