"""The process that holds the speech models. It starts on first use and exits when idle, to give its memory back."""

import asyncio
import logging
import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, ParamSpec, TypeVar

from muninn.errors import MuninnError

P = ParamSpec("P")
T = TypeVar("T")

THREADS = min(os.cpu_count() or 1, 4)

log = logging.getLogger(__name__)


class Child:
    """Runs module-level functions in that process, one at a time and in the order asked."""

    def __init__(self, idle_seconds: Callable[[], float]) -> None:
        self._idle_seconds = idle_seconds
        self._turn = asyncio.Lock()
        self._process: subprocess.Popen[bytes] | None = None
        self._idle: asyncio.TimerHandle | None = None

    @property
    def pid(self) -> int | None:
        return self._process.pid if self._process and self._process.poll() is None else None

    async def run(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        # Shielded, since a caller that gives up halfway would leave its answer in the pipe for the next.
        outcome: T | MuninnError = await asyncio.shield(self._exchange((function, args, kwargs)))
        if isinstance(outcome, MuninnError):
            raise outcome
        return outcome

    async def _exchange(self, request: Any) -> Any:
        async with self._turn:
            if self._idle:
                self._idle.cancel()
            if not (self._process and self.pid):
                self.stop()
                command = [sys.executable, "-P", "-m", "muninn.models.speech"]
                # The voice detector starts four threads, which on two cores makes it ten times slower.
                env = os.environ | {"OMP_THREAD_LIMIT": str(THREADS)}
                self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=env)
            try:
                outcome = await asyncio.to_thread(_ask, self._process, request)
            except (OSError, EOFError, ValueError, pickle.UnpicklingError):
                self.stop()
                return MuninnError("The speech process stopped, perhaps for lack of memory. Please try again.")
            self._idle = asyncio.get_running_loop().call_later(self._idle_seconds(), self.stop)
            return outcome

    def stop(self) -> None:
        if self._idle:
            self._idle.cancel()
        process, self._process = self._process, None
        if process:
            with suppress(BrokenPipeError), process:
                process.kill()


def _ask(process: subprocess.Popen[bytes], request: Any) -> Any:
    assert process.stdin and process.stdout
    pickle.dump(request, process.stdin)
    process.stdin.flush()
    return pickle.load(process.stdout)


def open_network(file: Path) -> Any:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = THREADS
    options.add_session_config_entry("session.force_spinning_stop", "1")  # the next model needs the cores at once
    return onnxruntime.InferenceSession(file, options)


def serve() -> None:
    """Answers until the parent closes the pipe."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # what a library prints must not land among the answers
    requests = os.fdopen(0, "rb")
    while requests.peek():
        function, args, kwargs = pickle.load(requests)
        try:
            outcome = function(*args, **kwargs)
        except MuninnError as error:
            outcome = error
        except Exception as error:
            log.exception("Speech failed in %s", function.__name__)
            outcome = MuninnError(f"A speech model failed ({type(error).__name__}). Run: muninn doctor")
        pickle.dump(outcome, answers)
        answers.flush()
