"""Household talk: what is extracted, whether corrections hold, and what the model answers a month later.

While the person talks, a stand-in nods along, since replies are not scored. The real model reads the
conversation afterwards, and answers the question.
"""

import re
import sys
from argparse import Namespace
from collections import Counter
from collections.abc import AsyncIterator
from datetime import datetime, timedelta
from typing import Any
from zoneinfo import ZoneInfo

import yaml

from benchmarks.support import CASES, SetClock, new_house, sample, say
from muninn.app import open_house
from muninn.memory.learning import read_backlog
from muninn.models.chat import Abilities, Request, Usage, meter
from muninn.ops.memory_upkeep import workbench
from muninn.toolbox import House

START = datetime(2027, 3, 10, 10, tzinfo=ZoneInfo("Europe/London"))
SHARES = {
    "precision": ("worth_keeping", "extracted"),
    "recall": ("found", "wanted"),
    "quiet_when_nothing_to_keep": ("stayed_quiet", "nothing_to_keep"),
    "answers": ("answered", "asked"),
    "corrections": ("old_value_gone", "corrected"),
}


class Nodding:
    async def abilities(self) -> Abilities:
        return Abilities(4096, native_tools=True)

    async def stream(self, request: Request) -> AsyncIterator[str]:
        yield "I see."

    async def close(self) -> None:
        pass


async def run(options: Namespace) -> dict[str, Any]:
    cases = sample(yaml.safe_load((options.data or CASES / "remembering-held-out.yaml").read_text()), options.limit)
    total: Counter[str] = Counter()
    for number, case in enumerate(cases, 1):
        total.update(await _play(case, options.failures))
        print(f"{number}/{len(cases)}", dict(+total), file=sys.stderr)
    shares = {name: round(total[part] / total[whole], 3) for name, (part, whole) in SHARES.items() if total[whole]}
    return {"cases": len(cases), **total, **shares, "score": round(sum(shares.values()) / len(shares), 3)}


async def _play(case: dict[str, Any], show_failures: bool) -> Counter[str]:
    clock, reading = SetClock(START), Usage()
    async with new_house(clock=clock) as house:
        async with open_house(house.config.home, clock=clock, backend=Nodding()) as listening:
            for text in case["say"]:
                await say(listening, text)
                clock.time += timedelta(minutes=2)
        token = meter.set(reading)
        await read_backlog(house.part(workbench))
        meter.reset(token)
        facts = await house.db.all("SELECT text, source, superseded_by FROM memories WHERE kind = 'fact'")
        reply = await _a_month_later(house, clock, case["ask"]) if case.get("ask") else None
    extracted = [fact["text"] for fact in facts if fact["source"] == "extracted" and not fact["superseded_by"]]
    counts = Counter(
        messages=len(case["say"]),
        reading_calls=reading.model_calls,
        extracted=len(extracted),
        worth_keeping=sum(any(_has(text, wanted) for wanted in case["keep"]) for text in extracted),
        wanted=len(case["keep"]),
        found=sum(any(_has(fact["text"], wanted) for fact in facts) for wanted in case["keep"]),
    )
    if not case["keep"]:
        counts.update(nothing_to_keep=1, stayed_quiet=int(not facts))
    if reply is not None:
        is_stale = bool(case.get("stale")) and _has(reply, case["stale"])
        counts.update(asked=1, answered=int(_has(reply, case["answer"]) and not is_stale))
        if case.get("stale"):
            counts.update(corrected=1, old_value_gone=int(not is_stale))
    if show_failures and any(counts[part] < counts[whole] for part, whole in SHARES.values()):
        print(case, facts, reply, sep="\n  ", file=sys.stderr)
    return counts


async def _a_month_later(house: House, clock: SetClock, question: str) -> str:
    clock.time += timedelta(days=30)
    await house.jobs.add("memory.maintain")
    await house.jobs.run_due()
    return (await say(house, question)).text


def _has(text: str, wanted: str) -> bool:
    return bool(re.search(str(wanted), text, re.IGNORECASE))
