"""Commands for voice."""

import typer

app = typer.Typer()
