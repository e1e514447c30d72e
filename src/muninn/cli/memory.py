"""Commands for memory."""

import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from muninn.cli.common import As, Json, Shared, Text, muninn, perform, show, texts
from muninn.errors import MuninnError

MAX_IMPORT_BYTES = 64 * 2**20

app = typer.Typer()
app.add_typer(memory := typer.Typer(help="What Muninn remembers."), name="memory")


def _line(row: dict[str, Any]) -> str:
    speaker = f"{row['speaker']}: " if row["speaker"] else ""
    return f"{row['number']:>6}  {row['at'][:10]}  {'shared ' if row['shared'] else 'private'}  {speaker}{row['text']}"


@memory.command("list")
def list_memories(as_name: As = None, as_json: Json = False) -> None:
    """Print a person's own memories, oldest first."""
    rows = perform("memory.newest", as_name)
    show(reversed(rows), as_json, _line)
    if not rows and not as_json:
        print('Nothing yet. Say "remember that…", or run: muninn memory import FILE')


@memory.command()
def export(as_name: As = None) -> None:
    """Print a person's own memories as JSON lines, which `import` reads."""
    list_memories(as_name, as_json=True)


@memory.command()
def search(
    text: Text = None,
    as_name: As = None,
    shared: Shared = False,
    limit: Annotated[int, typer.Option("-k", min=1, max=1000, help="How many results.")] = 10,
    as_json: Json = False,
) -> None:
    """Rank memories as a turn does, before its cut-off."""
    with muninn(as_name) as run:
        answers = (run("memory.search", text=query, shared=shared, limit=limit) for query in texts(text))
        show(answers, as_json, lambda answer: "\n".join(map(_line, answer["results"])) or "Nothing found.")


@memory.command("import")
def import_files(files: Annotated[list[Path], typer.Argument(dir_okay=False, exists=True)], as_name: As = None) -> None:
    """Import JSON lines (text, and optionally id, at and speaker), Markdown or plain text, as private memories."""
    if sum(file.stat().st_size for file in files) > MAX_IMPORT_BYTES:
        raise MuninnError(f"That is more than {MAX_IMPORT_BYTES // 2**20} MB. Import it in parts.")
    print(perform("memory.take_in", as_name, files=[(file.name, _read(file)) for file in files]))


def _read(file: Path) -> str:
    try:
        return file.read_text("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise MuninnError(f"{file}, line {line}: this is not UTF-8. Save it as UTF-8. Nothing was imported.") from None


@memory.command()
def forget(
    text: Annotated[str | None, typer.Argument(help="Words that the memories hold.")] = None,
    numbers: Annotated[list[int] | None, typer.Option("--number", "-n", help="A number from `list`.")] = None,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask.")] = False,
    as_name: As = None,
) -> None:
    """Erase memories, and every copy of them, for good."""
    if not text and not numbers:
        raise MuninnError("Say what to forget: some of its words, or --number and its number in `muninn memory list`.")
    with muninn(as_name) as run:
        rows = run("memory.would_forget", text=text, numbers=numbers or [])
        show(rows, False, _line)
        if not yes and not typer.confirm("Forget these for good?"):
            sys.exit("Nothing was forgotten.")
        print(run("memory.erase", numbers=[row["number"] for row in rows]))


@memory.command()
def share(
    numbers: Annotated[list[int], typer.Argument(help="Numbers from `list`.")],
    private: Annotated[bool, typer.Option("--private", help="Take them back instead.")] = False,
    as_name: As = None,
) -> None:
    """Share memories with the family."""
    show(perform("memory.set_shared", as_name, numbers=numbers, shared=not private), False, _line)
