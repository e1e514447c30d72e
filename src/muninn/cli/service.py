"""The command that hands Muninn to systemd."""

from pathlib import Path
from typing import Annotated

import typer

from muninn.cli.common import perform
from muninn.errors import MuninnError

app = typer.Typer()
app.add_typer(service := typer.Typer(help="Running under systemd."), name="service")


@service.command()
def install(
    folder: Annotated[Path | None, typer.Option(help="Only write the unit, into this folder.")] = None,
) -> None:
    """Have systemd run this home's server, from now on and after each boot."""
    import os
    import shutil
    import subprocess

    from platformdirs import user_config_path

    from muninn.ops import systemd
    from muninn.paths import muninn_home, write_private

    perform("people.everyone")  # a home that is not set up would fail at every start
    if not folder and not (shutil.which("systemctl") and Path("/run/systemd/system").is_dir()):
        raise MuninnError("This machine does not run systemd. Have its own service manager run: muninn serve")
    system_wide = os.getuid() == 0
    units = folder or (Path("/etc/systemd/system") if system_wide else user_config_path() / "systemd/user")
    write_private(path := units / systemd.UNIT_NAME, systemd.unit(muninn_home(), system_wide))
    path.chmod(0o644)
    print(f"Wrote {path}.")
    if folder:
        return
    systemctl = ["systemctl", "--system" if system_wide else "--user"]
    for step in (["daemon-reload"], ["enable", "--now", systemd.UNIT_NAME]):
        if subprocess.run([*systemctl, *step]).returncode:
            raise MuninnError(f"systemd refused. To see why, run: {' '.join(systemctl)} status muninn")
    print("Muninn is running." + ("" if system_wide else " So that it starts at boot, run: loginctl enable-linger"))
