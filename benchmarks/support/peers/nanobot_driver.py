"""Runs in nanobot's own environment. For each line of JSON on standard input it plays one task, and prints a line."""

import asyncio
import json
import sys
from datetime import datetime
from pathlib import Path
from time import perf_counter
from zoneinfo import ZoneInfo

import openai  # noqa: F401  nanobot would import it during the first message, which is timed
from nanobot import Nanobot
from nanobot.agent.loop import AgentLoop
from nanobot.agent.tools.registry import ToolRegistry
from nanobot.config.loader import load_config, set_config_path
from nanobot.cron.service import CronService
from nanobot.prompt_assembly import build_context_builder
from nanobot.utils import token_encoding
from nanobot.utils.helpers import sync_workspace_templates
from tokenizers import Tokenizer

BOOKKEEPING = {".git", ".nanobot", "cron"}


class Vocabulary:
    """nanobot would download OpenAI's to budget its context. The model's own is at hand, and is truer."""

    name = "the model's own"

    def __init__(self):
        self._tokenizer = Tokenizer.from_file(sys.argv[1]).compile()
        self.decode = self._tokenizer.decode

    def encode_ordinary(self, text):
        return list(self._tokenizer.encode(text).ids)


def texts_in(workspace):
    files = (
        file
        for file in workspace.rglob("*")
        if file.is_file() and BOOKKEEPING.isdisjoint(file.relative_to(workspace).parts)
    )
    return {str(file.relative_to(workspace)): file.read_text(errors="replace") for file in files}


async def turn(bot, text, zone):
    # It would ask its shell for the time, and has none here.
    message, reply = f"{text}\n\n(It is now {datetime.now(zone):%A %Y-%m-%d %H:%M}.)", ""
    started, first = perf_counter(), None
    async for event in bot.stream(message):
        if event.type == "text.delta":
            first = first or perf_counter()
        elif event.type == "tool.started" and event.name == "message":  # its other way to answer
            first, reply = first or perf_counter(), f"{reply}{event.arguments.get('content', '')}\n"
        elif event.type == "run.completed":
            reply += event.content or ""
    ended = perf_counter()
    return {"reply": reply, "first_token_ms": ((first or ended) - started) * 1000, "ms": (ended - started) * 1000}


async def play(config_file, say, files, seconds):
    """Built as `nanobot agent` builds it, since `Nanobot.from_config` leaves out the cron tool."""
    set_config_path(Path(config_file))
    config = load_config()
    workspace, zone = config.workspace_path, ZoneInfo(config.agents.defaults.timezone)
    workspace.mkdir(exist_ok=True)
    sync_workspace_templates(workspace)
    for name, text in files.items():
        (workspace / name).write_text(text)
    cron = CronService(workspace / "cron" / "jobs.json")
    parts = {"cron_service": cron, "tool_registry": ToolRegistry(), "context_builder": build_context_builder(config)}
    before, turns, timed_out = texts_in(workspace), [], False
    async with Nanobot(AgentLoop.from_config(config, **parts), config=config) as bot:
        try:
            async with asyncio.timeout(seconds):
                for text in say:
                    turns.append(await turn(bot, text, zone))
        except TimeoutError:
            timed_out = True
    changed = {name: text for name, text in texts_in(workspace).items() if text != before.get(name)}
    alarms = [
        [f"{job.name} {job.payload.message}", job.state.next_run_at_ms / 1000, job.schedule.kind != "at"]
        for job in cron.list_jobs()
        if job.state.next_run_at_ms
    ]
    return {"turns": turns, "timed_out": timed_out, "files": changed, "alarms": alarms}


if __name__ == "__main__":
    token_encoding._build_encoding = Vocabulary
    token_encoding.get_token_encoding()
    results, sys.stdout = sys.stdout, sys.stderr
    for line in sys.stdin:
        print(json.dumps(asyncio.run(play(**json.loads(line)))), file=results, flush=True)
