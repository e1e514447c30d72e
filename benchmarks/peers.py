"""Muninn, Muninn with its lanes off, and nanobot: the same tasks, caps and model server, one after another.

Each contender starts with nothing of its own in the server's cache, and answers one cold message. Its fixed prompts
are then read, and it meets each task once. The server is the benchmark's own, unless MUNINN_MODEL__URL names one.
"""

import json
import os
import secrets
import subprocess
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from time import perf_counter
from typing import Any

import httpx

from benchmarks.support import CASES, percentile, sample
from benchmarks.support.peers.contenders import CONTEXT, Muninn, Nanobot, nanobot
from benchmarks.support.peers.proxy import MAX_CALLS, MAX_TOKENS, Metered, Proxy
from benchmarks.support.peers.tasks import Task, is_right, read_tasks
from muninn.config import ModelSettings
from muninn.errors import MuninnError
from muninn.models.catalog import chat_model_file
from muninn.models.openai_backend import OpenAIBackend
from muninn.models.wire import Wire
from tests.rigs.stand_in import served

COLD = Task(say=["Suggest one name for a goldfish."])
"""Nobody can answer it without the model."""
COLD_SECONDS = 400
TASK_SECONDS = 90


async def run(options: Namespace) -> dict[str, Any]:
    tasks = sample(read_tasks(options.data or CASES / "peers.yaml"), options.limit)
    with _model_server() as settings:
        headers = {"Connection": "close"}
        headers |= {"Authorization": f"Bearer {settings.key.get_secret_value()}"} if settings.key else {}
        root = str(settings.url).removesuffix("/v1")
        async with (
            httpx.AsyncClient(base_url=root, headers=headers, timeout=None, trust_env=False) as server,
            httpx.AsyncClient(trust_env=False) as http,
        ):
            abilities = await OpenAIBackend(Wire(http, settings)).abilities()
            if abilities.context < CONTEXT:
                raise MuninnError(
                    f"nanobot needs a context of {CONTEXT} tokens, and that server has {abilities.context}. "
                    "Unset MUNINN_MODEL__URL, and the benchmark starts its own."
                )
            model = settings.name or (await server.get("/v1/models")).json()["data"][0]["id"]
            proxy = Proxy(server, translates=not abilities.native_tools)
            async with served(proxy.app) as url, nanobot(f"{url}/v1", model) as peer:
                backend = OpenAIBackend(Wire(http, ModelSettings(url=f"{url}/v1", name=model)))
                contenders = [Muninn("muninn", backend, lanes=True), Muninn("lanes_off", backend, lanes=False), peer]
                runs = {each.name: await _measure(each, proxy, tasks, options.failures) for each in contenders}
    caps = {"tokens_a_call": MAX_TOKENS, "calls_a_message": MAX_CALLS, "seconds_a_task": TASK_SECONDS}
    return {
        "score": round(runs["muninn"]["right"] / len(tasks), 3),
        "tasks": len(tasks),
        "caps": caps,
        "tools_translated": not abilities.native_tools,
        **runs,
    }


async def _measure(contender: Muninn | Nanobot, proxy: Proxy, tasks: list[Task], show_failures: bool) -> dict[str, Any]:
    proxy.forget()
    proxy.begin(1)
    first = await contender.attempt(COLD, COLD_SECONDS)
    cold = {"timed_out": first.timed_out, **_cost(proxy.calls)}
    for turn in first.turns:
        cold |= {"first_token_ms": round(turn.first_token_ms), "ms": round(turn.ms)}

    proxy.begin(None)
    started = perf_counter()
    await contender.warm_up()
    warm_up = {"seconds": round(perf_counter() - started, 1), **_cost(proxy.calls)}

    right = time_outs = 0
    calls, first_tokens, totals = [], [], []
    for task in tasks:
        proxy.begin(len(task.say))
        attempt = await contender.attempt(task, TASK_SECONDS)
        calls += proxy.calls
        right, time_outs = right + is_right(task, attempt), time_outs + attempt.timed_out
        # A message that was cut off counts as taking the time that was left, which flatters it.
        cut_off = [TASK_SECONDS * 1000 - sum(turn.ms for turn in attempt.turns)] if attempt.timed_out else []
        first_tokens += [turn.first_token_ms for turn in attempt.turns] + cut_off
        totals += [turn.ms for turn in attempt.turns] + cut_off
        if show_failures and not is_right(task, attempt):
            print(contender.name, task.say, attempt, sep="\n    ", file=sys.stderr, flush=True)
    warm = {
        **_cost(calls),
        "median_first_token_ms": percentile(first_tokens, 50),
        "median_ms": percentile(totals, 50),
        "seconds": round(sum(totals) / 1000, 1),
    }
    return {"right": right, "time_outs": time_outs, "cold": cold, "warm_up": warm_up, "warm": warm}


def _cost(calls: list[Metered]) -> dict[str, int]:
    return {
        "model_calls": len(calls),
        "prompt_tokens": sum(call.prompt_tokens for call in calls),
        "of_them_cached": sum(call.cached_tokens for call in calls),
    }


@contextmanager
def _model_server() -> Iterator[ModelSettings]:
    given = {key: os.environ.get(f"MUNINN_MODEL__{key.upper()}") for key in ("url", "key", "name", "context")}
    if given["url"]:
        yield ModelSettings(**{key: value for key, value in given.items() if value})
        return
    order = {"path": str(chat_model_file("small")), "key": secrets.token_urlsafe(), "context": CONTEXT}
    order |= {"cache_mib": ModelSettings().cache_mib, "threads": min(os.cpu_count() or 1, 8)}
    command = [sys.executable, "-P", "-m", "muninn.models.llama_child"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as child:
        print(json.dumps(order), file=child.stdin, flush=True)  # it ends when its input is closed
        yield ModelSettings(url=f"{child.stdout.readline().strip()}/v1", key=order["key"], context=CONTEXT)
