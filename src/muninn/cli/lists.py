"""Commands that show lists."""

import typer

from muninn.cli.common import As, Json, perform, show

app = typer.Typer()
app.add_typer(lists := typer.Typer(help="Lists."), name="lists")


@lists.command("show")
def show_list(name: str, as_name: As = None, as_json: Json = False) -> None:
    """Print the open items of a list."""
    show(perform("lists.items", as_name, name=name), as_json, lambda row: row["item"])
