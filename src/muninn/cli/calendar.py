"""Commands for the calendar."""

from datetime import date
from typing import Annotated

import typer

from muninn.cli.common import As, Json, perform, show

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
