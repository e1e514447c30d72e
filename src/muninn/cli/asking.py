"""Commands that put a message to Muninn."""

from base64 import b64encode
from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from muninn.cli.common import As, Json, Shared, Text, muninn, show, texts
from muninn.errors import MuninnError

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
    attach: Annotated[
        list[Path] | None,
        typer.Option(exists=True, dir_okay=False, metavar="FILE", help="Send a picture or a file with it."),
    ] = None,
    as_json: Json = False,
) -> None:
    """Say something, and print the reply."""
    setting = {"room": room, "shared": shared, "fresh": fresh, "at": at and at.isoformat()}
    files = [_encoded(path) for path in attach or []]
    lines = [text or ""] if files else texts(text)
    with muninn(as_name) as perform:
        replies = (perform("terminal.ask", text=line, attachments=files, **setting) for line in lines)
        show(replies, as_json, lambda reply: "\n".join([reply["reply"], *reply["files"]]))


def _encoded(path: Path) -> dict[str, str]:
    from muninn.tools.files.workspace import check_size

    if not path.is_file():
        raise MuninnError(f"{path} is not an ordinary file. Save it as one first.")
    check_size(path.name, path.stat().st_size)
    return {"name": path.name, "data": b64encode(path.read_bytes()).decode()}


@app.command()
def route(text: Text = None, as_name: As = None, as_json: Json = False) -> None:
    """Explain how a message would be handled, without doing it."""
    with muninn(as_name) as perform:
        routes = (perform("conversation.route", text=line) for line in texts(text))
        show(routes, as_json, lambda found: f"{found['lane']}: {', '.join(found['capabilities'][:3])}")
