"""Everyday requests as people word them, judged by the state that results."""

import re
import sys
from argparse import Namespace
from collections import Counter
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

import yaml

from benchmarks.support import CASES, SetClock, new_house, percentile, sample, say
from muninn.config import TurnSettings
from muninn.conversation.turn import context_for
from muninn.conversation.upkeep import warm_prefixes
from muninn.messages import Address, IncomingMessage, Reply
from muninn.models.pool import Models
from muninn.ops.operations import perform
from muninn.toolbox import Call, House
from muninn.toolbox.gate import run_call
from muninn.tools.lists.store import canonical

NOW = datetime(2027, 3, 10, 10, tzinfo=ZoneInfo("Europe/London"))
Case = dict[str, Any]


async def run(options: Namespace) -> dict[str, Any]:
    cases = sample(yaml.safe_load((options.data or CASES / "household-held-out.yaml").read_text()), options.limit)
    async with new_house() as model_host:  # one model server for every case's own home
        await warm_prefixes(model_host)
        modes = ["on", "off"] if options.lanes == "both" else [options.lanes]
        runs = {mode: await _measure(cases, model_host.models, mode == "on", options.failures) for mode in modes}
    return runs[modes[0]] | ({"lanes_off": runs["off"]} if len(modes) > 1 else {})


async def _measure(cases: list[Case], models: Models, lanes: bool, show_failures: bool) -> dict[str, Any]:
    replies: list[Reply] = []
    right = unasked = 0
    for case in cases:
        async with new_house(clock=SetClock(NOW)) as house:
            house.config.save(TurnSettings, lanes=lanes)
            own_models, house.models = house.models, models
            await _arrange(house, case.get("given", {}))
            before = await _state(house)
            said = [await say(house, text) for text in case["say"]]
            after, expected = await _state(house), case.get("expect", {})
            house.models = own_models
        stray = any(after[key] != before[key] for key in after if key not in expected)
        passed = not stray and _as_expected(expected, after, said[-1].text)
        right, unasked, replies = right + passed, unasked + stray, replies + said
        if show_failures and not passed:
            print(case["say"], expected, [(r.lane, r.text) for r in said], sep="\n    ", file=sys.stderr)
    return {
        "score": round(right / len(cases), 3),
        "cases": len(cases),
        "unasked_changes": unasked,
        "lanes": Counter(reply.lane for reply in replies),
        "model_calls": sum(reply.model_calls for reply in replies),
        "prompt_tokens": sum(reply.prompt_tokens for reply in replies),
        "seconds": round(sum(reply.ms for reply in replies) / 1000, 1),
        "median_ms": {
            lane: percentile([r.ms for r in replies if r.lane == lane], 50) for lane in {r.lane for r in replies}
        },
    }


async def _arrange(house: House, given: Case) -> None:
    calls = [
        Call("lists_add", {"name": name, "items": items}) for name, items in given.get("lists", {}).items() if items
    ]
    calls += [Call("memory_remember", {"fact": fact}) for fact in given.get("memories", [])]
    for reminder in given.get("reminders", []):
        seconds = (datetime.fromisoformat(reminder["at"]).replace(tzinfo=NOW.tzinfo) - NOW).total_seconds()
        timer = Call("calendar_timer", {"length": f"{seconds:.0f} seconds"})
        calls.append(
            Call("calendar_remind", {"text": reminder["text"], "when": reminder["at"]}) if reminder["text"] else timer
        )
    for call in calls:
        step = await run_call(await context_for(house, IncomingMessage("", Address("given", ""), 1)), call)
        assert step.receipt.ok, step.receipt.text
    await house.db.execute("DELETE FROM receipts")


async def _state(house: House) -> Case:
    names = [row["name"] for row in await house.db.all("SELECT name FROM lists")]
    lists = {name: [row["item"] for row in await perform(house, "lists.items", None, {"name": name})] for name in names}
    due = await perform(house, "calendar.between", None, {"first": "2027-01-01", "last": "2029-01-01"})
    return {
        "lists": {name: items for name, items in lists.items() if items},
        "reminders": [f"{row['start'][:16].replace('T', ' ')} {row['title']}" for row in due],
        "memories": [
            row["text"]
            for row in await house.db.all("SELECT text FROM memories WHERE kind = 'fact' AND superseded_by IS NULL")
        ],
    }


def _as_expected(expected: Case, after: Case, reply: str) -> bool:
    pairs = []
    if "lists" in expected:
        lists = {canonical(name): items for name, items in expected["lists"].items()}
        pairs += [
            ([re.escape(str(item)) for item in lists.get(name, [])], after["lists"].get(name, []))
            for name in {*lists, *after["lists"]}
        ]
    if "reminders" in expected:
        pairs.append(
            ([f"{each['at'][:16]} .*{re.escape(each['text'])}" for each in expected["reminders"]], after["reminders"])
        )
    if "memories" in expected:
        pairs.append(([re.escape(str(phrase)) for phrase in expected["memories"]], after["memories"]))
    return all(
        len(patterns) == len(texts) and all(any(re.search(p, text, re.IGNORECASE) for text in texts) for p in patterns)
        for patterns, texts in pairs
    ) and all(re.search(pattern, reply, re.IGNORECASE) for pattern in expected.get("reply", []))
