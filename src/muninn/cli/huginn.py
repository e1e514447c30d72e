"""The command that does Muninn's coding tasks, on this machine or another."""

from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer()
app.add_typer(huginn := typer.Typer(help="Coding tasks."), name="huginn")


@huginn.command()
def worker(file: Annotated[Path, typer.Argument(help="The worker's settings.")] = Path("huginn.toml")) -> None:
    """Take coding tasks from NATS and do each in a git worktree. Needs no Muninn home."""
    import asyncio
    import logging

    from muninn.services.huginn.settings import load
    from muninn.services.huginn.worker import serve

    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(message)s")
    asyncio.run(serve(load(file)))
