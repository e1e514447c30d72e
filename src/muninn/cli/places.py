"""`muninn devices` and `muninn rooms`."""

from collections.abc import Callable
from typing import Annotated, Any, Literal

import typer

from muninn.cli.common import As, Json, perform, show
from muninn.cli.people import show_link

devices = typer.Typer(help="Speakers, displays and phones.")
rooms = typer.Typer(help="Rooms, with their players and displays.")

DeviceRole = Literal["adult", "child", "guest", "unknown"]
REMOVED = "Removed {name}.".format_map


def _line(*facts: str) -> Callable[[dict[str, Any]], str]:
    def line(row: dict[str, Any]) -> str:
        return "; ".join([row["name"], *(f"{fact}: {row[fact]}" for fact in facts if row[fact])])

    return line


DEVICE = _line("room", "role", "owner")
ROOM = _line("player", "display")


def _added(device: dict[str, Any]) -> str:
    return f"Added {DEVICE(device)}. Let it in with `muninn devices signin`, or `token` if it has no browser."


@devices.callback(invoke_without_command=True)
def devices_by_default(context: typer.Context, as_name: As = None, as_json: Json = False) -> None:
    if not context.invoked_subcommand:
        list_devices(as_name, as_json)


@devices.command("list")
def list_devices(as_name: As = None, as_json: Json = False) -> None:
    """List the devices. With --json, each has its sign-ins too."""
    show(perform("devices.every_device", as_name), as_json, DEVICE)


@devices.command("add")
def add_device(
    name: str,
    room: str | None = None,
    role: Annotated[DeviceRole, typer.Option(help="What anyone may do at it, if it has no owner.")] = "guest",
    owner: Annotated[str | None, typer.Option(help="It speaks as this person, and shows what is private.")] = None,
    as_name: As = None,
    as_json: Json = False,
) -> None:
    """Add a device."""
    show([perform("devices.add", as_name, name=name, room=room, role=role, owner=owner)], as_json, _added)


@devices.command("set")
def set_device(
    name: str, room: str | None = None, role: DeviceRole | None = None, as_name: As = None, as_json: Json = False
) -> None:
    """Move a device, or change its role."""
    show([perform("devices.change", as_name, name=name, room=room, role=role)], as_json, DEVICE)


@devices.command()
def signin(name: str, as_name: As = None, as_json: Json = False) -> None:
    """Print a one-time link to open in the device's browser."""
    show_link("devices.sign_in_link", as_name, as_json, name=name)


@devices.command()
def token(name: str, as_name: As = None, as_json: Json = False) -> None:
    """Print a new token for a device with no browser. It is shown only once."""
    show([perform("devices.token", as_name, name=name)], as_json, "{token}".format_map)


@devices.command("remove")
def remove_device(name: str, as_name: As = None, as_json: Json = False) -> None:
    """Remove a device, and sign it out."""
    show([perform("devices.remove", as_name, name=name)], as_json, REMOVED)


@rooms.callback(invoke_without_command=True)
def rooms_by_default(context: typer.Context, as_name: As = None, as_json: Json = False) -> None:
    if not context.invoked_subcommand:
        list_rooms(as_name, as_json)


@rooms.command("list")
def list_rooms(as_name: As = None, as_json: Json = False) -> None:
    """List the rooms."""
    show(perform("rooms.every_room", as_name), as_json, ROOM)


@rooms.command("add")
@rooms.command("set")
def save_room(
    name: str,
    player: Annotated[str | None, typer.Option(help="What plays music here. An empty string clears it.")] = None,
    display: Annotated[str | None, typer.Option(help="What shows pictures here.")] = None,
    as_name: As = None,
    as_json: Json = False,
) -> None:
    """Add a room, or change its player or display."""
    show(
        [perform("rooms.save", as_name, name=name, player=player, display=display)],
        as_json,
        lambda row: f"Saved {ROOM(row)}.",
    )


@rooms.command("remove")
def remove_room(name: str, as_name: As = None, as_json: Json = False) -> None:
    """Remove a room. Its devices stay."""
    show([perform("rooms.remove", as_name, name=name)], as_json, REMOVED)
