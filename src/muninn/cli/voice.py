"""Commands for voice."""

from base64 import b64encode
from pathlib import Path
from typing import Annotated, Literal

import typer

from muninn.cli.common import As, Json, perform, show

app = typer.Typer()
voice = typer.Typer(help="Voices, satellites and open house.", no_args_is_help=True)
app.add_typer(voice, name="voice")


@voice.command()
def enrol(
    name: str,
    recordings: Annotated[list[Path], typer.Argument(exists=True, dir_okay=False, help="3 to 10, a sentence in each.")],
    as_name: As = None,
    as_json: Json = False,
) -> None:
    """Learn a person's voice. The recordings are not kept."""
    encoded = [b64encode(path.read_bytes()).decode() for path in recordings]
    row = perform("voice.enrol", as_name, name=name, recordings=encoded)
    show([row], as_json, "I have learned {name}'s voice from {sentences} sentences.".format_map)


@voice.command()
def forget(name: str, as_name: As = None, as_json: Json = False) -> None:
    """Forget a person's voice."""
    show([perform("voice.forget", as_name, name=name)], as_json, "I no longer know {name}'s voice.".format_map)


@voice.command()
def ambient(device: str, mode: Literal["on", "off"], as_name: As = None, as_json: Json = False) -> None:
    """Let a shared device listen with no wake word."""
    row = perform("voice.set_ambient", as_name, name=device, on=mode == "on")
    show([row], as_json, "Ambient mode is {ambient} for {name}.".format_map)


@voice.command()
def open_house(
    length: Annotated[str, typer.Argument(help='Such as "4 hours", or "off".')] = "",
    as_name: As = None,
    as_json: Json = False,
) -> None:
    """Count unknown voices as guests for a while."""
    show([perform("voice.open_house", as_name, length=length)], as_json, "{text}".format_map)
