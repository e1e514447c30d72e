"""Commands that back a home up, and restore it."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from muninn.cli.common import Json, perform, show
from muninn.errors import MuninnError

if TYPE_CHECKING:
    from muninn.ops.backups.restoring import Restored

app = typer.Typer()


@app.command()
def backup(
    file: Annotated[Path | None, typer.Argument(help="A new file, or a folder. Left out, the backup folder.")] = None,
    as_json: Json = False,
) -> None:
    """Save the whole home as one file. Muninn may be running."""
    from rich.filesize import decimal

    made = perform("backups.make", file=file and str(file.absolute()))
    note = "It holds your keys, unencrypted, and stays until you delete it."
    show([made], as_json, lambda row: f"Saved {row['file']} ({decimal(row['bytes'])}). {note}")


@app.command()
def restore(
    file: Annotated[Path, typer.Argument(exists=True, dir_okay=False)],
    replace: Annotated[bool, typer.Option("--replace", help="Take the place of what the home holds now.")] = False,
    owner: Annotated[str | None, typer.Option(metavar="NAME", help="Make this person an admin.")] = None,
) -> None:
    """Bring a backup back. What was erased or revoked since stays so."""
    import asyncio
    from functools import partial

    from muninn.app import open_house
    from muninn.cli.connection import sole_server
    from muninn.ops.backups import archive, restoring
    from muninn.paths import muninn_home
    from muninn.ports import Clock

    with sole_server(home := muninn_home().absolute()):
        if archive.contents(home) and not replace:
            raise MuninnError(f"{home} is not empty. Add --replace, or set MUNINN_HOME to a new folder.")
        home.chmod(0o700)
        done = asyncio.run(restoring.restore(file, home, partial(open_house, scratch=True), Clock().now(), owner))
    print(_report(done, home))


def _report(done: "Restored", home: Path) -> str:
    lines = [f"Restored the backup of {done.made:%Y-%m-%d %H:%M} into {home}."]
    if done.reapplied is None:
        lines.append(
            "I found no ledger, so whatever was forgotten, removed or revoked after this backup is back. If you have "
            "the muninn-ledger file from the backup folder, put it beside the backup and restore again."
        )
    else:
        lines.append(f"Later erasures and revocations applied again: {done.reapplied}.")
    if done.replaced:
        lines.append(f"What was there before is in {done.replaced} for 14 days.")
    if done.needs_matrix_sign_in:
        lines.append("Matrix needs a new device. Run: muninn connect matrix")
    return "\n".join(lines)
