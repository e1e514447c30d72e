"""Running a person's Python, and writing some for them."""

import asyncio
import mimetypes
import re
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import Annotated

from pydantic import Field

from muninn.config import Section
from muninn.errors import MuninnError
from muninn.messages import MAX_MESSAGE_CHARACTERS, Attachment
from muninn.models.chat import Message, Request
from muninn.services import sandbox
from muninn.toolbox import Capability, Context, Effect, House, Receipt
from muninn.toolbox.printout import fenced, printout
from muninn.tools.files.actions import opened
from muninn.tools.files.documents import plain_text
from muninn.tools.files.naming import names_in
from muninn.tools.files.workspace import harmless_name


class CodeSettings(Section):
    section = "code_run"
    timeout: float = Field(20, gt=0, le=120)
    """Seconds that a program may run."""
    memory_mib: int = Field(512, ge=64)
    """The most memory for a program and its children."""
    processes: int = Field(16, ge=1)
    """The most processes and threads at once."""


capability = Capability(
    "code_run",
    "running code",
    emoji="🐍",
    settings=[CodeSettings],
    declines=["explain what a python decorator is"],
)


class Runner:
    """One program at a time, so that the limits hold for the whole house."""

    def __init__(self, house: House) -> None:
        self._config = house.config
        self._turn = asyncio.Lock()

    @property
    def limits(self) -> sandbox.Limits:
        settings = self._config[CodeSettings]
        return sandbox.Limits(settings.timeout, settings.memory_mib, settings.processes)

    async def run(self, code: str, files: dict[str, bytes]) -> sandbox.Outcome:
        if sum(map(len, files.values())) > (most := self.limits.disk_mib // 2) * sandbox.MIB:
            raise MuninnError(f"A program can be given {most} MB of files. Send smaller ones.")
        async with self._turn:
            return await sandbox.run_python(code, files, self.limits, hidden=[self._config.home])


@capability.action(
    Effect.READ,
    cues=r"\w+\(|import \w",
    quoted=("code",),
    worked={"what does print(len('abc')) give": {"code": "print(len('abc'))"}},
    timeout=300,
)
async def code_run(
    ctx: Context, code: Annotated[str, Field(min_length=1, max_length=MAX_MESSAGE_CHARACTERS)]
) -> Receipt:
    """Run Python code that is given, and show what it prints."""
    files = await _given(ctx, code)
    return _receipt(ctx, await ctx.house.part(Runner).run(code, files), files)


@capability.action(
    Effect.READ,
    cues=r"python|program|script|code|plot|chart|graph|histogram|simulat|csv",
    figures=("task",),
    worked={said: {"task": said} for said in ("graph y = 3x", "simulate ten coin tosses and count the heads")},
    timeout=600,
)
async def write(ctx: Context, task: Annotated[str, Field(min_length=1, max_length=4000)]) -> Receipt:
    """Have a program written and run: a chart, a simulation, work on files. Give the task in words."""
    sandbox.bubblewrap()  # without it, refuse before the model spends its time
    files = {name: await asyncio.to_thread(_as_utf8, name, data) for name, data in (await _given(ctx, task)).items()}
    openings = [f"The file {name} begins: {data[:200]!r}" for name, data in list(files.items())[:5]]
    instructions = Path(__file__).with_name("write.txt").read_text("utf-8")
    messages = [Message("system", instructions), Message("user", "\n".join([*openings, task]))]
    for _attempt in range(2):
        answer = (await ctx.house.models.complete(Request(tuple(messages), max_tokens=600))).text
        block = re.search(r"```[^\n]*\n(.*?)(?:```|\Z)", answer, re.DOTALL)
        code = (block[1] if block else answer).strip()
        outcome = await ctx.house.part(Runner).run(code, files)
        if outcome.stopped_by or (outcome.ok and (outcome.output.strip() or outcome.files)):
            break
        fault = outcome.output[-400:] or "It printed nothing."
        messages += [Message("assistant", answer), Message("user", f"{fault}\nWrite the whole program again, mended.")]
    receipt = _receipt(ctx, outcome, files)
    return replace(receipt, text=f"{receipt.text}\nThe program that I wrote:\n{fenced(code, 'python')}")


def _as_utf8(name: str, data: bytes) -> bytes:
    """A model's program expects tables and text in UTF-8."""
    return plain_text(name, data).encode() if name.lower().endswith((".csv", ".tsv", ".txt", ".json")) else data


async def _given(ctx: Context, request: str) -> dict[str, bytes]:
    """The attachments, and the speaker's own files that the request names."""
    attached = [(harmless_name(each.name), each.data) for each in ctx.message.attachments]
    own = [await opened(ctx, name) for name in await names_in(ctx, request) if name not in dict(attached)]
    files = {PurePosixPath(name).name: data for name, data in [*attached, *own]}
    if len(files) < len(attached) + len(own):
        raise MuninnError("Two of those files have the same name. Rename one and ask again.")
    return files


def _receipt(ctx: Context, outcome: sandbox.Outcome, given: dict[str, bytes]) -> Receipt:
    limits = ctx.house.part(Runner).limits
    attachments = tuple(
        Attachment(harmless_name(name), mimetypes.guess_type(name)[0] or "application/octet-stream", data)
        for name, data in outcome.files.items()
    )
    lines = [printout(outcome.output)]
    if outcome.stopped_by == "time":
        lines.append(f"I stopped the program after {limits.seconds:g} seconds (code_run.timeout).")
    elif outcome.stopped_by == "output":
        lines.append(f"I stopped the program at {limits.output_bytes:,} bytes of output. Write to a file instead.")
    elif outcome.stopped_by == "memory" or (outcome.status and "MemoryError" in outcome.output[-400:]):
        lines.append(f"The program needed more than {limits.memory_mib} MiB of memory (code_run.memory_mib).")
    elif outcome.status:
        lines.append(f"The program failed (status {outcome.status}).")
    if attachments:
        lines.append(f"It wrote {', '.join(each.name for each in attachments)}.")
    if outcome.files_left_out:
        lines.append(
            f"I left out {outcome.files_left_out} more: the limit is {limits.files} files, {limits.disk_mib} MB."
        )
    text = "\n".join(filter(None, lines)) or "The program ran and printed nothing. Use print() to see a value."
    return Receipt(text, ok=outcome.ok, attachments=attachments, outside=bool(given))


@capability.check
async def code_sandbox(house: House) -> str | None:
    if not sandbox.is_installed():
        return None
    outcome = await house.part(Runner).run("pass", {})
    if not outcome.ok:
        raise MuninnError(f"Python does not start in the sandbox: {outcome.output[-200:]} Check [code_run].")
    return "Python runs inside bubblewrap"
