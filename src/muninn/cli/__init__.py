"""The `muninn` command. Modules here import the rest only inside commands, so that `--help` is instant."""

import os
import sys
from io import TextIOWrapper

import typer

from muninn.cli import (
    asking,
    backup,
    calendar,
    household,
    huginn,
    lists,
    memory,
    replay,
    running,
    service,
    setup,
    voice,
)
from muninn.errors import MuninnError

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.callback(invoke_without_command=True)(running.chat)
for group in (running, setup, asking, lists, calendar, memory, household, voice, huginn, backup, service, replay):
    app.add_typer(group.app)


def main() -> None:
    os.umask(0o077)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # idle BLAS threads spin, and slow the model
    if isinstance(sys.stdout, TextIOWrapper):  # a terminal that lacks a character must still show the receipt
        sys.stdout.reconfigure(errors="replace")
    try:
        app(prog_name="muninn")
    except (MuninnError, OSError) as error:
        print(error, file=sys.stderr)
        sys.exit(1)
