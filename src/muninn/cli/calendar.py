"""Commands for the calendar."""

import re
import sys
from datetime import date
from pathlib import Path
from typing import Annotated

import typer

from muninn.cli.common import As, Json, perform, show
from muninn.errors import MuninnError

LARGEST_FILE_MB = 10

app = typer.Typer()
app.add_typer(calendar := typer.Typer(help="Events and reminders."), name="calendar")


@calendar.command("list")
def list_calendar(
    first: Annotated[date, typer.Option("--from", parser=date.fromisoformat, metavar="DATE")],
    last: Annotated[date, typer.Option("--to", parser=date.fromisoformat, metavar="DATE")],
    as_name: As = None,
    as_json: Json = False,
) -> None:
    """Print what falls on these days, both included."""
    rows = perform("calendar.between", as_name, first=first.isoformat(), last=last.isoformat())
    show(rows, as_json, lambda row: f"{row['start']}  {row['title']}")


@calendar.command("import")
def import_calendar(
    file: Annotated[Path, typer.Argument(exists=True, dir_okay=False, help="An .ics file.")],
    shared: Annotated[bool, typer.Option("--shared", help="The family may see these events.")] = False,
    as_name: As = None,
    as_json: Json = False,
) -> None:
    """Add a file's events. Importing it again updates them."""
    if file.stat().st_size > LARGEST_FILE_MB * 10**6:
        raise MuninnError(f"{file} is over {LARGEST_FILE_MB} MB. Export the calendar in parts.")
    try:
        # Unfolded as bytes, because some programs fold a line in the middle of a character.
        text = re.sub(rb"\r?\n[ \t]", b"", file.read_bytes()).decode("utf-8-sig")
    except UnicodeDecodeError:
        raise MuninnError(
            f"{file} is not UTF-8 text. Unzip it if it is an archive, or save it again as UTF-8."
        ) from None
    result = perform("calendar.import_file", as_name, text=text, shared=shared)
    show([result], as_json, lambda row: "\nLeft out: ".join([row["summary"], *row["left_out"]]))
    raise typer.Exit(1 if result["left_out"] else 0)


@calendar.command("export")
def export_calendar(as_name: As = None) -> None:
    """Print every event that you may see, as an .ics file."""
    sys.stdout.buffer.write(perform("calendar.export_file", as_name).encode())


@calendar.command()
def sync(as_name: As = None, as_json: Json = False) -> None:
    """Exchange changes with the connected CalDAV calendars now."""
    rows = perform("calendar.sync", as_name)
    show(
        rows,
        as_json,
        lambda row: "\n  ".join([f"{row['url']}: {row['received']} received, {row['sent']} sent", *row["problems"]]),
    )
    raise typer.Exit(1 if any(row["problems"] for row in rows) else 0)


@calendar.command()
def disconnect(
    family: Annotated[bool, typer.Option("--family", help="The family calendar, and not your own.")] = False,
    as_name: As = None,
) -> None:
    """Stop syncing a CalDAV calendar, and forget its password."""
    print(perform("calendar.disconnect", as_name, family=family))
