"""Starting bash, with a clean environment."""

from pathlib import Path

from muninn.errors import MuninnError
from muninn.services import sandbox
from muninn.tools.shell.gates import Machine
from muninn.tools.shell.harms import KEYS

OUTPUT_BYTES = 256_000


async def run(command: str, machine: Machine, view: list[str]) -> sandbox.Outcome:
    return await sandbox.capture(
        [*view, "bash", "--noprofile", "--norc", "-c", "--", command],
        seconds=machine.settings.timeout,
        output_bytes=OUTPUT_BYTES,
        env={"PATH": sandbox.PATH, "HOME": str(machine.folder), "LANG": "C.UTF-8", "TERM": "dumb", "PAGER": "cat"},
        cwd=machine.folder,
    )


def view_without_secrets(machine: Machine) -> list[str]:
    """The sandbox for a command that nobody approved. A mount hides a folder under every spelling and symbolic link."""
    if not sandbox.is_installed():
        raise MuninnError(f"I have no sandbox to keep it from my secrets. {sandbox.INSTALL}")
    if shared := next(filter(_has_other_names, machine.home.rglob("*")), None):
        raise MuninnError(f"My file {shared.name} has a hard link, which I cannot hide. Make that link a copy.")
    linked = [path for path in machine.home.iterdir() if path.is_symlink()]
    return sandbox.read_only_view([machine.home, *linked, *(machine.folder / name for name in KEYS)])


def _has_other_names(path: Path) -> bool:
    try:
        return path.is_file() and path.stat().st_nlink > 1
    except FileNotFoundError:  # a temporary file that has just gone
        return False
