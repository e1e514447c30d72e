"""Commands for memory."""

import typer

app = typer.Typer()
