"""Looking at the machine, and running commands on it."""

import asyncio
import os
from pathlib import Path
from typing import Annotated

from pydantic import Field

from muninn.errors import MuninnError
from muninn.services.sandbox import Outcome
from muninn.toolbox import Capability, Content, Context, Effect, House, Preview, Receipt, Risk, Role
from muninn.toolbox.printout import fenced, printout
from muninn.tools.shell import judge, running
from muninn.tools.shell.gates import Level, Machine, Verdict, verdict_on
from muninn.tools.shell.settings import ShellSettings

CommandLine = Annotated[str, Field(min_length=1, max_length=1000)]

capability = Capability(
    "shell",
    "shell commands",
    role=Role.ADMIN,
    emoji="💻",
    setup="An admin can set shell.enabled = true in config.toml.",
    is_set_up=lambda config: config[ShellSettings].enabled,
    settings=[ShellSettings],
    declines=["explain what chmod does"],
    migrations=[
        """CREATE TABLE restarts (
            person_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
            at REAL NOT NULL,
            notice TEXT  -- what to send once Muninn is back; NULL when that is done
        )"""
    ],
)


def machine_of(house: House) -> Machine:
    folder = Path.home()
    if not folder.is_dir() or folder.resolve().is_relative_to(house.config.home.resolve()):
        folder = Path("/")
    return Machine(house.config[ShellSettings], house.config.home, folder, os.getpid())


def _unless_refused(verdict: Verdict) -> Verdict:
    if verdict.level is Level.REFUSED:
        raise MuninnError(f"I will not run that: {verdict.reason}.")
    return verdict


async def _verdict(house: House, command: str) -> Verdict:
    return _unless_refused(await asyncio.to_thread(verdict_on, command, machine_of(house)))


async def _view(house: House) -> list[str]:
    """Raises if read-only commands cannot be contained on this machine."""
    machine = machine_of(house)
    view = await asyncio.to_thread(running.view_without_secrets, machine)
    if not (trial := await running.run("true", machine, view)).ok:
        raise MuninnError(f"My sandbox does not start here ({trial.output.strip()[-200:]}).")
    return view


@capability.action(
    Effect.READ,
    cues=r"disk|space|uptime|load|cpu|memory|ram\b|process|server|machine|container|kernel|log\b|ip address|docker|service|storage|hard drive|hostname",
    worked={
        "how full is the disk": {"command": "df -h"},
        "is the server short of ram": {"command": "free -h"},
        "how busy is the machine": {"command": "uptime"},
        "list the processes": {"command": "ps -eo pid,pcpu,pmem,comm --sort=-pcpu | head"},
    },
    output=Content.OUTSIDE,
    private=True,
    timeout=360,
)
async def look(ctx: Context, command: CommandLine) -> Receipt:
    """Answer a question about this server with a bash command that only reads."""
    return await _execute(ctx, command)


@capability.action(
    Effect.OUTSIDE,
    cues=r"run|exec|sh\b|shell|terminal|command|restart|start|stop|ping|install|update|kill",
    worked={"restart the cups service": {"command": "systemctl restart cups"}},
    output=Content.OUTSIDE,
    private=True,
    timeout=360,
)
async def shell(ctx: Context, command: CommandLine) -> Receipt:
    """Run a bash command on this server."""
    return await _execute(ctx, command)


@look.preview
async def _before_looking(ctx: Context, command: str) -> Preview:
    if (await _verdict(ctx.house, command)).level is not Level.READ_ONLY:
        raise MuninnError(f"I cannot be sure that this only reads. To run it, send:\n{fenced(f'!sh {command}')}")
    return await _before_running(ctx, command)


@shell.preview
async def _before_running(ctx: Context, command: str) -> Preview:
    """Leaves the command's sandbox in `scratch`. That is empty only where a serious approval is asked for."""
    verdict = _unless_refused(await judge.tightened(await _verdict(ctx.house, command), command, ctx.house.models))
    view, worry = [], "It may change things."
    if verdict.level is Level.READ_ONLY:
        try:
            view = await _view(ctx.house)
        except MuninnError as obstacle:
            worry = str(obstacle)
    ctx.scratch["shell"] = view
    if not view:
        return Preview(f"{fenced(command, 'sh')}\n{worry} Shall I run it?", Risk.SERIOUS)
    return Preview(f"{fenced(command, 'sh')}\nShall I run it?", Risk.LESSER if ctx.tainted else Risk.NONE)


async def _execute(ctx: Context, command: str) -> Receipt:
    view, machine = ctx.scratch.pop("shell"), machine_of(ctx.house)
    outcome = await running.run(command, machine, view)
    output = outcome.output
    for secret in filter(None, ctx.house.config.secrets()):
        output = output.replace(secret, "[secret]")
    shown = printout(f"$ {command}\n{output}")
    return Receipt(f"{shown}\n{_ending(outcome, machine)}".strip(), ok=outcome.ok, changed=not view)


def _ending(outcome: Outcome, machine: Machine) -> str:
    if outcome.stopped_by == "time":
        return f"I stopped it after {machine.settings.timeout:g} seconds (shell.timeout)."
    if outcome.stopped_by:
        return f"I stopped it at {running.OUTPUT_BYTES:,} bytes of output. Narrow it with head, tail or grep."
    if outcome.status:
        return f"It ended with status {outcome.status}."
    return "" if outcome.output.strip() else "It ran and printed nothing."


@capability.check
async def shell_sandbox(house: House) -> str | None:
    if not capability.is_set_up(house.config):
        return None
    await _view(house)
    return "read-only commands run inside bubblewrap, and the rest need a yes"
