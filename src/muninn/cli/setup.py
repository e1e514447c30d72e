"""Commands that set Muninn up and check it."""

import sys
from base64 import b64encode
from pathlib import Path
from typing import Annotated, Any

import typer

from muninn.cli.common import As, Json, muninn, perform, show
from muninn.errors import MuninnError

app = typer.Typer()
app.add_typer(contacts := typer.Typer(help="The address book."), name="contacts")


@app.command()
def init(
    owner: Annotated[str, typer.Option(help="The first admin's name.")],
    timezone: Annotated[str, typer.Option(help="An IANA zone, such as Europe/London.")],
) -> None:
    """Set up a new home without questions."""
    import asyncio

    from muninn.cli.first_run import initialise

    print(asyncio.run(initialise(owner, timezone)))


@app.command()
def doctor(as_json: Json = False) -> None:
    """Try the model and every connection for real, and name the cure for each failure."""
    results = perform("doctor.examine")
    show(results, as_json, lambda row: f"{'✓' if row['ok'] else '✗'} {row['check']}: {row['detail']}")
    raise typer.Exit(0 if all(row["ok"] for row in results) else 1)


@app.command(context_settings={"allow_extra_args": True, "ignore_unknown_options": True})
def connect(context: typer.Context, service: str, as_name: As = None) -> None:
    """Test a connection, then save it. Asks for each field, or takes them as --field VALUE."""
    words = [part for word in context.args for part in (word.split("=", 1) if word.startswith("--") else [word])]
    if len(words) % 2 or not all(key.startswith("--") for key in words[::2]):
        raise MuninnError("Give each field as --field VALUE.")
    values = {key[2:].replace("-", "_"): value for key, value in zip(words[::2], words[1::2], strict=True)}
    with muninn(as_name) as run:
        for field in run("doctor.form", name=service):
            if field["name"] not in values and (field["required"] or not words) and (answer := _answer(field)):
                values[field["name"]] = answer
        show([run("doctor.connect", name=service, values=values)], False, str)


def _answer(field: dict[str, Any]) -> str:
    """A script can pipe in a secret, which as an option would show in the list of processes."""
    if sys.stdin.isatty():
        default = None if field["required"] else ""
        return str(typer.prompt(field["help"], default, hide_input=field["secret"], show_default=False))
    if not field["required"]:
        return ""
    if field["secret"] and (secret := sys.stdin.readline().rstrip("\r\n")):
        return secret
    option = field["name"].replace("_", "-")
    raise MuninnError(f"Give --{option}{', or pipe it in' if field['secret'] else ''}: {field['help']}")


@contacts.command("import")
def import_contacts(file: Path, as_name: As = None, as_json: Json = False) -> None:
    """Add the contacts of a vCard file to the connected address book."""
    from muninn.services.vcards import LARGEST_FILE_BYTES

    if file.stat().st_size > LARGEST_FILE_BYTES:
        raise MuninnError(f"{file} is over {LARGEST_FILE_BYTES // 10**6} MB. Export fewer contacts at a time.")
    result = perform("contacts.import_file", as_name, data=b64encode(file.read_bytes()).decode())
    show([result], as_json, lambda row: f"Added {row['added']}; {row['already_there']} already there.")


@app.command()
def settings() -> None:
    """List every setting, with its default and its meaning."""
    from muninn.app import all_features
    from muninn.config import CORE_SECTIONS
    from muninn.ops.settings_page import settings_page

    print(settings_page([*CORE_SECTIONS, *(kind for feature in all_features() for kind in feature.settings)]), end="")
