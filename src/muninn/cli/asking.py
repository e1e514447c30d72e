"""Commands that put a message to Muninn."""

from datetime import datetime
from typing import Annotated

import typer

from muninn.cli.common import As, Json, Shared, Text, muninn, show, texts

app = typer.Typer()


@app.command()
def ask(
    text: Text = None,
    as_name: As = None,
    room: Annotated[str | None, typer.Option(help="The room that it is said in.")] = None,
    shared: Shared = False,
    fresh: Annotated[bool, typer.Option("--fresh", help="Start a new conversation for each message.")] = False,
    at: Annotated[
        datetime | None, typer.Option(parser=datetime.fromisoformat, metavar="ISO_TIME", help="When it was said.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Say something, and print the reply."""
    setting = {"room": room, "shared": shared, "fresh": fresh, "at": at and at.isoformat()}
    with muninn(as_name) as perform:
        replies = (perform("terminal.ask", text=line, **setting) for line in texts(text))
        show(replies, as_json, lambda reply: "\n".join([reply["reply"], *reply["files"]]))


@app.command()
def route(text: Text = None, as_name: As = None, as_json: Json = False) -> None:
    """Explain how a message would be handled, without doing it."""
    with muninn(as_name) as perform:
        routes = (perform("conversation.route", text=line) for line in texts(text))
        show(routes, as_json, lambda found: f"{found['lane']}: {', '.join(found['capabilities'][:3])}")
