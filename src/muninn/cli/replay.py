"""Commands for replay."""

import typer

app = typer.Typer()
