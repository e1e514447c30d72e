"""Process 1 of the sandbox: reads an order, runs its code within the limits, and reports as JSON.
The code can neither signal nor trace process 1. Only the standard library is at hand here."""

import base64
import ctypes
import json
import os
import resource
import select
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

MIB = 2**20
PR_SET_DUMPABLE = 4
PROGRAM = Path("/tmp/program.py")
ENVIRONMENT = {
    "PATH": f"{Path(sys.executable).parent}:/usr/bin:/bin",
    "HOME": "/tmp",
    "LANG": "C.UTF-8",
    "MPLBACKEND": "module://saved_plots",
    "PYTHONPATH": "/tmp:/sandbox",
    "OPENBLAS_NUM_THREADS": "1",
    "MALLOC_ARENA_MAX": "1",
}
SAVED_PLOTS = """\
import matplotlib.pyplot as plt
from matplotlib.backends.backend_agg import FigureCanvasAgg as FigureCanvas
from itertools import count
numbers = count(1)
def show(*args, **kwargs):
    for figure in map(plt.figure, plt.get_fignums()):
        figure.savefig(f"/sandbox/figure-{next(numbers)}.png")
    plt.close("all")
"""


def restrict(order: dict[str, Any]) -> None:
    for kind, most in {
        resource.RLIMIT_AS: order["memory_mib"] * MIB,
        resource.RLIMIT_NPROC: order["processes"] + 1,
        resource.RLIMIT_FSIZE: order["disk_mib"] * MIB,
        resource.RLIMIT_NOFILE: 64,
        resource.RLIMIT_CORE: 0,
    }.items():
        resource.setrlimit(kind, (most, most))
    os.nice(10)


def memory_in_use() -> int:
    """Of all processes together, which no resource limit covers."""
    pages = 0
    for statm in Path("/proc").glob("[0-9]*/statm"):
        with suppress(OSError):
            pages += int(statm.read_text().split()[1])
    return pages * resource.getpagesize()


def watch(program: "subprocess.Popen[bytes]", order: dict[str, Any]) -> tuple[bytes, str | None]:
    """The program's output, and the limit that it passed, if any."""
    assert program.stdout
    output, deadline = b"", time.monotonic() + order["seconds"]
    while len(output) <= order["output_bytes"]:
        if time.monotonic() > deadline:
            return output, "time"
        if memory_in_use() > order["memory_mib"] * MIB:
            return output, "memory"
        ended = program.poll() is not None
        if select.select([program.stdout], [], [], 0)[0] and (chunk := os.read(program.stdout.fileno(), MIB)):
            output += chunk
        elif ended:
            return output, None
        else:
            time.sleep(0.02)
    return output[: order["output_bytes"]], "output"


def written(given: dict[str, bytes], order: dict[str, Any]) -> tuple[dict[str, str], int]:
    """New and changed files, and how many more there were than the limits allow."""
    files: dict[str, str] = {}
    room, left_out = order["disk_mib"] * MIB, 0
    for path in sorted(Path().rglob("*")):
        with suppress(OSError):
            if path.is_symlink() or not path.is_file():
                continue
            if len(files) == order["files"] or path.stat().st_size > room:
                left_out += 1
            elif (data := path.read_bytes()) != given.get(str(path)):
                files[str(path)] = base64.b64encode(data).decode()
                room -= len(data)
    return files, left_out


def main() -> None:
    Path("/proc/self/oom_score_adj").write_text("1000")  # if the machine runs short, the sandbox goes first
    ctypes.CDLL(None).prctl(PR_SET_DUMPABLE, 0, 0, 0, 0)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # process 1 gets only the signals that it handles
    order = json.load(sys.stdin)
    given = {name: base64.b64decode(data) for name, data in order.pop("given").items()}
    for name, data in given.items():
        Path(name).write_bytes(data)
    PROGRAM.write_text(order["code"], "utf-8")
    PROGRAM.with_name("saved_plots.py").write_text(SAVED_PLOTS)
    program = subprocess.Popen(
        [sys.executable, "-u", "-B", PROGRAM],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        env=ENVIRONMENT,
        preexec_fn=lambda: restrict(order),
    )
    output, stopped_by = watch(program, order)
    program.kill()  # its children end with the sandbox
    report = {"output": output.decode(errors="replace"), "status": program.wait(), "stopped_by": stopped_by}
    report["files"], report["files_left_out"] = written(given, order)
    json.dump(report, sys.stdout)


if __name__ == "__main__":
    main()
