"""What every command shares: its options, its input, its output, and reaching Muninn."""

import json
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Annotated, Any, Protocol

import typer

As = Annotated[str | None, typer.Option("--as", metavar="NAME", help="Who is asking. The default is the owner.")]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object per line.")]
Shared = Annotated[bool, typer.Option("--shared", help="Others can read or hear the answer.")]
Text = Annotated[str | None, typer.Argument(help="Left out, each line of standard input is one.")]


class Perform(Protocol):
    def __call__(self, operation: str, /, **parameters: Any) -> Any: ...


@contextmanager
def muninn(as_name: str | None = None) -> Iterator[Perform]:
    """Performs operations on the running server, or in this process when there is none."""
    import asyncio

    from muninn.cli.connection import connected

    with asyncio.Runner() as runner:
        connection = connected(as_name)
        link = runner.run(connection.__aenter__())
        try:
            yield lambda operation, /, **parameters: runner.run(link(operation, parameters))
        finally:
            runner.run(connection.__aexit__(None, None, None))


def perform(operation: str, as_name: str | None = None, /, **parameters: Any) -> Any:
    with muninn(as_name) as run:
        return run(operation, **parameters)


def texts(text: str | None) -> Iterator[str]:
    return (line.strip() for line in ([text] if text is not None else sys.stdin) if line.strip())


def printable(text: str) -> str:
    """Without control characters, with which stored or fetched text could drive the terminal."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "", text)


def show(rows: Iterable[Any], as_json: bool, line: Callable[[Any], str]) -> None:
    for row in rows:
        print(json.dumps(row) if as_json else printable(line(row)), flush=True)
