"""`muninn people`: who lives here, and how each signs in."""

import json
from typing import Annotated, Any, Literal

import typer

from muninn.cli.common import As, Json, muninn, perform, show

app = typer.Typer(help="The people of the house.")

MemberRole = Literal["admin", "adult", "child", "guest"]
HandleKind = Literal["matrix", "voice"]
Whose = Annotated[str | None, typer.Argument(help="The default is you.")]
ADDED = "Added {name} ({role}).".format_map


def show_link(operation: str, as_name: str | None, as_json: bool, **parameters: Any) -> None:
    with muninn(as_name) as run:
        origin, row = run("web.base_url"), run(operation, **parameters)
    line = "A sign-in link for {name}. It works once, within a day:\n{url}".format_map
    show([{"name": row["name"], "url": origin + row["path"]}], as_json, line)


@app.callback(invoke_without_command=True)
def by_default(context: typer.Context, as_name: As = None, as_json: Json = False) -> None:
    if not context.invoked_subcommand:
        list_people(as_name, as_json)


@app.command("list")
def list_people(as_name: As = None, as_json: Json = False) -> None:
    """List everyone, with their roles, handles and rooms, and where they last spoke."""
    show(perform("people.everyone", as_name), as_json, _person_line)


def _person_line(row: dict[str, Any]) -> str:
    facts = [f"{handle['kind']} {handle['id']}" for handle in row.get("handles", [])]
    if row.get("rooms"):
        facts.append(f"own rooms: {', '.join(row['rooms'])}")
    if row.get("last_room"):
        facts.append(f"last in the {row['last_room']} on {row['last_seen'][:10]} at {row['last_seen'][11:16]}")
    if row.get("erased_at"):
        facts.append(f"removed, and erased on {row['erased_at'][:10]}")
    return "; ".join([f"{row['name']} ({row['role']})", *facts])


@app.command()
def add(name: str, role: Annotated[MemberRole, typer.Option()], as_name: As = None, as_json: Json = False) -> None:
    """Add a person."""
    show([perform("people.add", as_name, name=name, role=role)], as_json, ADDED)


@app.command()
def invite(name: str, role: Annotated[MemberRole, typer.Option()], as_name: As = None, as_json: Json = False) -> None:
    """Add a person, and print their first sign-in link."""
    show_link("access.invite", as_name, as_json, name=name, role=role)


@app.command("role")
def set_role(name: str, role: MemberRole, as_name: As = None, as_json: Json = False) -> None:
    """Change a person's role, at once."""
    show([perform("people.set_role", as_name, name=name, role=role)], as_json, "{name} is now: {role}.".format_map)


@app.command("rooms")
def set_rooms(
    name: str, rooms: Annotated[list[str] | None, typer.Argument()] = None, as_name: As = None, as_json: Json = False
) -> None:
    """Say which rooms are a child's or a guest's own. Naming none clears them."""
    show([perform("people.set_rooms", as_name, name=name, rooms=rooms or [])], as_json, _person_line)


@app.command()
def remove(
    name: str,
    now: Annotated[bool, typer.Option("--now", help="Erase at once, with no week in which to export.")] = False,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
    as_name: As = None,
    as_json: Json = False,
) -> None:
    """Remove a person, and erase their data."""
    if not yes:
        typer.confirm(f"Remove {name} and erase their data? (--yes skips this question)", abort=True, err=True)
    show([perform("people.remove", as_name, name=name, now=now)], as_json, "{message}".format_map)


@app.command()
def export(as_name: As = None) -> None:
    """Print all of your own data, as JSON."""
    print(json.dumps(perform("people.export", as_name), indent=2))


@app.command()
def signin(name: Whose = None, as_name: As = None, as_json: Json = False) -> None:
    """Print a one-time sign-in link. One for someone else is announced to them."""
    show_link("access.sign_in_link", as_name, as_json, name=name)


@app.command()
def token(label: str, as_name: As = None, as_json: Json = False) -> None:
    """Print a new API token that speaks as you. It is shown only once."""
    show([perform("access.api_token", as_name, label=label)], as_json, "{token}".format_map)


@app.command()
def sessions(name: Whose = None, as_name: As = None, as_json: Json = False) -> None:
    """List a person's sessions, tokens and unused links."""
    rows = perform("access.sign_ins", as_name, name=name)
    show(rows, as_json, "{id:>4}  {kind:<8} used {used}  {label}".format_map)


@app.command()
def revoke(number: int, as_name: As = None, as_json: Json = False) -> None:
    """End the session, token or link with this number."""
    show([perform("access.revoke", as_name, credential_id=number)], as_json, "Ended {kind} {id}.".format_map)


@app.command()
def link(name: str, kind: HandleKind, handle: str, as_name: As = None, as_json: Json = False) -> None:
    """Say that a Matrix account or a voice is this person's."""
    row = perform("access.link_handle", as_name, name=name, kind=kind, handle=handle)
    show([row], as_json, "{handle} on {kind} is now {name}.".format_map)


@app.command()
def unlink(kind: HandleKind, handle: str, as_name: As = None, as_json: Json = False) -> None:
    """Make a Matrix account or a voice a stranger's again."""
    row = perform("access.unlink_handle", as_name, kind=kind, handle=handle)
    show([row], as_json, "{handle} on {kind} is no longer {name}.".format_map)


@app.command()
def waiting(as_name: As = None, as_json: Json = False) -> None:
    """List the strangers who have asked to be let in."""
    show(perform("strangers.waiting", as_name), as_json, "{number}: says they are {name} ({kind} {handle})".format_map)


@app.command()
def admit(
    number: int, role: MemberRole = "guest", name: str | None = None, as_name: As = None, as_json: Json = False
) -> None:
    """Let a waiting stranger in, as a new person."""
    show([perform("strangers.admit", as_name, number=number, role=role, name=name)], as_json, ADDED)


@app.command()
def dismiss(number: int, as_name: As = None, as_json: Json = False) -> None:
    """Turn a waiting stranger away."""
    show([perform("strangers.dismiss", as_name, number=number)], as_json, "{number} stays a stranger.".format_map)
