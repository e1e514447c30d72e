"""Commands for backup."""

import typer

app = typer.Typer()
