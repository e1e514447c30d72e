"""The memory of an idle server after every capability has run in it, with the router's cache empty and then full.

It is the resident memory of the server and of its children, but for the chat and speech models' processes.
MCP's server is another program, reached over HTTP. Matrix is not connected.
"""

import asyncio
import os
import re
import shutil
import sys
from argparse import Namespace
from base64 import b64encode
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any, get_args

from benchmarks.support.household.cases import CapabilityName, world
from benchmarks.support.household.stage import Stage, open_stage
from muninn.cli.connection import Server
from tests.rigs import mcp_servers, voices

TARGET_MB = 350
IDLE_SECONDS = 20
MODEL_PROCESSES = ("muninn.models.llama_child", "muninn.models.speech")
REQUESTS = [
    ("chat", "hello, how are you?"),
    ("lists", "add milk to the shopping list"),
    ("calendar", "add dentist to my calendar tomorrow at 3pm"),
    ("calendar", "what's on my calendar this week?"),
    ("schedule", "every morning at 7 tell me the weather"),
    ("memory", "remember that the spare key is under the pot"),
    ("memory", "what do you remember about the spare key?"),
    ("calculate", "what's 15% of 80"),
    ("calculate", "convert 5 miles to km"),
    ("home", "turn on the porch light"),
    ("weather", "what's the weather like now?"),
    ("music", "play Dancing Queen in the living room"),
    ("camera", "show me the driveway camera"),
    ("photos", "show photos from Cornwall 2026 in the kitchen"),
    ("speak", "announce in the kitchen that dinner is ready"),
    ("transcribe", "transcribe this"),
    ("email", "check my email"),
    ("contacts", "what's Priya's phone number?"),
    ("web_search", "search the web for Oakfield bin collections"),
    ("research", "research heat pumps"),
    ("youtube", f"summarise {world()['video']['url']}"),
    ("imagine", "draw a picture of a raven"),
    ("files", "read the file pancakes.txt"),
    ("code_run", "run this python code: print(6 * 7)"),
    ("shell", "run the shell command `uname`"),
    ("huginn", "ask huginn to fix the failing test in the website repo"),
    ("mcp", "count how many screws are in stock in the shed"),
]


@asynccontextmanager
async def _served(home: Path, router_cache: Path) -> AsyncIterator[int]:
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "benchmarks.support.household.serve", router_cache),
        env=os.environ | {"MUNINN_HOME": str(home), "MUNINN_WEB__PORT": "0"},
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.DEVNULL,
    )
    try:
        assert process.stdout and await process.stdout.readline(), "The server did not start."
        yield process.pid
    finally:
        process.terminate()
        await process.wait()


def _resident_mb(pid: int) -> float:
    folder = Path(f"/proc/{pid}")
    try:
        if any(name in (folder / "cmdline").read_text() for name in MODEL_PROCESSES):
            return 0
        own = sum(map(int, re.findall(r"VmRSS:\s*(\d+)", (folder / "status").read_text()))) / 1024
        children = [int(child) for listing in folder.glob("task/*/children") for child in listing.read_text().split()]
    except (FileNotFoundError, ProcessLookupError):  # a child that has just ended
        return 0
    return own + sum(map(_resident_mb, children))


async def _use(server: Server, capability: str, text: str) -> bool:
    """Whether the capability ran."""
    files = [_voice_message()] if capability == "transcribe" else []
    reply = await server("terminal.ask", {"text": text, "fresh": True, "attachments": files})
    if reply["awaits_answer"]:
        reply = await server("terminal.ask", {"text": "yes"})
    ran = any(call["ok"] and call["tool"].startswith(capability) for call in reply["calls"])
    if capability == "chat":
        ran = reply["model_calls"] > 0
    if not ran:
        print(f"{text!r} did not run {capability}: {reply['reply']} {reply['calls']}", file=sys.stderr)
    return ran


def _voice_message() -> dict[str, str]:
    return {"name": "note.wav", "data": b64encode(voices.encoded(voices.spoken("The parcel has arrived."))).decode()}


async def _measure(stage: Stage, name: str, shed: str) -> dict[str, Any]:
    home = shutil.copytree(stage.prepared, stage.prepared.with_name(name))
    stage.devices.arrange({})
    stage.mailbox.arrange()
    stage.contacts.arrange()
    async with _served(home, stage.prepared.with_name("router-cache")) as pid:
        server, ran, busiest = Server(home, None), set(), 0.0
        async with server.http:
            await server("doctor.connect", {"name": "mcp", "values": {"name": "shed", "url": shed, "read_only": "*"}})
            for capability, text in REQUESTS:
                if await _use(server, capability, text):
                    ran.add(capability)
                busiest = max(busiest, _resident_mb(pid))
        await asyncio.sleep(IDLE_SECONDS)
        idle = _resident_mb(pid)
    missed = {"chat", "mcp", *get_args(CapabilityName)} - ran
    figures = {"most_between_requests_mb": round(busiest), "idle_mb": round(idle)}
    assert not missed, f"These did not run, so {figures} prove nothing: {sorted(missed)}"
    return figures


async def run(options: Namespace) -> dict[str, Any]:
    async with open_stage() as stage:
        with mcp_servers.over_http("shed", mcp_servers.free_port()) as shed:
            figures = {name: await _measure(stage, name, shed) for name in ("first_start", "later_start")}
    worst = max(each["idle_mb"] for each in figures.values())
    return {**figures, "idle_mb": worst, "score": min(1, round(TARGET_MB / worst, 3))}
