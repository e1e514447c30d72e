"""Muninn and nanobot, each as something that attempts a task in a new home."""

import asyncio
import json
import shutil
import subprocess
import sys
import tempfile
from asyncio.subprocess import PIPE, Process
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

from benchmarks.support import new_house, say
from benchmarks.support.peers.proxy import MAX_CALLS, MAX_TOKENS
from benchmarks.support.peers.tasks import ZONE, Alarm, Attempt, Task, Turn
from muninn.config import TurnSettings
from muninn.conversation.router import Router
from muninn.conversation.upkeep import warm_prefixes
from muninn.errors import MuninnError
from muninn.models.catalog import CHAT_MODELS, cache_folder, download
from muninn.models.openai_backend import OpenAIBackend
from muninn.store.database import moment
from muninn.toolbox import House
from muninn.tools.files.workspace import Workspace

NANOBOT = "nanobot-ai==0.5.0"
CONTEXT = 8192
SKILLS_THAT_REACH_OUT = ["clawhub", "github", "image-generation", "my", "summarize", "tmux", "weather"]


@dataclass
class Muninn:
    name: str
    backend: OpenAIBackend
    lanes: bool

    async def warm_up(self) -> None:
        """As a running server does while idle."""
        async with self._house() as house:
            await warm_prefixes(house)

    async def attempt(self, task: Task, seconds: float) -> Attempt:
        async with self._house() as house:
            workspace = Workspace(house, 1)
            for name, text in task.files.items():
                workspace.path(name).write_text(text)
            attempt = Attempt()
            try:
                async with asyncio.timeout(seconds):
                    for text in task.say:
                        reply = await say(house, text)
                        attempt.turns.append(Turn("" if reply.failure else reply.text, reply.first_token_ms, reply.ms))
            except TimeoutError:
                attempt.timed_out = True
            files = {name: workspace.path(name).read_text(errors="replace") for name in workspace.sizes()}
            attempt.files = {name: text for name, text in files.items() if text != task.files.get(name)}
            attempt.notes, attempt.alarms = await _notes(house), await _alarms(house)
            return attempt

    @asynccontextmanager
    async def _house(self) -> AsyncIterator[House]:
        async with new_house(backend=self.backend) as house:
            house.config.save(TurnSettings, lanes=self.lanes)
            await house.part(Router).route("hello")
            yield house


async def _notes(house: House) -> list[str]:
    rows = await house.db.all(
        """SELECT text FROM list_items WHERE state = 'open'
           UNION SELECT text FROM memories WHERE kind = 'fact' AND superseded_by IS NULL"""
    )
    return [row["text"] for row in rows]


async def _alarms(house: House) -> list[Alarm]:
    rows = await house.db.all(
        """SELECT title, min(start) AS at, rule != '' AS repeats FROM calendar_occurrences GROUP BY entry_id
           UNION SELECT task, due, coalesce(timetable ->> 'rrule', '') || coalesce(timetable ->> 'cron', '') != ''
           FROM schedules WHERE due IS NOT NULL"""
    )
    return [Alarm(row["title"], moment(row["at"]), bool(row["repeats"])) for row in rows]


@dataclass
class Nanobot:
    driver: Process
    home: Path
    config: dict[str, object]
    name: str = "nanobot"

    async def warm_up(self) -> None:
        """It has one prefix, which its first message has cached."""

    async def attempt(self, task: Task, seconds: float) -> Attempt:
        # Always the same folder, since its path is a part of the prefix.
        shutil.rmtree(self.home, ignore_errors=True)
        self.home.mkdir()
        (config_file := self.home / "config.json").write_text(json.dumps(self.config))
        order = {"config_file": str(config_file), "say": task.say, "files": task.files, "seconds": seconds}
        attempt = Attempt()
        self.driver.stdin.write(json.dumps(order).encode() + b"\n")
        if not (line := await self.driver.stdout.readline()):
            raise MuninnError(f"nanobot stopped:\n{self.home.with_name('log').read_text()[-2000:]}")
        result = json.loads(line)
        attempt.turns = [Turn(**turn) for turn in result["turns"]]
        attempt.timed_out, attempt.files = result["timed_out"], result["files"]
        attempt.alarms = [Alarm(text, moment(at), repeats) for text, at, repeats in result["alarms"]]
        return attempt


@asynccontextmanager
async def nanobot(url: str, model: str) -> AsyncIterator[Nanobot]:
    """With its files, memory and cron, and no shell, web or anything else that leaves its workspace."""
    tokenizer = download(CHAT_MODELS["small"].repository, "tokenizer.json")
    command = [_installed(), "-I", Path(__file__).with_name("nanobot_driver.py"), tokenizer]
    with tempfile.TemporaryDirectory() as folder, Path(folder, "log").open("w") as log:
        home = Path(folder, ".nanobot")
        agent = {
            "workspace": str(home / "workspace"),
            "provider": "custom",
            "model": model,
            "context_window_tokens": CONTEXT,
            "max_tokens": MAX_TOKENS,
            "max_tool_iterations": MAX_CALLS,
            "timezone": ZONE.key,
            "disabled_skills": SKILLS_THAT_REACH_OUT,
            "langfuse_enabled": False,
        }
        tools = {name: {"enable": False} for name in ("web", "exec", "cli_apps", "my")}
        config = {
            "providers": {"custom": {"api_base": url, "api_key": "none"}},
            "agents": {"defaults": agent},
            "tools": tools | {"restrict_to_workspace": True},
        }
        patience = dict.fromkeys(["NANOBOT_STREAM_IDLE_TIMEOUT_S", "NANOBOT_OPENAI_COMPAT_TIMEOUT_S"], "3600")
        environment = {"HOME": folder, "PATH": "", **patience}
        driver = await asyncio.create_subprocess_exec(
            *command, env=environment, cwd=folder, stdin=PIPE, stdout=PIPE, stderr=log, limit=2**24
        )
        try:
            yield Nanobot(driver, home, config)
        finally:
            if driver.returncode is None:
                driver.kill()
            await driver.wait()


def _installed() -> Path:
    folder, uv = cache_folder() / "rigs" / NANOBOT.replace("==", "-"), Path(sys.executable).with_name("uv")
    folder.parent.mkdir(exist_ok=True)
    with FileLock(f"{folder}.lock"):
        if not (done := folder / "installed").exists():
            subprocess.run([uv, "venv", "-q", "--clear", "-p", sys.executable, folder], check=True)
            subprocess.run([uv, "pip", "install", "-q", "-p", folder, NANOBOT, "tokenizers"], check=True)
            done.touch()
    return folder / "bin/python"
