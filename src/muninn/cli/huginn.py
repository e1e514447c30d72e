"""Commands for huginn."""

import typer

app = typer.Typer()
