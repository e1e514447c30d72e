"""Running other programs within limits, and inside bubblewrap."""

import asyncio
import base64
import json
import os
import shutil
import signal
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from subprocess import PIPE, STDOUT
from typing import Literal

from muninn.errors import MuninnError

PATH = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"
INSTALL = "Install bubblewrap 0.8 or later (apt install bubblewrap), on a Linux that allows user namespaces."
MIB = 2**20
NOBODY = "65534"
_SYSTEM = ["/usr", "/bin", "/sbin", "/lib", "/lib64", "/etc/alternatives", "/etc/ld.so.cache", "/etc/fonts"]
_WARDEN = Path(__file__).with_name("sandbox_warden.py")


@dataclass(frozen=True)
class Limits:
    seconds: float
    memory_mib: int
    processes: int
    output_bytes: int = 64_000
    disk_mib: int = 20
    files: int = 10


@dataclass(frozen=True)
class Outcome:
    output: str
    status: int
    stopped_by: Literal["time", "memory", "output"] | None = None
    files: dict[str, bytes] = field(default_factory=dict)
    files_left_out: int = 0

    @property
    def ok(self) -> bool:
        return self.status == 0 and self.stopped_by is None


async def capture(
    argv: Sequence[str], *, seconds: float, output_bytes: int, env: Mapping[str, str], cwd: Path, stdin: bytes = b""
) -> Outcome:
    """Runs a program with exactly this environment. Its process group ends with it, however it ends."""
    process = await asyncio.create_subprocess_exec(
        *argv, stdin=PIPE, stdout=PIPE, stderr=STDOUT, env=env, cwd=cwd, start_new_session=True
    )
    assert process.stdin and process.stdout
    output = bytearray()
    stopped_by: Literal["time", "output"] | None = None
    try:
        process.stdin.write(stdin)
        process.stdin.close()
        async with asyncio.timeout(seconds):
            while len(output) <= output_bytes and (chunk := await process.stdout.read(MIB)):
                output += chunk
            if len(output) > output_bytes:
                stopped_by = "output"
            else:
                await process.wait()
    except TimeoutError:
        stopped_by = "time"
    finally:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
        with suppress(TimeoutError):  # a daemon that left the group may hold the pipe open
            await asyncio.wait_for(process.communicate(), 1)
    return Outcome(output[:output_bytes].decode(errors="replace"), process.returncode or 0, stopped_by)


def is_installed() -> bool:
    return shutil.which("bwrap") is not None


def bubblewrap() -> str:
    if path := shutil.which("bwrap"):
        return path
    raise MuninnError(f"I run code only in a sandbox, and this machine has none. {INSTALL}")


def read_only_view(hidden: Sequence[Path]) -> list[str]:
    """What to put before a command so that it sees this machine, but no `hidden` path, and can write no file.
    The new user namespace also closes other processes' environments, roots and open files in /proc."""
    isolation = ["--unshare-user", "--cap-drop", "ALL", "--die-with-parent"]
    return [bubblewrap(), *isolation, "--ro-bind", "/", "/", "--dev", "/dev", *_masks(hidden), "--"]


async def run_python(code: str, files: Mapping[str, bytes], limits: Limits, hidden: Sequence[Path]) -> Outcome:
    """Runs `code` beside `files`, with no network. It sees the system's programs and this Python, less `hidden`."""
    order = asdict(limits) | {"code": code, "given": {n: base64.b64encode(d).decode() for n, d in files.items()}}
    ran = await capture(
        await asyncio.to_thread(_python_sandbox, limits, hidden),
        seconds=limits.seconds + 10,
        output_bytes=(2 * limits.disk_mib + 1) * MIB,
        env={"PATH": PATH},
        cwd=Path("/"),
        stdin=json.dumps(order).encode(),
    )
    if ran.stopped_by:
        return Outcome("", ran.status, ran.stopped_by)
    if ran.status:
        raise MuninnError(f"The sandbox did not work ({ran.output.strip()[-200:]}). {INSTALL}")
    report = json.loads(ran.output)
    return Outcome(**report | {"files": {name: base64.b64decode(data) for name, data in report["files"].items()}})


def _python_sandbox(limits: Limits, hidden: Sequence[Path]) -> list[str]:
    bwrap = bubblewrap()
    interpreter = Path(sys.executable)
    linked = [str(interpreter.parent / interpreter.readlink())] if interpreter.is_symlink() else []
    shown = [*_SYSTEM, *(p for p in (sys.prefix, sys.base_prefix, *linked) if not _is_within(Path(p), _SYSTEM))]
    shown = [path for index, path in enumerate(shown) if not _is_within(Path(path), shown[:index])]
    binds = [word for path in shown for word in ("--dir", str(Path(path).parent), "--ro-bind-try", path, path)]
    disk = ["--size", str(limits.disk_mib * MIB), "--tmpfs"]
    sandbox = [
        *(bwrap, "--unshare-all", "--unshare-user", "--disable-userns", "--cap-drop", "ALL"),
        *("--die-with-parent", "--new-session", "--as-pid-1", "--hostname", "sandbox"),
        *("--proc", "/proc", "--dev", "/dev", *disk, "/dev/shm", *disk, "/tmp", *disk, "/sandbox", *binds),
        *_masks([path for path in hidden if _is_within(path.resolve(), shown)]),
        *("--remount-ro", "/dev", "--remount-ro", "/", "--chdir", "/sandbox"),
        *(sys.executable, "-I", "-S", "-c", _WARDEN.read_text("utf-8")),
    ]
    if os.getuid() != 0:
        return sandbox
    # The kernel exempts root from the process limit, so root starts the sandbox as nobody.
    # The outer layer only lets nobody reach a Python that is installed under /root.
    return [
        *(bwrap, "--cap-drop", "ALL", "--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID"),
        *("--bind", "/proc", "/proc", "--dev", "/dev", "--dir", "/tmp", *binds, "--ro-bind", bwrap, "/bwrap"),
        *("setpriv", "--reuid", NOBODY, "--regid", NOBODY, "--clear-groups", "--inh-caps", "-all"),
        *("/bwrap", *sandbox[1:]),
    ]


def _is_within(path: Path, folders: Sequence[str]) -> bool:
    return any(path.is_relative_to(Path(folder)) for folder in folders)


def _masks(paths: Sequence[Path]) -> list[str]:
    words = []
    for path in sorted({path.resolve() for path in paths}, reverse=True):  # the inner before the outer
        if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises where a parent is closed to us)
            words += ["--perms", "0000", "--tmpfs", str(path), "--remount-ro", str(path)]
        elif os.path.exists(path):  # noqa: PTH110
            words += ["--ro-bind", "/dev/null", str(path)]
    return words
