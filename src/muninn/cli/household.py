"""Commands that manage the household."""

from typing import Annotated, Any, Literal

import typer

from muninn.cli import people, places
from muninn.cli.common import As, Json, perform, show

app = typer.Typer()
app.add_typer(people.app, name="people")
app.add_typer(places.devices, name="devices")
app.add_typer(places.rooms, name="rooms")
app.add_typer(roles := typer.Typer(help="The table of who may use what."), name="roles")

AnyRole = Literal["admin", "adult", "child", "guest", "unknown"]
Target = Annotated[str, typer.Argument(help="A capability, such as lists, or one tool, such as lists_add.")]


@roles.callback(invoke_without_command=True)
def roles_by_default(context: typer.Context, as_name: As = None, as_json: Json = False) -> None:
    if not context.invoked_subcommand:
        list_roles(as_name, as_json)


@roles.command("list")
def list_roles(as_name: As = None, as_json: Json = False) -> None:
    """Show the roles that may use each tool."""

    def line(row: dict[str, Any]) -> str:
        changed = f"  (changed for {', '.join(row['changed'])})" if row["changed"] else ""
        return f"{row['tool']:<28} {' '.join(row['allowed']) or 'nobody'}{changed}"

    show(perform("roles.table", as_name), as_json, line)


def _permit(role: str, target: str, allowed: bool | None, as_name: str | None, as_json: bool) -> None:
    row = perform("roles.permit", as_name, role=role, target=target, allowed=allowed)
    show([row], as_json, "{target} is now {state} for the role {role}.".format_map)


@roles.command()
def allow(role: AnyRole, target: Target, as_name: As = None, as_json: Json = False) -> None:
    """Let a role use something."""
    _permit(role, target, True, as_name, as_json)


@roles.command()
def deny(role: AnyRole, target: Target, as_name: As = None, as_json: Json = False) -> None:
    """Keep a role from using something."""
    _permit(role, target, False, as_name, as_json)


@roles.command()
def reset(role: AnyRole, target: Target, as_name: As = None, as_json: Json = False) -> None:
    """Go back to the default."""
    _permit(role, target, None, as_name, as_json)


@app.command()
def audit(
    since: Annotated[str | None, typer.Option(metavar="ISO_TIME")] = None,
    until: Annotated[str | None, typer.Option(metavar="ISO_TIME")] = None,
    kind: Annotated[str | None, typer.Option(help="Such as stranger, signed_in or role_changed.")] = None,
    room: str | None = None,
    limit: Annotated[int, typer.Option(min=1, max=1000)] = 100,
    as_name: As = None,
    as_json: Json = False,
) -> None:
    """Show sign-ins, strangers and changes of rights, newest first."""
    events = perform("audit.events", as_name, since=since, until=until, kind=kind, room=room, limit=limit)
    show(events, as_json, "{text}".format_map)
    if not events and not as_json:
        print("The log has nothing like that.")
