"""Commands that manage the household."""

from typing import Annotated, Literal

import typer

from muninn.cli.common import As, Json, perform, show

app = typer.Typer()
app.add_typer(people := typer.Typer(help="The people of the house."), name="people")


@people.command()
def add(
    name: str,
    role: Annotated[Literal["admin", "adult", "child", "guest"], typer.Option()],
    as_name: As = None,
    as_json: Json = False,
) -> None:
    """Add a person."""
    show(
        [perform("people.add", as_name, name=name, role=role)],
        as_json,
        lambda row: f"Added {row['name']} ({row['role']}).",
    )


@people.command("list")
def list_people(as_json: Json = False) -> None:
    """List everyone, with their roles."""
    show(perform("people.everyone"), as_json, lambda row: f"{row['name']} ({row['role']})")
